// What heavy requests cost the other clients of one loop and one worker.
import assert from "node:assert/strict";
import { nestedBuildings } from "../support/inputs.js";
import { withService } from "../support/service.js";
import { askOnce, closeAll, head, openMany, postOf, SMALL_REQUEST } from "../support/socket.js";
import { alternate, median, medianRatio, milliseconds, printResult } from "./measure.js";

const SLOW = head("GET /accordion/generate?count=10000");
const HEAVY = {
  "a large body": postOf("/skyline", JSON.stringify({ buildings: nestedBuildings(400000) })),
  "a generated input": SLOW,
};

const withOneThread = (use) => withService(["--threads", 1, "--timeout", 3], use);

async function secondsFor(ask) {
  const start = performance.now();
  assert.equal((await ask()).status, 200);
  return (performance.now() - start) / 1000;
}

function printWaits(work, waits, heavies, floor) {
  const [us, them] = [waits, heavies].map((seconds) => milliseconds(median(seconds)));
  printResult(work, "the heavy request", us, them, medianRatio(heavies, waits), floor);
}

async function waitBeside(service, request) {
  const [heavy, small] = await openMany(service, 2);
  let isAnswered = false;
  heavy.socket.once("data", () => (isAnswered = true));
  await heavy.send(request);
  const waits = [];
  while (!isAnswered) waits.push(await secondsFor(() => small.ask(SMALL_REQUEST)));
  closeAll([heavy, small]);
  return [waits.reduce((a, b) => Math.max(a, b)), waits.reduce((a, b) => a + b)];
}

async function waitBehindFlood(service) {
  const alone = await secondsFor(() => askOnce(service, SLOW));
  for (const connection of await openMany(service, 135)) {
    await connection.send(SLOW);
    connection.close();
  }
  return [
    await secondsFor(() => askOnce(service, head("GET /accordion/generate?count=20"))),
    alone,
  ];
}

export async function benchFairness() {
  const measure = async (work, once, floor) => {
    const [rounds] = await alternate(3, [() => withOneThread(once)]);
    printWaits(work, ...[0, 1].map((side) => rounds.map((round) => round[side])), floor);
  };
  for (const [name, request] of Object.entries(HEAVY))
    await measure(
      `a small request's longest wait beside ${name}`,
      (ours) => waitBeside(ours, request),
      2,
    );
  await measure("20 decks behind 135 abandoned requests for 10,000", waitBehindFlood, 0.5);
}
