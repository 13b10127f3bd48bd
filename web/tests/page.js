/** The page without a browser: the real store, features, views and Python, in a made-up world. */

import "./constants.js";
import assert from "node:assert/strict";
import { connect } from "../core/dispatch.js";
import { firstState } from "../core/next.js";
import { storageOf } from "../core/storage.js";
import { Store } from "../core/store.js";
import { speak } from "../core/text.js";
import { writtenOf } from "../features/rules/running.js";
import { pageView } from "../shell/page.js";
import { FEATURES } from "../shell/registry.js";
import { replyTo } from "./python.js";
import { readScreen } from "./screen.js";

/** These may take seconds, so they are left waiting until a test calls `finish`. */
const isSlow = ({ ask, position }) =>
  ["growth", "solution_growth", "race", "check"].includes(ask) ||
  (ask === "frame" && /^\d\d/.test(position));
/** Only a timer as short as the computer's thinking is waited for. */
const PATIENCE = 1000;

/** Any write to a frozen state throws. */
function freeze(value) {
  if (!value || typeof value !== "object" || Object.isFrozen(value)) return;
  for (const part of Object.values(Object.freeze(value))) freeze(part);
}

/** As much of localStorage as the page uses. */
export const newStorage = (items = {}) =>
  Object.assign(
    Object.create({
      getItem(key) {
        return this[key] ?? null;
      },
      setItem(key, text) {
        this[key] = text;
      },
    }),
    items,
  );

/** A storage that refuses every write. */
export function fullStorage() {
  const storage = newStorage();
  Object.getPrototypeOf(storage).setItem = () => assert.fail("full");
  return storage;
}

export class Page {
  /** What the world owes the page: replies, timers and code, each with a `finish`. */
  owed = new Set();
  /** The slow replies that it owes. */
  #slow = new Set();
  /** Each request that has been answered, with its reply. */
  heard = [];
  #at = 0;

  constructor(link = "", { storage = newStorage(), features = FEATURES, remembered = {} } = {}) {
    this.storage = storage;
    this.history = [{ address: `#${link.replace(/^#/, "")}`, remembered }];
    const site = { address: "", licences: "", languages: ["en"] };
    this.store = new Store(firstState(features, { site, luck: [0.3, 0.6] }), {
      ask: ({ request }, _origin, hear) =>
        this.#owe(isSlow(request) ? this.#slow : this.owed, async () => {
          const reply = await replyTo(request);
          this.heard.push([request, reply]);
          hear(reply);
        }),
      wait: (delay, then) => (delay < PATIENCE ? this.#owe(this.owed, then) : () => {}),
      waitForFrame: (then) => this.#owe(this.owed, then),
      markBusy() {},
      load: ({ load }) =>
        new Promise((done) => this.#owe(this.owed, async () => done((await load()).hooks))),
      storage: storageOf(() => storage, features, remembered.unsaved),
      writeHistory: (address, remembered, isNewEntry) => {
        if (isNewEntry) this.history.length = ++this.#at;
        this.history[this.#at] = { address, remembered: structuredClone(remembered) };
      },
      focus() {},
      draw: (state) => {
        freeze(state);
        this.onDraw?.(state);
      },
    });
    this.store.open(this.address, this.#remembered);
  }

  #owe(debts, finish) {
    const debt = { finish };
    debts.add(debt);
    return () => debts.delete(debt);
  }

  get state() {
    return this.store.state;
  }

  get address() {
    return this.history[this.#at].address;
  }

  /** The place of the current entry in the history. */
  get at() {
    return this.#at;
  }

  get #remembered() {
    return this.history[this.#at].remembered;
  }

  get board() {
    return this.state.asked.position.value?.board?.text;
  }

  /** The text of the game file in the editor, even while that is folded away. */
  get rulesText() {
    return writtenOf(this.state);
  }

  get outcome() {
    return this.state.asked.position.value?.verdict?.outcome;
  }

  /** Check that the element with this id has some words in it. */
  says(id, words) {
    const { text } = this.screen.part(id);
    assert.ok(text.includes(words), `“${words}” is not in “${text}”`);
  }

  /** Check the verdict. */
  sees(outcome, words = "") {
    assert.equal(this.outcome, outcome);
    this.says("verdict", words);
  }

  /** Draw the page. Its controls then act on this page. */
  get screen() {
    freeze(this.state);
    connect(() => assert.fail("a view dispatched an action while it was drawn"));
    speak(this.state);
    const screen = readScreen(pageView(this.state));
    connect((action) => this.store.dispatch(action));
    return screen;
  }

  async receive(debt) {
    this.owed.delete(debt);
    await debt.finish();
    await new Promise(setImmediate);
  }

  /** Let everything that is under way come to its end. */
  async settle() {
    for (let count = 0; this.owed.size; count++) {
      assert.ok(count < 5000, "the page never comes to rest");
      await this.receive([...this.owed][0]);
    }
    return this;
  }

  /** Let the slow work come to its end too. */
  async finish() {
    for (const debt of this.#slow) {
      this.#slow.delete(debt);
      await this.receive(debt);
      await this.settle();
    }
    return this;
  }

  go(distance) {
    if (!this.history[this.#at + distance]) return;
    this.#at += distance;
    this.store.open(this.address, this.#remembered);
  }

  /** The same entry of the history, in a new page. */
  reload(storage = this.storage) {
    return open(this.address, { storage, remembered: this.#remembered });
  }

  /** The address alone, in another tab of the same browser. */
  newTab() {
    return open(this.address, { storage: this.storage });
  }

  control(kind, name) {
    const controls = this.screen[kind];
    const found = controls.find((each) => each.name === name);
    return found ?? assert.fail(`no ${name} among ${controls.map((each) => each.name)}`);
  }

  async click(...names) {
    for (const name of names) {
      this.control("buttons", name).click();
      await this.settle();
    }
  }

  /** Press a cell of the board, counted from 0. */
  async press(cell) {
    this.screen.part("board").buttons.at(cell).click();
    await this.settle();
  }

  async flip(name) {
    this.control("switches", name).flip();
    await this.settle();
  }

  async paste(name, text) {
    this.control("fields", name).paste(text);
    await this.settle();
  }

  async choose(name, value) {
    this.control("selects", name).choose(value);
    await this.settle();
  }

  /** Empty a field, then type a text into it key by key. */
  async type(name, text) {
    for (let length = 0; length <= text.length; length++) {
      this.control("fields", name).type(text.slice(0, length));
      await this.settle();
    }
  }

  /** Replace the text in an editor. */
  async write(name, text) {
    const editor = this.screen.widgets[name];
    editor.onEdit(editor.text, text);
    await this.settle();
  }

  async do(action) {
    this.store.dispatch(action);
    await this.settle();
  }
}

export const open = (link, options) => new Page(link, options).settle();

/** Open a link, and bring out the editor if a game file has opened without it. */
export async function openEditor(link, options) {
  const page = await open(link, options);
  if (page.state.isEditing === false)
    await page.click(page.state.run ? "Edit the rules" : "Show the code");
  return page;
}

export const treeOf = (page) => Object.values(page.screen.widgets).find(({ layout }) => layout);
