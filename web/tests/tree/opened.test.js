/** Opened and closed nodes in the link, and what the tree's toolbar offers. */

import "../constants.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { sharedAddress } from "../../core/link.js";
import { attempt } from "../../play/turns.js";
import { open, treeOf } from "../page.js";

const idsOf = (page) => treeOf(page).layout.nodes.map(({ id }) => id);
const nodeOf = (page, id) => treeOf(page).layout.nodes.find((each) => each.id === id);

async function toggle(page, id) {
  treeOf(page).onOpen(nodeOf(page, id));
  await page.settle();
}

test("opened nodes come back through Share, the iframe, a reload and Back", async () => {
  const page = await open("game=can-i-win&position=10 40");
  for (const id of ["2", "2,3", "more", "1"]) await toggle(page, id);
  const ids = idsOf(page);
  assert.ok(ids.includes("2,3,1") && ids.includes("10") && !ids.includes("1,2"));
  assert.match(page.address, /open=2,2-3,root:10,1:0/);
  assert.equal(page.history.length, 1);
  await page.do(attempt(["4"]));
  assert.doesNotMatch(page.address, /open=/);
  page.go(-1);
  assert.deepEqual(idsOf(await page.settle()), ids);
  for (const change of [{}, { embed: true }]) {
    assert.deepEqual(idsOf(await open(sharedAddress(page.state, change))), ids);
  }
  assert.deepEqual(idsOf(await page.reload()), ids);
});

test("a proof's nodes are kept apart from the game tree's", async () => {
  const page = await open("position=12&view=why");
  await toggle(page, "");
  assert.match(page.address, /open=proof\d:0/);
  assert.deepEqual(idsOf(await page.reload()), [""]);
  await page.do({ view: "tree" });
  assert.ok(idsOf(page).length > 1);
});

test("the opened nodes of a game file wait for Run", async () => {
  const rules = encodeURIComponent("START = 9\nmoves = lambda n: [n - 1, n - 2][:n]\n");
  const page = await open(`game=own&rules=${rules}&position=9&open=root:0`);
  await page.click("Run");
  assert.deepEqual(idsOf(page), [""]);
});

test("a garbled or huge list is harmless", async () => {
  const usual = idsOf(await open("position=12"));
  const many = Array.from({ length: 50_000 }, (_, index) => `99-${index}`);
  for (const value of ["__proto__,:,--,1:x,1:-4,root:1e9,%ff,<b>", many]) {
    assert.deepEqual(idsOf(await open(`position=12&open=${value}`)), usual);
  }
  const page = await open("game=nim&position=5000&open=root:999999999,1.1:999999999");
  assert.ok(idsOf(page).length < 700);
  assert.match(page.screen.text, /no room for more nodes/);
});

test("playing to a node says that it stops at the computer's turn", async () => {
  const page = await open("opponent=orange");
  treeOf(page).onChoose("1,3");
  page.control("buttons", "Play up to the computer's turn").click();
  assert.deepEqual(page.state.moves, ["1"]);
  await page.settle();
  page.says("notice", "only as far as its turn");
});

test("the root stands over the middle of its children, unless their row is too long", async () => {
  const page = await open("game=tic-tac-toe");
  const offsets = () => nodeOf(page, "").children.map(({ x }) => x - nodeOf(page, "").x);
  assert.ok(Math.abs(offsets()[0] + offsets().at(-1)) < 1);
  await page.do({ screen: { ...page.state.screen, panelWidth: 350 } });
  assert.equal(offsets()[0], 0);
});

test("a node that is opened is drawn once, with its children", async () => {
  const page = await open("game=can-i-win&position=10 40");
  const drawn = [];
  page.onDraw = (state) => drawn.push(state);
  await toggle(page, "2");
  assert.equal(drawn.length, 1);
  assert.ok(drawn[0].asked["tree at 2"].value.children.length);
});
