// One large request at a time, and the skyline solver alone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import * as inputs from "../support/inputs.js";
import { cpuSecondsOf } from "../support/service.js";
import {
  alternate,
  median,
  medianRatio,
  milliseconds,
  printResult,
  requestTime,
  run,
  saved,
  SCRATCH,
  TOOLS,
} from "./measure.js";
import { startFastify, startOurs, withServers } from "./peers.js";

const WARM_UP_ROUNDS = 5;
const ROUNDS = 21;

function printTimes(work, against, ours, theirs, floor) {
  const [us, them] = [ours, theirs].map((seconds) => milliseconds(median(seconds)));
  printResult(work, against, us, them, medianRatio(theirs, ours), floor);
}

/** A contender takes a file for its output, and returns its time. */
async function race(work, against, contenders, floor) {
  const [ours, theirs] = contenders.map((contender) => {
    contender(`${SCRATCH}/answer`);
    return readFileSync(`${SCRATCH}/answer`, "utf8").trimEnd();
  });
  assert.ok(ours === theirs, `the answers differ: ${work}`);
  const timed = contenders.map((contender) => () => contender("/dev/null"));
  await alternate(WARM_UP_ROUNDS, timed);
  printTimes(work, against, ...(await alternate(ROUNDS, timed)), floor);
}

/** The service's CPU time for two requests, each [path, body]. */
async function compareCpu({ url, pid }, work, against, requests, floor) {
  const REPEATS = 40;
  const contenders = requests.map(([path, body], side) => {
    const file = saved(`body-${side}`, body);
    return () => {
      const before = cpuSecondsOf(pid);
      inputs.times(REPEATS, () => requestTime(url + path, file));
      return (cpuSecondsOf(pid) - before) / REPEATS;
    };
  });
  printTimes(`${work}, CPU time`, against, ...(await alternate(3, contenders)), floor);
}

/** Other forms of a request, beside clean judge text. */
async function compareForms(ours, decks) {
  const size = 16 << 20;
  await compareCpu(
    ours,
    "an exam of 16 MiB of `0xFD`",
    "a clean `/xor/text`",
    [
      ["/xor/exam", Buffer.alloc(size, 0xfd)],
      ["/xor/text", Buffer.alloc(size, "1234567 7654321\n")],
    ],
    1,
  );

  const city = inputs.asText(inputs.randomBuildings(500000, 1e6));
  await compareCpu(
    ours,
    "500,000 buildings as CSV with a header",
    "the same as clean text",
    [
      [
        "/skyline/text",
        `left,height,right\r\n${city.replaceAll(" ", ",").replaceAll("\n", "\r\n")}`,
      ],
      ["/skyline/text", city],
    ],
    0.67,
  );

  const text = inputs.decksAsText(decks);
  await compareCpu(
    ours,
    "10,000 decks as CSV in lower case",
    "the same as clean text",
    [
      ["/accordion/text", text.replaceAll(" ", ",").toLowerCase()],
      ["/accordion/text", text],
    ],
    0.5,
  );
  await compareCpu(
    ours,
    "10,000 decks as a JSON batch of arrays",
    "the same as clean text",
    [
      ["/accordion/batch", JSON.stringify({ cases: decks.map((cards) => ({ cards })) })],
      ["/accordion/text", text],
    ],
    0.2,
  );
}

async function compare(ours, fastify) {
  const asProcess = (work, problem, text, floor) => {
    const file = saved("input", text);
    const service = (output) => requestTime(`${ours.url}/${problem}/text`, file, output);
    const program = (output) =>
      Number(run(`${TOOLS}/bench/time_process`, file, output, `${TOOLS}/reference`, problem));
    return race(work, "the reference program", [service, program], floor);
  };
  const asJson = (work, buildings, floor) => {
    const file = saved("input", JSON.stringify({ buildings }));
    const post = (server) => (output) => requestTime(`${server.url}/skyline`, file, output);
    return race(work, "Fastify", [post(ours), post(fastify)], floor);
  };
  const city = inputs.byLeft(inputs.randomBuildings(5000, 9999));
  const decks = inputs.randomDecks(10000);
  await asProcess("10,000 decks as text", "accordion", inputs.decksAsText(decks), 6);
  await asProcess("5,000 random buildings as text", "skyline", inputs.asText(city), 5);
  await asProcess("500,000 pairs as text", "xor", inputs.asText(inputs.randomPairs(500000)), 3.5);
  await asJson("100,000 random buildings as JSON", inputs.randomBuildings(100000, 1e6), 1.1);
  await asJson("100,000 nested buildings as JSON", inputs.nestedBuildings(100000), 2);
  await compareForms(ours, decks);
}

export const benchLarge = () => withServers([startOurs, startFastify], compare);

export function benchSolver() {
  for (const shape of ["random", "narrow", "nested", "staircase"]) {
    const rounds = inputs.times(5, () => run(`${TOOLS}/bench/solver_race`, shape).split(" "));
    const [ours, theirs] = [0, 1].map((side) => rounds.map((round) => Number(round[side])));
    const work = `the solver alone, a million buildings: ${shape}`;
    printTimes(work, "`std::sort` and `std::multiset`", ours, theirs, 3);
  }
}
