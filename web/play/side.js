/** The parts of the left column. A feature may add to them, reorder them or take some away. */

import { boardView } from "./board.js";
import { controlsView } from "./controls.js";
import { formView, rulesView } from "./form.js";
import { movesView } from "./moves.js";
import { isPlayable, shownPosition } from "./position.js";
import { verdictView } from "./verdict.js";

/** @param {State} state @returns {Side} */
export function sideOf(state) {
  const { hasOpponent = true, copiesNext = false } = shownPosition(state)?.setup ?? {};
  return {
    rules: rulesView(state),
    form: formView(state),
    board: boardView(state),
    verdict: verdictView(state),
    ...(isPlayable(state) && {
      controls: controlsView(state, hasOpponent),
      moves: movesView(state, copiesNext),
    }),
  };
}
