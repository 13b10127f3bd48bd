/** The worker in the frame. It can fetch nothing, so the page hands it every file. */

import { startPython } from "../python.js";

/** @param {MessageEvent} event */
async function start({ data: { module, core, wheel }, ports: [port] }) {
  const post = (/** @type {object} */ news) => port.postMessage(news);
  /** @type {(archive: ArrayBuffer) => void} */
  let takeArchive;
  const fetchArchive = (/** @type {string} */ name) => {
    post({ needs: name });
    return new Promise((take) => {
      takeArchive = take;
    });
  };
  try {
    const answer = await startPython({ module, core, wheel, fetchArchive }, post);
    port.onmessage = ({ data }) => (data.archive ? takeArchive(data.archive) : answer(data));
    post({ ready: true });
  } catch (error) {
    post({ unloaded: String(error) });
  }
}

addEventListener("message", start, { once: true });
postMessage("listening");
