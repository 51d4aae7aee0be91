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

browserTest("a second tab that pastes over the input loses nothing", async (ui) => {
  await ui.open("xor");
  await ui.page.fill("#input", "111 111");
  const second = await ui.newTab("xor");
  await second.holds("#input", "111 111");
  await second.page.fill("#input", "8 1");
  await Promise.all([ui.page.close(), second.page.close()]);
  const later = await second.newTab("xor");
  await later.lists("8 1", "111 111");
  await later.click("111 111");
  await later.shows("#output", "0\n");
});

browserTest("Undo and Redo beside a link only move among drafts", async (ui) => {
  await ui.open("xor");
  await type(ui, "8 1\n", "9\n");
  const visit = await ui.newTab("xor?input=1+2&v=2");
  await visit.click("Undo");
  await visit.holds("#input", "8 1\n");
  await visit.click("Redo");
  await visit.holds("#input", "1 2");
  await (await ui.newTab("xor")).lists("8 1");
});

browserTest(
  "Sample, Generate, a test and a file each leave the typed input, and only the file is stored",
  async (ui) => {
    await ui.open("xor");
    await type(ui, "8 1\n", "9\n");
    await ui.click("Sample");
    await ui.generate(3);
    await ui.shows("#case-count", "of 3");
    await ui.page.selectOption("#test", "two-zeros");
    await ui.shows("#output", "0\n");
    await ui.drop("#input", "in.txt", "\n3 1\n");
    await ui.shows("#output", "2\n");
    await ui.reload();
    await ui.lists("3 1", "8 1");
    await ui.shows("#recent .hint", /^Xor · 5 B · .*\d/);
    await ui.page.focus('[aria-label="Delete 3 1"]');
    await ui.press("Enter");
    await ui.lists("8 1");
    assert.equal(await ui.page.evaluate(() => document.activeElement.id), "recent-panel");
    await ui.reload();
    await ui.lists("8 1");
  },
);

browserTest(
  "a 3 MB file that was edited is there after a visit to the API docs",
  async (ui) => {
    await ui.open("xor");
    const text = `4${" ".repeat(600)}6\n`.repeat(5000);
    await ui.page.setInputFiles("#file", {
      name: "large.in",
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    });
    await ui.shows("#case-count", "of 5000");
    await ui.page.$eval("#input", (box) => (box.focus(), box.setSelectionRange(0, 0)));
    await ui.press("1");
    await ui.shows("#output", /^8\n/);
    await ui.page.click("text=API docs");
    await ui.page.click("text=Playground");
    await ui.shows("#output", /^8\n2\n/);
    await ui.reload();
    assert.ok((await ui.page.inputValue("#input")) === `1${text}`);
  },
  REFUSED,
);

browserTest("past the limit, the oldest drafts go", async (ui) => {
  await ui.open("xor");
  await ui.page.evaluate(() => {
    const drafts = Array.from({ length: 100 }, (_, i) => ({ problem: "xor", input: `${i} 0` }));
    localStorage.setItem("uvad:/:xor", JSON.stringify({ version: 2, time: 1, drafts }));
  });
  await ui.reload();
  await type(ui, "8 1\n", "9\n");
  await ui.lists("8 1", ...Array.from({ length: 99 }, (_, i) => `${99 - i} 0`));
});

browserTest("the drafts of 1.2.0 open whole, also one that only its tab had", async (ui) => {
  const own = {
    id: 0.1,
    problem: "xor",
    input: "3 1\n",
    output: "4\n",
    isChecked: true,
    examOutput: "3\n4\n",
    isExamOpen: true,
    isExamJudged: true,
  };
  const ofTab = { id: 0.1, problem: "skyline", input: "[[2,9,10]]", format: "leetcode" };
  await ui.open("accordion");
  await ui.page.evaluate(
    ([first, second]) => {
      localStorage.setItem("uvad:/:xor", JSON.stringify({ version: 2, time: 5, drafts: [first] }));
      history.replaceState({ version: 2, time: 9, drafts: [second] }, "", "#skyline");
    },
    [own, ofTab],
  );
  await ui.reload();
  await ui.shows("#output", "[[2,10],[9,0]]\n");
  const later = await ui.newTab("xor");
  await later.lists("[[2,9,10]]", "3 1");
  await later.holds("#exam-output", "3\n4\n");
  await later.holds("#my-output", "4\n");
  await later.shows("#verdict .badge", "Wrong answer");
  assert.equal(await ui.page.evaluate(() => localStorage.length), 0);
});

browserTest(
  "a link of version 3 opens with its exam, and a new link that is cut short says so",
  async (ui) => {
    await ui.open("xor?input=3+1%0A&output=4%0A&test=dropped-carry&checked=true&v=3&exam=3%0A4%0A");
    await ui.shows("#exam-result", /^Wrong answer 1 of 20.*dropped-carry\. Pair 1/);
    await ui.open("skyline?input=2+9+10&order=lrh&v=2");
    await ui.click("Copy link");
    const link = (await ui.clipboard()).split("#")[1];
    await (await ui.newTab(link)).shows("#output", "2 10 9 0\n");
    for (const end of ["&end", "&order", "+10", "&input"]) {
      const cut = await ui.newTab(link.slice(0, link.indexOf(end)));
      await cut.shows("#input-error", /cut short/);
      await cut.shows(".headline", /from 8 buildings/);
    }
  },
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
    await (await ui.newTab("xor")).lists();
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

browserTest(
  "the undo keys after a paste lose nothing, and join no two inputs",
  async (ui) => {
    const [first, second] = ["8 1\n3 1\n", "8 1\n3 2\n"];
    await ui.open("xor");
    await ui.pasteOverAll(first);
    await ui.pasteOverAll(second);
    await ui.press("Control+z");
    await ui.holds("#input", first);
    await ui.reload();
    await ui.lists("8 1", "8 1");
    await ui.page.locator("#recent .first-line").first().click();
    await ui.holds("#input", second);
    await ui.press("Control+End", "5", "Space", "5", "Control+z");
    await ui.holds("#input", second);
    await ui.press("Control+y");
    await ui.click("Sample");
    await ui.page.focus("#input");
    await ui.press("Control+z");
    await ui.holds("#input", `${second}5 5`);
    await ui.press("Control+y");
    await ui.holds("#input", "4 6\n6 9\n");
  },
  REFUSED,
);

browserTest(
  "a paste over lines that the mouse selected keeps them, and no draft is empty or twice",
  async (ui) => {
    await ui.open("xor");
    await ui.pasteOverAll("8 1\n3 1\n");
    const { x, y } = await ui.page.locator("#input").boundingBox();
    await ui.page.mouse.click(x + 200, y + 150);
    await ui.page.mouse.move(x + 200, y + 40);
    await ui.page.mouse.down();
    await ui.page.mouse.move(x + 1, y + 15, { steps: 3 });
    await ui.page.mouse.up();
    await ui.paste("7 7");
    await ui.holds("#input", "7 7\n");
    await ui.press("Control+a", "Delete");
    await ui.paste("8 1\n3 1\n");
    await ui.reload();
    await ui.lists("7 7", "8 1");
    await ui.holds("#input", "8 1\n3 1\n");
  },
  REFUSED,
);

browserTest("a double click deletes one draft, which can be brought back", async (ui) => {
  await ui.open("xor");
  for (const input of ["1 1", "2 2", "3 3"]) await ui.pasteOverAll(input);
  await ui.page.dblclick('[aria-label="Delete 2 2"]');
  await ui.lists("3 3", "1 1");
  await ui.assertAccessible();
  await ui.click("Undo delete of 2 2");
  await ui.reload();
  await ui.lists("3 3", "2 2", "1 1");
});

/** Storage answers only once the test calls release(). */
function stallStorage() {
  const open = indexedDB.open.bind(indexedDB);
  const released = new Promise((resolve) => (window.release = resolve));
  indexedDB.open = (name) => {
    const request = {};
    released.then(() => {
      const real = open(name);
      for (const type of ["upgradeneeded", "success"])
        real.addEventListener(type, () =>
          Object.assign(request, { result: real.result })[`on${type}`](),
        );
    });
    return request;
  };
}

browserTest(
  "the page works while storage does not answer, and catches up when it does",
  async (ui) => {
    await ui.page.context().addInitScript(stallStorage);
    await ui.open("xor");
    await type(ui, "8 1\n", "9\n");
    await ui.shows("#not-kept", /does not answer/);
    await ui.page.evaluate(() => window.release());
    await ui.shows("#not-kept", "");
    const later = await ui.newTab("xor");
    await later.page.evaluate(() => window.release());
    await later.holds("#input", "8 1\n");
  },
);

browserTest("after the browser closes the database, the page saves again", async (ui) => {
  await ui.open("xor");
  await type(ui, "8 1\n", "9\n");
  const browser = await ui.page.context().newCDPSession(ui.page);
  await browser.send("Storage.clearDataForOrigin", {
    origin: ui.service.url,
    storageTypes: "indexeddb",
  });
  await type(ui, "3 1\n", "2\n");
  await (await ui.newTab("xor")).holds("#input", "3 1\n");
  await ui.shows("#not-kept", "");
});

browserTest("a draft of 1.3.0 and a link of version 4 open whole", async (ui) => {
  await ui.open(
    "xor?v=4&input=3+1%0A&output=4%0A&test=dropped-carry&checked=true&part=true&through=two-pairs&exam=3%0A4%0A3%0A5%0A&end=1",
  );
  await ui.shows("#exam-result", /^Wrong answer 2 of 3.*dropped-carry\. Pair 1/);
  await ui.shows("#verdict", /may still pass it alone/);
  const record = {
    version: 3,
    id: 0.5,
    time: 1,
    problem: "skyline",
    input: "2 9 10\n",
    order: "lrh",
    output: "2 10 9 0\n",
    isChecked: true,
    checkedTests: { twins: "wrong_answer" },
    examOutput: await (
      await ui.service.post("/skyline/text", await ui.service.text("/skyline/exam"))
    ).text(),
    isExamOpen: true,
    isExamJudged: true,
  };
  await ui.page.evaluate(
    (draft) =>
      new Promise((resolve) => {
        indexedDB.open("uvad:/").onsuccess = ({ target }) =>
          (target.result
            .transaction("drafts", "readwrite")
            .objectStore("drafts")
            .put(draft).onsuccess = () => resolve());
      }),
    record,
  );
  const later = await ui.newTab("skyline");
  await later.shows("#verdict .badge", "Accepted");
  await later.shows("#verdict .next", /fails the test twins/);
});
