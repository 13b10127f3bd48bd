/** A guided lesson. Each step is a few sentences, a question, and a screen of the real page. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import en from "../../../py/winnable/words/messages/en/lessons.json";
import zh from "../../../py/winnable/words/messages/zh/lessons.json";
import { readLink, writeLink } from "../../core/link.js";
import { begin, state, update } from "../../core/state.js";
import { language, message, t } from "../../core/text.js";
import { focusNext } from "../../ui/focus.js";
import { pause } from "../../ui/player.js";
import { keepInView, pointerView, showOnPage } from "../../ui/pointer.js";
import { button, fieldOf } from "../../ui/widgets.js";
import lessons from "./lessons.json";

/**
 * @typedef {object} Step
 * @property {string} lesson
 * @property {string} name links use it, so it stays
 * @property {string} screen a link
 * @property {string} point selects what the step talks about
 * @property {string[]} [code] the lines of a draft for the editor
 */

/** @type {Record<string, Record<string, string>>} */
const WORDS = { en, zh };
/** @type {Map<string, Step[]>} */
const LESSONS = new Map(
  Object.entries(lessons).map(([lesson, steps]) => [
    lesson,
    steps.map((step) => ({ lesson, ...step })),
  ]),
);

/** What the visitor has made of a step's code. @type {Map<Step, string>} */
const drafts = new Map();
/** @type {Step | undefined} */
let shown;
let isAnswered = false;

const stepsNow = () => LESSONS.get(state.lesson) ?? [];
const titleOf = (/** @type {string} */ lesson) => WORDS[language()][`${lesson}.title`];
/** @param {Step} step @param {"title" | "text" | "question" | "answer"} part */
const words = ({ lesson, name }, part) => WORDS[language()][`${lesson}.${name}.${part}`];

/** How the page is shown stays as it is. Code comes as a draft, so saved code is never touched.
 * @param {Step} step */
function screenOf({ lesson, name, screen, code = [] }) {
  const { present, embed, lang } = state;
  const draft = code.map((line) => `${line}\n`).join("");
  return { ...readLink(screen), lesson, slide: name, code: draft, present, embed, lang };
}

/** @param {Step | undefined} step @param {string} [edit] */
function open(step, edit) {
  if (!step) return;
  pause();
  const screen = screenOf(step);
  begin({ ...screen, code: drafts.get(step) ?? screen.code, own: null, isSlideDue: false }, edit);
}

/** @param {Step} step @param {number} distance */
const beside = (step, distance) => stepsNow()[stepsNow().indexOf(step) + distance];

/** @param {Step} step */
function hasStrayed(step) {
  const screen = screenOf(step);
  // The computer's opening move is part of the step, and the visitor's code is theirs to keep.
  const moves = screen.opponent === "blue" ? state.moves.slice(1) : state.moves;
  const { position } = screen.practice ? screen : state; // practice deals its own
  return writeLink({ ...state, position, moves, code: screen.code }) !== writeLink(screen);
}

function showAnswer() {
  isAnswered = true;
  focusNext("#guide .answer");
  update({ revealed: true });
}

function leave() {
  focusNext(".start");
  update({ lesson: "", slide: "", answers: "" });
}

// A presenter's clicker sends these keys, wherever the focus is. Its third button sends "." or "b".
addEventListener(
  "keydown",
  (event) => {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (!shown || !state.lesson || ctrlKey || metaKey || altKey || shiftKey) return;
    if (!(target instanceof Element) || document.querySelector("dialog[open]")) return;
    if (key === "PageDown" || key === "PageUp") {
      if (target.closest(".cm-editor") && !state.present) return;
      if (!event.repeat) open(beside(shown, key === "PageDown" ? 1 : -1));
    } else if (/^[.b]$/.test(key) && !target.closest("input, select, .cm-editor")) showAnswer();
    else return;
    event.preventDefault();
    event.stopPropagation();
  },
  true,
);

/** A line is a paragraph, backticks enclose code, and a formula stays whole.
 * @param {string} text */
const paragraphs = (text) =>
  text.split("\n").map((line) => {
    const parts = line.replace(/ ([−+×·=≤≥]) /g, "\u00a0$1\u00a0").split("`");
    return html`<p>${parts.map((part, i) => (i % 2 ? html`<code translate="no">${part}</code>` : part))}</p>`;
  });

/** @param {Step} current */
function contentsView(current) {
  const all = [...LESSONS.values()].flat();
  const choose = (/** @type {Event} */ event) => open(all[Number(fieldOf(event).value)]);
  /** @param {Step} step @param {number} index */
  const option = (step, index) =>
    html`<option value=${all.indexOf(step)} .selected=${live(step === current)}>${index + 1}. ${words(step, "title")}</option>`;
  return html`<span class="contents">
    <span class="count" aria-hidden="true">${stepsNow().indexOf(current) + 1}/${stepsNow().length}</span>
    <select aria-label=${t("guide.contents")} @change=${choose}>
      ${[...LESSONS].map(([lesson, steps]) => html`<optgroup label=${titleOf(lesson)}>${steps.map(option)}</optgroup>`)}
    </select>
  </span>`;
}

const otherLessonsView = () =>
  [...LESSONS]
    .filter(([lesson]) => lesson !== state.lesson)
    .map(
      ([lesson, [first]]) =>
        html`<button class="link" @click=${() => open(first)}>${t("guide.other", { title: titleOf(lesson) })}</button>`,
    );

/** @param {Step} step */
function cardView(step) {
  const [previous, next] = [beside(step, -1), beside(step, 1)];
  const answer = html`<div class="answer" tabindex="-1">${paragraphs(words(step, "answer"))}</div>`;
  return html`<section id="guide" class=${step.code && state.code ? "with-code" : ""} aria-label=${t("guide.name")} data-slide=${step.name} tabindex="-1" data-focus-home>
    <div class="turning">
      ${button("guide.back", () => open(previous), { off: !previous })}
      ${button("guide.next", () => open(next), { off: !next, style: "primary next" })}
      ${contentsView(step)} ${button("guide.leave", leave, { symbol: "×", style: "leave" })}
    </div>
    <div class="words" aria-live="polite">
      ${keyed(
        step,
        html`${previous ? nothing : html`<p class="course">${titleOf(step.lesson)}</p>`}
          <h2>${words(step, "title")}</h2>
          ${paragraphs(words(step, "text"))}
          <div class="question">${paragraphs(words(step, "question"))}</div>`,
      )}
    </div>
    ${isAnswered ? answer : nothing}
    <div class="group">
      ${isAnswered ? nothing : button("guide.answer", showAnswer)}
      ${button("guide.show", () => showOnPage(step.point), { style: "link show" })}
      ${hasStrayed(step) ? button("guide.reset", () => open(step), { style: "link" }) : nothing}
      ${next ? nothing : otherLessonsView()}
    </div>
    ${pointerView(step.point)}
  </section>`;
}

export function guideView() {
  const steps = stepsNow();
  const named = steps.find(({ name }) => name === state.slide);
  if (!steps.length) {
    const ignored = { lesson: "", slide: "", isSlideDue: false };
    queueMicrotask(() => update({ ...ignored, notice: message("guide.unknown") }, "amend"));
    return nothing;
  }
  const step = named ?? steps[0];
  if (!named || state.isSlideDue) queueMicrotask(() => open(step, "amend"));
  else if (step.code && state.code && state.problem === screenOf(step).problem) {
    drafts.set(step, state.code);
  }
  const isNew = step !== shown || state.isSlideDue;
  if (isNew) [shown, isAnswered] = [step, false];
  queueMicrotask(() => keepInView(step.point, isNew));
  return cardView(step);
}
