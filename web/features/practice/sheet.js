/** What goes on the handout. The teacher's own positions are saved, for each game. */

import { familyOf, identityOf, isGameFile } from "../../core/games.js";
import { requestOnce } from "../../core/questions.js";
import { save, savedText } from "../../core/saved.js";
import { scene } from "../../core/scene.js";
import { shownPosition } from "../../play/position.js";
import { openingOf } from "./rounds.js";

const USUAL_ROUNDS = 8;

/** Python's name for the game is the same however it was typed. @param {State} state */
const gameOf = (state) =>
  isGameFile(state) ? state.game : (shownPosition(state)?.name ?? state.game);

/** @param {State} state */
export const recordOf = (state) => `handout.${identityOf(gameOf(state), state.example)}`;

/** @param {State} state */
export const writtenOf = (state) => savedText(state, recordOf(state), "positions") ?? "";

/** @param {string} positions @returns {(state: State) => Change} */
export const write = (positions) => (state) => save(state, recordOf(state), { positions });

/** A list may be stored under the name of a whole family, such as `handout.own`. Nothing says which
 * of its games that was meant for, so it is offered and never printed unasked. These are its lines
 * that this game's list lacks. @param {State} state */
export function familyLines(state) {
  const lines = savedText(state, `handout.${familyOf(gameOf(state))}`, "positions")?.split("\n");
  const written = writtenOf(state).split("\n");
  return lines?.filter((line) => line.trim() && !written.includes(line)) ?? [];
}

/** @param {string[]} lines @returns {(state: State) => Change} */
export const append = (lines) => (state) => {
  const written = writtenOf(state).split("\n");
  const added = lines.filter((line) => !written.includes(line));
  return added.length ? write([...written, ...added].join("\n").trim())(state) : {};
};

/** @param {{line: string}} answer @returns {Action} */
const addLine =
  ({ line }) =>
  (state) => ({ ...append([line])(state), sheet: { ...state.sheet, rounds: 0 } });

/** Open the handout's form. A position that the visitor typed joins those from before, as Python
 * read it, since the typed text may have several lines. One that cannot be read is left out.
 * @param {string} seed @returns {Action} */
export const prepareHandout = (seed) => (state) => {
  const isTyped = !state.practice && state.position !== openingOf(state);
  const rounds = writtenOf(state) && !state.practice ? 0 : USUAL_ROUNDS;
  const reading = requestOnce({
    request: { ask: "handout_line", ...scene(state), moves: [] },
    onAnswer: addLine,
    onError: () => ({}),
  });
  return { ...(isTyped && reading), dialog: "handout", sheet: { seed, rounds } };
};

/** Every line of two tabs' lists of positions, once. @param {unknown[]} lists */
export function mergedLists(...lists) {
  const lines = lists.flatMap((list) => String(list ?? "").split("\n"));
  return [...new Set(lines.filter(Boolean))].join("\n");
}
