/** Fetch the files of the Python runtime, and say how far that has come. */

/** @import {Asset} from "../types.js" */

const REPORT_INTERVAL = 200; // milliseconds
const request = fetch; // worker.js replaces the global one

/** Some files that are awaited together. */
export class Download {
  #loadedBytes = 0;
  #wantedBytes = 0;
  #lastReport = 0;
  #options;
  #report;

  /**
   * @param {boolean} isRetry a broken copy may be in the browser's cache
   * @param {(share: number) => void} report
   * @param {AbortSignal} [signal]
   */
  constructor(isRetry, report, signal) {
    this.#options = /** @type {RequestInit} */ ({ cache: isRetry ? "reload" : "default", signal });
    this.#report = report;
  }

  /** A file's content, unpacked as it arrives. That fails if it is damaged. @param {Asset} asset */
  async stream({ url, size, isGzipped }) {
    this.#wantedBytes += size;
    const response = await request(url, this.#options);
    if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
    const counter = new TransformStream({
      transform: (chunk, controller) => {
        this.#count(chunk.length);
        controller.enqueue(chunk);
      },
    });
    const body = response.body.pipeThrough(counter);
    return isGzipped ? body.pipeThrough(new DecompressionStream("gzip")) : body;
  }

  /** @param {Asset} asset */
  async bytes(asset) {
    return new Response(await this.stream(asset)).arrayBuffer();
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.#loadedBytes += bytes;
    if (performance.now() - this.#lastReport < REPORT_INTERVAL) return;
    this.#lastReport = performance.now();
    this.#report(this.#loadedBytes / this.#wantedBytes);
  }
}
