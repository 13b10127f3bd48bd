/** What goes on the handout. The teacher's own positions are saved, for each kind of game. */

import { familyOf, openingPosition } from "../../core/games.js";
import { save, savedText } from "../../core/saved.js";

const USUAL_ROUNDS = 8;

/** @param {State} state */
const recordOf = (state) => `handout.${familyOf(state.game)}`;

/** @param {State} state */
export const writtenOf = (state) => savedText(state, recordOf(state), "positions") ?? "";

/** @param {string} positions @returns {(state: State) => Change} */
export const write = (positions) => (state) => save(state, recordOf(state), { positions });

/** Open the handout's form. A position that the visitor typed joins those from before.
 * @param {string} seed @returns {Action} */
export const prepareHandout = (seed) => (state) => {
  const [saved, shown] = [writtenOf(state), state.position.trim()];
  const isTyped = !state.practice && state.position !== openingPosition(state.game);
  const isNew = isTyped && !`\n${saved}\n`.includes(`\n${shown}\n`);
  const written = isNew ? `${saved}\n${shown}`.trim() : saved;
  const rounds = written && !state.practice ? 0 : USUAL_ROUNDS;
  return { ...(isNew && write(written)(state)), dialog: "handout", sheet: { seed, rounds } };
};
