/** Run library.py or pack.py inside Pyodide: bytecode must come from the Python that runs it. */

import { readFileSync, realpathSync } from "node:fs";
import { loadPyodide } from "pyodide";

// A fixed seed and date give the same bytes each time, so unchanged files keep their names.
const env = { PYTHONHASHSEED: "0", SOURCE_DATE_EPOCH: "946684800", PYTHONDONTWRITEBYTECODE: "1" };
const startUp = readFileSync(new URL("sitecustomize.py", import.meta.url));
const pyodide = await loadPyodide({
  env,
  fsInit: async (files, { sitePackages }) =>
    files.writeFile(`${sitePackages}/sitecustomize.py`, startUp),
});
for (const [name, path] of [
  ["/project", "../.."],
  ["/compiler", "../../.cache/compiler"],
]) {
  pyodide.mountNodeFS(name, realpathSync(new URL(path, import.meta.url)));
}
pyodide.pyimport("sys").path.append("/project/web/build");
try {
  pyodide.pyimport(process.argv[2]).main();
} catch (error) {
  console.error(String(error)); // left to itself, Node prints a megabyte of Pyodide's source
  process.exitCode = 1;
}
