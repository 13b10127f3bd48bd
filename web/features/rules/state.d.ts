interface State {
  /** A draft of the game file, and the name of the gallery's file that is open. */
  rules: string;
  example: string;
  /** The text in the editor, as last seen. It tells a text that was typed from one that was swapped in. */
  written: string;
  /** The text that was last sent to be run, and how many runs there have been. */
  running: string | null;
  runs: number;
  /** The texts that have been run since the page was loaded, which need no second consent. */
  ranTexts: string[];
  /** The text that the position and the moves were meant for, or null if they came with the link. */
  meantFor: string | null;
  /** That text's START, or "" if it has not run. */
  meantStart: string;
  /** A file has just been opened, by a link or by a choice, and has not been looked at yet. */
  isOpeningFile: boolean;
  /** Where the visitor has put the editor away, or brought it out. */
  folds: Record<string, boolean | undefined>;
}
