/** A game tree, proof or plan that is fetched as it is opened. */

import { html, nothing } from "lit-html";
import { ask } from "../core/answers.js";
import { isHidden, keyOf, redraw, scene, state, update } from "../core/state.js";
import { message, say, t } from "../core/text.js";
import { attempt } from "../features/practice/practice.js";
import { isPlayingOut, playOut, stopPlayingOut } from "../play/playout.js";
import { button, toggle } from "../ui/widgets.js";
import { saveMenu } from "./export.js";
import { pager } from "./layout.js";
import { legendView } from "./legend.js";
import { Tree } from "./tree.js";

/** @import {Answer} from "../core/answers.js" */
/** @import {Placed} from "./layout.js" */
/** @import {Message, Offer, TreeNode} from "../types.js" */

const PAGE = 5;
const NARROW_PAGE = 2;

export class Explorer {
  #prover;
  /** How many children each node shows, where the visitor has decided. @type {Map<string, number>} */
  #shown = new Map();
  #subject = "";
  #wantsBestLine = false;
  /** Why a node would not open. @type {Message | null} */
  #complaint = null;
  #tree;

  /** @param {number | null} prover the player whose part of a proof is shown, if it is one */
  constructor(prover = null) {
    this.#prover = prover;
    this.#tree = new Tree({
      sharesScroll: prover !== null,
      onOpen: (placed) => this.#toggle(placed),
      onPlay: ({ path, node }) => path.length && !node.pager && attempt(path),
      onPoint: (placed) => {
        const isMove = placed?.path.length === 1 && !placed.node.pager;
        const lit = isMove ? /** @type {Offer} */ (placed.node) : null;
        if (lit?.move !== state.lit?.move) update({ lit });
      },
      onChoose: redraw,
    });
  }

  /** @param {Placed} placed */
  #toggle({ id, node, parent, children }) {
    const page = this.#tree.isNarrow ? NARROW_PAGE : PAGE;
    // Python takes a limit of PAGE for a first page, which it may make shorter.
    const longer = Math.max((parent?.children.length ?? 0) - 1 + page, PAGE + 1);
    if (node.pager && parent) this.#shown.set(parent.id, longer);
    else if (!node.leaf) this.#shown.set(id, children.length ? 0 : page);
    update({});
  }

  /** @param {string[]} path @param {number} limit @returns {Answer<TreeNode>} */
  #fetch(path, limit, name = `${path}`) {
    return ask(`tree ${this.#prover} ${name}`, {
      ask: "tree",
      ...scene(),
      hidden: isHidden(),
      fold: state.fold,
      prover: this.#prover,
      path,
      limit,
    });
  }

  /** The node with as much below it as is open. @param {TreeNode} node @param {string[]} path @returns {TreeNode} */
  #grow(node, path) {
    const limit = this.#shown.get(path.join(","));
    if (limit === 0) return { ...node, children: [] };
    let { children = [], more, rule } = node;
    if (limit && (!node.children || (more && limit > children.length))) {
      const { value, previous, error, broken } = this.#fetch(path, limit);
      if (!broken) this.#complaint ??= error;
      const fetched = value ?? previous ?? node;
      const known = new Map(children.map((child) => [child.move, child]));
      ({ more, rule } = fetched);
      children = (fetched.children ?? []).map((child) => known.get(child.move) ?? child);
    }
    children = children.map((child) => this.#grow(child, [...path, child.move ?? ""]));
    if (more) children.push(pager(message("ui.more", { count: more })));
    return { ...node, children, rule };
  }

  #bestLineButton() {
    if (isPlayingOut()) return button("tree.pause", stopPlayingOut);
    const hasLine = this.#tree.nodes[0].children.some(({ isBest }) => isBest);
    if (!hasLine || state.opponent) return nothing; // the computer's moves are its own
    if (this.#wantsBestLine) {
      const { value, error, done } = ask("best line", { ask: "best_line", ...scene(), path: [] });
      this.#wantsBestLine = !done;
      if (done) queueMicrotask(() => (value ? playOut(value.moves) : update({ notice: error })));
    }
    return button("tree.play_out", () => {
      this.#wantsBestLine = true;
      redraw();
    });
  }

  /** @param {boolean} hasOpponent */
  view(hasOpponent) {
    const tree = this.#tree;
    const subject = keyOf(scene());
    if (subject !== this.#subject) {
      this.#subject = subject;
      this.#shown.clear();
      this.#wantsBestLine = false;
      tree.reset();
    }
    const answer = this.#fetch([], PAGE, "root");
    const root = answer.value ?? answer.previous;
    if (!root) return html`<p class="empty">${answer.broken ? nothing : say(answer.error)}</p>`;
    this.#complaint = null;
    const grown = { straight: true, ...this.#grow(root, []) };
    markRepeats(grown);
    const isProof = this.#prover !== null;
    tree.show(
      grown,
      t(isProof ? "proof.heading" : hasOpponent ? "tree.game" : "tree.plan"),
      state.lit?.move,
    );
    const { path, node } = tree.active;
    const canFold = !isProof && (state.fold || Boolean(root.same));
    const canPlay = path.length > 0 && !node.pager && Boolean(answer.value);
    return html`<div class="explorer ${answer.value ? "" : "stale"}">
      ${tree.element}
      ${this.#complaint ? html`<p class="aside complaint" role="alert">${say(this.#complaint)}</p>` : nothing}
      <div class="toolbar">
        <div class="actions">
          ${isProof ? nothing : this.#bestLineButton()}
          ${canPlay ? button("tree.play", () => attempt(path), { style: "primary" }) : nothing}
        </div>
        ${legendView(tree.nodes)}
        ${canFold ? toggle(message("tree.fold"), state.fold, (fold) => update({ fold })) : nothing}
        <div class="group">
          ${button("tree.zoom_out", () => tree.zoomStep(-1), { symbol: "−" })}
          ${button("tree.zoom_in", () => tree.zoomStep(1), { symbol: "+" })}
          ${button("tree.fit", () => tree.fit())} ${saveMenu(tree)}
        </div>
      </div>
    </div>`;
  }
}

/** Mark each node that repeats one on its own path, or one nearer the top or the left.
 * @param {TreeNode} root */
function markRepeats(root) {
  const seen = new Set();
  /** @type {[node: TreeNode, above: unknown[]][]} */
  const queue = [[root, []]];
  for (const [node, above] of queue) {
    if (node.same && above.includes(node.same)) node.mark = "cycle";
    else if (node.same && seen.has(`=${node.same}`)) node.mark = "same";
    else if (node.alike && seen.has(node.alike)) node.mark = "alike";
    seen.add(`=${node.same}`).add(node.alike);
    for (const child of node.children ?? []) queue.push([child, [...above, node.same]]);
  }
}
