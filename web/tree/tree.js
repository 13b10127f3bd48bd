/** The widget that draws a tree. It keeps the panning and zooming, and hears clicks and keys. */

import { render } from "lit-html";
import { isAlike } from "../core/alike.js";
import { together } from "../core/dispatch.js";
import { boxAround, layOut, room } from "./layout.js";
import { treeView } from "./nodes.js";
import { printInParts } from "./paper.js";
import { Viewport } from "./viewport.js";

/** @import {Layout, Placed} from "./layout.js" */
/**
 * @typedef {object} Props
 * @property {Layout} layout
 * @property {unknown} subject what the tree is of; for another, the view starts from the top again
 * @property {string} label
 * @property {number} leastScale a tree that does not fit at this scale is panned
 * @property {number} mostScale
 * @property {string} [leadId] the node to start from, if the tree does not fit
 * @property {string} [chosenId] the node that the visitor last picked
 * @property {string} [litId]
 * @property {(id: string) => void} onChoose
 * @property {(placed: Placed) => void} [onOpen] a node should open or close
 * @property {(placed: Placed) => void} [onPlay]
 * @property {(placed: Placed | null) => void} [onPoint]
 * @property {boolean} [isForMarking] every click on a node counts, and none opens it
 * @property {boolean} [isComplete] it does not grow by itself, so it can stand in the middle
 * @property {boolean} [sharesScroll] it stands in a panel that scrolls
 */

const SVG = "http://www.w3.org/2000/svg";
const ZOOM_STEP = 1.3;
/** Below this scale a cell is under three pixels wide. */
const LEAST_SCALE_FOR_CELLS = 1 / 6;
const DRAWN_FROM = /** @type {const} */ ([
  "layout",
  "chosenId",
  "litId",
  "leastScale",
  "mostScale",
]);

export class Tree {
  element = document.createElementNS(SVG, "svg");
  canvas = this.element.appendChild(document.createElementNS(SVG, "g"));
  /** @type {Props} */
  #props = {
    layout: layOut({ rows: [], text: "" }),
    subject: null,
    label: "",
    leastScale: 1,
    mostScale: 1,
    onChoose() {},
  };
  /** The tree fits itself to the view, until the visitor pans, zooms or picks a node. */
  #isAutomatic = true;
  /** The node whose children, from one of them on, are kept in view as they arrive.
   * @type {{id: string, from: number, count?: number} | null} */
  #watched = null;
  #viewport;
  /** The nodes whose cells are drawn, since they can be seen. @type {string[]} */
  #inSight = [];
  #hasMoved = false;

  constructor() {
    const page = document.documentElement;
    const { element, canvas } = this;
    element.classList.add("tree", "drawing");
    element.role = "tree";
    element.ariaOrientation = "horizontal";
    canvas.classList.add("canvas");
    this.#viewport = new Viewport(element, canvas, {
      sharesScroll: () =>
        this.#props.sharesScroll || window !== top || page.scrollHeight > page.clientHeight,
      onMove: (byHand) => {
        if (byHand) this.#letGo();
        this.#noteMove();
      },
      onResize: () => (this.#isAutomatic ? this.#frame() : this.#noteMove()),
    });
    element.addEventListener("click", (event) => this.#onClick(event));
    element.addEventListener("keydown", (event) => this.#onKey(event));
    // Not on pointerover: a node that slides under a resting pointer was not pointed at.
    element.addEventListener("pointermove", (event) =>
      this.#props.onPoint?.(this.#at(event) ?? null),
    );
    element.addEventListener("pointerleave", () => this.#props.onPoint?.(null));
    printInParts(this);
  }

  get layout() {
    return this.#props.layout;
  }

  get nodes() {
    return this.layout.nodes;
  }

  get active() {
    return this.#find(this.#props.chosenId) ?? this.nodes[0];
  }

  /** @param {Props} props */
  show(props) {
    const old = this.#props;
    this.#props = props;
    // A choice is dropped when a link is opened, which should be framed afresh too.
    const isDropped = old.chosenId !== undefined && props.chosenId === undefined;
    const isNew = isDropped || !isAlike(old.subject, props.subject);
    const isSamePicture = DRAWN_FROM.every((key) => old[key] === props[key]);
    if (isSamePicture && (!isNew || this.#isAutomatic)) return;
    if (isNew) this.#setAutomatic(true);
    this.element.ariaLabel = props.label;
    if (this.#isAutomatic) this.#frame();
    else this.#keepInPlace(old.layout);
    this.#draw();
  }

  /** Pan so that the active node stays where it was on the screen, though the layout has changed.
   * @param {Layout} earlier */
  #keepInPlace(earlier) {
    const after = this.active;
    const before = earlier.nodes.find(({ id }) => id === after.id) ?? after;
    const { x, y, scale } = this.#viewport.place;
    this.#viewport.place = { x: x + after.x - before.x, y: y + after.y - before.y, scale };
    this.#showWatched();
  }

  fit() {
    this.#letGo();
    this.#frame(0);
  }

  /** @param {1 | -1} direction */
  zoomStep(direction) {
    this.#letGo();
    this.#viewport.zoomBy(ZOOM_STEP ** direction);
  }

  /** Let the tree place itself again. */
  follow() {
    this.#setAutomatic(true);
    this.#frame();
  }

  /** Leave the view where the visitor puts it. */
  #letGo() {
    this.#setAutomatic(false);
  }

  /** @param {boolean} isAutomatic */
  #setAutomatic(isAutomatic) {
    [this.#isAutomatic, this.#watched] = [isAutomatic, null];
    this.element.classList.toggle("free", !isAutomatic);
  }

  /** The nodes whose cells can be seen. */
  #nodesInSight() {
    if (this.#viewport.place.scale < LEAST_SCALE_FOR_CELLS) return [];
    return this.nodes.filter((placed) => this.#viewport.overlaps(placed)).map(({ id }) => id);
  }

  #draw() {
    const { chosenId, litId } = this.#props;
    [this.#inSight, this.#hasMoved] = [this.#nodesInSight(), false];
    const picks = { activeId: this.active.id, chosenId, litId, inSight: new Set(this.#inSight) };
    render(treeView(this.layout, picks), this.canvas);
    this.#pinTurns();
  }

  /** Framing moves the view several times over, and only the last place needs drawing. */
  #noteMove() {
    if (this.#hasMoved) return;
    this.#hasMoved = true;
    queueMicrotask(() => {
      if (!this.#hasMoved) return;
      this.#hasMoved = false;
      if (isAlike(this.#inSight, this.#nodesInSight())) this.#pinTurns();
      else this.#draw();
    });
  }

  /** The turns stay at the left edge while the rows slide. Each gives way to a node that passes. */
  #pinTurns() {
    const { box, gutter, nodes, turns } = this.layout;
    const left = Math.max(this.#viewport.place.x, box.x);
    this.canvas.querySelector(".turns")?.setAttribute("transform", `translate(${left - box.x})`);
    const passing = nodes.filter((placed) => {
      const half = room(placed) / 2;
      return placed.x - half < left + gutter + 6 && placed.x + half > left;
    });
    this.canvas.querySelectorAll(".turn-mark").forEach((mark, row) => {
      const isCovering = passing.some((placed) => placed.row === turns[row].row);
      mark.setAttribute("visibility", isCovering ? "hidden" : "inherit");
    });
  }

  /** Show all of the tree, or if that would be too small to read, the part that matters. */
  #frame(least = this.#props.leastScale) {
    const viewport = this.#viewport;
    if (!viewport.width) return;
    const { box, nodes, hits, isStraight } = this.layout;
    const hit = hits.find(({ node }) => node.current);
    const current = hit?.answer ?? nodes.find(({ node }) => node.current);
    // Both ends of a hit matter, however far apart they are.
    const ends = hit?.parent
      ? [hit.parent, hit.answer ?? hit]
      : nodes.filter(({ node }) => node.lit);
    const { isComplete, mostScale, leadId } = this.#props;
    const scale = Math.max(Math.min(viewport.scaleFor(box), mostScale), least);
    const lead = current ?? this.#find(leadId);
    const spare = viewport.width / scale - box.width;
    // A straight tree has its best line at the left.
    const around = isStraight ? box.x : (lead?.x ?? 0) - viewport.width / scale / 2;
    const x = spare > 0 ? box.x - spare / 2 : Math.min(Math.max(around, box.x), box.x - spare);
    const above = isComplete ? Math.max(viewport.height / scale - box.height, 0) / 2 : 0;
    viewport.place = { x, y: box.y - above, scale };
    const wanted = lead ? [lead, ...lead.children] : nodes.filter(({ isBest }) => isBest);
    viewport.include(this.#boxOf(wanted));
    if (ends.length) viewport.include(this.#boxOf(ends));
    viewport.include(this.#boxOf([ends.at(-1) ?? lead ?? nodes[0]]));
  }

  /** What must be in view for some nodes to be seen beside the turns. @param {Placed[]} nodes */
  #boxOf(nodes) {
    const [box, { gutter }] = [boxAround(nodes), this.layout];
    return { ...box, x: box.x - gutter, width: box.width + gutter };
  }

  #showWatched() {
    const [watched, viewport] = [this.#watched, this.#viewport];
    const placed = this.#find(watched?.id);
    if (!watched || !placed || watched.count === placed.children.length) return;
    watched.count = placed.children.length;
    const fresh = placed.children.slice(watched.from);
    const wanted = fresh.length ? fresh : [placed];
    const family = watched.from ? wanted : [placed, ...fresh];
    const fitting = Math.max(viewport.scaleFor(this.#boxOf(family)), this.#props.leastScale);
    if (fitting < viewport.place.scale) viewport.zoomBy(fitting / viewport.place.scale);
    // Each `include` may push the one before out of view, so the most important comes last. The
    // parent is included so that the visitor can also click their way back up.
    const lead = wanted.find(({ node }) => node.best) ?? wanted[0];
    if (placed.parent && !watched.from) {
      viewport.include({ ...this.#boxOf([placed]), y: boxAround([placed.parent]).y });
    }
    for (const nodes of [family, [lead]]) viewport.include(this.#boxOf(nodes));
    // The tree's own frame may be partly off the screen.
    queueMicrotask(() => this.#elementOf(lead)?.scrollIntoView({ block: "nearest" }));
  }

  /** @param {string | null | undefined} id */
  #find(id) {
    return this.nodes.find((placed) => placed.id === id);
  }

  /** @param {Event} event */
  #at(event) {
    return this.#find(
      /** @type {Element} */ (event.target).closest(".node")?.getAttribute("data-id"),
    );
  }

  /** @param {Placed} placed @returns {SVGElement | null} */
  #elementOf({ id }) {
    return this.canvas.querySelector(`[data-id="${CSS.escape(id)}"]`);
  }

  /** The first click on an open node picks it, and only the next one closes it.
   * @param {MouseEvent} event */
  #onClick(event) {
    const placed = this.#at(event);
    // The first half of a double click may have slid another node under the pointer.
    if (!placed || event.detail === 2) return;
    const isReady = placed.id === this.#props.chosenId || this.#props.isForMarking;
    if (isReady || !placed.children.length) this.#open(placed);
    else this.#choose(placed);
  }

  /** @param {Placed} placed */
  #open(placed) {
    const { node, parent } = placed;
    together(() => {
      if (node.pager && parent) {
        const from = parent.children.length - 1;
        this.#choose(parent.children[from - 1], { id: parent.id, from });
      } else this.#choose(placed);
      this.#props.onOpen?.(placed);
    });
  }

  /** @param {Placed | null | undefined} placed */
  #choose(placed, watched = { id: placed?.id ?? "", from: 0 }) {
    if (!placed) return;
    this.#letGo();
    this.#watched = watched;
    this.#props.onChoose(placed.id);
    this.#showWatched();
    this.#elementOf(placed)?.focus({ preventScroll: true });
    this.#props.onPoint?.(placed);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const placed = this.#at(event);
    if (!placed || event.ctrlKey || event.metaKey || event.altKey) return;
    const level = this.nodes.filter(({ path }) => path.length === placed.path.length);
    level.sort((a, b) => a.x - b.x);
    const index = level.indexOf(placed);
    const go = (/** @type {Placed | null | undefined} */ next) => () => {
      this.#choose(next);
      this.#viewport.include(this.#boxOf([this.active]));
    };
    const open = () => this.#open(placed);
    const isEnd = !placed.children.length && !this.#props.isForMarking;
    const down = isEnd ? open : go(placed.children[0]);
    /** @type {Partial<Record<string, () => void>>} */
    const actions = {
      ArrowUp: go(placed.parent),
      ArrowDown: down,
      ArrowLeft: go(level[index - 1]),
      ArrowRight: placed.parent ? go(level[index + 1]) : down,
      Home: go(this.nodes[0]),
      End: go(this.nodes.at(-1)),
      Enter: open,
      " ": open,
      p: () => this.#props.onPlay?.(placed),
      "+": () => this.zoomStep(1),
      "=": () => this.zoomStep(1),
      "-": () => this.zoomStep(-1),
      0: () => this.fit(),
    };
    const action = actions[event.key] ?? actions[event.key.toLowerCase()];
    if (action) event.preventDefault();
    action?.();
  }
}
