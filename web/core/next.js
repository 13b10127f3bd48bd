/** Pure functions that compute the next state from the current state and a change. */

import { isAlike } from "./alike.js";
import { declared } from "./features.js";
import { pauseTimer } from "./keystrokes.js";
import { readLink } from "./link.js";
import { awaitedQuestions, reconcile } from "./questions.js";
import { isSameScene } from "./scene.js";

/** Far more rounds than any action needs. Reaching it means that `follow` hooks undo each other. */
const MOST_ROUNDS = 200;

/** @type {Feature} */
const core = {
  name: "core",
  state: {
    source: "",
    digest: "",
    origin: "",
    places: {},
    notice: null,
    dialog: "",
    toCopy: "",
    asked: {},
    saved: { records: {}, unsaved: [] },
    python: { hasStarted: false, hasFailed: false, solverLoading: null, runnerLoading: null },
    screen: { width: 1366, panelWidth: 900, textScale: 1, isPaper: false },
    lacksWords: false,
    offline: "",
  },
  perScene: { lit: null, revealed: false, patience: 0, requestOnce: null, keystrokes: 0 },
  timers: (state) => pauseTimer(state, awaitedQuestions(state).length > 0),
};

/** The state before any link is opened.
 * @param {Feature[]} others @param {Pick<State, "site" | "luck">} given @returns {State} */
export function firstState(others, given) {
  const page = { features: [core, ...others] };
  const keys = { ...declared(page, "state"), ...declared(page, "perScene"), ...readLink(page, "") };
  return /** @type {State} */ ({ ...keys, ...page, ...given });
}

/** @param {State} state @param {Change} change @returns {State} */
function apply(state, { edit, focus, effect, ...values }) {
  const next = { ...state, ...values };
  return isSameScene(state, next) ? next : { ...next, ...declared(state, "perScene"), ...values };
}

/** The first result of a `follow` hook that would change the state.
 * @param {State} state @param {State} before */
function dueChange(state, before) {
  for (const { follow } of state.features) {
    const change = follow?.(state, before) ?? {};
    const isNews = Object.entries(change).some(
      ([key, value]) => key in state && !isAlike(Reflect.get(state, key), value),
    );
    if (isNews) return change;
  }
}

/** Apply a change, then update the questions and run the `follow` hooks until the state settles. A
 * hook runs only when every answer in the state belongs to a current question.
 * @param {State} before @param {Change} change */
export function nextState(before, change) {
  let state = apply(before, change);
  const earlier = state.asked;
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const asked = reconcile(state, earlier);
    const due = asked === state.asked ? dueChange(state, before) : { asked };
    if (!due) return state;
    state = apply(state, due);
  }
  throw new Error("The features' rules never come to rest.");
}
