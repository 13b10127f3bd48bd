/** The Steps view: a recorded run, forwards and back. */

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { ask } from "../../core/answers.js";
import { begin, keyOf, scene, state, update } from "../../core/state.js";
import { figure, language, message, say, t } from "../../core/text.js";
import { runner } from "../../runtime/engine.js";
import { Tree } from "../../tree/tree.js";
import { isPlaying, pause, playerView } from "../../ui/player.js";
import { choice, tableView } from "../../ui/widgets.js";
import { askLesson, isWaiting, naming, OWN, ownCode, runButton } from "./lesson.js";

/** @import {Moment, Memo, Message, Order, Runner, Verdict} from "../../types.js" */

const RECORDING_SECONDS = 20;

const callTree = new Tree({ sharesScroll: true });
let subject = "";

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
function sourceView(frame) {
  const { source, line = 0, lastLine = 0, failedLine } = frame;
  /** @param {Moment["source"][0]} pieces @param {number} index */
  const lineView = (pieces, index) => {
    const number = index + 1;
    const look = number === failedLine ? "failed" : number >= line && number <= lastLine && "now";
    const indent = pieces[0][0].search(/[^ ]|$/); // a long line wraps under its own start
    const content = () => pieces.map(([text, kind]) => html`<span class=${kind}>${text}</span>`);
    return html`<li class=${look || ""} style="--indent: ${indent + 4}ch" aria-current=${number === line ? "step" : nothing}>${guard([pieces.join()], content)}</li>`;
  };
  return html`<ol class="source" tabindex="0" aria-label=${t("steps.source")} translate="no">
    ${source.map(lineView)} ${guard([frame, state.present], () => queueMicrotask(showCurrentLine))}
  </ol>`;
}

/** @param {string | null} position one on which the memo does save calls */
const idleView = (position) =>
  html`<p>
    ${t("steps.no_hits")}
    ${position ? html`<button class="link" @click=${() => begin({ position })}>${t("steps.try", { position })}</button>` : nothing}
  </p>`;

/** @param {Memo} memo */
function memoView({ caption, rows, notes, countsHits, isIdle, better }) {
  const columns = countsHits ? 3 : 2;
  const head = ["steps.key", "why.value", "steps.hits"]
    .slice(0, columns)
    .map((key) => message(key));
  const cells = rows.map(({ key, value, hits, mark }) =>
    [key, value, hits].slice(0, columns).map((text) => ({ text, style: `code ${mark}` })),
  );
  return html`<div>${tableView({ caption, head, rows: cells, style: "memo" })}</div>
    <div class="notes quiet small">${isIdle ? idleView(better) : nothing}${notes.map((note) => html`<p>${say(note)}</p>`)}</div>`;
}

/** @param {Moment} frame */
const stateView = ({ variables = [], stack = [], memo, output }) =>
  html`<div class="inspector" role="group" tabindex="0" aria-label=${t("steps.state")}>
    <ul id="variables" class="code" aria-label=${t("steps.variables")}>
      ${variables.map(([name, value]) => html`<li>${name} = ${say(value)}</li>`)}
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

/** @param {Pick<Runner, "name" | "title">[]} algorithms @param {string} algorithm */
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
  return layout(
    [picker, runButton(), html`<p>${t("steps.waits")}</p>`],
    html`<div class="listing">${sourceView({ source, failedLine: null })}</div>`,
    "waiting",
  );
}

/** @param {unknown} picker @param {string} notice */
const noticeView = (picker, notice) => layout(picker, html`<p class="empty">${notice}</p>`);

/** One template for every state, so that the picker keeps the focus.
 * @param {unknown} controls @param {unknown} content */
const layout = (controls, content, style = "") =>
  html`<div class="steps ${style}"><div class="player">${controls}</div>${content}</div>`;

/** A listing must not pass for the visitor's code. @param {Runner[]} algorithms */
function missingView(algorithms) {
  const yours = { name: OWN, title: message("algorithm.yours") };
  return noticeView([pickerView([...algorithms, yours], OWN)], t("steps.no_code"));
}

/** @param {string} algorithm */
function ordersView(algorithm) {
  const answer = ask("orders", { ask: "orders", ...scene(), algorithm });
  /** @type {Order[]} */
  const orders = answer.value?.orders ?? [];
  const chosen = orders.find(({ name }) => name === state.order) ?? orders[0];
  return html`<div class="orders group" role="group" aria-label=${t("order.label")}>
    ${orders.map(
      (
        order,
      ) => html`<button aria-pressed=${order === chosen} @click=${() => update({ order: order.name, step: 0 })}>
        ${say(order.title)}
        <span class="count">${order.calls ? t("count.calls", { count: order.calls }) : answer.done ? t("order.uncounted") : "…"}</span>
      </button>`,
    )}
  </div>`;
}

/** @param {Verdict | undefined} verdict */
export function stepsView(verdict) {
  const { algorithms, chosen, isReady, error } = askLesson();
  if (!algorithms.length) return html`<p class="empty">${say(error)}</p>`;
  if (!chosen && state.algorithm === OWN && isReady) return missingView(algorithms);
  const { name: algorithm, prunes } = chosen ?? algorithms[0];
  const picker = pickerView(algorithms, algorithm);
  if (!isReady) return noticeView([picker], t("steps.recording"));
  if (algorithm === OWN && isWaiting()) return waitingView(picker);
  const run = { ...scene(), ...naming(algorithm), order: prunes ? state.order : "" };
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
  const listing = frame
    ? html`<div class="telling">
        <p id="narration" role="status" aria-live=${isPlaying() ? "off" : "polite"}>${frame.says ? withCode(frame.says) : nothing}</p>
        ${endingView(frame, verdict)}
      </div>
      ${sourceView(frame)} ${stateView(frame)}`
    : html`<p class="empty">${problem || t("steps.recording")}</p>`;
  return layout(
    [picker, frame ? playerView(frame) : nothing],
    html`<div class="listing">${listing}</div>
      <div class="calls">
        ${prunes ? ordersView(algorithm) : nothing} ${frame?.tree ? callTree.element : nothing}
        <p class="quiet small">${say(frame?.tally)}</p>
      </div>`,
  );
}
