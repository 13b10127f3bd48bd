/** Your code offers the exercise of the game on screen, and takes in marks one row at a time. */

import "./constants.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { replied } from "../core/questions.js";
import { startMarking } from "../features/code/marking.js";
import { newStorage, open } from "./page.js";

const editorOf = (page) => page.screen.widgets.solution.text;
const dropped = (files) =>
  startMarking(Object.entries(files).map(([path, text]) => ({ path, data: btoa(text) })));
const verdictsOf = (page) => page.state.marking.marks.map(({ verdict }) => verdict);
const answer = (page, reply) =>
  page.do(replied("mark", page.state.asked.mark.question, { value: null, done: true, ...reply }));
const PASS = { verdict: "pass", message: { key: "Right.", values: {} } };

test("each game opens on its own exercise", async () => {
  const starters = {
    "tic-tac-toe": /^def best_move/,
    tree: /^def alphabeta/,
    coins: /predictTheWinner/,
    nim: /nimGame/,
    flip: /canWin\(/,
    own: /START = [\s\S]*def best_move/,
  };
  for (const [game, starter] of Object.entries(starters)) {
    assert.match(editorOf(await open(`game=${game}&view=code`)), starter);
  }
});

test("a link's problem, and the code saved for it, open beside any game", async () => {
  const storage = newStorage({ "winnable.code.464": '{"version":1,"code":"# kept"}' });
  const page = await open("game=tic-tac-toe&view=code&problem=464", { storage });
  assert.equal(editorOf(page), "# kept");
  await page.choose("Problem", "alphabeta");
  await page.write("solution", "# mine");
  assert.equal(editorOf(await page.reload()), "# mine");
  assert.equal(JSON.parse(storage["winnable.code.464"]).code, "# kept");
});

test("a check is handed one file, and whatever becomes of it the next is marked", async () => {
  const page = await open("view=code&problem=292");
  const unread = Array.from({ length: 300 }, (_, number) => [`b${number}.go`, ""]);
  const [first, last] = ["# ann's", "# cy's"];
  await page.do(
    dropped({ "a.py": first, ...Object.fromEntries(unread), "c.py": last, "d.py": "" }),
  );
  assert.ok(!JSON.stringify(page.state.asked.mark.question.request).includes(last));
  const trial = { function: "canWinNim", tier: "small", index: 2, found: null };
  await answer(page, { broken: "crashed", stage: { seconds: 1, progress: 0, trial } });
  assert.equal(page.state.marking.marks[0].shown, "n = 3");
  assert.match(page.screen.text, /a\.py Error Python itself stopped/);
  assert.equal(page.state.asked.mark.question.request.own.code, last);

  await answer(page, { broken: "unloaded" });
  assert.equal(page.state.asked.mark, undefined);
  await page.click("Go on");
  await answer(page, { value: PASS });
  await answer(page, { broken: "timeout" });
  assert.deepEqual(verdictsOf(page), ["error", ...unread.map(() => "unread"), "pass", "unread"]);
});

test("the marks wait while another game is on screen", async () => {
  const page = await open("game=tic-tac-toe&view=code");
  await page.do(dropped({ "a.py": "" }));
  await answer(page, { value: PASS });
  await page.click("Back to the editor");
  await page.choose("Problem", "292");
  await page.click("Show the marks");
  assert.match(page.screen.text, /Marks for Tic-tac-toe.*1 file: Passed 1/);
});
