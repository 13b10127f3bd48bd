/** A line of moves, played for both sides at a pace that can be watched. */

import { keyOf, play, redraw, scene, state } from "../core/state.js";

const [QUICKEST, SLOWEST, WHOLE_LINE] = [150, 800, 8000]; // milliseconds

/** Where the line has got to. Any other move, or another game, ends it. */
let reached = "";
let timer = 0;

export const isPlayingOut = () => reached !== "" && reached === keyOf(scene());

export function stopPlayingOut() {
  clearTimeout(timer);
  reached = "";
  redraw();
}

/** @param {string[]} line */
export function playOut(line) {
  clearTimeout(timer);
  const pace = Math.min(Math.max(WHOLE_LINE / line.length, QUICKEST), SLOWEST);
  const step = (/** @type {number} */ index) => {
    const [move, isLast] = [line[index], index === line.length - 1];
    reached = isLast ? "" : keyOf({ ...scene(), moves: [...state.moves, move] });
    play([move], "playing out");
    if (!isLast)
      timer = setTimeout(() => (isPlayingOut() ? step(index + 1) : stopPlayingOut()), pace);
  };
  state.future = line; // so that Redo goes on from a stop
  if (line.length) step(0);
}
