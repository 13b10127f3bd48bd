import type { Handout, Message } from "../../types.js";

declare global {
  interface State {
    // These are in the link, so a reload keeps the round. The marks are asked for from them.
    /** The seed from which the positions are dealt. */
    practice: string;
    round: number;
    /** The position to go back to on leaving practice. */
    before: string;
    /** Who the visitor says wins, or on a drawn tree what its root is worth. */
    claim: string;
    /** The move that the visitor offered as a best one. */
    tried: string;
    /** The branches of a drawn tree that are marked as cut, and whether they have been checked. */
    marked: string[];
    checked: boolean;

    /** An answer has just been given, so its mark should move the focus or play out a line. */
    expectsMark: boolean;
    /** The handout's form: the set to deal from, how many of its rounds, and what went wrong. */
    sheet: { seed: string; rounds: number; error?: Message };
    /** The handout, while it is printed. */
    handout: Handout | null;
  }
}
