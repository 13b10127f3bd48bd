/**
 * A Python worker, seen from the page. Requests wait in a queue. Python works on one for a short
 * time slice and replies, and the request is sent again until it is done. A worker that does not
 * reply in time is ended, since a page has no other way to interrupt it.
 */

import { launch } from "./launch.js";

/** @import {News, Python} from "./news.js" */
/** @import {Ask, Reply, Stage} from "../types.js" */
/**
 * @typedef {object} Job
 * @property {{ask: Ask, solution?: unknown, source?: string}} request
 * @property {string} origin where the request's game file came from
 * @property {(news: Partial<Reply> & {stage?: Stage}) => void} hear is given each reply and stage
 * @property {(reply: Reply) => boolean} [isUrgent] while this returns true, the job stays at the
 * front of the queue, for up to 200 ms
 * @property {number} [rest] the milliseconds for which it leaves the queue once it is no longer urgent
 * @property {number} [since] when it first had a reply
 * @property {Reply} [last] the latest reply, with the best answer so far
 * @property {boolean} [hasHadTurn] new jobs go ahead of it
 * @property {boolean} [isOver] it has finished, failed or been cancelled
 */

/** How long a reply may take, unless the question declares a limit of its own. */
const REPLY_SECONDS = 45;
/** How long a reply about a game file may take. Python's watchdog stops an endless loop sooner, but
 * it cannot interrupt one long call of a built-in. */
const RULES_SECONDS = 15;
/** Milliseconds. If a cancelled job's slice takes longer than this, the runner is ended. */
const STUCK = 1000;
const LOADING_SECONDS = 120; // a slow machine says nothing for as long as Python takes to start
const DEADLINE_PARTS = 4; // a hidden tab delays any longer chain of timers by a minute each
const HEAD_START = 200; // milliseconds
const LARGE_MEMORY = 160e6;

export class Engine {
  /** The share of the runtime that has arrived, while it is loading. @type {number | null} */
  loading = null;
  hasFailedToLoad = false;
  hasStarted = false;
  onChange = () => {};
  /** @type {Python | null} */ #worker = null;
  /** @type {Python | null} */ #spare = null;
  /** @type {Job[]} */ #waiting = [];
  /** @type {Job | null} */ #running = null;
  /** Whose code the worker has run. @type {unknown} */ #codeOwner = null;
  #memory = 0;
  #timer = 0;
  #sentAt = 0;

  start() {
    if (this.#worker) return;
    this.#worker = this.#spawn();
    this.hasFailedToLoad = false;
    this.loading = 0;
    this.#setDeadline(LOADING_SECONDS);
    this.onChange();
  }

  /** Queue a job, and give a function that cancels it. Use the engine that `engineFor` names.
   * @param {Job} job */
  run(job) {
    // A new question goes before long work that has already had a turn.
    const firstResumed = this.#waiting.findIndex((each) => each.hasHadTurn);
    this.#waiting.splice(firstResumed < 0 ? this.#waiting.length : firstResumed, 0, job);
    queueMicrotask(() => this.#next());
    return () => job.isOver || this.#cancel(job);
  }

  /** If the worker has grown large, start another, which takes over once it is ready. That is the
   * only way to free memory, since WebAssembly's never shrinks. */
  shed() {
    if (this.#memory > LARGE_MEMORY) this.#spare ??= this.#spawn();
  }

  #spawn() {
    const worker = launch({
      isTrusted: this === solver,
      isRetry: this.hasFailedToLoad,
      hear: (news) => {
        if (worker === this.#worker) this.#hear(news);
        else if (worker === this.#spare && news.ready) this.#handOver(worker);
      },
    });
    return worker;
  }

  /** @param {Python} spare */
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
    const failure = news.unloaded ?? news.crashed ?? news.failed;
    if (failure !== undefined) {
      console.warn(failure);
      const isUnloaded = "unloaded" in news || ("failed" in news && this.loading !== null);
      this.#break(isUnloaded ? "unloaded" : "crashed");
    } else if (news.exceeded) {
      this.#break("crashed", news.exceeded);
    } else if (news.stage) {
      this.#setDeadline(news.stage.seconds);
      job?.hear({ stage: news.stage });
    } else if (news.reply && job) {
      this.#memory = news.memory ?? 0;
      this.#answer(job, news.reply);
    } else {
      this.loading = news.loading ?? null;
      this.hasStarted ||= Boolean(news.ready);
      if (news.ready && !job) clearTimeout(this.#timer);
      else this.#setDeadline(news.ready && job ? secondsFor(job) : LOADING_SECONDS);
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
    if (!job.isOver) {
      const keepsTurn = performance.now() - job.since < HEAD_START && job.isUrgent?.(reply);
      if (reply.done) this.#finish(job, reply);
      else {
        if (keepsTurn) this.#waiting.unshift(job);
        else if (job.rest && !job.isUrgent?.(reply)) this.#rest(job);
        else this.#waiting.push(job);
        job.hasHadTurn ||= !keepsTurn;
        job.hear(reply);
      }
    }
    this.#next();
  }

  /** @param {Job} job */
  #rest(job) {
    setTimeout(() => job.isOver || this.run(job), job.rest);
    job.rest = 0;
  }

  #next() {
    if (this.#running || !this.#waiting.length) return;
    const [job] = this.#waiting;
    const codeOwner = codeOwnerOf(job);
    if (this.#codeOwner && this.#codeOwner !== codeOwner) this.#end();
    this.start();
    if (this.loading !== null) return;
    this.#waiting.shift();
    this.#codeOwner = codeOwner;
    this.#running = job;
    this.#sentAt = performance.now();
    this.#setDeadline(secondsFor(job));
    const text = JSON.stringify({ ...job.request, resume: job.last?.resume });
    const { ask, solution, source = "" } = job.request;
    const { module, uses_watchdog = false } = QUESTIONS[ask];
    const wholeLibrary = Boolean(solution) || source.includes("import");
    const isWatched = Boolean(source) || uses_watchdog;
    const isLimited = this !== solver;
    this.#worker?.send({ text, module, wholeLibrary, isWatched, isLimited }, ask);
  }

  /** End the worker unless it is heard from within this time. It is waited out in parts, so that a
   * browser that is suspended, however long, loses only one of them.
   * @param {number} seconds */
  #setDeadline(seconds, partsLeft = DEADLINE_PARTS) {
    clearTimeout(this.#timer);
    const overrun = () => this.#break(this.loading === null ? "timeout" : "unloaded");
    const goOn = () => this.#setDeadline(seconds, partsLeft - 1);
    this.#timer = setTimeout(partsLeft > 1 ? goOn : overrun, (seconds * 1000) / DEADLINE_PARTS);
  }

  /** @param {Job} job */
  #cancel(job) {
    this.#waiting = this.#waiting.filter((each) => each !== job);
    const endWorker = () => job === this.#running && this.#break("stopped");
    const grace = this.#sentAt + STUCK - performance.now();
    if (QUESTIONS[job.request.ask].cannot_pause) endWorker();
    else if (this !== solver) setTimeout(endWorker, grace);
    this.#finish(job, { value: null, done: true, broken: "stopped" });
  }

  /** @param {Job | null} job @param {Reply} reply */
  #finish(job, reply) {
    if (!job || job.isOver) return;
    job.isOver = true;
    job.hear(reply);
    if (QUESTIONS[job.request.ask].runs_alone) queueMicrotask(() => this.#restart());
  }

  /** End an idle worker, so that nothing a visitor's code did outlives its run. The runner starts
   * another, to be ready for the next. */
  #restart() {
    const isWanted = this.loading !== null && (this === runner || this.#waiting.length > 0);
    if (this.#running || isWanted || this.hasFailedToLoad) return;
    this.#end();
    if (this === runner) this.start();
  }

  /** @param {NonNullable<Reply["broken"]>} broken @param {Reply["error"]} [error] the cause, if known */
  #break(broken, error) {
    this.hasFailedToLoad = broken === "unloaded";
    const jobs = [this.#running, ...(this.hasFailedToLoad ? this.#waiting.splice(0) : [])];
    this.#end();
    for (const job of jobs) this.#finish(job, { value: null, done: true, broken, error });
    this.#next();
    this.onChange();
  }

  #end() {
    clearTimeout(this.#timer);
    this.#worker?.end();
    this.#spare?.end();
    this.#worker = this.#spare = this.#running = this.#codeOwner = this.loading = null;
    this.#memory = 0;
  }
}

/** How long one reply may take before the worker is ended. @param {Job} job */
const secondsFor = ({ request }) =>
  QUESTIONS[request.ask].seconds ?? (request.source ? RULES_SECONDS : REPLY_SECONDS);

/**
 * Code can tamper with the Python that runs it. So a worker runs the code of only one owner: one
 * game file, one solution or one check. A job with another owner gets a new worker.
 * @param {Job} job
 */
function codeOwnerOf(job) {
  const { ask, solution, source } = job.request;
  if (QUESTIONS[ask].runs_alone) return job;
  return solution ? JSON.stringify(solution) : source ? `game file ${job.origin}` : null;
}

/** Runs the site's own code: the built-in games and listings. */
export const solver = new Engine();
/** Runs visitors' code, in a sandboxed frame. It starts when it is first needed. */
export const runner = new Engine();

/** A request that carries a game file or a solution goes to the runner, and no other does.
 * @param {object} request */
export const engineFor = (request) =>
  Reflect.get(request, "source") || Reflect.get(request, "solution") ? runner : solver;
