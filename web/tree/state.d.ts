declare global {
  interface State {
    fold: boolean;
    /** What the visitor has done in each tree, by the tree's name. */
    trees: Record<string, TreeMarks | undefined>;
  }

  interface TreeMarks {
    /** What the tree showed. The marks lapse when it shows something else. */
    subject: unknown;
    chosenId?: string;
    /** How many children each node shows, where the visitor has opened or closed it. With null,
     * Python chooses how many suit the node. */
    shown: Record<string, number | null | undefined>;
  }
}

export {};
