/**
 * How the cells of a position are drawn. A browser spends its time on each element, so all the shapes
 * that look alike share one path, and the commonest marks are shapes and not text.
 */

import { nothing, svg } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { areaAround } from "./cells.js";

/** @import {Area, PlacedCell, PlacedCells} from "./cells.js" */
/** Path data for some of the layers. @typedef {Partial<Record<typeof LAYERS[number], string>>} Shapes */

/** From the bottom up. Each is a class in cells.css. */
const LAYERS = /** @type {const} */ ([
  "ground",
  "tile",
  "solid",
  "relief",
  "hole",
  "stroke",
  "sign",
  "strike",
]);

/** Path data for a rectangle with round corners. @param {Area} area @param {number} inset */
function plate({ x, y, width, height }, inset, radius = 3.5) {
  const r = Math.min(radius, width / 2 - inset, height / 2 - inset);
  const [across, down] = [width - 2 * (inset + r), height - 2 * (inset + r)];
  const corner = (/** @type {number} */ dx, /** @type {number} */ dy) =>
    `a${r} ${r} 0 0 1 ${dx} ${dy}`;
  const right = `h${across}${corner(r, r)}v${down}${corner(-r, r)}`;
  const left = `h${-across}${corner(-r, -r)}v${-down}${corner(r, -r)}`;
  return `M${x + inset + r} ${y + inset}${right}${left}z`;
}

/** @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0z`;

/** @param {number} x @param {number} y @param {number} side @param {number} radius */
const square = (x, y, side, radius) =>
  plate({ x: x - side / 2, y: y - side / 2, width: side, height: side }, 0, radius);

/** The marks that stand on the board by themselves.
 * @type {Record<string, (x: number, y: number) => Shapes>} */
const PIECES = {
  "●": (x, y) => ({ solid: disc(x, y, 7), relief: disc(x, y, 4.6) }),
  "○": (x, y) => ({ solid: disc(x, y, 7), hole: disc(x, y, 2.6) }),
  "■": (x, y) => ({ solid: square(x, y, 16, 2.5), relief: square(x, y, 10, 1) }),
  X: (x, y) => ({ stroke: `M${x - 4} ${y - 4}l8 8m0-8l-8 8` }),
  O: (x, y) => ({ stroke: disc(x, y, 4.4) }),
};

/** The marks that are drawn on a tile, as path data from its middle. */
const SIGNS = new Map([
  ["+", "m-3 0h6m-3-3v6"],
  ["−", "m-3 0h6"],
]);

/** Whether a mark that is nobody's is drawn as a piece. X and O are then ordinary letters.
 * @param {string} text */
export const isPiece = (text) => Object.hasOwn(PIECES, text) && !/\w/.test(text);

/** @param {PlacedCell} cell @param {PlacedCells} board @returns {Shapes} */
function shapesOf(cell, { cells, grid }) {
  const { text, kind, width, height } = cell;
  const [x, y] = [cell.x + width / 2, cell.y + height / 2];
  if (kind === "dot") return { solid: disc(x, y, 2) };
  if (kind === "line" || kind === "slot") {
    const [across, down] = width > height ? [width / 2 - 1.5, 0] : [0, height / 2 - 1.5];
    return { stroke: `M${x - across} ${y - down}L${x + across} ${y + down}` };
  }
  const hasGround = (grid || kind === "empty") && cells[0].kind !== "dot";
  const ground = hasGround ? plate(cell, 0.75) : undefined;
  if (kind === "empty") return { ground };
  const hasPiece = kind === "on" ? isPiece(text) : Object.hasOwn(PIECES, text);
  if (hasPiece) return { ground, ...PIECES[text](x, y) };
  return {
    tile: plate(cell, 1.25),
    sign: SIGNS.has(text) ? `M${x} ${y}${SIGNS.get(text)}` : undefined,
    // A used number is struck out by a line, since few programs draw SVG's text-decoration.
    strike: kind === "off" && Number(text) ? `M${cell.x + 4} ${y + 4}l${width - 8}-8` : undefined,
  };
}

/** @param {PlacedCell} cell */
const textView = ({ text, x, y, width, height, isLong }) =>
  svg`<text x=${x + width / 2} y=${y + height / 2} class=${isLong ? "long" : text.length > 1 ? "tight" : nothing}>${text}</text>`;

/** @param {string} kind @param {PlacedCells} board */
function kindView(kind, board) {
  const cells = board.cells.filter((cell) => cell.kind === kind);
  const shapes = cells.map((cell) => shapesOf(cell, board));
  const paths = LAYERS.flatMap((layer) => {
    const data = shapes.map((each) => each[layer] ?? "").join("");
    return data ? svg`<path class=${layer} d=${data}></path>` : [];
  });
  const lettered = cells.filter((_, index) => shapes[index].tile && !shapes[index].sign);
  return svg`<g class="cells ${kind}">${paths}${lettered.map(textView)}</g>`;
}

/** One outline around some cells if they form a block, or else one around each.
 * @param {PlacedCell[]} cells @param {number[]} indexes @param {string} style */
export function outlineView(cells, indexes, style) {
  const chosen = indexes.flatMap((index) => cells[index] ?? []);
  if (!chosen.length) return nothing;
  const block = areaAround(chosen);
  const covered = chosen.reduce((sum, { width, height }) => sum + width * height, 0);
  const areas = block.width * block.height - covered < 1 ? [block] : chosen;
  return svg`<path class=${style} d=${areas.map((area) => plate(area, 0.25, 4)).join("")}></path>`;
}

/** @param {PlacedCells} board @param {number[]} [changed] the cells of the last move */
export const cellsView = (board, changed) =>
  guard([board, changed], () => [
    Array.from(new Set(board.cells.map(({ kind }) => kind)), (kind) => kindView(kind, board)),
    outlineView(board.cells, changed ?? [], "changed"),
  ]);
