/** Practice: who wins, and by which move? */

import { html, nothing } from "lit-html";
import { ask, complaint } from "../../core/answers.js";
import {
  begin,
  isComputersTurn,
  mayPlay,
  play,
  ruleset,
  scene,
  state,
  update,
} from "../../core/state.js";
import { message, say, t } from "../../core/text.js";
import { rulesView } from "../../play/form.js";
import { playOut } from "../../play/playout.js";
import { engineFor } from "../../runtime/engine.js";
import { onDemand } from "../../ui/demand.js";
import { focusNext } from "../../ui/focus.js";
import { button, once } from "../../ui/widgets.js";

/** @import {Answer} from "../../core/answers.js" */
/** @import {Judgement, Mark, Position} from "../../types.js" */

export const worksheet = onDemand(() => import("./worksheet.js"));
export const hasWorksheet = () => Boolean(state.practice && SETUPS[state.game]?.isDiagram);

export const newSeed = () => String(1000 + Math.floor(Math.random() * 9000));

export const startPractice = () => begin({ practice: newSeed(), view: "tree", opponent: "" });

/** @param {{claim: string} | {move: string}} answer @returns {Promise<Mark | null>} */
async function grade(answer) {
  const { moves } = state;
  const reply = await engineFor(scene()).run({ ask: "grade", ...scene(), ...answer });
  if (moves !== state.moves) return null;
  focusNext(reply.value?.asksMove ? "#board [tabindex='0']" : ".practice .primary");
  update(reply.value ? { mark: reply.value } : { notice: complaint(reply) });
  return reply.value;
}

/** Play moves that the visitor chose, up to the computer's turn. In practice, the first is an answer.
 * @param {string[]} moves */
export async function attempt(moves) {
  if (state.practice && !state.mark) {
    update({ notice: message(hasWorksheet() ? "sheet.first_answer" : "practice.who_first") });
    /** @type {HTMLElement} */ (document.querySelector(".practice .primary")).focus();
  } else if (state.practice && state.mark?.asksMove) {
    const mark = await grade({ move: moves[0] });
    if (mark) playOut(mark.line ?? moves.slice(0, 1));
  } else if (!isComputersTurn()) play(mayPlay(moves) ? moves : moves.slice(0, 1));
}

/** @param {Judgement} judgement */
export const judgementView = ({ right, text }) =>
  html`<p class="mark"><strong aria-hidden="true">${right ? "✓" : "✗"}</strong> ${say(text)}</p>`;

/** @param {Mark} mark */
const markView = ({ right, text, story, asksMove }) =>
  html`${judgementView({ right, text })}
    ${story ? html`<ol>${story.slice(0, state.moves.length).map((ply) => html`<li>${say(ply)}</li>`)}</ol>` : nothing}
    ${asksMove ? nothing : nextButton()}`;

const nextButton = () => button("practice.next", once(nextRound), { style: "primary" });

function nextRound() {
  focusNext(".practice :is(input, .primary)");
  begin({ practice: state.practice, round: state.round + 1 });
}

/** @param {Answer<Position>} answer */
export function practiceView(answer) {
  const { practice, round } = state;
  const dealt = ask("deal", { ask: "deal", ...ruleset(), seed: practice, round });
  const position = dealt.value?.position;
  // A round that has not been answered starts from its own position, whatever the link says.
  const isDealt = position === state.position && (state.mark || !state.moves.length);
  if (position && !isDealt) queueMicrotask(() => begin({ practice, round, position }, "amend"));
  const claim = (/** @type {string} */ key, /** @type {string} */ outcome) =>
    button(
      key,
      once(() => grade({ claim: outcome })),
      { off: !isDealt, style: "primary wide" },
    );
  const questionView = () =>
    html`<p class="mark">${t("practice.question")}</p>
      ${claim("player.blue", "win")} ${claim("player.orange", "loss")}
      ${dealt.value?.mayDraw ? claim("practice.draw", "draw") : nothing}`;
  const sheetView = () => (isDealt ? worksheet((it) => it.worksheetView(nextButton())) : nothing);
  return html`${rulesView(answer)}
    <div class="practice">
      <div class="heading">
        <h2>${t("practice.round", { seed: practice, round: String(round) })}</h2>
        ${button("practice.leave", () => begin({}), { style: "link" })}
      </div>
      <div role="status">
        ${dealt.error ? html`<p class="complaint">${say(dealt.error)}</p>` : nothing}
        ${hasWorksheet() ? sheetView() : state.mark ? markView(state.mark) : questionView()}
      </div>
    </div>`;
}
