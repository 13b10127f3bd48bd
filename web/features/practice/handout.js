/** Practice positions for paper, with the key on a page of its own. */

import { html, nothing } from "lit-html";
import { dispatch } from "../../core/dispatch.js";
import { featureNamed } from "../../core/features.js";
import { say, t } from "../../core/text.js";
import { layOut } from "../../tree/layout.js";
import { treeView } from "../../tree/nodes.js";
import { pictureOf } from "../../tree/paper.js";

/** @import {Puzzle} from "../../types.js" */

const SCALE = 1.3;

/** @param {Puzzle} puzzle */
function puzzleView({ figure }) {
  const layout = layOut(figure);
  return html`<li>${pictureOf(layout.box, treeView(layout), SCALE)}</li>`;
}

/** @param {NonNullable<State["handout"]>} handout */
const handoutView = ({ rules, task, puzzles, seed }) =>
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

/** @type {Hooks} */
export const handoutHooks = {
  appendix: ({ handout }) =>
    handout ? html`<div class="handout">${handoutView(handout)}</div>` : nothing,
  afterDraw(state, before) {
    const hadCode = before && featureNamed(before, "practice")?.loaded;
    const wasDrawn = hadCode && before.handout === state.handout;
    if (state.handout && !wasDrawn) print();
  },
  listen(now) {
    // A phone sends afterprint before it has read the page, so the visitor's next act ends it.
    for (const type of ["pointerdown", "keydown"]) {
      addEventListener(type, () => now().handout && dispatch({ handout: null }), true);
    }
  },
};
