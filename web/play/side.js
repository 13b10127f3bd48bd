/** The parts of the left column. A feature may add to them, reorder them or take some away. */

import { html, nothing } from "lit-html";
import { lineParts, shows } from "../core/parts.js";
import { boardView } from "./board.js";
import { playedView } from "./controls.js";
import { examplesView, formView, rulesView } from "./form.js";
import { movesView } from "./moves.js";
import { optionsButton, optionsView } from "./options.js";
import { isPlayable } from "./position.js";
import { verdictView } from "./verdict.js";

/** @type {Record<string, (state: State) => unknown>} */
const PARTS = {
  rules: rulesView,
  form: formView,
  examples: (state) => examplesView(state, optionsButton(state)),
  options: optionsView,
  played: playedView,
  board: boardView,
  verdict: verdictView,
  moves: (state) => (isPlayable(state) ? movesView(state) : undefined),
};

/** @param {State} state @returns {Side} */
export function sideOf(state) {
  const line = lineParts(state);
  const isUsual = (/** @type {string} */ name) => line?.includes(name) ?? name !== "played";
  const shown = Object.entries(PARTS).filter(([name]) => shows(state, name, isUsual(name)));
  const side = Object.fromEntries(shown.map(([name, view]) => [name, view(state)]));
  // Scripts and screen readers rely on the verdict, even where it is not shown. But a game that is
  // being played must not be given away.
  const isPlaying = state.view === "play" || shows(state, "play", false);
  return {
    ...side,
    verdict:
      side.verdict ??
      html`<div class="unseen" aria-hidden=${isPlaying || nothing}>${verdictView(state, false)}</div>`,
  };
}
