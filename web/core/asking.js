/** Send a question to the right Python worker, and pass on its replies. */

import { Engine, engineFor, runner, solver } from "../runtime/engine.js";
import { MOMENT } from "./questions.js";

/** @import {Reply, Stage} from "../types.js" */

/** The engine of each lane. Questions in different lanes run at the same time. */
const lanes = [runner];

/** @param {Question} question */
function engineOf({ request, lane = 0 }) {
  if (engineFor(request) === solver) return solver;
  lanes[lane] ??= new Engine();
  return lanes[lane];
}

/** @param {Question} question @param {string} origin
 * @param {(reply: Reply & {stage?: Stage}) => void} hear
 * @returns {() => void} cancels it */
export function askPython(question, origin, hear) {
  const { request, isUrgent, rest } = /** @type {QuestionOf<import("../types.js").Ask>} */ (
    question
  );
  /** @type {Reply & {stage?: Stage}} */
  let last = { value: null, done: false };
  let toldAt = performance.now();
  /** Progress alone is passed on only a few times a second. @param {Partial<typeof last>} news */
  const take = (news) => {
    const isNews = news.done || (news.value ?? last.value) !== last.value;
    last = { ...last, warning: undefined, ...news }; // a warning lasts only while it is repeated
    if (!isNews && performance.now() - toldAt < MOMENT) return;
    toldAt = performance.now();
    hear(last);
  };
  return engineOf(question).run({ request, origin, isUrgent, rest, hear: take });
}

/** @returns {State["python"]} */
export const pythonStatus = () => ({
  hasStarted: solver.hasStarted,
  hasFailed: solver.hasFailedToLoad,
  solverLoading: solver.loading,
  runnerLoading: runner.loading,
});
