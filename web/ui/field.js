/** A text field that can take a million characters without freezing the page. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { figure, t } from "../core/text.js";
import { fieldOf } from "./widgets.js";

/** A browser needs a second to lay out a million, so the rest of a long text is kept out of sight. */
const SHOWN = 10_000;

/**
 * @param {string} label @param {string} text @param {boolean} isWrong
 * @param {(text: string, isPasted: boolean) => void} onInput
 * @param {(pasted: string) => boolean} [standsAlone] whether a paste replaces what is there
 */
export function field(label, text, isWrong, onInput, standsAlone) {
  const unseen = text.slice(SHOWN);
  /** @param {Event} event @param {string} added */
  const take = (event, added) => {
    const { value, selectionStart, selectionEnd } = fieldOf(event);
    const [before, after] = [value.slice(0, selectionStart ?? 0), value.slice(selectionEnd ?? 0)];
    const isAlone = standsAlone?.(added) || (Boolean(unseen) && !before && !after);
    if (!isAlone && added.length <= SHOWN) return;
    event.preventDefault();
    onInput(isAlone ? added : before + added + after + unseen, true);
  };
  /** Only here are a paste's line breaks seen, and they end comments and cases.
   * @param {ClipboardEvent} event */
  const takePaste = (event) =>
    take(event, event.clipboardData?.getData("text").replaceAll("\r\n", "\n") ?? "");
  const note = t("ui.long_text", { shown: figure(SHOWN), count: figure(text.length) });
  return html`<div class="field">
    <label
      >${label}<input
        .value=${live(text.slice(0, SHOWN).replace(/[\r\n]/g, " "))}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        aria-invalid=${isWrong}
        aria-describedby="complaint"
        @paste=${takePaste}
        @beforeinput=${(/** @type {InputEvent} */ event) => take(event, event.data ?? "")}
        @input=${(/** @type {Event} */ event) => onInput(fieldOf(event).value + unseen, false)}
    /></label>
    ${unseen ? note : nothing}
  </div>`;
}
