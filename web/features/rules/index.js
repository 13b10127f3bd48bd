/** Your game: a game file that the visitor writes, runs and plays. */

import { html, nothing } from "lit-html";
import { isOwn } from "../../core/games.js";
import { start } from "../../core/scene.js";
import { awaitedView } from "../../ui/awaited.js";

/** @type {Feature} */
export const rules = {
  name: "rules",
  link: { rules: "", example: "" },
  state: {
    written: "",
    running: null,
    runs: 0,
    ranTexts: [],
    meantFor: null,
    start: "",
    folds: {},
  },

  /** The address always carries the rules, so that it opens the same game for anyone. */
  inAddress(state, values) {
    if (!isOwn(state)) return { ...values, rules: "", example: "" };
    const text = state.rules || state.written;
    if (state.meantFor === null || state.meantFor === text) return { ...values, rules: text };
    // Rules that have been edited since they ran may not take this position, so they start afresh.
    const afresh = Object.entries(start(state, { position: "", source: "", rules: text }));
    return { ...values, ...Object.fromEntries(afresh.filter(([key]) => key in values)) };
  },
  place: (state, place) =>
    isOwn(state) ? { ...place, rules: state.rules, example: state.example } : place,
  // A link with no position opens on START, which only a run finds.
  onArrive: (_, change) => ({
    ...change,
    meantFor: null,
    ...(!change.position && { running: null, source: "" }),
  }),

  side: (state, side) => (isOwn(state) ? {} : side),
  pane: (state) =>
    isOwn(state) ? html`<section class="own">${awaitedView(state, "rules")}</section>` : nothing,
  showsEditor: isOwn,
  isNeeded: isOwn,
  load: () => import("./rules.js"),
};
