/** What the site is, and the way into its first lesson. */

import { html, nothing } from "lit-html";
import { focusNext } from "../focus.js";
import { state, update } from "../state.js";
import { t } from "../text.js";
import { button } from "./widgets.js";

function start() {
  focusNext("#guide .next");
  update({ lesson: "search", slide: "", isSlideDue: true });
}

export const welcomeView = () =>
  state.lesson
    ? nothing
    : html`<p class="welcome">
        <span>${t("guide.about")}</span> ${button("guide.start", start, { style: "link start" })}
      </p>`;
