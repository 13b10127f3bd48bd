/** How the text in a game's fields becomes one position, and the other way round. */

import { isOwn } from "../core/link.js";
import { begin, redraw, state, update } from "../core/state.js";
import { say } from "../core/text.js";

/** What stands in each field, for as long as it is what the position was made from. If one field
 * holds the whole position, it is shared out when Python has read it and the typing has stopped.
 * What is typed in the others before that is `early`, and is laid over their shares. */
let typed = { position: "", values: [""], wholeAt: -1, isTyping: false };
/** @type {Map<number, string>} */
const early = new Map();

/** Whether a text is a whole position, and not one field's part. @param {string} text @param {number} index */
export function isWhole(text, index) {
  if (/\binput\b|\btestcase\b|输入|\w\(|=\s*["“']/i.test(text)) return true; // a problem's sample
  if (text.trim().includes("\n")) return true;
  if (typed.values.length === 1) return false;
  // The last field also takes "40 used 3 7" and "1,000".
  const isLastPart =
    index === typed.values.length - 1 &&
    /^\s*\d+(\s+\p{L}+(?!\p{L}|\s*=)|([,，]\d{3})+\s*$)/u.test(text);
  return !isLastPart && /\p{Nd}[^\p{Nd}.^*_e][^\p{Nd}]*\p{Nd}/u.test(text);
}

/**
 * @param {number} count how many fields
 * @param {string[] | undefined} understood Python's reading @param {boolean} isRefused
 */
export function fieldValues(count, understood, isRefused) {
  if (typed.position !== state.position || typed.values.length !== count) {
    const text = isOwn(state) ? state.position : say(state.position);
    const parts = count > 1 ? /^(\d*) (\S*(?: \p{L}.*)?)$/u.exec(text)?.slice(1) : null;
    const values = parts ?? Array.from({ length: count }, (_, index) => (index ? "" : text));
    typed = { position: state.position, values, wholeAt: parts ? -1 : 0, isTyping: false };
    early.clear();
  }
  const { values, wholeAt, isTyping } = typed;
  if (wholeAt < 0) return values;
  const isShared = Boolean(understood) && !isTyping;
  const shown = values.map(
    (text, i) => early.get(i) ?? (i === wholeAt && !isShared ? text : say(understood?.[i])),
  );
  if (isShared || (isRefused && early.size)) {
    typed = { ...typed, values: shown, wholeAt: -1 };
    if (early.size) queueMicrotask(() => enter(shown, -1, false));
  }
  return shown;
}

/** @param {number} index @param {string} text @param {boolean} isPasted */
export function type(index, text, isPasted) {
  const holdsAll = isWhole(text, index);
  if (!holdsAll && typed.wholeAt >= 0 && typed.wholeAt !== index) {
    early.set(index, text);
    typed.isTyping = false;
    return update({});
  }
  const values = typed.values.map((old, i) => (i === index ? text : (early.get(i) ?? old)));
  enter(values, holdsAll ? index : -1, isPasted);
}

/** @param {string[]} values @param {number} wholeAt @param {boolean} isPasted */
function enter(values, wholeAt, isPasted) {
  const position = wholeAt < 0 ? values.join(" ") : values[wholeAt];
  typed = { position, values, wholeAt, isTyping: !isPasted };
  early.clear();
  begin({ position }, isPasted ? "" : "typing");
}

/** The field that a place in the position falls in, and the place within that field.
 * @param {number} place counted from 1 */
export function locate(place) {
  if (typed.wholeAt >= 0) return { index: typed.wholeAt, place };
  let [index, rest] = [0, place];
  for (; index < typed.values.length - 1 && rest > typed.values[index].length; index++) {
    rest -= typed.values[index].length + 1;
  }
  return { index, place: rest };
}

export function stopTyping() {
  typed.isTyping = false;
  if (typed.wholeAt >= 0) redraw();
}
