/** Marking or covering a part of the page, and bringing it into view. No embedding page is scrolled. */

import { html, nothing } from "lit-html";
import { t } from "../../core/text.js";

const HEADROOM = 0.15; // of the panel, so that the heading above comes too
const MARGIN = 12;
/** The parts that are small enough to be missed. */
const RINGED = ".primary, .scroller, .orders";

/** Where the marked part was in the panel, when `keepInView` last looked. */
let lastPlace = "";

/** The edges around all that matches. @param {string} selector @param {Element} within */
function extent(selector, within) {
  // A tree moves within its own frame.
  const parts = [...within.querySelectorAll(selector)].map((part) => part.closest("svg") ?? part);
  const boxes = parts.map((part) => part.getBoundingClientRect());
  if (!boxes.length) return null;
  const top = Math.min(...boxes.map((box) => box.top));
  return { top, bottom: Math.max(...boxes.map((box) => box.bottom)) };
}

/** @param {string} selector */
export function pointerView(selector) {
  const rules = `
    :is(${selector}):is(${RINGED}):not(:focus-visible) { outline: var(--pointer); outline-offset: 2px }
    tr:is(${selector}) { background: var(--light) }`;
  return html`<style>${rules}</style>`;
}

/** What is covered keeps its room, so that nothing moves when it appears.
 * @param {string | undefined} selector */
export function coveringStyle(selector) {
  if (!selector) return nothing;
  const covered = `:is(${selector})`;
  // A run of covered paragraphs says so only once.
  const rules = `
    #panel ${covered} { position: relative; visibility: hidden }
    #panel ${covered}::before { position: absolute; visibility: visible }
    #panel :not(p)${covered}::before { content: "?" }
    #panel p${covered}:not(p${covered} + *)::before {
      content: ${JSON.stringify(t("guide.covered"))}; color: var(--quiet); font-style: italic
    }`;
  return html`<style>${rules}</style>`;
}

/**
 * Call after each drawing. The panel scrolls only when the part has appeared, moved or grown, so
 * the visitor's own scrolling is left alone.
 * @param {string} selector @param {boolean} isNew whether the page has just been turned
 */
export function keepInView(selector, isNew) {
  const panel = /** @type {HTMLElement} */ (document.getElementById("panel"));
  if (isNew) {
    lastPlace = "";
    for (const scroller of [window, panel, document.querySelector(".side")])
      scroller?.scrollTo(0, 0);
  }
  const edges = extent(selector, panel);
  const origin = panel.getBoundingClientRect().top - panel.scrollTop;
  const [top, bottom] = edges ? [edges.top - origin, edges.bottom - origin] : [0, 0];
  const height = panel.clientHeight;
  const place = [top, bottom, height].map((each) => Math.round(each / MARGIN)).join();
  if (place === lastPlace) return;
  lastPlace = place;
  if (!edges) return;
  const least = bottom + MARGIN - height;
  panel.scrollTop = bottom <= height ? 0 : Math.max(least, top - HEADROOM * height);
}

/** On a phone the whole page scrolls, which waits to be asked for. @param {string} selector */
export function showOnPage(selector) {
  const edges = extent(selector, document.body);
  if (edges) scrollBy(0, edges.top - HEADROOM * innerHeight);
}
