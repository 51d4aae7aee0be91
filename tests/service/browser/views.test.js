import assert from "node:assert/strict";
import { asText, nestedBuildings } from "../../support/inputs.js";
import { browserTest, REFUSED } from "./browser.js";

const labelOf = (page, selector) => page.getAttribute(selector, "aria-label");
const bitsOf = async (page, selector) => (await page.locator(selector).allTextContents()).join("");

browserTest("accordion: step, slide, play and pick a deck", async (ui) => {
  const { page } = ui;
  await ui.open();
  await ui.shows(".headline", "6 piles remaining: 40 8 1 1 1 1");
  await ui.shows(
    ".caption",
    /^Move 1 of \d+ is next: the ace of diamonds .* onto the queen of diamonds, one place left: same suit$/,
  );
  assert.equal(await page.locator(".pile").count(), 52);
  assert.equal(await labelOf(page, ".from .card"), "ace of diamonds");
  assert.equal(await labelOf(page, ".to .card"), "queen of diamonds");
  await ui.click("Step forward");
  assert.equal(await page.locator(".pile").count(), 51);
  await ui.press("ArrowRight", "ArrowRight", "ArrowLeft");
  await ui.shows(".caption", /^Move 3 of/);
  await page.getByRole("slider").fill("20");
  await ui.shows(".caption", /^Move 21 of/);
  await ui.click("Play");
  await ui.shows(".caption", /^Move 23 of/);
  await ui.click("Pause");
  const paused = await page.textContent(".caption");
  await page.waitForTimeout(1000);
  await ui.shows(".caption", paused);
  await ui.click("To the end");
  assert.equal(await page.locator(".pile").count(), 6);
  assert.deepEqual(await page.locator(".pile .size").allTextContents(), ["40", "8"]);
  await ui.shows(".pile-count", "6 piles now");
  await ui.shows(".caption", "97 moves made: no card can move.");
  assert.equal(await bitsOf(page, ".pile .place"), "123456");
  await ui.click("Next case");
  await ui.shows(".headline", "1 pile remaining: 52");
  assert.ok(await page.isDisabled("#next-case"));
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  browserTest(
    `accordion: cards glide unless motion is reduced (${reducedMotion})`,
    async (ui) => {
      await ui.open();
      const animations = await ui.page.evaluate(() => {
        document.querySelector('[aria-label="Step forward"]').click();
        return document.getAnimations().length;
      });
      assert.equal(animations === 0, reducedMotion === "reduce");
    },
    { reducedMotion },
  );
}

browserTest("skyline: roofs name their buildings, and the columns can be swapped", async (ui) => {
  const { page } = ui;
  await ui.open("skyline");
  await ui.shows(".headline", "9 key points from 8 buildings");
  await page.locator(".label", { hasText: "19, 18" }).hover({ force: true });
  await ui.shows(
    ".caption",
    "The building on line 6 (left 19, height 18, right 22) is the roof from x=19 to x=22.",
  );
  await page.locator(".stage").focus();
  await ui.press("Home", "ArrowRight");
  await ui.shows(".caption", /^The building on line 3 /);
  await page.fill("#input", "2 9 10\n");
  await ui.shows("#output", "2 9 10 0\n");
  await page.selectOption("#order", { label: "left, right, height" });
  await ui.shows("#output", "2 10 9 0\n");
  await ui.shows("#snippets .curl", /order=lrh/);
  await page.fill("#input", "4 4 0\n");
  await ui.shows(".headline", "0 key points from 1 building");
});

browserTest(
  "skyline: 5,000 buildings are a few elements, and a cramped few are spread out",
  async (ui) => {
    await ui.open("skyline");
    await ui.generate(5000, "random");
    await ui.shows(".headline", /from 5000 buildings/);
    assert.ok((await ui.page.locator(".stage *").count()) < 100);
    await ui.page.hover(".stage");
    await ui.shows(".caption", /^The building on line \d+ /);
    assert.equal(await ui.page.getByLabel("Space the values evenly").isChecked(), false);
    await ui.page.fill("#input", "1 5 2\n3 5 9999\n");
    await ui.shows(".headline", /from 2 buildings/);
    assert.equal(await ui.page.getByLabel("Space the values evenly").isChecked(), true);
  },
);

browserTest(
  "skyline: an input too large to explain still has its outline",
  async (ui) => {
    await ui.open("skyline");
    await ui.page.setInputFiles("#file", {
      name: "in.txt",
      mimeType: "text/plain",
      buffer: Buffer.from(asText(nestedBuildings(10001))),
    });
    await ui.shows("#status", /too large to explain/);
    await ui.shows(".headline", "20002 key points");
    await ui.shows("#output", /^1 1 2 2 3 3 /);
  },
  REFUSED,
);

browserTest(
  "xor: bits toggle, and values above 2^31 are right",
  async (ui) => {
    const { page } = ui;
    await ui.open("xor");
    await ui.shows(".headline", "4 xor 6 = 2");
    await ui.click("Bit 31 of a: 0");
    await ui.shows(".headline", "2147483652 xor 6 = 2147483650");
    assert.equal(await bitsOf(page, ".bit.result"), (2147483650).toString(2));
    await ui.click("Bit 31 of b: 0");
    await ui.shows(".caption", /^The true sum is 4294967306\. .* bits 2 and 31,/);
    assert.equal(await bitsOf(page, ".bit.sum"), (4294967306).toString(2));
    assert.deepEqual(await page.locator(".dropped .position").allTextContents(), ["31", "2"]);
    assert.equal(await page.inputValue("#input"), "2147483652 2147483654\n6 9\n");
    await ui.generate(2000);
    await ui.shows("#case-count", "of 2000");
    await ui.shows("#status", /too large to explain: the limit is 1,000 pairs/);
  },
  REFUSED,
);

browserTest("check: the verdict, the reason, and what cannot be seen", async (ui) => {
  const check = (output) => ui.check(output);
  await ui.open("xor");
  await check("2\n15\n");
  await ui.shows(".badge", "Accepted");
  await check("2\u00A0\t\n15\n");
  await ui.shows(".badge", "Presentation error");
  assert.deepEqual(await ui.page.locator(".difference dd").allTextContents(), [
    "2¶",
    "2‹U+00A0›→¶",
  ]);
  await check("10\n15\n");
  await ui.shows(
    "#verdict",
    /Wrong answer Pair 1 \(input line 1\).*A similar mistake\. The output is like .*prints the sum/,
  );
  await ui.shows(".difference dd:last-child mark", "10");
  await check(`2\n15${" ".repeat(300)}extra${" ".repeat(20)}`);
  await ui.shows(".difference dd:last-child mark", "extra");
  await ui.page.fill("#input", "1 1\n");
  await ui.shows("#verdict", "");
});

browserTest("check: it goes to the wrong case, and knows a lost final newline", async (ui) => {
  await ui.open("xor");
  await ui.check("2 16");
  await ui.shows(".headline", "6 xor 9 = 15");
  await ui.check("2\n15");
  await ui.shows("#verdict", /values are right.*a paste often loses it/);
  await ui.click("Add it and check again");
  await ui.shows(".badge", "Accepted");
  await ui.tab("accordion");
  await ui.check("6 piles remaining: 40 8 1 1 1 1\n1 piles remaining: 52\n");
  await ui.shows(".headline", "1 pile remaining: 52");
  assert.equal(await ui.page.getAttribute("#marks .chosen", "data-line"), "3");
});

browserTest(
  "on a phone, a game and the bits that matter are in view, and the table stays put",
  async (ui) => {
    const { page } = ui;
    const boxOf = (selector) => page.locator(selector).first().boundingBox();
    await ui.open();
    const offsets = new Set();
    for (let step = 0; step <= 97; step += 1) {
      await page.getByRole("slider").fill(String(step));
      const [player, table] = [await boxOf(".player"), await boxOf(".table")];
      offsets.add(table.y - player.y);
      assert.ok(table.y + table.height - player.y < 640);
    }
    assert.equal(offsets.size, 1);
    await ui.tab("xor");
    await ui.shows(".headline", "4 xor 6 = 2");
    assert.equal(await page.locator(".byte:visible .position").first().textContent(), "7");
    await ui.click("Show all 32 bits");
    assert.equal(await page.locator(".byte:visible").count(), 4);
  },
  { viewport: { width: 360, height: 640 }, reducedMotion: "reduce" },
);

browserTest(
  "on a phone, a toggle shows the byte that its sum reaches",
  async (ui) => {
    await ui.open("xor?input=128+0");
    await ui.click("Bit 7 of b: 0");
    await ui.shows(".caption", /true sum is 256/);
    assert.equal(await ui.page.locator('.bit.sum[data-bit="1"]:visible').count(), 1);
  },
  { viewport: { width: 360, height: 640 } },
);

browserTest("check: an extra value is shown at the pair whose line holds it", async (ui) => {
  await ui.open("xor?input=4+6%0A6+9%0A1+2&case=3");
  await ui.check("2 0\n15\n3\n");
  await ui.shows("#verdict", /Pair 1 .*extra value/);
  await ui.shows(".headline", "4 xor 6 = 2");
});

for (const [width, height] of [
  [1366, 768],
  [360, 640],
]) {
  browserTest(
    `check: the verdict comes into view, above its drawing: ${width} pixels`,
    async (ui) => {
      await ui.open("skyline");
      await ui.check("1 11 3 13 10 0\n");
      await ui.hasInView("#verdict");
      await ui.click("Copy link");
      const teacher = await ui.newTab(ui.page.url().split("#")[1]);
      await teacher.hasInView("#verdict");
      if (width > 1000) await teacher.hasInView(".stage");
    },
    { viewport: { width, height } },
  );
}

browserTest(
  "a moving card passes over the others, and its target stays until it is covered",
  async (ui) => {
    await ui.open("accordion");
    const during = await ui.page.evaluate(() => {
      const target = document.querySelector(".to .card");
      const mover = document.querySelector(".from .card");
      document.querySelector('[aria-label="Step forward"]').click();
      const layerOf = (card) => Number(getComputedStyle(card).zIndex);
      const others = [...document.querySelectorAll(".card, .size")].filter(
        (card) => card !== mover,
      );
      return [target.isConnected, others.every((card) => layerOf(card) < layerOf(mover))];
    });
    assert.deepEqual(during, [true, true]);
    await ui.page.locator(".covered").waitFor({ state: "detached" });
  },
);

browserTest(
  "a phone's first screen shows the drawing, and the input stays put while it is typed in",
  async (ui) => {
    for (const [problem, drawing] of [
      ["accordion", ".piles"],
      ["xor", ".bytes"],
      ["skyline", ".stage"],
    ]) {
      await ui.open(problem);
      await ui.hasInView(drawing);
    }
    await ui.page.evaluate(() => (document.documentElement.style.overflowAnchor = "none")); // as in Safari
    await ui.page.click("#input");
    const { y } = await ui.page.locator("#input").boundingBox();
    await ui.press("x");
    await ui.shows("#status", /fix the input/);
    assert.ok(Math.abs((await ui.page.locator("#input").boundingBox()).y - y) < 2);
  },
  { viewport: { width: 360, height: 640 }, expected: /^Failed to load resource/ },
);

browserTest("no pile loses its card, at any speed of stepping", async (ui) => {
  await ui.open("accordion");
  await ui.shows(".caption", /^Move 1 of/);
  // Each glide ends just before the next step, so its event comes after that step.
  const emptyPiles = await ui.page.evaluate(async () => {
    const forward = document.querySelector('[aria-label="Step forward"]');
    let empty = 0;
    for (let step = 0; step < 30; step++) {
      forward.click();
      document.getAnimations().forEach((animation) => animation.finish());
      forward.click();
      await new Promise((end) => requestAnimationFrame(() => setTimeout(end)));
      empty += document.querySelectorAll(".pile:not(:has(.card:not(.covered)))").length;
    }
    return empty;
  });
  assert.equal(emptyPiles, 0);
});

browserTest(
  "on a narrow phone, the sentence on the move is in view while a deck plays",
  async (ui) => {
    await ui.open("accordion");
    await ui.click("Play");
    await ui.shows(".caption", /^Move 2 of/);
    await ui.hasInView(".caption");
  },
  { viewport: { width: 360, height: 640 } },
);
