/** Which text is in the editor, when it may run, and what a run does to the position. */

import { isOwn } from "../../core/games.js";
import { answerTo } from "../../core/questions.js";
import { save, savedText } from "../../core/saved.js";
import { begin, scene, start } from "../../core/scene.js";
import { message } from "../../core/text.js";
import { edit, textOf } from "../../shared/texts.js";
import { created, deleted, deletionOf, ownGame, recordOf } from "./games.js";

/** @import {Writing} from "../../shared/texts.js" */
/** @import {Loaded} from "../../types.js" */

/** @param {State} state */
export const galleryOf = (state) => answerTo(state, "gallery").value ?? [];

/** The file that is open: one of the gallery, or a game of the visitor's own. @param {State} state */
export function fileOf(state) {
  const wanted = state.example || (savedText(state, "rules", "example") ?? "");
  const known = ownGame(state, wanted) ?? galleryOf(state).find(({ name }) => name === wanted);
  return known ?? galleryOf(state).at(0);
}

/** @param {State} state @returns {Writing} */
export function writingOf(state) {
  const { name = "", source = "" } = fileOf(state) ?? {};
  const withDraft = (/** @type {string} */ rules) => ({ rules });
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
});

/** @param {string} name @returns {(state: State) => Change} */
export const createGame = (name) => (state) =>
  chooseFile(name)({ ...state, ...created(state, name) });

/** @param {State} state @returns {Change} */
export const deleteGame = (state) => ({
  ...chooseFile(galleryOf(state).at(0)?.name ?? "")({ ...state, ...deleted(state, state.example) }),
  notice: message("own.deleted"),
  focus: ".own select",
});

/** The moves are kept only for the same rules, and the position only for the same START.
 * @param {State} state @param {string} source @param {string} opening @returns {Change} */
function sceneAfter(state, source, opening) {
  const position = state.position.trim() ? state.position : opening;
  if (source === state.meantFor) return { source, position };
  if (opening === state.start) return { ...start(state, { position }), source };
  return start(state, { position: opening, source });
}

/** @param {string} text @param {Loaded} loaded @returns {Action} */
const ran = (text, loaded) => (state) => ({
  ...sceneAfter(state, text, loaded.start),
  ...(!state.rules && save(state, writingOf(state).record, { ran: text })),
  misere: state.misere && loaded.hasMisere,
  meantFor: text,
  start: loaded.start,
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

/** @param {State} state @returns {Change | undefined} */
export function followRules(state) {
  if (!isOwn(state)) return { running: null, source: "" };
  const file = fileOf(state);
  if (!file) return;
  const writing = writingOf(state);
  const text = textOf(state, writing);
  if (state.example !== file.name) return { example: file.name };
  if (state.meantFor === null)
    return { meantFor: state.rules || isTrusted(state, text) ? text : "" };
  // The visitor's own address carries their saved text, which is no draft to them.
  if (state.rules && state.rules === textOf(state, { ...writing, draft: "" })) return { rules: "" };
  // Opening a deleted game, from the list or with Back, brings it back.
  if (!state.rules && deletionOf(state, file.name))
    return save(state, writing.record, { deleted: 0 });
  if (text !== state.written) {
    if (text === state.running) return { written: text };
    // The visitor's own files share a worker, so that Run is instant. Each draft has one to itself.
    const origin = state.rules ? `draft ${state.runs}` : "";
    return { written: text, running: null, source: "", origin };
  }
  if (state.running === null && isTrusted(state, text)) return run(state);
}
