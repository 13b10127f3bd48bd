/** The visitor's solution, as one more algorithm to study. */

import { save, savedText } from "../core/saved.js";

export const OWN = "yours";

/** The name under which a problem's solution is saved. @param {string} problem */
export const recordOf = (problem) => `code.${problem}`;

/** The code as the editor holds it now, once the visitor or a link has asked to study it.
 * @param {State} state */
export function ownCode(state) {
  const problem = state.algorithm === OWN && state.problem ? state.problem : state.own?.problem;
  if (!problem) return null;
  const draft = problem === state.problem && state.code;
  // A starter that has not been edited is not saved, so only `own` has it.
  const starter = problem === state.own?.problem ? state.own.code : undefined;
  const code = draft || (savedText(state, recordOf(problem), "code") ?? starter);
  return code === undefined ? null : { problem, code };
}

/** Whether the code is not what the visitor last chose to run. @param {State} state */
export const isWaiting = (state) => ownCode(state)?.code !== state.own?.code;

/** After a reload, saved code runs again only if the visitor has run it before. A draft may be a
 * stranger's, and so may code that was saved from one.
 * @param {State} state @returns {Change | undefined} */
export function followOwnCode(state) {
  const own = state.own === undefined && !state.code ? ownCode(state) : state.own;
  if (!own) return { own: null };
  const record = recordOf(own.problem);
  const hasRun = savedText(state, record, "ran") === own.code;
  if (state.own === undefined) return { own: hasRun ? own : null };
  const isSaved = savedText(state, record, "code") === own.code;
  if (isSaved && !hasRun) return save(state, record, { ran: own.code });
}

/** The `inShare` hook of a tab that studies programs. @param {string} view
 * @returns {Hooks["inShare"]} */
export const sharingOwnCode = (view) => (state, values) =>
  state.view === view && state.algorithm === OWN ? { ...values, ...ownCode(state) } : values;
