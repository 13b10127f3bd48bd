/** The algorithms that Steps and Growth offer for the current game, the visitor's among them. */

import { ask } from "../../core/answers.js";
import { scene, state, update } from "../../core/state.js";
import { load } from "../../core/storage.js";
import { message } from "../../core/text.js";
import { button } from "../../ui/widgets.js";

/** @import {Runner} from "../../types.js" */

export const OWN = "yours";

/** The visitor's code as the editor holds it now, once they or a link have asked to study it. */
export function ownCode() {
  const problem = state.algorithm === OWN && state.problem ? state.problem : state.own?.problem;
  if (!problem) return null;
  const draft = problem === state.problem && state.code;
  const starter = problem === state.own?.problem && state.own.code; // which is never saved
  const code = draft || (load(`code.${problem}`, "code") ?? starter);
  return typeof code === "string" ? { problem, code } : null;
}

/** Whether the code is not what the visitor last chose to run. */
export const isWaiting = () => ownCode()?.code !== state.own?.code;

export const runButton = () =>
  button("code.run", () => update({ own: ownCode() }), { style: "primary wide" });

/** While the answer is on its way, `algorithms` are those of the position before. */
export function askLesson() {
  const lesson = ask("lesson", { ask: "lesson", ...scene(), problem: ownCode()?.problem });
  /** @type {Runner[]} */
  const offered = (lesson.value ?? lesson.previous)?.algorithms ?? [];
  const algorithms = offered.map((each) =>
    each.name === OWN && isWaiting() ? { ...each, title: message("algorithm.waiting") } : each,
  );
  const chosen = algorithms.find(({ name }) => name === state.algorithm);
  return { algorithms, chosen, isReady: Boolean(lesson.value), error: lesson.error };
}

/** The part of a request that names an algorithm. @param {string} algorithm */
export const naming = (algorithm) =>
  algorithm === OWN && state.own ? { algorithm, own: state.own } : { algorithm };
