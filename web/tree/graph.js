/** Under a memo a tree folds into a graph: calls with one key share a node. */

/** @import {TreeNode} from "../types.js" */
/** The part of a placed node that folding needs.
 * @typedef {{node: TreeNode, row: number, parent: Vertex | null, children: Vertex[], answer?: Vertex, x: number}} Vertex */

const SWING = 44;
const MAX_PASSES = 8;

/** Take out each hit whose entry already has a node, and give those hits.
 * @template {Vertex} V @param {V[]} nodes in the order of the run */
export function foldHits(nodes) {
  /** @type {Map<string, V>} */
  const firsts = new Map();
  for (const vertex of nodes) {
    const { entry, hit } = vertex.node;
    if (entry && hit) vertex.answer = firsts.get(entry);
    if (entry && !firsts.has(entry)) firsts.set(entry, vertex);
  }
  for (const vertex of nodes) vertex.children = vertex.children.filter(({ answer }) => !answer);
  return nodes.filter(({ answer }) => answer);
}

/** The rows of a tree or a graph. A node stands below all that lead to it, so every edge goes down.
 * @template {Vertex} V @param {V[]} nodes in the order of the run @param {V[]} hits */
export function rowsOf(nodes, hits) {
  for (let hasSunk = true; hasSunk; ) {
    hasSunk = false;
    for (const edge of [...nodes, ...hits]) {
      const [end, least] = [edge.answer ?? edge, (edge.parent?.row ?? -1) + 1];
      if (end.row < least) [end.row, hasSunk] = [least, true];
    }
  }
  /** @type {V[][]} */
  const rows = [];
  for (const vertex of nodes) {
    rows[vertex.row] ??= [];
    rows[vertex.row].push(vertex);
  }
  return rows;
}

/** How far the edge that leads here swings out, to pass the rows that it skips. @param {Vertex} edge */
export function swingOf(edge) {
  const skipped = (edge.answer ?? edge).row - (edge.parent?.row ?? -1) - 1;
  return skipped ? SWING * Math.sqrt(skipped) : 0;
}

/** Centre each row, and let neighbours change places while that shortens the edges. Short edges
 * seldom cross. The first moves stay in the order in which they are tried.
 * @template {Vertex} V @param {V[][]} rows @param {V[]} hits @param {(vertex: V) => number} room */
export function spread(rows, hits, room) {
  const rooms = new Map(rows.flat().map((vertex) => [vertex, room(vertex)]));
  const widthOf = (/** @type {V[]} */ row) =>
    row.reduce((sum, vertex) => sum + (rooms.get(vertex) ?? 0), 0);
  const widest = Math.max(...rows.map(widthOf));
  const edges = [...rooms.keys(), ...hits];
  const strain = () =>
    edges.reduce((sum, end) => sum + ((end.answer ?? end).x - (end.parent?.x ?? 0)) ** 2, 0);

  /** @param {V[]} row */
  function place(row) {
    const stretch = Math.sqrt(widest / widthOf(row));
    let left = (-widthOf(row) * stretch) / 2;
    for (const vertex of row) {
      const share = widthOf([vertex]) * stretch;
      vertex.x = left + share / 2;
      left += share;
    }
  }

  /** @param {V[]} row @param {number} index */
  function swap(row, index) {
    [row[index - 1], row[index]] = [row[index], row[index - 1]];
    place(row);
  }

  rows.forEach(place);
  let least = strain();
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const before = least;
    for (const row of rows.slice(2)) {
      for (let index = 1; index < row.length; index++) {
        swap(row, index);
        const now = strain();
        if (now < least - 1) least = now;
        else swap(row, index);
      }
    }
    if (least === before) return;
  }
}
