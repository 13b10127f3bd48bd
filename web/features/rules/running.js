/** Which text is in the editor, when it may run, and what a run does to the position. */

import { isOwn } from "../../core/games.js";
import { linkedValues } from "../../core/link.js";
import { answerTo } from "../../core/questions.js";
import { save, savedText } from "../../core/saved.js";
import { begin, scene, start } from "../../core/scene.js";
import { message } from "../../core/text.js";
import { edit, textOf } from "../../shared/texts.js";
import { created, deleted, deletionOf, isForeign, ownGame, recordOf } from "./games.js";

/** @import {Writing} from "../../shared/texts.js" */
/** @import {Loaded} from "../../types.js" */

/** @param {State} state */
export const galleryOf = (state) => answerTo(state, "gallery").value ?? [];

/** The file that is open: one of the gallery, or a game of the visitor's own. @param {State} state */
export function fileOf(state) {
  // Another person's game is here only as long as its draft is.
  const named = state.rules || !isForeign(state, state.example) ? state.example : "";
  const wanted = named || (savedText(state, "rules", "example") ?? "");
  const known = ownGame(state, wanted) ?? galleryOf(state).find(({ name }) => name === wanted);
  return known ?? galleryOf(state).at(0);
}

/** @param {State} state @returns {Writing} */
export function writingOf(state) {
  const { name = "", source = "" } = fileOf(state) ?? {};
  const withDraft = (/** @type {string} */ rules) => ({ rules, isOpeningFile: !rules });
  return { record: recordOf(name), starter: source, draft: state.rules, withDraft };
}

/** Only the gallery's own text, or one that the visitor has run before, goes ahead without Run.
 * @param {State} state @param {string} text */
function isTrusted(state, text) {
  const { record, starter } = writingOf(state);
  return [starter, savedText(state, record, "ran"), ...state.ranTexts].includes(text);
}

/** @param {State} state */
export const isLoading = (state) => state.running !== null && !answerTo(state, "run_rules").done;

/** @param {State} state @returns {Change} */
export function run(state) {
  if (isLoading(state) && state.running === state.written) return {};
  const runs = state.runs + 1;
  return { running: state.written, runs, source: "", errand: null, chooser: null, edit: "amend" };
}

/** @param {string} before @param {string} text @returns {(state: State) => Change} */
export const editRules = (before, text) => (state) => {
  const change = edit(writingOf(state), before, text)(state);
  const after = { ...state, ...change };
  return { ...change, written: textOf(after, writingOf(after)) };
};

/** Even the same text runs again, which fills in the position. @param {string} example
 * @returns {(state: State) => Change} */
export const chooseFile = (example) => (state) => ({
  ...begin({ example, rules: "", position: "", algorithm: "", source: "", running: null })(state),
  ...save(state, "rules", { example }),
  isOpeningFile: true,
});

/** @param {string} name @returns {(state: State) => Change} */
export const createGame = (name) => (state) =>
  chooseFile(name)({ ...state, ...created(state, name) });

/** @param {State} state @returns {Change} */
export const deleteGame = (state) => ({ ...deleted(state, state.example), focus: ".own select" });

/** The moves are kept only for the same rules, and the position only for the same START.
 * @param {State} state @param {string} source @param {string} opening @returns {Change} */
function sceneAfter(state, source, opening) {
  const position = state.position.trim() ? state.position : opening;
  const meant = { source, meantFor: source, meantStart: opening };
  // Filling in a link's position must not clear the rest of the link, such as its step.
  if (source === state.meantFor) return { ...linkedValues(state), position, ...meant };
  if (opening === state.meantStart) return { ...start(state, { position }), ...meant };
  return start(state, { position: opening, ...meant });
}

/** @param {string} text @param {Loaded} loaded @returns {Action} */
const ran = (text, loaded) => (state) => ({
  ...sceneAfter(state, text, loaded.start),
  ...(!state.rules && save(state, writingOf(state).record, { ran: text })),
  misere: state.misere && loaded.hasMisere,
  ranTexts: [...new Set([...state.ranTexts, text])],
});

/** @param {State} state @returns {Asking} */
export function rulesQuestions(state) {
  const { running, runs } = state;
  // Once it has been asked for, the gallery is kept.
  /** @type {Asking} */
  const asking = {
    gallery: (isOwn(state) || state.asked.gallery) && { request: { ask: "gallery" } },
  };
  if (!isOwn(state) || running === null) return asking;
  const source = running || "\n";
  return {
    ...asking,
    run_rules: {
      request: { ask: "run_rules", source },
      attempt: runs,
      hasOwnStatus: true,
      onAnswer: (/** @type {Loaded} */ loaded) => ran(running, loaded),
    },
    // It is asked again whenever there may be more to see.
    printed: !isLoading(state) && {
      request: { ask: "printed", source },
      attempt: [runs, scene(state), answerTo(state, "position").done],
    },
  };
}

/** What is decided once, as a file opens. @param {State} state @returns {Change} */
function openFile(state) {
  const writing = writingOf(state);
  // A link that carries the visitor's saved text is no draft to them.
  const isSaved =
    !isForeign(state, state.example) && state.rules === textOf(state, { ...writing, draft: "" });
  const rules = isSaved ? "" : state.rules;
  const isBroughtBack = !rules && deletionOf(state, state.example) > 0;
  return {
    ...(isBroughtBack && save(state, writing.record, { deleted: 0 })),
    rules,
    meantFor: state.meantFor ?? textOf(state, writing),
    isOpeningFile: false,
  };
}

/** Back can lead to a position from before the rules last ran. It stays if START is still the same.
 * @param {State} state @returns {Change | undefined} */
function followHistory(state) {
  const { source, meantFor, meantStart } = state;
  const loaded = answerTo(state, "run_rules").value;
  if (!source || !loaded || source === meantFor) return;
  if (loaded.start === meantStart) return { meantFor: source };
  return sceneAfter(state, source, loaded.start);
}

/** @param {State} state @returns {Change | undefined} */
export function followRules(state) {
  if (!isOwn(state)) return { running: null, source: "" };
  const file = fileOf(state);
  if (!file) return;
  if (state.example !== file.name) return { example: file.name };
  if (state.isOpeningFile) return openFile(state);
  // Every tab leaves a game that has been deleted, whichever tab deleted it.
  const first = galleryOf(state).at(0);
  if (first && !state.rules && deletionOf(state, file.name))
    return { ...chooseFile(first.name)(state), notice: message("own.deleted") };
  const text = textOf(state, writingOf(state));
  if (text !== state.written) {
    if (text === state.running) return { written: text };
    // The visitor's own files share a worker, so that Run is instant. Each draft has one to itself.
    const origin = state.rules ? `draft ${state.runs}` : "";
    return { written: text, running: null, source: "", origin };
  }
  if (state.running === null && isTrusted(state, text)) return run(state);
  return followHistory(state);
}
