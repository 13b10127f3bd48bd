/** A Python worker, seen from the page: a queue of requests, each sent again until it is done. */

import { carried } from "./single.js";

/** @import {AnswerTo, Ask, Reply, Request, Stage} from "../types.js" */
/**
 * @template Value
 * @typedef {object} Options
 * @property {AbortSignal} [signal]
 * @property {(reply: Reply<Value>) => void} [onReply] hears each partial answer
 * @property {(stage: Stage) => void} [onStage]
 * @property {number} [seconds] the time allowed for one reply
 * @property {boolean} [unsliced] the work cannot pause, so stopping it ends the worker
 * @property {(reply: Reply<Value>) => boolean} [isUrgent] for a moment, it keeps its turn while this holds
 */
/**
 * @typedef {object} Turn
 * @property {{ask: string, own?: unknown, source?: string}} request
 * @property {number} [since] when it first had a reply
 * @property {Reply} [last] the reply before, with the best answer so far
 * @property {(reply: Reply) => void} finish
 * @typedef {Options<unknown> & Turn} Job
 */
/**
 * @typedef {object} News what a worker posts; each message has one or two of these
 * @property {number} [loading]
 * @property {true} [ready]
 * @property {string} [unloaded]
 * @property {string} [crashed]
 * @property {string} [stage]
 * @property {string} [reply]
 * @property {number} [memory]
 */

const SILENT_SECONDS = 45;
/** Python stops a game file's endless loop itself. This is for work that it cannot interrupt. */
const RULES_SECONDS = 15;
const STUCK = 1000; // milliseconds in one slice, after which a dropped question ends the worker
const LOADING_SECONDS = 120; // a slow machine says nothing for as long as Python takes to start
const HEAD_START = 200; // milliseconds
const LARGE_MEMORY = 160e6;

export class Engine {
  /** The share of the runtime that has arrived, while it is loading. @type {number | null} */
  loading = null;
  hasFailedToLoad = false;
  hasStarted = false;
  onChange = () => {};
  /** @type {Worker | null} */ #worker = null;
  /** @type {Worker | null} */ #spare = null;
  /** @type {Job[]} */ #waiting = [];
  /** @type {Job | null} */ #running = null;
  #name;
  #memory = 0;
  #timer = 0;
  #sentAt = 0;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  get hasWork() {
    return Boolean(this.#running) || this.#waiting.length > 0;
  }

  start() {
    if (this.#worker) return;
    this.#worker = this.#spawn();
    this.hasFailedToLoad = false;
    this.loading = 0;
    this.#allow(LOADING_SECONDS);
    this.onChange();
  }

  /**
   * @template {Ask} Name
   * @param {Request<Name>} request @param {Options<AnswerTo<Name>>} [options]
   * @returns {Promise<Reply<AnswerTo<Name>>>}
   */
  run(request, options = {}) {
    return new Promise((finish) => {
      const job = /** @type {Job} */ ({ ...options, request, finish });
      if (job.request.source) job.seconds ??= RULES_SECONDS;
      options.signal?.addEventListener("abort", () => this.#abort(job), { once: true });
      // A new question goes before long work that has already had a turn.
      const firstResumed = this.#waiting.findIndex((each) => resumed.has(each));
      this.#waiting.splice(firstResumed < 0 ? this.#waiting.length : firstResumed, 0, job);
      queueMicrotask(() => this.#next());
    });
  }

  /** Start afresh, so that nothing a visitor's code did outlives its run. */
  restart() {
    if (this.#running || this.loading !== null) return;
    this.#end();
    this.start();
  }

  /** WebAssembly memory never shrinks, so a worker that has grown large hands over to a new one. */
  shed() {
    if (this.#memory > LARGE_MEMORY) this.#spare ??= this.#spawn();
  }

  #spawn() {
    const name = this.hasFailedToLoad ? `${this.#name} retry` : this.#name;
    const worker = new Worker(new URL(WORKER_URL, document.baseURI), { type: "module", name });
    worker.addEventListener("message", ({ data }) => {
      if (data.needsRuntime) worker.postMessage(carried("runtime"));
      else if (worker === this.#worker) this.#hear(data);
      else if (worker === this.#spare && data.ready) this.#handOver(worker);
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      if (worker === this.#worker) this.#break(this.loading === null ? "crashed" : "unloaded");
    });
    return worker;
  }

  /** @param {Worker} spare */
  #handOver(spare) {
    if (this.#running) this.#waiting.unshift(this.#running);
    this.#spare = null;
    this.#end();
    this.#worker = spare;
    this.#next();
  }

  /** @param {News} news */
  #hear(news) {
    const job = this.#running;
    if (news.unloaded || news.crashed) {
      console.warn(news.unloaded ?? news.crashed);
      this.#break(news.crashed ? "crashed" : "unloaded");
    } else if (news.stage) {
      const stage = JSON.parse(news.stage);
      this.#allow(stage.seconds);
      job?.onStage?.(stage);
    } else if (news.reply && job) {
      this.#memory = news.memory ?? 0;
      this.#answer(job, JSON.parse(news.reply));
    } else {
      this.loading = news.loading ?? null;
      this.hasStarted ||= Boolean(news.ready);
      if (news.ready && !job) clearTimeout(this.#timer);
      else this.#allow(news.ready ? (job?.seconds ?? SILENT_SECONDS) : LOADING_SECONDS);
      this.#next();
      this.onChange();
    }
  }

  /** @param {Job} job @param {Reply} reply */
  #answer(job, reply) {
    clearTimeout(this.#timer);
    this.#running = null;
    reply.value ??= job.last?.value ?? null; // Python sends an answer only once
    job.last = reply;
    job.since ??= performance.now();
    if (!job.signal?.aborted) {
      const keepsTurn = performance.now() - job.since < HEAD_START && job.isUrgent?.(reply);
      if (!reply.done) this.#waiting[keepsTurn ? "unshift" : "push"](job);
      if (!keepsTurn) resumed.add(job);
      job.onReply?.(reply);
      if (reply.done) job.finish(reply);
    }
    this.#next();
  }

  #next() {
    if (this.#running || !this.#waiting.length) return;
    this.start();
    if (this.loading !== null) return;
    const job = /** @type {Job} */ (this.#waiting.shift());
    this.#running = job;
    this.#sentAt = performance.now();
    this.#allow(job.seconds ?? SILENT_SECONDS);
    const text = JSON.stringify({ ...job.request, resume: job.last?.resume });
    const { own, source = "" } = job.request;
    const wholeLibrary = Boolean(own) || source.includes("import");
    this.#worker?.postMessage({ text, wholeLibrary, isWatched: Boolean(source) });
  }

  /** @param {number} seconds */
  #allow(seconds) {
    clearTimeout(this.#timer);
    const overrun = () => this.#break(this.loading === null ? "timeout" : "unloaded");
    this.#timer = setTimeout(overrun, seconds * 1000);
  }

  /** @param {Job} job */
  #abort(job) {
    this.#waiting = this.#waiting.filter((each) => each !== job);
    const endWorker = () => job === this.#running && this.#break("stopped");
    const grace = this.#sentAt + STUCK - performance.now();
    if (job.unsliced) endWorker();
    else if (job.request.source) setTimeout(endWorker, grace);
    job.finish({ value: null, done: true, broken: "stopped" });
  }

  /** @param {NonNullable<Reply["broken"]>} broken */
  #break(broken) {
    this.hasFailedToLoad = broken === "unloaded";
    const jobs = [this.#running, ...(this.hasFailedToLoad ? this.#waiting.splice(0) : [])];
    this.#end();
    for (const job of jobs) job?.finish({ value: null, done: true, broken });
    this.#next();
    this.onChange();
  }

  #end() {
    clearTimeout(this.#timer);
    this.#worker?.terminate();
    this.#spare?.terminate();
    this.#worker = this.#spare = this.#running = this.loading = null;
    this.#memory = 0;
  }
}

/** @type {WeakSet<Job>} */
const resumed = new WeakSet();

/** Answers questions about games. */
export const solver = new Engine("solver");
/** Runs programs, which may have to be ended. It starts when it is first needed. */
export const runner = new Engine("runner");

/** A visitor's rules are kept away from the built-in games. @param {object} request */
export const engineFor = (request) => ("source" in request && request.source ? runner : solver);
