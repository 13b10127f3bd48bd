/** Every move, best first. */

import { html, nothing } from "lit-html";
import { ask, complaint } from "../core/answers.js";
import { isComputersTurn, isHidden, redraw, scene, state, update } from "../core/state.js";
import { say, t } from "../core/text.js";
import { attempt } from "../features/practice/practice.js";
import { solver } from "../runtime/engine.js";
import { badge, button, copy, roam } from "../ui/widgets.js";
import { lighting } from "./lighting.js";

/** @import {Answer} from "../core/answers.js" */
/** @import {MoveList} from "../types.js" */

const PAGE = 20;
let paging = { moves: state.moves, limit: PAGE };

async function copyNextPositions() {
  const reply = await solver.run({ ask: "next_positions", ...scene() });
  if (reply.value) copy(JSON.stringify(reply.value.positions), "status.copied");
  else update({ notice: complaint(reply) });
}

function showMore() {
  paging.limit *= 2;
  redraw();
}

/** @param {boolean} canCopy */
export function movesView(canCopy) {
  if (paging.moves !== state.moves) paging = { moves: state.moves, limit: PAGE };
  const hidden = isHidden();
  /** @type {Answer<MoveList>} */
  const answer = ask("moves", { ask: "moves", ...scene(), hidden, limit: paging.limit });
  const list = answer.value ?? answer.previous;
  if (!list?.moves.length) return html`<div class="moves"></div>`;
  const isRanked = list.moves.some((move) => move.result);
  return html`<div class="moves ${answer.value ? "" : "stale"}">
    <div class="heading">
      <h2 id="moves-title">${t(isRanked ? "ui.moves_ranked" : "ui.moves")}</h2>
      ${canCopy ? button("ui.copy_next", copyNextPositions, { style: "link" }) : nothing}
    </div>
    <ul id="moves" aria-labelledby="moves-title" @keydown=${roam}>
      ${list.moves.map((offer, index) => {
        const { on, off } = lighting(answer.value ? offer : undefined);
        return html`<li>
          <button
            class="${offer.tone ?? ""} ${state.lit?.move === offer.move ? "lit" : ""}"
            tabindex=${index ? -1 : 0}
            aria-disabled=${isComputersTurn()}
            @click=${() => answer.value && attempt([offer.move])}
            @pointerenter=${on} @focus=${on} @pointerleave=${off} @blur=${off}
          >
            <span class="sentence">${say(offer.says)}</span>
            <span class="result">${say(offer.result)} ${badge(offer.tone)}</span>
          </button>
        </li>`;
      })}
      ${
        list.more
          ? html`<li><button tabindex="-1" class="link" @click=${showMore}>${t("ui.more", { count: list.more })}</button></li>`
          : nothing
      }
    </ul>
  </div>`;
}
