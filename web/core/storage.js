/** What the browser keeps for the visitor. Each record is JSON with a version; see docs/links.md. */

const VERSION = 1;
/** Records that could not be stored still last until the page closes. */
const unsaved = new Map();

/** @param {string} name @returns {Record<string, unknown>} */
function stored(name) {
  try {
    return Object(JSON.parse(localStorage.getItem(`winnable.${name}`) ?? "{}"));
  } catch {
    return {};
  }
}

/** Whether a later release wrote this record, so that it must be left as it is. @param {string} name */
export function isFromLater(name) {
  const { version } = stored(name);
  return typeof version === "number" && version > VERSION;
}

/** One text in a record. @param {string} name @param {string} field */
export function load(name, field) {
  const value = (unsaved.get(name) ?? stored(name))[field];
  return typeof value === "string" ? value : undefined;
}

/** @param {string} name @param {Record<string, string | undefined>} fields */
export function save(name, fields) {
  const record = { ...(unsaved.get(name) ?? stored(name)), ...fields, version: VERSION };
  unsaved.set(name, record);
  if (isFromLater(name)) return;
  try {
    localStorage.setItem(`winnable.${name}`, JSON.stringify(record));
    unsaved.delete(name);
  } catch {
    // Storage is blocked or full, which `isUnsaved` tells.
  }
}

/** Whether this record will be lost when the page closes. @param {string} name */
export const isUnsaved = (name) => unsaved.has(name);
