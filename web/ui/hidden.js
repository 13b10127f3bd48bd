/** What is drawn in the place of a hidden answer. */

import { html, nothing } from "lit-html";
import { act } from "../core/dispatch.js";
import { isHidden } from "../core/scene.js";
import { t } from "../core/text.js";
import { button } from "./widgets.js";

/** In practice, only answering uncovers the answer. @param {State} state */
export const canReveal = (state) => !isHidden({ ...state, revealed: true });

/** @param {string} focus selects the control that then takes the focus */
export const revealButton = (focus) =>
  button("ui.reveal", act({ revealed: true, focus }), { style: "primary" });

const FIRST_IN_PANEL = "#panel :is(button, select, summary, [tabindex='0'])";

/** @param {State} state @param {string} style
 * @param {{focus?: string, otherWay?: unknown}} [options] `focus` is as for `revealButton` */
export const coverView = (state, style, { focus = FIRST_IN_PANEL, otherWay } = {}) =>
  html`<div class="secret ${style}">
    <p>${t(canReveal(state) ? "hidden.reveal" : "hidden.practice")}</p>
    ${canReveal(state) ? [revealButton(focus), otherWay] : nothing}
  </div>`;

/** Content that would give the answer away. @param {State} state @param {unknown} content */
export const secret = (state, content) => (isHidden(state) ? coverView(state, "aside") : content);
