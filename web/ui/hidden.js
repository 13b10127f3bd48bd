/** Hidden answers. Whatever could give one away is drawn through `secret`, or asks Python with
 * `hidden` set. */

import { html, nothing } from "lit-html";
import { isHidden, state, update } from "../core/state.js";
import { t } from "../core/text.js";
import { focusNext } from "./focus.js";
import { button } from "./widgets.js";

/** The views that keep their own secrets. Any other is covered whole, so a new view is safe. */
const DISCREET = ["tree", "growth", "code"];

/** @param {string} next selects the control that then takes the focus */
export function revealButton(next) {
  const reveal = () => {
    focusNext(next);
    update({ revealed: true });
  };
  return state.practice ? nothing : button("ui.reveal", reveal, { style: "primary" });
}

/** @param {() => unknown} content not even asked for while answers are hidden */
export const secret = (content, style = "aside") =>
  isHidden()
    ? html`<div class="secret ${style}">
        <p>${t(state.practice ? "hidden.practice" : "hidden.reveal")}</p>
        ${revealButton("#panel :is(button, select, summary, [tabindex='0'])")}
      </div>`
    : content();

/** The current view, as far as it may be seen. @param {() => unknown} view */
export const screened = (view) => (DISCREET.includes(state.view) ? view() : secret(view, "empty"));
