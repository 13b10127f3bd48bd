/** The page's state. Everything else reads `state`, and changes it through this module. */

import { writeHistory } from "./history.js";
import {
  familyOf,
  isOwn,
  namesOnlySlide,
  openingPosition,
  presetOf,
  readLink,
  writeLink,
} from "./link.js";
import { load, save } from "./storage.js";

/** @import {Link} from "./link.js" */
/** @import {Mark, Offer, Text} from "../types.js" */

const passing = {
  /** Moves that were undone, the next first. @type {string[]} */
  future: [],
  /** The move under the pointer or the focus. @type {Offer | null} */
  lit: null,
  revealed: false,
  /** The answer given so far in this round of practice. @type {Mark | null} */
  mark: null,
};

const arrival = () => ({
  ...readLink(location.hash),
  ...passing,
  /** Whether a lesson has yet to set the screen. */
  isSlideDue: namesOnlySlide(location.hash),
});

export const state = {
  ...arrival(),
  theme: load("settings", "theme") ?? "",
  savedLang: load("settings", "lang") ?? "",
  /** The visitor's code, once they have chosen to run it. @type {{problem: string, code: string} | null} */
  own: null,
  /** Who moves first from the typed position, as Python last said. */
  opener: "blue",
  /** The game file that is being played, and the one in its editor. */
  source: "",
  written: "",
  /** @type {Text | null} */
  notice: null,
  /** @type {"" | "ready" | "outdated"} */
  offline: "",
};
/** @typedef {typeof state} State */

let draw = () => {};
let link = writeLink(state);
let isDue = false;
let lastEdit = "";

/** @param {() => void} drawPage */
export function onChange(drawPage) {
  draw = drawPage;
}

/** Draw soon. For news from Python, which may come many times in one frame. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  setTimeout(() => {
    isDue = false;
    draw();
  });
}

/**
 * @param {Partial<State>} changes
 * @param {string} [edit] Changes that share this name, such as keystrokes, share one entry in the
 * browser's history. "amend" always joins the current entry.
 */
export function update(changes, edit = "") {
  const before = link;
  // Another position has another list of moves, so what belongs to one can hold on to its list.
  if (
    Object.entries(scene()).some(([key, now]) => key in changes && Object(changes)[key] !== now)
  ) {
    Object.assign(state, { moves: [...state.moves], lit: null, revealed: false });
  }
  link = writeLink(Object.assign(state, changes));
  if (link !== before) {
    writeHistory(link, edit !== "amend" && (edit === "" || edit !== lastEdit));
    if (edit !== "amend") lastEdit = edit;
  }
  draw();
}

addEventListener("popstate", () => {
  lastEdit = "";
  link = writeLink(Object.assign(state, arrival()));
  draw();
});

/** Where the visitor last was under each line of the menu. @type {Map<string, Partial<State>>} */
const left = new Map();
const menuLine = () => presetOf(state.game)?.game ?? state.game;

/** Begin from another position. @param {Partial<State>} changes @param {string} [edit] */
export function begin(changes, edit) {
  const { opponent, rules, example } = state;
  const file = isOwn(state) && { rules, example };
  if (!state.practice) left.set(menuLine(), { ...scene(), opponent, ...file });
  start(changes, edit);
}

/** @param {Partial<State>} changes @param {string} [edit] */
function start(changes, edit) {
  const { game, position } = state;
  const fresh = { ...passing, game, position, moves: [], step: 0, practice: "", round: 1 };
  const next = { ...fresh, ...changes };
  const isSameGame = familyOf(next.game) === familyOf(game);
  // An open round of practice would be shown solved, so it is not taken along.
  if (state.practice && isHidden() && !next.practice && isSameGame && next.position === position) {
    next.position = left.get(menuLine())?.position ?? openingPosition(game);
  }
  const keepsTable = isSameGame && (changes.example ?? state.example) === state.example;
  const ranges = keepsTable ? state.ranges : "";
  const width = keepsTable && next.game === game ? state.width : 0; // other rules, other period
  update({ opponent: isSameGame ? state.opponent : "", ranges, width, ...next }, edit);
}

/** @param {string} game @param {Partial<State>} [changes] @param {string} [edit] */
export function chooseGame(game, changes, edit) {
  if (game === state.game) return;
  const problem = state.code ? state.problem : ""; // a draft stays with its problem
  const fresh = { game, position: openingPosition(game), misere: false, opponent: "" };
  const place = left.get(game) ?? fresh;
  left.delete(game);
  begin({ ...place, algorithm: "", problem, ...changes }, edit);
}

/** Take a pasted sample to its own game. This one keeps what it had before. @param {string} game */
export const followSample = (game) =>
  start({ game, algorithm: "", problem: "", misere: false }, "amend");

/** @param {string[]} moves @param {string} [edit] */
export function play(moves, edit) {
  const future = moves.every((move, i) => move === state.future[i])
    ? state.future.slice(moves.length)
    : [];
  update({ moves: [...state.moves, ...moves], future, step: 0 }, edit);
}

/** Go back to just after this many moves. @param {number} count */
export function rewind(count) {
  const future = [...state.moves.slice(count), ...state.future];
  update({ moves: state.moves.slice(0, count), future, step: 0 });
}

/** Whether the move after this many is the computer's. Nothing else may make it, and undo and redo
 * stop only at the visitor's turns. */
export const isComputersTurn = (count = state.moves.length) =>
  !state.practice && Boolean(state.opponent) && (state.opponent === state.opener) === !(count % 2);

/** Whether all of these next moves are the visitor's to make. @param {string[]} moves */
export const mayPlay = (moves) => !moves.some((_, i) => isComputersTurn(state.moves.length + i));

export const canRedo = () => state.future.length > 0 && !isComputersTurn();

export const canUndo = () => state.moves.length > (isComputersTurn(0) ? 1 : 0);

export function undo() {
  const count = state.moves.length - 1;
  if (canUndo()) rewind(count - Number(isComputersTurn(count)));
}

export function redo() {
  if (canRedo()) play(state.future.slice(0, isComputersTurn(state.moves.length + 1) ? 2 : 1));
}

/** @param {{theme?: string, lang?: string}} choice */
export function remember(choice) {
  save("settings", choice);
  update({ ...choice, savedLang: choice.lang ?? state.savedLang }, "amend");
}

/** Whether the page must keep the answer to itself. */
export function isHidden() {
  if (state.practice) return !state.mark || Boolean(state.mark.asksMove);
  return (state.answers === "hidden" || state.isSlideDue) && !state.revealed;
}

/** What every question about the current game starts from. */
export function ruleset() {
  const { game, misere, source } = state;
  return isOwn(state) ? { game, misere, source } : { game, misere };
}

/** What every question about the current position starts from. */
export const scene = () => ({ ...ruleset(), position: state.position, moves: state.moves });

/** Text that is equal for equal requests. The position may be long, so it is not quoted.
 * @param {Record<string, unknown>} request */
export const keyOf = ({ position, ...rest }) =>
  JSON.stringify(Object.entries(rest).sort(([a], [b]) => (a < b ? -1 : 1))) + position;

/** The whole address that restores the screen. @param {Partial<Link>} [changes] */
export const address = (changes) =>
  location.href.split("#")[0] +
  writeLink({ ...state, rules: state.written || state.rules, ...changes });
