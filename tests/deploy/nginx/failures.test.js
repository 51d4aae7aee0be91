// Each nginx set-up when something around it goes wrong, or is not as usual.
import assert from "node:assert/strict";
import { readFileSync, rmSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort, startNginx } from "../../support/nginx.js";
import { ROOT, withService } from "../../support/service.js";
import { askOnce, head, open, postOf } from "../../support/socket.js";

const WAIT_SECONDS = 1; // in place of nginx's 60

/** Runs the file before the services on `ports`, with `site` added to its server block. */
async function behind(file, ports, use, site = "") {
  const port = await freePort();
  const configuration = readFileSync(`${ROOT}deploy/${file}`, "utf8")
    .replace(/(?:uvad-(\d)|127\.0\.0\.1):8080/g, (_, n) => `127.0.0.1:${ports[n - 1] ?? ports[0]}`)
    .replace(/listen \d+;/, `listen 127.0.0.1:${port} sndbuf=16k; ${site}`);
  const nginx = await startNginx(`proxy_read_timeout ${WAIT_SECONDS}s; ${configuration}`, port);
  try {
    await use({ ...nginx, port });
  } finally {
    await nginx.stop();
  }
}

async function whileFrozen(service, use) {
  service.child.kill("SIGSTOP");
  try {
    await use();
  } finally {
    service.child.kill("SIGCONT");
  }
}

async function assertOurError(url) {
  const headers = { "X-Request-Id": "mine" };
  const reply = await fetch(`${url}/xor`, { method: "POST", headers, body: "{}" });
  assert.deepEqual([reply.status, (await reply.json()).code], [503, "overloaded"]);
  assert.equal(reply.headers.get("Access-Control-Allow-Origin"), "*");
  assert.equal(reply.headers.get("X-Request-Id"), "mine");
}

for (const [file, prefix] of [
  ["nginx.conf", ""],
  ["nginx-prefix.conf", "/uvad"],
]) {
  const proxyTest = (name, use, site) =>
    test(`${file}: ${name}`, () =>
      withService([], (service) =>
        behind(file, [service.port], (nginx) => use(nginx, service), site),
      ));

  proxyTest(
    "a slow reader gets the whole reply with no temporary folder",
    async (nginx, service) => {
      const path = "/accordion/generate?count=10000";
      rmSync(`${nginx.folder}/proxy`, { recursive: true });
      const connection = await open(nginx);
      connection.socket.pause();
      await connection.send(head(`GET ${prefix}${path}`));
      const whole = await service.text(path);
      await sleep(500);
      connection.socket.resume();
      assert.ok((await connection.reply())?.body === whole);
      connection.close();
    },
  );

  test(`${file}: with no uvad up, a page can read our error`, async () =>
    behind(file, [await freePort()], async ({ url }) => {
      await assertOurError(url + prefix);
      const preflight = await fetch(`${url}${prefix}/xor`, { method: "OPTIONS" });
      assert.equal(preflight.status, 204);
      assert.match(preflight.headers.get("Access-Control-Allow-Headers"), /^\*/);
    }));

  proxyTest("with every uvad frozen, the error is ours too", (nginx, service) =>
    whileFrozen(service, () => assertOurError(nginx.url + prefix)),
  );

  proxyTest("the exam's command has the address that the client used", async (nginx) => {
    const request = (...headers) =>
      postOf(`${prefix}/xor/exam`, "", "Accept: text/plain", ...headers);
    const addressIn = async (text) => (await askOnce(nginx, text)).body.match(/'(\S*)\/xor\//)?.[1];

    assert.equal(await addressIn(request()), `test${prefix}`);
    for (const schemes of ["https", "https,http", "HTTPS, http"])
      assert.equal(
        await addressIn(request(`X-Forwarded-Proto: ${schemes}`)),
        `https://test${prefix}`,
      );
    assert.equal(await addressIn(request("X-Forwarded-Prefix: /uvad/")), "test/uvad");

    const withoutHost = request().replace("1.1\r\nHost: test", "1.0");
    assert.equal(
      await addressIn(withoutHost.replace("/", "http://a.example/")),
      `a.example${prefix}`,
    );
    assert.equal((await askOnce(nginx, withoutHost)).status, 200);
  });

  if (prefix)
    proxyTest(
      "the site's own rule for scripts does not take the playground's",
      async ({ url }) => assert.equal((await fetch(`${url}/uvad/assets/app.js`)).status, 200),
      "location ~ \\.(css|js)$ { return 404; }",
    );
}

test("a frozen replica is passed over after a few waits", () =>
  withService([], (frozen) =>
    withService([], (healthy) =>
      behind("nginx.conf", [frozen.port, healthy.port], async ({ url, folder }) => {
        await whileFrozen(frozen, async () => {
          for (let i = 0; i < 20; i++) assert.equal((await fetch(`${url}/info`)).status, 200);
        });
        const waits = readFileSync(`${folder}/error.log`, "utf8").match(/upstream timed out/g);
        assert.equal(waits.length, 2);
      }),
    ),
  ));
