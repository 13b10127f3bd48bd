/** Messages in the visitor's language. The catalogues and their slots are the same as Python's. */

import { state } from "./state.js";

/** @import {Message, Text} from "./types.js" */

const SLOT = /\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g;
/** A word within a position, as in "10 40 used 3". Python reads its translation too. */
const KEYWORD = /(\d) ([a-z]+)(?= \d)/g;

export function language() {
  const wishes = [state.lang, state.savedLang, ...navigator.languages];
  const codes = wishes.map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => Object.hasOwn(CATALOGUES, code)) ?? "en";
}

/** @param {string} key @param {Message["values"]} [values] @returns {Message} */
export const message = (key, values = {}) => ({ key, values });

/** Text as the visitor reads it. @param {Text | null | undefined} text @returns {string} */
export function say(text) {
  if (!text) return "";
  const catalogue = CATALOGUES[language()];
  if (typeof text !== "object") {
    return String(text).replace(KEYWORD, (all, digit, word) =>
      catalogue[`word.${word}`] ? `${digit} ${catalogue[`word.${word}`]}` : all,
    );
  }
  return (catalogue[text.key] ?? text.key).replace(SLOT, (_, name, one, many) => {
    const value = text.values[name];
    if (one !== undefined) return value === "1" ? one : many;
    return Array.isArray(value) ? value.map(say).join(catalogue["list.separator"]) : say(value);
  });
}

/** One of the page's own messages. @param {string} key @param {Message["values"]} [values] */
export const t = (key, values) => say(message(key, values));

/** @param {number} count */
export const figure = (count) => count.toLocaleString("en");
