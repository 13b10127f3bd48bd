/** The one dialog, which holds Share, the keys or the problems. */

import { html, nothing } from "lit-html";
import { redraw, state } from "../core/state.js";
import { t } from "../core/text.js";
import { onDemand } from "../ui/demand.js";
import { button } from "../ui/widgets.js";
import { KEYS } from "./keys.js";

const problems = onDemand(() => import("../features/code/problems.js"));
const share = onDemand(() => import("./share.js"));
let open = "";
const dialog = () => /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));

/** @param {"share" | "keys" | "problems"} name */
export function openDialog(name) {
  open = name;
  state.notice = null;
  redraw();
  setTimeout(() => dialog().open || dialog().showModal());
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
    ${open === "share" ? share((code) => code.shareView()) : open === "keys" ? keysView() : nothing}
    ${open === "problems" ? problems((code) => code.problemsView(() => dialog().close())) : nothing}
    ${button("ui.close", () => dialog().close())}
  </dialog>`;
}
