/** The position, large enough to play on: its drawing, with a button over each target of a tap. */

import { html, nothing } from "lit-html";
import { dispatch } from "../core/dispatch.js";
import { shows } from "../core/parts.js";
import { answerTo, latest } from "../core/questions.js";
import { isHidden } from "../core/scene.js";
import { say, t } from "../core/text.js";
import { staleness } from "../ui/awaited.js";
import { CELL } from "../ui/cells.js";
import { cellsView, isPiece, outlineView } from "../ui/pieces.js";
import { once, roam, turnSign } from "../ui/widgets.js";
import { askCell, chooserView, openChooser } from "./chooser.js";
import { controlsView } from "./controls.js";
import { layOutBoard } from "./layout.js";
import { lighting } from "./lighting.js";
import { bestTargets, completeOffers, openCells, tap } from "./taps.js";
import { attempt, isComputersTurn, isThinking } from "./turns.js";

/** @import {Board} from "../types.js" */
/** @import {Area} from "../ui/cells.js" */

const FINGER = 44; // the least size of a large board's cells, in pixels

/** How many cells fit across. The left column is narrowest on a tablet.
 * @param {State["screen"]} screen @param {boolean} isLarge */
function roomOn({ width, panelWidth }, isLarge) {
  if (isLarge) return Math.floor((panelWidth - 40) / FINGER);
  return width >= 600 && width < 850 ? 10 : 14;
}

/** @param {Board} board @param {number[]} earlier @param {number} cell @returns {Action} */
function actionOf(board, earlier, cell) {
  if (board.asks.includes(cell)) return askCell(cell);
  const { picked, offers } = tap(board, earlier, cell);
  if (offers.length > 1) return { picked, ...openChooser(cell, { offers, entries: [] }) };
  const move = offers[0]?.move;
  return (state) => ({ picked, chooser: null, ...(move && attempt([move])(state)) });
}

/** @param {State} state @param {Board} board */
function statusOf(state, board) {
  if (isThinking(state)) return t("turn.thinking");
  if (!state.picked.length) return say(board.status);
  return t(completeOffers(board, state.picked).length ? "turn.pick_or_confirm" : "turn.pick_next");
}

/** @param {State} state @param {Board} board
 * @param {{isCurrent: boolean, best: number[], room: number}} options */
function surfaceView(state, board, { isCurrent, best, room }) {
  const { placed, labels, targets, box, isPaired } = layOutBoard(board, room);
  const { picked, lit } = state;
  const isWaiting = Boolean(board.turn) && isComputersTurn(state);
  const [open, marked] = [openCells(board, picked), bestTargets(board, picked, best)];
  const isTarget = (/** @type {number} */ index) =>
    Boolean(board.taps[index]) || open.has(index) || board.asks.includes(index);
  const firstLive = targets.find(({ index }) => isTarget(index))?.index ?? 0;
  const at = (/** @type {number} */ x, /** @type {number} */ y) =>
    `--x: ${x - box.x}; --y: ${y - box.y};`;

  /** @param {{index: number, area: Area}} target */
  function targetView({ index, area }) {
    const { text, kind, x, width } = placed.cells[index];
    const isLive = !isWaiting && isTarget(index);
    const { offers } = tap(board, picked, index);
    const offer = offers.length === 1 ? offers[0] : undefined;
    const { on, off } = lighting(state, isCurrent && isLive ? offer : undefined);
    const action = actionOf(board, picked, index);
    // The second half of a double click may finish a move, but must not start another.
    const press = picked.length && offer ? () => dispatch(action) : once(action);
    const name = kind === "empty" ? t("ui.empty_cell") : text;
    const isLettered = kind === "on" && !isPiece(text);
    const aim = isPaired ? x + width - area.x : area.width / 2;
    return html`<button
      class="${isPaired ? "between" : isLettered ? "lettered" : ""} ${marked.includes(index) ? "best" : ""} ${open.has(index) && !picked.includes(index) ? "open" : ""}"
      .style=${`${at(area.x, area.y)} --w: ${area.width}; --h: ${area.height}; --aim: ${aim}`}
      data-cell=${index}
      tabindex=${index === firstLive ? 0 : -1}
      aria-disabled=${!isLive}
      aria-pressed=${picked.includes(index) ? "true" : nothing}
      title=${offer ? say(offer.says) : nothing}
      aria-label=${offer ? `${name}: ${say(offer.says)}` : name}
      @click=${isCurrent && isLive ? press : nothing}
      @pointerenter=${on} @focus=${on} @pointerleave=${off} @blur=${off}
    ></button>`;
  }

  return html`<div class="surface" .style=${`--across: ${box.width}; --down: ${box.height}; --cell: ${CELL}`}>
    <svg viewBox="${box.x} ${box.y} ${box.width} ${box.height}" aria-hidden="true">
      ${cellsView(placed, board.changed)}
      ${outlineView(placed.cells, lit?.touched ?? [], "lit")}
      ${outlineView(placed.cells, picked, "picked")}
    </svg>
    ${labels.map(({ text, x, y, side }) => html`<small class=${side} .style=${at(x, y)}>${say(text)}</small>`)}
    ${targets.map(targetView)}
  </div>`;
}

/** @param {State} state */
export function boardView(state, { isLarge = false, showsBest = !isHidden(state) } = {}) {
  const answer = answerTo(state, "position");
  const isCurrent = Boolean(answer.value);
  const { board, verdict } = latest(answer) ?? {};
  if (!board) return nothing;
  const best = (showsBest && verdict?.touched) || [];
  const room = roomOn(state.screen, isLarge);
  return html`<div class="table-top ${isLarge ? "large" : ""} ${staleness(answer)}" data-turn=${board.turn ?? nothing}>
    <div id="board" role="group" aria-label=${t("ui.board_named", { text: board.text })} @keydown=${roam}>
      ${board.rows.length ? surfaceView(state, board, { isCurrent, best, room }) : html`<code ?hidden=${!isLarge}>${say(board.text)}</code>`}
    </div>
    ${chooserView(state)}
    <div class="history">
      <p id="last-move" class="quiet small" role="status">${say(board.lastMove)}</p>
      ${!isLarge && shows(state, "moves") ? controlsView(state) : nothing}
    </div>
    <p class="turn">
      <span>${turnSign(board.turn)} ${statusOf(state, board)}</span><span>${say(board.tally ?? board.caption)}</span>
    </p>
  </div>`;
}
