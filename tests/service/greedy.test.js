// One greedy client cannot take the service from the rest.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { decksAsText, randomDecks, times } from "../support/inputs.js";
import { eventually, SANITIZED } from "../support/service.js";
import { askOnce, closeAll, head, open, openMany, postOf } from "../support/socket.js";
import { serviceTest } from "../support/test.js";

const MEBI = 2 ** 20;
const ONE_WORKER = ["--threads", 1];
const decks = (count) => head(`GET /accordion/generate?count=${count}`);
const SLOW = decks(SANITIZED ? 2000 : 10000);
const ONE_DECK = postOf("/accordion?explain=true", JSON.stringify({ cards: randomDecks(1)[0] }));

const generated = (service) =>
  service.metric('uvad_requests_total{route="/accordion/generate",status="200"}');
const inFlight = (service, count) =>
  eventually(async () => (await service.metric("uvad_requests_in_flight")) > count, "requests");

async function sendFromMany(service, count, text) {
  const connections = await openMany(service, count);
  for (const connection of connections) {
    connection.socket.pause();
    await connection.send(text);
  }
  return connections;
}

const resetAll = (connections) => connections.forEach(({ socket }) => socket.resetAndDestroy());

serviceTest(
  "an ordinary request passes a full queue of abandoned ones",
  [...ONE_WORKER, "--timeout", 5],
  async (service) => {
    const flood = await sendFromMany(service, 135, SLOW);
    closeAll(flood);
    const before = await generated(service);
    assert.equal((await askOnce(service, decks(20))).status, 200);
    const halfClosed = await open(service);
    halfClosed.socket.end(decks(20));
    assert.equal((await halfClosed.reply()).status, 200);
    assert.equal((await askOnce(service, SLOW)).status, 200);
    assert.ok((await generated(service)) - before <= 7);
  },
);

serviceTest("work whose client has reset is never started", ONE_WORKER, async (service) => {
  const flood = await sendFromMany(service, 40, SLOW);
  await inFlight(service, 30);
  resetAll(flood);
  const before = await generated(service);
  await service.becomesIdle();
  assert.ok((await generated(service)) - before <= 1);
});

serviceTest(
  "no request waits for a worker past --timeout",
  [...ONE_WORKER, "--timeout", 1],
  async (service) => {
    const replies = await Promise.all(times(40, () => askOnce(service, SLOW)));
    const refused = replies.filter(({ status }) => status === 503);
    assert.ok(refused.length > 0 && refused.every(({ body }) => body.includes("--timeout")));
  },
);

serviceTest("probes answer past --max-connections", ["--max-connections", 100], async (service) => {
  const idle = await openMany(service, 100);
  for (const path of ["/healthz", "/metrics"]) {
    const { status, headers } = await askOnce(service, head(`GET ${path}`));
    assert.deepEqual([status, /^Connection: close/m.test(headers)], [200, true]);
  }
  assert.equal((await askOnce(service, head("GET /info"))).status, 503);
  closeAll(idle);
});

const upload = (size) => head("POST /xor/text", `Content-Length: ${size + 1}`) + "4 6".padEnd(size);
const stalledCount = (service) => service.metric('uvad_refusals_total{reason="stalled"}');

serviceTest(
  "stalled uploads give way to requests that need their memory",
  ["--max-memory", "8M"],
  async (service) => {
    const hoarders = [];
    for (const size of [MEBI, MEBI / 8, 30000, 6000])
      hoarders.push(...(await sendFromMany(service, 12, upload(size))));
    await eventually(async () => {
      hoarders.push(...(await sendFromMany(service, 4, upload(100000))));
      return (await service.metric("uvad_memory_used_bytes")) > 7.5 * MEBI;
    }, "a full budget");
    await sleep(1200);
    assert.equal((await askOnce(service, ONE_DECK)).status, 200);
    assert.equal((await askOnce(service, `${upload(2 * MEBI)}\n`)).body, "2\n");
    await eventually(async () => (await stalledCount(service)) > 0, "a cut");
    closeAll(hoarders);
    await service.becomesIdle();
  },
);

serviceTest("a stalled upload stays while nobody needs its memory", [], async (service) => {
  const connection = await open(service);
  await connection.send(upload(MEBI));
  await sleep(1200);
  assert.equal((await askOnce(service, `${upload(MEBI)}\n`)).body, "2\n");
  assert.equal((await connection.ask("\n")).body, "2\n");
  connection.close();
});

serviceTest(
  "unread replies hold only themselves, and give way",
  ["--max-memory", "160M"],
  async (service) => {
    const body = JSON.stringify({ input: decksAsText(randomDecks(1000)) });
    const explain = postOf("/accordion/batch?explain=true", body);
    const { length } = (await askOnce(service, explain)).body;
    const served = () =>
      service.metric('uvad_request_duration_seconds_count{route="/accordion/batch"}');
    const unread = [];
    while ((await stalledCount(service)) === 0) {
      assert.ok(unread.length < 40);
      if (unread.length === 1)
        assert.ok((await service.metric("uvad_memory_used_bytes")) < 3 * length);
      unread.push(...(await sendFromMany(service, 1, explain)));
      await eventually(async () => (await served()) > unread.length, "a reply");
    }
    await sleep(1200);
    assert.equal((await askOnce(service, explain)).status, 200);
    resetAll(unread);
    await service.becomesIdle();
  },
);

serviceTest("a scrape answers with no memory left", ["--max-memory", "1K"], async (service) => {
  assert.equal(await service.metric("uvad_memory_limit_bytes"), 1024);
});

function queuedInKernel({ port }) {
  const local = `:${port.toString(16).toUpperCase().padStart(4, "0")}`;
  const sockets = readFileSync("/proc/net/tcp", "utf8")
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  return sockets
    .filter((fields) => fields[1]?.endsWith(local) && fields[3] !== "0A")
    .reduce((sum, fields) => sum + parseInt(fields[4], 16), 0);
}

for (const connection of ["keep-alive", "close"]) {
  serviceTest(
    `unread replies leave the kernel at the deadline: ${connection}`,
    ["--timeout", 2],
    async (service) => {
      const request = head(
        "GET /accordion/generate?count=10000&shape=random",
        `Connection: ${connection}`,
      );
      const unread = await sendFromMany(service, 10, request);
      await eventually(() => queuedInKernel(service) > 2 * MEBI, "queued replies");
      await service.becomesIdle();
      await eventually(() => queuedInKernel(service) === 0, "empty queues");
      closeAll(unread);
    },
  );
}

serviceTest(
  "an upload that says it is large stays out of the small ones' share",
  ["--max-memory", "1M"],
  async (service) => {
    const start = head("POST /xor/text", "Content-Length: 300000") + "4 6".padEnd(12000);
    const uploads = await sendFromMany(service, 100, start);
    await eventually(
      async () => (await service.metric("uvad_memory_used_bytes")) > 0.75 * MEBI,
      "a full share",
    );
    await sleep(100);
    assert.ok((await service.metric("uvad_memory_used_bytes")) <= (7 / 8) * MEBI);
    closeAll(uploads);
  },
);
