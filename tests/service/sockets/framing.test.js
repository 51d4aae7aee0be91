import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { times } from "../../support/inputs.js";
import { askOnce, head, open, postOf, SMALL_ANSWER, SMALL_REQUEST } from "../../support/socket.js";
import { serviceTest } from "../../support/test.js";

const CHUNKS = "3\r\n4 6\r\n0\r\n\r\n";
const post = (...headers) => head("POST /xor/text", ...headers);

const AMBIGUOUS = {
  "two lengths": `${post("Content-Length: 3", "Content-Length: 7")}4 6\n6 9`,
  "a length and chunks": post("Content-Length: 3", "Transfer-Encoding: chunked") + CHUNKS,
  "chunked twice": post("Transfer-Encoding: chunked", "Transfer-Encoding: chunked") + CHUNKS,
  "an unknown coding": post("Transfer-Encoding: gzip, chunked") + CHUNKS,
  "a space before the colon": head("GET /healthz", "Content-Length : 3"),
  "a space in a name": head("GET /healthz", "Content Length: 3"),
  "a name that is not ASCII": head("GET /healthz", "Caf\xE9: 3"),
  "a name with a DEL": head("GET /healthz", "X\x7F: 3"),
  "an empty name": "GET /healthz HTTP/1.1\r\n: 3\r\nHost: a\r\n\r\n",
  "a signed length": `${post("Content-Length: +3")}4 6`,
  "no host": "GET /healthz HTTP/1.1\r\n\r\n",
  "two hosts": head("GET /healthz", "Host: other"),
  "chunks in HTTP/1.0": post("Transfer-Encoding: chunked").replace("1.1", "1.0") + CHUNKS,
  "%00 in the path": postOf("/xor%00abc", '{"a":4,"b":6}'),
};

// Newer versions of libmicrohttpd refuse some of these themselves, so only the status is fixed.
serviceTest(
  "ambiguous framing is refused, and what follows it is not served",
  [],
  async (service) => {
    for (const [name, request] of Object.entries(AMBIGUOUS)) {
      const connection = await open(service);
      const reply = await connection.ask(request + SMALL_REQUEST);
      assert.ok([400, 501].includes(reply?.status), `${name}: ${reply?.status}`);
      assert.notEqual((await connection.reply())?.status, 200, name);
      connection.close();
    }
    await service.becomesIdle();
  },
);

serviceTest("malformed HTTP gets a 4xx or a close", [], async (service) => {
  const requests = [
    "nonsense\r\n\r\n",
    head(`GET /${"a".repeat(40000)}`),
    head("GET /healthz", `Cookie: ${"a".repeat(40000)}`),
    `${post("Transfer-Encoding: chunked")}zz\r\n4 6\r\n`,
  ];
  for (const request of requests) {
    const reply = await askOnce(service, request);
    assert.ok(reply === null || (reply.status >= 400 && reply.status < 500));
  }
  await service.becomesIdle();
});

serviceTest("a connection outlives errors, pipelining and heavy requests", [], async (service) => {
  const connection = await open(service);
  const heavy = postOf("/xor/text", "1 2\n".repeat(50000));
  connection.send(postOf("/nothing", "4 6") + heavy + head("GET /xor") + SMALL_REQUEST);
  for (const status of [404, 200, 405]) assert.equal((await connection.reply()).status, status);
  assert.equal((await connection.reply()).body, SMALL_ANSWER);
  connection.close();
});

serviceTest(
  "HTTP/1.0 needs no host, and a half-closed client gets its reply",
  [],
  async (service) => {
    assert.equal((await askOnce(service, "GET /healthz HTTP/1.0\r\n\r\n")).status, 200);
    const connection = await open(service);
    connection.socket.end(postOf("/xor/text", "1 2\n".repeat(500000)));
    assert.ok((await connection.reply()).body === "3\n".repeat(500000));
  },
);

serviceTest("a form that arrives a byte at a time is read whole", [], async (service) => {
  const part = (name, text) =>
    `--cut\r\nContent-Disposition: form-data; name="${name}"\r\n\r\n${text}\r\n`;
  const form = `${part("input", "4 6\r\n6 9")}${part("output", "2\r\n15\r\n")}--cut--\r\n`;
  const chunks = [...form].map((byte) => `1\r\n${byte}\r\n`).join("");
  const type = "Content-Type: multipart/form-data; boundary=cut";
  const start = head("POST /xor/check", type, "Transfer-Encoding: chunked");
  assert.match((await askOnce(service, `${start}${chunks}0\r\n\r\n`)).body, /"accepted"/);
});

serviceTest(
  "a head or a size line that fills the library's memory ends at once",
  [],
  async (service) => {
    const chunked = post("Transfer-Encoding: chunked");
    const parameters = (count) => head(`GET /xor/generate?${"a=1&".repeat(count)}`);
    for (const request of [
      `${chunked}3;${"a".repeat(40000)}`,
      ...[100, 250, 500, 3000].map(parameters),
    ]) {
      const reply = await askOnce(service, request);
      assert.ok(reply === null || (reply.status >= 400 && reply.status < 500));
    }
    for (const letters of [20000, 32000, 40000])
      (await open(service)).socket.end(
        `${chunked}1000\r\n${"1".repeat(4096)}\r\n3;${"a".repeat(letters)}`,
      );
    await service.becomesIdle();
  },
);

serviceTest("a query past its limits closes the connection", [], async (service) => {
  const statusWith = async (query) =>
    (await askOnce(service, head(`GET /healthz?${query}`)))?.status;
  assert.equal(await statusWith("a=%00"), 200);
  assert.equal(await statusWith(times(128, () => "a").join("&")), 200);
  assert.equal(await statusWith(times(129, () => "a").join("&")), undefined);
  assert.equal(await statusWith("a".repeat(16000 - "/healthz?".length)), 200);
  assert.equal(await statusWith("a".repeat(16001 - "/healthz?".length)), undefined);
});

serviceTest(
  "a preflight allows every header that it asks for, and echoes no odd byte",
  [],
  async (service) => {
    const allowedFor = async (...lists) => {
      const asked = lists.map((list) => `Access-Control-Request-Headers: ${list}`);
      const reply = await askOnce(service, head("OPTIONS /xor", "Origin: null", ...asked));
      assert.equal(reply?.status, 204);
      return reply.headers.match(/^Access-Control-Allow-Headers: (.*)\r$/m)[1];
    };
    assert.equal(await allowedFor("x-a,x-b", "x-c"), "x-a,x-b, x-c");
    for (const lists of [["x-\x1B[2J"], ["x,".repeat(8000)], times(20, (i) => `x-${i}`)])
      assert.equal(await allowedFor(...lists), "*, Authorization");
  },
);

serviceTest("a chunked body may pause", [], async (service) => {
  const connection = await open(service);
  for (const piece of [post("Transfer-Encoding: chunked"), "3\r\n", "4 6\r\n"]) {
    await connection.send(piece);
    await sleep(300);
  }
  assert.equal((await connection.ask("0\r\n\r\n")).body, "2\n");
  connection.close();
});

serviceTest(
  "the page loads with the most cookies and headers that the manual promises",
  [],
  async (service) => {
    const browser = times(20, (i) => `X-Header-${i}: ${"h".repeat(40)}`);
    const cookies = (count, size) =>
      `Cookie: ${times(count, (i) => `c${i}=`.padEnd(size - 2, "v")).join("; ")}`;
    for (const header of [
      cookies(1, 12288),
      cookies(128, 64),
      cookies(200, 32),
      `X-Long: ${"v".repeat(24576)}`,
    ])
      assert.equal(
        (await askOnce(service, head("GET /", header, ...browser)))?.status,
        200,
        `${header.length}`,
      );
  },
);
