interface State {
  lesson: string;
  slide: string;
  /** The link names only a step, and the step has yet to set the screen. */
  isSlideDue: boolean;
  isSlideAnswered: boolean;
  /** What the visitor has made of each step's code. */
  slideDrafts: Record<string, string | undefined>;
}
