/** The saved records, as part of the state. The store writes those that change. See docs/links.md. */

export const VERSION = 1;
/** The fields that hold a visitor's work. The others hold settings, which are soon made again. */
const WORK = ["code", "drafts", "positions", "rows"];

/** One text in a record. @param {State} state @param {string} name @param {string} field */
export function savedText(state, name, field) {
  const value = state.saved.records[name]?.[field];
  return typeof value === "string" ? value : undefined;
}

/** One list in a record. @param {State} state @param {string} name @param {string} field
 * @returns {unknown[]} */
export function savedList(state, name, field) {
  const value = state.saved.records[name]?.[field];
  return Array.isArray(value) ? value : [];
}

/** @param {State} state @param {string} name @param {Record<string, unknown>} fields
 * @returns {Pick<State, "saved">} */
export function save({ saved }, name, fields) {
  const record = { version: VERSION, ...saved.records[name], ...fields };
  return { saved: { ...saved, records: { ...saved.records, [name]: record } } };
}

/** The records that the browser would not store. @param {State} state @returns {Saved["records"]} */
export const unsavedRecords = ({ saved }) =>
  Object.fromEntries(saved.unsaved.map((name) => [name, saved.records[name]]));

/** Whether closing the page would lose something that the visitor made. @param {State} state */
export const hasUnsavedWork = (state) =>
  state.saved.unsaved.some((name) =>
    WORK.some((field) => savedText(state, name, field) || savedList(state, name, field).length),
  );

/** Merge two versions of a record. Lists are combined, and otherwise the stored version wins. If
 * their code differs, the unsaved code is kept as a draft.
 * @param {Record<string, unknown>} stored @param {Record<string, unknown>} unsaved
 * @param {Merges} merges */
export function merged(stored, unsaved, merges) {
  /** @param {unknown[]} lists */
  const union = (...lists) => {
    const items = lists.flat().filter(Boolean);
    return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
  };
  const both = { ...unsaved, ...stored };
  const displaced = both.code !== unsaved.code && unsaved.code;
  const drafts = union(displaced, unsaved.drafts, stored.drafts);
  for (const [field, merge] of Object.entries(merges)) {
    if (both[field])
      both[field] = merge(
        /** @type {never} */ (stored[field]),
        /** @type {never} */ (unsaved[field]),
      );
  }
  return drafts.length ? { ...both, drafts } : both;
}

/** Whether a later release wrote this record, so that it must be left as it is.
 * @param {{version?: unknown} | undefined} record */
export const isFromLater = (record) =>
  typeof record?.version === "number" && record.version > VERSION;
