/** The Table tab: who wins as one or two of a position's numbers vary. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { isAlike } from "../../core/alike.js";
import { act, dispatch } from "../../core/dispatch.js";
import { shows } from "../../core/parts.js";
import { answerTo, latest } from "../../core/questions.js";
import { begin, ruleset, scene } from "../../core/scene.js";
import { language, say, t } from "../../core/text.js";
import { saveCsv } from "../../shared/csv.js";
import { keepGoingView, staleness } from "../../ui/awaited.js";
import { button, copy, fieldOf } from "../../ui/widgets.js";
import { formulaView, verdictOf } from "./formula.js";
import {
  bringIntoView,
  gridView,
  isFine,
  KINDS,
  MEASURES,
  pointAt,
  positionAt,
  readout,
  sizeOf,
  wrongMark,
} from "./grid.js";

/** @import {Grid} from "../../types.js" */

const MAX_WIDTH = 200;
const PHONE = 600; // pixels
/** Stands for an emptied field, which must not fill itself with the usual ranges again. */
const EMPTIED = " ";

/** Whether each position is just one number. @param {Grid} grid */
const isBare = ({ pieces }) => !pieces.join("");

/** @param {string} ranges @returns {Action} */
const typeRanges = (ranges) => (state) => ({
  ranges: ranges || EMPTIED,
  rangesTypedFor: ruleset(state),
  edit: "ranges",
});

/** @param {string} ranges @param {string[]} suggestions @param {boolean} isWrong */
function rangesView(ranges, suggestions, isWrong) {
  /** @param {Event} event */
  const onInput = (event) => dispatch(typeRanges(fieldOf(event).value));
  return html`<div class="field">
    <label>${t("table.ranges")}<input
      .value=${live(ranges === EMPTIED ? "" : ranges)} placeholder=${suggestions[0] ?? ""}
      autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
      aria-invalid=${isWrong} aria-describedby="table-complaint" @input=${onInput}
    /></label>
  </div>`;
}

/** @param {number} width */
function widthView(width) {
  /** @param {number} wanted */
  const set = (wanted) =>
    wanted >= 1 && dispatch({ width: Math.min(Math.floor(wanted), MAX_WIDTH), edit: "width" });
  /** @param {Event} event */
  const tidy = (event) => Object.assign(fieldOf(event), { value: width });
  return html`<div class="field width">
    <label for="width">${t("table.width")}</label>
    <div class="group">
      ${button("table.narrower", () => set(width - 1), { symbol: "−", off: width === 1 })}
      <input id="width" inputmode="numeric" autocomplete="off" .value=${`${width}`} @blur=${tidy}
        @input=${(/** @type {Event} */ event) => set(Number(fieldOf(event).value.normalize("NFKC")))} />
      ${button("table.wider", () => set(width + 1), { symbol: "+", off: width === MAX_WIDTH })}
    </div>
  </div>`;
}

/** @param {Grid} grid @param {number[]} [wrong] */
function legendView(grid, wrong) {
  const { outcomes, measure, exceptions, footnote, footnoted, current } = grid;
  /** @param {string} style @param {string} text */
  const entry = (style, text) => html`<li><span class="swatch ${style}"></span>${text}</li>`;
  const kinds = Object.entries(KINDS).filter(([id, { key }]) => key && outcomes.includes(id));
  return html`<ul class="legend">
    ${kinds.map(([, { style, key }]) => entry(style, t(key)))}
    ${measure && !isFine(grid) ? html`<li><span class="swatch">3</span>${t(MEASURES[measure])}</li>` : nothing}
    ${exceptions.length ? entry("exception", t("table.exception")) : nothing}
    ${footnoted.length ? entry("footnoted", say(footnote)) : nothing}
    ${wrong?.length ? html`<li><span class="swatch">${wrongMark}</span>${t("table.formula_mark")}</li>` : nothing}
    ${current === null ? nothing : entry("here", t("table.here"))}
  </ul>`;
}

/** @param {Grid} grid */
function saveTable(grid) {
  const labels = grid.axes.map(({ label }) => label);
  const rows = Array.from(grid.outcomes, (id, place) => [
    positionAt(grid, place),
    KINDS[id].word,
    ...grid.figures.slice(place, place + 1),
    ...(isBare(grid) ? [] : pointAt(grid, place).map(String)),
  ]);
  const head = ["position", "outcome", ...(grid.measure ? [grid.measure] : []), ...labels];
  saveCsv("table.csv", [head.slice(0, rows[0].length), ...rows]);
}

/** @param {Grid} grid */
function findingsView(grid) {
  const lost = Array.from(grid.outcomes.matchAll(/l/g), ({ index }) => pointAt(grid, index));
  const line = lost.map((point) => (point.length > 1 ? `(${point.join(",")})` : point)).join(", ");
  const [text, axes] = [t("table.losing"), grid.axes.map(({ label }) => label)];
  const lostView = line
    ? html`<h2>${isBare(grid) ? text : t("table.along", { text, axes })}</h2>
      <p id="losing" class="code" role="group" tabindex="0" aria-label=${text}>${line}</p>`
    : html`<p>${grid.outcomes.includes("?") ? nothing : t("table.none_lost")}</p>`;
  return html`${grid.lines.slice(1).map((each) => html`<p class="grounds">${say(each)}</p>`)}
    ${grid.measure === "cost" ? nothing : lostView}
    ${line ? html`<p>${button("table.copy", () => copy(line, "status.copied"))}</p>` : nothing}`;
}

/** @param {Grid} grid */
const isFull = (grid) => grid.outcomes.length === sizeOf(grid);

/** The pattern and the CSV button. They are above the table, so that a large one cannot hide them.
 * @param {Grid} grid */
const upshotView = (grid) =>
  html`<div class="upshot">
    <p id="pattern">${say(grid.lines[0])}</p>
    ${button("growth.csv", () => saveTable(grid), { off: !isFull(grid) })}
  </div>`;

/** @param {State} state @param {Grid} grid @param {string} ranges */
function sheetView(state, grid, ranges) {
  const cursor = state.cursor !== null && state.cursor < sizeOf(grid) ? state.cursor : null;
  // The usual map depends on the position, and should not change under the pointer.
  const kept = grid.axes[1] ? { ranges } : {};
  /** @param {number} place */
  const open = (place) => dispatch(begin({ position: positionAt(grid, place), ...kept }));
  const wrong = verdictOf(state, grid)?.wrong;
  return html`${gridView(grid, widthOf(state), state.screen.isPaper, cursor, open, wrong)}
    <div class="findings">
      <p class="readout">${readout(grid, cursor, wrong)}</p>
      ${isFull(grid) && shows(state, "tools") && (wrong || !state.screen.isPaper) ? formulaView(state, grid) : nothing}
      ${isFull(grid) ? guard([grid, language()], () => findingsView(grid)) : nothing}
    </div>`;
}

/** @param {State} state */
const gridOf = (state) => latest(answerTo(state, "table"))?.grid;

/** How many cells a row has. Only a strip's can be chosen. @param {State} state */
function widthOf(state) {
  const grid = gridOf(state);
  const usual = state.screen.width < PHONE ? grid?.narrowWidth : grid?.width;
  return (grid?.axes.length === 1 && Math.min(state.width, MAX_WIDTH)) || (usual ?? 0);
}

/** @param {State} state */
function view(state) {
  const answer = answerTo(state, "table");
  const { suggestions = [], grid } = latest(answer) ?? {};
  const ranges = state.ranges || (suggestions[0] ?? "");
  const complaint = answer.broken ? null : answer.error;
  return html`<div class="tabled">
    <div class="group ranges">
      ${rangesView(ranges, suggestions, Boolean(complaint && ranges) && !grid)}
      ${grid?.axes.length === 1 ? widthView(widthOf(state)) : nothing}
      <div class="examples" role="group" aria-label=${t("table.suggestions")}>
        ${suggestions.length ? html`<span class="quiet">${t("ui.try")}</span>` : nothing}
        ${suggestions.map((each) => html`<button @click=${act({ ranges: each, width: 0 })}>${each}</button>`)}
      </div>
    </div>
    <div id="table-notes" role="status">
      ${answer.value?.grid?.notes.map((note) => html`<p class="aside">${say(note)}</p>`)}
    </div>
    <p id="table-complaint" class=${complaint && ranges ? "complaint" : "quiet"} role="alert">${say(complaint)} ${keepGoingView(answer)}</p>
    ${answer.warning && !answer.done ? html`<p class="quiet">${say(answer.warning)}</p>` : nothing}
    <div class=${staleness(answer)}>
      ${grid ? html`${upshotView(grid)}${legendView(grid, verdictOf(state, grid)?.wrong)}<div class="spread">${sheetView(state, grid, ranges)}</div>` : nothing}
    </div>
  </div>`;
}

/** What decides where the current position's cell is. @param {State} state */
const shapeOf = (state) => [gridOf(state)?.axes, gridOf(state)?.current, widthOf(state)];

/** @type {Hooks} */
export const hooks = {
  panel: {
    questions: (state) => ({
      table: { request: { ask: "table", ...scene(state), ranges: state.ranges } },
    }),
    view,
  },
  follow(state) {
    // Ranges that were typed for a START of another shape give way to the usual ones.
    const isMisfit = answerTo(state, "table").value?.isMisfit;
    if (isMisfit && !isAlike(state.rangesTypedFor, ruleset(state))) return { ranges: "" };
  },
  afterDraw(state, before) {
    const grid = gridOf(state);
    if (before && state.triedFormula !== before.triedFormula)
      document.getElementById("formula-verdict")?.scrollIntoView({ block: "nearest" });
    if (grid && !isAlike(shapeOf(state), before && shapeOf(before)))
      bringIntoView(grid.current ?? 0);
  },
};
