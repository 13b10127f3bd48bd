/** The picture of a run: its calls, their count, and what the signs mean. */

import { html, nothing } from "lit-html";
import { act, dispatch } from "../../core/dispatch.js";
import { begin } from "../../core/scene.js";
import { message, say, t } from "../../core/text.js";
import { figureView, layoutOf, toolsView, treeNamed } from "../../tree/figure.js";
import { legendView } from "../../tree/legend.js";
import { button, once, toggle } from "../../ui/widgets.js";
import { withCode } from "./sentence.js";

/** @import {Memo, Moment, TreeNode} from "../../types.js" */

const NAME = "calls";
/** The widest drawing that is still easy to read beside the code. */
const BESIDE_CODE = 900;
/** A drawing that is wider than this share of the panel would not fit beside the code at all. */
const FITS_BESIDE_CODE = 0.96;

/** Whether a picture needs the whole width. Only one that is drawn whole keeps its size all through
 * its run, so that the panes keep their places.
 * @param {State} state @param {Moment} frame */
export function isWide({ screen }, { tree, isWhole }) {
  const widest = Math.min(BESIDE_CODE, FITS_BESIDE_CODE * screen.panelWidth);
  return Boolean(tree && isWhole && layoutOf(NAME, tree).box.width > widest);
}

/** @param {State} state */
const codeButton = ({ enlarged }) =>
  button(enlarged ? "steps.show_code" : "steps.hide_code", once({ enlarged: !enlarged }), {
    style: "enlarge",
  });

/** @param {Memo} memo */
const idleView = ({ idle, better: position }) =>
  html`<p class="idle">
    ${say(idle)}
    ${position ? html`<button class="link" @click=${act(begin({ position }))}>${t("steps.try", { position })}</button>` : nothing}
  </p>`;

/** @param {State} state @param {TreeNode} tree @param {boolean | undefined} isWhole @param {object} run */
function drawingView(state, tree, isWhole, run) {
  const layout = layoutOf(NAME, tree);
  const figure = figureView(state, NAME, {
    layout,
    subject: [run, state.unfolded],
    label: t("steps.tree"),
    isComplete: isWhole,
    sharesScroll: true,
  });
  return html`${figure}
    <div class="toolbar">
      ${legendView(layout)}
      ${button("steps.follow", () => treeNamed(NAME).follow(), { style: "follow" })}
      <div class="group">${codeButton(state)} ${toolsView(NAME)}</div>
    </div>`;
}

/** The heading stays while another run is recorded, so that its buttons keep the focus.
 * @param {State} state @param {Moment | null} frame @param {object} run @param {unknown} orders */
export function callsView(state, frame, run, orders) {
  const { tree, isWhole, tally, memo } = frame ?? {};
  return html`<div class="heading">
      <p id="tally">${tally ? withCode(tally) : nothing}</p>
      ${orders}
      ${memo?.unfolds ? toggle(message("steps.unfold"), state.unfolded, (unfolded) => dispatch({ unfolded })) : nothing}
      ${memo?.idle ? idleView(memo) : nothing}
    </div>
    ${tree ? drawingView(state, tree, isWhole, run) : nothing}`;
}
