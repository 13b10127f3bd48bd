/** The table of marks, which is shown in place of the editor. */

import { html, nothing } from "lit-html";
import { act } from "../../core/dispatch.js";
import { titleOf } from "../../core/games.js";
import { arrive, linkedValues } from "../../core/link.js";
import { onlyParts } from "../../core/parts.js";
import { answerTo } from "../../core/questions.js";
import { chooseGame, isHidden, start } from "../../core/scene.js";
import { message, say, t } from "../../core/text.js";
import { saveAnswerAsCsv } from "../../shared/csv.js";
import { unsavedView } from "../../ui/unsaved.js";
import { button, menu, once } from "../../ui/widgets.js";
import { chooserButtons } from "./dropping.js";
import { amend, isFor, isMarking, runningJobs } from "./marking.js";
import { problemPicker } from "./picker.js";
import { currentProblem, openProblem, problemNamed, problemTitle } from "./problems.js";
import { VERDICTS, verdictView } from "./report.js";
import { mergedRows, withRow } from "./rows.js";
import { assignmentOf, markedAssignments, markOf, recordOf, rowsOf, saveRows } from "./sheets.js";

/** @import {ProblemCard, Report} from "../../types.js" */

const NAMES = { ...VERDICTS, unread: "marks.unread" };
const OTHERS_NAMED = 5;
const BRIEF = 60; // characters
/** @type {Mark} */
const NOT_REACHED = { verdict: "unread", message: message("marks.left") };

/** The row's report has the rest. @param {string} text */
const brief = (text) => (text.length > BRIEF ? `${text.slice(0, BRIEF - 1)}…` : text);

/** A row already names its file, so a sentence that starts with that name goes on from it.
 * @param {import("../../types.js").Message} why */
function causeOf(why) {
  const [text, { file }] = [say(why), why.values];
  return typeof file === "string" && text.startsWith(file) ? text.slice(file.length).trim() : text;
}

/** The assignment whose table is on show, if one is. @param {State} state */
export function shownAssignment(state) {
  const problem = currentProblem(state);
  return problem && state.showsMarks ? assignmentOf(state, problem) : undefined;
}

/** The marks would stand in front of a lesson's editor. @param {State} state @param {State} before */
export function followLesson(state, before) {
  if (state.showsMarks && onlyParts(state) && !onlyParts(before)) return { showsMarks: false };
}

/** The report of the row that is open. @param {State} state @param {Assignment} assignment */
export function openReport(state, assignment) {
  const row = rowsOf(state, assignment).find(({ name }) => name === state.marking.openRow);
  const mark = row && markOf(row);
  return mark?.verdict === "unread" ? undefined : mark;
}

/** Show a table beside the game that it was made for. Rules that have been edited since open as a
 * draft, just as a link to them would. @param {Assignment} assignment @returns {Action} */
const showMarks = (assignment) => (state) => {
  const { problem, example, source } = assignment;
  const code = state.problem === problem ? state.code : "";
  const change = { showsMarks: true, problem, code, focus: ".marks h2" };
  if (source === undefined || hasCurrentRules(state, assignment)) {
    return chooseGame(problemNamed(state, problem)?.game ?? state.game, change)(state);
  }
  const game = { game: problem, example, rules: source, position: "", misere: false };
  const opened = arrive("", { ...linkedValues(state), ...start(state, game), ...change })(state);
  return { ...opened, consented: [...state.consented, source] };
};

/** @param {State} state @param {Assignment} assignment */
const hasCurrentRules = (state, { example, digest }) =>
  Boolean(state.source) && example === state.example && digest === state.digest;

/** Tables that would have the same title also say which rules they are for.
 * @param {State} state @param {Assignment} assignment */
function titleFor(state, assignment) {
  const nameOf = (/** @type {Assignment} */ { problem, source = "" }) => {
    const card = problemNamed(state, problem);
    return titleOf(source) || (card ? problemTitle(card) : problem);
  };
  const title = t("marks.title", { problem: nameOf(assignment) });
  const others = markedAssignments(state).filter((each) => recordOf(each) !== recordOf(assignment));
  if (!assignment.digest || !others.map(nameOf).includes(nameOf(assignment))) return title;
  const key = hasCurrentRules(state, assignment) ? "marks.current_rules" : "marks.other_rules";
  return t(key, { title, digest: assignment.digest });
}

/** The way to the other stored tables. @param {State} state @param {Assignment} shown */
function otherTablesView(state, shown) {
  const others = markedAssignments(state).filter((each) => recordOf(each) !== recordOf(shown));
  const itemView = (/** @type {Assignment} */ each) =>
    html`<button type="button" @click=${act(showMarks(each))}>${titleFor(state, each)} (${rowsOf(state, each).length})</button>`;
  return others.length ? menu("marks.show", others.map(itemView)) : nothing;
}

/** @param {ProblemCard} problem @returns {Action} */
const markAs = (problem) => (state) => ({ ...openProblem(problem)(state), showsMarks: true });

/** @type {Change} */
const hideMarks = { showsMarks: false, focus: ".coding select" };

/** @param {Assignment} assignment @returns {Action} */
const clear = (assignment) => (state) => {
  const { drops, queue } = state.marking;
  const isOther = (/** @type {{assignment: Assignment}} */ work) => !isFor(assignment)(work);
  const cleared = { assignment, rows: rowsOf(state, assignment) };
  const rest = { drops: drops.filter(isOther), queue: queue.filter(isOther), leftOut: null };
  return {
    ...amend({ ...rest, cleared, halt: null })(state),
    ...saveRows(state, assignment, []),
    focus: ".marks h2",
  };
};

/** @param {State} state @returns {Change | undefined} */
function undoClear(state) {
  if (!state.marking.cleared) return;
  const { assignment, rows } = state.marking.cleared;
  // Rows that were dropped since keep their names, because the queue knows them by name.
  const newer = rowsOf(state, assignment);
  const restored = mergedRows(newer, rows);
  return {
    ...amend({ cleared: null })(state),
    ...saveRows(state, assignment, newer.reduce(withRow, restored)),
    focus: ".marks h2",
  };
}

/** Files that are still waiting get a row too, so that no student is missing from the sheet.
 * @param {Assignment} assignment @param {MarkRow[]} marked */
function saveSheet({ problem, digest }, marked) {
  const rows = marked.map((row) => {
    const mark = /** @type {Partial<Report>} */ (markOf(row) ?? NOT_REACHED);
    return { ...mark, file: row.name, message: say(mark.message), note: say(mark.note) };
  });
  const identity = digest ? `${problem} ${digest}` : problem;
  saveAnswerAsCsv("marks.csv", { ask: "sheet", problem: identity, rows });
}

/** @param {MarkRow[]} rows @param {(Mark | undefined)[]} marks @param {string[]} others */
function tallyView(rows, marks, others) {
  const counts = Object.entries({ ...NAMES, waiting: "marks.waiting" }).flatMap(
    ([verdict, key]) => {
      const count = marks.filter((mark) => (mark?.verdict ?? "waiting") === verdict).length;
      return count ? message("marks.count", { verdict: message(key), count: `${count}` }) : [];
    },
  );
  const names = others.length > OTHERS_NAMED ? [...others.slice(0, OTHERS_NAMED), "…"] : others;
  return html`<p>
    ${counts.length ? t("check.tally", { files: `${rows.length}`, counts }) : nothing}
    <span class="quiet">${others.length ? t("check.others", { count: `${others.length}`, names }) : nothing}</span>
  </p>`;
}

/** @param {State} state @param {number} count the table's rows @param {number} waiting */
function progressView(state, count, waiting) {
  const share = runningJobs(state)
    .map(({ name }) => answerTo(state, "check", name).stage?.progress ?? 0)
    .reduce((sum, progress) => sum + Math.min(Math.max(progress, 0), 1), 0);
  const text = t("marks.progress", { number: `${count - waiting + 1}`, count: `${count}` });
  return html`<label class="progress">${waiting ? text : t("marks.reading")}<progress value=${waiting ? (count - waiting + share) / count : nothing}></progress></label>`;
}

/** @param {string} name @param {boolean} isNow */
const waitingRowView = (name, isNow) =>
  html`<tr class="quiet"><th scope="row" translate="no">${name}</th><td colspan="2">${t(isNow ? "code.checking" : "marks.waiting")}</td></tr>`;

/** @param {State} state @param {ProblemCard} problem @param {MarkRow} row @param {Mark} mark */
function rowView(state, problem, { name, code = "" }, mark) {
  const isOpen = state.marking.openRow === name;
  const hasCause = mark.verdict === "unread" || mark.verdict === "error";
  const input = !hasCause && !isHidden(state) && mark.shown;
  const isSilent = mark.verdict === "pass" || mark.verdict === "wrong";
  const report = () =>
    mark.verdict === "unread"
      ? html`<p class="aside">${say(mark.message)}</p>`
      : verdictView(state, mark, { problem, code, current: code, isFile: true });
  return html`<tr data-mark=${mark.verdict} @click=${act(amend({ openRow: isOpen ? null : name }))}>
      <th scope="row" translate="no"><button type="button" class="link" aria-expanded=${isOpen}>${name}</button></th>
      <td class="mark">${t(NAMES[mark.verdict])}</td>
      <td class="about">${input ? html`<code>${brief(input)}</code>` : isSilent ? nothing : brief(causeOf(mark.message))}</td>
    </tr>
    ${isOpen ? html`<tr><td colspan="3">${report()}</td></tr>` : nothing}`;
}

/** @param {State} state @param {ProblemCard} problem @param {Assignment} assignment */
export function marksView(state, problem, assignment) {
  const { drops, queue, halt, leftOut, cleared } = state.marking;
  const [rows, isHere] = [rowsOf(state, assignment), isFor(assignment)];
  const waiting = new Set(queue.filter(isHere).map(({ row }) => row.name));
  const hasWork = waiting.size > 0 || drops.some(isHere);
  const isRunning = hasWork && isMarking(state);
  const now = runningJobs(state).flatMap(({ job }) => (isHere(job) ? [job.row.name] : []));
  const marks = rows.map((row) =>
    waiting.has(row.name) ? undefined : (markOf(row) ?? NOT_REACHED),
  );
  const toggle = once(amend({ halt: isRunning ? message("status.stopped") : null }));
  const lineView = (/** @type {MarkRow} */ row, /** @type {number} */ index) => {
    const mark = marks[index];
    return mark
      ? rowView(state, problem, row, mark)
      : waitingRowView(row.name, now.includes(row.name));
  };
  return html`<div class="marks" aria-busy=${isRunning}>
    <h2 tabindex="-1">${titleFor(state, assignment)}</h2>
    <div class="group">
      ${problemPicker(state, problem, markAs)} ${otherTablesView(state, assignment)}
      ${button("marks.back", act(hideMarks), { style: "link" })}
    </div>
    <div class="group">
      ${chooserButtons(state)}
      ${hasWork ? button(isRunning ? "ui.stop" : "marks.go_on", toggle, { style: "primary wide" }) : nothing}
      ${button("marks.csv", () => saveSheet(assignment, rows), { off: !rows.length })}
      ${button("marks.clear", act(clear(assignment)), { off: !rows.length })}
    </div>
    ${unsavedView(state, recordOf(assignment), "marks.unsaved")}
    <div role="status">
      ${isRunning ? progressView(state, rows.length, waiting.size) : nothing}
      ${hasWork && halt ? html`<p class="complaint">${say(halt)}</p>` : nothing}
      ${cleared && isHere(cleared) ? html`<p>${t("marks.cleared")} ${button("marks.undo", act(undoClear), { style: "link" })}</p>` : nothing}
      ${tallyView(rows, marks, leftOut && isHere(leftOut) ? leftOut.paths : [])}
    </div>
    ${
      rows.length
        ? html`<table class="wordy">
          <thead><tr>${["marks.file", "marks.verdict", "marks.about"].map((key) => html`<th scope="col">${t(key)}</th>`)}</tr></thead>
          <tbody>${rows.map(lineView)}</tbody>
        </table>`
        : html`<p class="quiet">${t("marks.how")}</p>`
    }
  </div>`;
}
