// The log and the metrics.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, openSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { cpuSecondsOf, eventually, memoryOf } from "../../support/service.js";
import { askOnce, head, open, SMALL_REQUEST } from "../../support/socket.js";
import { serviceTest } from "../../support/test.js";

const PIPED = { stdout: "pipe" };
const DROPPED = "uvad_log_dropped_lines_total";

async function logLines(service, count) {
  service.readLog();
  await eventually(() => service.stdout.split("\n").length > count, `${count} log lines`);
  return service.stdout.trimEnd().split("\n");
}

serviceTest(
  "the log has a JSON line a request",
  ["--threads", 1],
  async (service) => {
    await service.post("/xor?explain=false", '{"a":4,"b":6}', { "X-Request-Id": 'my "id"' });
    await askOnce(service, head("GET /\x1B[2J\xFF%0A\\"));
    (await open(service)).socket.end(SMALL_REQUEST.slice(0, -1));
    const [solved, hostile, abandoned] = (await logLines(service, 3)).map((line) =>
      JSON.parse(line),
    );
    const { time, duration_ms, ...rest } = solved;
    assert.ok(Math.abs(Date.parse(time) - Date.now()) < 60000 && duration_ms >= 0);
    assert.deepEqual(rest, {
      id: 'my "id"',
      client: "127.0.0.1",
      method: "POST",
      path: "/xor",
      query: "explain=false",
      status: 200,
      bytes_in: 13,
      bytes_out: 13,
    });
    assert.deepEqual([hostile.path, hostile.code], ["/\x1B[2J\xFF%0A\\", "not_found"]);
    assert.deepEqual([abandoned.status, abandoned.aborted], [0, true]);
    assert.match(service.stdout, /^[ -~\n]*$/);
  },
  PIPED,
);

serviceTest(
  "the text log is escaped and cut short",
  ["--log", "text"],
  async (service) => {
    await askOnce(service, head(`GET /\x1B${"a".repeat(3000)}`, "X-Request-Id: 7"));
    const [line] = await logLines(service, 1);
    assert.match(
      line,
      /^\S+Z 127\.0\.0\.1 "GET \/\\u001ba{198}" 404 not_found in=0 out=\d+ ms=[\d.]+ id="7"$/,
    );
  },
  PIPED,
);

serviceTest(
  "--log off prints nothing",
  ["--log", "off"],
  async (service) => {
    service.readLog();
    await askOnce(service, SMALL_REQUEST);
    await service.stop();
    assert.equal(service.stdout, "");
  },
  PIPED,
);

serviceTest(
  "the last request and the drain are logged before the exit",
  [],
  async (service) => {
    service.readLog();
    await askOnce(service, SMALL_REQUEST);
    await service.stop();
    const lines = service.stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.ok(lines.some(({ status }) => status === 200));
    assert.deepEqual(
      lines.flatMap(({ event }) => event ?? []),
      ["drain_started", "drain_ended"],
    );
  },
  PIPED,
);

serviceTest(
  "a blocked stdout costs log lines, not requests",
  [],
  async (service) => {
    const connection = await open(service);
    const wordy = head(`GET /healthz?${"\xFF".repeat(200)}`);
    for (let round = 0; round < 40; round++) {
      connection.send(wordy.repeat(100));
      for (let i = 0; i < 100; i++) assert.equal((await connection.reply()).status, 200);
    }
    connection.close();
    assert.ok((await service.metric(DROPPED)) > 0);
  },
  PIPED,
);

async function servesAndCountsDroppedLines(service) {
  service.child.stdout?.destroy();
  for (let i = 0; i < 3; i++) assert.equal((await askOnce(service, SMALL_REQUEST)).status, 200);
  await eventually(async () => (await service.metric(DROPPED)) >= 3, "dropped lines");
}

serviceTest("stdout's reader may leave", [], servesAndCountsDroppedLines, PIPED);
serviceTest("stdout may be closed from the start", [], servesAndCountsDroppedLines, {
  prefix: ["sh", "-c", 'exec "$@" <&- >&-', "sh"],
});

const limited = mkdtempSync(`${tmpdir()}/uvad-log-`);
process.on("exit", () => rmSync(limited, { recursive: true }));
serviceTest("stdout may be a file at its size limit", [], servesAndCountsDroppedLines, {
  prefix: ["prlimit", "--fsize=10"],
  stdout: openSync(`${limited}/log`, "w"),
});

serviceTest(
  "after a write that stopped within a line, the next line starts afresh",
  [],
  async (service) => {
    await servesAndCountsDroppedLines(service);
    execFileSync("prlimit", ["--pid", String(service.pid), "--fsize=unlimited"]);
    await askOnce(service, head("GET /after"));
    const log = () => readFileSync(`${limited}/broken`, "utf8");
    await eventually(() => /after.*\n/.test(log()), "the line");
    const [broken, ...whole] = log().trimEnd().split("\n");
    assert.equal(broken.length, 10);
    assert.ok(whole.every((line) => JSON.parse(line).time));
  },
  { prefix: ["prlimit", "--fsize=10:unlimited"], stdout: openSync(`${limited}/broken`, "w") },
);

serviceTest("the metrics give verdicts by problem, and the process's own", [], async (service) => {
  for (const output of ["2\n", "3", "4"])
    await service.post("/xor/check", JSON.stringify({ input: "4 6", output }));
  const verdicts = (problem, verdict) =>
    service.metric(`uvad_verdicts_total{problem="${problem}",verdict="${verdict}"}`);
  assert.equal(await verdicts("xor", "accepted"), 1);
  assert.equal(await verdicts("xor", "wrong_answer"), 2);
  assert.equal(await verdicts("skyline", "wrong_answer"), 0);
  const assertNear = async (name, value, margin) =>
    assert.ok(Math.abs((await service.metric(`process_${name}`)) - value) <= margin, name);
  await service.text("/accordion/generate?count=3000");
  await assertNear("cpu_seconds_total", cpuSecondsOf(service.pid), 0.08);
  await assertNear("resident_memory_bytes", memoryOf(service.pid, "VmRSS"), 2e6);
  await assertNear("open_fds", readdirSync(`/proc/${service.pid}/fd`).length, 2);
  await assertNear("start_time_seconds", Date.now() / 1000, 90);
  assert.ok((await service.metric("process_max_fds")) >= 1024);
});

function parseMetrics(text) {
  const types = Object.fromEntries(
    [...text.matchAll(/^# TYPE (\w+) (\w+)$/gm)].map((m) => m.slice(1)),
  );
  const lines = text
    .trimEnd()
    .split("\n")
    .filter((line) => !line.startsWith("#"));
  const samples = lines.map((line) => {
    const [, name, labels = "", value] = line.match(/^(\w+)(?:{(.*)})? ([\d.]+)$/);
    const pairs = [...labels.matchAll(/(\w+)="(.*?)"/g)].map((match) => match.slice(1));
    return { name, value: Number(value), ...Object.fromEntries(pairs) };
  });
  return { types, samples };
}

serviceTest(
  "the metrics count by route, and the histogram keeps its rules",
  ["--threads", 3],
  async (service) => {
    for (let i = 0; i < 5; i++) await askOnce(service, SMALL_REQUEST);
    await service.post("/xor", "{}");
    await service.text("/accordion/generate?count=100");
    await Promise.all(
      ["/secret-1", "/secret-2", "/assets/secret-3"].map((path) => service.text(path)),
    );
    const text = await service.text("/metrics");
    const { types, samples } = parseMetrics(text);
    const named = (name, route) =>
      samples.filter((s) => s.name === `uvad_${name}` && s.route === route);

    assert.doesNotMatch(text, /secret/);
    for (const { name } of samples)
      assert.ok(name in types || types[name.replace(/_[a-z]+$/, "")] === "histogram", name);
    const statuses = (route) =>
      named("requests_total", route).map((s) => `${s.status}: ${s.value}`);
    assert.deepEqual(statuses("/xor"), ["200: 5", "422: 1"]);
    assert.deepEqual(statuses("unmatched"), ["404: 2"]);
    assert.equal(named("build_info")[0].version, JSON.parse(await service.text("/info")).version);

    for (const [route, count] of [
      ["/xor", 6],
      ["/accordion/generate", 1],
    ]) {
      const buckets = named("request_duration_seconds_bucket", route);
      const bounds = buckets.map(({ le }) => Number(le.replace("+Inf", "Infinity")));
      for (let i = 1; i < buckets.length; i++)
        assert.ok(bounds[i] > bounds[i - 1] && buckets[i].value >= buckets[i - 1].value);
      assert.deepEqual([bounds.at(-1), buckets.at(-1).value], [Infinity, count]);
      assert.equal(named("request_duration_seconds_count", route)[0].value, count);
      const mean = named("request_duration_seconds_sum", route)[0].value / count;
      assert.ok(mean > (bounds[buckets.findIndex(({ value }) => value > 0) - 1] ?? 0));
      assert.ok(mean <= bounds[buckets.findIndex(({ value }) => value === count)]);
    }
  },
);
