/** What a memo adds to a tree: an edge for each hit, and a shade behind the calls it avoids. */

import { nothing, svg } from "lit-html";
import { say } from "../core/text.js";
import { SWING, swings } from "./graph.js";

/** @import {Placed} from "./layout.js" */
/** @typedef {[x: number, y: number]} Point */

const SHADE = 4; // how far it reaches past its nodes
const RING = 7; // around the current node

/** An edge meets a node on the side that it comes from, so that several arrows stay apart.
 * @param {Placed} from @param {Placed} to @returns {[Point, Point]} */
export function endsOf(from, to) {
  const lean = Math.tanh((to.x - from.x) / 220) * 0.36;
  return [
    [from.x + lean * from.width, from.y + from.height],
    [to.x - lean * to.width, to.y],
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

/** The arrow from a call to the node that answered it. @param {Placed} hit */
export function hitView(hit) {
  const { node, parent, answer = hit } = hit;
  if (!parent) return nothing;
  const look = `hit-edge ${node.current ? "now" : ""}`;
  if (!swings(hit)) {
    const [start, end] = endsOf(parent, answer);
    if (node.current) end[1] -= RING;
    return svg`<g class=${look}>${arrowView(`M${start}L${end}`, start, end)}</g>`;
  }
  const [start, end] = [parent, answer].map(
    ({ x, y, width, height }) => /** @type {Point} */ ([x + width / 2, y + height / 2]),
  );
  const out = Math.max(start[0], end[0]) + SWING;
  const sag = start[1] === end[1] ? SWING : 0;
  /** @type {Point[]} */
  const [first, second] = [
    [out, start[1] + sag + (end[1] - start[1]) / 4],
    [out, end[1] + sag - (end[1] - start[1]) / 4],
  ];
  return svg`<g class=${look}>${arrowView(`M${start}C${first} ${second} ${end}`, second, end)}</g>`;
}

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
