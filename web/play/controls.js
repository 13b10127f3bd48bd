/** Undo, redo and the opponent. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { canRedo, canUndo, redo, state, undo, update } from "../core/state.js";
import { message, t } from "../core/text.js";
import { button, choice, fieldOf } from "../ui/widgets.js";

function opponentView() {
  const opponents = choice(
    "ui.opponent",
    [
      ["", message("opponent.person")],
      ["orange", message("opponent.orange")],
      ["blue", message("opponent.blue")],
    ],
    state.opponent,
    (opponent) => update({ opponent }),
  );
  if (!state.opponent) return opponents;
  const skill =
    state.skill >= 100 ? t("ui.perfect") : t("ui.fallible", { share: `${100 - state.skill}` });
  return html`${opponents}
    <label class="slider"
      >${t("ui.skill")}
      <input
        type="range" min="0" max="100" step="10" aria-valuetext=${skill}
        .value=${live(String(state.skill))}
        @input=${(/** @type {Event} */ event) => update({ skill: fieldOf(event).valueAsNumber }, "skill")}
      /><span class="quiet" aria-hidden="true">${skill}</span></label
    >`;
}

/** @param {boolean} hasOpponent */
export const controlsView = (hasOpponent) =>
  html`<div class="controls">
    ${button("ui.undo", undo, { off: !canUndo() })}
    ${button("ui.redo", redo, { off: !canRedo() })}
    ${hasOpponent && !state.practice ? opponentView() : nothing}
  </div>`;
