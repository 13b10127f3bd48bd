/** Progress, failures and passing news. */

import { html, nothing } from "lit-html";
import { activity, retryAll, stopAll } from "../core/answers.js";
import { state, update } from "../core/state.js";
import { say, t } from "../core/text.js";
import { runner, solver } from "../runtime/engine.js";
import { useNewBuild } from "../runtime/offline.js";
import { licencesAddress } from "../runtime/single.js";
import { button } from "../ui/widgets.js";

/** @import {Text} from "../types.js" */

const NOTICE_TIME = 6000;
/** @type {Text | null} */
let timedNotice = null;

/** @param {string} key @param {number | undefined} share */
export const progressView = (key, share) =>
  html`<label class="progress">${t(key)}<progress value=${share || nothing}></progress></label>`;

export const bannerView = () =>
  solver.hasFailedToLoad
    ? html`<p class="banner" role="alert">${t("failure.unloaded")} ${button("ui.retry", retryAll)}</p>`
    : nothing;

function workView() {
  const { slow, broken } = activity();
  const loading = solver.loading ?? (runner.hasWork ? runner.loading : null);
  if (loading !== null) return progressView("status.loading", loading);
  if (slow) return [progressView("status.working", slow.progress), button("ui.stop", stopAll)];
  if (!broken || solver.hasFailedToLoad) return nothing;
  const isStopped = broken.broken === "stopped";
  return html`<span role="alert" class=${isStopped ? "" : "complaint"}>${say(broken.error)}</span>
    ${button(isStopped ? "ui.continue" : "ui.retry", retryAll)}`;
}

export function statusView() {
  const { notice, offline } = state;
  if (notice && notice !== timedNotice) {
    timedNotice = notice;
    setTimeout(() => state.notice === notice && update({ notice: null }), NOTICE_TIME);
  }
  return html`<footer tabindex="-1" data-focus-home>
    <div id="work">${workView()}</div>
    <span id="notice" role="status">${say(notice)}</span>
    <span id="offline" role="status" class="quiet">
      ${offline === "ready" ? t("status.offline") : nothing}
      ${offline === "outdated" ? [t("status.outdated"), button("ui.reload", useNewBuild)] : nothing}
    </span>
    <a class="quiet" href=${licencesAddress()} target="_blank">${t("ui.licences")}</a>
  </footer>`;
}
