// Finding one's way in a skyline.
import assert from "node:assert/strict";
import { browserTest } from "./browser.js";

/** The least and the greatest x that is written under the drawing. */
async function shownRange(page) {
  const ticks = (await page.locator(".stage [text-anchor=middle]").allTextContents()).map(Number);
  return { low: ticks[0], width: ticks.at(-1) - ticks[0] };
}

/** They are found and measured in one step, since a frame between two steps may replace them. */
const textsOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll(".stage text")].map((element) => ({
      text: element.textContent,
      anchor: element.getAttribute("text-anchor"),
      box: element.getBoundingClientRect().toJSON(),
    })),
  );

/** Where a point of the sample is on the screen, by the labels of the two axes. */
async function placeOf(page, x, height) {
  const texts = await textsOf(page);
  const middleOf = (anchor, value) => {
    const { box } = texts.find((label) => label.anchor === anchor && label.text === `${value}`);
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [[x10], [x20]] = [middleOf("middle", 10), middleOf("middle", 20)];
  const [[, y0], [, y10]] = [middleOf("end", 0), middleOf("end", 10)];
  return [x10 + ((x - 10) * (x20 - x10)) / 10, y0 + (height * (y10 - y0)) / 10];
}

async function openLarge(ui) {
  await ui.open("skyline");
  await ui.generate(5000);
  await ui.shows(".headline", /from 5000 buildings/);
}

browserTest("a wrong output among 5,000 buildings opens on its first difference", async (ui) => {
  await openLarge(ui);
  await ui.click("Copy");
  const numbers = (await ui.clipboard()).split(" ").map(Number);
  numbers[3001]++;
  await ui.check(numbers.join(" "));
  await ui.shows(".legend", new RegExp(`dashed one. It first differs at x=${numbers[3000]}\\.`));
  const { low, width } = await shownRange(ui.page);
  assert.ok(low < numbers[3000] && numbers[3000] < low + width && width < 100);
  const outlines = await ui.page.$$eval(".outline", (paths) =>
    paths.map((path) => path.getAttribute("d")),
  );
  assert.equal(new Set(outlines).size, 2);
  await ui.shows(".difference dd:last-child mark", String(numbers[3001]));
  await ui.page.reload();
  await ui.shows(".legend", /first differs/);
});

browserTest("the wheel with Ctrl, a drag, the keys and Go to x move the view", async (ui) => {
  const { page } = ui;
  await openLarge(ui);
  let range = await shownRange(page);
  const changes = async (act, isRight) => {
    await act();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const before = range;
    range = await shownRange(page);
    assert.ok(isRight(before), `${act}`);
  };
  const zoomsIn = (before) => range.width < before.width;
  const goesRight = (before) => range.low > before.low;
  const { x, y } = await page.locator(".stage").boundingBox();
  await page.mouse.move(x + 500, y + 200);
  await changes(
    () => page.mouse.wheel(0, -600),
    (before) => range.width === before.width,
  );
  await page.keyboard.down("Control");
  await changes(() => page.mouse.wheel(0, -600), zoomsIn);
  await page.keyboard.up("Control");
  await page.mouse.down();
  await changes(() => page.mouse.move(x + 200, y + 200, { steps: 3 }), goesRight);
  await page.mouse.up();
  await changes(() => ui.press("+"), zoomsIn);
  await changes(() => ui.press("Shift+ArrowRight"), goesRight);
  await changes(
    () => ui.press("0"),
    () => range.width > 5000,
  );
  await page.getByLabel("Go to x").fill("1234");
  await changes(
    () => ui.press("Enter"),
    () => range.low < 1234 && range.low + range.width > 1234 && range.width < 30,
  );
});

browserTest(
  "two fingers zoom, and one pans",
  async (ui) => {
    await openLarge(ui);
    const screen = await ui.page.context().newCDPSession(ui.page);
    const { x, y } = await ui.page.locator(".stage").boundingBox();
    const slide = async (...frames) => {
      const pointsOf = (xs) => xs.map((offset, id) => ({ x: x + offset, y: y + 100, id }));
      for (const [i, xs] of [...frames, []].entries()) {
        const type = i === 0 ? "touchStart" : xs.length > 0 ? "touchMove" : "touchEnd";
        await screen.send("Input.dispatchTouchEvent", { type, touchPoints: pointsOf(xs) });
      }
      return shownRange(ui.page);
    };
    const zoomed = await slide([300, 360], [250, 410], [200, 460]);
    assert.ok(zoomed.width < 4000);
    assert.ok((await slide([500], [400], [200])).low > zoomed.low);
  },
  { hasTouch: true },
);

browserTest(
  "hidden buildings and gaps can be picked, and the editor marks the line",
  async (ui) => {
    const { page } = ui;
    await ui.open("skyline");
    await page.fill("#input", `Sample\n${await page.inputValue("#input")}`);
    await ui.shows("#reading", /Line 1/);
    for (const [x, height, caption] of [
      [6, 5, /^The building on line 3 \(left 2, height 6, right 7\) is hidden/],
      [26, 3, /^The building on line 9 .* is hidden/],
      [17, 2, /^The building on line 6 .* from x=16 to x=19 and from x=22 to x=23\.$/],
      [10.5, 5, "A gap: no building stands from x=9 to x=12."],
    ]) {
      await page.mouse.click(...(await placeOf(page, x, height)));
      await ui.shows(".caption", caption);
    }
    await ui.press("ArrowDown", "ArrowDown");
    await ui.shows(".caption", /^The building on line 3 /);
    assert.equal(await page.getAttribute("#marks .chosen", "data-line"), "3");
    await page.getByLabel("Pick line").fill("9");
    await ui.press("Enter");
    await ui.shows(".caption", /^The building on line 9 /);
  },
);

for (const width of [360, 1360]) {
  browserTest(
    `labels do not collide, and the last point has one: ${width} pixels`,
    async (ui) => {
      await ui.open("skyline");
      await ui.generate(12);
      await ui.shows(".headline", /from 12 buildings/);
      const last = (await ui.page.textContent("#output")).trim().split(" ").slice(-2).join(", ");
      assert.ok((await ui.page.locator(".label").allTextContents()).includes(last));
      const boxes = (await textsOf(ui.page)).map(({ box }) => box);
      const overlap = (a, b) =>
        a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      assert.ok(boxes.every((box, i) => !boxes.slice(0, i).some((other) => overlap(box, other))));
    },
    { viewport: { width, height: 800 } },
  );
}

browserTest("the spacing survives an edit, and the drawing can be saved", async (ui) => {
  await ui.open("skyline");
  await ui.page.getByLabel("Space the values evenly").check();
  await ui.page.fill("#input", "1 2 3\n");
  await ui.shows(".headline", /from 1 building/);
  assert.ok(await ui.page.getByLabel("Space the values evenly").isChecked());
  const picture = await ui.downloadBy(() => ui.click("Save as SVG"));
  assert.match(picture, /^<svg xmlns="http:\/\/www.w3.org\/2000\/svg"[^>]*viewBox/);
  assert.match(picture, /class="outline[^>]* fill="none"[^>]* stroke="rgb\(/);
  assert.match(picture, />3, 0</);
});

browserTest("a small edit keeps the zoom, and another city is shown whole", async (ui) => {
  await ui.open("skyline");
  await ui.click("Zoom in");
  await ui.click("Zoom in");
  const zoomed = await shownRange(ui.page);
  await ui.page.fill("#input", (await ui.page.inputValue("#input")).replace("7 16", "8 17"));
  await ui.shows("#output", /12 8 17/);
  assert.deepEqual(await shownRange(ui.page), zoomed);
  await ui.page.fill("#input", "1 5 12\n10 9 40\n");
  await ui.shows(".headline", /from 2 buildings/);
  assert.ok((await shownRange(ui.page)).width >= 35);
});

browserTest("an error at a drop to 0 marks the line that the verdict names", async (ui) => {
  await ui.open("skyline");
  const city = Array.from({ length: 5000 }, (_, i) => [2 * i + 1, 7, 2 * i + 2]);
  await ui.drop("#input", "in.txt", city.map((building) => building.join(" ")).join("\n"));
  await ui.shows(".headline", /from 5000 buildings/);
  await ui.check(city.map((building, i) => [...building, Number(i === 3000)].join(" ")).join(" "));
  await ui.shows("#verdict", /line 3001 ends there/);
  await ui.hasInView('#marks .chosen[data-line="3001"]');
});

browserTest("another seed is shown whole", async (ui) => {
  await ui.open("skyline");
  for (const seed of ["1", "2"]) {
    const before = await ui.page.textContent("#output");
    await ui.page.fill("[name=seed]", seed);
    await ui.generate(5000, "random");
    await ui.page.waitForFunction(
      (text) => document.getElementById("output").textContent !== text,
      before,
    );
    assert.ok((await shownRange(ui.page)).width > 5000);
    for (let i = 0; i < 3; i++) await ui.click("Zoom in");
  }
});

browserTest(
  "the keys keep the sentence in view, and a value out of range is named",
  async (ui) => {
    await ui.open("skyline");
    await ui.page.focus(".stage");
    await ui.page.$eval(".stage", (stage) => stage.scrollIntoView());
    await ui.press("ArrowRight");
    await ui.hasInView(".skyline .caption");
    for (const [label, message] of [
      ["Go to x", /from 1 to 29/],
      ["Pick line", /from 1 to 8/],
    ]) {
      await ui.page.getByLabel(label).fill("99");
      await ui.press("Enter");
      await ui.shows("#toast", message);
    }
  },
  { viewport: { width: 1366, height: 650 } },
);

browserTest("a pick stays when the mouse leaves, and + zooms towards it", async (ui) => {
  await ui.open("skyline");
  await ui.page.mouse.click(...(await placeOf(ui.page, 1.5, 8)));
  await ui.page.mouse.move(...(await placeOf(ui.page, 20, 10)));
  await ui.shows(".caption", /line 6/);
  for (let i = 0; i < 3; i++) await ui.click("Zoom in");
  await ui.shows(".caption", /^The building on line 1 /);
  const { low, width } = await shownRange(ui.page);
  assert.ok(low <= 4 && width < 8);
});

browserTest(
  "after Enter in a field, the next click does what it says",
  async (ui) => {
    await openLarge(ui);
    for (const label of ["Go to x", "Pick line"]) {
      await ui.page.getByLabel(label).fill("1234");
      await ui.press("Enter");
      await ui.page.$eval("#recent-panel", (panel) => panel.scrollIntoView());
      const top = await ui.page.evaluate(() => scrollY);
      await ui.click("Copy as curl");
      await ui.shows("#toast", "curl copied.");
      assert.equal(await ui.page.evaluate(() => scrollY), top);
    }
  },
  { viewport: { width: 1366, height: 650 } },
);

browserTest(
  "zooming keeps the middle, unless a building that was picked is in view",
  async (ui) => {
    const middle = async () => {
      await ui.page.evaluate(() => new Promise(requestAnimationFrame));
      const { low, width } = await shownRange(ui.page);
      return low + width / 2;
    };
    await ui.open("skyline");
    await ui.page.mouse.move(...(await placeOf(ui.page, 27, 8)));
    await ui.shows(".caption", /line 7/);
    await ui.click("Zoom in");
    assert.ok(Math.abs((await middle()) - 15) <= 2);

    await ui.page.focus(".stage");
    await ui.press("Home", ...Array(8).fill("Shift+ArrowRight"));
    const before = await middle();
    await ui.click("Zoom in");
    assert.ok(before > 20 && Math.abs((await middle()) - before) <= 2);
  },
);

browserTest(
  "a city that is too large to explain says why no line can be picked",
  async (ui) => {
    await ui.open("skyline");
    await ui.drop("#input", "in.txt", "1 2 3\n".repeat(10001));
    await ui.shows("#status", /too large to explain/);
    await ui.page.getByLabel("Pick line").fill("5");
    await ui.press("Enter");
    await ui.shows("#toast", /too many buildings/);
  },
  { expected: /status of 413/ },
);
