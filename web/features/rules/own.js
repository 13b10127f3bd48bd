/** Your game: the editor for a game file, and what Run does with it. */

import { html, nothing } from "lit-html";
import { ask, complaint } from "../../core/answers.js";
import { isOwn } from "../../core/link.js";
import { begin, redraw, scene, state, update } from "../../core/state.js";
import { load, save } from "../../core/storage.js";
import { message, say, t } from "../../core/text.js";
import { runner } from "../../runtime/engine.js";
import { SavedDocument } from "../../ui/document.js";
import { focusNext } from "../../ui/focus.js";
import { button, choice, download } from "../../ui/widgets.js";

/** @import {Answer} from "../../core/answers.js" */
/** @import {GameFile, Message, Position, Text} from "../../types.js" */

const HELP = [
  ["START", "own.help_start"],
  ["moves(position)", "own.help_moves"],
  ["result(position)", "own.help_result"],
  ["score(position), gain(position, after)", "own.help_points"],
  ["key(position)", "own.help_key"],
  ["show(position)", "own.help_show"],
];

const rules = new SavedDocument({
  label: () => t("own.editor"),
  draft: () => state.rules,
  setDraft(draft, edit) {
    const isSameGame = draft || load(recordOf(state.example), "code") === state.written;
    update(isSameGame ? { rules: draft } : { rules: "", position: "", moves: [] }, edit);
  },
  onRun: run,
});

/** Each file of the gallery keeps its own changes, so choosing another loses nothing. */
const recordOf = (/** @type {string} */ example) => `rules.${example}`;

/** The last press of Run. @type {{text: string, pending: AbortController | null, error: Message | null} | null} */
let attempt = null;
/** The rules that the position and the moves were meant for, and their START once it is known. */
let meant = { text: "", start: "" };
/** @type {unknown} */
let marked = null;
/** Where the editor is put away: before an audience, and in views with code of their own. */
const folded = new Set(["audience", "steps", "code"]);
const place = () => (state.present || state.embed ? "audience" : state.view);

// A link with no position opens on START, which only a run finds.
addEventListener("popstate", () => {
  if (!isOwn(state) || state.position) return;
  attempt?.pending?.abort();
  attempt = null;
  update({ source: "" });
});

async function run() {
  if (attempt?.pending) return;
  const { text } = rules;
  const [record, pending] = [state.rules ? "" : recordOf(state.example), new AbortController()];
  const mine = { text, pending, error: null };
  attempt = mine;
  update({ source: "" }, "amend");
  runner.shed();
  const request = { ask: /** @type {const} */ ("run_rules"), source: text || "\n" };
  const reply = await runner.run(request, { signal: pending.signal });
  Object.assign(mine, { pending: null, error: complaint(reply) });
  if (attempt !== mine || !reply.value) return redraw();
  if (record) save(record, { ran: text });
  const { start, hasMisere } = reply.value;
  const isSameGame = text === meant.text;
  const keepsPosition = state.position.trim() && (isSameGame || start === meant.start);
  meant = { text, start };
  if (!isOwn(state)) return update({ source: text }, "amend");
  const changes = {
    source: text,
    position: keepsPosition ? state.position : start,
    misere: state.misere && hasMisere,
  };
  update(isSameGame ? changes : { ...changes, moves: [], future: [], step: 0 }, "amend");
}

/** Put the right text in the editor. Only the gallery's own text, or saved text that the visitor
 * has run before, goes ahead without Run. @param {GameFile} file */
function open({ name, source }) {
  const record = recordOf(name);
  const isAnother = rules.open(record, source);
  const { text } = rules;
  const isKnown = !state.rules && [source, load(record, "ran")].includes(text);
  state.written = text;
  if (isAnother && text !== state.source) {
    attempt?.pending?.abort();
    [attempt, marked, state.source] = [null, null, ""];
    meant = { text: state.rules || isKnown ? text : "", start: "" };
    queueMicrotask(() => runner.start());
    redraw();
  }
  queueMicrotask(() => {
    if (state.example !== name) update({ example: name }, "amend");
    if (isKnown && attempt?.text !== text && rules.text === text) run();
  });
}

/** @param {Message | null} error */
function mark(error) {
  if (error === marked) return;
  marked = error;
  const line = error?.key === "rules.at_line" ? Number(error.values.line) : null;
  if (attempt?.text === rules.text) queueMicrotask(() => rules.editor?.markFault(line));
}

/** @param {GameFile[]} gallery @param {GameFile} file */
function galleryView(gallery, file) {
  /** @type {[string, Text][]} */
  const options = gallery.map(({ name, title, source }) => {
    const isEdited = (load(recordOf(name), "code") ?? source) !== source;
    return [name, isEdited ? message("gallery.edited", { title }) : title];
  });
  if (state.rules) options.unshift(["", message("gallery.from_link")]);
  return choice("gallery.choose", options, state.rules ? "" : file.name, (example) => {
    save("rules", { example });
    attempt?.pending?.abort();
    attempt = null; // even the same text runs again, which fills the position
    begin({ example, rules: "", position: "", algorithm: "" });
  });
}

/** @param {Answer<Position>} answer */
function printedView(answer) {
  if (!attempt || attempt.pending) return nothing;
  // Asked again whenever there may be more to see.
  const request = { ...scene(), source: attempt.text, isLast: answer.done };
  const { value, previous } = ask("printed", { ask: "printed", ...request });
  const printed = value ?? previous;
  if (!printed?.text) return nothing;
  return html`<pre class="output" tabindex="0" role="group" aria-label=${t("code.output")}>${printed.text}</pre>
    ${printed.isCut ? html`<p class="quiet small">${t("code.output_cut")}</p>` : nothing}`;
}

const helpView = () =>
  html`<details class="small">
    <summary>${t("own.help")}</summary>
    <dl>${HELP.map(([name, key]) => html`<dt><code>${name}</code></dt><dd>${t(key)}</dd>`)}</dl>
  </details>`;

/** @param {string} key */
const foldButton = (key) =>
  button(
    key,
    () => {
      if (!folded.delete(place())) folded.add(place());
      focusNext(".fold");
      update({});
    },
    { style: "link fold" },
  );

function saveFile() {
  const title = /^\s*("""|''')\s*([^\n.。"']+)/.exec(rules.text)?.[2] ?? "";
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  download(`${words.slice(0, 6).join("_")}.py`, new Blob([rules.text], { type: "text/x-python" }));
}

/** @param {Answer<Position>} answer */
export function ownView(answer) {
  rules.load();
  /** @type {Answer<GameFile[]>} */
  const { value: gallery, error } = ask("gallery", { ask: "gallery" });
  if (!gallery || !rules.editor) {
    return html`<section class="own">${error ? nothing : rules.waitingView()}</section>`;
  }
  const wanted = state.example || load("rules", "example");
  const file = gallery.find(({ name }) => name === wanted) ?? gallery[0];
  open(file);
  mark(attempt?.error ?? (state.source ? answer.error : null));
  if (state.source && folded.has(place())) {
    return html`<p class="unfold">${foldButton("own.show")}</p>`;
  }
  const isOutdated = state.source && state.source !== rules.text;
  return html`<section class="own" aria-label=${t("own.pane")}>
    <div class="group">
      ${galleryView(gallery, file)} ${state.source ? foldButton("own.hide") : nothing}
    </div>
    ${rules.view()}
    <div class="group">
      ${button("code.run", run, { style: "primary wide" })}
      ${attempt?.pending ? html`<span class="late">${button("ui.stop", () => attempt?.pending?.abort())}</span>` : nothing}
      ${button("own.download", saveFile)} ${rules.resetView()}
    </div>
    <div id="rules-report" role="status">
      ${attempt?.error ? html`<p class="complaint">${say(attempt.error)}</p>` : nothing}
      ${isOutdated ? html`<p class="quiet small">${t("own.outdated")}</p>` : nothing}
    </div>
    ${printedView(answer)} ${helpView()}
  </section>`;
}

/** What stands in the place of a game that has not been run. */
export const waitingView = () =>
  attempt?.pending
    ? html`<p class="quiet late">${t("verdict.solving")}</p>`
    : html`<p class="quiet late">${t("own.waiting")}</p>`;
