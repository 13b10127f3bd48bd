/** The dials and the button that make up a position, in a game that offers them. */

import { html, nothing } from "lit-html";
import { complaint } from "../core/answers.js";
import { begin, state, update } from "../core/state.js";
import { say } from "../core/text.js";
import { solver } from "../runtime/engine.js";

/** @import {Setup} from "../types.js" */

/** @param {SubmitEvent} event */
async function makeUp(event) {
  event.preventDefault();
  const { game } = state;
  const form = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
  const settings = form.getAll("dial").map(Number);
  const reply = await solver.run({ ask: "random_position", game, settings, seed: Math.random() });
  if (game !== state.game) return;
  if (reply.value) begin(reply.value);
  else update({ notice: complaint(reply) });
}

/** @param {Setup["dials"][0]} dial */
function dialView([label, low, high, usual]) {
  const numbers = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  return html`<label>${say(label)}
    <select name="dial">
      ${numbers.map((number) => html`<option ?selected=${number === usual}>${number}</option>`)}
    </select>
  </label>`;
}

/** @param {Setup} setup */
export const randomView = ({ random, dials }) =>
  random
    ? html`<form class="dials" @submit=${makeUp}>
        ${dials.map(dialView)} <button>${say(random)}</button>
      </form>`
    : nothing;
