// Undo writes nothing, and no typed line is lost.
import assert from "node:assert/strict";
import { seeded, times } from "../../support/inputs.js";
import { eventually } from "../../support/service.js";
import { browserTest, REFUSED } from "./browser.js";

const linesUpTo = (count) => times(count, (i) => `${101 + i} 1\n`).join("");

/** The records, straight from the browser's storage. */
const records = (ui) =>
  ui.page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("uvad:/").onsuccess = ({ target: { result: database } }) => {
          const request = database.transaction("drafts").objectStore("drafts").getAll();
          request.onsuccess = () => (database.close(), resolve(request.result));
        };
      }),
  );

const storedInputs = async (ui) => (await records(ui)).map(({ input }) => input).sort();

async function stores(ui, ...inputs) {
  const isSo = async () => String(await storedInputs(ui)) === String(inputs.sort());
  await eventually(isSo, "").catch(async () => assert.deepEqual(await storedInputs(ui), inputs));
}

async function typeAnew(ui, text) {
  await ui.open("xor");
  await ui.page.focus("#input");
  await ui.press("Control+a");
  await ui.page.keyboard.type(text);
  await stores(ui, text);
}

const pressTimes = (ui, count, key) => ui.press(...Array(count).fill(key));

browserTest(
  "Undo and Redo change no record, and Redo leads back to all that was typed",
  async (ui) => {
    await typeAnew(ui, linesUpTo(5));
    const before = await records(ui);
    await pressTimes(ui, 30, "Control+z");
    await ui.holds("#input", "4 6\n6 9\n");
    await pressTimes(ui, 30, "Control+y");
    await ui.holds("#input", linesUpTo(5));
    assert.deepEqual(await records(ui), before);
  },
  REFUSED,
);

browserTest(
  "what was undone stays in its record, through a reload, Sample and more typing",
  async (ui) => {
    await typeAnew(ui, linesUpTo(3).trim());
    await ui.press("Control+z");
    await ui.reload();
    await ui.holds("#input", linesUpTo(2));
    await ui.click("Sample");
    await ui.click("Undo");
    await ui.page.focus("#input");
    await ui.press("Control+End", "7");
    await stores(ui, linesUpTo(3).trim(), `${linesUpTo(2)}7`);
  },
  REFUSED,
);

browserTest(
  "lines that Backspace erases are kept as one record, and a slip makes none",
  async (ui) => {
    await typeAnew(ui, linesUpTo(4));
    await ui.press("9", "Backspace");
    await stores(ui, linesUpTo(4));
    await ui.page.keyboard.type("5 5");
    await pressTimes(ui, linesUpTo(4).length + 3, "Backspace");
    await ui.click("Sample");
    await stores(ui, `${linesUpTo(4)}5 5`);
  },
  REFUSED,
);

browserTest(
  "a paste over one line keeps that line",
  async (ui) => {
    await typeAnew(ui, linesUpTo(5));
    await ui.press("Control+Home", "Shift+End");
    await ui.paste("7 7");
    await stores(ui, linesUpTo(5), linesUpTo(5).replace("101 1", "7 7"));
  },
  REFUSED,
);

browserTest(
  "a LeetCode file opens twice, and Undo leads past it",
  async (ui) => {
    await ui.open("skyline");
    await ui.pasteOverAll("1 2 3\n");
    for (let opened = 0; opened < 2; opened++) {
      // The second file shows what the first did, so only the request tells that it has been read.
      const isRead = ui.page.waitForRequest(/text\?format=leetcode/);
      await ui.drop("#input", "city.txt", "[[2,9,10]]");
      await isRead;
      await ui.shows("#answer-panel[aria-busy=false] .headline", /key points/);
      await ui.holds("#format", "leetcode");
      await ui.shows("#output", "[[2,10],[9,0]]\n");
    }
    await ui.click("Sample");
    await ui.reload();
    await ui.click("Undo");
    await ui.shows("#output", "[[2,10],[9,0]]\n");
    await ui.click("Undo");
    await ui.shows("#output", "1 2 3 0\n");
    await stores(ui, "1 2 3\n", "[[2,9,10]]");
  },
  REFUSED,
);

browserTest(
  "a draft that another tab has deleted is not stored again by a look at it",
  async (ui) => {
    await typeAnew(ui, linesUpTo(2));
    await (await ui.newTab("xor")).click("Delete 101 1");
    await stores(ui);
    await ui.page.dispatchEvent("#next-case", "click");
    await ui.lists();
    await stores(ui);
  },
  REFUSED,
);

/** Each is done in the input box of a tab. No line is typed twice. */
function randomActions(below) {
  let count = 1000;
  const newLine = () => `${++count} ${count}\n`;
  const clickIfEnabled = (id) => async (tab) =>
    (await tab.page.isEnabled(id)) && tab.page.click(id);
  const typeLine = async (tab) => {
    await tab.press("Control+End");
    await tab.page.keyboard.type(`\n${newLine()}`.trimEnd());
  };
  return [
    typeLine,
    typeLine,
    typeLine,
    async (tab) => (await tab.press("Control+End"), pressTimes(tab, 10 + below(20), "Backspace")),
    async (tab) => (await tab.press("Control+Home"), pressTimes(tab, 20, "Delete")),
    async (tab) => (await tab.press("Control+End", "Shift+Home"), tab.paste(newLine().trim())),
    (tab) => tab.pasteOverAll(newLine()),
    (tab) => tab.press("Control+a", "Delete"),
    (tab) => pressTimes(tab, 1 + below(6), "Control+z"),
    (tab) => pressTimes(tab, 1 + below(3), "Control+y"),
    (tab) => tab.click("Sample"),
    clickIfEnabled("#undo"),
    clickIfEnabled("#redo"),
    (tab) => tab.reload(),
  ];
}

browserTest(
  "after each random action in three tabs, every typed text is in a record",
  async (ui) => {
    const below = seeded(10469);
    const actions = randomActions(below);
    const tabs = [await ui.newTab("xor"), await ui.newTab("xor"), await ui.newTab("xor")];
    const typed = new Set();
    const valueOf = (tab) => tab.page.inputValue("#input");

    for (let i = 0; i < 120; i++) {
      const tab = tabs[below(3)];
      const before = await valueOf(tab);
      const index = below(actions.length);
      await tab.page.focus("#input");
      await actions[index](tab);

      // The first seven edit the text. What is left of the sample is nobody's work.
      const text = await valueOf(tab);
      if (index < 7 && text !== before && /\d{4}/.test(text)) typed.add(text.trim());
      const lost = async () => {
        const stored = await storedInputs(tab);
        return [...typed].filter((text) => !stored.some((input) => input.includes(text)));
      };
      await eventually(async () => (await lost()).length === 0, "").catch(async () =>
        assert.deepEqual(await lost(), [], `after action ${i}, of kind ${index}`),
      );
    }
    assert.ok(typed.size > 30);
  },
);
