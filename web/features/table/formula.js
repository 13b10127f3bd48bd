/** Trying the visitor's formula on the table's cells. It runs once for each press of the button. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isAlike } from "../../core/alike.js";
import { act, dispatch } from "../../core/dispatch.js";
import { identityOf } from "../../core/games.js";
import { requestOnce } from "../../core/questions.js";
import { save, savedText } from "../../core/saved.js";
import { say, t } from "../../core/text.js";
import { button, choice, fieldOf } from "../../ui/widgets.js";
import { MEASURES } from "./grid.js";

/** @import {FormulaVerdict, Grid} from "../../types.js" */

/** What a formula for a win should give. A cell that is not solved has no answer.
 * @type {Record<string, string>} */
const WINS = { w: "True", l: "False", d: "False" };

/** @param {State} state */
const recordOf = ({ game, example }) => `formula.${identityOf(game, example)}`;

/** @param {State} state */
const typedOf = (state) => savedText(state, recordOf(state), "code") ?? "";

/** @param {Record<string, string>} fields */
const keep = (fields) => dispatch((state) => save(state, recordOf(state), fields));

/** @param {Grid} grid */
const namesOf = ({ axes }) => (axes[1] ? ["a", "b"] : ["n"]);

/** Whether the formula is for the number in each cell, and not for who wins. A cost has no winner.
 * @param {State} state @param {Grid} grid */
const isForFigures = (state, { measure }) =>
  measure === "cost" || savedText(state, recordOf(state), "gives") === measure;

/** All that a verdict depends on, apart from the formula's text. @param {State} state @param {Grid} grid */
const cellsOf = (state, grid) => ({
  axes: grid.axes.map(({ low, count }, i) => ({ name: namesOf(grid)[i], low, count })),
  answers: isForFigures(state, grid) ? grid.figures : grid.outcomes,
});

/** The last verdict, if it is about this formula and these cells.
 * @param {State} state @param {Grid} grid */
export function verdictOf(state, grid) {
  const { triedFormula: tried } = state;
  const isCurrent = tried?.text === typedOf(state) && isAlike(tried.cells, cellsOf(state, grid));
  return isCurrent ? tried : undefined;
}

/** @param {Grid} grid @returns {Action} */
const tryFormula = (grid) => (state) => {
  const [text, cells] = [typedOf(state), cellsOf(state, grid)];
  if (!text.trim()) return;
  const answers = Array.isArray(cells.answers)
    ? cells.answers
    : Array.from(cells.answers, (outcome) => WINS[outcome] ?? "");
  return requestOnce({
    request: { ask: "formula", solution: text, axes: cells.axes, answers },
    onAnswer: (/** @type {FormulaVerdict} */ verdict) => ({
      triedFormula: { text, cells, ...verdict },
    }),
    onError: (sentence) => ({ triedFormula: { text, cells, sentence } }),
  });
};

/** @param {State} state @param {Grid} grid */
export function formulaView(state, grid) {
  const [verdict, names, { measure }] = [verdictOf(state, grid), namesOf(grid), grid];
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    dispatch(tryFormula(grid));
  }
  /** @type {[string, string][]} */
  const kinds = measure ? [[measure, t(MEASURES[measure])]] : [];
  if (measure !== "cost") kinds.unshift(["", t("table.formula_wins")]);
  const chosen = (isForFigures(state, grid) && measure) || "";
  return html`<details ?open=${Boolean(state.triedFormula)}>
    <summary>${t("table.formula")}</summary>
    <form @submit=${onSubmit}>
      <div class="field"><label>${t(names[1] ? "table.formula_of_two" : "table.formula_of_one")}<input
        class="code" .value=${live(typedOf(state))} placeholder=${names[1] ? "a != b" : "n % 4 != 0"}
        autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
        @input=${(/** @type {Event} */ event) => keep({ code: fieldOf(event).value })}
      /></label></div>
      <p class="group gives">
        <span class="quiet">${t("table.formula_gives")}</span>
        ${choice("table.formula_gives", kinds, chosen, (gives) => keep({ gives }))}
        ${button("table.formula_check", act(tryFormula(grid)))}
      </p>
    </form>
    <p id="formula-verdict" role="status" class=${verdict ? (verdict.wrong ? "aside" : "complaint") : nothing}>${say(verdict?.sentence)}</p>
  </details>`;
}
