import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { times } from "../../support/inputs.js";
import { eventually, SANITIZED, start, UVAD } from "../../support/service.js";
import { head, open, openMany, SMALL_ANSWER, SMALL_REQUEST } from "../../support/socket.js";

const inFlight = (service, count) =>
  eventually(
    async () => (await service.metric("uvad_requests_in_flight")) > count,
    "requests in flight",
  );

const stopsListening = (service) =>
  eventually(
    () =>
      open(service).then(
        (connection) => connection.close(),
        () => true,
      ),
    "a closed port",
  );

/** Asks again and again until a reply says that the connection closes. Every one must come. */
async function askUntilClosed(connection) {
  for (let asked = 0; asked < 1e6; asked++) {
    const reply = await connection.ask(SMALL_REQUEST);
    assert.equal(reply?.body, SMALL_ANSWER);
    if (/^Connection: close/im.test(reply.headers)) return;
  }
  assert.fail("never told to close");
}

test("SIGTERM under load loses no request, with heavy ones waiting too", async () => {
  const service = await start(["--threads", 1]);
  const busy = (await openMany(service, 16)).map(askUntilClosed);
  const waiting = await openMany(service, 20);
  const heavy = head(`GET /accordion/generate?count=${SANITIZED ? 50 : 500}`);
  await Promise.all(waiting.map((connection) => connection.send(heavy)));
  const replies = waiting.map((connection) => connection.reply());
  await Promise.all([service.stop(), ...busy]);
  for (const reply of await Promise.all(replies)) assert.ok(reply?.body.endsWith("\n#\n"));
});

test("requests that are half sent are finished after the listener has closed", async () => {
  const service = await start();
  const cuts = [SMALL_REQUEST.indexOf("Content"), SMALL_REQUEST.length - 3];
  const connections = await openMany(service, cuts.length);
  await Promise.all(
    times(cuts.length, (i) => connections[i].send(SMALL_REQUEST.slice(0, cuts[i]))),
  );
  await inFlight(service, cuts.length);
  const stopped = service.stop();
  await stopsListening(service);
  await new Promise((resolve) => setTimeout(resolve, 500));
  for (const [i, connection] of connections.entries())
    assert.equal((await connection.ask(SMALL_REQUEST.slice(cuts[i]))).body, SMALL_ANSWER);
  await stopped;
});

test("idle connections do not hold up SIGINT, but a stuck request does, for 8 seconds", async () => {
  const [idle, stuck] = [await start(), await start()];
  await (await openMany(idle, 20))[0].ask(SMALL_REQUEST);
  await (await open(stuck)).send(SMALL_REQUEST.slice(0, -1));
  await inFlight(stuck, 1);
  const stopped = stuck.stop();
  await stopsListening(stuck);
  await idle.stop("SIGINT");
  assert.equal(stuck.child.exitCode, null);
  await stopped;
});

async function startWithRequestInFlight(options) {
  const service = await start([], options);
  const connection = await open(service);
  await connection.send(SMALL_REQUEST.slice(0, -1));
  await inFlight(service, 1);
  return [service, connection];
}

test("SIGHUP drains, unless it is ignored as under nohup", async () => {
  const [service, connection] = await startWithRequestInFlight();
  const stopped = service.stop("SIGHUP");
  await stopsListening(service);
  assert.equal((await connection.ask(SMALL_REQUEST.at(-1))).body, SMALL_ANSWER);
  await stopped;
  const detached = await start([], { prefix: ["nohup"] });
  detached.child.kill("SIGHUP");
  assert.equal((await fetch(`${detached.url}/readyz`)).status, 200);
  await detached.stop();
});

test("a second SIGINT ends the drain at once", async () => {
  const [service] = await startWithRequestInFlight();
  service.child.kill("SIGINT");
  await stopsListening(service);
  service.child.kill("SIGINT");
  assert.deepEqual(await service.exited, [130, null]);
});

const WITH_FULL_STDERR = `
import fcntl, os, signal, subprocess, sys, time
reader, writer = os.pipe()
os.write(writer, b"x" * fcntl.fcntl(writer, fcntl.F_GETPIPE_SZ))
service = subprocess.Popen([sys.argv[1], "--port=0", "--threads=1"], stdout=subprocess.PIPE, stderr=writer)
try:
    while len(os.listdir(f"/proc/{service.pid}/task")) < 5:
        time.sleep(0.02)
    service.terminate()
    print(service.communicate(timeout=20)[0].decode(), service.returncode)
finally:
    service.kill()`;

test("SIGTERM drains while stderr is a full pipe", () => {
  assert.match(
    String(execFileSync("python3", ["-c", WITH_FULL_STDERR, UVAD])),
    /drain_ended.*\n 0\n$/,
  );
});

test("idle connections that keep closing do not hold up the exit", async () => {
  const service = await start(["--threads", 1]);
  const idle = await openMany(service, 200);
  const closer = setInterval(() => idle.pop()?.close(), 30);
  await service.stop().finally(() => clearInterval(closer));
  assert.ok(idle.length > 0);
});
