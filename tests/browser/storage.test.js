// Drafts across tabs and visits, and the undo keys.
import assert from "node:assert/strict";
import { browserTest, REFUSED } from "./browser.js";

async function type(ui, input, answer) {
  await ui.page.fill("#input", input);
  await ui.shows("#output", answer);
}

browserTest("one tab does not write over what another has stored", async (ui) => {
  await ui.open("xor");
  await ui.tab("skyline");
  const second = await ui.newTab("xor");
  await type(second, "8 1\n", "9\n");
  await second.page.close();
  await type(ui, "1 2 3\n", "1 2 3 0\n");
  await ui.tab("xor");
  await ui.click("Next case");
  await (await ui.newTab("xor")).holds("#input", "8 1\n");
  await (await ui.newTab("skyline")).holds("#input", "1 2 3\n");
});

browserTest(
  "a link that was only looked at replaces nothing, and an edited one can be undone",
  async (ui) => {
    await ui.open("skyline");
    await type(ui, "1 2 3\n", "1 2 3 0\n");
    const link = "skyline?input=4+5+6&output=4+5+7+0&checked=true&v=2";
    const visit = await ui.newTab(link);
    await visit.click("Check");
    await visit.shows(".badge", "Wrong answer");
    await visit.page.close();
    await (await ui.newTab("skyline")).holds("#input", "1 2 3\n");
    await type(await ui.newTab(link), "4 5 7\n", "4 5 7 0\n");
    const later = await ui.newTab("skyline");
    await later.holds("#input", "4 5 7\n");
    await later.click("Undo");
    await later.holds("#input", "1 2 3\n");
  },
);

browserTest(
  "a draft that is too large says so at once, and costs no other",
  async (ui) => {
    await ui.open("xor");
    const buffer = Buffer.from(`4${" ".repeat(600)}6\n`.repeat(10000));
    await ui.page.setInputFiles("#file", { name: "large.in", mimeType: "text/plain", buffer });
    await ui.shows("#not-kept", /cannot keep this draft/);
    await ui.tab("skyline");
    await type(ui, "1 2 3\n", "1 2 3 0\n");
    await ui.shows("#not-kept", "");
    await (await ui.newTab("skyline")).holds("#input", "1 2 3\n");
  },
  REFUSED,
);

browserTest(
  "the drafts of 1.1.0 open whole",
  async (ui) => {
    const usual = { output: "", order: "", format: "judge", index: 0, test: "", isChecked: false };
    const drafts = [
      { ...usual, id: 0.1, problem: "skyline", input: "1 2 3\n" },
      { ...usual, id: 0.2, problem: "skyline", input: "2 9 10\n", order: "lrh" },
      {
        ...usual,
        id: 0.3,
        problem: "xor",
        input: "8 1\n3 1\n",
        output: "9\n4\n",
        index: 1,
        isChecked: true,
      },
    ];
    await ui.page.goto(`${ui.service.url}/assets/icon.svg`);
    await ui.page.evaluate(
      (text) => localStorage.setItem("uvad:/", text),
      JSON.stringify({ version: 1, time: 1, drafts }),
    );
    const first = await ui.newTab("xor");
    await first.shows(".badge", "Wrong answer");
    await first.shows(".headline", "3 xor 1 = 2");
    await first.holds("#my-output", "9\n4\n");
    const second = await ui.newTab("skyline");
    await second.shows("#output", "2 10 9 0\n");
    await second.click("Undo");
    await second.shows("#output", "1 2 3 0\n");
    assert.equal(await ui.page.evaluate(() => localStorage.getItem("uvad:/")), null);
  },
  REFUSED,
);

browserTest(
  "Clear drafts leaves nothing for the next person, in any tab or behind Back",
  async (ui) => {
    await ui.open("xor");
    await type(ui, "8 1\n", "9\n");
    const other = await ui.newTab("xor");
    await ui.page.goto(`${ui.service.url}/assets/icon.svg`);
    await ui.open("skyline");
    ui.page.on("dialog", (dialog) => dialog.accept());
    await ui.click("Clear drafts");
    await other.holds("#input", "4 6\n6 9\n");
    await ui.page.goBack();
    await ui.page.goBack();
    await ui.holds("#input", "4 6\n6 9\n");
    assert.ok(await ui.page.isDisabled("#undo"));
    assert.doesNotMatch(
      await ui.page.evaluate(() => JSON.stringify([localStorage, sessionStorage])),
      /8 1/,
    );
  },
  REFUSED,
);

browserTest("the undo keys act on the box that has the focus", async (ui) => {
  await ui.open("xor");
  await ui.generate(3);
  await ui.shows("#case-count", "of 3");
  const generated = await ui.page.inputValue("#input");
  await ui.page.focus("#my-output");
  await ui.press("7", "Control+z");
  await ui.holds("#my-output", "");
  await ui.holds("#input", generated);
  await ui.page.focus("#input");
  await ui.press("Control+End", "Space");
  await ui.page.focus("#my-output");
  await ui.press("Control+z", "Control+z");
  await ui.holds("#input", `${generated} `);
});
