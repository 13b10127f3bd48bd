interface State {
  isPlaying: boolean;
  /** Steps a second. */
  speed: number;
}
