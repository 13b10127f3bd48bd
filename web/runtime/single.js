/** The site as one file: getting it, and reading what it carries in place of other files. */

/** @param {"runtime" | "licences"} name */
export function carried(name) {
  const pieces = [...document.querySelectorAll(`[data-carries="${name}"]`)];
  return JSON.parse(pieces.map((piece) => piece.textContent).join(""));
}

let licences = IS_ONE_FILE ? "" : "licences.txt";

export function licencesAddress() {
  const type = "text/plain;charset=utf-8";
  licences ||= URL.createObjectURL(new Blob([carried("licences")], { type }));
  return licences;
}

export function downloadSite() {
  const name = "winnable.html";
  Object.assign(document.createElement("a"), { href: name, download: name }).click();
}
