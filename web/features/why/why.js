/** The Why tab draws whatever blocks Python sends. */

import { html, nothing } from "lit-html";
import { answerTo, latest } from "../../core/questions.js";
import { scene } from "../../core/scene.js";
import { say, t } from "../../core/text.js";
import { blockQuestions, blockView } from "../../shared/blocks.js";
import { staleness } from "../../ui/awaited.js";

/** @param {State} state */
const blocksOf = (state) => latest(answerTo(state, "why"))?.blocks ?? [];

/** @param {State} state @returns {Asking} */
const questions = (state) => ({
  why: { request: { ask: "why", ...scene(state) } },
  ...blockQuestions(state, blocksOf(state)),
});

/** @param {State} state */
function view(state) {
  const answer = answerTo(state, "why");
  const { error, broken, done } = answer;
  const blocks = blocksOf(state);
  return html`<div class="prose ${staleness(answer)}">${blocks.map((block) => blockView(state, block))}</div>
    ${done || blocks.length ? nothing : html`<p class="empty late">${t("proof.waiting")}</p>`}
    ${error && !broken ? html`<p class="empty">${say(error)}</p>` : nothing}`;
}

/** @type {Hooks} */
export const hooks = { panel: { questions, view } };
