// The answer: the problem's view of one case, the choice of that case, and the judge output.
import { explainFailure } from "./api.js";
import { copy, download, shortened } from "./clipboard.js";
import { button, byId, clamp, find, set } from "./dom.js";

/** @param {(text: string) => void} replaceInput lets a view edit the input */
export function answerPanel(replaceInput) {
  const caseNumber = find("case", HTMLInputElement);
  /** @type {import("./problems.js").View<unknown> | undefined} */
  let view;
  /** @type {unknown[]} */
  let answers = [];
  let output = "";
  let index = 0;
  let fileName = "";

  /** @param {number} wanted */
  function showCase(wanted) {
    index = clamp(wanted, 0, answers.length - 1);
    caseNumber.value = String(index + 1);
    byId("view").hidden = answers.length === 0;
    if (answers.length > 0) view?.show(answers, index);
  }

  /** @param {(string | Node)[]} content */
  const say = (...content) => byId("status").replaceChildren(...content);

  /** @param {{ output: string, answers: unknown[], tooLarge?: string }} solution */
  function show(solution) {
    ({ output, answers } = solution);
    set(byId("answer-panel"), { "aria-busy": "false" });
    say(...(solution.tooLarge ? [solution.tooLarge] : []));
    byId("output").textContent = shortened(output);
    byId("picker").hidden = answers.length < 2;
    byId("case-count").textContent = `of ${answers.length}`;
    caseNumber.max = String(answers.length);
    for (const id of ["copy-output", "download"]) find(id, HTMLButtonElement).disabled = !output;
    showCase(index);
  }

  const clear = () => show({ output: "", answers: [] });

  caseNumber.addEventListener("change", () => showCase(Math.round(Number(caseNumber.value)) - 1));
  byId("previous-case").addEventListener("click", () => showCase(index - 1));
  byId("next-case").addEventListener("click", () => showCase(index + 1));
  byId("copy-output").addEventListener("click", () => copy(output, "Output"));
  byId("download").addEventListener("click", () => download(output, fileName));

  return {
    show,
    clear,
    say,
    markStale: () => set(byId("answer-panel"), { "aria-busy": "true" }),

    /** @param {import("./problems.js").Problem} problem */
    open(problem) {
      view = problem.makeView(replaceInput);
      fileName = `${problem.name}.out`;
      byId("view").replaceChildren(view.element);
      byId("case-name").textContent = problem.caseName;
      clear();
    },

    /**
     * @param {unknown} error
     * @param {() => void} retry
     */
    sayFailure(error, retry) {
      say(explainFailure(error), " ", button("Try again", retry));
    },
  };
}
