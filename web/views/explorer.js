/** A game tree, proof or plan that is fetched as it is opened. */

import { html, nothing } from "lit-html";
import { ask } from "../answers.js";
import { isHidden, keyOf, redraw, scene, state, update } from "../state.js";
import { message, say, t } from "../text.js";
import { saveMenu } from "./export.js";
import { MARKS } from "./nodes.js";
import { attempt } from "./practice.js";
import { Tree } from "./tree.js";
import { badge, button, toggle } from "./widgets.js";

/** @import {Answer} from "../answers.js" */
/** @import {Placed} from "./layout.js" */
/** @import {Offer, TreeNode} from "../types.js" */

const PAGE = 5;

export class Explorer {
  #kind;
  /** How many children each node shows, where the visitor has decided. @type {Map<string, number>} */
  #shown = new Map();
  #subject = "";
  #tree;

  /** @param {"tree" | "proof"} kind */
  constructor(kind) {
    this.#kind = kind;
    this.#tree = new Tree({
      sharesScroll: kind === "proof",
      onOpen: (placed) => this.#toggle(placed),
      onPlay: ({ path, node }) => path.length && !node.pager && attempt(path),
      onPoint: (placed) => {
        const isMove = placed?.path.length === 1 && !placed.node.pager;
        const lit = isMove ? /** @type {Offer} */ (placed.node) : null;
        if (lit?.move !== state.lit?.move) update({ lit });
        else redraw();
      },
    });
  }

  /** @param {Placed} placed */
  #toggle({ id, node, parent, children }) {
    if (node.pager && parent) this.#shown.set(parent.id, parent.children.length - 1 + PAGE);
    else if (!node.leaf) this.#shown.set(id, children.length ? 0 : PAGE);
    update({});
  }

  /** @param {string[]} path @param {number} limit @returns {Answer<TreeNode>} */
  #fetch(path, limit) {
    const proof = this.#kind === "proof";
    const request = {
      ask: "tree",
      ...scene(),
      hidden: isHidden(),
      fold: state.fold,
      proof,
      path,
      limit,
    };
    return ask(`${this.#kind} ${path} ${path.length || limit > PAGE ? "opened" : "root"}`, request);
  }

  /** The node with as much below it as is open. @param {TreeNode} node @param {string[]} path @returns {TreeNode} */
  #grow(node, path) {
    const limit = this.#shown.get(path.join(","));
    if (limit === 0) return { ...node, children: [] };
    let { children = [], more, rule } = node;
    if (limit && (limit > PAGE || !node.children)) {
      const { value, previous } = this.#fetch(path, limit);
      const fetched = value ?? previous ?? node;
      const known = new Map(children.map((child) => [child.move, child]));
      ({ more, rule } = fetched);
      children = (fetched.children ?? []).map((child) => known.get(child.move) ?? child);
    }
    children = children.map((child) => this.#grow(child, [...path, child.move ?? ""]));
    if (more) {
      const caption = message("ui.more", { count: more });
      children.push({ move: "more", rows: [], text: "", caption, pager: true });
    }
    return { ...node, children, rule };
  }

  /** @param {boolean} twoPlayer */
  view(twoPlayer) {
    const tree = this.#tree;
    const subject = keyOf(scene());
    if (subject !== this.#subject) {
      this.#subject = subject;
      this.#shown.clear();
      tree.reset();
    }
    const answer = this.#fetch([], PAGE);
    const root = answer.value ?? answer.previous;
    if (!root) return html`<p class="empty">${answer.broken ? nothing : say(answer.error)}</p>`;
    const grown = this.#grow(root, []);
    const marks = markRepeats(grown);
    const isProof = this.#kind === "proof";
    tree.show(
      grown,
      t(isProof ? "proof.heading" : twoPlayer ? "tree.game" : "tree.plan"),
      state.lit?.move,
    );
    const { path, node } = tree.active;
    const canPlay = path.length > 0 && !node.pager && Boolean(answer.value);
    return html`<div class="explorer ${answer.value ? "" : "stale"}">
      <div class="canopy">
        ${tree.element}
        ${canPlay ? button("tree.play", () => attempt(path), { style: "primary" }) : nothing}
      </div>
      <div class="toolbar">
        ${legendView(tree.nodes, marks, twoPlayer)}
        ${twoPlayer && !isProof ? toggle(message("tree.fold"), state.fold, (fold) => update({ fold })) : nothing}
        <div class="group">
          ${button("tree.zoom_out", () => tree.zoomStep(-1), { symbol: "−" })}
          ${button("tree.zoom_in", () => tree.zoomStep(1), { symbol: "+" })}
          ${button("tree.fit", () => tree.fit())} ${saveMenu(tree)}
        </div>
      </div>
    </div>`;
  }
}

/** Mark each node that repeats one nearer the top or the left. @param {TreeNode} root */
function markRepeats(root) {
  const seen = new Set();
  /** @type {Set<"same" | "alike" | "cycle">} */
  const marks = new Set();
  const queue = [root];
  for (const node of queue) {
    if (node.same && seen.has(`=${node.same}`)) node.mark = "same";
    else if (node.alike && seen.has(node.alike)) node.mark = "alike";
    if (node.mark) marks.add(node.mark);
    seen.add(`=${node.same}`).add(node.alike);
    queue.push(...(node.children ?? []));
  }
  return marks;
}

/** Only what is in the picture is explained.
 * @param {Placed[]} nodes @param {Set<"same" | "alike" | "cycle">} marks @param {boolean} twoPlayer */
function legendView(nodes, marks, twoPlayer) {
  const tones = /** @type {const} */ ([
    ["blue", "legend.blue"],
    ["orange", "legend.orange"],
    ["draw", "legend.draw"],
  ]);
  const hasBest = nodes.some(({ isBest, parent }) => isBest && parent);
  return html`<ul class="legend">
    ${tones.map(([tone, key]) => (nodes.some(({ node }) => node.tone === tone) ? html`<li>${badge(tone)} ${t(key)}</li>` : nothing))}
    ${hasBest ? html`<li><span class="swatch"></span> ${t(twoPlayer ? "tree.best" : "tree.dearest")}</li>` : nothing}
    ${[...marks]
      .sort()
      .reverse()
      .map(
        (mark) =>
          html`<li><span class="badge plain" aria-hidden="true">${MARKS[mark][0]}</span> ${t(MARKS[mark][1])}</li>`,
      )}
  </ul>`;
}
