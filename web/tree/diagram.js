/** Nodes as a textbook draws them: MAX and MIN as triangles that hold their values. */

import { svg } from "lit-html";
import { say } from "../core/text.js";

/** @import {Placed} from "./layout.js" */
/** @import {TreeNode} from "../types.js" */

const LETTER = 8.5;

/** A leaf's picture is its number. @param {TreeNode} node */
export const inscription = ({ shape, rows, value }) =>
  shape === "leaf" ? (rows[0]?.[0]?.[0] ?? "") : say(value);

/** @param {TreeNode} node */
export function shapeSize(node) {
  const text = inscription(node).length * LETTER;
  return node.shape === "leaf"
    ? { width: Math.max(30, text + 10), height: 30 }
    : { width: Math.max(56, text * 1.5), height: 44 };
}

/** @param {Placed} placed */
export function shapeView({ node, width, height }) {
  /** @type {Record<string, [outline: string, textAt: number]>} */
  const shapes = {
    max: [`M${width / 2} 0L${width} ${height}H0z`, 0.72],
    min: [`M0 0H${width}L${width / 2} ${height}z`, 0.3],
    leaf: [`M0 0H${width}V${height}H0z`, 0.5],
  };
  const [outline, textAt] = shapes[node.shape ?? "leaf"];
  return svg`<path class="frame" d=${outline}></path>
    <text class="value" x=${width / 2} y=${height * textAt}>${inscription(node)}</text>`;
}
