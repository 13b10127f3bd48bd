/** The checker's report. */

import { html, nothing } from "lit-html";
import { act } from "../../core/dispatch.js";
import { isOwn } from "../../core/games.js";
import { answerTo } from "../../core/questions.js";
import { begin } from "../../core/scene.js";
import { say, t } from "../../core/text.js";
import { OWN } from "../../shared/own-code.js";
import { progressView } from "../../ui/awaited.js";
import { secret } from "../../ui/hidden.js";
import { button, copy, download } from "../../ui/widgets.js";
import { checkAs, editedCode, isChecking, resultOf } from "./checking.js";
import { problemNumbered } from "./problems.js";

/** @import {OwnCode, ReadyFile, Report} from "../../types.js" */

const VERDICTS = { pass: "code.pass", wrong: "code.wrong", error: "code.error", slow: "code.slow" };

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

/** Whether the code has been edited since it was checked. @param {State} state */
const isOutdated = (state) => state.check?.request.own.code !== editedCode(state)?.code;

/** The line to mark in the editor. @param {State} state */
export function faultLineOf(state) {
  const { value } = resultOf(state);
  return value && "verdict" in value && !isOutdated(state) ? (value.line ?? null) : null;
}

/** @param {State} state */
export function reportView(state) {
  if (!state.check) return nothing;
  if (isChecking(state))
    return progressView("code.checking", answerTo(state, "check").stage?.progress);
  const { value, error } = resultOf(state);
  if (!value) return html`<p class="complaint">${say(error)}</p>`;
  const outdated = isOutdated(state)
    ? html`<span class="quiet small">${t("code.outdated")}</span>`
    : nothing;
  if ("command" in value) return fileView(value, outdated);
  const content = verdictView(state, value, state.check.request.own, outdated);
  return value.verdict === "wrong" ? secret(state, content) : content;
}

/** @param {State} state @param {Report} report @param {OwnCode} own @param {unknown} outdated */
function verdictView(state, report, own, outdated) {
  const { verdict, message, note, shown, position, line, output, output_is_cut } = report;
  const fits = problemNumbered(state, report.fits);
  const failing = {
    game: report.game ?? state.game,
    position,
    misere: false,
    problem: own.problem,
    own,
  };
  const show = (/** @type {string} */ view) =>
    act(begin({ ...failing, view, algorithm: view === "steps" ? OWN : "" }));
  return html`<div class="report ${verdict}" data-verdict=${verdict}>
    <p class="headline">${t(VERDICTS[verdict])} ${outdated}</p>
    ${shown ? html`<p><code>${shown}</code></p>` : nothing}
    <p>${line ? html`<strong>${t("code.line", { line: `${line}` })}</strong>` : nothing} ${say(message)}</p>
    ${note ? html`<p class="quiet">${say(note)}</p>` : nothing}
    ${
      position && !isOwn(failing)
        ? html`<p class="group">
          ${button("code.see_tree", show("tree"))} ${button("code.see_why", show("why"))}
          ${button("code.see_steps", show("steps"))}
        </p>`
        : nothing
    }
    ${fits ? html`<p><button type="button" @click=${act(checkAs(fits))}>${t("code.as_problem", { number: fits.number })}</button></p>` : nothing}
    ${output ? html`<pre class="output" role="group" tabindex="0" aria-label=${t("code.output")}>${output}</pre>` : nothing}
    ${output_is_cut ? html`<p class="quiet small">${t("code.output_cut")}</p>` : nothing}
  </div>`;
}
