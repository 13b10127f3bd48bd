/** The part of the state that a link carries, and its text form. See docs/links.md. */

const DEFAULTS = {
  lesson: "",
  slide: "",
  game: PRESETS[0].game,
  position: "",
  /** @type {string[]} */
  moves: [],
  misere: false,
  view: "tree",
  answers: "",
  fold: false,
  opponent: "",
  skill: 100,
  algorithm: "",
  order: "",
  step: 0,
  ranges: "",
  width: 0,
  problem: "",
  code: "",
  rules: "",
  example: "",
  practice: "",
  round: 1,
  present: false,
  embed: false,
  lang: "",
};
/** @typedef {typeof DEFAULTS} Link */

export const VIEWS = ["tree", "why", "steps", "growth", "code", "table"];

/** A game's name without what follows the colon. @param {string} game */
export const familyOf = (game) => game.split(":")[0];

/** Whether the rules are a game file that the visitor writes. @param {{game: string}} link */
export const isOwn = ({ game }) => game.trim().toLowerCase() === "own";

/** The position that a game opens on. @param {string} game */
export function openingPosition(game) {
  if (isOwn({ game })) return ""; // Run finds it
  const preset =
    PRESETS.find((each) => each.game === game) ??
    PRESETS.find((each) => familyOf(each.game) === familyOf(game));
  return preset?.position ?? "";
}

/** A game's line in the menu. A family's last line stands for the rest of it. @param {string} game */
export const presetOf = (game) =>
  PRESETS.find((each) => each.game === game) ??
  PRESETS.findLast((each) => familyOf(each.game) === familyOf(game));

/** Whether a link leaves the screen to the lesson's step that it names. @param {string} hash */
export const namesOnlySlide = (hash) => /[#&]lesson=[^&]/.test(hash) && !/[#&]game=/.test(hash);

/** @param {string} hash @returns {Link} */
export function readLink(hash) {
  // A plus typed into a link is a plus, not a space.
  const given = new URLSearchParams(hash.replace(/^#/, "").replaceAll("+", "%2B"));
  const entries = Object.entries(DEFAULTS).map(([key, fallback]) => {
    const text = given.get(key);
    if (Array.isArray(fallback)) return [key, (text ?? "").split(",").filter(Boolean)];
    if (text === null) return [key, fallback];
    if (typeof fallback === "boolean") return [key, text === "1" || text === "true"];
    if (typeof fallback === "number")
      return [key, /^\d{1,9}$/.test(text) ? Number(text) : fallback];
    return [key, text];
  });
  const link = /** @type {Link} */ (Object.fromEntries(entries));
  if (!given.has("position")) link.position = openingPosition(link.game);
  if (!VIEWS.includes(link.view)) link.view = DEFAULTS.view;
  return link;
}

/** @param {Link} link */
export function writeLink(link) {
  const shown = isOwn(link) ? link : { ...link, rules: "", example: "" };
  const pairs = Object.entries(DEFAULTS).flatMap(([key, fallback]) => {
    const value = shown[/** @type {keyof Link} */ (key)];
    if (String(value) === String(fallback) && key !== "game" && key !== "position") return [];
    const text = (value === true ? "1" : String(value)).toWellFormed();
    return `${key}=${text.replace(/[^\w+,:.-]+/g, encodeURIComponent)}`;
  });
  return `#${pairs.join("&")}`;
}
