/**
 * A text that the visitor writes. The editor shows either the saved text or a draft, which lives in
 * the link, so a link or an exercise never overwrites saved work. Whatever a button replaces is kept.
 */

import { save, savedText } from "../core/saved.js";

/**
 * @typedef {object} Writing
 * @property {string} record its name in storage
 * @property {string} starter the text until one is saved
 * @property {string} draft the link's draft, or "" if it has none
 * @property {(draft: string) => Change} withDraft
 */

/** @param {State} state @param {Writing} writing */
const savedOf = (state, { record, starter }) => savedText(state, record, "code") ?? starter;

/** What the editor holds. @param {State} state @param {Writing} writing */
export const textOf = (state, writing) => writing.draft || savedOf(state, writing);

/** The texts that were replaced and can be brought back, the latest first.
 * @param {State} state @param {Writing} writing @returns {string[]} */
export function earlierTexts(state, writing) {
  const { earlier, older } = state.saved.records[writing.record] ?? {};
  const texts = [earlier, ...(Array.isArray(older) ? older : [])];
  return texts.filter((text) => typeof text === "string" && text !== savedOf(state, writing));
}

/** @param {State} state @param {Writing} writing @param {string} code @param {string[]} kept */
function saveKeeping(state, { record, starter }, code, kept) {
  const [earlier, ...older] = new Set(kept.filter((text) => text.trim() && text !== starter));
  return save(state, record, { code, earlier, older: older.length ? older : undefined });
}

/** @param {Writing} writing @param {string} text @returns {(state: State) => Change} */
export const saveOver = (writing, text) => (state) =>
  saveKeeping(state, writing, text, [savedOf(state, writing), ...earlierTexts(state, writing)]);

/** The texts go round, so pressing again goes further back and in the end returns.
 * @param {Writing} writing @returns {(state: State) => Change} */
export const bringBack = (writing) => (state) => {
  const [text, ...rest] = earlierTexts(state, writing);
  if (text === undefined) return {};
  return saveKeeping(state, writing, text, [...rest, savedOf(state, writing), text]);
};

/** @param {Writing} writing @returns {(state: State) => Change} */
export const keepDraft = (writing) => (state) => ({
  ...saveOver(writing, writing.draft)(state),
  ...writing.withDraft(""),
});

/** @param {Writing} writing @param {string} before what the editor held @param {string} text
 * @returns {(state: State) => Change} */
export const edit = (writing, before, text) => (state) => {
  // An empty draft would read as no draft.
  if (writing.draft) return { ...writing.withDraft(text || "\n"), edit: "draft" };
  // If the saved text is not the one that was edited, another tab wrote it, and it must be kept.
  const isCurrent = savedOf(state, writing) === before;
  const change = isCurrent
    ? save(state, writing.record, { code: text })
    : saveOver(writing, text)(state);
  return { ...change, edit: "amend" };
};
