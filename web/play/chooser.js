/** What a cell asks when a click is not enough: a choice among moves, or a number. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { complaint } from "../core/answers.js";
import { redraw, scene, state, update } from "../core/state.js";
import { say, t } from "../core/text.js";
import { attempt } from "../features/practice/practice.js";
import { engineFor } from "../runtime/engine.js";
import { focusNext } from "../ui/focus.js";
import { button, roam } from "../ui/widgets.js";
import { lighting } from "./lighting.js";

/** @import {CellChoices, Entry, Offer, Text} from "../types.js" */

/** @type {CellChoices & {moves: string[], cell: number, error?: Text | null} | null} */
let asked = null;
/** A question lasts only as long as the position that it was asked in. */
const current = () => (asked?.moves === state.moves ? asked : null);

/** @param {number} cell @param {CellChoices} choices */
export function openChooser(cell, choices) {
  asked = { moves: state.moves, cell, ...choices };
  focusNext(".asking :is(input, button)");
  update({});
}

/** Have Python say what a click on a cell may mean. @param {number} cell */
export async function askCell(cell) {
  const { moves } = state;
  const reply = await engineFor(scene()).run({ ask: "cell_choices", ...scene(), cell });
  if (moves !== state.moves) return;
  if (reply.value) openChooser(cell, reply.value);
  else update({ notice: complaint(reply) });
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

/** @param {SubmitEvent} event @param {string} prefix */
async function submit(event, prefix) {
  event.preventDefault();
  const question = current();
  const text = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("number"));
  const reply = await engineFor(scene()).run({ ask: "typed", ...scene(), prefix, text });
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

/** @param {Entry} entry */
const entryView = ({ prompt, prefix }) =>
  html`<form @submit=${(/** @type {SubmitEvent} */ event) => submit(event, prefix)}>
    <label class="field">${say(prompt)}<input name="number" inputmode="numeric" autocomplete="off" /></label>
    <button>${t("ui.play")}</button>
  </form>`;

export function chooserView() {
  const question = current();
  if (!question) return nothing;
  const { offers, entries, error } = question;
  return html`<div class="asking" role="group" aria-label=${t("ui.which_move")}>
    <div @keydown=${entries.length ? nothing : roam}>
      ${offers.map(offerView)} ${keyed(question, entries.map(entryView))}
      <p role="alert" class="complaint">${say(error)}</p>
    </div>
    ${button("ui.close", closeChooser, { symbol: "×" })}
  </div>`;
}
