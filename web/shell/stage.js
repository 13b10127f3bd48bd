/** The views, as tabs. */

import { html, nothing } from "lit-html";
import { isOwn, VIEWS } from "../core/link.js";
import { state, update } from "../core/state.js";
import { t } from "../core/text.js";
import { hasWorksheet, worksheet } from "../features/practice/practice.js";
import { Explorer } from "../tree/explorer.js";
import { onDemand } from "../ui/demand.js";
import { screened } from "../ui/hidden.js";
import { once, roam } from "../ui/widgets.js";

/** @import {Answer} from "../core/answers.js" */
/** @import {Position} from "../types.js" */

/** @type {Record<string, string>} */
const TITLES = {
  tree: "view.tree",
  why: "view.why",
  steps: "view.steps",
  growth: "view.growth",
  code: "view.code",
  table: "view.table",
};
const gameTree = new Explorer();
const why = onDemand(() => import("../features/why/why.js"));
const steps = onDemand(() => import("../features/steps/steps.js"));
const growth = onDemand(() => import("../features/growth/growth.js"));
const table = onDemand(() => import("../features/table/table.js"));
const code = onDemand(() => import("../features/code/code.js"));

/** @param {Answer<Position>} answer @param {boolean} isPlayable */
function panel(answer, isPlayable) {
  const position = answer.value ?? answer.previous;
  if (state.view === "code") return code(({ codeView }) => codeView(position?.name));
  if (!isPlayable)
    return html`<p class="empty">${t(isOwn(state) ? "own.empty" : "view.empty")}</p>`;
  if (state.view === "tree" && hasWorksheet()) return worksheet((it) => it.sheetTreeView());
  if (state.view === "tree") return gameTree.view(position?.setup.hasOpponent ?? true);
  if (state.view === "growth") return growth(({ growthView }) => growthView());
  if (state.view === "table") return table(({ tabledView }) => tabledView());
  if (state.view === "why") return why(({ whyView }) => whyView());
  return steps(({ stepsView }) => stepsView(answer.value?.verdict));
}

/** The Table is last, so that no tab moves when it comes and goes. @param {Answer<Position>} answer */
const offered = ({ value, previous }) =>
  VIEWS.filter((view) => view !== "table" || view === state.view || (value ?? previous)?.hasTable);

/** @param {Answer<Position>} answer @param {boolean} isPlayable */
export const stageView = (answer, isPlayable) =>
  html`<section class="stage" aria-label=${t("ui.views")}>
    <div role="tablist" aria-label=${t("ui.views")} @keydown=${roam}>
      ${offered(answer).map(
        (view) => html`<button
          role="tab"
          id="tab-${view}"
          aria-selected=${view === state.view}
          aria-controls=${view === state.view ? "panel" : nothing}
          tabindex=${view === state.view ? 0 : -1}
          @click=${once(() => update({ view }))}
        >${t(TITLES[view])}</button>`,
      )}
    </div>
    <div id="panel" class="${state.view}-panel" role="tabpanel" aria-labelledby="tab-${state.view}" tabindex="0" data-focus-home>
      ${screened(() => panel(answer, isPlayable))}
    </div>
  </section>`;
