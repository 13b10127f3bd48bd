/** The top line: the games, and what applies to the whole page. */

import { html, nothing } from "lit-html";
import { presetOf } from "../core/link.js";
import { address, chooseGame, remember, state, update } from "../core/state.js";
import { language, message, say, t } from "../core/text.js";
import { welcomeView } from "../features/lessons/welcome.js";
import { printHandout } from "../features/practice/handout.js";
import { startPractice } from "../features/practice/practice.js";
import { downloadSite } from "../runtime/single.js";
import { button, choice, menu, toggle } from "../ui/widgets.js";
import { openDialog } from "./dialogs.js";

/** @import {Answer} from "../core/answers.js" */
/** @import {Position, Preset, Text} from "../types.js" */

/** The line of the menu that opens the list of problems, and no game. */
const PROBLEMS = "?";

/** @param {Preset} preset */
const nameOf = ({ title, problems }) =>
  problems ? message("menu.numbered", { title, problems }) : title;

/** @param {Position | null} position */
function gamesView(position) {
  const current = presetOf(position?.name ?? state.game);
  const others = PRESETS.filter((preset) => !preset.tab && (preset.listed || preset === current));
  /** @type {[string, Text][]} */
  const options = others.map((preset) => [preset.game, nameOf(preset)]);
  const isOther = current && !current.tab;
  return html`<nav aria-label=${t("ui.games")} class=${isOther ? "other" : ""}>
    ${PRESETS.filter((preset) => preset.tab).map(
      (preset) =>
        html`<button aria-pressed=${preset === current} title=${say(nameOf(preset))} @click=${() => chooseGame(preset.game)}>
          ${say(preset.title)} <small aria-hidden="true">${preset.problems}</small>
        </button>`,
    )}
    ${choice(
      "ui.more_games",
      [["", message("ui.more_games")], ...options, [PROBLEMS, message("ui.problems")]],
      isOther ? current.game : "",
      (game) => (game === PROBLEMS ? openDialog("problems") : game && chooseGame(game)),
    )}
  </nav>`;
}

function switchTheme() {
  const isDark = state.theme
    ? state.theme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  remember({ theme: isDark ? "light" : "dark" });
}

/** @param {Answer<Position>} answer */
export function headerView(answer) {
  const position = answer.value ?? answer.previous;
  const otherLanguage = language() === "zh" ? "en" : "zh";
  const hide = (/** @type {boolean} */ on) =>
    update({ answers: on ? "hidden" : "", revealed: false });
  const classroom = [
    toggle(message("ui.hide_answers"), state.answers === "hidden", hide),
    position?.setup.hasOpponent ? button("ui.practice", startPractice) : nothing,
    button("ui.projector", () => update({ present: true })),
    button("ui.print", () => setTimeout(print)),
    position?.setup.hasOpponent ? button("handout.print", printHandout) : nothing,
    IS_ONE_FILE ? nothing : button("ui.download_site", downloadSite),
    button("ui.keys", () => openDialog("keys")),
  ];
  if (state.embed) {
    return html`<header>
      <h1>Winnable</h1>
      <a href=${address({ embed: false })} target="_blank" rel="noopener">${t("ui.open_full")}</a>
    </header>`;
  }
  return html`<header tabindex="-1" data-focus-home>
    <h1>Winnable</h1>
    ${gamesView(position)}
    ${welcomeView()}
    <div class="tools">
      ${
        state.present
          ? button("ui.leave_projector", () => update({ present: false }))
          : html`${menu("ui.classroom", classroom)}
            <button lang=${otherLanguage} @click=${() => remember({ lang: otherLanguage })}>
              ${t("ui.other_language")}
            </button>
            ${button("ui.theme", switchTheme, { symbol: "◐" })}
            ${button("ui.share", () => openDialog("share"))}`
      }
    </div>
  </header>`;
}
