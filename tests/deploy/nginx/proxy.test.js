// Each nginx set-up before one real instance, changed only in its addresses.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { freePort, startNginx } from "../../support/nginx.js";
import { eventually, ROOT } from "../../support/service.js";
import { askOnce, head } from "../../support/socket.js";
import { serviceTest } from "../../support/test.js";

const entryOf = (log, id) =>
  log
    .split("\n")
    .filter((line) => line.includes(id))
    .map((line) => JSON.parse(line))[0];

async function assertTraced(service, nginx, url, headers) {
  const id = (await fetch(url, { headers })).headers.get("X-Request-Id");
  const ours = await eventually(() => entryOf(service.stdout, id), "our line");
  const theirs = await eventually(
    () => entryOf(readFileSync(`${nginx.folder}/access.log`, "utf8"), id),
    "nginx's line",
  );
  assert.deepEqual([ours.forwarded_for, theirs.client], ["127.0.0.1", "127.0.0.1"]);
  return id;
}

for (const [file, prefix] of [
  ["nginx.conf", ""],
  ["nginx-prefix.conf", "/uvad"],
]) {
  serviceTest(
    `${file} hides /metrics, and gives both logs one id`,
    [],
    async (service) => {
      const port = await freePort();
      const configuration = readFileSync(`${ROOT}deploy/${file}`, "utf8")
        .replace(/(uvad-\d|127\.0\.0\.1):8080/g, `127.0.0.1:${service.port}`)
        .replace(/listen \d+/, `listen 127.0.0.1:${port}`);
      const nginx = await startNginx(configuration, port);
      const url = nginx.url + prefix;
      service.readLog();
      try {
        for (const path of [
          "/metrics",
          "/%6Detrics",
          "//metrics",
          "/a/../metrics",
          "/metrics?a",
          "/metrics%3Fa",
          "/%256Detrics",
        ])
          assert.equal((await askOnce({ port }, head(`GET ${prefix}${path}`))).status, 404, path);
        assert.match(await (await fetch(`${url}/`)).text(), /<title>/);
        assert.match(
          await assertTraced(service, nginx, `${url}/info`, { "X-Forwarded-For": "forged" }),
          /^[\da-f]{32}$/,
        );
        assert.equal(
          await assertTraced(service, nginx, `${url}/info`, { "X-Request-Id": "my-own" }),
          "my-own",
        );
        const large = await askOnce(
          { port },
          head(`POST ${prefix}/xor`, "Content-Length: 99999999"),
        );
        assert.equal(JSON.parse(large.body).code, "too_large");
        assert.match(large.headers, /^X-Request-Id: [\da-f]{32}\r$/m);
      } finally {
        await nginx.stop();
      }
    },
    { stdout: "pipe" },
  );
}
