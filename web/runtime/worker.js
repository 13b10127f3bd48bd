/** Start Pyodide, then pass each request to one Python function. */

import { loadPyodide } from "pyodide";

/** @import {Asset} from "../types.js" */

const download = self.fetch.bind(self);
const retrying = self.name.endsWith("retry"); // a broken copy may be in the browser's cache
const REPORT_INTERVAL = 200;
const SIGUSR1 = 10;
const TICK = 100; // milliseconds
let lastReport = 0;
let loadedBytes = 0;
let wantedBytes = 0;

/** A file's content, which reports progress as it arrives. @param {Asset} asset */
async function arriving({ url, size }) {
  wantedBytes += size;
  const response = await download(url, { cache: retrying ? "reload" : "default" });
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, controller) {
      loadedBytes += chunk.length;
      if (performance.now() - lastReport > REPORT_INTERVAL) {
        lastReport = performance.now();
        postMessage({ loading: loadedBytes / wantedBytes });
      }
      controller.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter);
}

/** Unpacking fails if the file is damaged. @param {Asset} asset */
const unpacking = async (asset) =>
  (await arriving(asset)).pipeThrough(new DecompressionStream("gzip"));

/** @param {Asset} asset */
const bytesOf = async (asset) =>
  new Uint8Array(await new Response(await unpacking(asset)).arrayBuffer());

/** The JavaScript half of Pyodide. @param {Asset} asset */
async function glueOf(asset) {
  if (!IS_ONE_FILE) return import(new URL(asset.url, location.href).href);
  // From a disk, WebKit imports no blob: URL, and takes a minute over so long a data: URL.
  const code = await new Response(await unpacking(asset)).text();
  return new Function(`"use strict"; ${code}; return glue;`)();
}

/** @param {typeof RUNTIME} runtime */
async function start(runtime) {
  // Pyodide fetches its files itself and never settles if one fails. So it is handed checked ones.
  const wasm = (IS_ONE_FILE ? unpacking : arriving)(runtime.wasm).then(
    (body) => new Response(body, { headers: { "content-type": "application/wasm" } }),
  );
  const [module, core, wheel, glue] = await Promise.all([
    WebAssembly.compileStreaming(wasm),
    bytesOf(runtime.core),
    bytesOf(runtime.wheel),
    glueOf(runtime.glue),
  ]);
  self.fetch = async () => new Response(core);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const instance = await WebAssembly.instantiate(module, imports).catch(giveUp);
    return { module, instance };
  };
  const pyodide = await loadPyodide({
    indexURL: "file:///", // never fetched, but it must be a whole address
    packageBaseUrl: "file:///",
    lockFileContents: LOCK_FILE,
    createPyodideModule: glue.default,
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" }, // a set of strings has the same order in every worker
  });
  // A visitor's code has no business with the network, or with what the site has stored.
  for (const name of ["fetch", "XMLHttpRequest", "WebSocket", "caches", "indexedDB"]) {
    Reflect.deleteProperty(Object.getPrototypeOf(Object.getPrototypeOf(self)), name);
    Reflect.deleteProperty(self, name);
  }
  serve(pyodide, wheel, runtime.rest);
}

/** The signals that programs/watchdog.py needs. Python polls an interrupt buffer as it runs, so
 * one that looks at the clock can do without a second thread and shared memory. */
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

/** @param {import("pyodide").PyodideAPI} pyodide @param {Uint8Array} wheel @param {Asset} rest */
function serve(pyodide, wheel, rest) {
  /** @param {string} path @param {Uint8Array} archive */
  const install = (path, archive) => {
    pyodide.FS.writeFile(path, archive);
    pyodide.pyimport("sys").path.append(path);
  };
  install("/lib/winnable.zip", wheel);
  const { handle } = pyodide.pyimport("winnable.page.door");
  let hasWholeLibrary = false;

  async function completeLibrary() {
    loadedBytes = wantedBytes = 0;
    postMessage({ loading: 0 });
    install("/lib/rest.zip", await bytesOf(rest).catch(giveUp));
    for (const divided of ["encodings", "importlib"]) {
      pyodide.pyimport(divided).__path__.append(`/lib/rest.zip/${divided}`);
    }
    hasWholeLibrary = true;
    postMessage({ ready: true });
  }

  /** @param {{text: string, wholeLibrary: boolean, isWatched: boolean}} request */
  async function answer({ text, wholeLibrary, isWatched }) {
    if (wholeLibrary && !hasWholeLibrary) await completeLibrary();
    pyodide.setInterruptBuffer(/** @type {Int32Array} */ (isWatched ? ticker() : undefined));
    try {
      const reply = handle(text, (/** @type {string} */ stage) => postMessage({ stage }));
      postMessage({ reply, memory: Reflect.get(pyodide, "_module").HEAP8.length });
    } catch (error) {
      const lacksModule = Reflect.get(Object(error), "type") === "ModuleNotFoundError";
      if (lacksModule && !hasWholeLibrary) await answer({ text, wholeLibrary: true, isWatched });
      else postMessage({ crashed: String(error) });
    }
  }

  pyodide.pyimport("winnable.page.play");
  self.onmessage = ({ data }) => answer(data);
  postMessage({ ready: true });
}

/** Say so, and wait to be ended. @param {unknown} error @returns {Promise<never>} */
function giveUp(error) {
  postMessage({ unloaded: String(error) });
  return new Promise(() => {});
}

if (IS_ONE_FILE) {
  // The runtime is too long for the worker's address, so the page is asked for it. Sent unasked,
  // it may be lost in WebKit.
  self.onmessage = ({ data }) => start(data).catch(giveUp);
  postMessage({ needsRuntime: true });
} else start(RUNTIME).catch(giveUp);
