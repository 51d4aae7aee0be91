// The list of named tests. Choosing one loads its input.
import { send } from "../api.js";
import { byId, find, html, onChange, set, setValue } from "../dom.js";

/** @typedef {import("../api.js").Schemas["NamedTest"]} NamedTest */

/**
 * @param {import("./work.js").Work} work
 * @param {() => void} redraw
 */
export function testList(work, redraw) {
  const select = find("test", HTMLSelectElement);
  /** @type {Map<string, NamedTest[]>} by problem; empty while it is on its way */
  const lists = new Map();
  const current = () => lists.get(work.draft.problem)?.find(({ name }) => name === work.draft.test);

  /** @param {string} problem */
  async function fetchList(problem) {
    lists.set(problem, []);
    try {
      lists.set(problem, (await (await send({ path: `${problem}/tests` })).json()).tests);
      redraw();
    } catch {
      lists.delete(problem); // the answer reports an outage, and the next one asks again
    }
  }

  const askForList = onChange((/** @type {string} */ problem, /** @type {unknown} */ solved) => {
    if (solved && !lists.has(problem)) fetchList(problem);
  });
  const drawList = onChange(
    (/** @type {string} */ problem, /** @type {NamedTest[] | undefined} */ tests) => {
      set(byId("test-archive"), { href: `${problem}/tests.zip` });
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

  return {
    current,
    draw() {
      askForList(work.draft.problem, work.solved);
      drawList(work.draft.problem, lists.get(work.draft.problem));
      drawChoice(current(), work.loading?.error);
    },
  };
}
