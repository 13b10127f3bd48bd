/** A view's templates, read without a browser: their text, and the controls in them. */

import { guard } from "lit-html/directives/guard.js";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import { widget } from "../ui/widget.js";

const kindOf = (directive) => directive._$litDirective$;
const textOf = (markup) =>
  markup
    .replace(/<[^>]*>/g, " ")
    .replace(/\s+/g, " ")
    .trim();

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
  const markup = write(view);
  const plain = (text) => textOf(text).replace(/[‹›]/g, "");
  const attribute = (tag, name) => new RegExp(`${name}=‹([^›]*)›`).exec(tag)?.[1];
  const handler = (tag, event) => handlers[new RegExp(`@${event}=«(\\d+)»`).exec(tag)?.[1]];
  const all = (pattern, read) =>
    Array.from(markup.matchAll(pattern), ([, ...parts]) => read(...parts));
  return {
    text: plain(markup),
    widgets,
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
    fields: all(/<label\s*>([^<]*)<input([^>]*@input[^>]*)>/g, (label, tag) => ({
      name: plain(label),
      value: attribute(tag, "value"),
      type: (value) => handler(tag, "input")({ target: { value } }),
    })),
  };
}
