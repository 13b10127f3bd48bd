/**
 * A text that the visitor writes, with its editor. The editor shows either the saved text or a
 * draft, which lives in the link. So a link or an exercise never overwrites saved work.
 */

import { html, nothing } from "lit-html";
import { redraw } from "../core/state.js";
import { isFromLater, isUnsaved, load, save } from "../core/storage.js";
import { t } from "../core/text.js";
import { button } from "./widgets.js";

/** @import {Editor} from "./editor.js" */
/**
 * @typedef {object} Owner
 * @property {() => string} label the editor's name, for screen readers
 * @property {() => string} draft the link's draft, or "" if it has none
 * @property {(draft: string, edit?: string) => void} setDraft
 * @property {() => void} onRun
 */

addEventListener("storage", redraw); // another tab has saved

export class SavedDocument {
  /** What the editor holds. */
  text = "";
  /** @type {Editor | null} */ editor = null;
  /** @type {Promise<void> | null} */ #loading = null;
  #hasFailed = false;
  #owner;
  #record = "";
  #starter = "";
  #isDraft = false;

  /** @param {Owner} owner */
  constructor(owner) {
    this.#owner = owner;
  }

  /** Fetch the editor's code, once. */
  load() {
    this.#loading ??= this.#load().finally(redraw);
  }

  async #load() {
    const { label, onRun } = this.#owner;
    try {
      const { Editor } = await import("./editor.js");
      this.editor = new Editor({ onEdit: (text) => this.#edit(text), onRun, name: label });
    } catch {
      this.#hasFailed = true;
    }
  }

  /** What stands in for the editor until it has loaded. */
  waitingView() {
    return this.#hasFailed
      ? html`<p class="banner" role="alert">${t("failure.editor")} ${button("ui.retry", () => location.reload())}</p>`
      : html`<p class="empty late">${t("code.loading")}</p>`;
  }

  /**
   * Call on each drawing, once `editor` is there.
   * @param {string} record its name in storage @param {string} starter the text until one is saved
   * @returns {boolean} whether another text has taken the editor's place
   */
  open(record, starter) {
    const draft = this.#owner.draft();
    const isSame = record === this.#record && Boolean(draft) === this.#isDraft;
    [this.#record, this.#starter, this.#isDraft] = [record, starter, Boolean(draft)];
    const text = draft || this.#saved;
    if (isSame && text === this.text) return false;
    this.text = text;
    this.editor?.open(text);
    return true;
  }

  get #saved() {
    return load(this.#record, "code") ?? this.#starter;
  }

  /** @param {string} text */
  #edit(text) {
    const before = this.text;
    this.text = this.#isDraft ? text || "\n" : text; // an empty draft would read as no draft
    if (this.#isDraft) this.#owner.setDraft(this.text, "draft");
    // A tab that was asleep has not heard what another one saved.
    else if (this.#saved !== before) this.#saveOver(text);
    else save(this.#record, { code: text });
    redraw();
  }

  /** Save a text, and keep a way back to the work that it replaces. @param {string} text */
  #saveOver(text) {
    const replaced = this.#saved;
    const isWork = replaced !== this.#starter && replaced !== text;
    const isRestored = text === load(this.#record, "earlier");
    if (isWork) save(this.#record, { code: text, earlier: replaced });
    else save(this.#record, isRestored ? { code: text, earlier: undefined } : { code: text });
  }

  /** @param {string} text */
  #replace(text) {
    this.#saveOver(text);
    this.text = text;
    this.editor?.replace(text);
  }

  /** The editor, under whatever must be said about where its text is kept.
   * @param {string} [about] says what the draft is, if it is not one to keep */
  view(about) {
    const leave = () => this.#owner.setDraft("");
    const keep = () => {
      this.#saveOver(this.text);
      leave();
    };
    const draftView = () =>
      html`<div class="aside">
        ${about ?? t("code.draft")} ${button("code.back_to_mine", leave, { style: "link" })}
        ${about ? nothing : button("code.keep", keep, { style: "link" })}
      </div>`;
    const warning = isFromLater(this.#record)
      ? t("document.from_later")
      : isUnsaved(this.#record) && t("code.unsaved");
    return html`${this.#isDraft ? draftView() : nothing}
      ${warning ? html`<p class="complaint" role="alert">${warning}</p>` : nothing}
      <div class="editor" translate="no">${this.editor?.element}</div>`;
  }

  /** "Start again", and the way back from it. */
  resetView() {
    if (this.#isDraft) return nothing;
    const earlier = load(this.#record, "earlier");
    const replacing = (/** @type {string} */ key, /** @type {string} */ text) =>
      button(key, () => this.#replace(text), { style: "link" });
    return html`${replacing("code.reset", this.#starter)}
      ${earlier ? replacing("document.restore", earlier) : nothing}`;
  }
}
