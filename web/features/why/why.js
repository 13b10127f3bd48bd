/** The Why view: whatever blocks Python sends. */

import { html, nothing } from "lit-html";
import { ask } from "../../core/answers.js";
import { scene, update } from "../../core/state.js";
import { say } from "../../core/text.js";
import { Explorer } from "../../tree/explorer.js";
import { sequencePlot } from "../../ui/charts.js";
import { focusNext } from "../../ui/focus.js";
import { tableView } from "../../ui/widgets.js";

/** @import {Answer} from "../../core/answers.js" */
/** @import {Block} from "../../types.js" */

const proofs = [new Explorer(0), new Explorer(1)];

/** @param {string} ranges */
function openTable(ranges) {
  focusNext("#cells");
  update({ view: "table", ranges, width: 0 });
}

/** @param {Block} block @returns {unknown} */
export function blockView(block) {
  switch (block.type) {
    case "heading":
      return html`<h2>${say(block.text)}</h2>`;
    case "text":
      return html`<p>${say(block.text)}</p>`;
    case "table":
      return tableView(block);
    case "plot":
      return sequencePlot(block);
    case "row":
      return html`<div class="pair">${block.blocks.map(blockView)}</div>`;
    case "details":
      return html`<details><summary>${say(block.summary)}</summary>${block.blocks.map(blockView)}</details>`;
    case "proof":
      return proofs[block.prover].view(true);
    case "to_table":
      return html`<p><button @click=${() => openTable(block.ranges)}>${say(block.text)}</button></p>`;
  }
}

export function whyView() {
  /** @type {Answer<{blocks: Block[]}>} */
  const answer = ask("why", { ask: "why", ...scene() });
  const blocks = (answer.value ?? answer.previous)?.blocks;
  return html`<div class="prose ${answer.value ? "" : "stale"}">${blocks?.map(blockView)}</div>
    ${answer.error && !answer.broken ? html`<p class="empty">${say(answer.error)}</p>` : nothing}`;
}
