// The page at /docs says what openapi.yaml says, and its examples run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { operations, resolve, spec } from "../contract/spec.js";
import { browserTest } from "./browser.js";

async function openDocs(ui) {
  await ui.page.goto(`${ui.service.url}/docs`, { waitUntil: "networkidle" });
  await ui.shows("#getMetrics .reply", /uvad_/);
}

browserTest("the page reads openapi.yaml as a YAML library does", async (ui) => {
  await openDocs(ui);
  const read = async () =>
    (await import("/assets/docs/yaml.js")).parseYaml(await (await fetch("openapi.yaml")).text());
  assert.deepEqual(await ui.page.evaluate(read), spec);
});

browserTest(
  "every route, parameter and error code is there, and each curl line gives its reply",
  async (ui) => {
    const cwd = mkdtempSync(`${tmpdir()}/uvad-docs-`);
    await openDocs(ui);
    for (const { operationId, method, path, parameters = [] } of operations) {
      const section = ui.page.locator(`#${operationId}`);
      assert.equal(await section.locator("h3").textContent(), `${method} ${path}`);
      const names = await section.locator("> ul > li > code:first-child").allTextContents();
      assert.deepEqual(
        names,
        parameters.map((parameter) => resolve(parameter).name),
      );
      const line = (await section.locator(".curl pre").textContent()).replace("curl", "curl -fsS");
      const printed = String(execFileSync("sh", { input: line, cwd }));
      for (const shown of path === "/metrics"
        ? []
        : await section.locator(".reply").allTextContents())
        assert.ok(shown && printed.startsWith(shown.replace(/ …$/, "")), `${path}: ${shown}`);
    }
    assert.match(readFileSync(`${cwd}/skyline.zip`, "latin1"), /^PK/);
    rmSync(cwd, { recursive: true });
    const codes = await ui.page.locator("#errors > ul > li > code:first-child").allTextContents();
    assert.deepEqual(codes, spec.components.schemas.ErrorCode.enum);
    await ui.page.click("#solveXor button");
    assert.match(await ui.clipboard(), /^curl .*\/xor'/);
  },
);

for (const [colorScheme, width] of [
  ["light", 1360],
  ["dark", 360],
]) {
  browserTest(
    `axe finds nothing, and nothing overflows: ${colorScheme}, ${width} pixels`,
    async (ui) => {
      await openDocs(ui);
      await ui.page.$$eval("#judgeXorExam details, #errors details", (all) =>
        all.forEach((details) => (details.open = true)),
      );
      await ui.assertAccessible();
      assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), width);
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}

browserTest(
  "it says what is required, where parameters go, an error's type, and who may call",
  async (ui) => {
    await ui.page.goto(`${ui.service.url}/docs/`);
    await ui.shows(
      "#solveXor",
      /Parameters, in the URL's query.*explain \(optional; .*a \(required; /s,
    );
    await ui.shows("#errors", /application\/problem\+json/);
    await ui.shows("#reference", /Pages on other origins may not call/);
    await ui.page.route("**/openapi.yaml", (route) => route.abort());
    await ui.page.reload();
    await ui.shows("#reference", /cannot be loaded/);
  },
  { flags: ["--cors-origins", "none"], expected: /^Failed to load resource/ },
);

browserTest("a batch takes one of its two fields", async ({ page, service }) => {
  await page.goto(`${service.url}/docs`);
  const batch = page.locator(".route", {
    has: page.getByRole("heading", { name: "POST /xor/batch" }),
  });
  const fields = await batch.locator("details").first().textContent();
  assert.match(fields, /cases \(give either cases or input;.*input \(give either cases or input;/s);
});
