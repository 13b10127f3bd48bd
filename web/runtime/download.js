/** Fetch the files of the Python runtime, and report the progress. */

/** @import {Asset} from "../types.js" */

const REPORT_INTERVAL = 200; // milliseconds
const request = fetch; // python.js replaces the global one
const headers = { "content-type": "application/wasm" }; // compileStreaming insists on this type

/**
 * A response for each file, unpacked as it arrives. Reading one fails if its file is damaged.
 * @param {Asset[]} assets
 * @param {boolean} isRetry if so, the browser's cache may hold a broken copy and is passed over
 * @param {(share: number) => void} report is told what share of all the files has arrived
 * @param {AbortSignal} [signal]
 */
export function download(assets, isRetry, report, signal) {
  const total = assets.reduce((sum, { size }) => sum + size, 0);
  let [loaded, reportedAt] = [0, 0];
  /** @type {TransformerTransformCallback<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>} */
  const transform = (chunk, controller) => {
    controller.enqueue(chunk);
    loaded += chunk.length;
    if (performance.now() - reportedAt < REPORT_INTERVAL) return;
    reportedAt = performance.now();
    report(loaded / total);
  };
  return assets.map(async ({ url, isGzipped }) => {
    const response = await request(url, { cache: isRetry ? "reload" : "default", signal });
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const counted = response.body.pipeThrough(new TransformStream({ transform }));
    const body = isGzipped ? counted.pipeThrough(new DecompressionStream("gzip")) : counted;
    return new Response(body, { headers });
  });
}

/** @param {Promise<Response>} response */
export const bytesOf = async (response) => (await response).arrayBuffer();
