/**
 * Questions to Python. Features work out their questions from the state, and the answers are kept
 * in `state.asked`. An answer is kept for as long as its question stays the same. When the question
 * changes it is asked again, and any late reply to the old one is ignored.
 */

import { engineFor, runner } from "../runtime/engine.js";
import { isAlike } from "./alike.js";
import { gather } from "./features.js";
import { isHeld } from "./keystrokes.js";
import { message } from "./text.js";

/** @import {AnswerTo, Ask, Reply, Stage} from "../types.js" */

/** How long a question may take before the page shows that it is working, in milliseconds. */
export const MOMENT = 250;
const FAILURES = {
  unloaded: "failure.unloaded",
  crashed: "failure.crashed",
  timeout: "failure.timeout",
  stopped: "status.stopped",
};
/** @type {Answer<never>} */
const UNANSWERED = { value: null, previous: null, done: false, error: null };

/** The answer to a question. Pass `name` if the question is stored under a name other than its
 * `ask`, as when several of one kind are open.
 * @template {Ask} Kind
 * @param {State} state @param {Kind} ask @param {string} [name] */
export const answerTo = (state, ask, name = ask) =>
  /** @type {Answer<AnswerTo<Kind>>} */ (state.asked[name] ?? UNANSWERED);

/** What to show: the answer, or the one before it while waiting.
 * @template Value @param {Answer<Value>} answer */
export const latest = (answer) => answer.value ?? answer.previous;

/** Whether an answer has been awaited for more than a blink, so that the one before it should be dimmed.
 * @param {Answer} answer */
export const lags = ({ value, done, isSlow, isOverdue }) =>
  !value && !done && Boolean(isSlow || isOverdue);

/** Ask a question once, as when a button is pressed. It is cancelled if the board changes. An error
 * is shown as a notice, unless the question has its own `onError`.
 * @param {Question} question @returns {Change} */
export const requestOnce = (question) => ({
  requestOnce: { onError: (notice) => ({ notice }), ...question },
});

/** Whether it carries a visitor's code, and so goes to the runner. @param {Question} question */
export const isForRunner = ({ request }) => engineFor(request) === runner;

/** @param {State} state @param {Question} question @param {Answer | undefined} old @returns {Answer} */
function open(state, question, old) {
  const hides = (/** @type {Question} */ { request }) => Reflect.get(request, "hidden");
  const isSafe =
    old?.question && (!hides(question) || hides(old.question) || question.masksOldAnswer);
  const mayShowOld = isSafe && !old.error && isAlike(old.question?.topic, question.topic);
  // The build has answered the first picture's questions, so that it needs no Python.
  const value = OPENING.find(([request]) => isAlike(request, question.request))?.[1] ?? null;
  const previous = mayShowOld && !value ? latest(old) : null;
  const isOverdue = isHeld(state, question) || Boolean(old && lags(old));
  const done = Boolean(value);
  return { question: { ...question }, value, previous, done, isOverdue, error: null };
}

/** @param {Question | undefined} a @param {Question} b */
const isSame = (a, b) => isAlike(a?.attempt, b.attempt) && isAlike(a?.request, b.request);

/** After Keep going, every question about the position may take longer.
 * @param {Question} question @param {number} seconds */
const withPatience = (question, seconds) =>
  seconds && "position" in question.request
    ? /** @type {Question} */ ({ ...question, request: { ...question.request, seconds } })
    : question;

/**
 * The next value of `state.asked`: an entry for each question that the features now ask. If no
 * question has changed, it is the same object as before.
 * @param {State} state @param {State["asked"]} earlier answers to keep, if asked for again
 * @returns {State["asked"]}
 */
export function reconcile(state, earlier) {
  /** @type {Asking} */
  const wanted = Object.assign({ requestOnce: state.requestOnce }, ...gather(state, "questions"));
  const entries = Object.entries(wanted).flatMap(([name, usual]) => {
    if (!usual) return [];
    const question = withPatience(usual, state.patience);
    const kept = [state.asked[name], earlier[name]].find((old) => isSame(old?.question, question));
    return [/** @type {const} */ ([name, kept ?? open(state, question, earlier[name])])];
  });
  const isUnchanged =
    entries.length === Object.keys(state.asked).length &&
    entries.every(([name, answer]) => state.asked[name] === answer);
  return isUnchanged ? state.asked : Object.fromEntries(entries);
}

/** @param {State} state */
export const openAnswers = (state) =>
  /** @type {[string, Answer & {question: Question}][]} */ (Object.entries(state.asked));

/** Whether an answer may come at any moment: its question has been sent, and has not proved slow.
 * @param {State} state @param {Answer & {question: Question}} answer */
const isImminent = (state, { question, done, isSlow }) =>
  !done && !isSlow && !isHeld(state, question);

/** The questions whose answers may come at any moment, and are worth waiting for before the page is
 * drawn. @param {State} state */
export const awaitedQuestions = (state) =>
  openAnswers(state).flatMap(([, answer]) =>
    isImminent(state, answer) && answer.question.isAwaited?.(answer.value) ? answer.question : [],
  );

/** @param {Question} question @param {Reply} reply */
function errorOf({ request }, { error, broken }) {
  if (broken === "timeout" && Reflect.get(request, "source")) return message("rules.timeout");
  return error ?? (broken ? message(FAILURES[broken]) : null);
}

/** The action that stores a reply. If it is the last, the question's `onAnswer` or `onError` runs.
 * @param {string} name @param {Question} question @param {Reply & {stage?: Stage}} reply
 * @returns {(state: State) => Change | undefined} */
export const replied = (name, question, reply) => (state) => {
  const old = state.asked[name];
  if (old?.question !== question || old.done) return;
  const { done, progress, broken, stage, warning, moreSeconds } = reply;
  const [value, error] = [reply.value ?? old.value, errorOf(question, reply)];
  const previous = done ? null : old.previous;
  const news = { done, progress, broken, stage, warning, moreSeconds };
  const answer = { ...old, ...news, value, previous, error };
  const asked = { ...state.asked, [name]: answer };
  if (!done) return { asked };
  const sequel = error
    ? question.onError?.(error)
    : question.onAnswer?.(/** @type {never} */ (value));
  const ended = name === "requestOnce" ? { asked, requestOnce: null } : { asked };
  return { ...ended, ...(typeof sequel === "function" ? sequel({ ...state, ...ended }) : sequel) };
};

/** Stop the questions of these names. @param {string[]} names @returns {(state: State) => Change} */
export const stop =
  (...names) =>
  (state) => {
    const error = message(FAILURES.stopped);
    /** @type {Partial<Answer>} */
    const stopped = { done: true, broken: "stopped", error, previous: null };
    const entries = openAnswers(state).map(([name, answer]) => [
      name,
      names.includes(name) && !answer.done ? { ...answer, ...stopped } : answer,
    ]);
    const change = { asked: Object.fromEntries(entries) };
    return names.includes("requestOnce") ? { ...change, requestOnce: null } : change;
  };

/** Replace every answer from the runner with an error, since a visitor's code may have forged it.
 * The result is undefined if there is no such answer.
 * @param {State} state @returns {Change | undefined} */
export function distrustRunner(state) {
  const doubted = openAnswers(state).filter(([, it]) => isForRunner(it.question) && !it.broken);
  if (!doubted.length) return;
  const crashed = {
    ...UNANSWERED,
    done: true,
    broken: "crashed",
    error: message(FAILURES.crashed),
  };
  const emptied = doubted.map(([name, { question }]) => [name, { question, ...crashed }]);
  const asked = { ...state.asked, ...Object.fromEntries(emptied) };
  return { asked, requestOnce: null, chooser: null, lit: null, notice: null };
}

/** The answers whose progress and errors the status line shows. @param {State} state */
export const inStatus = (state) =>
  openAnswers(state).filter(([, { question }]) => !question.hasOwnStatus);

/** @param {State} state */
export const stopAll = (state) => stop(...inStatus(state).map(([name]) => name))(state);

/** Forget whatever was stopped or broken off, so that it is asked again. @param {State} state */
export const retryAll = (state) => ({
  asked: Object.fromEntries(
    openAnswers(state).filter(([, { broken, question }]) => !broken || question.hasOwnStatus),
  ),
});

/** A timer for each unanswered question, which marks it as slow after a `MOMENT`.
 * @param {State} state @returns {Record<string, Timer>} */
export function slownessTimers(state) {
  const quick = inStatus(state).filter(([, answer]) => isImminent(state, answer));
  const timers = quick.map(([name, { question }]) => {
    /** @param {State} later */
    const action = ({ asked }) => ({
      asked: { ...asked, [name]: { ...(asked[name] ?? UNANSWERED), isSlow: true } },
    });
    return [`slow ${name}`, { key: question, delay: MOMENT, action }];
  });
  return Object.fromEntries(timers);
}
