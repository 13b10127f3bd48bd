import type { Request } from "../../types.js";

declare global {
  interface State {
    /** The last press of Run. */
    check: { request: Request<"check">; attempt: number; isOfDraft: boolean } | null;
    /** The language in which worked solutions are shown. */
    workedLanguage: string;
  }
}
