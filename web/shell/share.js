/** The link to the screen, and the snippet that embeds it. */

import { html, nothing } from "lit-html";
import { address, state } from "../core/state.js";
import { say, t } from "../core/text.js";
import { codeToShare } from "../features/code/code.js";
import { OWN, ownCode } from "../features/steps/lesson.js";
import { button, copy, fieldOf } from "../ui/widgets.js";

/** @param {string} key @param {string} text @param {string} action */
const copyable = (key, text, action) =>
  html`<div class="copyable">
    <label class="field"
      >${t(key)}<input readonly .value=${text} @focus=${(/** @type {Event} */ event) => fieldOf(event).select()}
    /></label>
    ${button(action, () => copy(text, "status.copied"))}
  </div>`;

/** A link carries the visitor's code where the screen shows it. */
function sharedCode() {
  if (state.view === "code") return codeToShare();
  const isStudied = state.algorithm === OWN && ["steps", "growth"].includes(state.view);
  return (isStudied && ownCode()) || { code: "", problem: "" };
}

export function shareView() {
  const { code, problem } = sharedCode();
  const frame = Object.assign(document.createElement("iframe"), {
    title: "Winnable",
    width: "100%",
    height: "640",
    allow: "clipboard-write",
  });
  // Built in a template, where a frame does not load.
  const holder = document.createElement("template");
  holder.content.append(frame);
  frame.setAttribute("src", address({ embed: true, code, problem }));
  return html`<h2 id="dialog-title">${t("ui.share")}</h2>
    ${copyable("share.link", address({ code, problem }), "share.copy_link")}
    ${code ? html`<p class="quiet">${t("share.has_code")}</p>` : nothing}
    ${
      location.protocol === "file:"
        ? html`<p class="quiet">${t("share.from_file")}</p>`
        : copyable("share.embed", holder.innerHTML, "share.copy_embed")
    }
    <p role="status" class="quiet">${say(state.notice)}</p>`;
}
