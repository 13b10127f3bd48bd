interface State {
  /** A memo's graph is drawn as the tree that it saves. */
  unfolded: boolean;
  isPlaying: boolean;
  /** Steps a second. */
  speed: number;
}
