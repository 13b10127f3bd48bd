/** Who wins, as a sentence. */

import { html, nothing } from "lit-html";
import { isHidden, rewind, state } from "../core/state.js";
import { say, t } from "../core/text.js";
import { solver } from "../runtime/engine.js";
import { revealButton } from "../ui/hidden.js";
import { badge, button } from "../ui/widgets.js";

/** @import {Answer} from "../core/answers.js" */
/** @import {Position, Verdict} from "../types.js" */

/** @param {Verdict} verdict */
function answerView({ tone, lines: [headline, advice, ...notes], review }) {
  const count = review?.movesBefore;
  return html`<p class="headline">${badge(tone)} ${say(headline)}</p>
    ${advice ? html`<p>${say(advice)}</p>` : nothing}
    ${notes.map((note) => html`<p class="quiet small">${say(note)}</p>`)}
    ${review ? html`<p>${say(review.text)}</p>` : nothing}
    ${count === undefined ? nothing : button("ui.go_back_there", () => rewind(count))}`;
}

/** @param {Answer<Position>} answer */
function waitingView({ value, error, done, broken }) {
  if (broken) return html`<p class="quiet">${t("verdict.none")}</p>`;
  if (error) return value?.board ? html`<p class="complaint">${say(error)}</p>` : nothing;
  if (done && isHidden()) {
    return state.practice
      ? nothing
      : html`<p class="headline">${say(value?.setup.question)}</p>${revealButton(".moves:not(.stale) #moves button")}`;
  }
  return html`<p class="quiet late">${t(solver.hasStarted ? "verdict.solving" : "verdict.loading")}</p>`;
}

/** @param {Answer<Position>} answer */
export function verdictView(answer) {
  const verdict = answer.value?.verdict;
  const isSolving = !answer.done && !verdict;
  return html`<div
    id="verdict"
    class=${verdict?.tone ?? ""}
    role="status"
    aria-live="polite"
    aria-busy=${isSolving}
    data-outcome=${verdict?.outcome ?? nothing}
  >
    ${verdict ? answerView(state.practice ? { ...verdict, review: undefined } : verdict) : waitingView(answer)}
  </div>`;
}
