/**
 * Python in a sandboxed frame, seen from the page. The frame has an opaque origin, so the site's
 * storage is closed to it, and a policy that allows no request. This file loads on demand.
 */

import { bytesOf, download } from "../download.js";
import { trusted } from "../news.js";
import { carried } from "../single.js";
import { openFrame, releaseFrame, reuseFrame } from "./frames.js";
import { Inspector } from "./inspector.js";

/** @import {Asset, LaterArchive} from "../../types.js" */
/** @import {Launch, Python} from "../news.js" */

/** @type {typeof RUNTIME} */
const runtime = IS_ONE_FILE ? carried("runtime") : RUNTIME;

/** Every check needs a new Python, so its files are fetched and unpacked only once.
 * @type {Map<Asset, ArrayBuffer>} */
const unpacked = new Map();

/** @param {Launch} launch @returns {Python} */
export function launchConfined({ isRetry, isTrusted, hear }) {
  /** @type {HTMLIFrameElement | undefined} */
  let frame;
  let hasStarted = false;
  const [talk, failure] = [new MessageChannel(), new MessageChannel()];
  const ending = new AbortController();
  const inspector = new Inspector();
  /** A copy of each file, for the frame to keep. @param {Asset[]} assets */
  async function fetchAll(...assets) {
    const missing = assets.filter((asset) => isRetry || !unpacked.has(asset));
    const responses = download(missing, isRetry, (loading) => hear({ loading }), ending.signal);
    const arrived = await Promise.all(responses.map(bytesOf));
    for (const [index, asset] of missing.entries()) unpacked.set(asset, arrived[index]);
    return assets.map((asset) => /** @type {ArrayBuffer} */ (unpacked.get(asset)).slice(0));
  }
  const giveUp = (/** @type {unknown} */ error) => hear({ unloaded: String(error) });

  async function start() {
    const ports = [talk.port2, failure.port2];
    const reused = await reuseFrame();
    frame = reused ?? (await openFrame());
    if (ending.signal.aborted) return frame.remove();
    if (reused) return frame.contentWindow?.postMessage(null, "*", ports);
    const files = await fetchAll(runtime.glue, runtime.wasm, runtime.core, runtime.wheel);
    const [glue, wasm, core, wheel] = files;
    // Pyodide refuses to start in a classic worker, which it detects by importScripts. It works
    // well enough in one, so that function is hidden.
    const scripts = ['"use strict"; self.importScripts = undefined;', glue, CONFINED_WORKER];
    frame.contentWindow?.postMessage({ scripts, wasm, core, wheel }, "*", [...ports, ...files]);
  }

  /** @param {LaterArchive} name */
  async function sendArchive(name) {
    const mustWait = isRetry || !unpacked.has(runtime[name]);
    if (mustWait) hear({ loading: 0 });
    const [archive] = await fetchAll(runtime[name]);
    talk.port1.postMessage({ archive }, [archive]);
    if (mustWait) hear({ ready: true });
  }

  talk.port1.onmessage = ({ data }) => {
    const news = isTrusted ? trusted(data) : inspector.admit(data);
    hasStarted ||= Boolean(news.ready);
    if (news.needs) sendArchive(news.needs).catch(giveUp);
    else hear(news);
  };
  failure.port1.onmessage = ({ data }) => hear({ failed: String(data) });
  start().catch(giveUp);
  return {
    send(order, ask) {
      inspector.expect(ask);
      talk.port1.postMessage(order);
    },
    end() {
      ending.abort();
      talk.port1.close();
      failure.port1.close();
      // A frame in which Python has not started may hold damaged files, so it is not used again.
      if (frame && hasStarted) releaseFrame(frame);
      else frame?.remove();
    },
  };
}
