/** Put the site together in the folder named on the command line. */

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { addPage, serviceWorker, site } from "./hosted.mjs";
import { notices } from "./notices.mjs";
import { sources, web } from "./parts.mjs";
import { singleFile } from "./single.mjs";

const stamp = await addPage();
await serviceWorker(stamp); // to learn which packages it holds
const licences = notices(web, sources);
site.set("licences.txt", licences);
site.set("sw.js", await serviceWorker(stamp));
// What follows is not stored for offline use.
site.set("winnable.html", await singleFile(licences));
site.set(".nojekyll", "");

const out = resolve(process.argv[2]);
rmSync(join(out, "assets"), { recursive: true, force: true });
mkdirSync(join(out, "assets"), { recursive: true });
for (const [path, content] of site) writeFileSync(join(out, path), content);
console.log(`Built ${out}`);
