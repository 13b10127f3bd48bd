/** CodeMirror, set up for Python. This module is loaded when it is first needed. */

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { HighlightStyle, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { minimalSetup } from "codemirror";

const colours = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: "var(--blue)" },
  { tag: [tags.string, tags.number], color: "var(--orange)" },
  { tag: tags.comment, color: "var(--quiet)", fontStyle: "italic" },
  { tag: tags.function(tags.definition(tags.variableName)), fontWeight: "600" },
]);

/** @type {import("@codemirror/state").StateEffectType<number | null>} */
const setFault = StateEffect.define();
const faultLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, docChanged, newDoc }) {
    const effect = effects.find((each) => each.is(setFault));
    if (!effect) return docChanged ? Decoration.none : marks;
    if (!effect.value || effect.value > newDoc.lines) return Decoration.none;
    return Decoration.set(
      Decoration.line({ class: "failed" }).range(newDoc.line(effect.value).from),
    );
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  #view = new EditorView();
  #extensions;

  /** @param {{onEdit: (code: string) => void, onRun: () => void, name: () => string}} handlers */
  constructor({ onEdit, onRun, name }) {
    const run = () => {
      onRun();
      return true;
    };
    this.#extensions = [
      minimalSetup,
      lineNumbers(),
      python(),
      indentUnit.of("    "),
      syntaxHighlighting(colours),
      faultLine,
      keymap.of([indentWithTab]),
      Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of(() => ({ "aria-label": name(), tabindex: "0" })),
      EditorView.updateListener.of(({ docChanged }) => docChanged && onEdit(this.code)),
    ];
  }

  get element() {
    return this.#view.dom;
  }

  get code() {
    return this.#view.state.doc.toString();
  }

  /** Show another document, with a history of its own. @param {string} code */
  open(code) {
    this.#view.setState(EditorState.create({ doc: code, extensions: this.#extensions }));
  }

  /** Change the text in a way that can be undone. @param {string} code */
  replace(code) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: code } });
  }

  /** @param {number | null} line */
  markFault(line) {
    const { doc } = this.#view.state;
    const reveal =
      line && line <= doc.lines ? [EditorView.scrollIntoView(doc.line(line).from)] : [];
    this.#view.dispatch({ effects: [setFault.of(line), ...reveal] });
  }
}
