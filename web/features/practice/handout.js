/** Practice positions for paper, with the key on a page of its own. */

import { html, nothing } from "lit-html";
import { dispatch } from "../../core/dispatch.js";
import { featureNamed } from "../../core/features.js";
import { requestOnce } from "../../core/questions.js";
import { awaitsRun, scene } from "../../core/scene.js";
import { say, t } from "../../core/text.js";
import { layOut } from "../../tree/layout.js";
import { isLegibleIn, printedView } from "../../tree/paper.js";
import { fieldOf } from "../../ui/widgets.js";
import { listView } from "./list.js";
import { writtenOf } from "./sheet.js";

/** @import {Handout, Puzzle, TreeNode} from "../../types.js" */

/** The room for a figure between the handout's margins, in pixels. */
const COLUMN = { width: 290, height: 260 };
const HALF_PAGE = { width: 610, height: 325 };
const PAGE = { width: 610, height: 700 };
const MOST_ROUNDS = 24;

/** @param {State} state */
const askHandout = (state) => {
  const { seed, rounds } = state.sheet;
  return requestOnce({
    request: { ask: "handout", ...scene(state), seed, rounds, written: writtenOf(state) },
    onAnswer: (/** @type {Handout} */ handout) => ({ handout, dialog: "" }),
    onError: (error) => ({ sheet: { seed, rounds, error } }),
  });
};

/** @param {State} state */
function formView(state) {
  const { seed, rounds, error } = state.sheet;
  const setRounds = (/** @type {Event} */ event) =>
    dispatch({ sheet: { seed, rounds: Number(fieldOf(event).value) } });
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    dispatch(askHandout);
  };
  return html`<h2 id="dialog-title">${t("handout.heading")}</h2>
    <form class="handout-form" @submit=${submit}>
      ${listView(state)}
      <label>${t("handout.rounds")}
        <input type="number" min="0" max=${MOST_ROUNDS} .value=${String(rounds)} @change=${setRounds} />
      </label>
      <p class="complaint" role="alert">${say(error)}</p>
      ${awaitsRun(state) ? html`<p class="quiet">${t("handout.awaits_rules")}</p>` : nothing}
      <button class="primary" ?disabled=${awaitsRun(state)}>${t("handout.go")}</button>
    </form>`;
}

/** The least room in which a figure can be read. A tree is written on, so it is never in a column.
 * @param {TreeNode} figure */
function areaFor(figure) {
  const layout = layOut(figure);
  const areas = layout.isDiagram ? [HALF_PAGE] : [COLUMN, HALF_PAGE];
  return areas.find((area) => isLegibleIn(layout, area)) ?? PAGE;
}

/** @param {Puzzle} puzzle */
function puzzleView({ figure, givens }) {
  const area = areaFor(figure);
  return html`<li class=${area === COLUMN ? nothing : "broad"}>
    ${printedView(figure, area)} ${givens.map((line) => html`<p>${say(line)}</p>`)}
    <p class="blank">${t("handout.answer")}</p>
  </li>`;
}

/** @param {Puzzle} puzzle */
const keyView = ({ figure, key, solved }) =>
  html`<li>
    ${solved ? nothing : html`<code>${figure.text}</code>`}
    ${key.map((line) => html`<p>${say(line)}</p>`)} ${solved ? printedView(solved, areaFor(solved)) : nothing}
  </li>`;

/** @param {Handout} handout @param {State["sheet"]} sheet */
const handoutView = ({ rules, source, task, puzzles }, { seed, rounds }) =>
  html`<section>
      <h1>${t(rounds ? "handout.title" : "handout.own_title", { seed })}</h1>
      <p class="rules">${say(rules)}</p>
      ${source ? html`<h2>${t("handout.file")}</h2><pre>${source}</pre>` : nothing}
      <p class="rules"><strong>${say(task)}</strong></p>
      <ol class="puzzles">${puzzles.map(puzzleView)}</ol>
    </section>
    <section class="answers">
      <h1>${t(rounds ? "handout.key" : "handout.own_key", { seed })}</h1>
      <ol>${puzzles.map(keyView)}</ol>
    </section>`;

/** @type {Hooks} */
export const handoutHooks = {
  dialogs: { handout: formView },
  appendix: ({ handout, sheet }) =>
    handout ? html`<div class="handout">${handoutView(handout, sheet)}</div>` : nothing,
  pageClasses: ({ handout }) => (handout ? ["has-handout"] : []),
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
