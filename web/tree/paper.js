/** A tree on paper: at a readable size, in as many parts as that takes. */

import { html, nothing, render } from "lit-html";
import { message, t } from "../core/text.js";
import { PAPER, watchPrinting } from "../ui/printing.js";
import { edgeLabel, LEAST_SCALE, layOut, pager } from "./layout.js";
import { treeView } from "./nodes.js";

/** @import {Box, Placed} from "./layout.js" */
/** @import {Tree} from "./tree.js" */
/** @import {TreeNode} from "../types.js" */
/** @typedef {{copy: TreeNode, placed: Placed, from: number}} Part a node, with its children from an index on */

/** @param {Box} box @param {unknown} content */
export const pictureOf = ({ x, y, width, height }, content, scale = 1) =>
  html`<svg class="drawing" viewBox="${x} ${y} ${width} ${height}" width=${width * scale} height=${height * scale}>${content}</svg>`;

/** @param {TreeNode} root */
function fits(root) {
  const { width, height } = layOut(root).box;
  return width * LEAST_SCALE <= PAPER.width && height * LEAST_SCALE <= PAPER.height;
}

/** Cut a tree into parts that each fit a page. A node that is cut short names its next part.
 * @param {Placed} top */
function partsOf(top) {
  const { straight } = top.node;
  /** @param {Placed} placed @returns {TreeNode} */
  const bare = ({ node, isBest }) => ({ ...node, children: [], best: isBest, straight });
  /** @type {Part[]} */
  const parts = [{ copy: bare(top), placed: top, from: 0 }];
  for (const part of parts) {
    const waiting = [part];
    for (const { copy, placed, from } of waiting) {
      const rest = placed.children.slice(from);
      const sequel = message("tree.see_part", { number: `${parts.length + 1}` });
      const isTop = copy === part.copy;
      const children = rest.map(bare);
      copy.children = children;
      while (children.length > Number(isTop) && !fits(part.copy)) {
        // Below the top of a part, a row of children is drawn whole or not at all.
        children.splice(isTop ? -1 : 0);
        if (isTop) copy.children = [...children, pager(sequel)];
        else copy.sequel = sequel;
      }
      waiting.push(...children.map((child, i) => ({ copy: child, placed: rest[i], from: 0 })));
      if (children.length < rest.length) {
        parts.push({ copy: { ...bare(placed), label: "" }, placed, from: from + children.length });
      }
    }
  }
  return parts;
}

/** @param {Placed} placed @returns {string[]} */
const movesTo = ({ node, parent }) => (parent ? [...movesTo(parent), edgeLabel(node)] : []);

/** @param {Part} part @param {number} index */
function partView({ copy, placed }, index) {
  const [layout, moves] = [layOut(copy), movesTo(placed)];
  const title = t(moves.length ? "tree.part_after" : "tree.part", {
    number: `${index + 1}`,
    moves,
  });
  return html`<figure>
    ${index ? html`<figcaption>${title}</figcaption>` : nothing}
    ${pictureOf(layout.box, treeView(layout), LEAST_SCALE)}
  </figure>`;
}

/** While the page is printed, stand the parts of a tree beside it. @param {Tree} tree */
export function printInParts(tree) {
  const paper = Object.assign(document.createElement("div"), { className: "paper" });
  watchPrinting((isPrinting) => {
    if (!isPrinting || !tree.element.isConnected) return paper.remove();
    const { layout } = tree;
    // A graph cannot be cut along its edges, so it is printed whole.
    const scale = Math.min(
      LEAST_SCALE,
      PAPER.width / layout.box.width,
      PAPER.height / layout.box.height,
    );
    const whole = () => html`<figure>${pictureOf(layout.box, treeView(layout), scale)}</figure>`;
    render(layout.hits.length ? whole() : partsOf(tree.nodes[0]).map(partView), paper);
    tree.element.after(paper);
  });
}
