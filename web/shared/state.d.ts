import type { OwnCode } from "../types.js";
import type { Editor } from "./editor.js";

declare global {
  interface State {
    // These are in the link.
    algorithm: string;
    order: string;
    step: number;
    problem: string;
    /** A draft, which stands in the editor in place of the saved code. */
    code: string;
    /** The code that the visitor last chose to run. It is undefined until a link has been opened. */
    own: OwnCode | null | undefined;
  }

  interface Hooks {
    makeEditor?(): Editor;
  }
}
