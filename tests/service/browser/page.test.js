import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { eventually } from "../../support/service.js";
import { browserTest, REFUSED } from "./browser.js";

browserTest(
  "an error is shown beside the input and leads to its line",
  async (ui) => {
    await ui.open("skyline");
    await ui.page.fill("#input", "1 2 3\n4 x 6\n");
    await ui.shows("#input-error", /"x" is not a whole number/);
    await ui.shows("#output", "");
    await ui.click("Go to line 2, column 3");
    await ui.press("Delete", "5");
    await ui.shows("#output", "1 2 3 0 4 5 6 0\n");
    await ui.shows("#input-error", "");
    await ui.generate(99999);
    await ui.shows("#input-error", /^Count: .* from 1 to 5000/);
  },
  REFUSED,
);

browserTest(
  "markup stays text",
  async (ui) => {
    const markup = "<img src=x onerror=alert(1)><b>";
    await ui.open("xor");
    await ui.page.fill("#my-output", markup.replaceAll(" ", "/"));
    await ui.click("Check");
    await ui.shows("#verdict", /<img\/src=x/);
    await ui.page.fill("#input", `${markup} 4 6`);
    await ui.shows("#input-error", /"<img"/);
    await ui.shows("#snippets", /<img src=x/);
    assert.equal(await ui.page.locator("main img, main b").count(), 0);
  },
  REFUSED,
);

browserTest("a UTF-16 file can be dropped, and the output copied and downloaded", async (ui) => {
  await ui.open("xor");
  await ui.drop("h1", "in.txt", Buffer.from("\uFEFF1 2\r\n8 1\r\n", "utf16le"));
  await ui.shows("#output", "3\n9\n");
  await ui.click("Copy");
  assert.equal(await ui.clipboard(), "3\n9\n");
  assert.equal(await ui.downloadBy(() => ui.click("Download")), "3\n9\n");
  await ui.click("Copy input");
  assert.equal(await ui.clipboard(), "1 2\n8 1\n");
  assert.equal(await ui.downloadBy(() => ui.click("Download input")), "1 2\n8 1\n");
  await ui.drop("#my-output", "out.txt", Buffer.from("\uFEFF3\r\n9\r\n", "utf16le"));
  await ui.holds("#my-output", "3\n9\n");
});

browserTest("the curl and fetch that are shown run as they are", async (ui) => {
  const awkward = '# it\'s "$HOME" `id` \\n END\n';
  await ui.open("xor", `http://localhost:${ui.service.port}`);
  await ui.shows("#snippets .fetch", /127\.0\.0\.1/);
  for (const [padding, a] of [
    [0, 5],
    [2000, 7],
  ]) {
    await ui.page.fill("#input", `${awkward}${awkward.trim().repeat(padding)}\n${a} 1\n`);
    await ui.shows("#output", `${a - 1}\n`);
    await ui.click("Copy as curl");
    const fromCurl = execFileSync("sh", { input: await ui.clipboard(), stdio: "pipe" });
    assert.equal(JSON.parse(fromCurl).answers[0].explain.a, a);
    await ui.click("Copy as fetch");
    const fromFetch = execFileSync(process.execPath, ["--input-type=module"], {
      input: await ui.clipboard(),
    });
    assert.match(String(fromFetch), new RegExp(`result: ${a - 1},\\s+explain: { a: ${a},`));
  }
});

browserTest("the fetch that is shown prints a long answer whole", async (ui) => {
  await ui.open("xor");
  await ui.generate(150);
  await ui.shows("#case-count", "of 150");
  await ui.click("Copy as fetch");
  const printed = execFileSync(process.execPath, ["--input-type=module"], {
    input: await ui.clipboard(),
  });
  assert.equal(String(printed).match(/result:/g).length, 150);
});

browserTest(
  "a small input travels as a link, and a large one does not",
  async (ui) => {
    await ui.open("skyline");
    await ui.page.selectOption("#order", "lrh");
    await ui.page.fill("#input", "# 100% & more+2\n2 9 10\n");
    await ui.click("Copy link");
    const link = await ui.clipboard();
    await ui.page.goto("about:blank");
    await ui.page.goto(link);
    await ui.shows("#output", "2 10 9 0\n");
    assert.equal(await ui.page.inputValue("#input"), "# 100% & more+2\n2 9 10\n");
    await ui.generate(5000);
    await ui.shows(".headline", /5000 buildings/);
    await ui.click("Copy link");
    await ui.shows("#toast", /too long/);
  },
  { expected: /status of 422|^about:blank$/ },
);

browserTest("a slow service says so, and a late reply overwrites nothing", async (ui) => {
  await ui.open("xor");
  let held;
  await ui.page.route("**/xor/batch*", (route) => (held ? route.continue() : (held = route)));
  await ui.page.fill("#input", "1 2\n");
  await ui.shows("#status", /slow/);
  await ui.page.fill("#input", "8 1\n");
  await ui.shows("#output", "9\n");
  await held.continue();
  await ui.page.waitForTimeout(300);
  await ui.shows(".headline", "8 xor 1 = 9");
  await ui.shows("#status", "");
});

browserTest(
  "an unreachable service says so, and can be tried again",
  async (ui) => {
    await ui.open("xor");
    for (const fail of [
      (route) => route.abort(),
      (route) => route.fulfill({ status: 502, body: "<h1>" }),
    ]) {
      await ui.page.route("**/xor/text", fail, { times: 1 });
      await ui.page.fill("#input", `${await ui.page.inputValue("#input")}\n`);
      await ui.shows("#status", /cannot be reached/);
      await ui.click("Try again");
      await ui.shows("#output", "2\n15\n");
    }
    await ui.page.route("**/xor/text", (route) => route.abort(), { times: 1 });
    await ui.page.fill("#input", "1 2\n");
    await ui.shows("#status", /cannot be reached/);
    await ui.check("3\n");
    await ui.shows("#status", "");
    await ui.shows("#output", "3\n");
  },
  REFUSED,
);

browserTest("the keyboard alone reaches and works everything", async (ui) => {
  const tabTo = (selector) =>
    eventually(async () => {
      await ui.press("Tab");
      return ui.page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
    }, `focus on ${selector}`);
  await ui.open();
  await tabTo(".table");
  await ui.press("End", "ArrowLeft");
  await ui.shows(".caption", /^Move (\d+) of \1 is next:/);
  await tabTo("[role=tab]");
  await ui.press("ArrowRight");
  await tabTo(".stage");
  await ui.press("End");
  await ui.shows(".caption", /^The building on line 7 /);
  await tabTo("[role=tab]");
  await ui.press("End");
  await tabTo("#input");
  await ui.press("Control+a");
  await ui.paste("8 1"); // a pause in typing would send half a pair
  await ui.shows("#output", "9\n");
  await tabTo("button.bit");
  await ui.press("ArrowLeft", "ArrowDown", "Space");
  await ui.shows(".headline", "8 xor 3 = 11");
  await tabTo("#check .primary");
  await ui.press("Tab", "1", "1", "Enter", "Shift+Tab", "Enter");
  await ui.shows(".badge", "Accepted");
});

for (const [colorScheme, width] of [
  ["light", 1360],
  ["dark", 1360],
  ["light", 360],
  ["dark", 360],
  ["light", 320],
]) {
  browserTest(
    `axe finds nothing, and nothing overflows: ${colorScheme}, ${width} pixels`,
    async (ui) => {
      for (const problem of ["accordion", "skyline", "xor"]) {
        await ui.open(problem);
        await ui.check("2 \n15\n");
        await ui.assertAccessible();
        assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), width);
      }
      await ui.page.fill("#input", "4 x");
      await ui.shows("#input-error", /Go to line/);
      await ui.assertAccessible();
    },
    { ...REFUSED, colorScheme, viewport: { width, height: 800 } },
  );
}
