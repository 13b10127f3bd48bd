/** Run each algorithm on the current position, here and now. */

import { html, nothing } from "lit-html";
import { complaint } from "../../core/answers.js";
import { keyOf, redraw, scene, state } from "../../core/state.js";
import { message, say, t } from "../../core/text.js";
import { runner } from "../../runtime/engine.js";
import { button } from "../../ui/widgets.js";
import { naming } from "../steps/lesson.js";

/** @import {Lap, Runner} from "../../types.js" */

const LAP_SECONDS = 15; // Python stops a lap much sooner, unless a visitor's code makes no calls

/** @type {{subject: string, laps: Map<string, Lap>, running: AbortController | null} | null} */
let race = null;

/** @typedef {Pick<Runner, "name" | "title">[]} Runners */

/** @param {Runners} runners */
const subject = (runners) => keyOf({ ...scene(), own: state.own, runners });

/** @param {Runners} runners */
async function start(runners) {
  const [position, running] = [scene(), new AbortController()];
  /** @type {NonNullable<typeof race>} */
  const current = { subject: subject(runners), laps: new Map(), running };
  race = current;
  redraw();
  const options = { signal: running.signal, seconds: LAP_SECONDS, unsliced: true };
  for (const { name } of runners) {
    const reply = await runner.run({ ask: "race", ...position, ...naming(name) }, options);
    current.laps.set(name, reply.value ?? { note: complaint(reply) });
    redraw();
    if (running.signal.aborted) break;
  }
  current.running = null;
}

/** @param {number} seconds */
function duration(seconds) {
  if (seconds < 1e-4) return t("race.instant");
  const [key, amount] =
    seconds < 1 ? ["race.milliseconds", seconds * 1000] : ["race.seconds", seconds];
  return t(key, { amount: String(Number(amount.toPrecision(2))) });
}

/** @param {Runner[]} algorithms */
export function raceView(algorithms) {
  const runners = [...algorithms, { name: "", title: message("race.solver") }];
  if (race && race.subject !== subject(runners)) {
    race.running?.abort();
    race = null;
  }
  const { laps, running } = race ?? {};
  const longest = Math.max(
    ...[...(laps?.values() ?? [])].map((lap) => lap.seconds ?? lap.overran ?? 0),
  );
  /** @param {Lap} lap */
  const lapView = ({ calls, seconds, overran, note } = {}) => {
    const share = (seconds ?? overran ?? 0) / (longest || 1);
    const figures =
      seconds === undefined
        ? html`<td colspan="2" class="quiet">${say(note ?? (running ? "…" : ""))}</td>`
        : html`<td class="count">${calls ?? "–"}</td><td class="count">${duration(seconds)}</td>`;
    return html`${figures}<td>${seconds === undefined && !overran ? nothing : html`<span class="bar" style="width: ${100 * share}%"></span>`}</td>`;
  };
  return html`<h2>${t("race.heading")}</h2>
    <p>
      ${t("race.about")}
      ${button(running ? "ui.stop" : "race.start", () => (running ? running.abort() : start(runners)), { style: "primary" })}
    </p>
    ${
      laps
        ? html`<table id="race" class="wordy" aria-live="polite" aria-busy=${Boolean(running)}>
          <thead>
            <tr>
              <th scope="col">${t("ui.algorithm")}</th><th scope="col">${t("race.calls")}</th>
              <th scope="col" colspan="2">${t("race.time")}</th>
            </tr>
          </thead>
          <tbody>
            ${runners.map(({ name, title }) => html`<tr><th scope="row">${say(title)}</th>${lapView(laps.get(name))}</tr>`)}
          </tbody>
        </table>`
        : nothing
    }`;
}
