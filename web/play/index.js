/** The left column: entering a position, its verdict, and playing from it. */

import { familyOf } from "../core/games.js";
import { restOf } from "../core/keystrokes.js";
import { shows } from "../core/parts.js";
import { answerTo } from "../core/questions.js";
import { isHidden, scene, start } from "../core/scene.js";
import { message } from "../core/text.js";
import { isPlayable } from "./position.js";
import { computerQuestion, followTurns, turnTimers } from "./turns.js";
import { followTyping } from "./typing.js";

/** @import {Position, Reply} from "../types.js" */

/** What follows from Python's reading of the position. @param {State} state */
function followReading(state) {
  const { belongsTo, setup } = answerTo(state, "position").value ?? {};
  // The game that a sample was pasted into keeps the place that it had before the paste.
  // A game file can forge its replies, so it may not send the visitor elsewhere.
  if (belongsTo && !state.source) {
    // Another game is plain to see, but a changed checkbox or parameter is easy to miss.
    const isSubtle = familyOf(belongsTo.game) === familyOf(state.game);
    const notice = isSubtle ? message("input.rules_changed") : null;
    return { ...start(state, belongsTo), notice };
  }
  if (state.opponent && setup?.hasOpponent === false) return { opponent: "" };
}

/** @type {Feature} */
export const play = {
  name: "play",
  link: { opponent: "", skill: 100 },
  state: { turns: [], future: [], computersMoves: [], typed: null, showsOptions: false },
  perScene: { pace: 0, chooser: null, picked: [], movesShown: 20, isEntered: false },
  tab: { title: "view.play", order: 1.5, isDiscreet: true, line: ["form", "options"] },
  isNeeded: (state) => shows(state, "play", false),
  load: () => import("./tab.js"),

  follow: (state, before) =>
    followReading(state) ?? followTyping(state) ?? followTurns(state, before),
  questions(state) {
    const about = { ...scene(state), hidden: isHidden(state) };
    return {
      position: {
        request: { ask: "position", ...about, ...(state.isEntered && { entered: true }) },
        isUrgent: (/** @type {Reply<Position>} */ reply) => !reply.value?.verdict?.lines[1],
        isAwaited: (/** @type {Position | null} */ value) =>
          state.keystrokes > 0 && !value?.verdict,
        rest: restOf(state),
        masksOldAnswer: true,
      },
      moves: isPlayable(state) && { request: { ask: "moves", ...about, limit: state.movesShown } },
      computer: computerQuestion(state),
    };
  },
  timers: turnTimers,

  place: ({ opponent }, place) => ({ ...place, opponent }),
  onArrive: (_, change) => ({ ...change, future: [], computersMoves: [] }),
  onBegin(state, change) {
    const isSameFamily = familyOf(change.game ?? state.game) === familyOf(state.game);
    const opponent = isSameFamily ? state.opponent : "";
    return { opponent, future: [], computersMoves: [], ...change };
  },
};
