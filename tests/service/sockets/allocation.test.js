// Fails each malloc of a request in turn, libmicrohttpd's too, in the real binary.
import assert from "node:assert/strict";
import {
  existsSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  writeSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { asText, nestedBuildings } from "../../support/inputs.js";
import { eventually, UVAD } from "../../support/service.js";
import { askOnce, postOf, SMALL_REQUEST } from "../../support/socket.js";
import { serviceTest } from "../../support/test.js";

const LIBRARY = `${dirname(UVAD)}/tests/libfailing_malloc.so`;
const folder = mkdtempSync(`${tmpdir()}/uvad-malloc-`);
process.on("exit", () => rmSync(folder, { recursive: true }));

// The two counters of failing_malloc.c.
const file = openSync(`${folder}/counters`, "w+");
writeSync(file, new Int32Array(2));
const setCountdown = (count) => writeSync(file, Int32Array.of(count), 0, 4, 0);
function readCounters() {
  const counters = new Int32Array(2);
  readSync(file, counters, 0, 8, 0);
  return { countdown: counters[0], live: counters[1] };
}

const city = nestedBuildings(4000);
const form = `--b1\r\nContent-Disposition: form-data; name="input"\r\n\r\n${asText(city)}\r\n--b1--\r\n`;
const REQUESTS = [
  SMALL_REQUEST,
  postOf("/skyline", JSON.stringify({ buildings: city })),
  postOf("/skyline/text", form, "Content-Type: multipart/form-data; boundary=b1"),
];

async function failEachAllocation(service) {
  const descriptors = () => readdirSync(`/proc/${service.pid}/fd`).length;
  const atRest = descriptors();
  const ask = async (request) => {
    const reply = await askOnce(service, request);
    await eventually(() => descriptors() === atRest, "a closed connection");
    return reply;
  };
  // The first request cannot reuse the memory of an earlier one. After it, a small one needs no malloc of ours.
  let first = null;
  for (let failing = 1; first === null; failing++) {
    setCountdown(failing);
    first = await ask(SMALL_REQUEST);
  }
  assert.equal(first.status, 500);
  for (const request of REQUESTS) {
    const right = await ask(request);
    const { live } = readCounters();
    const statuses = new Set();
    for (let failing = 1; statuses.size === 0 || readCounters().countdown <= 0; failing++) {
      setCountdown(failing);
      const reply = await ask(request);
      // When it is libmicrohttpd that gets no memory, all it can do is close the connection.
      statuses.add(reply?.status ?? "closed");
      assert.ok(
        reply === null || reply.status === 500 || reply.body === right.body,
        `${failing}: ${reply?.body}`,
      );
      await eventually(() => readCounters().live <= live, `all freed after failure ${failing}`);
    }
    setCountdown(0);
    assert.ok(statuses.has(request === SMALL_REQUEST ? "closed" : 500) && statuses.has(200));
  }
  await service.becomesIdle();
}

serviceTest(
  "no failed malloc crashes, leaks or spoils an answer",
  ["--threads", 1, "--max-memory", "2500K"], // too little to keep spare blocks, which would count as live
  failEachAllocation,
  {
    env: { LD_PRELOAD: LIBRARY, FAILING_MALLOC: `${folder}/counters` },
    skip: !existsSync(LIBRARY) && "only the plain build's malloc can be replaced",
  },
);
