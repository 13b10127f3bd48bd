/** Start the page: put the features in a store, and connect the store to the browser. */

import { askPython, pythonStatus } from "./core/asking.js";
import { connect } from "./core/dispatch.js";
import { featuresToLoad, isNetworkIdle } from "./core/features.js";
import { watchHistory, writeHistory } from "./core/history.js";
import { firstState } from "./core/next.js";
import { hasUnsavedWork } from "./core/saved.js";
import { storageOf } from "./core/storage.js";
import { Store } from "./core/store.js";
import { learn } from "./core/text.js";
import { runner, solver } from "./runtime/engine.js";
import { isStored, keepOffline, useNewBuild } from "./runtime/offline.js";
import { licencesAddress } from "./runtime/single.js";
import { drawPage, markBusy, watchScreen } from "./shell/draw.js";
import { waitForFrame } from "./shell/frames.js";
import { FEATURES } from "./shell/registry.js";
import { focusNext, watchFocus } from "./ui/focus.js";

/** One fetch often leads to another, so a new build waits until there has been none for this long. */
const QUIET_TIME = 700; // milliseconds
let updateTimer = 0;

/** @type {Promise<void> | undefined} */
let arrival;

/** Nothing from Python or from a feature's code is shown before the later messages and styles have arrived. */
function loadLater() {
  arrival ??= import("./core/later.js").then(
    (later) => {
      learn(later.words);
      document.head.append(
        Object.assign(document.createElement("style"), { textContent: later.styles }),
      );
    },
    () => store.report({ lacksWords: true }),
  );
  return arrival;
}

/** @param {Hooks} hooks */
function listening(hooks) {
  hooks.listen?.(() => store.state);
  return hooks;
}

/** What the workers and the offline copy should do now. @param {State} state @param {State} [before] */
function tendRuntime(state, before) {
  const isNewStart = state.game !== before?.game || state.position !== before.position;
  if (isNewStart) (state.source ? runner : solver).shed();
  if (isNetworkIdle(state) || isStored()) keepOffline((offline) => store.report({ offline }));
  if (mayUpdate(state) === Boolean(before && mayUpdate(before))) return;
  clearTimeout(updateTimer);
  if (mayUpdate(state)) updateTimer = setTimeout(useNewBuild, QUIET_TIME);
}

/** Whether a new build is wanted, and the old one has nothing left to fetch. @param {State} state */
function mayUpdate(state) {
  const { hasFailed, hasStarted, solverLoading, runnerLoading } = state.python;
  if (state.offline !== "updating") return false;
  const isLoading = (solverLoading ?? runnerLoading) !== null || featuresToLoad(state).length > 0;
  return hasFailed || (hasStarted && !isLoading);
}

const first = firstState(FEATURES, {
  site: {
    address: location.href.split("#")[0],
    licences: licencesAddress(),
    languages: navigator.languages,
  },
  luck: [Math.random(), Math.random()],
});

/** @type {Store} */
const store = new Store(first, {
  ask: (question, origin, hear) =>
    askPython(question, origin, (reply) => loadLater().then(() => hear(reply))),
  wait(delay, then) {
    const timer = setTimeout(then, delay);
    return () => clearTimeout(timer);
  },
  waitForFrame,
  async load({ load }) {
    const [code] = await Promise.all([load?.(), loadLater()]);
    return listening(code?.hooks ?? {});
  },
  storage: storageOf(() => localStorage, FEATURES, history.state?.unsaved),
  writeHistory,
  focus: focusNext,
  markBusy,
  draw(state, before) {
    drawPage(state, before);
    tendRuntime(state, before);
  },
});

connect((action) => store.dispatch(action));
solver.start();
watchHistory((hash, kept) => store.open(hash, kept));

FEATURES.forEach(listening);
watchFocus();
// A report is drawn a moment later, which would be too late for a printer.
watchScreen((screen) => (screen.isPaper ? store.dispatch({ screen }) : store.report({ screen })));
addEventListener("storage", () => store.report({})); // another tab has saved
addEventListener("beforeunload", (event) => hasUnsavedWork(store.state) && event.preventDefault());
solver.onChange = runner.onChange = () => {
  if (solver.loading || solver.hasStarted) loadLater();
  store.report({ python: pythonStatus() });
};
store.report({ python: pythonStatus() });
