/** Placeholders for content that has not loaded. */

import { html, nothing } from "lit-html";
import { act } from "../core/dispatch.js";
import { featureNamed } from "../core/features.js";
import { lags } from "../core/questions.js";
import { t } from "../core/text.js";
import { button } from "./widgets.js";

/** A browser remembers that an import has failed, so Retry loads the page again.
 * @param {string} key */
export const failureView = (key) =>
  html`<p class="banner" role="alert">${t(key)} ${button("ui.retry", () => location.reload())}</p>`;

/** For a feature whose code is on its way. @param {State} state @param {string} name */
export const awaitedView = (state, name, failure = "failure.page") =>
  featureNamed(state, name)?.loaded === "failed"
    ? failureView(failure)
    : html`<p class="empty late">${t("status.fetching")}</p>`;

/** The classes for a view of an answer, or of the one before it. Most answers come within a blink and
 * should not make the page flicker, so only one that lags is dimmed. @param {Answer} answer */
export const staleness = (answer) => (answer.value ? "" : lags(answer) ? "stale lagging" : "stale");

/** @param {string} key @param {number | undefined} share */
export const progressView = (key, share) =>
  html`<label class="progress">${t(key)}<progress value=${share || nothing}></progress></label>`;

/** The way on from a refusal that more time could lift. @param {Answer} answer */
export const keepGoingView = ({ error, moreSeconds }) =>
  error && moreSeconds ? button("ui.keep_going", act({ patience: moreSeconds })) : nothing;
