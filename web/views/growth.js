/** The Growth view: how each algorithm's calls grow, and why. */

import { csvFormatRows } from "d3-dsv";
import { html, nothing } from "lit-html";
import { ask } from "../answers.js";
import { runner } from "../engine.js";
import { scene } from "../state.js";
import { message, say, t } from "../text.js";
import { growthPlot, seriesKey } from "./charts.js";
import { askLesson, isWaiting, naming, OWN, runButton } from "./lesson.js";
import { raceView } from "./race.js";
import { button, download, plainRow, tableView } from "./widgets.js";

/** @import {Growth, Point, Series, Text} from "../types.js" */

const OWN_SECONDS = 30;

/** One row for each size, and for each algorithm its calls and its bound.
 * @param {Series[]} series @param {"text" | "exact"} form @returns {Text[][]} */
function rowsOf(series, form) {
  const columns = series.flatMap(({ title, points, bounds }) => [
    { title, points },
    ...(bounds.length ? [{ title: message("growth.bound_of", { title }), points: bounds }] : []),
  ]);
  const sizes = [...new Set(columns.flatMap(({ points }) => points.map(({ size }) => size)))];
  const at = (/** @type {Point[]} */ points, /** @type {number} */ size) =>
    points.find((point) => point.size === size)?.[form] ?? "";
  return [
    ["n", ...columns.map(({ title }) => title)],
    ...sizes
      .sort((a, b) => a - b)
      .map((size) => [`${size}`, ...columns.map(({ points }) => at(points, size))]),
  ];
}

/** @param {Series[]} series */
function saveCsv(series) {
  const text = csvFormatRows(rowsOf(series, "exact").map((row) => row.map(say)));
  // Without the byte order mark, Excel misreads Chinese headings.
  download(
    "growth.csv",
    new Blob([/[^ -~\n]/.test(text) ? "\ufeff" : "", text, "\n"], { type: "text/csv" }),
  );
}

/** @returns {Series & {isCounted: boolean}} */
function ownSeries() {
  const options = { engine: runner, seconds: OWN_SECONDS, unsliced: true };
  const { value, error, done } = ask("own growth", { ask: "own_growth", ...naming(OWN) }, options);
  const [title, points] = [message("algorithm.yours"), value?.points ?? []];
  return {
    name: OWN,
    title,
    points,
    bounds: [],
    derivation: [],
    here: error ?? value?.note ?? message("growth.race_it"),
    isCounted: done,
  };
}

export function growthView() {
  const offered = askLesson();
  const algorithms = offered.filter(({ name }) => name !== OWN || !isWaiting());
  /** @type {import("../answers.js").Answer<Growth>} */
  const answer = ask("growth", { ask: "growth", ...scene() });
  const growth = answer.value ?? answer.previous;
  if (!growth) return html`<p class="empty">${answer.broken ? nothing : say(answer.error)}</p>`;
  const own = algorithms.some(({ name }) => name === OWN) ? [ownSeries()] : [];
  const series = [...growth.series, ...own];
  const isCounted = answer.done && !answer.broken && own.every((each) => each.isCounted);
  const [head, ...rows] = rowsOf(series, "text");
  return html`<div class="prose ${answer.value ? "" : "stale"}">
    <h2>${t("growth.heading")}</h2>
    ${growthPlot(growth, series)}
    <div class="scroller" role="group" tabindex="0" aria-label=${t("growth.heading")}>
      <table id="counts" class="wordy">
        <thead>
          <tr>${["ui.algorithm", "growth.bound", "growth.here"].map((key) => html`<th scope="col">${t(key)}</th>`)}</tr>
        </thead>
        <tbody>
          ${series.map(
            (each, index) => html`<tr>
              <th scope="row">${seriesKey(index)} ${say(each.title)}</th>
              <td>${say(each.boundLabel)}</td>
              <td class="count">${say(each.here ?? "…")}</td>
            </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <p class="quiet small">${t("growth.exact")} ${isCounted ? button("growth.csv", () => saveCsv(series), { style: "link" }) : answer.broken ? nothing : t("growth.counting")}</p>
    ${offered.length > algorithms.length ? html`<div class="aside">${t("steps.waits")} ${runButton()}</div>` : nothing}
    <details>
      <summary>${t("ui.table")}</summary>
      ${tableView({ caption: message("growth.chart"), head, rows: rows.map(plainRow), style: "" })}
    </details>
    ${raceView(algorithms)}
    <h2>${t("growth.derivations")}</h2>
    ${growth.series.map(({ title, derivation }) => html`<h3>${say(title)}</h3>${derivation.map((line) => html`<p>${say(line)}</p>`)}`)}
  </div>`;
}
