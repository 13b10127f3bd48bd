/**
 * Marking dropped files. The solver sorts them into rows, and runs none. Each row is then one check,
 * in a new Python that is handed no other row's code. Its reply can become only that row's mark.
 */

import { answerTo } from "../../core/questions.js";
import { message } from "../../core/text.js";
import { askingCheck, resultOf } from "./checking.js";
import { currentProblem, problemNamed, rulesOf } from "./problems.js";

/** @import {Dropped, Message, Submissions} from "../../types.js" */

/** A file gets this many times as long as the command gives it, since a browser is slower. */
const PATIENCE = 4;

/** @param {Partial<Marking>} change @returns {(state: State) => Change} */
export const amend = (change) => (state) => ({
  marking: state.marking && { ...state.marking, ...change },
});

/** @param {Dropped[]} files @returns {Action} */
export const startMarking = (files) => (state) => {
  const problem = currentProblem(state);
  if (!problem) return;
  const rules = rulesOf(state, problem);
  if (rules.source === "") return { notice: message("marks.run_rules") };
  if (!files.length) return { notice: message("marks.none") };
  const round = (state.marking?.round ?? 0) + 1;
  const blank = { suspect: null, found: null, marks: [], halt: null, isShown: true, openRow: null };
  const marking = { round, problem: problem.name, ...rules, files, ...blank };
  return { marking, problem: problem.name, check: null, edit: "amend", focus: ".marks h2" };
};

/** The row that is to be marked next. @param {State} state */
export const nextRow = ({ marking }) => marking?.found?.rows[marking.marks.length];

/** @param {State} state */
export const isMarking = (state) =>
  Boolean(state.marking && !state.marking.halt && (!state.marking.found || nextRow(state)));

/** @param {State} state */
export const isShowingMarks = (state) =>
  Boolean(state.marking?.isShown) && state.marking?.problem === currentProblem(state)?.name;

/** Marks are not stored, so leaving the page loses any that are not in a saved CSV.
 * @param {State} state */
export const hasUnsavedMarks = ({ marking }) =>
  (marking?.marks.length ?? 0) > (marking?.savedCount ?? 0);

/** The report of the row that is open. @param {State} state */
export function openReport({ marking }) {
  const mark = marking?.marks[marking.openRow ?? -1];
  return mark?.verdict === "unread" ? undefined : mark;
}

/** @param {Mark} mark @returns {(state: State) => Change} */
const addMark = (mark) => (state) =>
  amend({ marks: [...(state.marking?.marks ?? []), mark] })(state);

/** @param {Message} why */
const leaveUnread = (why) => addMark({ verdict: "unread", message: why });

/** Parsing a deeply nested file can end Python. The files are then tried one at a time, and sorted
 * again without the text of those that did it. @param {Marking} marking @returns {Question} */
function sortingQuestion({ round, problem, source = "", files, suspect }) {
  const tried = files[suspect ?? -1];
  /** @param {number} start */
  const suspectFrom = (start) => {
    const index = files.findIndex(({ data }, place) => place >= start && data);
    return index < 0 ? files.length : index;
  };
  const next = suspectFrom(suspect === null ? 0 : suspect + 1);
  /** @param {Message} halt */
  function onError(halt) {
    if (halt.key !== "failure.crashed" || suspect === files.length) return amend({ halt });
    const emptied = files.map((file) =>
      file === tried ? { ...file, data: "", isFatal: true } : file,
    );
    return amend({ files: emptied, suspect: next });
  }
  return {
    request: { ask: "submissions", problem, files: tried ? [tried] : files, rules: source },
    attempt: [round, suspect],
    hasOwnStatus: true,
    onAnswer: (/** @type {Submissions} */ found) =>
      amend(tried ? { suspect: next } : { found, files: [] }),
    onError,
  };
}

/** @param {State} state @returns {Asking} */
export function markingQuestions(state) {
  if (!state.marking || !isMarking(state)) return {};
  const { round, problem, source, found, marks } = state.marking;
  if (!found) return { submissions: sortingQuestion(state.marking) };
  const { code = "", file } = nextRow(state) ?? {};
  if (!file) return {};
  const own = { problem, code };
  return askingCheck(state, "mark", { ask: "check", own, source, file }, [round, marks.length]);
}

/** Take in a finished check, and go on to the next row. @param {State} state */
export function followMarking(state) {
  const row = isMarking(state) && nextRow(state);
  if (!row) return;
  const { marks = [], found } = state.marking ?? {};
  if (row.refusal) {
    // A run of such rows is taken at once, as the rules may take only so many rounds.
    const rest = found?.rows.slice(marks.length) ?? [];
    const end = rest.findIndex(({ refusal }) => !refusal);
    /** @type {Mark[]} */
    const unread = rest
      .slice(0, end < 0 ? undefined : end)
      .flatMap(({ refusal }) => (refusal ? { verdict: "unread", message: refusal } : []));
    return amend({ marks: [...marks, ...unread] })(state);
  }
  const { done, value, error, broken } = resultOf(state, "mark");
  if (!done) return;
  if (value && "verdict" in value) return addMark(value)(state);
  const why = error ?? message("failure.crashed");
  // Without Python, the remaining files would fare no better.
  return (broken === "unloaded" ? amend({ halt: why }) : leaveUnread(why))(state);
}

/** No file may hold up the rest. @param {State} state @returns {Record<string, Timer | null>} */
export function markingTimers(state) {
  const { question, stage } = answerTo(state, "check", "mark");
  const seconds = PATIENCE * (problemNamed(state, state.marking?.problem)?.seconds ?? 0);
  const why = message("check.busy", { file: nextRow(state)?.path ?? "", seconds: `${seconds}` });
  const timer = { key: question, delay: seconds * 1000, action: leaveUnread(why) };
  return { mark: stage ? timer : null };
}
