/** Running the checker on the visitor's code, and its report. */

import { html, nothing } from "lit-html";
import { complaint } from "../../core/answers.js";
import { begin, redraw } from "../../core/state.js";
import { say, t } from "../../core/text.js";
import { runner, solver } from "../../runtime/engine.js";
import { progressView } from "../../shell/status.js";
import { button, copy, download } from "../../ui/widgets.js";
import { OWN } from "../steps/lesson.js";

/** @import {Message, ReadyFile, Report, Stage} from "../../types.js" */
/** @typedef {{problem: string, code: string}} Own */

const VERDICTS = { pass: "code.pass", wrong: "code.wrong", error: "code.error", slow: "code.slow" };

/** What a file that checks itself will print. */
const fileWords = () => ({
  input: t("code.file_input"),
  got: t("code.file_got"),
  expected: t("code.file_expected"),
  crashed: t("code.file_crashed"),
  passed: t("code.file_passed"),
  slow: t("code.file_slow"),
  line: t("code.file_line"),
  stale: t("check.stale"),
});

/** @param {ReadyFile} file @param {unknown} outdated */
const fileView = ({ language, name, text, command }, outdated) =>
  html`<div class="report elsewhere">
    <p class="headline">${t("code.elsewhere", { language })} ${outdated}</p>
    <p>${t("code.ready")} <code translate="no">${command}</code></p>
    <p class="group">
      <button type="button" @click=${() => download(name, new Blob([text]))}>${t("code.download", { name })}</button>
      ${button("code.copy", () => copy(text, "code.copied"))}
    </p>
  </div>`;

export class Check {
  /** @type {Report | null} */ report = null;
  /** @type {ReadyFile | null} */ file = null;
  /** @type {Message | null} */ error = null;
  /** @type {Stage | null} */ #stage = null;
  #controller = new AbortController();
  isRunning = true;

  /** @param {Own} own */
  constructor(own) {
    this.own = own;
    this.finished = this.#run();
  }

  stop() {
    this.#controller.abort();
  }

  async #run() {
    const { own } = this;
    const onStage = (/** @type {Stage} */ stage) => {
      if (stage.progress - (this.#stage?.progress ?? 0) > 0) requestAnimationFrame(redraw);
      this.#stage = stage;
    };
    let reply = await runner.run(
      { ask: "check", own, words: fileWords() },
      { signal: this.#controller.signal, unsliced: true, onStage },
    );
    if (this.#stage && (reply.broken === "timeout" || reply.broken === "crashed")) {
      const crashed = reply.broken === "crashed";
      reply = await solver.run({
        ask: "interrupted",
        problem: own.problem,
        trial: this.#stage.trial,
        crashed,
      });
    }
    if (reply.value && "command" in reply.value) this.file = reply.value;
    else this.report = reply.value;
    [this.error, this.isRunning] = [complaint(reply), false];
    if (!runner.hasFailedToLoad) runner.restart();
    redraw();
  }

  /**
   * @param {boolean} isOutdated the code has been edited since
   * @param {(problem: string) => void} checkAs takes the code to another problem
   */
  view(isOutdated, checkAs) {
    if (this.isRunning) return progressView("code.checking", this.#stage?.progress);
    const outdated = isOutdated
      ? html`<span class="quiet small">${t("code.outdated")}</span>`
      : nothing;
    if (this.file) return fileView(this.file, outdated);
    if (!this.report) return html`<p class="complaint">${say(this.error)}</p>`;
    const { verdict, message, note, shown, game, position, line, fits, output, output_is_cut } =
      this.report;
    const show = (/** @type {string} */ view) => () =>
      begin({
        game,
        position,
        view,
        misere: false,
        algorithm: view === "steps" ? OWN : "",
        own: this.own,
      });
    return html`<div class="report ${verdict}" data-verdict=${verdict}>
      <p class="headline">${t(VERDICTS[verdict])} ${outdated}</p>
      ${shown ? html`<p><code>${shown}</code></p>` : nothing}
      <p>${line ? html`<strong>${t("code.line", { line: `${line}` })}</strong>` : nothing} ${say(message)}</p>
      ${note ? html`<p class="quiet">${say(note)}</p>` : nothing}
      ${
        position
          ? html`<p class="group">
            ${button("code.see_tree", show("tree"))} ${button("code.see_why", show("why"))}
            ${button("code.see_steps", show("steps"))}
          </p>`
          : nothing
      }
      ${fits ? html`<p><button type="button" @click=${() => checkAs(fits)}>${t("code.as_problem", { number: fits })}</button></p>` : nothing}
      ${output ? html`<pre class="output" role="group" tabindex="0" aria-label=${t("code.output")}>${output}</pre>` : nothing}
      ${output_is_cut ? html`<p class="quiet small">${t("code.output_cut")}</p>` : nothing}
    </div>`;
  }
}
