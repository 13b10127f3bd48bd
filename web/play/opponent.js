/** The computer's turn. */

import { ask } from "../core/answers.js";
import { isComputersTurn, play, scene, state } from "../core/state.js";

/** @import {Board} from "../types.js" */

const THINKING_TIME = 450; // long enough to see the visitor's own move land

/** @type {{moves: string[], luck: number[], timer: number} | null} */
let turn = null;

/** Called on every drawing, with the current board if there is one. @param {Board} [board] */
export function letComputerPlay(board) {
  const isItsTurn = Boolean(board?.turn) && isComputersTurn();
  if (!isItsTurn || turn?.moves !== state.moves) {
    clearTimeout(turn?.timer);
    turn = isItsTurn
      ? { moves: state.moves, luck: [Math.random(), Math.random()], timer: 0 }
      : null;
  }
  if (!turn) return;
  const { value } = ask("computer", {
    ask: "computer",
    ...scene(),
    skill: state.skill,
    luck: turn.luck,
  });
  if (value && !turn.timer) {
    turn.timer = setTimeout(() => {
      state.notice = value.note ?? null;
      play([value.move], "amend");
    }, THINKING_TIME);
  }
}
