interface State {
  ranges: string;
  width: number;
  /** The cell under the pointer or the arrow keys. */
  cursor: number | null;
}
