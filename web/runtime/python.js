/** Inside a worker: start Pyodide, then pass each request to one Python function. */

import { loadPyodide } from "pyodide";
import { Quota } from "./quota.js";

/** @import {LaterArchive} from "../types.js" */
/**
 * @typedef {object} Files they may still be on their way, since Pyodide has work to do without them
 * @property {WebAssembly.Module | Promise<WebAssembly.Module>} module
 * @property {Bytes} core the part of the standard library that the first verdict imports
 * @property {Bytes} wheel
 * @property {(name: LaterArchive) => Promise<ArrayBuffer>} fetchArchive
 */
/**
 * @typedef {object} Order a request, and how Python is to be set up for it
 * @property {string} text the request, as JSON
 * @property {string} module where its question is registered
 * @property {boolean} wholeLibrary it runs a visitor's code, which may import anything
 * @property {boolean} isWatched the watchdog may have to interrupt it
 * @property {boolean} isLimited it is held to the limits on memory and files
 */
/** @typedef {ArrayBuffer | Promise<ArrayBuffer>} Bytes */
/** @typedef {(news: object) => void} Post */

/** The packages whose modules are shared out among the archives. */
const DIVIDED_PACKAGES = ["encodings", "importlib", "pyodide", "winnable", "winnable.page"];
/** Every visit starts with a question to this module, so it is imported without waiting for one. */
const FIRST_MODULE = "winnable.page.play.position";
const SIGUSR1 = 10;
const TICK = 100; // milliseconds
/** About 400 levels of recursion through a built-in. Chromium overflows at about 550. */
const STACK_BYTES = 180_000;

/** Start Python, and give the function that answers a request.
 * @param {Files} files @param {Post} post */
export async function startPython(files, post) {
  const quota = new Quota();
  // Pyodide fetches its files itself and never settles if one fails. So it is handed checked ones.
  self.fetch = async () => new Response(await files.core);
  const pyodide = await new Promise((succeed, fail) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      quota.guardHeap(imports);
      const module = await files.module;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(fail);
      return { module, instance: await instance };
    };
    loadPyodide({
      indexURL: "file:///", // never fetched, but it must be a whole address
      packageBaseUrl: "file:///",
      lockFileContents: LOCK_FILE,
      createPyodideModule: Reflect.get(self, "createPyodideModule"), // the glue defines it
      jsglobals: {},
      env: { PYTHONHASHSEED: "0" }, // a set of strings has the same order in every worker
    }).then(succeed, fail);
  });
  return serve(pyodide, files, quota, post);
}

/** Send programs/watchdog.py a signal ten times a second. Python keeps reading an interrupt buffer
 * as it runs. This stand-in for one reads the clock, so no thread or shared memory is needed. */
function ticker() {
  let [polls, due] = [0, 0];
  return Object({
    get 0() {
      if (++polls % 64 || performance.now() < due) return 0;
      due = performance.now() + TICK;
      return SIGUSR1;
    },
    set 0(_) {},
  });
}

/** Make deep recursion raise RecursionError before it crashes the worker. Recursion through a
 * built-in, as in `sum(f(k) for k in …)`, uses the browser's own stack, which Python cannot measure.
 * But Python does measure its C stack, which grows at the same time. So that is given a low limit.
 * @param {import("pyodide").PyodideAPI} pyodide @param {boolean} isLimited */
function limitStack(pyodide, isLimited) {
  const c = Reflect.get(pyodide, "_module");
  const thread = c._PyGILState_GetThisThreadState();
  if (!isLimited) return c._PyUnstable_ThreadState_ResetStackProtection(thread);
  const lowest = c._emscripten_stack_get_base() - STACK_BYTES;
  c._PyUnstable_ThreadState_SetStackProtection(thread, lowest, STACK_BYTES);
}

/** @param {import("pyodide").PyodideAPI} pyodide @param {Files} files @param {Quota} quota
 * @param {Post} post */
async function serve(pyodide, { wheel, fetchArchive }, quota, post) {
  const installed = new Set();
  /** @param {string} name @param {ArrayBuffer} archive */
  function install(name, archive) {
    const path = `/lib/${name}.zip`;
    pyodide.FS.writeFile(path, new Uint8Array(archive));
    pyodide.pyimport("sys").path.append(path);
    installed.add(name);
    return path;
  }
  install("winnable", await wheel);
  const { handle } = pyodide.pyimport("winnable.page.api");

  /** @param {LaterArchive} name */
  async function addArchive(name) {
    const path = install(name, await fetchArchive(name));
    for (const divided of DIVIDED_PACKAGES) {
      pyodide.pyimport(divided).__path__.append(`${path}/${divided.replace(".", "/")}`);
    }
  }

  /** @param {Order} order */
  async function answer(order) {
    const { text, module, wholeLibrary, isWatched, isLimited } = order;
    // An import that failed inside a visitor's code would be reported as that code's mistake.
    if (isLimited && !installed.has("features")) await addArchive("features");
    if (wholeLibrary && !installed.has("rest")) await addArchive("rest");
    if (isLimited && !quota.isEnforced) quota.enforce(pyodide, post);
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (isWatched ? ticker() : undefined));
    limitStack(pyodide, isWatched);
    try {
      pyodide.pyimport(module).destroy();
      const reply = handle(text, (/** @type {string} */ stage) => post({ stage }));
      post({ reply, memory: Reflect.get(pyodide, "_module").HEAP8.length });
    } catch (error) {
      const missing = missingArchive(error, installed);
      if (!missing || installed.has(missing)) return post({ crashed: String(error) });
      await addArchive(missing);
      await answer(order);
    }
  }

  pyodide.pyimport(FIRST_MODULE);
  return answer;
}

/** The next archive that may cure an error, if a module was missing.
 * @param {unknown} error @param {Set<string>} installed @returns {LaterArchive | undefined} */
function missingArchive(error, installed) {
  if (Reflect.get(Object(error), "type") !== "ModuleNotFoundError") return;
  if (!installed.has("features")) return "features";
  return String(error).includes("No module named 'winnable") ? "checker" : "rest";
}
