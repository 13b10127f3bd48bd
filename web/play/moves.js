/** Every move, best first. */

import { html, nothing } from "lit-html";
import { act } from "../core/dispatch.js";
import { answerTo, latest, requestOnce } from "../core/questions.js";
import { scene } from "../core/scene.js";
import { say, t } from "../core/text.js";
import { staleness } from "../ui/awaited.js";
import { badge, button, copy, once, roam } from "../ui/widgets.js";
import { lighting } from "./lighting.js";
import { attempt, isComputersTurn } from "./turns.js";

/** @import {NextPositions} from "../types.js" */

/** @param {State} state */
const copyNextPositions = (state) =>
  requestOnce({
    request: { ask: "next_positions", ...scene(state) },
    onAnswer: (/** @type {NextPositions} */ { positions }) => ({
      effect: () => copy(JSON.stringify(positions), "status.copied"),
    }),
  });

export const copyNextButton = () => button("ui.copy_next", act(copyNextPositions));

/** @param {State} state */
export function movesView(state) {
  const answer = answerTo(state, "moves");
  const list = latest(answer) ?? { moves: [], more: null };
  const isRanked = list.moves.some((move) => move.result);
  return html`<div class="moves ${staleness(answer)}">
    <div class="heading">
      <h2 id="moves-title" ?hidden=${!list.moves.length}>${t(isRanked ? "ui.moves_ranked" : "ui.moves")}</h2>
    </div>
    <ul id="moves" ?hidden=${!list.moves.length} aria-labelledby="moves-title" @keydown=${roam}>
      ${list.moves.map((offer, index) => {
        const { on, off } = lighting(state, answer.value ? offer : undefined);
        return html`<li>
          <button
            class="${offer.tone ?? ""} ${state.lit?.move === offer.move ? "lit" : ""}"
            tabindex=${index ? -1 : 0}
            aria-disabled=${isComputersTurn(state)}
            @click=${answer.value ? once(attempt([offer.move])) : nothing}
            @pointerenter=${on} @focus=${on} @pointerleave=${off} @blur=${off}
          >
            <span class="sentence">${say(offer.says)}</span>
            <span class="result">${say(offer.result)} ${badge(offer.tone)}</span>
          </button>
        </li>`;
      })}
      ${
        list.more
          ? html`<li><button tabindex="-1" class="link" @click=${act({ movesShown: state.movesShown * 2 })}>${t("ui.more", { count: list.more })}</button></li>`
          : nothing
      }
    </ul>
  </div>`;
}
