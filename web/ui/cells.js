/** Where the cells of a position go. The board, the nodes of a tree and the handouts all use this. */

import { textWidth } from "./measure.js";

/** @import {Cell, Picture} from "../types.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Area */
/** @typedef {Area & {text: string, kind: string, isLong: boolean}} PlacedCell */
/** @typedef {{cells: PlacedCell[], width: number, height: number, grid?: boolean}} PlacedCells */
/**
 * @typedef {object} Spacing
 * @property {number} perLine how many square cells fit on a line before it wraps
 * @property {Map<number, number>} [groups] the size of the group that starts at each of some cells
 * @property {number} [rowGap] @property {number} [lineGap] the space between rows, and within one
 * @property {number} [least] the least width of a cell
 */

export const CELL = 18;
const DOT = 6; // the width of a column of dots

/** @param {Picture} picture @param {Spacing} spacing @returns {PlacedCells} */
export function arrange(
  { rows, grid },
  { perLine, groups, rowGap = 0, lineGap = 0, least = CELL },
) {
  const isRow = rows.some((row) => row.length > 1);
  const square = isRow ? /^(.?|\d\d)$/u : /^.?$/u; // only in a row are two digits squeezed
  const widthOf = (/** @type {Cell} */ [text]) =>
    Math.max(least, square.test(text) ? 0 : textWidth(text, 7.3) + 10);
  const column = grid ? Math.max(...rows.flat().map(widthOf)) : 0;
  const lineWidth = CELL * perLine;
  /** @type {PlacedCell[]} */
  const cells = [];
  let y = 0;
  for (const row of rows) {
    const height = row[0]?.[1] === "dot" ? DOT : CELL;
    let x = 0;
    for (const [place, [text, kind]] of row.entries()) {
      const width = rows[0][place]?.[1] === "dot" ? DOT : column || widthOf([text, kind]);
      // A group starts a new line rather than be split between two.
      const needed = Math.max(width, CELL * (groups?.get(cells.length) ?? 0));
      if (x && x + needed > lineWidth) [x, y] = [0, y + CELL + lineGap];
      cells.push({ text, kind, x, y, width, height, isLong: !square.test(text) });
      x += width;
    }
    y += height + rowGap;
  }
  const { width, height } = areaAround(cells);
  return { cells, width, height, grid };
}

/** @param {Area[]} areas @returns {Area} */
export function areaAround(areas) {
  if (!areas.length) return { x: 0, y: 0, width: 0, height: 0 };
  const [x, y] = [Math.min(...areas.map(({ x }) => x)), Math.min(...areas.map(({ y }) => y))];
  const right = Math.max(...areas.map((area) => area.x + area.width));
  const bottom = Math.max(...areas.map((area) => area.y + area.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** @type {WeakMap<Cell[][], PlacedCells>} */
const placed = new WeakMap();

/** The cells of a node. A long row wraps only if it is the only row, since its second line would
 * otherwise look like another row. @param {Picture} picture */
export function placeCells(picture) {
  const { rows, grid } = picture;
  const count = rows[0]?.length;
  const hasWideCells = rows[0]?.some(([text]) => text.length > 1);
  const wrapped = count > 60 ? 20 : count > 30 ? 10 : !hasWideCells ? 16 : count < 10 ? 8 : 5;
  const perLine = grid || rows.length > 1 ? Infinity : wrapped;
  const cells = placed.get(rows) ?? arrange(picture, { perLine });
  placed.set(rows, cells);
  return cells;
}
