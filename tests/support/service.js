// Starts the real binary for a test or a benchmark, and ends it by its process id.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const UVAD = process.env.UVAD ?? `${ROOT}build/uvad`;

/** Sanitizers change memory use and speed, so a few tests have no meaning under them. */
export const SANITIZED = Boolean(process.env.SANITIZED);

/** Polls until `check` gives something truthy, and returns that. */
export async function eventually(check, what, seconds = 15) {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(20)) {
    const result = await check();
    if (result) return result;
  }
  assert.fail(`never happened: ${what}`);
}

/** A size from /proc/PID/status, such as VmRSS, in bytes. */
export function memoryOf(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, "utf8");
  return 1024 * Number(status.match(new RegExp(`${field}:\\s+(\\d+)`))[1]);
}

export function cpuSecondsOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) / 100;
}

class Service {
  stderr = "";
  stdout = "";

  constructor(child) {
    this.child = child;
    this.pid = child.pid;
    this.exited = once(child, "close");
    child.stderr.on("data", (text) => (this.stderr += text));
  }

  /** Gathers stdout from now on. */
  readLog() {
    this.child.stdout.setEncoding("latin1").on("data", (text) => (this.stdout += text));
  }

  post(path, body, headers) {
    return fetch(this.url + path, { method: "POST", body, headers });
  }

  async text(path) {
    return (await fetch(this.url + path)).text();
  }

  /** The value of one series, written as /metrics writes it. */
  async metric(series) {
    const line = (await this.text("/metrics")).split("\n").find((l) => l.startsWith(`${series} `));
    return Number(line?.split(" ").at(-1) ?? 0);
  }

  /** Waits until the scrape itself is the only request, and nothing holds memory. */
  async becomesIdle() {
    await eventually(
      async () =>
        (await this.metric("uvad_requests_in_flight")) === 1 &&
        (await this.metric("uvad_memory_used_bytes")) === 0,
      "an idle service",
    );
  }

  /** Sends SIGTERM. A crash, a leak or a race at any time shows here, as a status other than 0. */
  async stop(signal = "SIGTERM") {
    this.child.kill(signal);
    this.child.once("exit", () => this.child.stdout?.resume());
    const [status] = await this.exited;
    assert.equal(status, 0, this.stderr);
  }
}

/** `prefix` is a command that replaces itself with the service, such as taskset. */
export async function start(flags = [], { prefix = [], stdout = "ignore", env = {} } = {}) {
  const [command, ...rest] = [...prefix, UVAD, "--port", "0", ...flags.map(String)];
  const stdio = ["ignore", stdout, "pipe"];
  const service = new Service(spawn(command, rest, { stdio, env: { ...process.env, ...env } }));
  const listening = () => service.stderr.match(/^uvad listening on (http:.*:(\d+))$/m);
  await eventually(() => listening() || service.child.exitCode !== null, "the start-up line");
  assert.ok(listening(), service.stderr);
  service.url = listening()[1];
  service.port = Number(listening()[2]);
  return service;
}

/** Runs `use` with a service of its own, and stops that however it ends. */
export async function withService(flags, use, options) {
  const service = await start(flags, options);
  try {
    return await use(service);
  } finally {
    await service.stop();
  }
}
