import type { Dropped, Message, Report, Request, Submissions } from "../../types.js";

declare global {
  /** A file's report, or why it has none. */
  type Mark = Report | { verdict: "unread"; message: Message };

  /** Files that were dropped, and how far their marking has come. It lasts until the page closes. */
  interface Marking {
    /** Tells one drop from the next. */
    round: number;
    problem: string;
    source?: string;
    /** The files, until Python has sorted them into `found`. */
    files: Dropped[];
    /** The file that is being tried alone, since sorting them all ended Python. */
    suspect: number | null;
    found: Submissions | null;
    /** Those of the first rows. */
    marks: Mark[];
    /** Why it is not going on. */
    halt: Message | null;
    isShown: boolean;
    openRow: number | null;
    /** How many of the marks are in a CSV that has been saved. */
    savedCount?: number;
  }

  interface State {
    /** The last press of Run. */
    check: { request: Request<"check">; attempt: number; isOfDraft: boolean } | null;
    marking: Marking | null;
    /** Files are being held over the tab. */
    isDragging: boolean;
    /** The language in which worked solutions are shown. */
    workedLanguage: string;
  }
}
