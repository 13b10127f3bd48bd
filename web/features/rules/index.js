/** Your game: a game file that the visitor writes, runs and plays. */

import { html, nothing } from "lit-html";
import { isOwn } from "../../core/games.js";
import { linkedValues } from "../../core/link.js";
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
    meantStart: "",
    isOpeningFile: false,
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
  /** The visitor's own entries open their saved text as it is by then, at the position they had. */
  inHistory(state, remembered) {
    if (!isOwn(state)) return remembered;
    const { meantFor, meantStart, saved } = state;
    // A text that the browser would not store survives a reload only here.
    const rules = state.rules || (saved.unsaved.length ? state.written : "");
    return { ...remembered, ...linkedValues(state), rules, meantFor, meantStart };
  },
  place(state, place) {
    if (!isOwn(state)) return place;
    const { rules, example, meantFor, meantStart } = state;
    return { ...place, rules, example, meantFor, meantStart, isOpeningFile: true };
  },
  onArrive(_, change) {
    // A link from elsewhere needs a run of its own. So does one with no position, to find START.
    const keepsRun = change.meantFor && change.position;
    const stopped = keepsRun ? {} : { running: null, source: "" };
    return { meantFor: null, meantStart: "", ...change, ...stopped, isOpeningFile: true };
  },

  side: (state, side) => (isOwn(state) ? {} : side),
  pane: (state) =>
    isOwn(state) ? html`<section class="own">${awaitedView(state, "rules")}</section>` : nothing,
  showsEditor: isOwn,
  isNeeded: isOwn,
  load: () => import("./rules.js"),
};
