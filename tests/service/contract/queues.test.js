// The driver's queues act as those of the package that LeetCode has.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import * as real from "@datastructures-js/priority-queue";
import { ROOT } from "../../support/service.js";

// It also runs as a solution, so it uses nothing outside itself. Items with equal ranks differ.
function exercise({ PriorityQueue, MinPriorityQueue, MaxPriorityQueue }) {
  let state = 218;
  const below = (bound) => (state = (state * 48271) % 2147483647) % bound;
  const item = () => [below(20), below(1000)];
  const items = () => Array.from({ length: below(9) }, item);
  const byRank = (one, other) => one[0] - other[0];
  const queues = [
    () => new PriorityQueue(byRank),
    () => new PriorityQueue((one, other) => other[0] - one[0], items()),
    () => PriorityQueue.fromArray(items(), byRank),
    () => new MinPriorityQueue(([rank]) => rank, items()),
    () => new MaxPriorityQueue(([rank]) => rank),
    () => MinPriorityQueue.fromArray(items(), ([rank]) => rank),
    () => MaxPriorityQueue.fromArray(items(), ([rank]) => rank),
    () => new MaxPriorityQueue({ compare: byRank }, items()),
  ];
  const ranks = (list) => list.map(([rank]) => rank);
  const steps = [
    (queue) => queue.enqueue(item()).push(item()).size(),
    (queue) => queue.dequeue()?.[0],
    (queue) => [queue.front()?.[0], queue.isEmpty()],
    (queue) => ranks(queue.toArray()),
    (queue) => queue.contains(([rank]) => rank === 7),
    (queue) => below(4) === 0 && ranks(queue.remove(([rank]) => rank % 5 === 0)),
  ];
  const seen = queues.map((make) => {
    const queue = make();
    const results = Array.from({ length: 300 }, () => steps[below(steps.length)](queue));
    return [results, ranks([...queue]), queue.size(), queue.pop()];
  });
  return [
    seen,
    [...MaxPriorityQueue.fromArray([1, 10, 9])],
    [...new MinPriorityQueue(null, ["b", "a"])],
  ];
}

test("seeded steps give the same results on both", () => {
  const folder = mkdtempSync(`${tmpdir()}/uvad-queues-`);
  writeFileSync(`${folder}/solution.js`, `const getSkyline = () => (${exercise})(globalThis);`);
  const driver = `${ROOT}src/commands/languages/drivers/driver.cjs`;
  const printed = execFileSync(process.execPath, [driver, `${folder}/solution.js`], {
    input: "[]",
  });
  rmSync(folder, { recursive: true });
  assert.deepEqual(JSON.parse(printed), JSON.parse(JSON.stringify(exercise(real))));
});
