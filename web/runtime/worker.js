/** The solver's worker. It has the site's origin, and fetches the runtime for itself. */

import { bytesOf, download } from "./download.js";
import { startPython } from "./python.js";

const post = (/** @type {object} */ news) => postMessage(news);
/** @param {import("../types.js").Asset[]} assets */
const fetchAll = (...assets) =>
  download(assets, self.name.endsWith("retry"), (loading) => post({ loading }));

/** Report that loading failed. This never settles, since the page now ends the worker.
 * @param {unknown} error @returns {Promise<never>} */
function giveUp(error) {
  post({ unloaded: String(error) });
  return new Promise(() => {});
}

/** The other tabs' code, if it has been fetched ahead. @type {ArrayBuffer | undefined} */
let features;

/** A failure is ignored here. The archive is fetched again if it turns out to be needed. */
async function fetchAhead() {
  features = await bytesOf(download([RUNTIME.features], false, () => {})[0]).catch(() => undefined);
}

/** @param {import("../types.js").LaterArchive} name */
async function fetchArchive(name) {
  if (name === "features" && features) return features;
  post({ loading: 0 });
  const archive = await bytesOf(fetchAll(RUNTIME[name])[0]).catch(giveUp);
  post({ ready: true });
  return archive;
}

async function start() {
  const glue = import(new URL(RUNTIME.glue.url, location.href).href);
  const [wasm, ...archives] = fetchAll(RUNTIME.wasm, RUNTIME.core, RUNTIME.wheel);
  const module = WebAssembly.compileStreaming(wasm).catch(giveUp);
  const [core, wheel] = archives.map((archive) => bytesOf(archive).catch(giveUp));
  await glue;
  let hasAnswered = false;
  /** The first verdict has the network to itself. @param {{reply?: string}} news */
  function postNews(news) {
    post(news);
    if (hasAnswered || !news.reply?.includes('"done":true')) return;
    hasAnswered = true;
    fetchAhead();
  }
  const answer = await startPython({ module, core, wheel, fetchArchive }, postNews);
  self.onmessage = ({ data }) => answer(data);
  post({ ready: true });
}

start().catch(giveUp);
