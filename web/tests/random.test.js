/** Seeded random use of whatever is on the screen, while replies and timers come in any order. */

import "./constants.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isAlike } from "../core/alike.js";
import { linkOf } from "../core/link.js";
import { stopAll } from "../core/questions.js";
import * as features from "../features/index.js";
import { attempt, redo, undo } from "../play/turns.js";
import { FEATURES } from "../shell/registry.js";
import { newStorage, open, Page } from "./page.js";

const SEED = Number(process.env.WINNABLE_SEED ?? 294);
const STEPS = 80;
const STARTS = [
  "game=nim&position=2 3 4",
  "position=7&opponent=orange&skill=50",
  "game=tic-tac-toe&position=X...O...X&opponent=blue",
  "game=can-i-win&position=4 9&view=code",
  "game=own",
  "game=nim&practice=7",
  "game=tree&practice=7",
  "lesson=search",
];
const TEXTS = ["++++++", "3", "7", "4 5", "2 2 3", "", "x", "1+3", "Input: n = 4, total = 6"];
/** These need a browser, or open a position that takes seconds to solve. */
const SKIPPED =
  /Zoom|^Fit|^Follow|SVG|PNG|DOT|CSV|Print this|Download|Copy|Switch|Show me|Continue|中文|\d\d/;
const rulesText = (mark) => `START = ${5 + (mark % 3)}\ndef moves(n): return range(n)[-2:]\n`;

function diceOf(seed) {
  let last = seed * 7919 + 1;
  const roll = () => {
    last = (last * 48271) % 2147483647;
    return last / 2147483647;
  };
  return { roll, pick: (items) => items[Math.floor(roll() * items.length)] };
}

/** Each takes the page, and does one thing that a visitor might. The number is its weight. */
const DEEDS = {
  click: [
    8,
    ({ screen }, { pick }) =>
      pick(screen.buttons.filter(({ name }) => !SKIPPED.test(name))).click(),
  ],
  move: [
    8,
    ({ state, store }, { pick }) => {
      const offer = pick(state.asked.moves?.value?.moves ?? []);
      if (offer) store.dispatch(attempt([offer.move]));
    },
  ],
  undo: [4, ({ store }) => store.dispatch(undo)],
  redo: [4, ({ store }) => store.dispatch(redo)],
  terms: [
    2,
    ({ store }, { pick }) =>
      store.dispatch(
        pick([
          { opponent: "blue" },
          { opponent: "orange" },
          { opponent: "" },
          { skill: 0 },
          { skill: 100 },
        ]),
      ),
  ],
  choose: [
    1,
    ({ screen }, { pick }) => {
      const select = pick(screen.selects.filter(({ options }) => options.length));
      select?.choose(pick(select.options));
    },
  ],
  flip: [1, ({ screen }, { pick }) => pick(screen.switches)?.flip()],
  type: [1, ({ screen }, { pick }) => pick(screen.fields)?.type(pick(TEXTS))],
  node: [
    2,
    ({ screen }, { pick }) => {
      const tree = pick(Object.values(screen.widgets).filter(({ layout }) => layout));
      if (tree) pick([tree.onOpen, tree.onPlay])?.(pick(tree.layout.nodes));
    },
  ],
  write: [
    3,
    ({ screen }, { pick, roll }) => {
      const editor = pick(Object.values(screen.widgets).filter(({ onEdit }) => onEdit));
      const mark = Math.floor(roll() * 1e6);
      editor?.onEdit(editor.text, `${rulesText(mark)}# mine ${mark}\n`);
    },
  ],
  replace: [
    3,
    ({ screen }, { pick }) =>
      pick(
        screen.buttons.filter(({ name }) => /Start again|Bring back|Save it over|^Run$/.test(name)),
      )?.click(),
  ],
  stop: [1, ({ store }) => store.dispatch(stopAll)],
  back: [1, (page, { pick }) => page.go(pick([-1, -1, 1]))],
};
/** Wandering soon leaves an editor, so some runs keep to it. */
const WRITING = ["write", "replace", "replace", "back"];
const WEIGHTED = Object.entries(DEEDS).flatMap(([name, [weight]]) => Array(weight).fill(name));

/** Moves that were added on the computer's turn must be ones that Python chose for it there. */
function checkComputersMoves(page, before, tally) {
  const { state, heard } = page;
  const terms = ({ game, position, opponent, slide }) => [game, position, opponent, slide];
  if (!state.opponent || !isAlike(terms(state), terms(before))) return;
  for (let count = before.moves.length; count < state.moves.length; count++) {
    // Turns alternate in all of these games.
    if ((state.turns[0] === state.opponent) !== (count % 2 === 0)) continue;
    const { game, misere, position, skill } = state;
    const asked = {
      ask: "computer",
      game,
      misere,
      position,
      skill,
      moves: state.moves.slice(0, count),
    };
    const isItsOwn = heard.some(
      ([request, { value }]) =>
        isAlike(request, { ...request, ...asked }) && value?.move === state.moves[count],
    );
    assert.ok(isItsOwn, `move ${count + 1} was not the computer's own`);
    tally.computerMoves++;
  }
}

/** A record's `ran` is left out: it only says what may run, and the editor never offers it back. */
function savedTexts({ storage }) {
  const records = Object.values(storage).map((text) => ({ ...JSON.parse(text), ran: "" }));
  return new Set(JSON.stringify(records).match(/# mine \d+/g));
}

/** Only typing may take a text out of storage, and only the one that it was typed over. */
function checkSavedTexts(page, before, typedOver, tally) {
  const now = savedTexts(page);
  const lost = [...before].filter((mark) => !now.has(mark) && !typedOver.includes(mark));
  assert.deepEqual(lost, []);
  tally.mostTexts = Math.max(tally.mostTexts, now.size);
}

/** The address, opened in a browser that has nothing saved, shows the same game and marks. */
async function checkLink(page, tally) {
  await page.settle();
  const { state } = page;
  const isUnfinished = Object.values(state.asked).some(({ broken }) => broken);
  const isUnrun = state.game === "own" && state.source !== state.written;
  if (isUnfinished || isUnrun) return;
  const copy = await open(page.address, { storage: newStorage() });
  if (state.source && !copy.state.source) copy.screen.widgets.rules.onRun();
  await copy.do({ revealed: state.revealed });
  const shown = ({ source, asked, ...rest }) => ({
    link: linkOf({ source, asked, ...rest }),
    source,
    answers: ["position", "claim", "tried", "worksheet", "table", "why"].map(
      (name) => asked[name]?.value,
    ),
  });
  assert.deepEqual(shown(copy.state), shown(state));
  tally.links++;
}

async function wander(page, dice, steps, tally, deeds = WEIGHTED) {
  const trail = [];
  try {
    for (let step = 1; step <= steps; step++) {
      const name = dice.pick(deeds);
      const texts = savedTexts(page);
      const typedOver =
        name === "write"
          ? Object.values(page.screen.widgets)
              .map(({ text }) => text)
              .join()
          : "";
      let before = page.state;
      DEEDS[name][1](page, dice);
      trail.push(`${name} → ${page.address.slice(0, 150)}`);
      if (name !== "back") checkComputersMoves(page, before, tally);
      // Most of the time the visitor waits, and sometimes they act before the page has answered.
      while (page.owed.size && dice.roll() < 0.95) {
        before = page.state;
        await page.receive(dice.pick([...page.owed]));
        checkComputersMoves(page, before, tally);
      }
      checkSavedTexts(page, texts, typedOver, tally);
      if (step % 16 === 0 && "links" in tally) await checkLink(page, tally);
    }
  } catch (error) {
    console.error(trail.slice(-15).join("\n"));
    throw error;
  }
}

test("the computer's moves are its own, no saved text is lost, and a link gives its screen", async () => {
  const tally = { computerMoves: 0, mostTexts: 0, links: 0 };
  for (const [index, link] of STARTS.entries()) {
    const dice = diceOf(SEED + index);
    Math.random = dice.roll;
    await wander(new Page(link), dice, STEPS, tally);
  }
  for (const link of ["view=code", "game=own", "game=own&rules=START%3D1"]) {
    await wander(await open(link), diceOf(SEED), STEPS / 2, tally, WRITING);
  }
  // Each rule must have had something to check.
  assert.ok(
    tally.computerMoves > 10 && tally.mostTexts > 2 && tally.links > 20,
    JSON.stringify(tally),
  );
});

for (const [name, feature] of Object.entries(features)) {
  test(`the page solves and can be used without ${name}`, async () => {
    const others = FEATURES.filter((each) => each !== feature);
    const page = await open(`position=5&view=${name}`, { features: others });
    assert.match(page.screen.text, /second player \(Orange\) wins/);
    assert.equal(page.state.view, "tree");
    await wander(page, diceOf(SEED), 15, { computerMoves: 0, mostTexts: 0 });
  });
}
