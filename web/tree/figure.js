/** A tree as part of a view. The chosen node is in the state, and the `Tree` widget draws it. */

import { html } from "lit-html";
import { isAlike } from "../core/alike.js";
import { dispatch } from "../core/dispatch.js";
import { language } from "../core/text.js";
import { widget, widgetNamed } from "../ui/widget.js";
import { button } from "../ui/widgets.js";
import { saveMenu } from "./export.js";
import { layOut } from "./layout.js";
import { Tree } from "./tree.js";

/** @import {Layout} from "./layout.js" */
/** @import {Props} from "./tree.js" */
/** @import {TreeNode} from "../types.js" */

/** Most drawings of the page are for news that is not a tree's, so each tree's layout is cached.
 * @type {Map<string, {root: TreeNode, language: string, layout: Layout}>} */
const layouts = new Map();

/** @param {string} name @param {TreeNode} root */
export function layoutOf(name, root) {
  const last = layouts.get(name);
  if (last?.language === language() && isAlike(last.root, root)) return last.layout;
  const layout = layOut(root);
  layouts.set(name, { root, language: language(), layout });
  return layout;
}

/** @param {State} state @param {string} name @param {unknown} subject @returns {TreeMarks} */
export function marksOf({ trees }, name, subject) {
  const marks = trees[name];
  return marks && isAlike(marks.subject, subject) ? marks : { subject, shown: {} };
}

/** @param {string} name @param {unknown} subject
 * @param {(marks: TreeMarks) => Partial<TreeMarks>} change @returns {(state: State) => Change} */
export const markTree = (name, subject, change) => (state) => {
  const marks = marksOf(state, name, subject);
  return { trees: { ...state.trees, [name]: { ...marks, ...change(marks) } } };
};

/** @param {State} state @param {string} name
 * @param {Omit<Props, "chosenId" | "onChoose">} props */
export const figureView = (state, name, props) =>
  widget(name, () => new Tree(), {
    ...props,
    chosenId: marksOf(state, name, props.subject).chosenId,
    onChoose: (chosenId) => dispatch(markTree(name, props.subject, () => ({ chosenId }))),
  });

/** For the handlers of a tree's buttons. @param {string} name */
export const treeNamed = (name) => /** @type {Tree} */ (widgetNamed(name));

/** The buttons that zoom, fit and save a tree. @param {string} name */
export const toolsView = (name) =>
  html`<div class="group">
    ${button("tree.zoom_out", () => treeNamed(name).zoomStep(-1), { symbol: "−" })}
    ${button("tree.zoom_in", () => treeNamed(name).zoomStep(1), { symbol: "+" })}
    ${button("tree.fit", () => treeNamed(name).fit())} ${saveMenu(() => treeNamed(name))}
  </div>`;
