/** Views that the first picture does not need, whose code arrives later. */

import { html } from "lit-html";
import { redraw } from "../core/state.js";
import { t } from "../core/text.js";
import { button } from "./widgets.js";

/** @type {(() => void)[]} */
const fetchers = [];
let awaited = 0;

/** Whether the code of some view is on its way. */
export const isFetchingViews = () => awaited > 0;

/** Fetch every view ahead of need, so that none keeps the visitor waiting. */
export function fetchAllViews() {
  for (const start of fetchers) start();
}

/**
 * As in `const why = onDemand(() => import("../features/why/why.js"))`, then `why((code) => code.whyView())`.
 * A plain import of the same file from the first screen's code would bring it back there.
 * @template Module
 * @param {() => Promise<Module>} load
 */
export function onDemand(load) {
  /** @type {Module | "failed" | undefined} */
  let outcome;
  let hasStarted = false;
  async function start() {
    if (hasStarted) return;
    hasStarted = true;
    awaited++;
    outcome = await load().catch(() => /** @type {const} */ ("failed"));
    awaited--;
    redraw();
  }
  fetchers.push(start);
  return (/** @type {(code: Module) => unknown} */ draw) => {
    start();
    if (!outcome) return html`<p class="empty late">${t("status.fetching")}</p>`;
    if (outcome !== "failed") return draw(outcome);
    // A browser remembers that an import has failed, until the page is loaded again.
    const retry = button("ui.retry", () => location.reload());
    return html`<p class="banner" role="alert">${t("failure.page")} ${retry}</p>`;
  };
}
