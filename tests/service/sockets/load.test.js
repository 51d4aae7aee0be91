import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { asText, nestedBuildings, nestedOutline, times } from "../../support/inputs.js";
import { cpuSecondsOf, eventually, memoryOf, SANITIZED } from "../../support/service.js";
import {
  askOnce,
  closeAll,
  head,
  open,
  openMany,
  postOf,
  SMALL_ANSWER,
  SMALL_REQUEST,
} from "../../support/socket.js";
import { serviceTest } from "../../support/test.js";

const ONE_LOOP = ["--threads", 1];
const FILE_LIMIT = Number(readFileSync("/proc/self/limits", "utf8").match(/open files\s+(\d+)/)[1]);

// The service is paused while they send, so that exactly this many sockets are ready at once.
for (const count of [128, 256, 1000]) {
  serviceTest(`${count} busy connections on one loop do not stall`, ONE_LOOP, async (service) => {
    const connections = await openMany(service, count);
    for (let round = 0; round < 4; round++) {
      service.child.kill("SIGSTOP");
      await Promise.all(connections.map((connection) => connection.send(SMALL_REQUEST)));
      service.child.kill("SIGCONT");
      for (const connection of connections)
        assert.equal((await connection.reply()).body, SMALL_ANSWER);
    }
    closeAll(connections);
  });
}

serviceTest(
  "10,000 idle connections are held, and their memory given back",
  [],
  async (service) => {
    const atRest = memoryOf(service.pid, "VmRSS");
    const connections = await openMany(service, 10000);
    const replies = await Promise.all(
      connections.map((connection) => connection.ask(SMALL_REQUEST)),
    );
    assert.ok(replies.every(({ body }) => body === SMALL_ANSWER));
    assert.match(
      (await connections[0].ask(head("GET /metrics"))).body,
      /^uvad_connections_open 10000$/m,
    );
    closeAll(connections);
    if (!SANITIZED)
      await eventually(() => memoryOf(service.pid, "VmRSS") < atRest + 16e6, "a trim");
  },
  { skip: FILE_LIMIT < 10500 && "the open-file limit is too low" },
);

serviceTest(
  "concurrent requests of every weight get their own answers",
  ["--threads", 4],
  async (service) => {
    const client = async (number) => {
      const connection = await open(service);
      for (let round = 0; round < 12; round++) {
        const count = round % 3 === 0 ? 8000 + number : 1 + number + round;
        const buildings = nestedBuildings(count);
        const text = await connection.ask(postOf("/skyline/text", asText(buildings)));
        assert.ok(text.body === nestedOutline(count));
        const json = await connection.ask(postOf("/skyline", JSON.stringify({ buildings })));
        assert.equal(JSON.parse(json.body).skyline.length, 2 * count);
        assert.equal((await connection.ask(head("GET /metrics"))).status, 200);
      }
      connection.close();
    };
    await Promise.all(times(12, client));
  },
  { stdout: "pipe" },
);

serviceTest(
  "out of descriptors, the service waits and then recovers",
  ONE_LOOP,
  async (service) => {
    const inUse = readdirSync(`/proc/${service.pid}/fd`).length;
    execFileSync("prlimit", [`--pid=${service.pid}`, `--nofile=${inUse + 10}:`]);
    const connections = await openMany(service, 40);
    const before = cpuSecondsOf(service.pid);
    await sleep(1000);
    assert.ok(cpuSecondsOf(service.pid) - before < 0.2, "it spins");
    for (const connection of connections) {
      assert.equal((await connection.ask(SMALL_REQUEST)).body, SMALL_ANSWER);
      connection.close();
    }
  },
);

serviceTest(
  "a low file limit lowers --max-connections",
  ONE_LOOP,
  async (service) => {
    // It stays open: the service might not see its close before the others arrive.
    const first = await open(service);
    const { limits } = JSON.parse((await first.ask(head("GET /info"))).body);
    assert.ok(limits.max_connections > 20 && limits.max_connections < 64);
    const held = [first, ...(await openMany(service, limits.max_connections - 1))];
    assert.equal((await askOnce(service, SMALL_REQUEST)).status, 503);
    closeAll(held);
  },
  { prefix: ["prlimit", "--nofile=64"] },
);
