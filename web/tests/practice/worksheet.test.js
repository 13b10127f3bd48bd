/** Practice on a drawn tree. */

import "../constants.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { merged } from "../../core/saved.js";
import { practice } from "../../features/index.js";
import { giveClaim } from "../../features/practice/marking.js";
import { toggleBranch } from "../../features/practice/worksheet.js";
import { open, treeOf } from "../page.js";

const namesOf = (page) => treeOf(page).layout.nodes.map(({ node }) => node.name);

test("the request for the root's value goes once it is given", async () => {
  const page = await open("game=tree&practice=7");
  await page.do(toggleBranch(["1"]));
  page.says("notice", "First give the root's value");
  await page.do(giveClaim("3"));
  assert.equal(page.state.notice, null);
});

test("every size of dealt tree fits a phone", async () => {
  const [panelWidth, sizes] = [353, new Set()];
  for (let round = 1; sizes.size < 3; round++) {
    const page = await open(`game=tree&practice=7&round=${round}`);
    await page.do({ screen: { ...page.state.screen, panelWidth } });
    await page.do(giveClaim("3"));
    for (const checked of [false, true]) {
      await page.do({ checked });
      const { layout, leastScale } = treeOf(page);
      assert.ok(layout.box.width * leastScale <= panelWidth, `round ${round}`);
      sizes.add(layout.nodes.length);
    }
  }
});

test("a tree keeps its letters in Steps", async () => {
  const page = await open("game=tree&practice=7");
  await page.do(giveClaim("3"));
  await page.click("Check");
  const names = namesOf(page);
  await page.click("See it in Steps");
  assert.equal(names[0], "A");
  assert.deepEqual(namesOf(page), names);
});

test("two tabs' lists for a handout are merged line by line", () => {
  const { positions } = merged({ positions: "3 4\n5" }, { positions: "5\n6 7" }, practice.merges);
  assert.equal(positions, "3 4\n5\n6 7");
});
