/** The worker in the frame. It can fetch nothing, so the page hands it every file. */

import { startPython } from "../python.js";

/** @param {MessageEvent} event */
async function start({ data: { wasm, core, wheel }, ports: [port] }) {
  const post = (/** @type {object} */ news) => port.postMessage(news);
  /** @type {(rest: ArrayBuffer) => void} */
  let takeRest;
  const fetchRest = () => {
    post({ needsRest: true });
    return new Promise((take) => {
      takeRest = take;
    });
  };
  try {
    const module = await WebAssembly.compile(wasm);
    const answer = await startPython({ module, core, wheel, fetchRest }, post);
    port.onmessage = ({ data }) => (data.rest ? takeRest(data.rest) : answer(data));
    post({ ready: true });
  } catch (error) {
    post({ unloaded: String(error) });
  }
}

addEventListener("message", start, { once: true });
postMessage("listening");
