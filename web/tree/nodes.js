/** How a tree's nodes and edges look, and what a screen reader hears of them. */

import { nothing, svg } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { say, t } from "../core/text.js";
import { textWidth } from "../ui/measure.js";
import { cellsView } from "../ui/pieces.js";
import { toneLetter } from "../ui/widgets.js";
import { shapeView } from "./diagram.js";
import { edgeLabel, LINE, PADDING } from "./layout.js";
import { hitView, routeOf, shadeView } from "./memo.js";

/** @import {Layout, Placed, Turn} from "./layout.js" */
/** @import {Tone} from "../types.js" */
/** @typedef {{activeId?: string, chosenId?: string, litId?: string, inSight?: Set<string>}} Picks */

/** @type {Record<string, [sign: string, key: string]>} */
export const MARKS = {
  same: ["=", "tree.same"],
  alike: ["≈", "tree.alike"],
  cycle: ["↺", "tree.cycle"],
};

/** @param {Placed} placed */
function describe({ node, parent, isBest }) {
  const parts = [
    node.name,
    say(node.says),
    node.says === node.text ? "" : say(node.text),
    say(node.caption),
    node.note ? "" : say(node.value).trim(),
    node.window?.trim(),
    say(node.note),
    node.turn && t("turn.of", { player: node.turn.name }),
    say(node.rule),
    node.hit && t("steps.legend_hit"),
    say(node.saves),
    node.avoided && t("steps.legend_avoided"),
    node.mark && t(MARKS[node.mark][1]),
    (node.copies ?? 1) > 1 && t("tree.copies", { count: String(node.copies) }),
    parent && isBest && node.tone && node.note && t(node.untimed ? "tree.sound" : "tree.best"),
  ];
  return parts.filter(Boolean).join(t("list.separator"));
}

/** Blue is round and Orange is square, so the winner shows without colour.
 * @param {Tone} tone */
export const badgeView = (tone, letter = toneLetter(tone)) =>
  svg`<g class="corner">
    <rect x="-9" y="-9" width="18" height="18" rx=${tone === "orange" ? 2 : 9}></rect>
    <text>${letter}</text>
  </g>`;

/** @param {string} mark */
export const markView = (mark) =>
  svg`<g class="mark"><circle r="8"></circle><text>${MARKS[mark][0]}</text></g>`;

/** Whose turn it is, on a single node. As on a badge, Blue is round and Orange is square.
 * @param {Tone} tone */
export const moverView = (tone) =>
  svg`<g class="mover" data-turn=${tone}>
    <path d="M-8-11l21 11l-21 11z"></path>
    <rect x="-5" y="-3.75" width="7.5" height="7.5" rx=${tone === "orange" ? 0 : 4}></rect>
  </g>`;

/** @param {Placed} placed @param {boolean} hasCells a node may have 900, which are slow to draw */
const boxView = ({ node, board, width, height, showsTurn }, hasCells) =>
  svg`<rect class="frame" width=${width} height=${height} rx="8"></rect>
    <g transform="translate(${(width - board.width) / 2} ${PADDING})">
      ${hasCells ? cellsView(board, node.changed) : nothing}
    </g>
    ${node.value ? svg`<text class="value" x=${width / 2} y=${PADDING + board.height + LINE / 2 + 1}>${say(node.value)}</text>` : nothing}
    ${node.window ? svg`<text class="window" x=${width / 2} y=${height - PADDING - 7 - (node.caption ? LINE : 0)}>${node.window}</text>` : nothing}
    ${node.caption ? svg`<text class="caption" x=${width / 2} y=${height - PADDING - 7}>${say(node.caption)}</text>` : nothing}
    ${node.tone && node.tone !== "cost" ? badgeView(node.tone) : nothing}
    ${showsTurn && node.turn ? svg`<g transform="translate(0 ${height - 6})">${moverView(node.turn.tone)}</g>` : nothing}
    ${node.mark ? svg`<g transform="translate(${width} 0)">${markView(node.mark)}</g>` : nothing}`;

/** @param {Placed} placed */
const briefView = ({ node, width, height }) =>
  svg`<rect class="frame" width=${width} height=${height} rx=${node.text ? 7 : 9}></rect>
    <text class="key" x=${width / 2} y=${node.avoided ? height / 2 : 12}>${say(node.text)}</text>
    <text class="value" x=${width / 2} y=${height - 10}>${say(node.value)}</text>
    ${node.tone && node.tone !== "cost" ? svg`<g transform="translate(1 -1) scale(0.68)">${badgeView(node.tone, "")}</g>` : nothing}`;

/** The outline of a node that the run has yet to reach. @param {Placed} placed */
const upcomingView = ({ x, y, width, height }) =>
  svg`<rect class="upcoming" x=${x - width / 2} y=${y} width=${width} height=${height} rx="7"></rect>`;

/** @param {Placed} placed @param {Picks} picks @param {Placed} [hit] one that is asking it now */
function nodeView(placed, { activeId, chosenId, litId, inSight }, hit) {
  const { node, parent, id, width, height } = placed;
  const isActive = id === activeId;
  const canOpen = !node.leaf && !node.pager;
  const isOpen = placed.children.length > 0;
  const flags = {
    lit: id === litId || node.lit || hit?.node.lit,
    chosen: id === chosenId,
    ghost: node.ghost,
    pager: node.pager,
    current: node.current || hit,
    brief: node.brief,
    avoided: node.avoided,
    faulty: node.faulty,
    shaped: node.shape,
    squared: node.grid,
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
    ${node.shape ? shapeView(placed) : node.brief ? briefView(placed) : boxView(placed, inSight?.has(id) ?? true)}
    ${canOpen && !isOpen && !node.sequel ? svg`<path class="opener" d="M${width / 2 - 6} ${height + 4}h12l-6 6z"></path>` : nothing}
  </g>`;
}

/** A straight tree has each parent right above its best child. Its edges have corners, because a curve
 * would pass under the parent's siblings and seem to come from one of them.
 * @param {Placed} placed @param {boolean} isStraight */
function edgeView(placed, isStraight) {
  const { node, parent, x, y, isBest } = placed;
  if (!parent) return nothing;
  if (node.hit) return hitView(placed, parent);
  const look = `${isBest ? "best" : ""} ${node.ghost || node.pager ? "ghost" : ""}`;
  if (parent.node.brief || placed.row > parent.row + 1) {
    return svg`<path class="edge ${look}" d=${routeOf(placed, parent)[0]}></path>`;
  }
  const [top, bend, corner] = [parent.y + parent.height, y - 32, Math.sign(x - parent.x) * 8];
  const bent = isStraight
    ? `V${bend}H${x - corner}q${corner} 0 ${corner} 8`
    : `C${parent.x} ${bend} ${x} ${bend - 8} ${x} ${y - 22}`;
  const isRuled = Boolean(parent.node.shape);
  const [cutX, cutY] = isRuled ? [x + (parent.x - x) * 0.3, y + (top - y) * 0.3] : [x, y - 4];
  const slant = isRuled ? (Math.atan2(parent.x - x, y - top) * 180) / Math.PI : -18;
  return svg`<path class="edge ${look}" d="M${parent.x} ${top}${isRuled ? `L${x} ${y}` : `${bent}V${y}`}"></path>
    ${node.cut ? svg`<path class="cut" d="M-10-2.5h20M-10 2.5h20" transform="translate(${cutX} ${cutY}) rotate(${slant})"></path>` : nothing}`;
}

/** @param {string} text @param {number} x @param {number} y @param {string} look */
function tag(text, x, y, look) {
  const width = textWidth(text, 7.8) + 12;
  return svg`<g class=${look} transform="translate(${x} ${y})">
    <rect x=${-width / 2} y="-8" width=${width} height="16" rx="4"></rect><text>${text}</text>
  </g>`;
}

/** The move above a node, and the proof's rule below it. A triangle has no room for its bounds and
 * its caption, so those go above and below it too.
 * @param {Placed} placed */
function labelsView({ node, x, y, height, children, board }) {
  const isPictured = board.cells.length === 1 && board.cells[0].text === edgeLabel(node);
  const above = node.shape ? node.window?.trim() : node.label && !isPictured && edgeLabel(node);
  const below = node.sequel ?? (node.shape && node.caption);
  return [
    above
      ? tag(above, x, y - (node.shape ? 13 : 16), node.shape ? "label bounds" : "label")
      : nothing,
    node.rule && children.length ? tag(say(node.rule), x, y + height + 13, "label rule") : nothing,
    below ? tag(say(below), x, y + height + 12, "label") : nothing,
  ];
}

/** @param {Turn} turn @param {Layout} layout */
const turnView = ({ tone, name, y }, { box, gutter }) =>
  svg`<g class="turn-mark" data-turn=${tone} transform="translate(${box.x} ${y})">
    <rect y="-19" width=${gutter + 6} height="38" rx="6"></rect>
    <path d="M8-12l9 5l-9 5z"></path>
    <text class="start name" x="21" y="-7">${name}</text>
    <text class="start" x="8" y="8">${t("tree.to_move")}</text>
  </g>`;

/** @param {Layout} layout @param {Picks} [picks] */
export function treeView(layout, picks = {}) {
  const { nodes, upcoming, hits, turns, isStraight } = layout;
  const asking = hits.find(({ node }) => node.current);
  const bestLast = [...nodes, ...hits].sort((a, b) => Number(a.isBest) - Number(b.isBest));
  const look = layout.isDiagram ? "diagram" : "";
  return svg`<g class=${look} aria-hidden="true">
      ${upcoming.map(upcomingView)}${nodes.map(shadeView)}
      ${bestLast.map((placed) => edgeView(placed, isStraight))}${nodes.map(labelsView)}
    </g>
    ${repeat(
      nodes,
      ({ id }) => id,
      (placed) => nodeView(placed, picks, asking?.answer === placed ? asking : undefined),
    )}
    <g class="turns ${look}" aria-hidden="true">${turns.map((turn) => turnView(turn, layout))}</g>`;
}
