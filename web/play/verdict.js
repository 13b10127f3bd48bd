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

/** @param {NonNullable<Verdict["review"]>} review @param {unknown} [lastButton] */
const reviewView = ({ text, movesBefore }, lastButton) =>
  html`<p>${say(text)}</p>
    <div class="group">
      ${movesBefore === undefined ? nothing : button("ui.go_back_there", act(rewind(movesBefore)))}
      ${lastButton}
    </div>`;

/** @param {Verdict} verdict @param {unknown} [lastButton] it ends the review */
function answerView({ tone, lines: [headline, advice, ...notes], review }, lastButton) {
  return html`<p class="headline">${badge(tone)} ${say(headline)}</p>
    ${advice ? html`<p>${say(advice)}</p>` : nothing}
    ${notes.map((note) => html`<p class="quiet small">${say(note)}</p>`)}
    ${review ? reviewView(review, lastButton) : nothing}`;
}

/** @param {State} state @param {boolean} [offersReveal] */
function waitingView(state, offersReveal) {
  const answer = answerTo(state, "position");
  const { value, error, warning, done, broken } = answer;
  if (warning) return html`<p class="complaint">${say(warning)}</p>`;
  if (broken) return html`<p class="quiet">${t("verdict.none")}</p>`;
  if (error)
    return value?.board
      ? html`<p class="complaint">${say(error)}</p>${keepGoingView(answer)}`
      : nothing;
  if (done && isHidden(state)) {
    return !offersReveal || !canReveal(state)
      ? nothing
      : html`<p class="headline">${say(value?.setup.question)}</p>${revealButton(".moves:not(.stale) #moves button")}`;
  }
  return html`<p class="quiet late">${t(state.python.hasStarted ? "verdict.solving" : "verdict.loading")}</p>`;
}

/** @param {State} state @param {boolean} [hasButtons] whether it has Reveal and the review */
export function verdictView(state, hasButtons = true) {
  const answer = answerTo(state, "position");
  const verdict = answer.value?.verdict;
  const isSolving = !answer.done && !verdict;
  const again = button("ui.play_again", act(rewind(0)));
  return html`<div
    id="verdict"
    class="verdict ${verdict?.tone ?? ""}"
    role="status"
    aria-busy=${isSolving}
    data-outcome=${verdict?.outcome ?? nothing}
  >
    ${verdict ? answerView(hasButtons ? verdict : { ...verdict, review: undefined }, again) : waitingView(state, hasButtons)}
  </div>`;
}

/** The verdict as the Play tab gives it, for a hint or at the end of a game. @param {State} state */
export function adviceView(state) {
  const verdict = answerTo(state, "position").value?.verdict;
  return html`<div class="verdict ${verdict?.tone ?? ""}">${verdict ? answerView(verdict) : waitingView(state)}</div>`;
}
