// Clients that are slow, and clients that leave.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { eventually } from "../../support/service.js";
import { askOnce, head, open, postOf, SMALL_REQUEST } from "../../support/socket.js";
import { serviceTest } from "../../support/test.js";

const IMPATIENT = ["--timeout", 1];
// Its reply is more than the kernel will buffer.
const LONG_REPLY = postOf("/xor/text", "4294967295 0\n".repeat(1200000));

const DRIPS = {
  "a request line": "GET /",
  headers: "GET /healthz HTTP/1.1\r\nHost: test\r\nX-Slow: ",
  "a body": head("POST /xor/text", "Content-Length: 1000"),
  "a refused body": head("POST /xor/text", "Content-Length: 99999999"),
};

serviceTest(
  "a very slow client is cut off, however steadily it sends",
  IMPATIENT,
  async (service) => {
    const drip = async ([name, start]) => {
      const connection = await open(service);
      connection.socket.allowHalfOpen = true;
      await connection.send(start);
      let drops = 0;
      for (; drops < 100 && (await connection.send("1")); drops++) await sleep(100);
      assert.ok(drops < 100, name);
      connection.close();
    };
    await Promise.all(Object.entries(DRIPS).map(drip));
    await service.becomesIdle();
    assert.equal(await service.metric('uvad_refusals_total{reason="timeout"}'), 2);
  },
);

serviceTest("an idle connection is closed", IMPATIENT, async (service) => {
  const [silent, used] = [await open(service), await open(service)];
  assert.equal((await used.ask(SMALL_REQUEST)).status, 200);
  await Promise.all([silent.closed, used.closed]);
});

serviceTest("each stage of each request has its own time", ["--timeout", 2], async (service) => {
  const connection = await open(service);
  await sleep(1100);
  await connection.send(head("POST /xor/text", "Content-Length: 3"));
  await sleep(1100);
  assert.equal((await connection.ask("4 6")).body, "2\n");
  await sleep(1100);
  assert.equal((await connection.ask(SMALL_REQUEST)).status, 200);
  connection.close();
});

serviceTest("a client that never reads is cut off", ["--timeout", 3], async (service) => {
  const connection = await open(service);
  connection.socket.pause();
  await connection.send(LONG_REPLY);
  await service.becomesIdle();
  connection.socket.resume();
  assert.equal(await connection.reply(), null);
});

const form = head(
  "POST /xor/text",
  "Content-Type: multipart/form-data; boundary=b1",
  "Content-Length: 99999",
);
const STAGES = {
  "before a word": "",
  "in the request line": "POST /xo",
  "in the headers": "POST /xor HTTP/1.1\r\nHost: te",
  "in the body": `${head("POST /xor/text", "Content-Length: 99999")}${"4 6\n".repeat(5000)}`,
  "in a chunk": `${head("POST /xor/text", "Transfer-Encoding: chunked")}ff\r\n4 6\n`,
  "in a form": `${form}--b1\r\nContent-Disposition: form-data; name="input"\r\n\r\n${"4 6\n".repeat(5000)}`,
  "after a refusal": `${head("POST /xor/text", "Content-Length: 99999999")}4 6\n`,
  "before the reply": SMALL_REQUEST,
  "while a worker has it": head("GET /accordion/generate?count=500"),
  "in the reply": LONG_REPLY,
};

// With the default timeout, so it is not a deadline that cleans up.
serviceTest("a client that leaves at any stage leaves nothing behind", [], async (service) => {
  const descriptors = () => readdirSync(`/proc/${service.pid}/fd`).length;
  const atRest = descriptors();
  for (const [stage, text] of Object.entries(STAGES)) {
    for (const leave of ["destroy", "resetAndDestroy"]) {
      const connection = await open(service);
      connection.socket.pause();
      await connection.send(text);
      if (text === LONG_REPLY) await eventually(() => connection.socket.bytesRead > 0, "a reply");
      connection.socket[leave]();
    }
    await askOnce(service, SMALL_REQUEST);
    await eventually(() => descriptors() === atRest, `closing ${stage}`);
  }
  await service.becomesIdle();
});
