/** Play each kind of game, against a person and against the computer. */

import "../constants.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "../page.js";

const cellsOf = (page) => page.screen.part("board").buttons;

test("two people play, with Undo, Redo and a review", async () => {
  const page = await open("");
  await page.press(0);
  page.sees("win", "Orange wins in 1 move");
  await page.click("Undo");
  assert.equal(page.board, "++++");
  await page.click("Redo");
  assert.equal(page.board, "--++");
  await page.press(0);
  page.sees("loss", "Blue threw the win away at move 1");
  await page.click("Go back to that move");
  assert.equal(page.board, "++++");
});

test("a cell plays the move that it names, and every move stays within reach", async () => {
  for (const [link, cell, name, after] of [
    ["position=++++", 1, /cells 2 and 3/, "+--+"],
    ["position=++++", 2, /cells 3 and 4/, "++--"],
    ["game=nim&position=3 4 5", 2, /take 1/, "2 4 5"],
    ["game=nim&position=7", 6, /take 1/, "6"],
    ...["--++++", "+--+++", "++--++", "+++--+", "++++--"].map((after, cell) => [
      "position=6",
      cell,
      new RegExp(`cells ${after.indexOf("-") + 1} and`),
      after,
    ]),
  ]) {
    const page = await open(link);
    assert.match(cellsOf(page)[cell].name, name);
    await page.press(cell);
    assert.equal(page.board, after);
  }
});

test("the perfect computer plays either side, and the fallible one slips", async () => {
  const page = await open("game=can-i-win&position=10 11");
  await page.choose("Opponent", "orange");
  await page.press(2);
  page.sees("loss", "Orange has won");
  page.says("last-move", "Orange's last move: pick 8.");
  await page.click("Undo");
  assert.equal(page.board, "10 11");

  for (const [skill, after] of Object.entries({ 100: /^\+--\+$/, 0: /^(--\+\+|\+\+--)$/ })) {
    const flip = await open(`position=++++&skill=${skill}`);
    await flip.do({ luck: [0.1, 0.1] });
    await flip.choose("Opponent", "blue");
    assert.match(flip.board, after);
  }
});

test("nothing moves for the computer, and it does not follow to another game", async () => {
  const page = await open("game=subtraction:1,2,3&position=12&opponent=orange");
  cellsOf(page).at(-1).click();
  let tries = 0;
  while (page.state.moves.length === 1) {
    const { screen } = page;
    const { position, moves } = page.state.asked;
    if (position.done && moves?.done) {
      assert.match(screen.text, /The computer is thinking/);
      const { layout, onPlay } = Object.values(screen.widgets)[0];
      cellsOf(page).at(-1).click();
      screen.part("moves").buttons.at(-1).click();
      onPlay(layout.nodes.at(-1));
      assert.deepEqual(page.state.moves, ["1.1"]);
      tries++;
    }
    await page.receive([...page.owed][0]);
  }
  assert.ok(tries > 0);
  assert.equal((await page.settle()).board, "8");

  await page.choose("Opponent", "blue");
  await page.click("Flip Game II 294");
  assert.deepEqual([page.board, page.state.opponent], ["++++", ""]);
});

test("heap games take their rules from the form", async () => {
  const page = await open("");
  await page.choose("More games", "nim");
  page.sees("win", "take 2 from heap 1");
  await page.press(1);
  assert.deepEqual([page.board, page.outcome], ["1 4 5", "loss"]);

  await page.choose("More games", "octal:0.77");
  await page.press(3);
  await page.press(3);
  assert.deepEqual([page.board, page.outcome], ["3 3", "loss"]);
  await page.choose("Well-known games", "octal:0.137");
  assert.deepEqual([page.board, page.control("fields", "Octal code").value], ["9", "0.137"]);
  assert.ok(!page.control("selects", "More games").options.includes("octal:0.137"));
  await page.paste("Octal code", "0.04");
  assert.match(page.screen.text, /take 2 from inside a heap/);
  assert.match(page.screen.markup, /\.selected=‹true›>‹Another octal code/);
  await page.paste("Octal code", "0.9");
  page.says("complaint", "“9” is not an octal digit");

  await page.choose("More games", "subtraction:1,2,3");
  await page.paste("Heaps", "10^18");
  page.sees("loss");
  await page.type("Amounts you may take", "");
  page.says("complaint", "empty");
});

test("the switches for misère and for reusing numbers", async () => {
  const flip = await open("position=++-++");
  flip.sees("loss");
  await flip.flip("Misère: last move loses");
  flip.sees("win");

  const pool = await open("game=can-i-win&position=10 40");
  pool.sees("loss");
  await pool.flip("Reuse numbers");
  pool.sees("win", "pick 7");
  await pool.click("Why");
  pool.says("panel", "first part at a total of 27");
});

test("guessing against the adversary", async () => {
  const page = await open("game=guess&position=10");
  page.sees("cost", "You need 16");
  page.sees("cost", "middle can cost 22");
  await page.press(6);
  page.says("last-move", "You guessed 7: higher");
  await page.press(1);
  page.sees("cost", "You paid 16");
});

test("tic-tac-toe against the computer, from Orange's turn", async () => {
  const page = await open("game=tic-tac-toe&position=X...O...X&opponent=blue");
  await page.press(2);
  assert.equal(page.board, "X.O.O.X.X");
  await page.press(3);
  page.sees("loss", "Blue (X) has won");
  const [blues] = /cells ‹first.*?<\/g>/s.exec(page.screen.part("board").markup);
  assert.equal(blues.match(/l8 8/g).length, 3); // each cross begins with this stroke
  page.sees("loss", "threw the draw away at move 1");
  await page.click("Undo");
  assert.equal(page.board, "X.O.O.X.X");
});

test("coins keep the score, and can be played again", async () => {
  const page = await open("game=coins&position=[1,5,2]&opponent=orange");
  await page.press(-1);
  assert.equal(page.board, "[1]");
  await page.press(0);
  page.sees("win", "Orange has won by 2");
  assert.match(page.screen.text, /Blue 3, Orange 5/);
  await page.click("Play again");
  assert.equal(page.board, "[1, 5, 2]");
});

test("practice deals alike for everyone, and plays out a wrong move", async () => {
  const link = "game=nim&practice=7&round=1";
  const [page, classmate] = [await open(link), await open(link)];
  assert.equal(classmate.board, page.board);
  await classmate.click("Orange");
  assert.match(classmate.screen.text, /Not so: Blue wins/);

  await page.click("Blue");
  assert.match(page.screen.text, /Now play a winning move/);
  assert.equal(page.outcome, undefined);
  page.screen.part("moves").buttons[0].click();
  assert.match((await page.settle()).screen.text, /That loses/);
  page.sees("loss", "Orange has won");
  await page.click("Next position");
  assert.match(page.screen.text, /round 2/);
  assert.equal(page.outcome, undefined);
});

test("an open round is not carried out of practice", async (context) => {
  context.mock.method(Math, "random", () => 0);
  for (const way of [
    ["Leave practice"],
    ["Can I Win 464", "Flip Game II 294"],
    ["Your code", "Step through"],
  ]) {
    const page = await open("position=++-++");
    await page.click("Practice");
    assert.notEqual(page.board, "++-++");
    page.control("buttons", "Blue");
    await page.click(...way);
    assert.equal(page.board, "++-++");
  }
});
