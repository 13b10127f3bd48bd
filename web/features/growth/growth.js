/** The Running time tab: each algorithm's time and space, why they hold, and how its calls grow. */

import { html, nothing } from "lit-html";
import { act } from "../../core/dispatch.js";
import { shows } from "../../core/parts.js";
import { answerTo, latest } from "../../core/questions.js";
import { scene } from "../../core/scene.js";
import { message, say, t } from "../../core/text.js";
import { algorithmsOf, algorithmsQuestion, runButton } from "../../shared/algorithms.js";
import { blockView, showsBlock } from "../../shared/blocks.js";
import { saveCsv } from "../../shared/csv.js";
import { paragraphs, wholeFormulas } from "../../shared/paragraphs.js";
import { isWaiting, runnableSolution, YOURS } from "../../shared/solution.js";
import { staleness } from "../../ui/awaited.js";
import { button, plainRow, tableView } from "../../ui/widgets.js";
import { growthPlot, seriesKey } from "./plot.js";
import { isRaceOf, raceQuestions, raceView } from "./race.js";

/** @import {Block, Growth, Point, AlgorithmCard, Series, Text} from "../../types.js" */
/** @import {Curve} from "./plot.js" */

/** The algorithms of the chosen method. The visitor's is among `running` once they have run it.
 * @param {State} state */
function comparedIn(state) {
  const { algorithms: all, method } = algorithmsOf(state);
  const offered = all.filter((each) => each.method === method);
  const running = offered.filter(({ name }) => name !== YOURS || !isWaiting(state));
  const solution = running.some(({ name }) => name === YOURS) && runnableSolution(state);
  return { all, method, offered, running, solution };
}

/** @param {State} state @returns {Asking} */
function questions(state) {
  const { method, solution } = comparedIn(state);
  return {
    ...algorithmsQuestion(state),
    growth: method !== undefined && { request: { ask: "growth", ...scene(state), method } },
    solution_growth: solution && {
      request: { ask: "solution_growth", solution },
    },
  };
}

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

/** @param {State} state @returns {Series & {isCounted: boolean}} */
function solutionSeries(state) {
  const { value, error, done } = answerTo(state, "solution_growth");
  const [title, points] = [message("algorithm.yours"), value?.points ?? []];
  return {
    name: YOURS,
    boundLabel: null,
    title,
    points,
    bounds: [],
    here: error ?? value?.note ?? message("growth.race_it"),
    isCounted: done,
  };
}

/** Too many curves would hide each other, so only the algorithms of one method are compared at a time.
 * @param {AlgorithmCard[]} algorithms @param {string} chosen */
function methodsView(algorithms, chosen) {
  const firsts = algorithms.filter(
    ({ method }, i) => algorithms.findIndex((each) => each.method === method) === i,
  );
  if (firsts.length < 2) return nothing;
  return html`<div class="group orders" role="group" aria-label=${t("growth.compare")}>
    ${firsts.map(
      ({ name, method }) =>
        html`<button aria-pressed=${method === chosen} @click=${method === chosen ? nothing : act({ algorithm: name, step: 0 })}>${t(method ? "growth.minimaxes" : "growth.searches")}</button>`,
    )}
  </div>`;
}

/** @param {Text[]} lines */
const linesView = (lines) => lines.map((line) => paragraphs(say(line)));

/** One sentence for each algorithm, and then the reasons for them.
 * @param {Growth} growth @param {unknown} methods the buttons that choose what is compared */
const costsView = ({ explanations, quoted }, methods) =>
  html`<div class="growth-heading"><h2>${t("growth.costs")}</h2>${methods}</div>
    <dl id="costs">
      ${explanations.map(({ title, sentence }) => html`<dt>${say(title)}</dt><dd>${wholeFormulas(say(sentence))}</dd>`)}
    </dl>
    ${quoted.length ? html`<h3>${t("quoted.heading")}</h3>${linesView(quoted)}` : nothing}
    <h2>${t("growth.derivations")}</h2>
    ${explanations.map(({ title, derivation }) => html`<h3>${say(title)}</h3>${linesView(derivation)}`)}`;

/** A block in whose text b^⌈d/2⌉ is set as a power. @param {State} state @param {Block} block */
function formulaView(state, block) {
  if (block.type !== "text" || !showsBlock(state, block)) return blockView(state, block);
  const parts = say(block.text).split(/\^([⌈⌊].*?[⌉⌋])/);
  return html`<p>${parts.map((part, index) => (index % 2 ? html`<sup>${part}</sup>` : part))}</p>`;
}

/** The CSV file is offered only once every figure has been counted.
 * @param {Series[]} series @param {boolean | null} isCounted null if counting was broken off */
function figuresView(series, isCounted) {
  const [head, ...rows] = rowsOf(series, "text");
  const save = button("growth.csv", () => saveCsv("growth.csv", rowsOf(series, "exact")), {
    style: "link",
  });
  return html`<p class="quiet small">
      ${t("growth.exact")} ${isCounted ? save : isCounted === null ? nothing : t("growth.counting")}
    </p>
    <details>
      <summary>${t("ui.table")}</summary>
      ${tableView({ caption: message("growth.chart"), head, rows: rows.map(plainRow), style: "" })}
    </details>`;
}

/** @param {State} state @param {Curve[]} curves */
function countsView(state, curves) {
  const hasBounds = shows(state, "bounds");
  const isDashed = curves.some(({ bounds }) => bounds.length);
  const head = [
    "ui.algorithm",
    hasBounds && (isDashed ? "growth.bound" : "growth.order"),
    "growth.here",
  ];
  return html`<div class="scroller" role="group" tabindex="0" aria-label=${t("growth.heading")}>
    <table id="counts" class="wordy">
      <thead><tr>${head.map((key) => (key ? html`<th scope="col">${t(key)}</th>` : nothing))}</tr></thead>
      <tbody>
        ${curves.map(
          ({ index, title, boundLabel, here }) => html`<tr>
            <th scope="row">${seriesKey(index)} ${say(title)}</th>
            ${hasBounds ? html`<td>${say(boundLabel)}</td>` : nothing}
            <td class="count">${say(here ?? "…")}</td>
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** The series that are drawn. Each keeps its colour when a lesson's step leaves others out.
 * @param {State} state @param {Series[]} series @returns {Curve[]} */
const curvesOf = (state, series) =>
  series
    .map((each, index) => ({ ...each, index, bounds: shows(state, "bounds") ? each.bounds : [] }))
    .filter(({ name }) => shows(state, `calls:${name}`));

/** @param {State} state */
function view(state) {
  const { all, method, offered, running: algorithms, solution } = comparedIn(state);
  if (method === undefined) return html`<p class="empty">${say(algorithmsOf(state).error)}</p>`;
  const answer = answerTo(state, "growth");
  const growth = latest(answer);
  if (!growth) return html`<p class="empty">${answer.broken ? nothing : say(answer.error)}</p>`;
  const added = solution ? [solutionSeries(state)] : [];
  const series = [...growth.series, ...added];
  const isCounted = answer.done && !answer.error && added.every((each) => each.isCounted);
  const curves = curvesOf(state, series);
  const hasCurves = !answer.done || series.some(({ points }) => points.length);
  const costs = shows(state, "costs") ? costsView(growth, methodsView(all, method)) : nothing;
  // A visitor who asked for the plot of their own code should not have to look for it.
  const isPlotFirst = state.algorithm === YOURS;
  return html`<div class="prose ${staleness(answer)}">
    ${isPlotFirst ? nothing : costs}
    ${shows(state, "heading") ? html`<h2>${t("growth.heading")}</h2>` : nothing}
    ${hasCurves && shows(state, "chart") ? growthPlot(state, growth, curves) : nothing}
    ${answer.error && !answer.broken ? html`<p class="complaint">${say(answer.error)}</p>` : nothing}
    ${shows(state, "counts") ? countsView(state, curves) : nothing}
    ${hasCurves && shows(state, "tools") ? figuresView(series, answer.error ? null : isCounted) : nothing}
    ${offered.length > algorithms.length ? html`<div class="aside">${t("steps.waits")} ${runButton()}</div>` : nothing}
    ${shows(state, "race") ? raceView(state, algorithms) : nothing}
    ${isPlotFirst ? costs : nothing}
    ${growth.blocks.map((block) => formulaView(state, block))}
  </div>`;
}

/** @type {Hooks} */
export const hooks = {
  panel: { questions, view },
  // A race goes on behind another tab, and ends when its runners are no longer those on show.
  questions: raceQuestions,
  follow(state) {
    const isShown = state.view === "growth" && algorithmsOf(state).isReady;
    if (isShown && !isRaceOf(state, comparedIn(state).running)) return { race: null };
  },
};
