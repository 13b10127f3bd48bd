/** The widget that edits Python: CodeMirror, which keeps the cursor and what can be undone. */

import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, Prec, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers } from "@codemirror/view";
import { minimalSetup } from "codemirror";
import { highlighter } from "./colours.js";

/**
 * @typedef {object} Props
 * @property {string} subject names the document; another one starts with nothing to undo
 * @property {string} text
 * @property {string} label
 * @property {number | null} faultLine
 * @property {(before: string, text: string) => void} onEdit
 * @property {() => void} onRun
 */

/** @type {import("@codemirror/state").StateEffectType<number | null>} */
const setFault = StateEffect.define();
const faultMark = StateField.define({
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

/** Tells the styles each line's indentation, so that its wrapped part can stand under it. */
const indents = EditorView.decorations.compute(["doc"], ({ doc }) =>
  Decoration.set(
    Array.from({ length: doc.lines }, (_, index) => {
      const { from, text } = doc.line(index + 1);
      const style = `--indent: ${text.search(/[^ ]|$/)}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  ),
);

export class Editor {
  #view = new EditorView();
  #extensions;
  /** @type {Props | undefined} */ #props;
  /** The text as the state last had it, whose line ends CodeMirror may have changed. */
  #text = "";
  #isShowing = false;

  constructor() {
    const run = () => {
      this.#props?.onRun();
      return true;
    };
    this.#extensions = [
      minimalSetup,
      lineNumbers(),
      python(),
      indentUnit.of("    "),
      syntaxHighlighting(highlighter),
      faultMark,
      keymap.of([indentWithTab]),
      Prec.high(keymap.of([{ key: "Mod-Enter", run }])),
      EditorView.lineWrapping,
      indents,
      EditorView.contentAttributes.of(() => ({
        "aria-label": this.#props?.label ?? "",
        tabindex: "0",
      })),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.#tell()),
    ];
  }

  get element() {
    return this.#view.dom;
  }

  /** @param {Props} props */
  show(props) {
    const [old, { subject, text, faultLine }] = [this.#props, props];
    const isNew = subject !== old?.subject;
    // An emptied draft comes back as one line break, which must not disturb the typing.
    const isChanged = text !== this.#text && Boolean(text.trim() || this.#text.trim());
    [this.#props, this.#text, this.#isShowing] = [props, text, true];
    const view = this.#view;
    if (isNew) view.setState(EditorState.create({ doc: text, extensions: this.#extensions }));
    else if (isChanged)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: text } });
    if (isNew || faultLine !== old?.faultLine) this.#markFault(faultLine);
    this.#isShowing = false;
  }

  #tell() {
    if (this.#isShowing) return;
    const before = this.#text;
    this.#text = this.#view.state.doc.toString();
    this.#props?.onEdit(before, this.#text);
  }

  /** @param {number | null} line */
  #markFault(line) {
    const { doc } = this.#view.state;
    const reveal =
      line && line <= doc.lines ? [EditorView.scrollIntoView(doc.line(line).from)] : [];
    this.#view.dispatch({ effects: [setFault.of(line), ...reveal] });
  }
}

/** @type {Hooks} */
export const hooks = { makeEditor: () => new Editor() };
