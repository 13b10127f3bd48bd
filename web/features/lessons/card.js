/** The card that shows a lesson's current step, with the controls that move between steps. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { act, dispatch } from "../../core/dispatch.js";
import { featureNamed, through } from "../../core/features.js";
import { begin } from "../../core/scene.js";
import { hasMessage, t } from "../../core/text.js";
import { isAnswerKey } from "../../play/clicker.js";
import { paragraphs } from "../../shared/paragraphs.js";
import { tabButton } from "../../ui/tabs.js";
import { button, fieldOf, once } from "../../ui/widgets.js";
import { followPlace, followStart } from "./resuming.js";
import {
  beside,
  followLesson,
  hasStrayed,
  idOf,
  LESSONS,
  leaveLesson,
  openStep,
  partsOf,
  screenOf,
  showAnswer,
  stepInSight,
  stepOf,
  stepsOf,
} from "./slides.js";
import "./words.js";

/** @import {Step} from "./slides.js" */

const titleOf = (/** @type {string} */ lesson) => t(`${lesson}.title`);

/** @param {Step} step @param {"title" | "text" | "question" | "answer"} part */
function words(step, part) {
  const key = `${idOf(step)}.${part}`;
  return t(hasMessage(key) ? key : `${step.from}.${part}`);
}

/** A presenter's clicker sends Page Down and Page Up.
 * @param {State} state @param {KeyboardEvent} event @returns {Action | undefined} */
function actionOf(state, event) {
  const { key, target, repeat, ctrlKey, metaKey, altKey, shiftKey } = event;
  const step = stepOf(state);
  if (!step || state.dialog || !(target instanceof Element)) return;
  if (ctrlKey || metaKey || altKey || shiftKey) return;
  if (isAnswerKey(state, event)) return showAnswer;
  if (!/^Page(Up|Down)$/.test(key) || (target.closest(".cm-editor") && !state.present)) return;
  return repeat ? {} : openStep(beside(state, key === "PageDown" ? 1 : -1));
}

/** @param {State} state @param {Step} current */
function contentsView(state, current) {
  const [steps, every] = [stepsOf(state), LESSONS.flatMap((lesson) => stepsOf(state, lesson))];
  const choose = (/** @type {Event} */ event) =>
    dispatch(openStep(every[Number(fieldOf(event).value)]));
  /** @param {Step} step @param {number} index */
  const option = (step, index) =>
    html`<option value=${every.indexOf(step)} .selected=${live(step === current)}>${index + 1}. ${words(step, "title")}</option>`;
  return html`<span class="contents">
    <span class="count" aria-hidden="true">${steps.indexOf(current) + 1}/${steps.length}</span>
    <select aria-label=${t("guide.contents")} @change=${choose}>
      ${LESSONS.map((lesson) => html`<optgroup label=${titleOf(lesson)}>${stepsOf(state, lesson).map(option)}</optgroup>`)}
    </select>
  </span>`;
}

/** @param {State} state */
function nextLessonView(state) {
  const lesson = LESSONS[LESSONS.indexOf(state.lesson) + 1];
  if (!lesson) return nothing;
  return html`<button class="link" @click=${act(enter(lesson))}>${t("guide.other", { title: titleOf(lesson) })}</button>`;
}

/** A lesson ends with the problem for its game, or with the next one if that is already open.
 * @param {State} state @param {Step} step */
function problemView(state, step) {
  // On a projector the card has room for the answer or for this button, but not for both.
  if (state.present && state.isSlideAnswered) return nothing;
  const leaving = leaveLesson(state);
  const screen = `game=${screenOf(state, step).game}&view=code`;
  const open = begin({ ...screenOf(state, { ...step, screen }), ...leaving });
  return through(state, "nextProblem", tabButton(state, "code", "guide.problem", open), leaving);
}

/** @param {string} lesson @returns {Action} */
const enter = (lesson) => (state) => ({
  ...openStep(stepsOf(state, lesson)[0])(state),
  focus: "#guide .next",
});

const classroomItem = () =>
  LESSONS.map(
    (lesson) =>
      html`<button type="button" @click=${act(enter(lesson))}>${t("guide.lesson", { title: titleOf(lesson) })}</button>`,
  );

/** @param {Step} step */
const resumedView = (step) =>
  html`<p class="course">
    ${t("guide.resumed")} ${button("guide.restart", act(enter(step.lesson)), { style: "link" })}
  </p>`;

/** @param {State} state @param {Step} step */
function cardView(state, step) {
  const [previous, next] = [beside(state, -1), beside(state, 1)];
  const answer = html`<div class="answer" tabindex="-1">${paragraphs(words(step, "answer"))}</div>`;
  return html`<section id="guide" aria-label=${t("guide.name")} data-slide=${step.name} tabindex="-1" data-focus-home>
    <div class="turning">
      ${button("guide.back", act(openStep(previous)), { off: !previous })}
      ${button("guide.next", once(openStep(next)), { off: !next, style: "primary next" })}
      ${contentsView(state, step)} ${button("guide.leave", act(leaveLesson), { symbol: "×", style: "leave" })}
    </div>
    <div class="words" aria-live="polite">
      ${keyed(
        step,
        html`${previous ? nothing : html`<p class="course">${titleOf(step.lesson)}</p>`}
          ${state.resumedSlide ? resumedView(step) : nothing}
          <h2>${words(step, "title")}</h2>
          ${paragraphs(words(step, "text"))}
          <div class="question">${paragraphs(words(step, "question"))}</div>`,
      )}
    </div>
    ${state.isSlideAnswered ? answer : button("guide.answer", act(showAnswer), { style: "reveal" })}
    <div class="group ways">
      ${button("guide.whole", once({ isWholePage: true, focus: ".to-step" }), { style: "link" })}
      ${hasStrayed(state, step) ? button("guide.reset", act(openStep(step)), { style: "link" }) : nothing}
      ${next ? nothing : [problemView(state, step), nextLessonView(state)]}
    </div>
  </section>`;
}

/** What the whole page has in place of the card. @param {Step} step */
const returnView = (step) =>
  button(
    "guide.return",
    once((state) => ({ ...openStep(step)(state), focus: "#guide .next" })),
    { style: "primary to-step" },
  );

/** @type {Hooks} */
export const hooks = {
  follow: (state, before) =>
    followStart(state) ?? followPlace(state) ?? followLesson(state, before),
  classroomItem,
  pageClasses(state) {
    const step = stepInSight(state);
    const isBanded = Reflect.get(state, "unfolded"); // a key of Steps, which a page may lack
    return step ? ["guided", `slide-${step.name}`, ...(isBanded ? ["banded"] : [])] : [];
  },
  onlyParts: (state, parts) => partsOf(state) ?? parts,
  openPanel: (state, panel) =>
    partsOf(state)?.includes("play") ? featureNamed(state, "play")?.panel : panel,
  quotedCode: (state, quotes) => stepInSight(state)?.quotes ?? quotes,
  side(state, side) {
    const step = stepOf(state);
    if (!step) return side;
    return { guide: stepInSight(state) ? cardView(state, step) : returnView(step), ...side };
  },
  afterDraw(state, before) {
    if (!before || !stepOf(state) || stepOf(state) === stepOf(before)) return;
    for (const scroller of [window, ...document.querySelectorAll("#panel, .side")]) {
      scroller.scrollTo(0, 0);
    }
  },
  listen(now) {
    /** @param {KeyboardEvent} event */
    const onKey = (event) => {
      const action = actionOf(now(), event);
      if (!action) return;
      event.preventDefault();
      event.stopPropagation();
      dispatch(action);
    };
    // These keys must work wherever the focus is, so they are heard before any control.
    addEventListener("keydown", onKey, true);
  },
};
