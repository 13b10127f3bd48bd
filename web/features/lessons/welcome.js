/** What the site is, and the way into its first lesson. */

import { html, nothing } from "lit-html";
import { state, update } from "../../core/state.js";
import { t } from "../../core/text.js";
import { focusNext } from "../../ui/focus.js";
import { button } from "../../ui/widgets.js";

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
