/** Putting the page's view into the document, and measuring the room that it has. */

import { render } from "lit-html";
import { featuresToLoad, gather } from "../core/features.js";
import { inStatus } from "../core/questions.js";
import { savedText } from "../core/saved.js";
import { language, speak, t } from "../core/text.js";
import { keepingFocus } from "../ui/focus.js";
import { PAPER, watchPrinting } from "../ui/printing.js";
import { pageView } from "./page.js";

const root = document.documentElement;
const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** @param {State} state */
function dressRoot(state) {
  const looks = {
    lang: language() === "zh" ? "zh-Hans" : "en",
    "data-theme": savedText(state, "settings", "theme") ?? "",
  };
  for (const [name, value] of Object.entries(looks)) {
    // Even an unchanged value would have the whole page restyled.
    if (root.getAttribute(name) !== value) root.setAttribute(name, value);
  }
  root.classList.toggle("present", state.present);
  root.classList.toggle("embed", state.embed);
  const classes = gather(state, "pageClasses").flat().join(" ");
  if (app.className !== classes) app.className = classes;
  if (document.title !== t("ui.title")) document.title = t("ui.title");
}

/** @param {State} state */
const isBusy = (state) =>
  inStatus(state).some(([, { done }]) => !done) || featuresToLoad(state).length > 0;

/** @param {State} state @param {State | undefined} before */
export function drawPage(state, before) {
  speak(state);
  dressRoot(state);
  keepingFocus(() => {
    render(pageView(state), app);
    for (const { afterDraw } of state.features) afterDraw?.(state, before);
  });
  app.dataset.busy = String(isBusy(state));
}

/** Scripts learn at once that work has begun, but that it has ended only when that is drawn.
 * @param {State} state */
export function markBusy(state) {
  if (isBusy(state)) app.dataset.busy = "true";
}

/** Call it after the first drawing. @param {(screen: State["screen"]) => void} tell */
export function watchScreen(tell) {
  const panel = /** @type {HTMLElement} */ (document.getElementById("panel"));
  let isPaper = false;
  function measure() {
    const textScale = isPaper ? 1 : parseFloat(getComputedStyle(root).fontSize) / 16;
    const panelWidth = isPaper ? PAPER.width : panel.clientWidth;
    tell({ width: innerWidth, panelWidth, textScale, isPaper });
  }
  new ResizeObserver(measure).observe(panel);
  watchPrinting((isPrinting) => {
    isPaper = isPrinting;
    measure();
  });
}
