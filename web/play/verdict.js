/** Who wins, as a sentence. */

import { html, nothing } from "lit-html";
import { act } from "../core/dispatch.js";
import { answerTo } from "../core/questions.js";
import { isHidden } from "../core/scene.js";
import { say, t } from "../core/text.js";
import { keepGoingView } from "../ui/awaited.js";
import { canReveal, revealButton } from "../ui/hidden.js";
import { badge, button } from "../ui/widgets.js";
import { rewind } from "./turns.js";

/** @import {Verdict} from "../types.js" */

/** @param {NonNullable<Verdict["review"]>} review */
const reviewView = ({ text, movesBefore }) =>
  html`<p>${say(text)}</p>
    <div class="group">
      ${movesBefore === undefined ? nothing : button("ui.go_back_there", act(rewind(movesBefore)))}
      ${button("ui.play_again", act(rewind(0)))}
    </div>`;

/** @param {Verdict} verdict */
function answerView({ tone, lines: [headline, advice, ...notes], review }) {
  return html`<p class="headline">${badge(tone)} ${say(headline)}</p>
    ${advice ? html`<p>${say(advice)}</p>` : nothing}
    ${notes.map((note) => html`<p class="quiet small">${say(note)}</p>`)}
    ${review ? reviewView(review) : nothing}`;
}

/** @param {State} state */
function waitingView(state) {
  const answer = answerTo(state, "position");
  const { value, error, warning, done, broken } = answer;
  if (warning) return html`<p class="complaint">${say(warning)}</p>`;
  if (broken) return html`<p class="quiet">${t("verdict.none")}</p>`;
  if (error)
    return value?.board
      ? html`<p class="complaint">${say(error)}</p>${keepGoingView(answer)}`
      : nothing;
  if (done && isHidden(state)) {
    return !canReveal(state)
      ? nothing
      : html`<p class="headline">${say(value?.setup.question)}</p>${revealButton(".moves:not(.stale) #moves button")}`;
  }
  return html`<p class="quiet late">${t(state.python.hasStarted ? "verdict.solving" : "verdict.loading")}</p>`;
}

/** @param {State} state @param {boolean} [hasReview] whether to say where a game was thrown away */
export function verdictView(state, hasReview = true) {
  const answer = answerTo(state, "position");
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
    ${verdict ? answerView(hasReview ? verdict : { ...verdict, review: undefined }) : waitingView(state)}
  </div>`;
}
