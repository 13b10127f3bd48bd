/** The judge's problems: which one is open, and the list that leads to them. */

import { html } from "lit-html";
import { act } from "../../core/dispatch.js";
import { familyOf } from "../../core/games.js";
import { answerTo } from "../../core/questions.js";
import { chooseGame } from "../../core/scene.js";
import { say, t } from "../../core/text.js";
import { shownPosition } from "../../play/position.js";
import { recordOf } from "../../shared/own-code.js";

/** @import {Writing} from "../../shared/texts.js" */
/** @import {ProblemCard} from "../../types.js" */

/** Once it has been asked for, the list is kept. @param {State} state @returns {Asking} */
export function problemsQuestion({ view, dialog, asked }) {
  const isWanted = view === "code" || dialog === "problems" || Boolean(asked.problems);
  return { problems: isWanted && { request: { ask: "problems" } } };
}

/** @param {State} state */
export const problemsOf = (state) => answerTo(state, "problems").value?.problems ?? [];

/** @param {State} state @param {string | undefined} wanted */
export const problemNumbered = (state, wanted) =>
  problemsOf(state).find(({ number }) => number === wanted);

/** @param {ProblemCard} problem */
export const problemName = ({ number, title }) => `${number}. ${say(title)}`;

/** The problem that was chosen, or else the one that belongs to the game. @param {State} state */
export function currentProblem(state) {
  const family = familyOf(shownPosition(state)?.name ?? state.game);
  const numbers = answerTo(state, "problems").value?.usual ?? [];
  const usual = numbers.map((number) => problemNumbered(state, number));
  const kin = usual.find((each) => each && familyOf(each.game) === family);
  return problemNumbered(state, state.problem) ?? kin ?? usual.at(0);
}

/** @param {State} state @param {ProblemCard} problem @returns {Writing} */
export const solutionOf = (state, { number, starter }) => ({
  record: recordOf(number),
  starter,
  draft: state.code,
  withDraft: (code) => ({ code, problem: number }),
});

/** Open a problem, with its game beside it. @param {ProblemCard} problem @param {string} [code] a draft */
export const openProblem = ({ number, game }, code = "") =>
  chooseGame(game, { problem: number, code, dialog: "" });

/** @param {ProblemCard} problem */
const itemView = (problem) =>
  html`<li><button class="link" @click=${act(openProblem(problem))}>${problemName(problem)}</button></li>`;

/** @param {State} state */
export const problemsView = (state) =>
  html`<h2 id="dialog-title">${t("ui.problems_title")}</h2>
    <ul class="problems">
      ${problemsOf(state).length ? problemsOf(state).map(itemView) : html`<li class="quiet">${t("status.fetching")}</li>`}
    </ul>`;
