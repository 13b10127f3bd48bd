/** Practice on a drawn tree: its value, and then the branches that alpha-beta cuts. */

import { html, nothing } from "lit-html";
import { ask, complaint } from "../../core/answers.js";
import { keyOf, scene, state, update } from "../../core/state.js";
import { say, t } from "../../core/text.js";
import { engineFor } from "../../runtime/engine.js";
import { Tree } from "../../tree/tree.js";
import { focusNext } from "../../ui/focus.js";
import { button, once } from "../../ui/widgets.js";
import { judgementView } from "./practice.js";

/** @import {Judgement, Text, Worksheet} from "../../types.js" */

/** @param {string} round */
const blank = (round) => ({
  round,
  /** @type {Judgement | null} */
  value: null,
  /** @type {Text | null} */
  complaint: null,
  /** @type {string[]} */
  marked: [],
  isChecked: false,
});

/** It is not in the link, so it lasts through a visit to Steps and Back. */
let sheet = blank("");

const tree = new Tree({
  isForMarking: true,
  onOpen({ id, parent }) {
    if (!parent || sheet.isChecked) return;
    if (!sheet.value) return askForValue();
    const others = sheet.marked.filter((each) => each !== id);
    sheet.marked = others.length < sheet.marked.length ? others : [...others, id];
    update({});
  },
});

function askForValue() {
  focusNext(".practice input");
  update({ notice: t("sheet.value_first") });
}

/** @returns {import("../../core/answers.js").Answer<Worksheet>} */
function askSheet() {
  const start = { ...scene(), moves: [] };
  const round = keyOf({ ...start, seed: state.practice, round: state.round });
  if (sheet.round !== round) {
    sheet = blank(round);
    tree.reset();
  }
  const { marked, isChecked } = sheet;
  const answer = ask("worksheet", { ask: "worksheet", ...start, marked, checked: isChecked });
  const mark = answer.value?.judgement;
  if (mark && !state.mark) queueMicrotask(() => update({ mark }));
  return answer;
}

/** The tree to mark, in place of the solved one. */
export function sheetTreeView() {
  const answer = askSheet();
  const drawn = (answer.value ?? answer.previous)?.tree;
  if (!drawn) return html`<p class="empty">${say(answer.error)}</p>`;
  tree.show(drawn, t("sheet.tree"));
  return html`<div class="explorer">${tree.element}</div>`;
}

/** @param {SubmitEvent} event */
async function answerValue(event) {
  event.preventDefault();
  const asked = sheet;
  const value = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("value"));
  const reply = await engineFor(scene()).run({ ask: "root_value", ...scene(), value });
  Object.assign(asked, { value: reply.value, complaint: complaint(reply) });
  if (asked !== sheet) return;
  if (reply.value) focusNext("#panel .tree [tabindex='0']");
  update({ view: "tree" });
}

function check() {
  sheet.isChecked = true;
  tree.reset();
  focusNext(".practice .slips + .group button");
  update({});
}

/** @param {number} step */
const inSteps = (step) => () =>
  update({ view: "steps", algorithm: "alphabeta", order: "", moves: [], step });

/** @param {unknown} next the button that leads to the next round */
export function worksheetView(next) {
  const { judgement, slips = [], firstCut = 0 } = askSheet().value ?? {};
  if (!sheet.value) {
    return html`<form class="sheet" @submit=${answerValue}>
      <label class="mark">${t("sheet.value")} <input name="value" size="5" autocomplete="off" required /></label>
      <button class="primary">${t("sheet.answer")}</button>
      ${sheet.complaint ? html`<p class="complaint">${say(sheet.complaint)}</p>` : nothing}
    </form>`;
  }
  if (!judgement) {
    return html`${judgementView(sheet.value)}
      <p class="mark">${t("sheet.mark")}</p>
      ${button("sheet.check", once(check), { style: "primary wide" })}`;
  }
  return html`${judgementView(sheet.value)} ${judgementView(judgement)}
    <ul class="slips">
      ${slips.map(({ text, step }) => html`<li>${say(text)} ${button("sheet.in_steps", inSteps(step), { style: "link" })}</li>`)}
    </ul>
    <p class="group">${next} ${slips.length ? nothing : button("sheet.in_steps", inSteps(firstCut))}</p>`;
}
