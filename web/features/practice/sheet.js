/** What goes on the handout. The teacher's own positions are saved, for each kind of game. */

import { familyOf, openingPosition } from "../../core/games.js";
import { errand } from "../../core/questions.js";
import { save, savedText } from "../../core/saved.js";
import { scene } from "../../core/scene.js";

const USUAL_ROUNDS = 8;

/** @param {State} state */
const recordOf = (state) => `handout.${familyOf(state.game)}`;

/** @param {State} state */
export const writtenOf = (state) => savedText(state, recordOf(state), "positions") ?? "";

/** @param {string} positions @returns {(state: State) => Change} */
export const write = (positions) => (state) => save(state, recordOf(state), { positions });

/** @param {{line: string}} answer @returns {Action} */
const addLine =
  ({ line }) =>
  (state) => {
    const saved = writtenOf(state);
    const isNew = !saved.split("\n").includes(line);
    const sheet = { ...state.sheet, rounds: 0 };
    return { ...(isNew && write(`${saved}\n${line}`.trim())(state)), sheet };
  };

/** Open the handout's form. A position that the visitor typed joins those from before, as Python
 * read it, since the typed text may have several lines. One that cannot be read is left out.
 * @param {string} seed @returns {Action} */
export const prepareHandout = (seed) => (state) => {
  const isTyped = !state.practice && state.position !== openingPosition(state.game);
  const rounds = writtenOf(state) && !state.practice ? 0 : USUAL_ROUNDS;
  const reading = errand({
    request: { ask: "handout_line", ...scene(state), moves: [] },
    onAnswer: addLine,
    onError: () => ({}),
  });
  return { ...(isTyped && reading), dialog: "handout", sheet: { seed, rounds } };
};
