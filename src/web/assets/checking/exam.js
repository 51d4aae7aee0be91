// "Find my bug": the user runs a program on the exam, and the page shows the tests that it fails.
import { send } from "../api.js";
import { copy, download } from "../clipboard.js";
import { button, byId, find, html, onChange, set, setValue } from "../dom.js";
import { shareLink } from "../workbench/input.js";
import { badge, labelled, paragraph, VERDICTS, waitOrFailure } from "../workbench/messages.js";
import { lacksLastBreak } from "../workbench/solve.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {import("../workbench/work.js").Work} Work */

const BASES = { seen: "Cause:", fits: "This matches:", guess: "Perhaps:" };
const SIGNS = { accepted: "✓", presentation_error: "✗", wrong_answer: "✗", not_run: "?" };
const ADDED_BREAK =
  "The output had no line break at its end. A paste often loses it, so one was added. Make sure that your program prints it.";

/**
 * Each test is a button that loads it.
 * @param {Work} work
 * @param {Schemas["TestResult"][]} tests
 */
function testButtons(work, tests) {
  const open = (/** @type {string} */ name) =>
    name === work.examined?.value?.test?.name ? work.openFailedTest() : work.loadTest(name);
  const items = tests.map(({ name, verdict }) =>
    html(
      "li",
      {},
      button(`${SIGNS[verdict]} ${name}`, () => open(name), {
        class: verdict,
        "aria-label": `${name}: ${VERDICTS[verdict]}`,
      }),
    ),
  );
  return html("ul", { class: "tests" }, ...items);
}

/** @param {Work} work */
function report(work) {
  const exam = work.examined?.value;
  if (!exam) return waitOrFailure(work.examined);
  const { verdict, passed, total, detail, cause, tests, remaining } = exam;
  return [
    paragraph(badge(verdict), ` ${passed} of ${total} tests pass. ${detail}`),
    ...(cause ? labelled(BASES[cause.basis], cause.detail) : []),
    ...(lacksLastBreak(work.draft.examOutput) ? [html("p", { class: "notice" }, ADDED_BREAK)] : []),
    testButtons(work, tests),
    paragraph(
      "These are too large for the exam. Choose one, run your program on it, and use Check my output.",
    ),
    testButtons(
      work,
      remaining.map((name) => ({ name, verdict: "not_run" })),
    ),
    paragraph(button("Copy link to this result", () => shareLink(work))),
  ];
}

/**
 * @param {Work} work
 * @param {(input: string) => void} use
 */
async function withExamInput(work, use) {
  try {
    use(await (await send({ path: `${work.draft.problem}/exam` })).text());
  } catch (error) {
    work.failToLoad(error);
  }
}

/** @param {Work} work */
export function examPanel(work) {
  const box = find("exam-output", HTMLTextAreaElement);
  const actions = {
    "find-my-bug": () => work.edit({ isExamOpen: !work.draft.isExamOpen }),
    "copy-exam": () => withExamInput(work, (input) => copy(input, "Exam")),
    "download-exam": () =>
      withExamInput(work, (input) => download(input, `${work.draft.problem}-exam.in`)),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  box.addEventListener("input", () => work.edit({ examOutput: box.value }));
  byId("exam").addEventListener("submit", (event) => {
    event.preventDefault();
    work.judgeExam();
  });

  const drawResult = onChange((/** @type {Work["examined"]} */ examined) => {
    byId("exam-result").replaceChildren(...report(work));
    // In two columns the answer is beside the panel, and in one it follows the result.
    const isBeside = byId("answer-panel").offsetTop === byId("exam-panel").offsetTop;
    if (examined?.value && work.draft.isExamOpen)
      byId(isBeside ? "answer-panel" : "exam-result").scrollIntoView();
  });

  return () => {
    const { isExamOpen, examOutput } = work.draft;
    byId("exam-panel").hidden = !isExamOpen;
    byId("problem").classList.toggle("has-exam", isExamOpen);
    set(byId("find-my-bug"), { "aria-expanded": String(isExamOpen) });
    setValue(box, examOutput);
    drawResult(work.examined);
  };
}
