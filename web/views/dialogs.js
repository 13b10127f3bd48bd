/** Share, and the list of keys. */

import { html, nothing } from "lit-html";
import { address, redraw, state } from "../state.js";
import { say, t } from "../text.js";
import { codeToShare } from "./code.js";
import { onDemand } from "./demand.js";
import { KEYS } from "./keys.js";
import { OWN, ownCode } from "./lesson.js";
import { button, copy, fieldOf } from "./widgets.js";

const problems = onDemand(() => import("./problems.js"));
let open = "";
const dialog = () => /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @param {"share" | "keys" | "problems"} name */
export function openDialog(name) {
  open = name;
  state.notice = null;
  redraw();
  setTimeout(() => dialog().open || dialog().showModal());
}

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

function shareView() {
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

const keysView = () =>
  html`<h2 id="dialog-title">${t("ui.keys")}</h2>
    <dl class="keys">
      ${KEYS.map(([keys, meaning]) => html`<dt><kbd>${keys}</kbd></dt><dd>${t(meaning)}</dd>`)}
    </dl>`;

export function dialogsView() {
  const onClose = () => {
    if (!dialog().open) open = "";
  };
  return html`<dialog aria-labelledby="dialog-title" @close=${onClose}>
    ${open === "share" ? shareView() : open === "keys" ? keysView() : nothing}
    ${open === "problems" ? problems((code) => code.problemsView(() => dialog().close())) : nothing}
    ${button("ui.close", () => dialog().close())}
  </dialog>`;
}
