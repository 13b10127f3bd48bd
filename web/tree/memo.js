/** What a memo adds to a tree: an edge for each hit, and a shade behind the calls it avoids. */

import { nothing, svg } from "lit-html";
import { say } from "../core/text.js";
import { swingOf } from "./graph.js";

/** @import {Placed} from "./layout.js" */
/** @typedef {[x: number, y: number]} Point */

const SHADE = 4; // how far it reaches past its nodes
const RING = 7; // around the current node

/** The line of an edge in a graph, with its tip and the point that it comes in from.
 * @param {Placed} edge @param {Placed} from @returns {[line: string, last: Point, tip: Point]} */
export function routeOf(edge, from) {
  const [to, swing] = [edge.answer ?? edge, swingOf(edge)];
  const ring = edge.node.current ? RING : 0;
  if (!swing) {
    // It meets each node on the side that it comes from, so that several arrows stay apart.
    const lean = Math.tanh((to.x - from.x) / 220) * 0.36;
    /** @type {Point[]} */
    const [start, tip] = [
      [from.x + lean * from.width, from.y + from.height],
      [to.x - lean * to.width, to.y - ring],
    ];
    return [`M${start}L${tip}`, start, tip];
  }
  // It takes the nearer way round. Down the middle, edges take the two sides in turn.
  const side = Math.sign(Math.round(from.x + to.x)) || (from.row % 2 ? -1 : 1);
  /** @type {Point[]} */
  const [start, tip] = [
    [from.x + (side * from.width) / 2, from.y + from.height * 0.7],
    [to.x + side * (to.width / 2 + ring), to.y + to.height * 0.3],
  ];
  const out = side * (Math.max(side * start[0], side * tip[0]) + swing);
  const third = (tip[1] - start[1]) / 3;
  return [
    `M${start}C${out} ${start[1] + third} ${out} ${tip[1] - third} ${tip}`,
    [out, tip[1] - third],
    tip,
  ];
}

/** @param {string} line @param {Point} from @param {Point} tip */
function arrowView(line, from, tip) {
  const angle = (Math.atan2(tip[1] - from[1], tip[0] - from[0]) * 180) / Math.PI;
  return svg`<path class="halo" d=${line}></path><path class="line" d=${line}></path>
    <path class="head" d="M0 0l-9 3.6v-7.2z" transform="translate(${tip.join(" ")}) rotate(${angle})"></path>`;
}

export const hitSign = svg`<g class="hit-edge">${arrowView("M-9 0H5", [0, 0], [10, 0])}</g>`;
export const shadeSign = svg`<rect class="shade" x="-5" y="-3" width="10" height="6"></rect>`;

/** The arrow from a call to the node that answered it. @param {Placed} hit @param {Placed} from */
export const hitView = (hit, from) =>
  svg`<g class="hit-edge ${hit.node.current ? "now" : ""}">${arrowView(...routeOf(hit, from))}</g>`;

/** The shade fans out from the foot of a hit, and its count stands beneath it. @param {Placed} hit */
export function shadeView({ node, x, y, height, children }) {
  if (node.avoided || !children[0]?.node.avoided) return nothing;
  /** @type {Point[][]} */
  const [left, right] = [[[x, y + height]], []];
  let foot = { x, y };
  for (let row = children; row.length; row = row.flatMap((each) => each.children)) {
    const [first, last] = [row[0], row[row.length - 1]];
    const [from, to] = [first.x - first.width / 2, last.x + last.width / 2];
    foot = { x: (from + to) / 2, y: first.y + Math.max(...row.map((each) => each.height)) };
    left.push([from, first.y], [from, foot.y]);
    right.unshift([to, foot.y], [to, first.y]);
  }
  return svg`<path class="shade" d="M${[...left, ...right].join("L")}z"></path>
    ${node.saves ? svg`<text class="saves" x=${foot.x} y=${foot.y + SHADE + 11}>${say(node.saves)}</text>` : nothing}`;
}
