// Many small requests, with the server on one core and wrk on another.
import assert from "node:assert/strict";
import { once } from "node:events";
import { connect } from "node:net";
import { times } from "../support/inputs.js";
import { cpuSecondsOf, memoryOf, ROOT } from "../support/service.js";
import {
  alternate,
  factor,
  median,
  medianRatio,
  megabytes,
  printResult,
  printRow,
  run,
} from "./measure.js";
import {
  startFastify,
  startFixedLibrary,
  startFixedNginx,
  startOurs,
  withServers,
} from "./peers.js";

const ON_SERVER_CORE = ["taskset", "-c", "0"];
const ROUNDS = 21; // short ones, so that the machine drifts little within one
const MAX_RESIDENT = 12e6;

function requestsPerCpuSecond(server) {
  const before = cpuSecondsOf(server.pid);
  const wrk = ["wrk", "-t1", "-c64", "-d1s", "-s", `${ROOT}tests/bench/xor.lua`];
  const report = run("taskset", "-c", "1", ...wrk, `${server.url}/xor`);
  assert.doesNotMatch(report, /Non-2xx|Socket errors/);
  return Number(report.match(/(\d+) requests in/)[1]) / (cpuSecondsOf(server.pid) - before);
}

async function withIdleConnections(server, count, measure) {
  const sockets = times(count, () => connect(server.port, "127.0.0.1"));
  await Promise.all(sockets.map((socket) => once(socket, "connect")));
  const result = measure();
  await Promise.all(sockets.map((socket) => once(socket.end(), "close")));
  return result;
}

const rate = (rates) => `${Math.round(median(rates) / 1000)},000`;

function printResident(ours, fastify) {
  const missed = ours > MAX_RESIDENT ? " MISSED" : "";
  const limit = `at most ${MAX_RESIDENT / 1e6} MB${missed}`;
  printRow(
    "peak resident size in that run",
    "Fastify",
    megabytes(ours),
    megabytes(fastify),
    "",
    limit,
  );
  if (missed) process.exitCode = 1;
}

async function compare(ours, library, nginx, fastify) {
  const servers = [ours, library, nginx, fastify];
  for (const { url } of servers) {
    const answer = run("curl", "-fsS", "--json", '{"a":4,"b":6}', `${url}/xor`);
    assert.deepEqual(JSON.parse(answer), { result: 2 });
  }
  const contenders = servers.map((server) => () => requestsPerCpuSecond(server));
  await alternate(1, contenders); // a warm-up
  const [us, alone, fixed, node] = await alternate(ROUNDS, contenders);
  const work = "`POST /xor`, 64 connections, requests per CPU second";
  printResult(
    work,
    "libmicrohttpd, a fixed reply",
    rate(us),
    rate(alone),
    medianRatio(us, alone),
    0.7,
  );
  printRow(
    "the same",
    "nginx, a fixed reply",
    rate(us),
    rate(fixed),
    factor(medianRatio(us, fixed)),
    "",
  );
  // On some processors libmicrohttpd by itself is only 2.6 times as fast as Fastify.
  printResult("the same", "Fastify", rate(us), rate(node), medianRatio(us, node), 1.5);
  printResident(memoryOf(ours.pid, "VmHWM"), memoryOf(fastify.pid, "VmHWM"));

  const [plain] = contenders;
  const [busy, free] = await alternate(ROUNDS, [
    () => withIdleConnections(ours, 1000, plain),
    plain,
  ]);
  const beside = "the same, beside 1,000 idle connections";
  printResult(beside, "uvad with none", rate(busy), rate(free), medianRatio(busy, free), 0.9);
}

export function benchSmall() {
  const starters = [startOurs, startFixedLibrary, startFixedNginx, startFastify];
  return withServers(
    starters.map((starter) => () => starter(ON_SERVER_CORE)),
    compare,
  );
}
