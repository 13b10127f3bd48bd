/** Put the site together in the folder named on the command line. */

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, parse, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { notices } from "./notices.mjs";

const web = fileURLToPath(new URL("..", import.meta.url));
const read = (/** @type {string} */ path) => readFileSync(join(web, path));
const readJson = (/** @type {string} */ path) => JSON.parse(read(path).toString());
const digest = (/** @type {string | Uint8Array} */ content) => createHash("sha256").update(content);

/** @type {Map<string, string | Uint8Array>} */
const site = new Map();
/** @type {string[]} */
const sources = [];

/** Add a file whose name changes with its content. @param {string} file @param {Uint8Array} content */
function asset(file, content) {
  const { name, ext } = parse(file);
  const url = `${name}-${digest(content).digest("hex").slice(0, 10)}${ext}`;
  site.set(`assets/${url}`, content);
  return { url, size: content.length };
}

/**
 * Has whatever is loaded on demand import the main module first. esbuild then keeps all that the
 * first picture needs in one chunk, and not in one for each set of views that share some of it.
 * @type {import("esbuild").Plugin}
 */
const oneFirstChunk = {
  name: "one first chunk",
  setup(builder) {
    builder.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) =>
      kind === "dynamic-import"
        ? { namespace: "later", path: relative(web, join(resolveDir, path)).replaceAll(sep, "/") }
        : undefined,
    );
    builder.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import "./main.js"; export * from "./${path}";`,
      resolveDir: web,
    }));
  },
};

/** Bundle an entry point. What it loads on demand goes straight into the site.
 * @param {string} entry @param {Record<string, unknown>} [constants]
 * @param {import("esbuild").BuildOptions} [options] */
async function bundle(entry, constants = {}, options = {}) {
  const { outputFiles = [], metafile } = await build({
    absWorkingDir: web,
    entryPoints: [entry],
    outdir: "assets",
    define: Object.fromEntries(
      Object.entries({ ...constants, "process.env.NODE_ENV": "production" }).map(
        ([name, value]) => [name, JSON.stringify(value)],
      ),
    ),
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
  const [main, ...chunks] = outputFiles;
  for (const { path, contents } of chunks) site.set(`assets/${basename(path)}`, contents);
  return Buffer.from(main.contents);
}

async function buildWorker() {
  // Gzipped, but not named so: some hosts would unpack a .gz on the way.
  const packed = (/** @type {string} */ name) =>
    asset(`${name}.data`, gzipSync(read(`../.cache/runtime/${name}.zip`), { level: 9 }));
  const RUNTIME = {
    wasm: asset("python.wasm", read("node_modules/pyodide/pyodide.asm.wasm")),
    // Not every host knows the type of .mjs.
    glue: asset("python.js", read("node_modules/pyodide/pyodide.asm.mjs")),
    core: packed("core"),
    rest: packed("rest"),
    wheel: packed("wheel"),
  };
  const LOCK_FILE = JSON.stringify({
    ...readJson("node_modules/pyodide/pyodide-lock.json"),
    packages: {},
  });
  return asset(
    "worker.js",
    await bundle("worker.js", { RUNTIME, LOCK_FILE }, { external: ["node:*", "ws"] }),
  );
}

/** One language's messages. @param {string} code @returns {Record<string, string>} */
function catalogue(code) {
  const folder = `../py/winnable/messages/${code}`;
  const parts = readdirSync(join(web, folder)).sort();
  return Object.assign({}, ...parts.map((part) => readJson(`${folder}/${part}`)));
}

async function buildPage() {
  const { presets, setups, answers } = readJson("../.cache/runtime/opening.json");
  const WORKER_URL = `assets/${(await buildWorker()).url}`;
  const [en, zh] = ["en", "zh"].map(catalogue);
  const constants = {
    CATALOGUES: { en, zh },
    PRESETS: presets,
    SETUPS: setups,
    OPENING: answers,
    WORKER_URL,
  };
  const early = (/** @type {Record<string, string>} */ words) =>
    Object.fromEntries(
      ["ui.retry", "failure.file", "failure.page"].map((key) => [key, words[key]]),
    );
  const BOOT_MESSAGES = { en: early(en), zh: early(zh) };
  const boot = String(await bundle("boot.js", { BOOT_MESSAGES }, { format: "iife" }));
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'wasm-unsafe-eval' 'sha256-${digest(boot).digest("base64")}'`,
    "style-src 'self' 'unsafe-inline'", // CodeMirror writes its own style sheet
    "img-src 'self' blob: data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const main = await bundle("main.js", constants, { splitting: true, plugins: [oneFirstChunk] });
  /** @type {Record<string, string>} */
  const slots = {
    "{{policy}}": policy.join("; "),
    "{{icon}}": `assets/${asset("icon.svg", read("icon.svg")).url}`,
    "{{styles}}": `assets/${asset("styles.css", await bundle("styles/index.css")).url}`,
    "{{main}}": `assets/${asset("main.js", main).url}`,
    "{{first}}": `assets/${/chunk-\w+\.js/.exec(String(main))}`,
    "{{noscript.en}}": en["failure.script"],
    "{{noscript.zh}}": zh["failure.script"],
    "/* boot */": boot,
  };
  return String(read("index.html")).replace(/\{\{.*?\}\}|\/\* boot \*\//g, (slot) => slots[slot]);
}

function precacheList() {
  return [...site].map(([url, content]) => ({
    url,
    revision: url.startsWith("assets/") ? null : digest(content).digest("hex").slice(0, 10),
    // Some hosts add to a page as they serve it; its revision still names its assets.
    integrity: url.endsWith(".html") ? undefined : `sha256-${digest(content).digest("base64")}`,
  }));
}

const serviceWorker = () => bundle("sw.js", { PRECACHE: precacheList() }, { format: "iife" });

site.set("index.html", await buildPage());
await serviceWorker(); // to learn which packages it holds
site.set("licences.txt", notices(web, sources));
site.set("sw.js", await serviceWorker());
site.set(".nojekyll", "");

const out = resolve(process.argv[2]);
rmSync(join(out, "assets"), { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });
for (const [path, content] of site) writeFileSync(join(out, path), content);
console.log(`Built ${out}`);
