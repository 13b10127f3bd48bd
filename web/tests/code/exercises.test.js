/** Your code offers the exercise of the game on screen, and takes in marks one row at a time. */

import "../constants.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { isForRunner, replied } from "../../core/questions.js";
import { hasUnsavedWork, merged } from "../../core/saved.js";
import { code } from "../../features/code/index.js";
import {
  amend,
  markingQuestions,
  markingTimers,
  runningJobs,
  startMarking,
} from "../../features/code/marking.js";
import { fullStorage, newStorage, open } from "../page.js";

const editorOf = (page) => page.screen.widgets.solution.text;
const dropped = (files) =>
  startMarking(Object.entries(files).map(([path, text]) => ({ path, data: btoa(text) })));
const rowsOf = (page, problem = "292") => page.state.saved.records[`marks.${problem}`].rows;
const verdictsOf = (page) => rowsOf(page).map(({ mark }) => mark?.verdict);
const tableOf = (page) => rowsOf(page).map(({ name, mark }) => `${name} ${mark?.verdict}`);
const answer = (page, reply, name = runningJobs(page.state)[0].name) =>
  page.do(replied(name, page.state.asked[name].question, { value: null, done: true, ...reply }));
const runningIn = (page) => runningJobs(page.state).map(({ job }) => job.row.name);
async function openStoredTable(page) {
  await page.click("Mark files…");
  await page.click(page.screen.buttons.find(({ name }) => name.startsWith("Marks for")).name);
}
const WRONG = { verdict: "wrong", message: { key: "Wrong.", values: {} } };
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
  assert.ok(!JSON.stringify(page.state.asked["mark 0"].question.request).includes(last));
  const trial = { function: "canWinNim", tier: "small", index: 2, found: null };
  const crash = { broken: "crashed", stage: { seconds: 1, progress: 0, trial } };
  await answer(page, crash);
  assert.equal(page.state.asked["mark 1"].question.request.solution.code, last);
  await answer(page, { value: PASS });
  await answer(page, crash);
  assert.equal(rowsOf(page)[0].mark.shown, "n = 3");
  assert.match(page.screen.text, /a\.py Error Python itself stopped/);

  await answer(page, { broken: "unloaded" });
  assert.equal(page.state.asked["mark 0"], undefined);
  assert.match(page.screen.text, /files: .*Waiting 1/);
  await page.click("Go on");
  await answer(page, { broken: "timeout" });
  await answer(page, { broken: "timeout" });
  assert.deepEqual(verdictsOf(page), ["error", ...unread.map(() => "unread"), "pass", "unread"]);
});

test("the marks wait while another game is on screen", async () => {
  const page = await open("game=tic-tac-toe&view=code");
  await page.do(dropped({ "a.py": "" }));
  await answer(page, { value: PASS });
  await page.click("Back to the editor");
  await page.choose("Problem", "292");
  await openStoredTable(page);
  assert.match(page.screen.text, /Marks for Tic-tac-toe.*1 file: Passed 1/);
});

test("a second drop adds its rows, even while the first is being marked", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "a.py": "# ann", "b.py": "# bo" }));
  await answer(page, { value: PASS });
  await page.do(dropped({ "c.py": "# cy" }));
  await answer(page, { value: WRONG });
  await answer(page, { value: PASS });
  assert.deepEqual(tableOf(page), ["a.py pass", "b.py wrong", "c.py pass"]);
});

test("a file of the same name takes a row only if it is the same file", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "a.py": "# ann" }));
  await page.do(dropped({ "a.py": "# bo" }));
  await answer(page, { value: PASS });
  await answer(page, { value: WRONG });
  assert.deepEqual(tableOf(page), ["a.py pass", "a.py (2) wrong"]);
  await page.do(dropped({ "a.py": "# bo" }));
  await answer(page, { value: PASS });
  await page.do(dropped({ "a.py": "# ann" }));
  await answer(page, { broken: "timeout" });
  assert.deepEqual(tableOf(page), ["a.py pass", "a.py (2) pass"]);
});

test("the marks outlast a reload and a crash, and Clear can be undone", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "a.py": "# ann", "b.py": "# bo" }));
  await answer(page, { value: PASS });
  assert.match((await page.reload()).screen.text, /a\.py Passed b\.py Not marked/);

  const later = await page.newTab();
  await later.click("Mark files…", "Clear");
  assert.doesNotMatch((await later.reload()).screen.text, /a\.py/);
  await later.click("Bring them back");
  await later.do(dropped({ "b.py": "# bo" }));
  await answer(later, { value: WRONG });
  assert.deepEqual(tableOf(later), ["a.py pass", "b.py wrong"]);
});

test("Clear also stops the marking", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "a.py": "# ann", "b.py": "# bo" }));
  await page.click("Clear");
  assert.deepEqual([page.state.asked.mark, rowsOf(page)], [undefined, []]);
});

test("marks that cannot be stored say so, and outlast a reload", async () => {
  const page = await open("view=code&problem=292", { storage: fullStorage() });
  await page.do(dropped({ "a.py": "# ann" }));
  await answer(page, { value: PASS });
  const again = await page.reload();
  assert.match(again.screen.text, /will not store these marks.*a\.py Passed/);
  assert.ok(hasUnsavedWork(again.state));
});

test("marks belong to the rules that they were made under, and so does their evidence", async () => {
  const page = await open("game=own&example=wythoff&view=code");
  const wythoff = page.rulesText;
  await page.do(dropped({ "ann.py": "def can_win(position): return True" }));
  await page.finish();
  assert.match(page.screen.text, /Marks for Wythoff's game.*ann\.py Wrong/);
  await page.click("Edit the rules");
  await page.choose("Game file", "chomp");
  assert.doesNotMatch(page.screen.text, /ann\.py/);

  await page.choose("Game file", "wythoff");
  await page.write("rules", "START = 3\ndef moves(n): return range(n)\n");
  await page.click("Run");
  assert.doesNotMatch(page.screen.text, /ann\.py/);
  const later = await page.newTab();
  await openStoredTable(later);
  await later.do(amend({ openRow: "ann.py" }));
  await later.click("See its proof");
  assert.deepEqual([later.state.source, later.outcome], [wythoff, "loss"]);
  assert.match(later.state.saved.records["rules.wythoff"].code, /START = 3/);
});

test("a stored table of marks opens whole", async () => {
  const message = { key: "check.wrong", values: { got: "True", expected: "False" } };
  const mark = { verdict: "wrong", message, shown: "n = 4", position: "4" };
  const rows = [{ name: "a.py", contents: "x", mark, code: "def canWinNim(n): return True" }];
  const record = JSON.stringify({ version: 1, problem: "292", rows });
  const page = await open("", { storage: newStorage({ "winnable.marks.292": record }) });
  await page.click("Mark files…");
  await page.choose("Problem", "292");
  await page.do(amend({ openRow: "a.py" }));
  assert.match(page.screen.text, /n = 4\s+Your code gives True\. The right answer is False/);
  await page.click("Step through it");
  page.says("narration", "canWinNim(4)");
});

test("a comment in the rules does not split the marks, and other rules are told apart", async () => {
  const page = await open("game=own&example=wythoff&view=code");
  const wythoff = page.rulesText;
  await page.click("Edit the rules");
  const markUnder = async (rules, name) => {
    await page.write("rules", rules);
    await page.click("Run");
    await page.do(dropped({ [name]: "" }));
    await answer(page, { value: PASS });
  };
  await markUnder(wythoff, "ann.py");
  await markUnder(`${wythoff}# a typo\n`, "bo.py");
  assert.match(page.screen.text, /Marks for Wythoff's game [^(].*ann\.py Passed bo\.py Passed/);
  await markUnder(`${wythoff}START = (2, 3)\n`, "cy.py");
  assert.match(page.screen.text, /game \(current rules\)/);
  assert.match(page.screen.text, /game \(other rules, version \w+\) \( ?2 ?\)/);
});

test("cleared marks can be brought back after another drop, and take no one's row", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "a.py": "# ann" }));
  await answer(page, { value: PASS });
  await page.click("Clear");
  await page.do(dropped({ "a.py": "# bo" }));
  await page.click("Bring them back");
  await answer(page, { value: WRONG });
  assert.deepEqual(tableOf(page), ["a.py wrong", "a.py (2) pass"]);
});

test("a file that was not reached before a reload keeps its row from a namesake", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "bob.py": "# first" }));
  const later = await page.reload();
  assert.match(later.screen.text, /Drop it again/);
  await later.do(dropped({ "bob.py": "# second" }));
  await answer(later, { value: PASS });
  await later.do(dropped({ "bob.py": "# first" }));
  await answer(later, { value: WRONG });
  assert.deepEqual(tableOf(later), ["bob.py wrong", "bob.py (2) pass"]);
});

test("a stored mark reads the same after its keys and slots are renamed", async () => {
  const page = await open("game=tic-tac-toe&view=code");
  await page.do(
    dropped({ "a.py": 'def best_move(p): return p.replace(".", "XO"[p.count(".") % 2 == 0], 1)' }),
  );
  await page.finish();
  const record = page.storage["winnable.marks.tic-tac-toe"];
  const shown = async (stored) => {
    const storage = newStorage({ "winnable.marks.tic-tac-toe": stored });
    const later = await open("game=tic-tac-toe&view=code", { storage });
    await later.click("Mark files…");
    await later.do(amend({ openRow: "a.py" }));
    return later.screen.text;
  };
  const whole = await shown(record);
  assert.match(whole, /Your code moves to.*shortest game.*Replay it/);
  assert.equal(await shown(record.replaceAll('"key":"', '"key":"old.')), whole);
  assert.equal(await shown(record.replaceAll('"best":', '"old":')), whole);
});

test("a file that passes a limit gets the limit's message", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "a.py": "" }));
  const trial = { function: "canWinNim", tier: "small", index: 2, found: null };
  const error = { key: "run.file_count", values: { limit: "1000" } };
  await answer(page, { broken: "crashed", error, stage: { seconds: 1, progress: 0, trial } });
  assert.deepEqual([verdictsOf(page), rowsOf(page)[0].mark.message], [["error"], error]);
});

test("a mended file takes its unread row only when the same class is dropped again", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "ann.py": "# ann", "a.py": "\0" }));
  await answer(page, { value: PASS });
  await page.do(dropped({ "ann.py": "# ann", "a.py": "\0 another" }));
  await answer(page, { value: PASS });
  assert.deepEqual(tableOf(page), ["a.py unread", "ann.py pass"]);
  await page.do(dropped({ "a.py": "# whose?" }));
  await answer(page, { value: WRONG });
  await page.do(dropped({ "ann.py": "# ann", "a.py": "# mended" }));
  await answer(page, { value: PASS });
  await answer(page, { value: PASS });
  assert.deepEqual(tableOf(page), ["a.py pass", "ann.py pass", "a.py (2) wrong"]);
});

test("two tabs' marks are merged into one row for each file", () => {
  const [ann, bo] = ["ann", "bo"].map((contents) => ({ name: "a.py", contents }));
  const tabs = [{ rows: [ann, { ...bo, mark: WRONG }] }, { rows: [{ ...ann, mark: PASS }] }];
  tabs[0].rows[1].name = "a.py (2)";
  for (const [stored, unsaved] of [tabs, tabs.toReversed()]) {
    const { rows } = merged(stored, unsaved, code.merges);
    assert.deepEqual(rows, [{ ...ann, mark: PASS }, tabs[0].rows[1]]);
  }
  const { rows } = merged({ rows: [ann] }, { rows: [bo] }, code.merges);
  assert.deepEqual(rows, [ann, { ...bo, name: "a.py (2)" }]);
});

test("a file whose time runs out is marked again, once", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "a.py": "# ann" }));
  const trial = { function: "canWinNim", tier: "small", index: 2, found: null };
  for (const verdict of [undefined, "unread"]) {
    await answer(page, { done: false, stage: { seconds: 1, progress: 0, trial } });
    await page.do(markingTimers(page.state)["mark 0"].action);
    assert.deepEqual(verdictsOf(page), [verdict]);
  }
});

test("the cause of a missing mark does not repeat the file's name", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "a.py": "# ann" }));
  const refusal = { error: { key: "check.too_nested", values: { file: "a.py" } } };
  await answer(page, refusal);
  await answer(page, refusal); // a refusal is tried once more, alone
  assert.match(page.screen.text, /a\.py Not marked is nested too deeply/);
});

test("files are checked side by side, and each reply marks its own file", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "a.py": "# ann", "b.py": "# bo", "c.py": "# cy" }));
  assert.deepEqual(runningIn(page), ["a.py", "b.py"]);
  const { question } = page.state.asked["mark 0"];
  await answer(page, { value: WRONG }, "mark 1");
  assert.deepEqual(runningIn(page), ["a.py", "c.py"]);
  assert.equal(page.state.asked["mark 0"].question, question);
  await answer(page, { value: PASS }, "mark 1");
  assert.deepEqual(verdictsOf(page), [undefined, "wrong", "pass"]);
});

test("a check that breaks off is tried again with no other beside it", async () => {
  for (const broken of ["timeout", "crashed"]) {
    const page = await open("view=code&problem=292");
    await page.do(dropped({ "a.py": "# ann", "b.py": "# bo", "c.py": "# cy" }));
    await answer(page, { broken });
    assert.deepEqual(runningIn(page), ["b.py"]);
    await answer(page, { value: WRONG });
    assert.deepEqual(runningIn(page), ["a.py"]);
    await answer(page, { value: PASS });
    assert.deepEqual(runningIn(page), ["c.py"]);
    assert.deepEqual(verdictsOf(page), ["pass", "wrong", undefined]);
  }
});

test("the verdict on a crash needs no new Python", async () => {
  const page = await open("view=code&problem=292");
  await page.do(dropped({ "a.py": "# ann" }));
  const trial = { function: "canWinNim", tier: "small", index: 2, found: null };
  const reply = { value: null, done: true, broken: "crashed", stage: { trial } };
  const crashed = {
    ...page.state,
    ...replied("mark 0", page.state.asked["mark 0"].question, reply)(page.state),
  };
  assert.equal(isForRunner(markingQuestions(crashed)["mark 0 interrupted"]), false);
});

test("a lesson puts the table of marks away", async () => {
  const page = await open("");
  await page.click("Mark files…");
  assert.match(page.screen.text, /Marks for .*Choose Python files/);
  await page.click("Start here");
  assert.equal(page.state.showsMarks, false);
});
