// Named tests, formats, files, and the messages beside the input.
import assert from "node:assert/strict";
import { browserTest, REFUSED } from "./browser.js";

browserTest(
  "a named test loads with what it tries, and gives its hint only for an output that agrees with it",
  async (ui) => {
    await ui.open("skyline");
    await ui.page.selectOption("#test", "gap-of-one");
    await ui.holds("#input", "1 1 2\n3 1 4\n");
    await ui.shows("#test-about", /one unit of ground/);
    for (const output of ["1 1 9 0\n", "", "Traceback (most recent call last):\nKeyError: 1\n"]) {
      await ui.check(output);
      assert.doesNotMatch(await ui.page.textContent("#verdict"), /often means/);
    }
    await ui.page.selectOption("#test", "step-down");
    await ui.holds("#input", "1 2 3\n2 1 4\n");
    await ui.check("1 2 2 1 4 0\n");
    await ui.shows("#verdict", /The test step-down\. This often means/);
    assert.match(await ui.downloadBy(() => ui.page.click("#test-archive")), /^PK[^]*05-gap-of-one/);
    await ui.page.fill("#input", "1 1 2\n");
    await ui.shows("#test-about", "");
    await ui.holds("#test", "");
  },
);

browserTest(
  "a LeetCode paste changes the format by itself, and lines are asked about",
  async (ui) => {
    await ui.open("skyline");
    await ui.page.fill("#input", "buildings = [[2,6,7],[4,8,9]]");
    await ui.shows("#output", "[[2,7],[4,9],[8,0]]\n");
    await ui.shows("#reading", /LeetCode's form/);
    await ui.check("[[2, 7], [4, 9], [9, 0]]");
    await ui.shows(".difference dd:last-child mark", "9");
    await ui.shows(".legend", /first differs at x=8/);
    await ui.page.selectOption("#format", "judge");
    await ui.click("Set Format to LeetCode");
    await ui.shows("#output", /^\[\[2,7]/);
    for (const [choice, answer, note] of [
      ["Read them as left, right, height", "0 3 5 0\n", /read as left, right, height/],
      ["Read them in UVa's order", "0 2 2 5 3 0\n", ""],
    ]) {
      await ui.page.fill("#input", "[[1,2,3]]");
      await ui.holds("#format", "leetcode");
      await ui.page.fill("#input", "0 2 3\n2 5 3\n");
      await ui.shows("#input-error", /^These are lines/);
      await ui.holds("#format", "leetcode");
      await ui.click(choice);
      await ui.shows("#output", answer);
      await ui.shows("#order-note", note);
    }
  },
  REFUSED,
);

browserTest(
  "messages name the page's controls, and skipped lines are shown",
  async (ui) => {
    await ui.open("skyline");
    for (const input of ['{"buildings":[]}', "1 2 3 4 5 6", "", "7, 2, 6\n9, 4, 8\n"]) {
      await ui.page.fill("#input", input);
      await ui.shows("#input-error", /Go to line/);
      assert.doesNotMatch(await ui.page.textContent("#input-error"), /\?order|curl|\/skyline|--/);
    }
    await ui.click("Set Columns to height, left, right");
    await ui.shows("#output", "2 7 4 9 8 0\n");
    await ui.page.fill("#input", "Week 3\n\nl r h\n2 6 7\n");
    await ui.click("Set Columns to left, right, height");
    await ui.shows("#reading", "Lines 1 and 3 are skipped as titles or comments.");
    assert.equal(await ui.page.locator("#marks .skipped").count(), 2);
  },
  REFUSED,
);

browserTest(
  "Go to line scrolls sideways too",
  async (ui) => {
    await ui.open("accordion");
    await ui.page.fill("#input", (await ui.page.inputValue("#input")).replace("9C 5C", "9C 5X"));
    await ui.click("Go to line 2, column 76");
    const hidden = await ui.page.$eval(
      "#input",
      (box) => box.scrollWidth - box.clientWidth - box.scrollLeft,
    );
    assert.ok(hidden < 2);
  },
  REFUSED,
);

browserTest("a picture, a binary file or a folder gets a plain message", async (ui) => {
  await ui.open("xor");
  await ui.drop("#view", "shot.png", "\x89PNG", "image/png");
  await ui.shows("#input-error", "shot.png is a picture, not a text file.");
  await ui.drop("#input", "a.out", "\x7FELF\0");
  await ui.shows("#input-error", "a.out is not a text file.");
  const browser = await ui.page.context().newCDPSession(ui.page);
  const data = {
    items: [],
    files: [new URL(".", import.meta.url).pathname.slice(0, -1)],
    dragOperationsMask: 1,
  };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 700, y: 300, data });
  await ui.shows("#input-error", /^browser is a folder/);
  await ui.holds("#input", "4 6\n6 9\n");
  await ui.shows("#output", "2\n15\n");
});

browserTest(
  "a new file starts at automatic, and any other order is stated beside the answer",
  async (ui) => {
    await ui.open("skyline");
    await ui.page.fill("#input", "2 9 1\n");
    await ui.click("Set Columns to left, right, height");
    await ui.shows("#order-note", /^The columns are read as left, right, height\./);
    await ui.drop("#input", "skyline-failing.in", "1 2 3\n");
    await ui.shows("#output", "1 2 3 0\n");
    await ui.holds("#order", "");
    await ui.shows("#order-note", "");
    await ui.page.fill("#input", "1 2 3\n# between\n4 5 6\n");
    await ui.shows("#reading", /^Line 2 is skipped/);
    await ui.page.fill("#input", "# columns: left, right, height\n1 2 3\n");
    await ui.shows("#order-note", /read as left, right, height/);
  },
  REFUSED,
);

browserTest(
  "a bit stays under the finger",
  async (ui) => {
    await ui.open("xor?input=4+6&output=3&checked=true");
    await ui.shows(".badge", "Wrong answer");
    const bit = ui.page.getByRole("button", { name: "Bit 2 of a: 1" });
    await bit.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await bit.boundingBox();
    for (const answer of ["0 xor 6 = 6", "4 xor 6 = 2"]) {
      await ui.page.touchscreen.tap(x + width / 2, y + height / 2);
      await ui.shows(".headline", answer);
    }
    await ui.page.focus(".all-bits");
    await ui.press("Enter");
    assert.equal(await ui.page.evaluate(() => document.activeElement.id), "answer-panel");
  },
  { hasTouch: true, viewport: { width: 360, height: 640 } },
);

browserTest(
  "a list with no end points at its own line, and a named test keeps the format",
  async (ui) => {
    await ui.open("skyline");
    await ui.page.fill("#input", "[[2,9,10],[3,7,15]");
    await ui.shows("#input-error", /^Line 1 has its end.*Go to line 1, column 19/);
    await ui.page.selectOption("#test", "twins-under-taller");
    await ui.holds("#input", "[[1,4,2],[2,3,1],[2,3,1]]\n");
    await ui.holds("#format", "leetcode");
  },
  REFUSED,
);

browserTest(
  "another problem's input leads to that problem",
  async (ui) => {
    await ui.open("accordion");
    await ui.page.fill("#input", "1 2 3\n4 5 6\n");
    await ui.click("Open it in Skyline");
    await ui.shows("#output", "1 2 3 0 4 5 6 0\n");
    await ui.drop("#input", "pairs.txt", "8 1\n");
    await ui.click("Open it in Xor");
    await ui.shows("#output", "9\n");
  },
  REFUSED,
);

browserTest(
  "an input and an output are dropped together, and an error shows where the user is",
  async (ui) => {
    await ui.open("xor");
    await ui.dropAll("main", { "my.out": "9\n", "my.in": "8 1\n" });
    await ui.shows(".badge", "Accepted");
    await ui.shows("#toast", "my.in is the input, and my.out is your output.");
    await ui.page.$eval("#request-panel", (panel) => panel.scrollIntoView());
    await ui.dropAll("main", { "a.txt": "1 1\n", "b.txt": "0\n" });
    await ui.shows("#toast", /^None of these files was used/);
    await ui.holds("#input", "8 1\n");
  },
  { viewport: { width: 360, height: 640 } },
);

browserTest(
  "an input that is in another form gets its real error, and advice",
  async (ui) => {
    await ui.open("accordion");
    await ui.page.fill(
      "#input",
      "Input\nbuildings =\n[[2,9,10]]\nOutput\n[[2,10],[10,0]]\nExpected\n[[2,10],[9,0]]",
    );
    await ui.click("Open it in Skyline");
    await ui.shows("#output", "[[2,10],[9,0]]\n");
    await ui.drop("#input", "rows.txt", "[2,9,10],\n[3,7,15],\n");
    await ui.shows("#input-error", /one more pair of brackets/);
    await ui.page.fill("#input", "1 11");
    await ui.shows("#input-error", /^Line 1 holds 2 numbers.*looks like an input for Xor/);
  },
  REFUSED,
);

browserTest(
  "files on another problem's tab keep their output, and a good file ends a bad one's error",
  async (ui) => {
    await ui.open("xor");
    await ui.drop("#my-output", "shot.png", "\x89PNG", "image/png");
    await ui.shows("#input-error", /is a picture/);
    await ui.drop("#my-output", "out.txt", "2\n");
    await ui.shows("#input-error", "");
    await ui.dropAll("main", { "layout.in": "1 2 3\n", "layout.out": "1 2 4 0\n" });
    await ui.click("Open it in Skyline");
    await ui.shows("#verdict .badge", "Wrong answer");
    await ui.holds("#my-output", "1 2 4 0\n");
  },
  REFUSED,
);

browserTest(
  "Generate works again after an outage",
  async (ui) => {
    await ui.open("xor");
    await ui.page.route(/generate/, (route) => route.abort(), { times: 1 });
    await ui.generate(3);
    await ui.shows("#input-error", /cannot be reached/);
    await ui.click("Generate");
    await ui.shows("#case-count", "of 3");
    await ui.shows("#input-error", "");
  },
  REFUSED,
);

browserTest("an output that is pasted while its test loads stays in the box", async (ui) => {
  await ui.open("xor");
  const release = await ui.hold(/\/xor\/tests\/two-zeros/);
  await ui.page.fill("#my-output", "for the input before");
  await ui.page.selectOption("#test", "two-zeros");
  await ui.page.fill("#my-output", "0\n");
  await release();
  await ui.holds("#input", await ui.service.text("/xor/tests/two-zeros"));
  await ui.holds("#my-output", "0\n");

  await ui.page.selectOption("#test", "no-carry");
  await ui.holds("#my-output", "");
});

browserTest("before a slow answer, a bit changes the pair that is chosen", async (ui) => {
  await ui.open("xor");
  await ui.shows(".xor .hint", /Click a bit/);
  const release = await ui.hold(/\/xor\/text/);
  await ui.click("Bit 0 of a: 0");
  await ui.click("Next case");
  await ui.click("Bit 0 of a: 0");
  await ui.click("Previous case");
  await ui.click("Bit 1 of a: 0");
  await ui.holds("#input", "7 6\n7 9\n");
  await release();
  await ui.shows(".headline", "7 xor 6 = 1");
});

browserTest(
  "at 1280 by 800, an error in a sixteenth line leaves the editor and its caret where they are",
  async (ui) => {
    await ui.open("skyline");
    await ui.pasteOverAll("1 2 3\n".repeat(15));
    await ui.shows("#output", "1 2 3 0\n");
    const before = await ui.page.locator("#input").boundingBox();
    await ui.page.keyboard.type("4 5");
    await ui.shows("#input-error", /^Line 16/);
    assert.deepEqual(await ui.page.locator("#input").boundingBox(), before);
    assert.ok(before.height >= 16 * 20);
  },
  { ...REFUSED, viewport: { width: 1280, height: 800 } },
);

browserTest(
  "a good file after a picture does not bring up the old input's error",
  async (ui) => {
    await ui.open("xor");
    await ui.page.fill("#input", "1 x\n");
    await ui.shows("#input-error", /line 1/);
    await ui.page.$eval("#request-panel", (panel) => panel.scrollIntoView());
    await ui.drop("main", "shot.png", "\x89PNG", "image/png");
    await ui.shows("#toast", /is a picture/);
    await ui.drop("main", "good.in", "8 1\n");
    await ui.shows("#output", "9\n");
    assert.doesNotMatch(await ui.page.textContent("#toast"), /line 1/);
  },
  { ...REFUSED, viewport: { width: 360, height: 640 } },
);

browserTest(
  "LeetCode's panel is read with its heading or a traceback, and JSON gets the judge's form",
  async (ui) => {
    await ui.open("skyline");
    const traceback = "Runtime Error\n    buildings = sorted(buildings)\nLine 4 in getSkyline\n";
    for (const [panel, answer] of [
      ["Input\n[[2,9,10]]\nOutput\n[[2,10]]\nExpected\n[[2,10],[9,0]]\n", "[[2,10],[9,0]]\n"],
      [`${traceback}Last Executed Input\nbuildings =\n[[1,2,3]]\n`, "[[1,3],[2,0]]\n"],
      [`Input\nbuildings =\n[[4,5,6]]\n${traceback}`, "[[4,6],[5,0]]\n"],
    ]) {
      await ui.click("Sample");
      await ui.pasteOverAll(panel);
      await ui.shows("#output", answer);
    }
    await ui.tab("xor");
    await ui.pasteOverAll('{"a":4,"b":6}');
    await ui.shows("#input-error", /^This is JSON.*a line for each pair, such as 4 6/);
  },
  REFUSED,
);
