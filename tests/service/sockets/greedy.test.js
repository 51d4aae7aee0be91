// One greedy client cannot take the service from the rest.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { decksAsText, randomDecks, times } from "../../support/inputs.js";
import { eventually, SANITIZED } from "../../support/service.js";
import { askOnce, closeAll, head, open, openMany, postOf } from "../../support/socket.js";
import { serviceTest } from "../../support/test.js";

const MEBI = 2 ** 20;
const ONE_WORKER = ["--threads", 1];
const decks = (count) => head(`GET /accordion/generate?count=${count}`);
// A sanitizer makes each deck cost this many times as much, or more.
const SLOWDOWN = process.env.SANITIZED === "thread" ? 100 : SANITIZED ? 5 : 1;
const SLOW = decks(10000 / SLOWDOWN);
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

serviceTest(
  "a costly request gains rank while cheaper ones pass it",
  ONE_WORKER,
  async (service) => {
    const worst = (count) => head(`GET /accordion/generate?shape=worst&count=${count / SLOWDOWN}`);
    let passed = 0;
    let isAnswered = false;
    const clients = times(8, async () => {
      while (!isAnswered && passed < 200)
        passed += (await askOnce(service, worst(1500))).status === 200;
    });
    await inFlight(service, 8);
    assert.equal((await askOnce(service, worst(2500))).status, 200);
    isAnswered = true;
    assert.ok(passed <= 100, `${passed} passed it`);
    await Promise.all(clients);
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
  "an upload that resumes under a full budget gets a 503",
  ["--max-memory", "1M"],
  async (service) => {
    const used = () => service.metric("uvad_memory_used_bytes");
    const [resumed, other] = await openMany(service, 2);
    const request = head("POST /xor/text", "Content-Length: 600000");
    // Its buffer grows by a quarter at a time. One step shows how much the next would take.
    let sent = 400000;
    await resumed.send(request + "4 6".padEnd(sent));
    await sleep(100);
    const held = await used();
    await resumed.send(" ".repeat(held - sent - 100));
    sent = held - 100;
    await other.send(request + "4 6".padEnd(330000));
    await sleep(1200);
    assert.ok((await used()) + held / 4 > (7 / 8) * MEBI);
    await other.send(" ".repeat(5000));
    await sleep(50);
    await resumed.send(" ".repeat(200));
    await sleep(100);
    assert.equal((await resumed.ask(" ".repeat(600000 - sent - 200)))?.status, 503);
    closeAll([resumed, other]);
  },
);

serviceTest(
  "a client that keeps reading is not cut off",
  ["--max-memory", "64M"],
  async (service) => {
    const pairs = "4294967295 1\n".repeat(900000);
    const readers = [];
    for (const count of [1, 2]) {
      readers.push(...(await sendFromMany(service, 1, postOf("/xor/text", pairs))));
      await eventually(
        async () =>
          (await service.metric('uvad_requests_total{route="/xor/text",status="200"}')) === count,
        "a reply",
      );
    }
    const reading = setInterval(() => readers.forEach(({ socket }) => socket.read(5000)), 100);
    try {
      const large = postOf("/xor/text", "1 1\n".repeat(2000000));
      for (const end = Date.now() + 12000; Date.now() < end; await sleep(300))
        assert.equal((await askOnce(service, large)).status, 503);
    } finally {
      clearInterval(reading);
    }
    assert.equal(await stalledCount(service), 0);
    resetAll(readers);
  },
);

/** Sends the request, and reads no reply, until one is refused or `most` are waiting. */
async function fillWithReplies(service, request, most = 40) {
  const answered = (status) =>
    service.metric(`uvad_requests_total{route="/accordion/batch",status="${status}"}`);
  const unread = [];
  while (unread.length < most && (await answered(503)) === 0) {
    const before = await answered(200);
    unread.push(...(await sendFromMany(service, 1, request)));
    await eventually(async () => (await answered(200)) > before || answered(503), "a reply");
  }
  return unread;
}

serviceTest(
  "unread replies hold only themselves, and give way",
  ["--max-memory", "160M"],
  async (service, context) => {
    if (process.env.SANITIZED === "thread")
      return context.skip("TSan needs longer to fill the memory than a reply may stall");
    const body = JSON.stringify({ input: decksAsText(randomDecks(1000)) });
    const explain = postOf("/accordion/batch?explain=true", body);
    const { length } = (await askOnce(service, explain)).body;
    const unread = await fillWithReplies(service, explain, 1);
    assert.ok((await service.metric("uvad_memory_used_bytes")) < 3 * length);
    unread.push(...(await fillWithReplies(service, explain)));
    assert.equal(await stalledCount(service), 0);
    await sleep(10500);
    assert.equal((await askOnce(service, explain)).status, 200);
    await eventually(async () => (await stalledCount(service)) > 0, "a cut");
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
