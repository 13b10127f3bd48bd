/**
 * Views ask for what they need each time they draw. A question keeps its answer while it stays the
 * same; a changed or dropped one is cancelled, so a late reply has nowhere to land.
 */

import { engineFor, solver } from "../runtime/engine.js";
import { isOwn } from "./link.js";
import { keyOf, redraw, state } from "./state.js";
import { message } from "./text.js";

/** @import {Engine, Options} from "../runtime/engine.js" */
/** @import {AnswerTo, Ask, Message, Reply, Request} from "../types.js" */
/**
 * @template Value
 * @typedef {object} Answer
 * @property {Value | null} value the best answer so far
 * @property {Value | null} previous the answer to the question before, to show while waiting
 * @property {Message | null} error
 * @property {Reply["broken"]} broken
 * @property {boolean} done
 * @property {number} [progress]
 */
/**
 * @template [Value=unknown]
 * @typedef {Answer<Value> & {key: string, hidden: unknown, since: number, stop: () => void}} Slot
 */

/** How long work runs before it is shown as work. */
const MOMENT = 250;
const FAILURES = {
  unloaded: "failure.unloaded",
  crashed: "failure.crashed",
  timeout: "failure.timeout",
  stopped: "status.stopped",
};

const prebuilt = new Map(OPENING.map(([request, value]) => [keyOf(request), value]));
/** @type {Map<string, Slot>} */
const slots = new Map();
/** @type {Set<string>} */
const asked = new Set();

/** Why a reply has no answer. @param {Reply} reply */
export function complaint({ error, broken }) {
  if (broken === "timeout" && isOwn(state)) return message("rules.timeout");
  return error ?? (broken ? message(FAILURES[broken]) : null);
}

/**
 * @template {Ask} Name
 * @param {string} name who is asking
 * @param {Request<Name>} request
 * @param {Options<AnswerTo<Name>> & {engine?: Engine, isDiscreet?: boolean}} [options] A view that
 * is discreet does its own hiding, so it may go on showing an answer from before they were hidden.
 * @returns {Answer<AnswerTo<Name>>}
 */
export function ask(name, request, { engine = engineFor(request), isDiscreet, ...options } = {}) {
  asked.add(name);
  const key = keyOf(request);
  const hidden = "hidden" in request && request.hidden;
  const old = /** @type {Slot<AnswerTo<Name>> | undefined} */ (slots.get(name));
  if (old?.key === key) return old;
  old?.stop();
  const controller = new AbortController();
  const mayShowOld = old && !old.error && (!hidden || old.hidden || isDiscreet);
  /** @type {Slot<AnswerTo<Name>>} */
  const slot = {
    key,
    hidden,
    since: performance.now(),
    stop: () => controller.abort(),
    value: /** @type {AnswerTo<Name> | undefined} */ (prebuilt.get(key)) ?? null,
    previous: mayShowOld ? (old.value ?? old.previous) : null,
    error: null,
    broken: undefined,
    done: prebuilt.has(key),
  };
  slots.set(name, slot);
  if (slot.done) return slot;
  let lastShown = slot.since;
  /** @param {Reply<AnswerTo<Name>>} reply */
  const onReply = (reply) => {
    const { done, progress, broken } = reply;
    const value = reply.value ?? slot.value;
    const isNews = done || value !== slot.value;
    Object.assign(slot, { value, done, progress, broken, error: complaint(reply) });
    if (done) slot.previous = null;
    if (isNews || performance.now() - lastShown > MOMENT) {
      lastShown = performance.now();
      redraw();
    }
  };
  engine.run(request, { ...options, signal: controller.signal, onReply }).then((reply) => {
    if (reply.broken) onReply(reply);
  });
  setTimeout(() => slot.done || redraw(), MOMENT + 10);
  return slot;
}

/** Cancel whatever the last drawing did not ask for. */
export function dropUnasked() {
  for (const [name, slot] of slots) {
    if (!asked.has(name)) {
      slot.stop();
      slots.delete(name);
    }
  }
  asked.clear();
}

/** What is going on, for the status line. */
export function activity() {
  const all = [...slots].filter(([name]) => asked.has(name)).map(([, slot]) => slot);
  const pending = all.filter((slot) => !slot.done);
  return {
    pending: pending.length > 0,
    slow: pending.find((slot) => performance.now() - slot.since > MOMENT),
    broken: all.find((slot) => slot.broken),
  };
}

export function stopAll() {
  for (const slot of slots.values()) if (!slot.done) slot.stop();
}

/** Ask again whatever was stopped or broken off. */
export function retryAll() {
  for (const [name, slot] of slots) if (slot.broken) slots.delete(name);
  solver.start();
  redraw();
}
