// The answer: the problem's view of one case, the choice of that case, and the judge output.
import { copy, download, shortened } from "../clipboard.js";
import { button, byId, clamp, find, onChange, set } from "../dom.js";
import { LEETCODE_ORDER } from "./draft.js";
import { inputFileName } from "./files.js";
import { orderName, sentenceOf, SLOW_MESSAGE } from "./messages.js";
import { showSnippets } from "../snippets.js";
import { batchRequest } from "./solve.js";
import { isAboutInput } from "./work.js";

/** @typedef {import("./work.js").Work} Work */
/** @typedef {import("../problems.js").Problem} Problem */

/** @param {Work} work */
const caseCount = (work) => work.solved?.value?.answers.length ?? 0;

/** @param {Work} work */
const shownIndex = (work) => clamp(work.draft.index, 0, caseCount(work) - 1);

/** @param {Work} work */
function casePicker(work) {
  const number = find("case", HTMLInputElement);
  const [previous, next] = ["previous-case", "next-case"].map((id) => find(id, HTMLButtonElement));

  /** @param {number} wanted */
  function choose(wanted) {
    work.edit({ index: clamp(wanted, 0, caseCount(work) - 1) });
    number.value = String(work.draft.index + 1);
  }

  number.addEventListener("change", () => choose(Math.round(Number(number.value)) - 1));
  previous.addEventListener("click", () => choose(shownIndex(work) - 1));
  next.addEventListener("click", () => choose(shownIndex(work) + 1));

  return onChange(
    (/** @type {string} */ name, /** @type {number} */ index, /** @type {number} */ count) => {
      byId("picker").hidden = count < 2;
      byId("case-name").textContent = name;
      byId("case-count").textContent = `of ${count}`;
      set(number, { max: count }).value = String(index + 1);
      previous.disabled = index === 0;
      next.disabled = index === count - 1;
    },
  );
}

/** @param {Work} work */
function status(work) {
  const { fresh } = work;
  if (work.isSolvingSlowly) return [SLOW_MESSAGE];
  if (!fresh?.error) return [fresh?.value?.tooLarge ?? ""];
  if (isAboutInput(fresh.error)) return ["There is no answer until you fix the input."];
  return [sentenceOf(fresh.error), " ", button("Try again", () => work.solve())];
}

/**
 * An answer from other columns looks right, so the order is stated wherever it is not the judge's.
 * @param {Work["solved"]} solved
 * @param {Problem} problem
 */
function describeOrder(solved, { orders = [] }) {
  if (!solved?.value) return "";
  const { format, order: chosen } = solved.asked;
  const order = format === "judge" ? chosen || solved.value.reading?.order : LEETCODE_ORDER;
  if (!order || order === orders[0]) return "";
  return `The columns are read as ${orderName(order)}. UVa's order is ${orderName(orders[0])}.`;
}

/**
 * Each problem keeps its view, and so its step or its zoom, while another tab shows.
 * @param {Work} work
 * @param {(line: number) => void} markLine
 */
function caseView(work, markLine) {
  /** @type {Map<Problem, import("../problems.js").View<unknown>>} */
  const views = new Map();
  const mount = onChange((/** @type {HTMLElement} */ element) =>
    byId("view").replaceChildren(element),
  );

  return onChange(
    (
      /** @type {Work["solved"]} */ solved,
      /** @type {number} */ index,
      /** @type {Work["checked"]} */ checked,
    ) => {
      const { answers = [], lines = [] } = solved?.value ?? {};
      byId("view").hidden = answers.length === 0;
      markLine(answers.length > 1 ? lines[index] : 0);
      if (!solved || answers.length === 0) return;
      const view = views.get(work.problem) ?? work.problem.makeView({ work, markLine });
      views.set(work.problem, view);
      mount(view.element);
      const difference = checked?.value?.difference;
      const wrong = difference && { output: checked.asked.output, difference };
      view.show({ answer: answers[index], index, lines, input: solved.asked.input, wrong });
    },
  );
}

/**
 * @param {Work} work
 * @param {(line: number) => void} markLine
 */
export function answerPanel(work, markLine) {
  const output = () => work.fresh?.value?.output ?? "";
  const drawPicker = casePicker(work);
  const drawView = caseView(work, (line) => markLine(work.fresh ? line : 0));
  const drawOutput = onChange((/** @type {Work["solved"]} */ solved) => {
    byId("output").textContent = shortened(solved?.value?.output ?? "");
  });
  const drawOrder = onChange((/** @type {Work["solved"]} */ solved) => {
    byId("order-note").textContent = describeOrder(solved, work.problem);
  });
  const drawStatus = onChange(
    (/** @type {Work["fresh"]} */ fresh, /** @type {boolean} */ isSlow) => {
      const isStale = !fresh && work.solved?.value !== undefined;
      for (const id of ["answer-panel", "output-panel", "request-panel"])
        set(byId(id), { "aria-busy": String(!fresh || isSlow) }).classList.toggle("stale", isStale);
      for (const id of ["copy-output", "download"])
        find(id, HTMLButtonElement).disabled = !output();
      byId("output").inert = byId("snippets").inert = !fresh;
      byId("status").replaceChildren(...status(work).filter(Boolean));
      if (fresh)
        showSnippets(byId("snippets"), fresh.value?.request ?? batchRequest(fresh.asked, true));
      else markLine(0);
    },
  );

  byId("copy-output").addEventListener("click", () => copy(output(), "Output"));
  byId("download").addEventListener("click", () =>
    download(output(), `${inputFileName(work.draft)}.out`),
  );

  return () => {
    const isWrong = work.fresh && work.checked?.value?.verdict === "wrong_answer";
    drawPicker(work.problem.caseName, shownIndex(work), caseCount(work));
    drawView(work.solved, shownIndex(work), isWrong ? work.checked : undefined);
    drawOrder(work.solved);
    drawOutput(work.solved);
    drawStatus(work.fresh, work.isSolvingSlowly);
  };
}
