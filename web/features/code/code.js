/** The Your code view: a problem, the visitor's solution to it, and the checker's report. */

import { html, nothing } from "lit-html";
import { begin, state, update } from "../../core/state.js";
import { message, say, t } from "../../core/text.js";
import { runner } from "../../runtime/engine.js";
import { SavedDocument } from "../../ui/document.js";
import { secret } from "../../ui/hidden.js";
import { button, choice } from "../../ui/widgets.js";
import { OWN } from "../steps/lesson.js";
import { Check } from "./check.js";
import { currentProblem, openProblem, problemList, problemName } from "./problems.js";

/** @import {ProblemCard as Problem, Text} from "../../types.js" */

/** The problem whose solution is in the editor. @type {Problem | null} */
let opened = null;
/** @type {Check | null} */
let check = null;

const solution = new SavedDocument({
  label: () => t("code.editor"),
  draft: () => state.code,
  setDraft: (code, edit) => update({ code, problem: opened?.number ?? "" }, edit),
  onRun: run,
});

const ownCode = () => opened && { problem: opened.number, code: solution.text };

/** What a link to this view carries. A starter is not worth its length. */
export function codeToShare() {
  const { code, problem } = ownCode() ?? state;
  return { problem, code: code === opened?.starter ? "" : code };
}

async function run() {
  const own = ownCode();
  if (!own || check?.isRunning) return;
  const started = new Check(own);
  check = started;
  solution.editor?.markFault(null);
  update({ own, problem: own.problem }, "amend");
  await started.finished;
  if (check === started && solution.text === own.code)
    solution.editor?.markFault(started.report?.line ?? null);
}

/** Take the code to another view. @param {string} view @param {Problem} problem @param {string} [game] */
function study(view, problem, game) {
  const position = game === problem.game ? state.position : problem.example;
  begin({
    game: problem.game,
    position,
    view,
    misere: false,
    algorithm: OWN,
    problem: problem.number,
    own: ownCode(),
  });
}

/** @param {Text} fault */
const faultView = (fault) =>
  html`<details><summary>${t("code.show_bug")}</summary>${secret(() => say(fault))}</details>`;

/** @param {Problem[]} problems @param {Problem} problem */
function pickersView(problems, problem) {
  const { number, exercises } = problem;
  /** @type {[string, Text][]} */
  const bugs = exercises.map((_, index) => [
    `${index}`,
    message("code.bug", { number: `${index + 1}` }),
  ]);
  const current = exercises.findIndex(({ code }) => code === state.code);
  return html`<div class="group">
    ${choice(
      "code.problem",
      problems.map((each) => [each.number, problemName(each)]),
      number,
      (chosen) => openProblem(problems.find((each) => each.number === chosen) ?? problem),
    )}
    ${
      bugs.length
        ? choice(
            "code.find_bug",
            [["-1", message("code.find_bug")], ...bugs],
            `${current}`,
            (index) => update({ problem: number, code: exercises[Number(index)]?.code ?? "" }),
          )
        : nothing
    }
    <span class="quiet small language">${t("code.language")}</span>
  </div>`;
}

/** @param {string | undefined} game the current game's full name */
export function codeView(game) {
  solution.load();
  const list = problemList();
  if (!list || !solution.editor) return solution.waitingView();
  if (!opened) runner.start();
  const { problems } = list;
  const problem = currentProblem(list, game ?? state.game);
  opened = problem;
  if (solution.open(`code.${problem.number}`, problem.starter)) {
    check?.stop();
    check = null;
  }
  const exercise = problem.exercises.find(({ code }) => code === state.code);
  const checkAs = (/** @type {string} */ number) => {
    openProblem(problems.find((each) => each.number === number) ?? problem, solution.text);
    run();
  };
  const report = () => check?.view(check.own.code !== solution.text, checkAs);
  const running = check?.isRunning ? check : null;
  return html`<div class="coding">
    ${pickersView(problems, problem)}
    <p class="quiet">${say(problem.statement)}</p>
    ${solution.view(exercise && t("code.exercise"))} ${exercise ? faultView(exercise.answer) : nothing}
    <div class="group">
      ${button(running ? "ui.stop" : "code.run", () => (running ? running.stop() : run()), { style: "primary wide" })}
      ${button("code.step", () => study("steps", problem, game))}
      ${button("code.plot", () => study("growth", problem, game))}
      ${solution.resetView()}
    </div>
    <div id="report" role="status">${check?.report?.verdict === "wrong" ? secret(report) : report()}</div>
  </div>`;
}
