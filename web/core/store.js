/** The store holds the state. For each action it computes the next state, runs the side effects and
 * redraws the page. */

import { isAlike } from "./alike.js";
import { extendFeature, featuresToLoad, gather, through } from "./features.js";
import { isHeld } from "./keystrokes.js";
import { arrive, linkOf, readLink, writeLink } from "./link.js";
import { nextState } from "./next.js";
import {
  awaitedQuestions,
  distrustRunner,
  openAnswers,
  replied,
  slownessTimers,
} from "./questions.js";
import { unsavedRecords } from "./saved.js";

/** @import {Reply, Stage} from "../types.js" */
/**
 * All that the store touches outside itself. The page has the browser's, and tests have their own.
 * @typedef {object} World
 * @property {(question: Question, origin: string, hear: (reply: Reply & {stage?: Stage}) => void) => Cancel} ask
 * @property {(delay: number, then: () => void) => Cancel} wait
 * @property {(then: () => void) => Cancel} waitForFrame
 * @property {(feature: Feature) => Promise<Hooks>} load
 * @property {{read: () => Saved, write: (name: string, record: Record<string, unknown>) => void}} storage
 * @property {(link: string, kept: HistoryEntry, isNewEntry: boolean) => void} writeHistory
 * @property {(selector: string) => void} focus
 * @property {(state: State, drawnBefore: State | undefined) => void} draw
 * @property {(state: State) => void} markBusy is told of a state that will be drawn later
 * @typedef {() => void} Cancel
 * @typedef {{key: unknown, start: () => Cancel}} Task
 */

/** How long a drawing may wait for an answer, in milliseconds. */
const BLINK = 60;

export class Store {
  #world;
  /** @type {(() => void)[]} */ #queue = [];
  #isBusy = false;
  /** @type {Map<string, {key: unknown, cancel: Cancel}>} */ #running = new Map();
  /** The features whose code has been asked for. @type {Set<string>} */ #requested = new Set();
  /** @type {State | undefined} */ #drawn;
  /** What the next drawing waits for. @type {{frame?: Cancel, answer?: Cancel}} */ #awaited = {};
  /** The current entry in the history, and the name of the edit that put it there. */
  #entry = { link: {}, remembered: {}, unsaved: {}, edit: "" };

  /** @param {State} state @param {World} world */
  constructor(state, world) {
    this.state = state;
    this.#world = world;
  }

  /** Something that the visitor did. If it changes the link, it gets an entry in the history.
   * @param {Action} action */
  dispatch(action) {
    this.#inTurn(() => {
      const awaited = awaitedQuestions(this.state);
      this.#take(action, "");
      const awaitsAnswer = awaitedQuestions(this.state).some((each) => !awaited.includes(each));
      // Actions that are waiting their turn share one drawing.
      if (awaitsAnswer || this.#queue.length) this.#drawLater();
      else this.#draw();
    });
  }

  /** Apply an action that the visitor did not cause, such as a reply or a timer. It adds no entry
   * to the history. Many replies may arrive in one frame, so they share a redraw.
   * @param {Action} action */
  report(action) {
    this.#inTurn(() => {
      const hasMoved = this.#take(action, "amend");
      if (hasMoved) this.#draw();
      else this.#drawLater();
    });
  }

  /** The address bar has changed: the page has loaded, or Back was pressed.
   * @param {string} hash @param {HistoryEntry} kept */
  open(hash, { unsaved = {}, ...remembered }) {
    this.#inTurn(() => {
      this.#entry = { link: readLink(this.state, hash), remembered, unsaved, edit: "" };
      this.#take(arrive(hash, remembered), "amend");
      this.#draw();
    });
  }

  /** Drawing raises events, as when a focused element is removed. Their actions wait until it ends.
   * @param {() => void} work */
  #inTurn(work) {
    this.#queue.push(work);
    if (this.#isBusy) return;
    this.#isBusy = true;
    try {
      while (this.#queue.length) this.#guard(this.#queue.shift());
    } finally {
      this.#isBusy = false;
    }
  }

  /** A visitor's code can forge a reply of the right shape that still trips a view or a rule. The
   * page then says that Python has stopped, and goes on. @param {(() => void) | undefined} work */
  #guard(work) {
    try {
      work?.();
    } catch (error) {
      const change = distrustRunner(this.state);
      if (!change) throw error;
      console.warn(error);
      this.#take(change, "amend");
      this.#draw();
    }
  }

  /** @param {Action} action @param {string} usualEdit @returns {boolean} whether the link changed */
  #take(action, usualEdit) {
    // Storage is read each time, since a tab that was asleep has not heard what another one saved.
    const before = { ...this.state, saved: this.#world.storage.read() };
    const change = (typeof action === "function" ? action(before) : action) ?? {};
    this.state = nextState(before, change);
    this.#save(before.saved);
    this.#run();
    this.#load();
    if (change.focus) this.#world.focus(change.focus);
    change.effect?.();
    return this.#record(change.edit ?? usualEdit);
  }

  /** @param {Saved} before */
  #save(before) {
    const { storage } = this.#world;
    if (this.state.saved === before) return;
    for (const [name, record] of Object.entries(this.state.saved.records)) {
      if (record && record !== before.records[name]) storage.write(name, record);
    }
    this.state = { ...this.state, saved: storage.read() }; // to learn what the browser refused
  }

  /** The questions and timers that the state calls for. @returns {Map<string, Task>} */
  #tasks() {
    const [{ state }, world, tasks] = [this, this.#world, new Map()];
    for (const [name, { question, done }] of openAnswers(state)) {
      const start = () =>
        world.ask(question, state.origin, (reply) => this.report(replied(name, question, reply)));
      // A question that has already been sent is not held back, since cancelling it reads as Stop.
      const isSent = this.#running.get(`question ${name}`)?.key === question;
      if (!done && (isSent || !isHeld(state, question)))
        tasks.set(`question ${name}`, { key: question, start });
    }
    const timers = Object.assign(slownessTimers(state), ...gather(state, "timers"));
    for (const [name, timer] of Object.entries(timers)) {
      const start = () => world.wait(timer.delay, () => this.report(timer.action));
      if (timer) tasks.set(`timer ${name}`, { key: timer.key, start });
    }
    return tasks;
  }

  /** Cancel the tasks that are no longer called for, and start the new ones. */
  #run() {
    const tasks = this.#tasks();
    for (const [name, { key, cancel }] of this.#running) {
      if (tasks.has(name) && tasks.get(name)?.key === key) continue;
      this.#running.delete(name);
      cancel();
    }
    for (const [name, { key, start }] of tasks) {
      if (!this.#running.has(name)) this.#running.set(name, { key, cancel: start() });
    }
  }

  #load() {
    for (const feature of featuresToLoad(this.state)) {
      if (this.#requested.has(feature.name)) continue;
      this.#requested.add(feature.name);
      this.#world.load(feature).then(
        (hooks) => this.report(extendFeature(feature.name, { ...hooks, loaded: "whole" })),
        () => this.report(extendFeature(feature.name, { loaded: "failed" })),
      );
    }
  }

  /** Bring the address bar up to date. @param {string} edit */
  #record(edit) {
    const [link, last] = [linkOf(this.state), this.#entry];
    const remembered = through(this.state, "inHistory", {});
    const unsaved = unsavedRecords(this.state);
    const hasMoved = !isAlike([link, remembered], [last.link, last.remembered]);
    if (!hasMoved && isAlike(unsaved, last.unsaved)) return false;
    const isAmended = !hasMoved || edit === "amend";
    const isNewEntry = !isAmended && (edit === "" || edit !== last.edit);
    this.#world.writeHistory(writeLink(this.state, link), { ...remembered, unsaved }, isNewEntry);
    this.#entry = { link, remembered, unsaved, edit: isAmended ? last.edit : edit };
    return hasMoved;
  }

  /** Draw in the next frame, unless an answer is about to change the picture again. */
  #drawLater() {
    const [world, draw] = [this.#world, () => this.#inTurn(() => this.#draw())];
    const { frame, answer } = this.#awaited;
    world.markBusy(this.state);
    if (awaitedQuestions(this.state).length) {
      frame?.();
      this.#awaited = { answer: answer ?? world.wait(BLINK, draw) };
    } else this.#awaited.frame ??= world.waitForFrame(draw);
  }

  #draw() {
    for (const cancel of Object.values(this.#awaited)) cancel();
    this.#awaited = {};
    const before = this.#drawn;
    this.#drawn = this.state;
    if (this.state !== before) this.#world.draw(this.state, before);
  }
}
