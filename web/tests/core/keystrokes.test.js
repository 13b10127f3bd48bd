/** What is asked and drawn while a position is being typed. */

import "../constants.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { type } from "../../play/typing.js";
import { showChildren } from "../../tree/opened.js";
import { open } from "../page.js";

/** A page in which some texts have just been typed, with no pause between them. */
async function typed(...texts) {
  const page = Object.assign(await open("position=3"), { heard: [], drawn: [] });
  page.onDraw = (state) => page.drawn.push(state);
  for (const text of texts) page.store.dispatch(type(0, text, false));
  return page;
}

test("a keystroke that comes alone is first drawn with all of its answers", async () => {
  const { drawn } = await (await typed("+++++")).settle();
  assert.equal(drawn[0].asked.position.value.verdict.outcome, "loss");
  assert.ok(Object.values(drawn[0].asked).every(({ done }) => done));
});

test("during typing, only the verdict is asked for, and the rest comes after a pause", async () => {
  const page = await typed("+++++", "++++++");
  const answered = () => page.heard.map(([{ ask }]) => ask);
  while (page.state.keystrokes) await page.receive([...page.owed][0]);
  assert.deepEqual(answered(), ["position"]);
  await page.settle();
  assert.deepEqual(answered(), ["position", "moves", "tree"]);
});

test("a keystroke is drawn without its verdict if that is slow to come", async () => {
  const page = await typed("+++++");
  await page.receive([...page.owed].at(-1));
  const [drawn] = page.drawn;
  assert.equal(drawn.position, "+++++");
  assert.equal(drawn.asked.position.value, null);
});

test("the old tree is dimmed from the second quick keystroke until the new one comes", async () => {
  const isDimmed = (page) => page.screen.part("panel").markup.includes("lagging");
  assert.ok(!isDimmed(await typed("+++++")));
  const page = await typed("+++++", "++++++");
  while (!page.state.asked["tree root"].value) {
    assert.ok(isDimmed(page));
    await page.receive([...page.owed][0]);
  }
  assert.ok(!isDimmed(page));
});

test("a node that is opened before the pause is answered after it", async () => {
  const page = await typed("+++++", "++++++");
  await page.do((state) => showChildren(state, "2", null));
  assert.equal(page.state.keystrokes, 0);
  assert.ok(Object.values(page.state.asked).every(({ done }) => done));
});
