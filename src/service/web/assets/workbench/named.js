// The list of named tests. Choosing one loads its input.
import { send } from "../api.js";
import { byId, find, html, onChange, set, setValue } from "../dom.js";
import { pathOf } from "./draft.js";

/** @typedef {import("../api.js").Schemas["NamedTest"]} NamedTest */

/**
 * @param {import("./work.js").Work} work
 * @param {() => void} redraw
 */
export function testList(work, redraw) {
  const select = find("test", HTMLSelectElement);
  /** @type {Map<string, NamedTest[]>} by path; empty while it is on its way */
  const lists = new Map();
  const pathTo = (/** @type {string} */ action) => pathOf({ ...work.draft, order: "" }, action);
  const current = () => lists.get(pathTo("tests"))?.find(({ name }) => name === work.draft.test);

  /** @param {string} path */
  async function fetchList(path) {
    lists.set(path, []);
    try {
      lists.set(path, (await (await send({ path })).json()).tests);
      redraw();
    } catch {
      lists.delete(path); // the answer reports an outage, and the next one asks again
    }
  }

  const askForList = onChange((/** @type {string} */ path, /** @type {unknown} */ solved) => {
    if (solved && !lists.has(path)) fetchList(path);
  });
  const drawList = onChange(
    (/** @type {string} */ href, /** @type {NamedTest[] | undefined} */ tests) => {
      set(byId("test-archive"), { href });
      select.replaceChildren(
        html("option", { value: "" }, "choose one"),
        ...(tests ?? []).map(({ name, about }, i) =>
          html("option", { value: name, title: about }, `${i + 1}. ${name}`),
        ),
      );
    },
  );
  // A choice stays in the list while it loads, so that the arrow keys can move on from it.
  const drawChoice = onChange(
    (/** @type {NamedTest | undefined} */ test, /** @type {unknown} */ failure) => {
      setValue(select, test?.name ?? "");
      byId("test-about").textContent = failure ? "" : (test?.about ?? "");
    },
  );

  select.addEventListener("change", () => {
    if (select.value) work.loadTest(select.value);
  });

  return () => {
    askForList(pathTo("tests"), work.solved);
    drawList(pathTo("tests.zip"), lists.get(pathTo("tests")));
    drawChoice(current(), work.loading?.error);
  };
}
