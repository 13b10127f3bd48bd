/** Practice positions for paper, with the key on a page of its own. */

import { html, render } from "lit-html";
import { complaint } from "../../core/answers.js";
import { scene, state, update } from "../../core/state.js";
import { say, t } from "../../core/text.js";
import { engineFor } from "../../runtime/engine.js";
import { layOut } from "../../tree/layout.js";
import { treeView } from "../../tree/nodes.js";
import { pictureOf } from "../../tree/paper.js";
import { newSeed } from "./practice.js";

/** @import {Handout, Puzzle} from "../../types.js" */

const SCALE = 1.3;
const sheet = Object.assign(document.createElement("div"), { className: "handout" });

/** @param {Puzzle} puzzle */
function puzzleView({ figure }) {
  const layout = layOut(figure);
  return html`<li>${pictureOf(layout.box, treeView(layout), SCALE)}</li>`;
}

/** @param {Handout} handout @param {string} seed */
const handoutView = ({ rules, task, puzzles }, seed) =>
  html`<section>
      <h1>${t("handout.title", { seed })}</h1>
      <p class="rules">${say(rules)}</p>
      <p class="rules"><strong>${say(task)}</strong></p>
      <ol class="puzzles">${puzzles.map(puzzleView)}</ol>
    </section>
    <section class="answers">
      <h1>${t("handout.key", { seed })}</h1>
      <ol>
        ${puzzles.map(
          ({ figure, key }) =>
            html`<li><code>${figure.text}</code>${key.map((line) => html`<p>${say(line)}</p>`)}</li>`,
        )}
      </ol>
    </section>`;

/** In practice, the handout holds the set that is being played. */
export async function printHandout() {
  const seed = state.practice || newSeed();
  const request = { ask: /** @type {const} */ ("handout"), ...scene(), seed };
  const reply = await engineFor(request).run(request);
  if (!reply.value) return update({ notice: complaint(reply) });
  render(handoutView(reply.value, seed), sheet);
  document.body.append(sheet);
  print();
}

// Not on afterprint, which phones send before they have read the page.
for (const type of ["pointerdown", "keydown", "popstate"]) {
  addEventListener(type, () => sheet.remove(), true);
}
