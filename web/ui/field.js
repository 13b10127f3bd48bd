/** A text field that can take a million characters without freezing the page. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { figure, t } from "../core/text.js";
import { fieldOf } from "./widgets.js";

/** A browser needs a second to lay out a million, so the rest of a long text is kept out of sight. */
const SHOWN = 10_000;

/** An input has only one line, so a line break is shown as this sign. */
const BREAK = "⏎";

/** @param {string} text */
const visible = (text) => text.slice(0, SHOWN).replaceAll("\r", " ").replaceAll("\n", BREAK);

/** The whole text after an edit of its visible form. The unseen end is kept.
 * @param {string} text @param {string} edited */
function afterEdit(text, edited) {
  const shown = visible(text);
  const most = Math.min(shown.length, edited.length);
  let [head, tail] = [0, 0];
  while (head < most && shown[head] === edited[head]) head++;
  while (head + tail < most && shown.at(-1 - tail) === edited.at(-1 - tail)) tail++;
  const middle = edited.slice(head, edited.length - tail).replaceAll(BREAK, "\n");
  return text.slice(0, head) + middle + text.slice(shown.length - tail);
}

/**
 * @param {string} label @param {string} text @param {boolean} isWrong
 * @param {(text: string, isPasted: boolean) => void} onInput
 * @param {(added: string, isPasted: boolean) => boolean} [standsAlone] whether a text that arrives
 * in one piece replaces what is there
 */
export function field(label, text, isWrong, onInput, standsAlone) {
  const isCut = text.length > SHOWN;
  /** Take over from the browser where it would lose line breaks, or lay out too much.
   * @param {Event} event @param {string} given @param {boolean} isPasted */
  const take = (event, given, isPasted) => {
    const added = given.replace(/\r\n|⏎/g, "\n");
    const { value, selectionStart, selectionEnd } = fieldOf(event);
    const [from, to] = [selectionStart ?? 0, selectionEnd ?? 0];
    const isAlone = standsAlone?.(added, isPasted) || (isCut && to - from === value.length);
    if (!isAlone && added.length <= SHOWN) return;
    event.preventDefault();
    onInput(isAlone ? added.trimEnd() : text.slice(0, from) + added + text.slice(to), true);
  };
  /** @param {ClipboardEvent} event */
  const takePaste = (event) => take(event, event.clipboardData?.getData("text") ?? "", true);
  return html`<div class="field">
    <label
      >${label}<input
        .value=${live(visible(text))}
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck="false"
        aria-invalid=${isWrong}
        aria-describedby="complaint"
        @paste=${takePaste}
        @beforeinput=${(/** @type {InputEvent} */ event) => take(event, event.data ?? "", false)}
        @input=${(/** @type {Event} */ event) => onInput(afterEdit(text, fieldOf(event).value), false)}
    /></label>
    ${isCut ? t("ui.long_text", { shown: figure(SHOWN), count: figure(text.length) }) : nothing}
  </div>`;
}
