/** What a cell asks when a click is not enough: a choice among moves, or a number. */

import { html, nothing } from "lit-html";
import { complaint } from "../answers.js";
import { solver } from "../engine.js";
import { focusNext } from "../focus.js";
import { redraw, scene, state, update } from "../state.js";
import { say, t } from "../text.js";
import { lighting } from "./lighting.js";
import { attempt } from "./practice.js";
import { button, roam } from "./widgets.js";

/** @import {Entry, Offer, Text} from "../types.js" */

/** @type {{moves: string[], cell: number, offers: Offer[], entry?: Entry, error?: Text | null} | null} */
let asked = null;
/** A question lasts only as long as the position that it was asked in. */
const current = () => (asked?.moves === state.moves ? asked : null);

/** @param {number} cell @param {Offer[]} offers @param {Entry | undefined} entry */
export function openChooser(cell, offers, entry) {
  asked = { moves: state.moves, cell, offers, entry };
  focusNext(".asking :is(input, button)");
  update({});
}

/** @returns {boolean} whether it was open */
export function closeChooser() {
  const question = current();
  if (!question) return false;
  asked = null;
  focusNext(`#board [data-cell="${question.cell}"]`);
  update({ lit: null });
  return true;
}

/** @param {SubmitEvent} event */
async function submit(event) {
  event.preventDefault();
  const question = current();
  const text = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("number");
  const prefix = question?.entry?.prefix;
  const reply = await solver.run({ ask: "typed", ...scene(), prefix, text });
  if (!question || question !== current()) return;
  question.error = complaint(reply);
  if (reply.value) attempt([reply.value.move]);
  redraw();
}

/** @param {Offer} offer */
function offerView(offer) {
  const { on, off } = lighting(offer);
  return html`<button class="sentence" @click=${() => attempt([offer.move])} @pointerenter=${on} @focus=${on} @pointerleave=${off} @blur=${off}>
    ${say(offer.says)}
  </button>`;
}

export function chooserView() {
  const question = current();
  if (!question) return nothing;
  const close = button("ui.close", closeChooser, { symbol: "×" });
  if (question.entry) {
    return html`<form class="asking" @submit=${submit}>
      <label class="field">${say(question.entry.prompt)}<input name="number" autocomplete="off" /></label>
      <button>${t("ui.play")}</button> ${close}
      <p role="alert" class="complaint">${say(question.error)}</p>
    </form>`;
  }
  return html`<div class="asking" role="group" aria-label=${t("ui.which_move")} @keydown=${roam}>
    ${question.offers.map(offerView)} ${close}
  </div>`;
}
