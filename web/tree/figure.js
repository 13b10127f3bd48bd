/** A tree as part of a view. The chosen node is in the state, and the `Tree` widget draws it. */

import { html } from "lit-html";
import { isAlike } from "../core/alike.js";
import { dispatch } from "../core/dispatch.js";
import { onlyParts } from "../core/parts.js";
import { language } from "../core/text.js";
import { widget, widgetNamed } from "../ui/widget.js";
import { button, menu } from "../ui/widgets.js";
import { saveButtons } from "./export.js";
import { layOutWithin } from "./layout.js";
import { Tree } from "./tree.js";

/** @import {Layout, Placed} from "./layout.js" */
/** @import {Props} from "./tree.js" */
/** @import {TreeNode} from "../types.js" */

/** The size of its smallest text, in pixels, below which a tree is panned instead of shrunk. */
const LEAST_TEXT = { usual: 11, projected: 12, projectedAlone: 16 };
/** A narrower projector has larger pixels, and would lose part of a picture at the larger size. */
const WIDE_PROJECTOR = 1300;
/** The size to which that text may grow. A tree that is still growing is enlarged less, or it would
 * shrink at every step. */
const MOST_TEXT = { complete: 25, growing: 18 };

/** Most drawings of the page are for news that is not a tree's, so each tree's layout is cached.
 * @type {Map<string, {inputs: unknown, layout: Layout}>} */
const layouts = new Map();

/** @param {string} name @param {TreeNode} root
 * @param {State} [state] given if the layout should adapt to the width of the panel */
export function layoutOf(name, root, state) {
  const width = state ? state.screen.panelWidth / leastText(state) : Infinity;
  const [inputs, last] = [[root, language(), width], layouts.get(name)];
  if (last && isAlike(last.inputs, inputs)) return last.layout;
  const layout = layOutWithin(root, width);
  layouts.set(name, { inputs, layout });
  return layout;
}

/** A picture that has the projector to itself must read from the back of the room. An unfolded run
 * is there to show how many calls the memo avoids, so it may be smaller.
 * @param {State} state @param {Placed[]} [nodes] */
function leastText(state, nodes = []) {
  if (!state.present) return LEAST_TEXT.usual;
  if (state.screen.width < WIDE_PROJECTOR) return LEAST_TEXT.projected;
  const isUnfolded = nodes.some(({ node }) => node.avoided);
  return onlyParts(state) && !isUnfolded ? LEAST_TEXT.projectedAlone : LEAST_TEXT.projected;
}

/** @param {State} state @param {Pick<Props, "layout" | "isComplete">} props */
function scalesOf(state, { layout: { nodes, upcoming, smallestText }, isComplete }) {
  const most = state.screen.textScale * (isComplete ? MOST_TEXT.complete : MOST_TEXT.growing);
  const least = leastText(state, [...nodes, ...upcoming]);
  return { leastScale: least / smallestText, mostScale: most / smallestText };
}

/** @param {State} state @param {string} name @param {unknown} subject */
export function chosenIdOf({ chosenNodes }, name, subject) {
  const chosen = chosenNodes[name];
  return isAlike(chosen?.subject, subject) ? chosen?.id : undefined;
}

/** @param {State} state @param {string} name
 * @param {Omit<Props, "leastScale" | "mostScale" | "chosenId" | "onChoose">} props */
export const figureView = (state, name, props) =>
  widget(name, () => new Tree(), {
    ...props,
    ...scalesOf(state, props),
    chosenId: chosenIdOf(state, name, props.subject),
    onChoose: (id) =>
      dispatch(({ chosenNodes }) => ({
        chosenNodes: { ...chosenNodes, [name]: { subject: props.subject, id } },
      })),
  });

/** For the handlers of a tree's buttons. @param {string} name */
export const treeNamed = (name) => /** @type {Tree} */ (widgetNamed(name));

/** The buttons that zoom a tree, and the menu that fits and saves it.
 * @param {string} name @param {unknown[]} [items] more for the menu */
export const toolsView = (name, items = []) =>
  html`<div class="group">
    ${button("tree.zoom_out", () => treeNamed(name).zoomStep(-1), { symbol: "−" })}
    ${button("tree.zoom_in", () => treeNamed(name).zoomStep(1), { symbol: "+" })}
    ${menu("tree.menu", [
      button("tree.fit", () => treeNamed(name).fit()),
      ...items,
      ...saveButtons(() => treeNamed(name)),
    ])}
  </div>`;
