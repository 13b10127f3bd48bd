/** The judge's problems: which one is open, and the list that leads to them. */

import { html } from "lit-html";
import { ask } from "../../core/answers.js";
import { familyOf } from "../../core/link.js";
import { chooseGame, state, update } from "../../core/state.js";
import { say, t } from "../../core/text.js";

/** @import {ProblemCard, ProblemList} from "../../types.js" */

/** @returns {ProblemList | null} */
export const problemList = () => ask("problems", { ask: "problems" }).value;

/** @param {ProblemCard} problem */
export const problemName = ({ number, title }) => `${number}. ${say(title)}`;

/** The problem that was chosen, or else the one that belongs to the game.
 * @param {ProblemList} list @param {string} game */
export function currentProblem({ problems, usual }, game) {
  const numbered = (/** @type {string} */ wanted) =>
    problems.find(({ number }) => number === wanted);
  const kin = usual.map(numbered).find((each) => each && familyOf(each.game) === familyOf(game));
  return numbered(state.problem) ?? kin ?? numbered(usual[0]) ?? problems[0];
}

/** Open a problem, with its game beside it. @param {ProblemCard} problem @param {string} [code] a draft */
export function openProblem({ number, game }, code = "") {
  update({ problem: number, code });
  chooseGame(game, { problem: number }, "amend");
}

/** @param {() => void} close */
export function problemsView(close) {
  const item = (/** @type {ProblemCard} */ problem) => {
    const open = () => {
      close();
      openProblem(problem);
    };
    return html`<li><button class="link" @click=${open}>${problemName(problem)}</button></li>`;
  };
  return html`<h2 id="dialog-title">${t("ui.problems_title")}</h2>
    <ul class="problems">
      ${problemList()?.problems.map(item) ?? html`<li class="quiet">${t("status.fetching")}</li>`}
    </ul>`;
}
