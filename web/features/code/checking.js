/** Running the checker on the visitor's code. */

import { answerTo, stop } from "../../core/questions.js";
import { t } from "../../core/text.js";
import { textOf } from "../../shared/texts.js";
import { currentProblem, openProblem, solutionOf } from "./problems.js";

/** @import {OwnCode, ProblemCard} from "../../types.js" */

/** What a file that checks itself will print. */
const fileWords = () => ({
  input: t("code.file_input"),
  got: t("code.file_got"),
  expected: t("code.file_expected"),
  crashed: t("code.file_crashed"),
  passed: t("code.file_passed"),
  slow: t("code.file_slow"),
  line: t("code.file_line"),
  stale: t("check.stale"),
});

/** The problem that is open, and the code in its editor. @param {State} state */
export function editedCode(state) {
  const problem = currentProblem(state);
  return problem && { problem: problem.number, code: textOf(state, solutionOf(state, problem)) };
}

/** @param {State} state @param {OwnCode} own @param {boolean} isOfDraft @returns {Change} */
const checking = ({ check }, own, isOfDraft) => ({
  own,
  problem: own.problem,
  check: {
    request: { ask: "check", own, words: fileWords() },
    attempt: (check?.attempt ?? 0) + 1,
    isOfDraft,
  },
});

/** The checker's answer. If the code cost Python its worker, the solver has written the report.
 * @param {State} state */
export const resultOf = (state) =>
  state.asked.interrupted ? answerTo(state, "interrupted") : answerTo(state, "check");

/** @param {State} state */
export const isChecking = (state) => Boolean(state.check) && !resultOf(state).done;

/** @param {State} state @returns {Change | undefined} */
export function runCheck(state) {
  const own = editedCode(state);
  if (!own || isChecking(state)) return;
  return { ...checking(state, own, Boolean(state.code)), edit: "amend" };
}

export const stopCheck = stop("check", "interrupted");

/** Take the code to another problem as a draft, and check it there. @param {ProblemCard} problem
 * @returns {Action} */
export const checkAs = (problem) => (state) => {
  const code = editedCode(state)?.code ?? "";
  const own = { problem: problem.number, code };
  return { ...openProblem(problem, code)(state), ...checking(state, own, true) };
};

/** @param {State} state @returns {Asking} */
export function checkQuestions(state) {
  if (!state.check) return {};
  const { request, attempt } = state.check;
  const { broken, stage } = answerTo(state, "check");
  const crashed = broken === "crashed";
  return {
    check: {
      request,
      attempt,
      unsliced: true,
      restartsRunner: true,
      hasOwnStatus: true,
    },
    interrupted: stage &&
      (crashed || broken === "timeout") && {
        request: { ask: "interrupted", problem: request.own.problem, trial: stage.trial, crashed },
        hasOwnStatus: true,
      },
  };
}

/** A report belongs to the text that was checked, and goes when the editor shows another.
 * @param {State} state */
export function followCheck(state) {
  const { check, code } = state;
  if (!check || state.view !== "code") return;
  const isSameProblem = check.request.own.problem === currentProblem(state)?.number;
  if (!isSameProblem || check.isOfDraft !== Boolean(code)) return { check: null };
}
