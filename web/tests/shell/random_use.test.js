/** Seeded random use of whatever is on the screen, while replies and timers come in any order. */

import "../constants.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isAlike } from "../../core/alike.js";
import { linkOf } from "../../core/link.js";
import { stopAll } from "../../core/questions.js";
import * as features from "../../features/index.js";
import { attempt, redo, undo } from "../../play/turns.js";
import { type } from "../../play/typing.js";
import { FEATURES } from "../../shell/registry.js";
import { newStorage, open, openEditor, Page } from "../page.js";
import { PROMISES } from "../promises.js";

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
  /Zoom|^Fit|^Follow|^Follow|SVG|PNG|DOT|CSV|Print this|Download|Choose (files|a folder)|Copy|Switch|Show me|Continue|中文|\d\d/;
const PASTES = ["3\n1 2 4", "2\n5 6", "4 1"];
const rulesText = (mark) => `START = ${5 + (mark % 3)}\ndef moves(n): return range(n)[-2:]\n`;

function diceOf(seed) {
  let last = seed * 7919 + 1;
  const roll = () => {
    last = (last * 48271) % 2147483647;
    return last / 2147483647;
  };
  return { roll, pick: (items) => items[Math.floor(roll() * items.length)] };
}

const pressing =
  (names) =>
  ({ screen }, { pick }) =>
    pick(screen.buttons.filter(({ name }) => names.test(name)))?.click();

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
  paste: [1, ({ store }, { pick }) => store.dispatch(type(0, pick(PASTES), true))],
  keys: [
    1,
    (page, { pick }) => {
      const field = page.screen.fields.at(0);
      for (const text of pick([
        ["1", "1 ", "1 2"],
        ["2", "2 ", "2 3", "2 3 1"],
      ]))
        field?.type(text);
    },
  ],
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
  // An edit may pass through the very text that is saved.
  retype: [
    1,
    ({ screen, state }) => {
      const saved = state.saved.records[`rules.${state.example}`]?.code;
      if (saved) screen.widgets.rules?.onEdit(screen.widgets.rules.text, saved);
    },
  ],
  replace: [3, pressing(/Start again|Bring back|Save it over|^Run$|Back to my|Open my draft/)],
  file: [1, pressing(/New game|Delete this game/)],
  tab: [1, pressing(/^(Tree|Why|Steps|Running time|Your code)$/)],
  keep: [1, pressing(/Save it over/)],
  practice: [1, pressing(/^(Practice|Leave practice)$/)],
  handout: [1, pressing(/Print a handout/)],
  stop: [1, ({ store }) => store.dispatch(stopAll)],
  back: [1, (page, { pick }) => page.go(pick([-1, -1, 1]))],
};
const DRAFT = encodeURIComponent(rulesText(1));
const SOLUTION = encodeURIComponent("class Solution:\n  def canIWin(self, a, b): return True\n");
const WRITING = ["write", "replace", "replace", "back"];
const RULES = [...WRITING, "retype", "file", "move", "tab"];
/** Wandering soon leaves an editor or a practice set, so these runs keep to a few deeds. */
const THEMES = [
  [
    `position=4 6&game=can-i-win&view=code&problem=464&algorithm=yours&code=${SOLUTION}`,
    ["keep", "tab"],
  ],
  ["game=own&view=steps&step=3", RULES],
  ["game=own&position=9", ["write", "move", "tab", "back"]],
  ["game=own", ["file", "file", "back"]],
  [`game=own&example=game-abc&rules=${DRAFT}`, ["replace", "back"]],
  [`game=own&example=squares&rules=${DRAFT}`, ["write", "retype", "back"]],
  ["game=nim&position=2 3", ["practice", "practice", "keys", "back", "back"]],
  ["game=nim", ["paste", "handout"]],
  ["game=tree&practice=7", ["tab"]],
];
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
  // A link to a game file with a blank position opens on the file's START.
  if (isUnfinished || (state.source && !state.position)) return;
  const copy = await open(page.address, { storage: newStorage() });
  // Rules that have not been run have no screen yet. The address still carries their text.
  if (state.game === "own" && state.source !== page.rulesText) {
    return assert.equal(copy.rulesText, page.rulesText);
  }
  if (state.source && !copy.state.source) await copy.click("Run");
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

/** Do one deed at a time, and hold the page to each of its promises once it has come to rest. */
async function wanderSlowly(link, deeds, dice, tally) {
  const saved = JSON.stringify({ version: 1, code: rulesText(0), ran: rulesText(0) });
  const page = await openEditor(link, { storage: newStorage({ "winnable.rules.squares": saved }) });
  const checks = Object.entries(PROMISES).map(([name, promise]) => [name, promise(page, link)]);
  const trail = [link];
  for (let step = 0; step <= STEPS / 4; step++) {
    const [before, deed] = [page.state, step ? dice.pick(deeds) : "open"];
    DEEDS[deed]?.[1](page, dice);
    await page.settle();
    trail.push(`${deed} → ${page.address.slice(0, 150)}`);
    for (const [name, check] of checks) {
      try {
        if (await check(deed, before)) tally[name]++;
      } catch (error) {
        console.error(`${name}\n${trail.join("\n")}`);
        throw error;
      }
    }
  }
}

test("the history, reloads and other tabs keep their promises", async () => {
  const tally = Object.fromEntries(Object.keys(PROMISES).map((name) => [name, 0]));
  for (const [index, [link, deeds]] of [...THEMES, ...THEMES, ...THEMES].entries()) {
    const dice = diceOf(SEED + index);
    Math.random = dice.roll;
    await wanderSlowly(link, deeds, dice, tally);
  }
  assert.ok(Object.values(tally).every(Boolean), JSON.stringify(tally));
});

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
