/** The controls that move through a recording. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { act, dispatch } from "../../core/dispatch.js";
import { answerTo, latest } from "../../core/questions.js";
import { figure, message, t } from "../../core/text.js";
import { button, choice, fieldOf } from "../../ui/widgets.js";

/** @import {Moment} from "../../types.js" */

const SPEEDS = [1, 3, 10, 100, 1000]; // steps a second
const MAX_FRAME_RATE = 10;

/** @param {State} state */
const lastStep = (state) => Math.max((latest(answerTo(state, "frame"))?.count ?? 0) - 1, 0);

/** A link's step may be past the end. @param {State} state */
const shownStep = (state) => Math.min(state.step, lastStep(state));

/** @param {number} step @returns {Change} */
const goTo = (step) => ({ step, isPlaying: false, edit: "stepping" });

/** @param {State} state @returns {Change} */
const play = (state) => ({
  ...goTo(state.step >= lastStep(state) ? 0 : state.step),
  isPlaying: true,
});

/** @param {State} state */
export function playerTimers({ isPlaying, speed, step }) {
  const rate = Math.min(speed, MAX_FRAME_RATE);
  /** @param {State} state */
  const action = (state) => {
    const next = Math.min(step + speed / rate, lastStep(state));
    return { ...goTo(next), isPlaying: next < lastStep(state) };
  };
  return { player: isPlaying && { key: step, delay: 1000 / rate, action } };
}

/** A presenter's clicker sends Page Down and Page Up. A lesson hears them first, and keeps them.
 * @param {() => State} now */
export function listenForClicker(now) {
  addEventListener("keydown", (event) => {
    const state = now();
    const distance = { PageDown: 1, PageUp: -1 }[event.key];
    if (!distance || event.ctrlKey || event.metaKey || !state.present || state.dialog) return;
    if (!latest(answerTo(state, "frame"))) return;
    event.preventDefault();
    dispatch(goTo(Math.min(Math.max(shownStep(state) + distance, 0), lastStep(state))));
  });
}

/** @param {State} state @param {Moment} frame */
export function playerView(state, { count, jumps }) {
  const { isPlaying, speed } = state;
  const last = lastStep(state);
  const step = shownStep(state);
  const place = t("steps.place", { step: figure(Math.min(step + 1, count)), count: figure(count) });
  return html`<span class="transport">
      <span class="group">
        ${button("steps.back", act(goTo(step - 1)), { symbol: "←", off: step === 0 })}
        ${button(isPlaying ? "steps.pause" : "steps.play", act(isPlaying ? goTo(step) : play), { style: "primary wide" })}
        ${button("steps.forward", act(goTo(step + 1)), { symbol: "→", off: step === last })}
      </span>
      <span class="group">
        ${jumps.map(({ label, step: to }) => button(label.key, act(goTo(to ?? step)), { off: to === null }))}
      </span>
    </span>
    <span class="scrubber">
      <input
        type="range" min="0" max=${last} aria-label=${t("steps.scrub")} aria-valuetext=${place}
        .value=${live(String(step))} @input=${(/** @type {Event} */ event) => dispatch(goTo(fieldOf(event).valueAsNumber))}
      />
      <span id="place" class="quiet count">${place}</span>
      ${choice(
        "steps.speed",
        SPEEDS.map((each) => [`${each}`, message("steps.rate", { count: `${each}` })]),
        `${speed}`,
        (value) => dispatch({ speed: Number(value) }),
      )}
    </span>`;
}
