/** The top line: the games, and what applies to the whole page. */

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { act, dispatch } from "../core/dispatch.js";
import { gather, through } from "../core/features.js";
import { galleryLineOf, menuLines, presetOf } from "../core/games.js";
import { sharedAddress } from "../core/link.js";
import { shows } from "../core/parts.js";
import { save, savedText } from "../core/saved.js";
import { chooseGame } from "../core/scene.js";
import { language, message, say, t } from "../core/text.js";
import { shownPosition } from "../play/position.js";
import { downloadSite } from "../runtime/single.js";
import { button, fieldOf, menu, toggle } from "../ui/widgets.js";

/** @import {MenuLine, Text} from "../types.js" */

/** Begins the value of a line in the games menu that opens a dialog, and no game. */
const DIALOG = "?";

/** @param {MenuLine} preset */
const nameOf = ({ title, problems }) =>
  problems ? message("menu.numbered", { title, problems }) : title;

/** @param {MenuLine} line */
const choiceOf = ({ game, example }) => (example ? `${game}:${example}` : game);

/** @param {string} value */
function chooseLine(value) {
  const line = menuLines().find((each) => choiceOf(each) === value);
  if (line) dispatch((state) => through(state, "onChoose", chooseGame(line.game)(state), line));
  else dispatch(value.startsWith(DIALOG) ? { dialog: value.slice(1) } : {});
}

/** The games that have no tab, under their headings. @param {State} state @param {MenuLine} [current] */
function moreGamesView(state, current) {
  const chosen = current ? choiceOf(current) : "";
  /** @param {string} value @param {Text} label */
  const option = (value, label) =>
    html`<option value=${value} .selected=${live(value === chosen)}>${say(label)}</option>`;
  const lines = menuLines().filter((line) => !line.tab && (line.listed || line === current));
  /** @param {string} heading */
  const linesUnder = (heading) =>
    lines
      .filter(({ group }) => (group?.key ?? "") === heading)
      .map((line) => option(choiceOf(line), nameOf(line)));
  const headings = new Set(lines.flatMap(({ group }) => group?.key ?? []));
  return html`<select aria-label=${t("ui.more_games")} @change=${(/** @type {Event} */ event) => chooseLine(fieldOf(event).value)}>
    ${option("", message("ui.more_games"))} ${linesUnder("")}
    ${gather(state, "menuLine").map(([dialog, label]) => option(DIALOG + dialog, label))}
    ${Array.from(headings, (key) => html`<optgroup label=${t(key)}>${linesUnder(key)}</optgroup>`)}
  </select>`;
}

/** @param {State} state */
function gamesView(state) {
  const current = galleryLineOf(state) ?? presetOf(shownPosition(state)?.name ?? state.game);
  const isOther = current && !current.tab;
  return html`<nav aria-label=${t("ui.games")} class=${isOther ? "other" : ""}>
    ${PRESETS.filter((preset) => preset.tab).map(
      (preset) =>
        html`<button aria-pressed=${preset === current} title=${say(nameOf(preset))} @click=${act(chooseGame(preset.game))}>
          ${say(preset.title)} <small aria-hidden="true">${preset.problems}</small>
        </button>`,
    )}
    ${moreGamesView(state, isOther ? current : undefined)}
  </nav>`;
}

function switchTheme() {
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dispatch((state) => {
    const isDark = (savedText(state, "settings", "theme") || usual) === "dark";
    return save(state, "settings", { theme: isDark ? "light" : "dark" });
  });
}

/** @param {string} lang @returns {Action} */
const chooseLanguage = (lang) => (state) => ({
  ...save(state, "settings", { lang }),
  lang,
  edit: "amend",
});

const download = () =>
  downloadSite().catch(() => dispatch({ notice: message("status.needs_network") }));

/** @param {State} state */
function toolsView(state) {
  const share = button("ui.share", act({ dialog: "share", notice: null }));
  const otherLanguage = language() === "zh" ? "en" : "zh";
  const hide = (/** @type {boolean} */ on) =>
    dispatch({ answers: on ? "hidden" : "", revealed: false });
  const classroom = [
    toggle(message("ui.hide_answers"), state.answers === "hidden", hide),
    state.present ? nothing : button("ui.projector", act({ present: true })),
    gather(state, "classroomItem"),
    button("ui.print", () => setTimeout(print)),
  ];
  const settings = html`<button lang=${otherLanguage} @click=${act(chooseLanguage(otherLanguage))}>
      ${t("ui.other_language")}
    </button>
    ${button("ui.theme", switchTheme)} ${button("ui.keys", act({ dialog: "keys" }))}
    ${IS_ONE_FILE ? nothing : button("ui.download_site", download)}
    <a href=${state.site.licences} target="_blank">${t("ui.licences")}</a>`;
  return html`${shows(state, "menus") ? gather(state, "toolItem") : nothing} ${menu("ui.classroom", classroom)} ${share}
    ${state.present ? button("ui.leave_projector", act({ present: false })) : menu("ui.settings", settings)}`;
}

/** @param {State} state */
export function headerView(state) {
  if (state.embed) {
    return html`<header>
      <h1>Winnable</h1>
      <a href=${sharedAddress(state, { embed: false })} target="_blank" rel="noopener">${t("ui.open_full")}</a>
    </header>`;
  }
  return html`<header tabindex="-1" data-focus-home>
    <h1>Winnable</h1>
    ${shows(state, "menus") ? [gamesView(state), gather(state, "headerItem")] : nothing}
    <div class="tools">${toolsView(state)}</div>
  </header>`;
}
