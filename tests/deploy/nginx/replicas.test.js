// Two real instances behind nginx, with deploy/nginx.conf changed only in its addresses.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";
import { parseAllDocuments } from "yaml";
import { asText, nestedBuildings, nestedOutline, times } from "../../support/inputs.js";
import { freePort, startNginx } from "../../support/nginx.js";
import { eventually, ROOT, start, UVAD, withService } from "../../support/service.js";

const HAS_IPV6_LOOPBACK = Object.values(networkInterfaces())
  .flat()
  .some(({ address }) => address === "::1");

const deployed = (name) => readFileSync(`${ROOT}deploy/${name}`, "utf8");

async function behindNginx(use) {
  const replicas = [await start(), await start()];
  const port = await freePort();
  const configuration = deployed("nginx.conf")
    .replace(/uvad-(\d):8080/g, (_, number) => `127.0.0.1:${replicas[number - 1].port}`)
    .replace("listen 8080", `listen 127.0.0.1:${port}`);
  let nginx;
  try {
    nginx = await startNginx(configuration, port);
    await use(nginx.url, replicas, nginx.folder);
  } finally {
    await nginx?.stop();
    await Promise.all(replicas.map((replica) => replica.stop()));
  }
}

const SERVED = 'uvad_requests_total{route="/skyline/text",status="200"}';
const takesLoad = (replica) => eventually(async () => (await replica.metric(SERVED)) > 50, "load");

test("no request fails while each replica is restarted in turn", () =>
  behindNginx(async (url, replicas) => {
    const failures = [];
    let isLoading = true;
    const client = async (count) => {
      const [body, outline] = [asText(nestedBuildings(count)), nestedOutline(count)];
      for (let sent = 0; isLoading && sent < 100000; sent++) {
        const reply = await fetch(`${url}/skyline/text`, { method: "POST", body }).catch(String);
        if ((await reply.text?.()) !== outline) failures.push(reply.status ?? reply);
      }
    };
    const clients = times(12, (i) => client(i < 2 ? 20000 : 1 + i));
    try {
      for (const index of [0, 1, 0, 1]) {
        await takesLoad(replicas[index]);
        await replicas[index].stop();
        replicas[index] = await start(["--port", replicas[index].port]);
      }
      await takesLoad(replicas[1]);
    } finally {
      isLoading = false;
      await Promise.all(clients);
    }
    assert.deepEqual(failures, []);
  }));

test("nginx hides /metrics, keeps connections, and takes bodies up to the same limit", () =>
  behindNginx(async (url, replicas) => {
    for (const path of ["/metrics", "/%6Detrics"])
      assert.equal((await fetch(url + path)).status, 404);
    const post = (size) => fetch(`${url}/xor/text`, { method: "POST", body: "4 6".padEnd(size) });
    const { limits } = await (await fetch(`${url}/info`)).json();
    assert.equal(await (await post(limits.max_body)).text(), "2\n");
    assert.equal((await (await post(limits.max_body + 1)).json()).code, "too_large");
    for (const replica of replicas) assert.ok((await replica.metric("uvad_connections_open")) > 1);
  }));

test("nginx's room for bodies is bounded, and past it comes a 503", () =>
  behindNginx(async (url, replicas, folder) => {
    const { tmpfs, mem_limit } = parseAllDocuments(deployed("compose.yaml"))[0].toJS().services
      .nginx;
    assert.ok(2 * tmpfs[0].match(/size=(\d+)m/)[1] <= parseInt(mem_limit));
    rmSync(`${folder}/client_body`, { recursive: true });
    const reply = await fetch(`${url}/xor/text`, { method: "POST", body: "4 6".padEnd(50000) });
    assert.deepEqual([reply.status, (await reply.json()).code], [503, "overloaded"]);
  }));

test("the binary takes the manifest's settings, answers its probes, and drains in its time", async () => {
  const pod = parseAllDocuments(deployed("kubernetes.yaml"))[0].toJS().spec.template.spec;
  const [{ env: variables, image, readinessProbe, livenessProbe }] = pod.containers;
  const env = Object.fromEntries(variables.map(({ name, value }) => [name, value]));
  assert.ok(pod.terminationGracePeriodSeconds > Number(env.UVAD_DRAIN_DELAY) + 8);
  const statusOf = async ({ port }, probe, host = "127.0.0.1") =>
    (await fetch(`http://${host}:${port}${probe.httpGet.path}`)).status;
  const drain = async (service) => {
    assert.equal(
      image,
      `uvad:${(await (await fetch(`http://127.0.0.1:${service.port}/info`)).json()).version}`,
    );
    if (service.url.includes("[::]") && HAS_IPV6_LOOPBACK)
      assert.equal(await statusOf(service, readinessProbe, "[::1]"), 200);
    assert.equal(await statusOf(service, readinessProbe), 200);
    service.child.kill("SIGTERM");
    await eventually(async () => (await statusOf(service, readinessProbe)) === 503, "not ready");
    assert.equal(await statusOf(service, livenessProbe), 200);
  };
  assert.equal(env.UVAD_HOST, "::");
  const withoutIpv6 = { NO_IPV6: "1", LD_PRELOAD: `${dirname(UVAD)}/tests/libolder_kernel.so` };
  await Promise.all(
    [env, { ...env, ...withoutIpv6 }].map((settings) => withService([], drain, { env: settings })),
  );
});
