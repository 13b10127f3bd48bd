/**
 * A game tree, plan or proof that is fetched as it is opened. `prover` is the player whose part of a
 * proof is shown, or null for the whole game.
 */

import { html, nothing } from "lit-html";
import { act, dispatch } from "../core/dispatch.js";
import { shows } from "../core/parts.js";
import { answerTo, latest, requestOnce } from "../core/questions.js";
import { isHidden, scene } from "../core/scene.js";
import { message, say, t } from "../core/text.js";
import { shownPosition } from "../play/position.js";
import { attempt, isPlayingOut, playOut } from "../play/turns.js";
import { staleness } from "../ui/awaited.js";
import { button, toggle } from "../ui/widgets.js";
import { chosenIdOf, figureView, layoutOf, toolsView } from "./figure.js";
import { pager } from "./layout.js";
import { legendView } from "./legend.js";
import { keyOf, openedIn, showChildren } from "./opened.js";

/** @import {Placed} from "./layout.js" */
/** @import {Line, Message, Offer, TreeNode} from "../types.js" */
/** @typedef {number | null} Prover */

/** How many more children a click on "more" shows, and the panel's width below which it is fewer. */
const [MORE, MORE_IF_NARROW, NARROW] = [5, 2, 520];
/** How many children may be fetched in all, since a link could ask for any number. */
const MOST_FETCHED = 600;

/** @param {Prover} prover */
const nameOf = (prover) => (prover === null ? "tree" : `proof ${prover}`);

/** The tree as far as it is open, the questions that this takes, and why a node would not open.
 * @param {State} state @param {Prover} prover */
function explore(state, prover) {
  const opened = openedIn(state);
  let allowance = MOST_FETCHED;
  const about = { ...scene(state), hidden: isHidden(state), fold: state.fold, prover };
  /** @type {Asking} */
  const questions = {};
  /** @type {Message[]} */
  const complaints = [];

  /** @param {string} id @param {string[]} path @param {number} [limit] */
  function need(id, path, limit) {
    const name = `${nameOf(prover)} ${id}`;
    const isAwaited = (/** @type {unknown} */ value) => id !== "root" && !value;
    questions[name] = { request: { ask: "tree", ...about, path, limit }, isAwaited };
    return answerTo(state, "tree", name);
  }

  /** @param {TreeNode} node @param {string[]} path @returns {TreeNode} */
  function grow(node, path) {
    const limit = opened.get(keyOf(prover, path));
    if (limit === 0) return { ...node, children: [] };
    let { children = [], more, rule } = node;
    const wantsMore = !node.children || (more && (limit ?? MORE) > children.length);
    if (limit !== undefined && wantsMore) {
      const granted = Math.min(limit ?? MORE, allowance);
      allowance -= granted;
      if (!allowance) complaints.push(message("tree.too_many"));
      if (!granted) return node;
      const answer = need(`at ${path}`, path, limit ? granted : undefined);
      if (answer.error && !answer.broken) complaints.push(answer.error);
      const fetched = latest(answer) ?? node;
      const known = new Map(children.map((child) => [child.move, child]));
      ({ more, rule } = fetched);
      children = (fetched.children ?? []).map((child) => known.get(child.move) ?? child);
    }
    children = children.map((child) => grow(child, [...path, child.move ?? ""]));
    if (more) children.push(pager(message("ui.more", { count: more })));
    return { ...node, children, rule };
  }

  const answer = need("root", []);
  const top = latest(answer);
  const root = top && { straight: true, ...grow(top, []) };
  return { answer, root, questions, complaint: complaints.at(0) };
}

/** @param {State} state @param {Prover} prover */
export const explorerQuestions = (state, prover) => explore(state, prover).questions;

/** Open or close a node, or show more of a row. @param {Prover} prover @param {Placed} placed
 * @returns {Action} */
const toggleNode =
  (prover, { path, node, parent, children }) =>
  (state) => {
    const isNarrow = state.screen.panelWidth < NARROW;
    if (node.pager && parent) {
      const count = parent.children.length - 1 + (isNarrow ? MORE_IF_NARROW : MORE);
      return showChildren(state, keyOf(prover, parent.path), count);
    }
    const count = children.length ? 0 : isNarrow ? MORE_IF_NARROW : null;
    if (!node.leaf) return showChildren(state, keyOf(prover, path), count);
  };

/** @param {State} state */
const playBestLine = (state) =>
  requestOnce({
    request: { ask: "best_line", ...scene(state), path: [] },
    onAnswer: (/** @type {Line} */ { moves }) => playOut(moves),
  });

/** How many of the moves to a node are made in a row by the first to move. @param {Placed} placed */
function firstTurnLength(placed) {
  /** @type {(string | undefined)[]} */
  const movers = [];
  for (let above = placed.parent; above; above = above.parent)
    movers.unshift(above.node.turn?.tone);
  const other = movers.findIndex((mover) => mover !== movers[0]);
  return other < 0 ? movers.length : other;
}

/** Whether the way to a node needs a move of the computer, which chooses its own.
 * @param {State} state @param {Placed} placed */
const stopsShort = (state, placed) =>
  Boolean(state.opponent) && firstTurnLength(placed) < placed.path.length;

/** Play the moves that lead to a node. @param {Placed} placed @returns {Action} */
const playTo = (placed) => (state) => ({
  ...(stopsShort(state, placed) && { notice: message("tree.stopped_short") }),
  ...attempt(placed.path, firstTurnLength(placed))(state),
});

/** @param {State} state @param {Placed} top */
function bestLineButton(state, top) {
  if (isPlayingOut(state)) return button("tree.pause", act({ pace: 0 }));
  const best = top.children.find(({ isBest }) => isBest);
  if (!best || state.opponent) return nothing;
  return button(best.node.untimed ? "tree.play_sound" : "tree.play_out", act(playBestLine));
}

/** Mark each node that repeats one on its own path, or one nearer the top or the left.
 * @param {TreeNode} root a copy, which this changes */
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
  return root;
}

/** @param {State} state @param {Prover} prover */
export function explorerView(state, prover) {
  const { answer, root, complaint } = explore(state, prover);
  if (!root) return html`<p class="empty">${answer.broken ? nothing : say(answer.error)}</p>`;
  const [name, subject, isProof] = [nameOf(prover), scene(state), prover !== null];
  const layout = layoutOf(name, markRepeats(root), state);
  const chosenId = chosenIdOf(state, name, subject);
  const lastOpened = [...openedIn(state).keys()].at(-1);
  const chosen = layout.nodes.find(({ id }) => id === chosenId);
  const canPlay = (/** @type {Placed} */ { path, node }) =>
    path.length > 0 && !node.pager && Boolean(answer.value);
  const isPlan = shownPosition(state)?.setup.hasOpponent === false;
  const figure = figureView(state, name, {
    layout,
    subject,
    label: t(isProof ? "proof.heading" : isPlan ? "tree.plan" : "tree.game"),
    litId: state.lit?.move,
    leadId: layout.nodes.find(({ path }) => keyOf(prover, path) === lastOpened)?.id,
    isComplete: true,
    sharesScroll: isProof,
    onOpen: (placed) => dispatch(toggleNode(prover, placed)),
    onPlay: (placed) => canPlay(placed) && dispatch(playTo(placed)),
    onPoint(placed) {
      const isMove = placed?.path.length === 1 && canPlay(placed);
      const lit = isMove ? /** @type {Offer} */ (placed.node) : null;
      if (lit?.move !== state.lit?.move) dispatch({ lit });
    },
  });
  function playButton() {
    if (!chosen || !canPlay(chosen))
      return isProof ? nothing : bestLineButton(state, layout.nodes[0]);
    const key = stopsShort(state, chosen) ? "tree.play_own" : "tree.play";
    return button(key, act(playTo(chosen)), { style: "primary" });
  }
  // Folding is in the menu while it is off, and in sight while it is on.
  const unfold = () => dispatch({ fold: false, focus: "#panel .toolbar summary" });
  const foldSwitch = state.fold && !isProof ? toggle(message("tree.fold"), true, unfold) : nothing;
  const canFold = !state.fold && !isProof && root.same;
  const tools = toolsView(name, [canFold ? button("tree.fold", act({ fold: true })) : nothing]);
  return html`<div class="explorer ${staleness(answer)}">
    ${figure}
    ${complaint ? html`<p class="aside complaint" role="alert">${say(complaint)}</p>` : nothing}
    <div class="toolbar">
      ${legendView(layout)}
      ${shows(state, "tools") ? [playButton(), foldSwitch, tools] : nothing}
    </div>
  </div>`;
}
