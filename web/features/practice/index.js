/** Practice: positions dealt from a seed. Who wins, and by which move? */

import { nothing } from "lit-html";
import { dispatch } from "../../core/dispatch.js";
import { setupOf } from "../../play/position.js";
import { awaitedView } from "../../ui/awaited.js";
import { button } from "../../ui/widgets.js";
import { inShare, isOpen, NO_PRACTICE, onBegin, onMove, place, startPractice } from "./rounds.js";
import { mergedLists, prepareHandout } from "./sheet.js";

const newSeed = () => String(1000 + Math.floor(Math.random() * 9000));

const practiceButton = () => button("ui.practice", () => dispatch(startPractice(newSeed())));

/** @type {Feature} */
export const practice = {
  name: "practice",
  link: NO_PRACTICE,
  state: { sheet: { seed: "", rounds: 0 } },
  dialogs: { handout: (state) => awaitedView(state, "practice") },
  perScene: { expectsMark: false, handout: null },
  merges: { positions: mergedLists },
  isHidden: (state, isHidden) => (state.practice ? isOpen(state) : isHidden),
  inShare,
  place,
  onBegin,
  onMove,
  toolItem: (state) => (setupOf(state).hasOpponent && !state.present ? practiceButton() : nothing),
  classroomItem: (state) =>
    setupOf(state).hasOpponent
      ? [
          state.present ? practiceButton() : nothing,
          button("handout.print", () => dispatch(prepareHandout(state.practice || newSeed()))),
        ]
      : nothing,
  side: (state, side) => (state.practice ? { practice: awaitedView(state, "practice") } : side),
  isNeeded: (state) => Boolean(state.practice || state.handout || state.dialog === "handout"),
  load: () => import("./practice.js"),
};
