/** Put the views together, and draw the page whenever the state or an answer changes. */

import { html, nothing, render } from "lit-html";
import { activity, ask, dropUnasked } from "./core/answers.js";
import { isOwn } from "./core/link.js";
import { followSample, isHidden, onChange, redraw, scene, state, update } from "./core/state.js";
import { language, t } from "./core/text.js";
import { practiceView } from "./features/practice/practice.js";
import { ownCode } from "./features/steps/lesson.js";
import { boardView } from "./play/board.js";
import { controlsView } from "./play/controls.js";
import { formView } from "./play/form.js";
import { movesView } from "./play/moves.js";
import { letComputerPlay } from "./play/opponent.js";
import { verdictView } from "./play/verdict.js";
import { engineFor, runner, solver } from "./runtime/engine.js";
import { isStored, keepOffline } from "./runtime/offline.js";
import { dialogsView, openDialog } from "./shell/dialogs.js";
import { headerView } from "./shell/header.js";
import { pageKeys } from "./shell/keys.js";
import { stageView } from "./shell/stage.js";
import { bannerView, statusView } from "./shell/status.js";
import { fetchAllViews, isFetchingViews, onDemand } from "./ui/demand.js";
import { keepingFocus } from "./ui/focus.js";

/** @import {Answer} from "./core/answers.js" */
/** @import {Position} from "./types.js" */

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
const guide = onDemand(() => import("./features/lessons/guide.js"));
const own = onDemand(() => import("./features/rules/own.js"));
let lastStart = "";
let isDrawing = false;

/** @param {Answer<Position>} answer @param {boolean} isPlayable */
function gameView(answer, isPlayable) {
  const { hasOpponent = true, copiesNext = false } = (answer.value ?? answer.previous)?.setup ?? {};
  return html`${state.lesson ? guide(({ guideView }) => guideView()) : nothing}
    ${state.practice ? practiceView(answer) : state.lesson ? nothing : formView(answer)}
    ${boardView(answer)} ${verdictView(answer)}
    ${isPlayable && !(state.practice && !state.mark) ? [movesView(copiesNext), controlsView(hasOpponent)] : nothing}
    ${state.lesson && !state.practice ? formView(answer) : nothing}`;
}

/** @param {Answer<Position>} answer */
function page(answer) {
  const editor = isOwn(state) ? own(({ ownView }) => ownView(answer)) : nothing;
  const awaitsRun = isOwn(state) && !state.source;
  const isPlayable = !awaitsRun && (Boolean(answer.value?.board) || !answer.done);
  return html`
    ${headerView(answer)}
    <main data-view=${state.view}>
      ${bannerView()} ${editor}
      <section class="side" aria-label=${t("ui.game")} tabindex="-1" data-focus-home>
        ${awaitsRun ? own(({ waitingView }) => waitingView()) : gameView(answer, isPlayable)}
      </section>
      ${stageView(answer, isPlayable)}
    </main>
    ${dialogsView()}
  `;
}

function draw() {
  if (isDrawing) return redraw(); // removing a focused element raises events in mid-drawing
  isDrawing = true;
  /** @type {Answer<Position>} */
  const answer = ask(
    "position",
    { ask: "position", ...scene(), hidden: isHidden() },
    { isUrgent: (reply) => !reply.value?.verdict?.lines[1], isDiscreet: true },
  );
  const root = document.documentElement;
  const looks = { lang: language() === "zh" ? "zh-Hans" : "en", "data-theme": state.theme };
  for (const [name, value] of Object.entries(looks)) {
    // Even an unchanged value would have the whole page restyled.
    if (root.getAttribute(name) !== value) root.setAttribute(name, value);
  }
  root.classList.toggle("present", state.present);
  root.classList.toggle("embed", state.embed);
  if (document.title !== t("ui.title")) document.title = t("ui.title");
  keepingFocus(() => {
    try {
      const content = page(answer);
      letComputerPlay(answer.value?.board);
      render([content, statusView()], app);
      app.dataset.busy = String(activity().pending || isFetchingViews());
      dropUnasked();
    } finally {
      isDrawing = false;
    }
  });
  react(answer);
}

/** What follows from an answer, apart from showing it. @param {Answer<Position>} answer */
function react(answer) {
  const start = `${state.game} ${state.position}`;
  if (start !== lastStart) engineFor(scene()).shed();
  lastStart = start;
  const game = answer.value?.belongsTo;
  if (game) followSample(game);
  else if (state.opponent && answer.value?.setup.hasOpponent === false) {
    update({ opponent: "" }, "amend");
  }
  if (solver.hasStarted && answer.done) fetchAllViews();
  if (isStored() || (solver.hasStarted && answer.done)) queueMicrotask(keepOffline);
}

// A reload goes on with saved code. A draft may be a stranger's, so it waits.
if (!state.code) state.own = ownCode();

solver.start();
solver.onChange = runner.onChange = redraw;
onChange(draw);
addEventListener(
  "keydown",
  pageKeys(() => openDialog("keys")),
);
draw();
