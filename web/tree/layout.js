/** Where the nodes of a tree go, and the cells within each node. */

import { say, t } from "../core/text.js";
import { CELL, placeCells } from "../ui/cells.js";
import { textWidth } from "../ui/measure.js";
import { shapeSize } from "./diagram.js";
import { foldHits, rowsOf, spread, swingOf } from "./graph.js";

/** @import {Text, Tone, TreeNode} from "../types.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {{tone: Tone, name: string, row: number, y: number}} Turn */
/** @typedef {ReturnType<typeof layOut>} Layout */
/**
 * @typedef {object} Placed
 * @property {TreeNode} node
 * @property {string[]} path the moves from the root
 * @property {string} id
 * @property {Placed | null} parent
 * @property {Placed[]} children
 * @property {Placed} [answer] for a hit that is drawn as an edge, the node that it leads to
 * @property {boolean} isBest whether the best line runs through it
 * @property {boolean} [showsTurn] its row has both players to move, so it has a mark of its own
 * @property {ReturnType<typeof placeCells>} board
 * @property {number} row
 * @property {number} x its middle
 * @property {number} y its top
 * @property {number} width
 * @property {number} height
 */

export const PADDING = 7;
export const LINE = 17;
export const MARGIN = 14;
/** The size of a drawing's smallest text, as tree.css sets it. */
const SMALLEST_TEXT = { usual: 12, diagram: 14 };
const WINDOW_LETTER = 9;
const NODE_GAP = 18;
const SHAPE_GAP = 8;
const TIGHT_GAP = 2;
const GUTTER = 80; // about what the turns take
const LEVEL_GAP = 54;
const STEEP_LEVEL_GAP = 70;
const BRIEF = { gap: 11, levelGap: 38, height: 36, dot: 18 };

/** A node that stands for the rest of its row. @param {Text} caption @returns {TreeNode} */
export const pager = (caption) => ({ move: "more", rows: [], text: "", caption, pager: true });

/** @param {TreeNode} node */
export const edgeLabel = ({ label, copies = 1 }) => say(label) + (copies > 1 ? ` ×${copies}` : "");

/** @param {TreeNode} node */
function briefSize({ text, value }) {
  if (!text) return { width: BRIEF.dot, height: BRIEF.dot };
  const widths = [say(text), say(value).padEnd(5)].map((line) => textWidth(line, 7.25));
  return { width: Math.max(...widths) + 10, height: BRIEF.height };
}

/** @param {TreeNode} node @param {Placed | null} parent @returns {Placed} */
function measure(node, parent) {
  const board = placeCells(node);
  const [caption, value, window] = [node.caption, node.value, node.window].map(say);
  const lines = [caption, value, window].filter(Boolean).length;
  const widths = [textWidth(caption, 6.6), textWidth(value, 9), textWidth(window, 6.6)];
  const path = parent ? [...parent.path, node.move ?? ""] : [];
  /** @type {Placed} */
  const placed = {
    node,
    parent,
    path,
    board,
    id: path.join(","),
    isBest: parent ? parent.isBest && Boolean(node.best) : true,
    children: [],
    row: 0,
    x: 0,
    y: 0,
    width: Math.max(board.width, ...widths, CELL) + 2 * PADDING,
    height: Math.max(board.height + lines * LINE, LINE) + 2 * PADDING,
    ...(node.shape && shapeSize(node)),
    ...(node.brief && briefSize(node)),
  };
  placed.children = (node.children ?? []).map((child) => measure(child, placed));
  return placed;
}

/** The width that a node and its labels take. @param {Placed} placed */
export function room({ width, node }) {
  const tags = [node.shape ? node.caption : edgeLabel(node), node.rule, node.sequel];
  // A window keeps its room as its numbers change.
  const window = node.shape && node.window ? textWidth(node.window.padEnd(10), WINDOW_LETTER) : 0;
  return Math.max(width, window, ...tags.map((tag) => textWidth(say(tag), 7.5)));
}

/** @param {TreeNode} node */
const gapBefore = ({ tight, shape, brief }) =>
  tight ? TIGHT_GAP : shape ? SHAPE_GAP : brief ? BRIEF.gap : NODE_GAP;

/**
 * Set each child's x, measured from its parent. A child goes as far left as it can without its subtree
 * touching those of the children before it.
 * @param {Placed} placed
 * @param {(placed: Placed, span: number) => boolean} isOverBest whether a node stands over its best
 * child, and not over the middle of its children, which take this width
 * @returns {[left: number, right: number][]} how far the subtree reaches on each level
 */
function pack(placed, isOverBest) {
  const { children } = placed;
  /** @type {[number, number][]} */
  const levels = [];
  for (const child of children) {
    const own = pack(child, isOverBest);
    const overlaps = own.slice(0, levels.length).map(([left], depth) => levels[depth][1] - left);
    child.x = Math.max(0, ...overlaps) + gapBefore(child.node);
    own.forEach(([left, right], depth) => {
      levels[depth] = [levels[depth]?.[0] ?? child.x + left, child.x + right];
    });
  }
  const [first, last] = [children[0]?.x, children[children.length - 1]?.x];
  const over = isOverBest(placed, levels[0]?.[1] - levels[0]?.[0])
    ? (children.find(({ node }) => node.best)?.x ?? first)
    : (first + last) / 2;
  for (const child of children) child.x -= over;
  const half = room(placed) / 2;
  return [
    [-half, half],
    ...levels.map(([left, right]) => /** @type {[number, number]} */ ([left - over, right - over])),
  ];
}

/** @param {Placed} placed @returns {Placed[]} */
const inReadingOrder = (placed) => [placed, ...placed.children.flatMap(inReadingOrder)];

/** The box around some nodes, with a margin. @param {Placed[]} nodes @returns {Box} */
export function boxAround(nodes) {
  const x = Math.min(...nodes.map((each) => each.x - room(each) / 2)) - MARGIN;
  const y =
    Math.min(...nodes.map((each) => each.y - (each.parent || each.node.window ? 10 : 0))) - MARGIN;
  const right = Math.max(...nodes.map((each) => each.x + room(each) / 2)) + MARGIN;
  const bottom = Math.max(...nodes.map((each) => each.y + each.height)) + MARGIN + 7; // for a label
  return { x, y, width: right - x, height: bottom - y };
}

/** After extra turns, one row may hold positions of both players. @param {Placed[]} row */
const isMixed = (row) => new Set(row.flatMap(({ node }) => node.turn?.tone ?? [])).size > 1;

/** Who moves from each row that is one player's. @param {Placed[][]} rows @returns {Turn[]} */
const turnsOf = (rows) =>
  rows.flatMap((row, index) => {
    if (isMixed(row)) return [];
    const { node, y = 0, height = 0 } = row.find((each) => each.node.turn) ?? {};
    if (!node?.turn) return [];
    return { tone: node.turn.tone, name: say(node.turn.name), row: index, y: y + height / 2 };
  });

/** The nodes in reading order, the places of those to come, the hits that are drawn as edges, the
 * turns in a gutter to the left, and the box around it all.
 * @param {TreeNode} root @param {number} [inView] the width that can be seen at once */
export function layOut(root, inView = Infinity) {
  const isStraight = Boolean(root.straight);
  const top = measure(root, null);
  const hits = foldHits(inReadingOrder(top));
  const all = inReadingOrder(top);
  const rows = rowsOf(all, hits);
  // Edges that cross are easier to follow if they are steep, but a large graph has no room for that.
  const isSteep = hits.length && rows.length <= 5 && all.length <= 30;
  const levelGap = isSteep ? STEEP_LEVEL_GAP : root.brief ? BRIEF.levelGap : LEVEL_GAP;
  // In the middle of a row that is too long, the root would be out of sight of the best line.
  pack(top, (placed, span) => isStraight && (placed !== top || span + GUTTER > inView));
  let rowTop = 0;
  for (const row of rows) {
    for (const placed of row) [placed.x, placed.y] = [placed.x + (placed.parent?.x ?? 0), rowTop];
    // A shape says whose turn it is by itself.
    if (isMixed(row)) for (const placed of row) placed.showsTurn = !placed.node.shape;
    rowTop += Math.max(...row.map(({ height }) => height)) + levelGap;
  }
  if (hits.length) spread(rows, hits, (placed) => room(placed) + gapBefore(placed.node));
  const turns = root.tight ? [] : turnsOf(rows);
  const isDiagram = all.every(({ node }) => node.shape);
  const letter = isDiagram ? 7.7 : 6.6;
  const gutter = Math.max(
    0,
    ...turns.map(({ name }) =>
      Math.max(textWidth(name, letter * 1.2) + 20, textWidth(t("tree.to_move"), letter) + 8),
    ),
  );
  const { x, y, width, height } = boxAround(all);
  const aside = 0.75 * Math.max(...[...all, ...hits].map(swingOf)); // a curve's reach
  const below = all.some(({ node }) => node.saves) ? 6 : 0;
  const box = {
    x: x - aside - gutter,
    y,
    width: width + gutter + 2 * aside,
    height: height + below,
  };
  const hasCome = (/** @type {Placed} */ { node }) => !node.upcoming;
  for (const placed of all) placed.children = placed.children.filter(hasCome);
  const [nodes, upcoming] = [all.filter(hasCome), all.filter((placed) => !hasCome(placed))];
  const smallestText = isDiagram ? SMALLEST_TEXT.diagram : SMALLEST_TEXT.usual;
  return {
    root,
    nodes,
    upcoming,
    hits: hits.filter(hasCome),
    turns,
    gutter,
    isStraight,
    isDiagram,
    smallestText,
    box,
  };
}

/** @param {TreeNode} node @returns {TreeNode} */
const tightened = (node) => ({ ...node, tight: true, children: node.children?.map(tightened) });

/** A layout for a frame of some width. A diagram is drawn tight if that makes it fit. Any other tree
 * that is too wide is drawn straight if it begins with its best move, so that the best line is in view.
 * @param {TreeNode} root @param {number} ems the width, as a multiple of the smallest text's size */
export function layOutWithin(root, ems) {
  const fits = (/** @type {Layout} */ { box, smallestText }) => box.width <= ems * smallestText;
  const usual = layOut(root, ems * SMALLEST_TEXT.usual);
  if (fits(usual)) return usual;
  if (!usual.isDiagram) {
    const straightens = !root.straight && root.children?.[0]?.best;
    return straightens ? layOut({ ...root, straight: true }, ems * SMALLEST_TEXT.usual) : usual;
  }
  const tight = layOut(tightened(root));
  return fits(tight) ? tight : usual;
}
