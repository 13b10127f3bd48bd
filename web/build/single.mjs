/** The whole site as one file, which runs from a disk. */

import { gzipSync } from "node:zlib";
import { transform } from "esbuild";
import { bundle, LOCK_FILE, page, pageConstants, read, runtime, styles } from "./parts.mjs";

/** @param {string} type @param {string | Uint8Array} content */
const dataUrl = (type, content) => `data:${type};base64,${Buffer.from(content).toString("base64")}`;

/** @param {Uint8Array} gzipped */
const asset = (gzipped) => ({ url: dataUrl("application/gzip", gzipped), size: gzipped.length });

/** A value for the page to read, in pieces: WebKit takes quadratic time over one long text.
 * @param {string} name @param {unknown} value */
function carried(name, value) {
  const pieces =
    JSON.stringify(value)
      .replaceAll("<", "\\u003c")
      .match(/.{1,60000}/gsu) ?? [];
  return pieces.map(
    (piece) => `<script type="text/plain" data-carries="${name}">${piece}</script>`,
  );
}

/** @param {string} licences */
export async function singleFile(licences) {
  const worker = await bundle("runtime/worker.js", { LOCK_FILE, IS_ONE_FILE: true });
  // From a disk, Chromium starts a module worker from a data: URL, and not from a blob: URL.
  const WORKER_URL = dataUrl("text/javascript", worker.text);
  const main = await bundle("main.js", { ...pageConstants, WORKER_URL, IS_ONE_FILE: true });
  // After the start of a comment, HTML's parser may overlook the end of a script.
  const script = main.text.replaceAll("<!--", "\\x3c!--");
  const glue = await transform(runtime.glue, {
    format: "iife",
    globalName: "glue",
    define: { "import.meta.url": '"file:///"' },
    minifyWhitespace: true,
  });
  const files = {
    wasm: asset(gzipSync(runtime.wasm)),
    glue: asset(gzipSync(glue.code)),
    core: asset(runtime.core),
    rest: asset(runtime.rest),
    wheel: asset(runtime.wheel),
  };
  return page({
    origin: "data:",
    evaluation: "'unsafe-eval'", // for Pyodide's JavaScript, in the worker
    script,
    icon: dataUrl("image/svg+xml", read("icon.svg")),
    head: [`<style>${styles}</style>`, `<script type="module">${script}</script>`],
    end: [...carried("licences", licences), ...carried("runtime", files)],
  });
}
