// Simulated students follow "Next", and change their programs on the way. Each must reach an end,
// and none may be told a false thing.
import assert from "node:assert/strict";
import { seeded } from "../../support/inputs.js";
import * as skyline from "../../tutor/wrong/skyline.js";
import { browserTest } from "./browser.js";

const linesOf = (input) => input.trim().split("\n");
const failsIf = (isHit) => (input) => (isHit(input) ? "" : skyline.right(input));

// Faults that show in the exam, only alone, only in a large test, and only in a long exam.
const FAULTY = [
  skyline.wrong.gap_lost,
  failsIf((input) => linesOf(input).length === 1),
  failsIf((input) => linesOf(input).length > 4000),
  failsIf((input) => linesOf(input).length > 30),
  failsIf((input) => input.includes("45 5 100")),
  (input) => skyline.right(input).replace(/9999 0\n$/, "9999 1\n"),
];

class Student {
  /** Each input that the student has run so far. */
  seen = new Set();
  exam = "";

  constructor(ui, versions) {
    Object.assign(this, { ui, versions, program: versions.shift() });
  }

  fails = (input) => this.program(input) !== skyline.right(input);

  run(input) {
    this.seen.add(input);
    return this.program(input);
  }

  async takeExam() {
    const { ui } = this;
    this.exam = await ui.downloadBy(() => ui.click("Download exam"));
    await ui.page.fill("#exam-output", this.run(this.exam));
    await ui.click("Judge");
    await ui.page.locator("#exam-result .next").waitFor();
  }

  async check(input) {
    await this.ui.check(this.run(input));
  }

  async runAlone(name) {
    const input = await this.ui.service.text(`/skyline/tests/${name}`);
    const task = new RegExp(`the test ${name}, alone`);
    // If the page asks for this test already, nothing would show when the click has loaded it again.
    if (!task.test(await this.ui.page.textContent("#task")))
      await this.ui.click(`Run ${name} alone`);
    await this.ui.shows("#task", task);
    await this.check(input);
  }

  changeProgram() {
    assert.ok(this.versions.length > 0, "a right program is told to debug");
    this.program = this.versions.shift();
  }

  /** Checks the words of the step, and takes it. Returns whether there is another. */
  async follow(checksAgain) {
    const { page } = this.ui;
    const words = await page.locator(".next:has(strong)").textContent();
    const input = await page.inputValue("#input");
    const [, test] = words.match(/Run ([a-z-]+) alone/) ?? [];

    if (words.includes("All the tests have passed")) {
      assert.deepEqual([...this.seen].filter(this.fails), []);
      return false;
    }
    if (words.includes("left over")) {
      assert.ok(!this.fails(input) || input === this.exam, words);
      this.changeProgram();
    }
    if (words.includes("fails this input")) {
      assert.ok(this.fails(input), words);
      this.changeProgram();
      if (checksAgain) return (await this.check(input), true);
    }

    if (test) await this.runAlone(test);
    else {
      await this.ui.click(
        words.includes("Get that exam") ? "Get that exam" : "Take the whole exam again",
      );
      await this.takeExam();
    }
    return true;
  }
}

for (const [seed, first] of FAULTY.entries()) {
  browserTest(
    `student ${seed + 1} reaches the end, and is told only what is true`,
    async (ui) => {
      const below = seeded(seed + 1);
      const student = new Student(ui, [first, FAULTY[below(FAULTY.length)], skyline.right]);
      await ui.open("skyline");
      await ui.click("Find my bug");
      await student.takeExam();
      for (let steps = 0; await student.follow(below(3) > 0); steps++) assert.ok(steps < 70);
      assert.equal(student.program, skyline.right);
    },
    { expected: /status of 413/ },
  );
}
