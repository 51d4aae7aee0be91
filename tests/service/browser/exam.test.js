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
    await ui.shows("#toast", "Link copied.");
    await ui.reload();
    for (const tab of [ui, await ui.newTab((await ui.clipboard()).split("#")[1])]) {
      await tab.shows("#exam-result", /^Accepted/);
      assert.deepEqual(await badges(tab), ["Accepted"]);
      assert.deepEqual(await tab.page.locator(".tests button").allTextContents(), [
        "? many-pairs",
        "? edge-pairs",
      ]);
    }
    await runAlone(ui, "many-pairs", xor.right);
    await ui.shows(".tests button", "✓ many-pairs");
    await ui.assertAccessible();
    await runAlone(ui, "edge-pairs", xor.right);
    await ui.shows("#verdict .next", /All the tests have passed/);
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
    await ui.holds("#my-output", bytes.replace(/\r\n?/g, "\n"));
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

const TOO_LARGE_TO_DRAW = { expected: /status of 413/ };

/** Gets the last digit wrong where the input fits the pattern. */
const wrongOn = (pattern) => (input) =>
  xor.right(input).replace(pattern.test(input) ? /\d\n$/ : /$^/, (end) => `${end[0] ^ 1}\n`);

async function passEverything(ui) {
  await failExam(ui, "xor", xor.right);
  for (const name of ["many-pairs", "edge-pairs"]) await runAlone(ui, name, xor.right);
  await ui.shows(".next:not(:empty)", /All the tests have passed/);
}

browserTest(
  "a test that passes after a fix leads to the exam, and not to a false cause",
  async (ui) => {
    const program = wrongOn(/4294967295 0\n$/);
    await failExam(ui, "xor", program);
    await runAlone(ui, "all-ones", program);
    await ui.shows("#verdict .next", /fails this input/);
    await ui.check("4294967295\n");
    await ui.shows("#verdict .next", /^Next: Your program has changed.*Take the exam again/);
    await ui.click("Sample");
    await ui.shows("#exam-result .next", /Take the exam again/);
    assert.deepEqual(await badges(ui), []);
  },
);

browserTest(
  "a fix for one test takes back the passes of the others, also after a reload",
  async (ui) => {
    await failExam(ui, "xor", xor.right);
    await runAlone(ui, "many-pairs", wrongOn(/^/));
    await ui.check(xor.right(await ui.page.inputValue("#input")));
    await ui.shows("#verdict .next", /Take the exam again/);
    await ui.reload();
    await ui.shows("#verdict .next", /Take the exam again/);
  },
  TOO_LARGE_TO_DRAW,
);

browserTest(
  "a failure on any input is remembered until that input passes, also through Undo",
  async (ui) => {
    await passEverything(ui);
    await ui.pasteOverAll("7 7\n");
    await ui.check("1\n");
    await ui.click("Sample");
    for (let undone = 0; undone < 2; undone++) {
      await ui.shows(".next:not(:empty)", /fails (an input of your own|this input)/);
      await ui.click("Undo");
    }
    await ui.shows(".next:not(:empty)", /fails an input of your own/);
    await ui.click("Take the whole exam again");
    await takeExam(ui, xor.right);
    await ui.shows("#exam-result .next", /failed an input of your own before this exam/);
    await ui.click("Open that input");
    await ui.holds("#input", "7 7\n");
    await ui.assertAccessible();
    await ui.check("0\n");
    await ui.shows("#verdict .next", /Take the exam again/);
  },
  TOO_LARGE_TO_DRAW,
);

browserTest(
  "wherever a crash starts, the steps end at the shortest exam that fails",
  async (ui) => {
    await ui.open("xor");
    await ui.click("Find my bug");
    const { tests } = await (await ui.service.post("/xor/exam", "")).json();
    for (const { name } of tests.slice(1)) {
      const size = (await ui.service.text(`/xor/exam?through=${name}`)).length;
      const program = (input) => (input.length < size ? xor.right(input) : "");
      for (
        let runs = 1;
        await takeExam(ui, program), await ui.page.isVisible("text=Get that exam");
        runs++
      ) {
        assert.ok(runs <= 5);
        await ui.click("Get that exam");
      }
      await runAlone(ui, name, xor.right);
      await ui.shows(
        "#verdict .next",
        new RegExp(`shortest exam that fails is cut after the test ${name},`),
      );
      await ui.click("Show that exam");
      await ui.holds("#input", await ui.service.text(`/xor/exam?through=${name}`));
      await ui.click("Take the whole exam again");
    }
  },
);

browserTest("a cut exam has a file name of its own", async (ui) => {
  await failExam(ui, "xor", () => "");
  await ui.click("Get that exam");
  const [download] = await Promise.all([
    ui.page.waitForEvent("download"),
    ui.click("Download exam"),
  ]);
  assert.equal(download.suggestedFilename(), "xor-exam-through-repeated-pair.in");
});

/** Downloads each file that the page says to send, and drops them all in a new tab. */
async function sendFiles(ui, ...names) {
  await ui.shows(
    "#share-files",
    new RegExp(`^This is too long for a link. Send ${names.join(" and ")}\\.`),
  );
  await ui.assertAccessible();
  const files = {};
  for (const name of names) files[name] = await ui.downloadBy(() => ui.click(`Download ${name}`));
  const teacher = await ui.newTab("skyline");
  if (names.length > 1) await teacher.tab("xor");
  await teacher.dropAll("main", files);
  return teacher;
}

browserTest("what is too long for a link is shared as files, which show the same", async (ui) => {
  const talks = (input) => "debug\n".repeat(1400) + xor.right(input);
  await failExam(ui, "xor", talks);
  await ui.click("Copy link to this result");
  await (await sendFiles(ui, "xor-exam.out")).shows("#exam-result", /This matches: .*other lines/);

  await ui.click("Find my bug");
  await ui.pasteOverAll("3000 1000\n".repeat(900));
  await ui.check("4\n".repeat(900));
  await ui.click("Copy link");
  await (await sendFiles(ui, "xor.in", "xor-mine.out")).shows("#verdict .badge", "Wrong answer");
});

browserTest("a link of version 5 opens with the tests that were run alone", async (ui) => {
  const exam = encodeURIComponent(xor.right(await ui.service.text("/xor/exam")));
  await ui.open(
    `xor?v=5&input=4+6&alone=many-pairs.accepted%2Ctwo-zeros.wrong_answer&exam=${exam}&end=1`,
  );
  await ui.shows("#exam-result .next", /fails the test two-zeros/);
  await ui.shows(".tests button", "✓ many-pairs");
});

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
