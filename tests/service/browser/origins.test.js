// The API from a page on another origin, and the playground under a proxy's prefix.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { freePort, startNginx } from "../../support/nginx.js";
import { ROOT, withService } from "../../support/service.js";
import { browserTest, REFUSED } from "./browser.js";

async function withSite(locations, use) {
  const port = await freePort();
  const site = await startNginx(`server { listen 127.0.0.1:${port}; ${locations} }`, port);
  try {
    await use(site.url);
  } finally {
    await site.stop();
  }
}

// The two headers make the browser send a preflight first.
const callFrom = (page, service, body) =>
  page.evaluate(
    async ([url, json]) => {
      const headers = { "Content-Type": "application/json", "X-Request-Id": "from-a-page" };
      const reply = await fetch(url, { method: "POST", headers, body: json }).catch(() => null);
      return reply && { id: reply.headers.get("X-Request-Id"), ...(await reply.json()) };
    },
    [`${service.url}/xor`, JSON.stringify(body)],
  );

browserTest(
  "a page on another origin reads answers and errors, unless it is excluded",
  ({ page, service }) =>
    withSite("default_type text/html; return 200 '<title>Elsewhere</title>';", async (origin) => {
      await page.goto(origin);
      assert.deepEqual(await callFrom(page, service, { a: 4, b: 6 }), {
        id: "from-a-page",
        result: 2,
      });
      assert.equal((await callFrom(page, service, { a: 4 })).pointer, "/b");
      const resultWith = (origins) =>
        withService(
          ["--cors-origins", origins],
          async (other) => (await callFrom(page, other, { a: 4, b: 6 }))?.result,
        );
      assert.equal(await resultWith(`https://a.example,${origin}`), 2);
      assert.equal(await resultWith("https://a.example"), undefined);
      assert.equal(await resultWith("none"), undefined);
    }),
  { expected: /^Failed to load resource|blocked by CORS policy/ },
);

browserTest(
  "the README's page works from another origin, and a page can read a 404 and a 405",
  (ui) =>
    withSite("default_type text/html; return 200 '';", async (origin) => {
      const { page, service } = ui;
      const [, html] = readFileSync(`${ROOT}README.md`, "utf8").match(/^```html\n([^]*?)^```/m);
      await page.goto(origin);
      await page.setContent(html.replace("http://localhost:8080", service.url));

      await page.fill("[name=a]", "6");
      await page.fill("[name=b]", "9");
      await page.click("button");
      await ui.shows("output", "15");
      await page.fill("[name=a]", "-1");
      await page.click("button");
      await ui.shows("output", /^"a" is -1; it must be/);

      const codeOf = (path, method) =>
        page.evaluate(
          async ([url, options]) => (await (await fetch(url, options)).json()).code,
          [service.url + path, { method, headers: { "Content-Type": "application/json" } }],
        );
      assert.equal(await codeOf("/xorr", "POST"), "not_found");
      assert.equal(await codeOf("/xor", "PUT"), "method_not_allowed");
    }),
  REFUSED,
);

browserTest("both pages work under a prefix", (ui) =>
  withSite(
    `location /tools/uvad/ { proxy_pass ${ui.service.url}/; } location / { return 404; }`,
    async (origin) => {
      await ui.open("skyline", `${origin}/tools/uvad`);
      await ui.shows("#snippets .curl", /\/tools\/uvad\/skyline\/batch/);
      assert.equal(
        await ui.page.locator("header a").evaluate((link) => link.href),
        `${origin}/tools/uvad/docs`,
      );
      await ui.page.click("header a");
      await ui.shows("#solveXor .curl pre", /\/tools\/uvad\/xor'/);
      await ui.shows("#getXorTest .reply", "0 2147483648\n");
    },
  ),
);
