// Starts the servers that the benchmark compares.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, readFileSync } from "node:fs";
import { freePort, startNginx } from "../support/nginx.js";
import { ROOT, start } from "../support/service.js";
import { SCRATCH, TOOLS } from "./measure.js";

/** With the default settings, and the request log going to a file. */
export const startOurs = (prefix = [], flags = []) =>
  start(flags, { prefix, stdout: openSync(`${SCRATCH}/requests.log`, "w") });

/** For a server that prints its address. */
async function startPeer(command, ...rest) {
  const child = spawn(command, rest, { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(child.stdout, "data");
  return { url: String(line).trim(), pid: child.pid, stop: () => child.kill("SIGTERM") };
}

export const startFastify = (prefix = []) =>
  startPeer(...prefix, process.execPath, `${ROOT}tests/bench/fastify.js`);

export const startFixedLibrary = (prefix) => startPeer(...prefix, `${TOOLS}/bench/fixed_reply`);

/** Its `pid` is the worker's, which does all the work. */
export async function startFixedNginx(prefix) {
  const port = await freePort();
  const servers = `server { listen 127.0.0.1:${port}; keepalive_requests 100000000;
    default_type application/json; return 200 '{"result":2}\\n'; }`;
  const nginx = await startNginx(servers, port, prefix);
  const worker = readFileSync(`/proc/${nginx.pid}/task/${nginx.pid}/children`, "utf8");
  return { ...nginx, pid: Number(worker) };
}

/** Starts each server, runs `use`, and stops those that started. */
export async function withServers(starters, use) {
  const servers = [];
  try {
    for (const starter of starters) servers.push(await starter());
    return await use(...servers);
  } finally {
    for (const server of servers) await server.stop();
  }
}
