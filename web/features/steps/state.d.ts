interface State {
  /** A memo's graph is drawn as the tree that it saves. */
  unfolded: boolean;
  isPlaying: boolean;
  /** The picture has the whole panel. */
  enlarged: boolean;
  /** The run is shown, though answers are hidden. */
  isRunUncovered: boolean;
  /** Steps a second. */
  speed: number;
}
