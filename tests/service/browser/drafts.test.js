// No step loses a draft, or shows it with another input's answer. The browser runs without its
// back/forward cache, so Back loads the page anew.
import assert from "node:assert/strict";
import { browserTest, REFUSED } from "./browser.js";

async function showsDraft(ui, input, answer) {
  await ui.holds("#input", input);
  await ui.shows("#output", answer);
}

const STORAGES = {
  "that works": () => {},
  "that is full": () => {
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
  "that is refused": () => {
    const get = () => {
      throw new DOMException("refused", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage", "indexedDB"])
      Object.defineProperty(window, name, { get });
  },
};

for (const [name, script] of Object.entries(STORAGES)) {
  browserTest(
    `every tab's draft survives Back and a reload, with storage ${name}`,
    async (ui) => {
      const { page } = ui;
      await page.addInitScript(script);
      await ui.open("skyline");
      await page.selectOption("#order", "lrh");
      await page.fill("#input", "2 9 10\n");
      await ui.tab("xor");
      await page.fill("#input", "8 1\n3 1\n");
      await page.fill("#my-output", "9\n2\n");
      await ui.shows("#not-kept", name === "that works" ? "" : /cannot keep this draft/);
      await page.goto(`${ui.service.url}/assets/icon.svg`);
      await page.goBack();
      await showsDraft(ui, "8 1\n3 1\n", "9\n2\n");
      await ui.click("Check");
      await ui.shows(".badge", "Accepted");
      await page.reload();
      await showsDraft(ui, "8 1\n3 1\n", "9\n2\n");
      await ui.shows(".badge", "Accepted");
      await page.goBack();
      await showsDraft(ui, "2 9 10\n", "2 10 9 0\n");
      await ui.holds("#my-output", "");
      await page.goForward();
      await showsDraft(ui, "8 1\n3 1\n", "9\n2\n");
    },
    REFUSED,
  );
}

browserTest(
  "a released link opens, and Back and Forward move between links and tabs",
  async (ui) => {
    const { page } = ui;
    await ui.open("skyline");
    await page.fill("#input", "1 2 3\n");
    await ui.open("skyline?input=%23+mine%0D%0A2+9+10&swap=true");
    await showsDraft(ui, "# mine\n2 9 10", "2 10 9 0\n");
    await page.fill("#input", "2 9 11");
    await page.reload();
    await showsDraft(ui, "2 9 11", "2 11 9 0\n");
    await ui.tab("xor");
    await page.reload();
    await ui.shows("#output", "2\n15\n");
    await page.goBack();
    await showsDraft(ui, "2 9 11", "2 11 9 0\n");
    await page.goBack();
    await showsDraft(ui, "1 2 3\n", "1 2 3 0\n");
    await page.goForward();
    await showsDraft(ui, "2 9 11", "2 11 9 0\n");
  },
);

browserTest(
  "a reload in the middle of fast typing loses nothing",
  async (ui) => {
    const input = "1 2\n".repeat(10);
    await ui.open("xor?input=4+6");
    await ui.page.fill("#input", "");
    await ui.page.keyboard.type(input);
    await ui.page.reload();
    await showsDraft(ui, input, "3\n".repeat(10));
  },
  REFUSED,
);

browserTest("a link holds the output, the chosen case and the verdict", async (ui) => {
  await ui.open("xor");
  await ui.check("10\n15\n");
  await ui.click("Next case");
  await ui.click("Copy link");
  const link = ui.page.url();
  await ui.page.fill("#input", "7 7\n");
  await ui.page.reload();
  await showsDraft(ui, "7 7\n", "0\n");
  await ui.page.goto(link);
  await ui.shows(".badge", "Wrong answer");
  await ui.holds("#my-output", "10\n15\n");
  await ui.shows(".headline", "6 xor 9 = 15");
});

browserTest(
  "a new window starts from the last draft, and what is stored may be damaged",
  async (ui) => {
    await ui.open("xor");
    await ui.page.fill("#input", "8 1\n");
    await ui.shows("#output", "9\n");
    const openAnew = async () => {
      ui.page = await ui.page.context().newPage();
      await ui.open("xor");
    };
    await openAnew();
    await ui.holds("#input", "8 1\n");
    const drafts = [
      null,
      { problem: "other" },
      { problem: "xor", input: "5 1", index: "x", order: "lrh" },
    ];
    await ui.page.evaluate(
      (text) => localStorage.setItem("uvad:/:xor", text),
      JSON.stringify({ version: 2, time: Date.now(), drafts }),
    );
    await openAnew();
    await showsDraft(ui, "5 1", "4\n");
  },
);

browserTest(
  "Sample, Generate, a file and a bit can be undone, and a bit changes only its number",
  async (ui) => {
    const typed = "# mine\n8, 1\n\n3 1\n";
    await ui.open("xor");
    await ui.page.fill("#input", typed);
    for (const replace of [
      () => ui.click("Sample"),
      () => ui.generate(3),
      () => ui.drop("main", "in.txt", "1 1\n"),
    ]) {
      await replace();
      await ui.shows("#output", /^(?!9\n2\n$)\d/);
      await ui.page.focus("#input");
      await ui.press("Control+z");
      await showsDraft(ui, typed, "9\n2\n");
    }
    await ui.click("Bit 1 of b: 0");
    await showsDraft(ui, "# mine\n8, 3\n\n3 1\n", "11\n2\n");
    await ui.click("Undo");
    await showsDraft(ui, typed, "9\n2\n");
    await ui.click("Redo");
    await ui.holds("#input", "# mine\n8, 3\n\n3 1\n");
  },
);

browserTest(
  "while the service is slow, the old answer is stale and overwrites nothing",
  async (ui) => {
    const { page } = ui;
    await ui.open("xor");
    const release = await ui.hold(/\/xor\/(text|generate)/);
    await ui.click("Bit 0 of a: 0");
    await ui.click("Bit 0 of b: 0");
    await ui.holds("#input", "5 7\n6 9\n");
    await ui.generate(3);
    await page.fill("#input", "8 1\n");
    await ui.click("Bit 5 of a: 0");
    await page.locator("#output-title .stale-mark").waitFor();
    assert.ok((await page.isDisabled("#copy-output")) && (await page.isDisabled("#download")));
    await release();
    await showsDraft(ui, "8 1\n", "9\n");
    assert.ok(await page.isEnabled("#copy-output"));
  },
);

browserTest(
  "a refused Generate, a brief slip and another tab change nothing else",
  async (ui) => {
    const { page } = ui;
    const isAsItWas = async () => {
      await ui.shows(".headline", "1 pile remaining: 52");
      await ui.shows(".caption", /^Move 2 of/);
      await ui.holds("#case", "2");
    };
    await ui.open();
    const decks = await page.inputValue("#input");
    await ui.click("Next case");
    await ui.click("Step forward");
    await ui.generate(0);
    await ui.shows("#input-error", /^Count/);
    await ui.shows("#output", /^6 piles/);
    await isAsItWas();
    await page.fill("#input", decks.replace("AC 2C", "AC 2"));
    await ui.shows("#input-error", /not a card/);
    await page.fill("#input", decks);
    await ui.shows("#output", /^6 piles/);
    await isAsItWas();
    await ui.tab("xor");
    await page.fill("#my-output", "2");
    await ui.tab("accordion");
    await ui.shows("#output", /^6 piles/);
    await isAsItWas();
    await ui.holds("#my-output", "");
  },
  REFUSED,
);
