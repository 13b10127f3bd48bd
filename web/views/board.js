/** The position, large enough to play on. */

import { html, nothing } from "lit-html";
import { isComputersTurn, isHidden, state } from "../state.js";
import { say, t } from "../text.js";
import { chooserView, openChooser } from "./chooser.js";
import { lighting } from "./lighting.js";
import { attempt } from "./practice.js";
import { roam, turnSign } from "./widgets.js";

/** @import {Answer} from "../answers.js" */
/** @import {Board, Cell, Offer, Picture, Position} from "../types.js" */

/**
 * The moves that each cell offers: those that start there, or else those that include it. The last
 * cell of the best move is needed for that move, so the moves that start from there shift along.
 * @param {Board} board @param {number[]} best the cells of the move that is shown as best
 * @returns {(index: number) => Offer[]}
 */
function offersByCell({ clicks }, best) {
  const all = Object.values(clicks).flat();
  const shifted = { ...clicks };
  const end = (/** @type {number} */ index) => clicks[index]?.[0].touched.at(-1) ?? index;
  let index = best.length > 1 ? best[best.length - 1] : -1;
  if (end(index) > index && clicks[index].length === 1) shifted[index] = clicks[best[0]];
  for (; end(index) > index && clicks[index].length === 1; index = end(index)) {
    shifted[end(index)] = clicks[index];
  }
  return (cell) => shifted[cell] ?? all.filter(({ touched }) => touched.includes(cell));
}

/** @param {Picture} picture @param {(cell: Cell, index: number) => unknown} cellView */
function rowsView({ rows }, cellView) {
  let index = 0;
  return rows.map(
    (row) => html`<div class="row">${row.map((cell) => cellView(cell, index++))}</div>`,
  );
}

/** @param {Picture} picture */
function density({ rows }) {
  const widest = Math.max(0, ...rows.map((row) => row.length));
  if (rows.length === 1 && widest > 20 && widest <= 60) return "dense tens"; // easier to count
  const fitsOneLine = widest > 10 && widest <= 14;
  const hasLongText = rows.flat().some(([text]) => text.length > 12);
  if (fitsOneLine || hasLongText || widest * rows.length > 20 || rows.length > 3) return "dense";
  return widest > 7 || rows.length > 1 ? "medium" : "";
}

/** A board that is only looked at. @param {Picture} picture */
export const pictureView = (picture) =>
  html`<div class="board dense" role="img" aria-label=${picture.text}>
    ${rowsView(picture, ([text, kind]) => html`<span class="cell ${kind}">${text}</span>`)}
  </div>`;

/** @param {Answer<Position>} answer */
export function boardView(answer) {
  const isCurrent = Boolean(answer.value);
  const { board, verdict } = answer.value ?? answer.previous ?? {};
  if (!board) return nothing;
  const isThinking = Boolean(board.turn) && isComputersTurn();
  const bestCells = (!isHidden() && verdict?.touched) || [];
  const best = board.clicks[bestCells[0]]?.find(({ touched }) => `${touched}` === `${bestCells}`);
  const offersAt = offersByCell(board, bestCells);
  const cells = board.rows.flat();
  const firstLive = Math.max(
    cells.findIndex((cell, index) => cell[2] || board.clicks[index]),
    0,
  );
  /** @param {Cell} cell @param {number} index */
  const cellView = ([text, kind, entry], index) => {
    const offers = offersAt(index);
    const isLive = !isThinking && Boolean(entry || offers.length);
    const { on, off } = lighting(
      isCurrent && isLive && offers.length === 1 ? offers[0] : undefined,
    );
    const isLit = state.lit?.touched?.includes(index);
    const isBest = !state.lit && bestCells.includes(index);
    const press = () => {
      if (entry || offers.length > 1) openChooser(index, offers, entry);
      // Where nothing was pointed at first, as under a finger, the best move is the one on show.
      else attempt([((isBest && best) || offers[0]).move]);
    };
    const action = entry?.prompt ?? (offers.length === 1 ? offers[0].says : null);
    return html`<button
      class="cell ${kind} ${isLit ? "lit" : ""} ${isBest ? "best" : ""}"
      data-cell=${index}
      tabindex=${index === firstLive ? 0 : -1}
      aria-disabled=${!isLive}
      title=${action ? say(action) : nothing}
      aria-label=${action ? `${text}: ${say(action)}` : nothing}
      @click=${() => isCurrent && isLive && press()}
      @pointerenter=${on} @focus=${on} @pointerleave=${off} @blur=${off}
    >${text}</button>`;
  };
  return html`<div class="table-top ${isCurrent ? "" : "stale"}">
    <div id="board" class="board ${density(board)} ${bestCells.length ? verdict?.tone : ""}" role="group" aria-label=${t("ui.board_named", { text: board.text })} @keydown=${roam}>
      ${rowsView(board, cellView)}
    </div>
    ${chooserView()}
    <p id="last-move" class="quiet small" role="status">${say(board.lastMove)} ${say(board.tally)}</p>
    <p class="turn">
      <span>${turnSign(board.turn)} ${isThinking ? t("turn.thinking") : say(board.status)}</span><span>${say(board.caption)}</span>
    </p>
  </div>`;
}
