/** The Steps view: a recorded run, forwards and back. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ask } from "../answers.js";
import { runner } from "../engine.js";
import { keyOf, scene, state, update } from "../state.js";
import { figure, language, message, say, t } from "../text.js";
import { askLesson, isWaiting, naming, OWN, ownCode, runButton } from "./lesson.js";
import { isPlaying, pause, playerView } from "./player.js";
import { Tree } from "./tree.js";
import { choice, tableView } from "./widgets.js";

/** @import {Moment, Memo, Message, Runner, Verdict} from "../types.js" */

const RECORDING_SECONDS = 20;

const callTree = new Tree({ sharesScroll: true });
let subject = "";
let shownLine = 0;

/** A sentence in which the template's backticks enclose code. @param {Message} sentence */
const withCode = ({ key, values }) =>
  CATALOGUES[language()][key]
    .split("`")
    .map((part, index) => (index % 2 ? html`<code>${t(part, values)}</code>` : t(part, values)));

/** Only the pane scrolls: scrollIntoView would move the page, and any page that embeds it. */
function showCurrentLine() {
  const marked = document.querySelector(".source [aria-current]");
  const pane = marked?.parentElement;
  if (!(marked instanceof HTMLElement) || !pane) return;
  const bottom = marked.offsetTop + 2 * marked.offsetHeight - pane.clientHeight;
  pane.scrollTop = Math.min(
    Math.max(pane.scrollTop, bottom),
    marked.offsetTop - marked.offsetHeight,
  );
}

/** @param {Pick<Moment, "source" | "line" | "lastLine" | "failedLine">} frame */
function sourceView({ source, line = 0, lastLine = 0, failedLine }) {
  if (line !== shownLine) queueMicrotask(showCurrentLine);
  shownLine = line;
  /** @param {Moment["source"][0]} pieces @param {number} index */
  const lineView = (pieces, index) => {
    const number = index + 1;
    const look = number === failedLine ? "failed" : number >= line && number <= lastLine && "now";
    const indent = pieces[0][0].search(/[^ ]|$/); // a long line wraps under its own start
    const content = () => pieces.map(([text, kind]) => html`<span class=${kind}>${text}</span>`);
    return html`<li class=${look || ""} style="--indent: ${indent + 4}ch" aria-current=${number === line ? "step" : nothing}>${guard([pieces.join()], content)}</li>`;
  };
  return html`<ol class="source" tabindex="0" aria-label=${t("steps.source")} translate="no">
    ${source.map(lineView)}
  </ol>`;
}

/** @param {Memo} memo */
function memoView({ caption, rows, notes }) {
  const head = ["steps.key", "why.value", "steps.hits"].map((key) => message(key));
  const cells = rows.map(({ key, value, hits, mark }) =>
    [key, value, hits].map((text) => ({ text, style: `code ${mark}` })),
  );
  return html`<div>${tableView({ caption, head, rows: cells, style: "memo" })}</div>
    <div class="notes quiet small">${notes.map((note) => html`<p>${say(note)}</p>`)}</div>`;
}

/** @param {Moment} frame */
const stateView = ({ variables = [], stack = [], memo, output }) =>
  html`<div class="inspector" role="group" tabindex="0" aria-label=${t("steps.state")}>
    <ul id="variables" class="code" aria-label=${t("steps.variables")}>
      ${variables.map(([name, value]) => html`<li>${name} = ${value}</li>`)}
    </ul>
    ${memo ? memoView(memo) : nothing}
    <div class="whole">
      ${output ? html`<h2>${t("code.output")}</h2><pre class="output">${output}</pre>` : nothing}
      <h2>${t("steps.stack")}</h2>
      <ul id="stack" class="code">${stack.map((call) => html`<li>${say(call)}</li>`)}</ul>
    </div>
  </div>`;

/** @param {Moment} frame @param {Verdict | undefined} verdict */
function endingView({ isCut, failure, count }, verdict) {
  if (failure) return html`<p class="complaint">${say(failure)}</p>`;
  if (!isCut) return nothing;
  const headline = verdict?.lines[0] ?? "…";
  return html`<p id="cut" class="aside">${t("steps.cut", { count: figure(count), headline })}</p>`;
}

/** @param {Runner[]} algorithms @param {string} algorithm */
const pickerView = (algorithms, algorithm) =>
  choice(
    "ui.algorithm",
    algorithms.map(({ name, title }) => [name, title]),
    algorithm,
    (name) => {
      const problem = (name === OWN && ownCode()?.problem) || state.problem;
      update({ algorithm: name, step: 0, problem });
    },
  );

/** @param {unknown} picker */
function waitingView(picker) {
  /** @type {Moment["source"]} */
  const source = (ownCode()?.code ?? "").split("\n").map((line) => [[line, ""]]);
  return html`<div class="steps waiting">
    <div class="player">${picker} ${runButton()} <p>${t("steps.waits")}</p></div>
    <div class="listing">${sourceView({ source, failedLine: null })}</div>
  </div>`;
}

/** A listing must not pass for the visitor's code. @param {Runner[]} algorithms */
const missingView = (algorithms) =>
  html`<div class="steps">
    <div class="player">${pickerView([...algorithms, { name: OWN, title: message("algorithm.yours") }], OWN)}</div>
    <p class="empty">${t("steps.no_code")}</p>
  </div>`;

/** @param {Verdict | undefined} verdict */
export function stepsView(verdict) {
  const algorithms = askLesson();
  if (!algorithms.length) return nothing;
  const chosen = algorithms.find(({ name }) => name === state.algorithm);
  if (!chosen && state.algorithm === OWN) return missingView(algorithms);
  const algorithm = (chosen ?? algorithms[0]).name;
  const picker = pickerView(algorithms, algorithm);
  if (algorithm === OWN && isWaiting()) return waitingView(picker);
  const run = { ...scene(), ...naming(algorithm) };
  const answer = ask(
    "frame",
    { ask: "frame", ...run, step: state.step },
    { engine: runner, seconds: RECORDING_SECONDS },
  );
  if (subject !== keyOf(run)) {
    subject = keyOf(run);
    answer.previous = null;
    pause();
    callTree.reset();
  }
  const frame = answer.value ?? answer.previous;
  if (frame?.tree) callTree.show(frame.tree, t("steps.tree"));
  const hasOverrun =
    algorithm === OWN && (answer.broken === "timeout" || answer.broken === "crashed");
  const problem = hasOverrun ? t("steps.overrun") : say(answer.error);
  return html`<div class="steps">
    <div class="player">${picker} ${frame ? playerView(frame) : nothing}</div>
    ${
      frame
        ? html`<div class="listing">
            <div class="telling">
              <p id="narration" role="status" aria-live=${isPlaying() ? "off" : "polite"}>${frame.says ? withCode(frame.says) : nothing}</p>
              ${endingView(frame, verdict)}
            </div>
            ${sourceView(frame)} ${stateView(frame)}
          </div>
          <div class="calls">${frame.tree ? callTree.element : nothing}<p class="quiet small">${say(frame.tally)}</p></div>`
        : html`<p class="empty">${problem || t("steps.recording")}</p>`
    }
  </div>`;
}
