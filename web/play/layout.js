/** Where the board's cells, its labels and the targets of its taps go, in the drawing's units. */

import { areaAround, arrange, CELL } from "../ui/cells.js";

/** @import {Board, Text} from "../types.js" */
/** @import {Area, PlacedCell} from "../ui/cells.js" */
/** @typedef {{text: Text, x: number, y: number, side: "before" | "above" | "after"}} Label */

const MARGINS = { before: 36, above: 10, after: 15 }; // the room that a label takes
const NAMED_CELL = 40; // the least width of a cell that has a name above it
const LONGEST_UNWRAPPED = 14;

/** A long row wraps in tens where it can, which makes it easy to count. A short row of pairs is
 * halved, since each break parts a pair.
 * @param {Board} board @param {number} room how many cells fit across */
function cellsPerLine({ rows, grid, hasPairs }, room) {
  const count = Math.max(0, ...rows.map((row) => row.length));
  if (grid) return Infinity;
  if (count <= Math.min(room, LONGEST_UNWRAPPED)) return room;
  if (hasPairs && count <= Math.min(2 * room, LONGEST_UNWRAPPED)) return Math.ceil(count / 2);
  return [count > 40 ? 20 : 10, 10, 5].find((length) => length <= room) ?? 5;
}

/** The target of a pair reaches from the middle of one cell to that of the next. It takes the rest
 * of a cell too if no other pair shares that. @param {Board} board @param {PlacedCell[]} cells
 * @param {number} index @returns {Area} */
function pairArea({ taps }, cells, index) {
  const { x, y, height } = cells[index];
  const isSplit = cells[index + 1].y !== y;
  const from = taps[index - 1] ? CELL / 2 : 0;
  const to = taps[index + 1] || isSplit ? 1.5 * CELL : 2 * CELL;
  return { x: x + from, y, width: to - from, height };
}

/** A line between two dots is thin, so its target is wider than it is. @param {PlacedCell} cell */
function cellArea({ kind, x, y, width, height }) {
  const reach = kind === "slot" ? 3 : 0;
  return width > height
    ? { x, y: y - reach, width, height: height + 2 * reach }
    : { x: x - reach, y, width: width + 2 * reach, height };
}

/** The board keeps the room that it had before the first move.
 * @param {Board} board @param {number} room how many cells fit across */
export function layOutBoard(board, room) {
  const layout = layOutPosition(board, room);
  const opening = layOutPosition({ ...board, ...board.opening }, room);
  return { ...layout, box: areaAround([layout.box, opening.box]) };
}

/** @param {Board} board @param {number} room */
function layOutPosition(board, room) {
  const { rows, parts, taps, hasPairs } = board;
  const side = rows.length > 1 ? "before" : "above";
  const hasLabels = parts.some(([, label]) => label);
  const hasTallies = parts.some(([, , tally]) => tally);
  const isHeaded = hasLabels && side === "above";
  const starts = parts.map((_, i) => parts.slice(0, i).reduce((sum, [size]) => sum + size, 0));
  const aside = (hasLabels && !isHeaded ? MARGINS.before : 0) + (hasTallies ? MARGINS.after : 0);
  const placed = arrange(board, {
    perLine: cellsPerLine(board, room - Math.ceil(aside / CELL)),
    groups: new Map(starts.map((start, i) => [start, parts[i][0]])),
    rowGap: hasLabels ? 3 : 0,
    lineGap: isHeaded ? MARGINS.above : 0,
    least: isHeaded && parts.every(([size]) => size === 1) ? NAMED_CELL : CELL,
  });
  const { cells } = placed;
  /** @type {Label[]} */
  const labels = parts.flatMap(([size, label, tally], i) => {
    const [first, last] = [cells[starts[i]], cells[starts[i] + size - 1]];
    if (!first || !last) return [];
    return /** @type {Label[]} */ ([
      { text: label, x: first.x, y: first.y + (isHeaded ? 0 : CELL / 2), side },
      { text: tally, x: last.x + last.width, y: last.y + CELL / 2, side: "after" },
    ]).filter(({ text }) => text);
  });
  const isPaired = hasPairs && !board.asks.length;
  const targets = cells.flatMap((cell, index) => {
    if (!isPaired) return cell.kind === "dot" ? [] : { index, area: cellArea(cell) };
    return taps[index] && cells[index + 1] ? { index, area: pairArea(board, cells, index) } : [];
  });
  const [x, y] = isHeaded ? [0, -MARGINS.above] : [hasLabels ? -MARGINS.before : 0, 0];
  const whole = { x, y, width: placed.width + aside, height: placed.height - y };
  const box = areaAround([whole, ...targets.map(({ area }) => area)]);
  return { placed, labels, targets, box, isPaired };
}
