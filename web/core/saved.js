/** The saved records, as part of the state. The store writes those that change. See docs/links.md. */

export const VERSION = 1;

/** One text in a record. @param {State} state @param {string} name @param {string} field */
export function savedText(state, name, field) {
  const value = state.saved.records[name]?.[field];
  return typeof value === "string" ? value : undefined;
}

/** @param {State} state @param {string} name @param {Record<string, unknown>} fields
 * @returns {Pick<State, "saved">} */
export function save({ saved }, name, fields) {
  const record = { version: VERSION, ...saved.records[name], ...fields };
  return { saved: { ...saved, records: { ...saved.records, [name]: record } } };
}

/** Whether a later release wrote this record, so that it must be left as it is.
 * @param {{version?: unknown} | undefined} record */
export const isFromLater = (record) =>
  typeof record?.version === "number" && record.version > VERSION;
