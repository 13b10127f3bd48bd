/** The one dialog element. `state.dialog` names what it holds. */

import { html, nothing } from "lit-html";
import { act, dispatch } from "../core/dispatch.js";
import { t } from "../core/text.js";
import { button, fieldOf } from "../ui/widgets.js";
import { keysView } from "./keys.js";
import { shareView } from "./share.js";

/** @param {State} state */
const copyView = ({ toCopy }) =>
  html`<h2 id="dialog-title">${t("ui.copy_by_hand")}</h2>
    <textarea class="code" readonly rows="8" aria-labelledby="dialog-title" .value=${toCopy}
      @focus=${(/** @type {Event} */ event) => fieldOf(event).select()}></textarea>`;

export const DIALOGS = { share: shareView, keys: keysView, copy: copyView };

/** Escape closes the element by itself. The event comes late, and by then it may be open again.
 * @param {Event} event */
const onClose = (event) =>
  /** @type {HTMLDialogElement} */ (event.target).open || dispatch({ dialog: "" });

/** @param {State} state */
export function dialogView(state) {
  const view = state.features.map(({ dialogs }) => dialogs?.[state.dialog]).find(Boolean);
  return html`<dialog aria-labelledby="dialog-title" @cancel=${act({ dialog: "" })} @close=${onClose}>
    ${view?.(state) ?? nothing} ${button("ui.close", act({ dialog: "" }))}
  </dialog>`;
}

/** @param {State} state */
export function syncDialog(state) {
  const dialog = /** @type {HTMLDialogElement} */ (document.querySelector("dialog"));
  if (!state.dialog) dialog.close();
  else if (!dialog.open) dialog.showModal();
}
