/** How a tree's nodes and edges look, and what a screen reader hears of them. */

import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { say, t } from "../text.js";
import { CELL, edgeLabel, isLong, PADDING, textWidth } from "./layout.js";
import { toneLetter } from "./widgets.js";

/** @import {Placed, PlacedCell} from "./layout.js" */
/** @import {Tone} from "../types.js" */

export const MARKS = {
  same: ["=", "tree.same"],
  alike: ["≈", "tree.alike"],
  cycle: ["↺", "tree.cycle"],
};

/** @param {Placed} placed */
function describe({ node, parent, isBest }) {
  const parts = [
    say(node.says),
    node.says === node.text ? "" : node.text,
    say(node.caption),
    say(node.note),
    say(node.rule),
    node.mark && t(MARKS[node.mark][1]),
    (node.copies ?? 1) > 1 && t("tree.copies", { count: String(node.copies) }),
    parent && isBest && node.tone && node.note && t("tree.best"),
  ];
  return parts.filter(Boolean).join(t("list.separator"));
}

/** @param {PlacedCell} cell */
const cellView = ({ text, kind, x, y, width }) =>
  svg`<g class="cell ${kind} ${Number(text) ? "number" : ""}">
    <rect x=${x + 1} y=${y + 1} width=${width - 2} height=${CELL - 2} rx="4"></rect>
    <text x=${x + width / 2} y=${y + CELL / 2} class=${isLong(text) ? "long" : text.length > 1 ? "tight" : nothing}>${text}</text>
  </g>`;

/** Blue is round and Orange is square, so the winner shows without colour. @param {Tone} tone */
const badgeView = (tone) =>
  svg`<g class="corner">
    <rect x="-9" y="-9" width="18" height="18" rx=${tone === "orange" ? 2 : 9}></rect>
    <text>${toneLetter(tone)}</text>
  </g>`;

/** @param {Placed} placed @param {{isActive: boolean, isLit: boolean}} flags */
export function nodeView(placed, { isActive, isLit }) {
  const { node, board, parent, width, height } = placed;
  const canOpen = !node.leaf && !node.pager;
  const isOpen = placed.children.length > 0;
  const flags = {
    lit: isLit,
    active: isActive,
    chosen: isActive && parent,
    ghost: node.ghost,
    pager: node.pager,
    current: node.current,
  };
  const classes = Object.entries(flags).flatMap(([name, on]) => (on ? name : []));
  return svg`<g
    class="node ${node.tone ?? ""} ${classes.join(" ")}"
    role="treeitem"
    data-id=${placed.id}
    tabindex=${isActive ? 0 : -1}
    aria-level=${placed.path.length + 1}
    aria-posinset=${(parent?.children.indexOf(placed) ?? 0) + 1}
    aria-setsize=${parent?.children.length ?? 1}
    aria-selected=${isActive}
    aria-expanded=${canOpen || isOpen ? isOpen : nothing}
    transform="translate(${placed.x - width / 2} ${placed.y})"
  >
    <title>${describe(placed)}</title>
    <rect class="ring" x="-4" y="-4" width=${width + 8} height=${height + 8} rx="11"></rect>
    <rect class="frame" width=${width} height=${height} rx="8"></rect>
    <g transform="translate(${(width - board.width) / 2} ${PADDING})">
      ${guard([board], () => board.cells.map(cellView))}
    </g>
    ${node.caption ? svg`<text class="caption" x=${width / 2} y=${height - PADDING - 7}>${say(node.caption)}</text>` : nothing}
    ${node.tone && node.tone !== "cost" ? badgeView(node.tone) : nothing}
    ${node.mark ? svg`<g class="mark" transform="translate(${width} 0)"><circle r="8"></circle><text>${MARKS[node.mark][0]}</text></g>` : nothing}
    ${canOpen && !isOpen ? svg`<path class="opener" d="M${width / 2 - 6} ${height + 4}h12l-6 6z"></path>` : nothing}
  </g>`;
}

/** @param {Placed} placed */
export function edgeView({ node, parent, x, y, isBest }) {
  if (!parent) return nothing;
  const from = parent.y + parent.height;
  const bend = y - 38;
  const look = `${isBest ? "best" : ""} ${node.ghost || node.pager ? "ghost" : ""}`;
  return svg`<path class="edge ${look}" d="M${parent.x} ${from}C${parent.x} ${bend} ${x} ${bend - 8} ${x} ${y - 22}V${y}"></path>`;
}

/** @param {string} text @param {number} x @param {number} y @param {string} look */
function tag(text, x, y, look) {
  const width = textWidth(text, 7.2) + 8;
  return svg`<g class=${look} transform="translate(${x} ${y})">
    <rect x=${-width / 2} y="-8" width=${width} height="16" rx="4"></rect><text>${text}</text>
  </g>`;
}

/** The move above a node, and the proof's rule below it. @param {Placed} placed */
export const labelsView = ({ node, x, y, height, children }) => [
  node.label ? tag(edgeLabel(node), x, y - 17, "label") : nothing,
  node.rule && children.length ? tag(say(node.rule), x, y + height + 13, "label rule") : nothing,
];
