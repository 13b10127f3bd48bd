/** The order in which an engine gives its jobs to a worker. */

import "../constants.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { solver } from "../../runtime/engine.js";

/** The positions that the worker has been asked about. */
const asked = [];
let tell;

Object.assign(globalThis, {
  WORKER_URL: "worker.js",
  document: { baseURI: "file:///" },
  Worker: class {
    addEventListener(type, listener) {
      if (type === "message") tell = (data) => listener({ data });
    }
    postMessage({ text }) {
      asked.push(JSON.parse(text).position);
    }
  },
});

const reply = (value) => tell({ reply: JSON.stringify({ value, done: false }) });

function ask(position) {
  const isUrgent = ({ value }) => value !== "verdict";
  return solver.run({ request: { ask: "position", position }, isUrgent, rest: 150, hear() {} });
}

test("a job rests once after its urgent part, and the next finds the worker idle", async (t) => {
  t.mock.timers.enable({ apis: ["setTimeout"] });
  solver.start();
  tell({ ready: true });
  const cancel = ask("+");
  await Promise.resolve();
  reply("board");
  reply("verdict");
  assert.deepEqual(asked, ["+", "+"]);
  cancel();
  ask("++");
  await Promise.resolve();
  reply("verdict");
  assert.deepEqual(asked, ["+", "+", "++"]);
  t.mock.timers.tick(150);
  await Promise.resolve();
  reply("verdict");
  assert.deepEqual(asked, ["+", "+", "++", "++", "++"]);
});
