/** A view's templates, read without a browser: their text, and the controls in them. */

import assert from "node:assert/strict";
import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { widget } from "../ui/widget.js";

const kindOf = (directive) => directive._$litDirective$;
const plain = (markup) =>
  markup
    .replace(/<[^>]*>/g, " ")
    .replace(/[‹›]/g, "")
    .replace(/\s+/g, " ")
    .trim();
const attribute = (tag, name) => new RegExp(`${name}=‹([^›]*)›`).exec(tag)?.[1];

/** The markup of the element with this id. */
function elementIn(markup, id) {
  const opening = new RegExp(`<(\\w+)[^>]*\\sid="${id}"`).exec(markup) ?? assert.fail(`no #${id}`);
  const rest = markup.slice(opening.index);
  let depth = 0;
  for (const tag of rest.matchAll(new RegExp(`<(/?)${opening[1]}\\b[^>]*>`, "g"))) {
    depth += tag[1] ? -1 : 1;
    if (!depth) return rest.slice(0, tag.index + tag[0].length);
  }
}

/** A paste over the whole of a field. Unless the page takes it over, the browser types it in. */
function paste(text, old, onPaste, type) {
  const target = { value: old, selectionStart: 0, selectionEnd: old.length };
  let isTaken = false;
  onPaste({
    target,
    clipboardData: { getData: () => text },
    preventDefault: () => (isTaken = true),
  });
  if (!isTaken) type(text);
}

function readMarkup(markup, handlers) {
  const handler = (tag, event) => handlers[new RegExp(`@${event}=«(\\d+)»`).exec(tag)?.[1]];
  const all = (pattern, read) =>
    Array.from(markup.matchAll(pattern), ([, ...parts]) => read(...parts));
  return {
    markup,
    text: plain(markup),
    part: (id) => readMarkup(elementIn(markup, id), handlers),
    buttons: all(/<button([^>]*)>(.*?)<\/button/gs, (tag, content) => ({
      name: attribute(tag, "aria-label") ?? plain(content),
      click: () => handler(tag, "click")?.({ detail: 1 }),
    })),
    selects: all(/<select([^>]*)>(.*?)<\/select/gs, (tag, content) => ({
      name: attribute(tag, "aria-label"),
      options: Array.from(content.matchAll(/<option value=‹([^›]*)›/g), ([, value]) => value),
      choose: (value) => handler(tag, "change")?.({ target: { value } }),
    })),
    switches: all(/<input\s+type="checkbox"([^>]*)>([^<]*)/g, (tag, label) => ({
      name: plain(label),
      flip: () =>
        handler(tag, "change")({ target: { checked: attribute(tag, "checked") !== "true" } }),
    })),
    fields: all(/<label\s*>([^<]*)<input([^>]*@input[^>]*)>/g, (label, tag) => {
      const value = attribute(tag, "value");
      const type = (text) => handler(tag, "input")({ target: { value: text } });
      const onPaste = handler(tag, "paste");
      return {
        name: plain(label),
        value,
        type,
        paste: (text) => paste(text, value, onPaste, type),
      };
    }),
  };
}

export function readScreen(view) {
  const [handlers, widgets] = [[], {}];
  const directives = new Map([
    [kindOf(live()), (value) => value],
    [kindOf(keyed()), (_, value) => value],
    [kindOf(guard()), (_, make) => make()],
    [kindOf(repeat()), (items, _, make) => items.map(make)],
    [kindOf(widget()), (name, _, props) => void Object.assign(widgets, { [name]: props })],
  ]);
  /** A handler is written as its number between « and », and a plain value between ‹ and ›. */
  function write(value) {
    if (value === null || value === undefined || typeof value === "symbol") return "";
    if (typeof value === "function") return `«${handlers.push(value) - 1}»`;
    if (Array.isArray(value)) return value.map(write).join("");
    if (kindOf(value)) return write(directives.get(kindOf(value))(...value.values));
    if (!value.strings) return `‹${String(value).replace(/[<>]/g, "_")}›`;
    return value.strings.map((text, i) => text + write(value.values[i])).join("");
  }
  return { ...readMarkup(write(view), handlers), widgets };
}
