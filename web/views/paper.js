/** A tree on paper: at a readable size, in as many parts as that takes. */

import { html, nothing, render } from "lit-html";
import { message, t } from "../text.js";
import { edgeLabel, layOut } from "./layout.js";
import { treeView } from "./nodes.js";

/** @import {Box} from "./layout.js" */
/** @import {Tree} from "./tree.js" */
/** @import {TreeNode} from "../types.js" */
/** @typedef {{root: TreeNode, moves: string[], rest: TreeNode[]}} Part */

const SCALE = 0.9; // a 12 px label is 8 pt
const [WIDTH, HEIGHT] = [690, 880]; // what A4 and Letter both hold, in pixels

/** @param {Box} box @param {unknown} content */
export const pictureOf = ({ x, y, width, height }, content, scale = 1) =>
  html`<svg class="drawing" viewBox="${x} ${y} ${width} ${height}" width=${width * scale} height=${height * scale}>${content}</svg>`;

/** @param {TreeNode} root */
function fits(root) {
  const { width, height } = layOut(root).box;
  return width * SCALE <= WIDTH && height * SCALE <= HEIGHT;
}

/** Cut a tree into parts that each fit a page. A node that is cut short names its next part.
 * @param {TreeNode} whole */
function partsOf(whole) {
  /** @param {TreeNode} node @returns {TreeNode} */
  const bare = (node) => ({ ...node, children: [], straight: whole.straight });
  /** @type {Part[]} */
  const parts = [{ root: bare(whole), moves: [], rest: whole.children ?? [] }];
  for (const part of parts) {
    const waiting = [part];
    for (const { root: copy, moves, rest } of waiting) {
      const children = rest.map(bare);
      const isTop = copy === part.root;
      copy.children = children;
      // Below the top of a part, a row of children is drawn whole or not at all.
      while (children.length > Number(isTop) && !fits(part.root)) children.splice(isTop ? -1 : 0);
      children.forEach((child, index) => {
        const line = [...moves, edgeLabel(child)];
        waiting.push({ root: child, moves: line, rest: rest[index].children ?? [] });
      });
      if (children.length === rest.length) continue;
      parts.push({ root: { ...bare(copy), label: "" }, moves, rest: rest.slice(children.length) });
      copy.sequel = message("tree.see_part", { number: `${parts.length}` });
    }
  }
  return parts;
}

/** @param {Part} part @param {number} index */
function partView({ root, moves }, index) {
  const layout = layOut(root);
  const title = t(moves.length ? "tree.part_after" : "tree.part", {
    number: `${index + 1}`,
    moves,
  });
  return html`<figure>
    ${index ? html`<figcaption>${title}</figcaption>` : nothing}
    ${pictureOf(layout.box, treeView(layout), SCALE)}
  </figure>`;
}

/** While the page is printed, stand the parts of a tree beside it. @param {Tree} tree */
export function printInParts(tree) {
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  const prepare = (/** @type {boolean} */ isPrinting) => {
    if (!isPrinting || !tree.element.isConnected) return paper.remove();
    render(partsOf(tree.nodes[0].node).map(partView), paper);
    tree.element.after(paper);
  };
  addEventListener("beforeprint", () => prepare(true));
  addEventListener("afterprint", () => prepare(false));
  matchMedia("print").addEventListener("change", ({ matches }) => prepare(matches));
}
