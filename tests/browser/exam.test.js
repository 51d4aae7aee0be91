// "Find my bug", from a new page to the drawing of the first test that fails.
import assert from "node:assert/strict";
import * as accordion from "../wrong/accordion.js";
import * as skyline from "../wrong/skyline.js";
import * as xor from "../wrong/xor.js";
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
      await ui.drop("#exam-output", "out.txt", skyline.right(input).trim());
      await ui.shows("#exam-result", /^Accepted 26 of 26.*has not tested.*one was added/);
      await ui.click("most-buildings: Not run");
      await ui.shows(".headline", /from 5000 buildings/);
    },
    { colorScheme, viewport: { width: 360, height: 640 } },
  );
}
