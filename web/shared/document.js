/** The editor of a text that the visitor writes, and what is said about where that text is kept. */

import { html, nothing } from "lit-html";
import { act } from "../core/dispatch.js";
import { featureNamed } from "../core/features.js";
import { isFromLater } from "../core/saved.js";
import { t } from "../core/text.js";
import { failureView } from "../ui/awaited.js";
import { widget } from "../ui/widget.js";
import { button } from "../ui/widgets.js";
import { bringBack, earlierTexts, keepDraft, saveOver, textOf } from "./texts.js";

/** @import {Props} from "./editor.js" */
/** @import {Writing} from "./texts.js" */

/** @param {State} state */
export const hasEditor = (state) => featureNamed(state, "editor")?.loaded === "whole";

/** What stands in for the editor until it has loaded. @param {State} state */
export const editorAwaitedView = (state) =>
  featureNamed(state, "editor")?.loaded === "failed"
    ? failureView("failure.editor")
    : html`<p class="empty late">${t("code.loading")}</p>`;

/** @param {Writing} writing @param {string} [about] */
const draftView = (writing, about) =>
  html`<div class="aside">
    ${about ?? t("code.draft")} ${button("code.back_to_mine", act(writing.withDraft("")), { style: "link" })}
    ${about ? nothing : button("code.keep", act(keepDraft(writing)), { style: "link" })}
  </div>`;

/**
 * @param {State} state @param {string} name the editor's name among the widgets
 * @param {Writing} writing @param {Omit<Props, "subject" | "text">} props
 * @param {string} [about] says what the draft is, if it is not one to keep
 */
export function documentView(state, name, writing, props, about) {
  const { record, draft } = writing;
  const warning = isFromLater(state.saved.records[record])
    ? t("document.from_later")
    : state.saved.unsaved.includes(record) && t("code.unsaved");
  const make = featureNamed(state, "editor")?.makeEditor;
  const shown = { ...props, subject: `${record} ${Boolean(draft)}`, text: textOf(state, writing) };
  return html`${draft ? draftView(writing, about) : nothing}
    ${warning ? html`<p class="complaint" role="alert">${warning}</p>` : nothing}
    <div class="editor" translate="no">
      ${make ? widget(name, make, shown) : nothing}
      <p class="way-out" aria-hidden="true">${t("keys.leave_editor")}</p>
    </div>`;
}

/** "Start again", and the way back from it. @param {State} state @param {Writing} writing */
export function resetView(state, writing) {
  if (writing.draft) return nothing;
  const count = earlierTexts(state, writing).length;
  return html`${button("code.reset", act(saveOver(writing, writing.starter)), { style: "link" })}
    ${count ? button("document.restore", act(bringBack(writing)), { style: "link" }) : nothing}
    ${count > 1 ? html`<span class="quiet small">${t("document.kept", { count: `${count}` })}</span>` : nothing}`;
}
