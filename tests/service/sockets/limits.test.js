import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { Readable } from "node:stream";
import { nestedBuildings, nestedOutline, times } from "../../support/inputs.js";
import { eventually, memoryOf, SANITIZED } from "../../support/service.js";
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

const MEBI = 2 ** 20;
const refusals = (service, reason) => service.metric(`uvad_refusals_total{reason="${reason}"}`);

function assertOverloaded(reply) {
  assert.equal(JSON.parse(reply.body).code, "overloaded");
  assert.match(reply.headers, /^Retry-After: 1\r$/m);
}

const PYTHON_CLIENT = `
import http.client, sys
for body in (b"1" * 20_000_000, iter([b"1" * 1_000_000] * 20)):
    connection = http.client.HTTPConnection("127.0.0.1", int(sys.argv[1]))
    connection.request("POST", "/xor/text", body)
    print(connection.getresponse().status)`;

serviceTest(
  "the 413 reaches clients that send no Expect",
  ["--max-body", "1M"],
  async (service) => {
    assert.equal(
      String(execFileSync("python3", ["-c", PYTHON_CLIENT, service.port])),
      "413\n413\n",
    );
    for (const size of [MEBI + 1, 2 * MEBI, 20 * MEBI]) {
      const whole = Buffer.alloc(size, "1");
      for (const body of [whole, Readable.toWeb(Readable.from([whole]))]) {
        const reply = await fetch(`${service.url}/xor/text`, {
          method: "POST",
          body,
          duplex: "half",
        });
        assert.equal((await reply.json()).code, "too_large");
      }
    }
    assert.equal(await refusals(service, "too_large"), 8);
  },
);

serviceTest("too long a length is refused before any of the body", [], async (service) => {
  for (const length of [16 * MEBI + 1, 2 ** 50])
    assert.equal(
      (await askOnce(service, head("POST /xor", `Content-Length: ${length}`))).status,
      413,
    );
});

serviceTest("an endless chunked body is cut off", ["--max-body", "1K"], async (service) => {
  const connection = await open(service);
  const chunk = `100000\r\n${"1".repeat(MEBI)}\r\n`;
  await connection.send(head("POST /xor/text", "Transfer-Encoding: chunked"));
  let sent = 0;
  while (sent < 400 && (await connection.send(chunk))) sent++;
  assert.ok(sent < 400);
  await service.becomesIdle();
});

serviceTest(
  "memory is charged as it arrives, and small requests keep a share",
  ["--max-memory", "8M"],
  async (service) => {
    const body = "4 6".padEnd(5 * MEBI);
    const start = head("POST /xor/text", `Content-Length: ${body.length}`);
    const hoarders = await openMany(service, 60);
    for (const connection of hoarders) await connection.send(start);
    await eventually(
      async () => (await service.metric("uvad_requests_in_flight")) === 61,
      "60 heads",
    );
    assert.equal((await askOnce(service, start + body)).body, "2\n");

    for (const connection of hoarders) await connection.send(body.slice(0, 200000));
    await eventually(
      async () => (await service.metric("uvad_memory_used_bytes")) > 6 * MEBI,
      "a full budget",
    );
    // They move on, or they would count as stalled and give way.
    for (const connection of hoarders) await connection.send(body.slice(0, 8192));
    assertOverloaded(await askOnce(service, start + body));
    const judgeSized = postOf("/xor/text", "1 2\n".repeat(5000));
    assert.equal((await askOnce(service, judgeSized)).status, 200);
    assert.ok((await refusals(service, "memory")) > 0);
    closeAll(hoarders);
    await service.becomesIdle();
  },
);

serviceTest(
  "40 large requests at once stay within --max-memory",
  ["--max-memory", "128M"],
  async (service) => {
    const request = postOf("/skyline", JSON.stringify({ buildings: nestedBuildings(100000) }));
    const atRest = memoryOf(service.pid, "VmRSS");
    let replies;
    const large = Promise.all(times(40, () => askOnce(service, request))).then(
      (all) => (replies = all),
    );
    while (!replies) assert.equal((await askOnce(service, SMALL_REQUEST)).body, SMALL_ANSWER);
    await large;

    const answers = replies.filter(({ status }) => status === 200);
    replies.filter(({ status }) => status !== 200).forEach(assertOverloaded);
    assert.ok(answers.length > 0);
    for (const { body } of answers)
      assert.ok(`${body.match(/\d+/g).join(" ")}\n` === nestedOutline(100000));
    await service.becomesIdle();
    if (SANITIZED) return;
    assert.ok(memoryOf(service.pid, "VmHWM") < 160e6);
    await eventually(() => memoryOf(service.pid, "VmRSS") < atRest + 8e6, "memory given back");
  },
);

serviceTest(
  "past the queue's bound a heavy request gets 503",
  ["--threads", 1],
  async (service) => {
    const [blocker, ...others] = await openMany(service, 101);
    const slow = head("GET /accordion/generate?count=10000");
    const heavy = head("GET /accordion/generate?count=20");
    const blocked = blocker.ask(slow);
    await eventually(
      async () => (await service.metric("uvad_requests_in_flight")) === 2,
      "the slow request",
    );
    // The slow one counts too: until the worker has taken it, a cheaper request may displace it.
    const replies = await Promise.all([blocked, ...others.map((other) => other.ask(heavy))]);
    const refused = replies.filter(({ status }) => status !== 200);
    refused.forEach(assertOverloaded);
    assert.ok(refused.length > 0 && refused.length <= replies.length - 64);
    assert.equal(await refusals(service, "queue"), refused.length);
    closeAll([blocker, ...others]);
  },
);

serviceTest(
  "past --max-connections comes 503, until one closes",
  ["--max-connections", 5],
  async (service) => {
    const held = await openMany(service, 5);
    const replies = await Promise.all(times(400, () => askOnce(service, SMALL_REQUEST)));
    replies.forEach(assertOverloaded);
    for (const connection of held) assert.equal((await connection.ask(SMALL_REQUEST)).status, 200);
    closeAll(held);
    await eventually(
      async () => (await askOnce(service, SMALL_REQUEST)).status === 200,
      "room again",
    );
    assert.ok((await refusals(service, "connections")) >= 400);
  },
);
