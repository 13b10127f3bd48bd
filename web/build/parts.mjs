/** What the hosted site and the single file are both made of. */

import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { FACES, fontRules } from "./fonts.mjs";

export const web = fileURLToPath(new URL("..", import.meta.url));
export const read = (/** @type {string} */ path) => readFileSync(join(web, path));
const readJson = (/** @type {string} */ path) => JSON.parse(read(path).toString());
export const digest = (/** @type {string | Uint8Array} */ content) =>
  createHash("sha256").update(content);

/** Every file that has gone into a bundle. @type {string[]} */
export const sources = FACES.map(({ path }) => path);

/** An entry point's bundle, and the chunks that it loads.
 * @param {string} entry @param {Record<string, unknown>} [constants]
 * @param {import("esbuild").BuildOptions} [options] */
export async function bundle(entry, constants = {}, options = {}) {
  const defined = Object.entries({ ...constants, "process.env.NODE_ENV": "production" });
  const { outputFiles = [], metafile } = await build({
    absWorkingDir: web,
    entryPoints: [entry],
    outdir: "assets",
    define: Object.fromEntries(defined.map(([name, value]) => [name, JSON.stringify(value)])),
    external: ["node:*", "ws"], // Pyodide imports them only under Node
    format: "esm",
    target: "es2022",
    charset: "utf8",
    legalComments: "none",
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    ...options,
  });
  sources.push(...Object.keys(metafile?.inputs ?? {}));
  // The files come in no fixed order.
  const [main] = outputFiles.filter(({ path }) => basename(path) === basename(entry));
  return { text: main.text, chunks: outputFiles.filter((file) => file !== main) };
}

const glueFunction = String(read("node_modules/pyodide/pyodide.asm.mjs"))
  .replace("export default _createPyodideModule;", "")
  .replaceAll("import.meta.url", '"file:///"');
/** The JavaScript half of Pyodide, made to run both as a module and as part of a plain script. The
 * parentheses tell a browser to compile the function at once, which saves reading a megabyte twice. */
const glue = `self.createPyodideModule = (${glueFunction});`;

/** @param {string} name */
const archive = (name) => [name, `${name}.data`, gzipSync(read(`../.cache/runtime/${name}.zip`))];

/** Python's files: each one's name in RUNTIME, its file name and its content. An archive is gzipped
 * but not named .gz, which some hosts would unpack. Not every host knows the type of .mjs either. */
const runtimeFiles = /** @type {[string, string, string | Buffer][]} */ ([
  ["wasm", "python.wasm", read("node_modules/pyodide/pyodide.asm.wasm")],
  ["glue", "python.js", glue],
  ...["core", "rest", "wheel", "features", "checker"].map(archive),
]);

/** The constant RUNTIME. @param {(file: string, content: string | Buffer) => object} asset */
export const runtime = (asset) =>
  Object.fromEntries(runtimeFiles.map(([name, file, content]) => [name, asset(file, content)]));

export const LOCK_FILE = JSON.stringify({
  ...readJson("node_modules/pyodide/pyodide-lock.json"),
  packages: {},
});

/** One language's messages. @param {string} code @param {(name: string) => boolean} isWanted
 * @returns {Record<string, string>} */
function catalogue(code, isWanted) {
  const folder = `../py/winnable/words/messages/${code}`;
  const names = readdirSync(join(web, folder)).map((file) => basename(file, ".json"));
  const parts = names.filter(isWanted).sort();
  return Object.assign({}, ...parts.map((name) => readJson(`${folder}/${name}.json`)));
}

const opening = readJson("../.cache/runtime/opening.json");
export const catalogues = { en: catalogue("en", Boolean), zh: catalogue("zh", Boolean) };

/** @type {import("esbuild").Plugin} */
const withoutLaterCode = {
  name: "without later code",
  setup: (builder) =>
    builder.onResolve({ filter: /./ }, ({ kind }) =>
      kind === "dynamic-import" ? { external: true } : undefined,
    ),
};

/** The code that the first picture needs, and the answers that it opens with. */
const firstPicture =
  (await bundle("main.js", {}, { plugins: [withoutLaterCode] })).text + JSON.stringify(opening);

/** If `isFirst`, the messages that the first picture uses. Otherwise those that are fetched while
 * Python loads: all the others, except the command's and those that a feature fetches for itself.
 * @param {boolean} isFirst */
function messages(isFirst) {
  // The key of a word within a position is put together as the page runs.
  const isNamed = (/** @type {string} */ key) =>
    key.startsWith("word.") || firstPicture.includes(`"${key}"`);
  const isWanted = (/** @type {string} */ name) =>
    isFirst || !(name === "command" || existsSync(join(web, `features/${name}/words.js`)));
  const chosen = Object.keys(catalogues).map((code) => {
    const words = Object.entries(catalogue(code, isWanted));
    return [code, Object.fromEntries(words.filter(([key]) => isNamed(key) === isFirst))];
  });
  return Object.fromEntries(chosen);
}

/** The style sheets of this name in the features' folders. @param {string} file */
const featureSheets = (file) =>
  readdirSync(join(web, "features"))
    .sort()
    .map((name) => `features/${name}/${file}`)
    .filter((path) => existsSync(join(web, path)));

/** @param {string[]} sheets */
async function joined(sheets) {
  // These are the oldest browsers that the page runs in. esbuild adds the prefixes that they need.
  const target = ["chrome123", "firefox128", "safari17.5", "ios17.5"];
  const bundled = await Promise.all(sheets.map((sheet) => bundle(sheet, {}, { target })));
  return bundled.map(({ text }) => text).join("");
}

/** The styles of the first picture. */
export const styles =
  (await fontRules()) + (await joined(["styles/index.css", ...featureSheets("first.css")]));

export const pageConstants = {
  // The rules for print come last, since they overrule any for the screen.
  LATER_STYLES: await joined([
    "styles/playing.css",
    ...featureSheets("style.css"),
    "styles/paper.css",
  ]),
  CATALOGUES: messages(true),
  LATER_WORDS: JSON.stringify(messages(false)),
  PRESETS: opening.presets,
  SETUPS: opening.setups,
  SAMPLE_HEADING: opening.sampleHeading,
  OPENING: opening.answers,
  QUESTIONS: readJson("../.cache/runtime/questions.json"),
};

/** A content's hash, as a content security policy or an `integrity` option writes it. */
export const integrity = (/** @type {string | Uint8Array} */ content) =>
  `sha256-${digest(content).digest("base64")}`;

const plainScript = async (/** @type {string} */ entry, constants = {}) =>
  (await bundle(entry, constants, { format: "iife" })).text;

const frameScript = await plainScript("runtime/confined/frame.js");
/** The frame is under the page's policy as well as its own, so both must allow this. */
const frameScripts = `'wasm-unsafe-eval' '${integrity(frameScript)}'`;
const framePolicy = `default-src 'none'; script-src ${frameScripts}; worker-src blob:`;

/** What runtime/confined/host.js needs, apart from the runtime's files. */
export const confinedConstants = {
  FRAME_PAGE: `<!doctype html><meta http-equiv="Content-Security-Policy" content="${framePolicy}"><script>${frameScript}</script>`,
  CONFINED_WORKER: await plainScript("runtime/confined/worker.js", { LOCK_FILE }),
  OUTLINES: readJson("../.cache/runtime/outlines.json"),
};

/** index.html, filled in.
 * @param {{origin: string, script: string, icon: string, head: string[], end: string[]}} parts
 * `origin` is where files may come from, and `script` is the page's one inline script. */
export function page({ origin, script, icon, head, end }) {
  const policy = [
    `default-src ${origin}`,
    `script-src ${origin} '${integrity(script)}' ${frameScripts}`,
    `worker-src ${origin} blob:`,
    `style-src ${origin} 'unsafe-inline'`, // CodeMirror writes its own style sheet
    `img-src ${[...new Set([origin, "blob:", "data:"])].join(" ")}`,
    "font-src data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  /** @type {Record<string, string>} */
  const slots = {
    "{{policy}}": policy.join("; "),
    "{{icon}}": icon,
    "{{noscript.en}}": catalogues.en["failure.script"],
    "{{noscript.zh}}": catalogues.zh["failure.script"],
    "<!-- head -->": head.join("\n    "),
    "<!-- end -->": end.join("\n    "),
  };
  return String(read("index.html")).replace(/\{\{.*?\}\}|<!-- \w+ -->/g, (slot) => slots[slot]);
}
