/** The whole site as one file, which runs from a disk. */

import { gzipSync } from "node:zlib";
import { bundle, LOCK_FILE, page, pageConstants, read, runtime, styles } from "./parts.mjs";

/** @param {string} type @param {string | Uint8Array} content */
const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString("base64")}`;

/** @param {Uint8Array} content */
const asset = (content, type = "application/gzip") => ({
  url: dataUrl(type, content),
  size: content.length,
});

/** A value for the page to read. @param {string} id @param {unknown} value */
const carried = (id, value) =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;

/** @param {string} licences */
export async function singleFile(licences) {
  const worker = await bundle("worker.js", { LOCK_FILE, IS_ONE_FILE: true });
  // From a disk, Chromium starts a module worker from a data: URL, and not from a blob: URL.
  const WORKER_URL = dataUrl("text/javascript", worker.text);
  const main = await bundle("main.js", { ...pageConstants, WORKER_URL, IS_ONE_FILE: true });
  // After the start of a comment, HTML's parser may overlook the end of a script.
  const script = main.text.replaceAll("<!--", "\\x3c!--");
  const files = {
    wasm: asset(gzipSync(runtime.wasm)),
    glue: asset(runtime.glue, "text/javascript"),
    core: asset(runtime.core),
    rest: asset(runtime.rest),
    wheel: asset(runtime.wheel),
  };
  return page({
    origin: "data:",
    script,
    icon: dataUrl("image/svg+xml", read("icon.svg")),
    head: [`<style>${styles}</style>`, `<script type="module">${script}</script>`],
    end: [carried("licences", licences), carried("runtime", files)],
  });
}
