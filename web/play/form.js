/** The rules, and the fields in which a position is typed. */

import { html, nothing } from "lit-html";
import { begin, state, update } from "../core/state.js";
import { figure, message, say, t } from "../core/text.js";
import { field } from "../ui/field.js";
import { toggle } from "../ui/widgets.js";
import { randomView } from "./random.js";
import { fieldValues, isWhole, locate, stopTyping, type } from "./typing.js";

/** @import {Answer} from "../core/answers.js" */
/** @import {Message, Position, Setup} from "../types.js" */

/** What is wrong, and in which of the position's fields, if that is known.
 * @param {Answer<Position>} answer @param {Setup} setup @param {string[]} values
 * @returns {{complaint?: Message, at?: number}} */
function faultOf({ error, broken, value }, setup, values) {
  if (!error || broken || value?.board) return {};
  const blank = values.findIndex((text) => !text.trim());
  if (blank >= 0 && values.some((text) => /^\s*\d+\s*$/.test(text))) {
    return { complaint: message("input.field_blank", { field: setup.fields[blank] }), at: blank };
  }
  if (!error.values.place || values.length === 1) return { complaint: error };
  const { index, place } = locate(Number(String(error.values.place).replaceAll(",", "")));
  return { complaint: message(error.key, { ...error.values, place: figure(place) }), at: index };
}

/** @param {Answer<Position>} answer */
export function rulesView(answer) {
  const rules = (answer.value ?? answer.previous)?.rules;
  return html`<p class="rules">${say(rules)}</p>`;
}

/** @param {Answer<Position>} answer */
export function formView(answer) {
  const setup = setupOf(answer);
  const values = fieldValues(setup.fields.length, answer.value?.values, Boolean(answer.error));
  const { complaint, at } = faultOf(answer, setup, values);
  const isGameWrong = Boolean(complaint) && !answer.value?.rules;
  const { parameter, variant, family } = setup;
  const setParameter = (/** @type {string} */ text) =>
    begin({ game: `${family}:${text}` }, "parameter");
  return html`${rulesView(answer)}
    <div class="form">
      <div class="fields" @focusout=${stopTyping}>
        ${
          parameter
            ? field(say(parameter), state.game.slice(family.length + 1), isGameWrong, setParameter)
            : nothing
        }
        ${setup.fields.map((label, index) =>
          field(
            say(label),
            values[index],
            Boolean(complaint) && !isGameWrong && (at ?? index) === index,
            (text, isPasted) => type(index, text, isPasted),
            (text) => isWhole(text, index),
          ),
        )}
      </div>
      <p id="complaint" role="alert">${say(complaint)}</p>
      <div class="examples" role="group" aria-label=${t("ui.examples")}>
        <span class="quiet">${t("ui.try")}</span>
        ${setup.examples.map(
          (position) => html`<button @click=${() => begin({ position })}>${position}</button>`,
        )}
      </div>
      ${randomView(setup)}
      <div class="switches">
        ${
          setup.hasMisere || state.misere
            ? toggle(setup.misereLabel, state.misere, (misere) => update({ misere, step: 0 }))
            : nothing
        }
        ${variant ? toggle(variant.label, variant.on, () => begin({ game: variant.game })) : nothing}
      </div>
    </div>`;
}

/** The form is built in, so that it can be typed in before Python has loaded.
 * @param {Answer<Position>} answer @returns {Setup} */
function setupOf(answer) {
  const name = state.game.trim().toLowerCase();
  const known = [name, name.split(":")[0]].find((each) => Object.hasOwn(SETUPS, each));
  return answer.value?.setup ?? SETUPS[known ?? PRESETS[0].game];
}
