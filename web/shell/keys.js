/** The keys that work anywhere on the page, and the list of all keys. */

import { redo, state, undo, update } from "../core/state.js";
import { closeChooser } from "../play/chooser.js";

export const KEYS = [
  ["Tab", "keys.tab"],
  ["← → ↑ ↓", "keys.arrows"],
  ["Enter", "keys.enter"],
  ["P", "keys.play"],
  ["+ − 0", "keys.zoom"],
  ["Ctrl Z", "ui.undo"],
  ["Ctrl Shift Z", "ui.redo"],
  ["PgUp, PgDn", "guide.keys"],
  ["B", "guide.keys_answer"],
  ["Ctrl Enter", "keys.run"],
  ["Esc, Tab", "keys.leave_editor"],
  ["Esc", "keys.escape"],
  ["?", "keys.help"],
];

/** @param {() => void} showKeys @returns {(event: KeyboardEvent) => void} */
export const pageKeys = (showKeys) => (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  if (document.querySelector("dialog[open]")) return;
  if (event.key === "Escape" && closeChooser()) return;
  if (event.key === "Escape" && state.present && !target.closest(".cm-editor, .menu")) {
    update({ present: false });
  }
  if (target.closest('input:not([type="checkbox"], [type="range"]), [contenteditable]')) return;
  if (event.key === "?") showKeys();
  else if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key)) {
    (event.shiftKey || event.key === "y" ? redo : undo)();
  } else return;
  event.preventDefault();
};
