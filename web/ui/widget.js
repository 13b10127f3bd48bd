/**
 * A widget is an element that looks after things which only the browser knows, such as how far a
 * tree is panned or where an editor's cursor is. A view describes it with plain values, and it
 * reports back through the handlers among them. It is kept by name, so it outlasts a change of tab.
 */

import { Directive, directive } from "lit-html/directive.js";

/** @template Props @typedef {{element: Element, show(props: Props): void}} Widget */

/** @type {Map<string, Widget<unknown>>} */
const widgets = new Map();

/** lit-html calls this while it updates the document, so a view itself makes nothing. */
class Placing extends Directive {
  /** @param {string} name @param {() => Widget<unknown>} make @param {unknown} props */
  render(name, make, props) {
    const made = widgets.get(name) ?? make();
    widgets.set(name, made);
    made.show(props);
    return made.element;
  }
}

/** @type {<Props>(name: string, make: () => Widget<Props>, props: Props) => unknown} */
export const widget = directive(Placing);

/** For an event handler that speaks to a widget, as a zoom button does. @param {string} name */
export const widgetNamed = (name) => widgets.get(name);
