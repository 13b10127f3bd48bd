/** The table of marks, which stands in the editor's place. */

import { html, nothing } from "lit-html";
import { act } from "../../core/dispatch.js";
import { answerTo, errand } from "../../core/questions.js";
import { chooseGame, isHidden } from "../../core/scene.js";
import { message, say, t } from "../../core/text.js";
import { button, download, once } from "../../ui/widgets.js";
import { markFilesButton } from "./dropping.js";
import { amend, isMarking } from "./marking.js";
import { problemNamed, problemTitle } from "./problems.js";
import { VERDICTS, verdictView } from "./report.js";

/** @import {ProblemCard, SheetRow, Submission} from "../../types.js" */

const NAMES = { ...VERDICTS, unread: "marks.unread" };
const OTHERS_NAMED = 5;
const BRIEF = 60; // characters

/** The row's report has the rest. @param {string} text */
const brief = (text) => (text.length > BRIEF ? `${text.slice(0, BRIEF - 1)}…` : text);

/** @param {State} state @returns {Change | undefined} */
function showMarks(state) {
  const problem = problemNamed(state, state.marking?.problem);
  if (!problem) return;
  const change = { ...amend({ isShown: true })(state), problem: problem.name, focus: ".marks h2" };
  const draft = state.problem === problem.name ? state.code : "";
  return chooseGame(problem.game, { ...change, code: draft })(state);
}

export const marksLink = () => button("marks.show", act(showMarks), { style: "link" });

/** @param {State} state @returns {Change} */
const hideMarks = (state) => ({
  ...amend({ isShown: false })(state),
  focus: ".coding .last button",
});

/** Files that are still waiting get a row too, so that no student is missing from the sheet.
 * @param {Marking} marking @returns {Change} */
function saveSheet({ found, marks }) {
  /** @type {SheetRow[]} */
  const rows = (found?.rows ?? []).map(({ path, refusal }, index) => {
    const mark = marks[index] ?? { verdict: "unread", message: refusal ?? message("marks.left") };
    const row = { file: path, verdict: mark.verdict, message: say(mark.message) };
    if (mark.verdict === "unread") return row;
    const { shown, expected, got, line, cell, note } = mark;
    return { ...row, shown, expected, got, line, cell, note: say(note) };
  });
  const onAnswer = (/** @type {string} */ text) => (/** @type {State} */ state) => ({
    ...amend({ savedCount: marks.length })(state),
    effect: () => download("marks.csv", new Blob([text], { type: "text/csv" })),
  });
  return errand({ request: { ask: "sheet", rows }, onAnswer });
}

/** @param {Marking} marking */
function tallyView({ found, marks }) {
  if (!found) return nothing;
  const counts = Object.entries(NAMES).flatMap(([verdict, key]) => {
    const count = marks.filter((mark) => mark.verdict === verdict).length;
    return count ? message("marks.count", { verdict: message(key), count: `${count}` }) : [];
  });
  const { rows, others } = found;
  const names = others.length > OTHERS_NAMED ? [...others.slice(0, OTHERS_NAMED), "…"] : others;
  return html`<p>
    ${rows.length ? nothing : t("marks.none")}
    ${counts.length ? t("check.tally", { files: `${rows.length}`, counts }) : nothing}
    <span class="quiet">${others.length ? t("check.others", { count: `${others.length}`, names }) : nothing}</span>
  </p>`;
}

/** @param {State} state @param {Marking} marking */
function progressView(state, { found, marks }) {
  const count = found?.rows.length;
  const share = Math.min(Math.max(answerTo(state, "check", "mark").stage?.progress ?? 0, 0), 1);
  const text = t("marks.progress", { number: `${marks.length + 1}`, count: `${count}` });
  return html`<label class="progress">${count ? text : t("marks.reading")}<progress value=${count ? (marks.length + share) / count : nothing}></progress></label>`;
}

/** @param {State} state @param {ProblemCard} problem @param {Submission} row @param {number} index */
function rowView(state, problem, { path, code = "" }, index) {
  const mark = state.marking?.marks[index];
  if (!mark) {
    const isNow = isMarking(state) && index === state.marking?.marks.length;
    return html`<tr class="quiet"><th scope="row" translate="no">${path}</th><td colspan="2">${t(isNow ? "code.checking" : "marks.waiting")}</td></tr>`;
  }
  const isOpen = state.marking?.openRow === index;
  const hasCause = mark.verdict === "unread" || mark.verdict === "error";
  const input = !hasCause && !isHidden(state) && mark.shown;
  const isSilent = mark.verdict === "pass" || mark.verdict === "wrong";
  const report = () =>
    mark.verdict === "unread"
      ? html`<p class="aside">${say(mark.message)}</p>`
      : verdictView(state, mark, { problem, code, current: code, isFile: true });
  return html`<tr data-mark=${mark.verdict} @click=${act(amend({ openRow: isOpen ? null : index }))}>
      <th scope="row" translate="no"><button type="button" class="link" aria-expanded=${isOpen}>${path}</button></th>
      <td class="mark">${t(NAMES[mark.verdict])}</td>
      <td class="about">${input ? html`<code>${brief(input)}</code>` : isSilent ? nothing : brief(say(mark.message))}</td>
    </tr>
    ${isOpen ? html`<tr><td colspan="3">${report()}</td></tr>` : nothing}`;
}

/** @param {State} state @param {ProblemCard} problem */
export function marksView(state, problem) {
  const { marking } = state;
  if (!marking) return nothing;
  const { found, halt } = marking;
  const isRunning = isMarking(state);
  const toggle = once(amend({ halt: isRunning ? message("status.stopped") : null }));
  return html`<div class="marks" aria-busy=${isRunning}>
    <h2 tabindex="-1">${t("marks.title", { problem: problemTitle(problem) })}</h2>
    <div class="group">
      ${isRunning || halt ? button(isRunning ? "ui.stop" : "marks.go_on", toggle, { style: "primary wide" }) : nothing}
      ${button(
        "marks.csv",
        act(() => saveSheet(marking)),
        { off: !found?.rows.length },
      )}
      ${button("marks.back", act(hideMarks), { style: "link" })}
      <span class="last">${markFilesButton(state, "marks.other_files")}</span>
    </div>
    <div role="status">
      ${isRunning ? progressView(state, marking) : nothing}
      ${halt ? html`<p class="complaint">${say(halt)}</p>` : nothing} ${tallyView(marking)}
    </div>
    ${
      found?.rows.length
        ? html`<table class="wordy">
          <thead><tr>${["marks.file", "marks.verdict", "marks.about"].map((key) => html`<th scope="col">${t(key)}</th>`)}</tr></thead>
          <tbody>${found.rows.map((row, index) => rowView(state, problem, row, index))}</tbody>
        </table>`
        : nothing
    }
  </div>`;
}
