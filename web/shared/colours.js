/** How Python code is coloured, in the editor and in a listing alike. The colours are in the styles. */

import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { parser } from "@lezer/python";

export const highlighter = tagHighlighter([
  { tag: [tags.keyword, tags.bool, tags.null], class: "keyword" },
  { tag: [tags.string, tags.number], class: "literal" },
  { tag: tags.comment, class: "comment" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "defined" },
]);

/** Each line of some code, in pieces. @param {string} code */
export function coloured(code) {
  /** @type {[text: string, kind: string][][]} */
  const lines = [[]];
  const source = code.replace(/\n$/, "");
  const add = (/** @type {string} */ text, /** @type {string} */ kind) =>
    lines.at(-1)?.push([text, kind]);
  highlightCode(source, parser.parse(source), highlighter, add, () => lines.push([]));
  return lines;
}
