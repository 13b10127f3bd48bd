/** The controls that move through a recording. */

import { html } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { state, update } from "../core/state.js";
import { figure, message, t } from "../core/text.js";
import { button, choice, fieldOf } from "./widgets.js";

/** @import {Moment} from "../types.js" */

const SPEEDS = [1, 3, 10, 100, 1000]; // steps a second
const MAX_FRAME_RATE = 10;

let speed = SPEEDS[1];
let timer = 0;

export const isPlaying = () => timer !== 0;

export function pause() {
  clearInterval(timer);
  timer = 0;
}

/** @param {number} last */
function playOn(last) {
  pause();
  const rate = Math.min(speed, MAX_FRAME_RATE);
  timer = setInterval(() => {
    const step = Math.min(state.step + speed / rate, last);
    if (step === last || state.view !== "steps") pause();
    update({ step }, "stepping");
  }, 1000 / rate);
  update({ step: state.step >= last ? 0 : state.step }, "stepping");
}

/** @param {number} step */
function go(step) {
  pause();
  update({ step }, "stepping");
}

/** @param {Moment} frame */
export function playerView({ count, jumps }) {
  const last = Math.max(count - 1, 0);
  const step = Math.min(state.step, last);
  const setSpeed = (/** @type {string} */ value) => {
    speed = Number(value);
    if (timer) playOn(last);
  };
  const place = t("steps.place", { step: figure(Math.min(step + 1, count)), count: figure(count) });
  return html`<span class="group">
      ${button("steps.back", () => go(step - 1), { symbol: "←", off: step === 0 })}
      ${button(timer ? "steps.pause" : "steps.play", () => (timer ? go(step) : playOn(last)), { style: "primary wide" })}
      ${button("steps.forward", () => go(step + 1), { symbol: "→", off: step === last })}
    </span>
    <span class="group">
      ${jumps.map(({ label, step: to }) => button(label.key, () => go(to ?? step), { off: to === null }))}
    </span>
    <span class="scrubber">
      <input
        type="range" min="0" max=${last} aria-label=${t("steps.scrub")} aria-valuetext=${place}
        .value=${live(String(step))} @input=${(/** @type {Event} */ event) => go(fieldOf(event).valueAsNumber)}
      />
      <span id="place" class="quiet count">${place}</span>
      ${choice(
        "steps.speed",
        SPEEDS.map((each) => [`${each}`, message("steps.rate", { count: `${each}` })]),
        `${speed}`,
        setSpeed,
      )}
    </span>`;
}
