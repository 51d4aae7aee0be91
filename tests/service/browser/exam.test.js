// "Find my bug", from a new page to the drawing of the first test that fails.
import assert from "node:assert/strict";
import * as accordion from "../../tutor/wrong/accordion.js";
import * as skyline from "../../tutor/wrong/skyline.js";
import * as xor from "../../tutor/wrong/xor.js";
import { browserTest } from "./browser.js";

/** Counts the clicks and the pastes that the page really gets. */
function countActions() {
  window.actions = 0;
  for (const type of ["pointerdown", "paste", "drop"])
    addEventListener(type, () => window.actions++, true);
}

for (const [problem, program, test, drawing] of [
  ["accordion", accordion.wrong.one_before_three, "three-before-one", ".table"],
  ["skyline", skyline.wrong.gap_lost, "gap-of-one", ".outline.theirs"],
  ["xor", xor.wrong.carried, "dropped-carry", ".has-yours .yours.wrong_answer"],
]) {
  browserTest(
    `${problem}: at most 7 actions lead to the failing test, and a link shows the same`,
    async (ui) => {
      const showsResult = async (tab) => {
        await tab.shows("#exam-result", /^Wrong answer \d+ of \d+ tests pass.*This matches: /);
        await tab.holds("#test", test);
        await tab.shows("#verdict .badge", "Wrong answer");
        for (const part of ["#exam-result", "#verdict", "#view"]) await tab.hasInView(part);
        await tab.page.locator(drawing).first().waitFor({ state: "attached" });
        await tab.page.getByRole("button", { name: `${test}: Wrong answer` }).waitFor();
      };
      await ui.page.addInitScript(countActions);
      await ui.open();
      await ui.tab(problem);
      await ui.hasInView("#find-my-bug");
      await ui.click("Find my bug");
      await ui.click("Copy exam");
      await ui.shows("#toast", "Exam copied.");
      await ui.page.evaluate(
        (text) => navigator.clipboard.writeText(text),
        program(await ui.clipboard()),
      );
      await ui.page.click("#exam-output");
      await ui.press("Control+v");
      await ui.click("Judge");
      await showsResult(ui);
      assert.equal(await ui.page.evaluate(() => window.actions), 6);
      await ui.click("Copy link to this result");
      await showsResult(await ui.newTab((await ui.clipboard()).split("#")[1]));
      await ui.page.reload();
      await showsResult(ui);
    },
    { viewport: { width: 1366, height: 768 } },
  );
}

for (const colorScheme of ["light", "dark"]) {
  browserTest(
    `on a phone, a dropped output is judged, and a pass leads on: ${colorScheme}`,
    async (ui) => {
      await ui.open("skyline");
      await ui.hasInView("#find-my-bug");
      await ui.click("Find my bug");
      const input = await ui.downloadBy(() => ui.click("Download exam"));
      await ui.drop("#exam-output", "out.txt", skyline.wrong.gap_lost(input).slice(0, 200));
      await ui.shows("#verdict .badge", "Wrong answer");
      await ui.hasInView("#exam-result");
      await ui.assertAccessible();
      assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), 360);
      await ui.page.fill("#exam-output", skyline.right(input).trim());
      await ui.click("Judge");
      await ui.shows("#exam-result", /^Accepted 26 of 26.*has not tested.*one was added/);
      await ui.click("most-buildings: Not run");
      await ui.shows(".headline", /from 5000 buildings/);
    },
    { colorScheme, viewport: { width: 360, height: 640 } },
  );
}

/** Runs the program on the exam that the page offers now, and gives the page its output. */
async function takeExam(ui, program) {
  const output = program(await ui.downloadBy(() => ui.click("Download exam")));
  await ui.page.fill("#exam-output", output);
  await ui.click("Judge");
  await ui.page.locator("#exam-result .badge").waitFor();
}

async function failExam(ui, problem, program) {
  await ui.open(problem);
  await ui.click("Find my bug");
  await takeExam(ui, program);
}

async function runAlone(ui, name, program) {
  await ui.click(`Run ${name} alone`);
  await ui.holds("#my-output", "");
  await ui.holds("#test", name);
  await ui.check(program(await ui.page.inputValue("#input")));
}

const badges = (ui) => ui.page.locator(".badge").allTextContents();

browserTest(
  "after a fix there is only Accepted, and the remaining tests lead to the end",
  async (ui) => {
    await failExam(ui, "xor", xor.wrong.carried);
    await ui.shows("#verdict .badge", "Wrong answer");
    await takeExam(ui, xor.right);
    await ui.click("Copy link to this result");
    await ui.reload();
    for (const tab of [ui, await ui.newTab((await ui.clipboard()).split("#")[1])]) {
      await tab.shows("#exam-result", /^Accepted/);
      assert.deepEqual(await badges(tab), ["Accepted"]);
      assert.deepEqual(await tab.page.locator(".tests button").allTextContents(), ["? many-pairs"]);
    }
    await runAlone(ui, "many-pairs", xor.right);
    await ui.shows(".tests button", "✓ many-pairs");
    await ui.shows("#verdict .next", /All the tests have passed/);
    await ui.assertAccessible();
  },
  { expected: /status of 413/ },
);

browserTest("another test gets no output and no words that are not its own", async (ui) => {
  await failExam(ui, "skyline", skyline.wrong.gap_lost);
  await ui.shows("#exam-result", /x=2/);
  await ui.click("one-building: Accepted");
  await ui.holds("#input", "1 2 4\n");
  await ui.holds("#my-output", "");
  await ui.shows("#verdict", "");
  assert.doesNotMatch(await ui.page.textContent("#exam-result"), /x=2/);
  await takeExam(ui, (input) => `7 ${skyline.right(input)}`);
  await ui.shows("#exam-result", /first change of height is at x=2/);
  assert.match(await ui.page.inputValue("#input"), /^2 2 5\n600 /);
});

browserTest(
  "a new check comes into view as the one verdict, and so does a link's",
  async (ui) => {
    await failExam(ui, "skyline", skyline.wrong.gap_lost);
    await ui.shows("#verdict .badge", "Wrong answer");
    await ui.check("1 1 2 0 3 1 4 0\n");
    await ui.hasInView("#verdict");
    assert.deepEqual(await badges(ui), ["Accepted"]);
    await ui.click("Copy link");
    await (await ui.newTab((await ui.clipboard()).split("#")[1])).hasInView("#verdict");
    await (await ui.newTab("xor?input=3+1&output=4&checked=true&v=2")).hasInView("#verdict");
  },
  { viewport: { width: 360, height: 640 } },
);

browserTest("an empty output leads by halves to a test that fails", async (ui) => {
  const program = (input) => (/^0 /m.test(input) ? "" : xor.right(input));
  await failExam(ui, "xor", program);
  for (let steps = 0; await ui.page.isVisible("text=Get that exam"); steps++) {
    assert.ok(steps < 5);
    await ui.click("Get that exam");
    await takeExam(ui, program);
  }
  await runAlone(ui, "zero-first", program);
  await ui.shows("#verdict .next", /fails this input/);
});

browserTest("a test that passes alone leads to the cut exam that fails", async (ui) => {
  const program = xor.wrong["keeps the answer before on zero"];
  await failExam(ui, "xor", program);
  await runAlone(ui, "equal-numbers", program);
  await ui.click("Get that exam");
  await ui.shows("#which-exam", /cut after the test equal-numbers/);
  await takeExam(ui, program);
  await ui.shows("#exam-result .next", /something is left over from an earlier case/);
  const passed = await ui.page.locator(".tests .accepted").count();
  await ui.shows("#exam-result", new RegExp(`${passed} of ${passed + 1} tests pass`));
  await ui.click("Show that exam");
  await ui.shows("#verdict", /^Wrong answer Pair 8 /);
});

browserTest("a file is judged byte for byte", async (ui) => {
  await ui.open("xor");
  for (const [bytes, verdict] of [
    ["2\n15", "Presentation error"],
    ["2\r\n15\r\n", "Accepted"],
    ["2\r15\r", "Presentation error"],
  ]) {
    await ui.drop("#my-output", "out.txt", bytes);
    await ui.shows("#verdict", "");
    await ui.click("Check");
    await ui.shows("#verdict .badge", verdict);
    assert.doesNotMatch(await ui.page.textContent("#verdict"), /paste/);
  }
  await ui.click("Find my bug");
  const right = xor.right(await ui.downloadBy(() => ui.click("Download exam")));
  for (const bytes of [right.trim(), right.replaceAll("\n", "\r")]) {
    await ui.page.fill("#exam-output", "");
    await ui.drop("#exam-output", "out.txt", bytes);
    await ui.shows("#exam-result .badge", "Presentation error");
  }
});

browserTest(
  "it never says that all have passed while a test is known to fail",
  async (ui) => {
    await failExam(ui, "xor", xor.right);
    await runAlone(ui, "many-pairs", xor.right);
    await ui.page.selectOption("#test", "two-zeros");
    await ui.holds("#input", "0 0\n");
    await ui.check("1\n");
    await ui.click("Sample");
    await ui.shows("#exam-result .next", /fails the test two-zeros/);
    assert.deepEqual(await badges(ui), ["Wrong answer"]);
    await runAlone(ui, "two-zeros", xor.right);
    await ui.shows("#verdict .next", /All the tests have passed/);
  },
  { expected: /status of 413/ },
);

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1366, height: 650 },
]) {
  browserTest(
    `a test to run alone comes into view with its Copy and what to do: ${viewport.width} pixels`,
    async (ui) => {
      await failExam(ui, "accordion", accordion.wrong.one_before_three);
      await ui.click("Run three-before-one alone");
      await ui.shows("#task", /^Run your program on this input, the test three-before-one/);
      await ui.shows("#answer-panel[aria-busy=false] .headline", /piles/);
      for (const part of ["#task", "#input", "#copy-input"]) await ui.hasInView(part);
      await ui.assertAccessible();
    },
    { viewport },
  );
}

browserTest(
  "a link to a test that failed alone gives the teacher the student's words",
  async (ui) => {
    await failExam(ui, "skyline", skyline.wrong.gap_lost);
    await runAlone(ui, "gap-of-one", skyline.wrong.gap_lost);
    await ui.shows("#verdict .next", /fails this input/);
    await ui.click("Copy link to this result");
    const teacher = await ui.newTab((await ui.clipboard()).split("#")[1]);
    await teacher.shows("#verdict", await ui.page.textContent("#verdict"));
  },
);

browserTest("in a link, a large test's name stands for its input", async (ui) => {
  await ui.open("skyline");
  await ui.page.selectOption("#test", "most-buildings");
  await ui.shows(".headline", /from 5000 buildings/);
  await ui.check("1 1 1001 0\n");
  await ui.click("Copy link");
  await ui.shows("#toast", "Link copied.");
  const teacher = await ui.newTab((await ui.clipboard()).split("#")[1]);
  for (let visit = 0; visit < 2; visit++, await teacher.reload()) {
    await teacher.shows("#verdict", /^Wrong answer.*x=5001/);
    await teacher.shows(".headline", /from 5000 buildings/);
  }
});
