/** The licence notices of everything that the site carries. */

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @param {string} web the folder of package.json @param {string[]} sources the bundled files */
export function notices(web, sources) {
  const read = (/** @type {string[]} */ ...path) => readFileSync(join(web, ...path), "utf8").trim();
  const folders = sources.flatMap(
    (path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const packages = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(read(folder, "package.json"));
    const file = readdirSync(join(web, folder)).find((each) => /^licen[sc]e/i.test(each));
    if (!file && name !== "pyodide") throw new Error(`${name} comes with no licence text.`);
    return `${name} ${version} (${license})\n\n${file ? read(folder, file) : "Its text is above."}`;
  });
  const runtime = readdirSync(join(web, "licences"))
    .sort()
    .map((file) => read("licences", file));
  return `${[...runtime, ...packages].join(`\n\n${"=".repeat(78)}\n\n`)}\n`;
}
