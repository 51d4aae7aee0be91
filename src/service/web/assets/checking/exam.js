// "Find my bug": the user runs a program on the exam, and the page shows the tests that it fails.
import { send } from "../api.js";
import { copy, download } from "../clipboard.js";
import { button, byId, find, html, onChange, set, setValue } from "../dom.js";
import { examFileName } from "../workbench/files.js";
import { badge, labelled, paragraph, VERDICTS, waitOrFailure } from "../workbench/messages.js";
import { share } from "../workbench/sharing.js";
import { examLacksLastBreak, examPath } from "../workbench/solve.js";
import { resultFor } from "./results.js";
import { inputInWords, nextStepBox, runAlone } from "./steps.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {import("../workbench/work.js").Work} Work */

const BASES = { seen: "Cause:", fits: "This matches:", guess: "Perhaps:" };
const MARKS = { accepted: "✓", presentation_error: "✗", wrong_answer: "✗", not_run: "?" };
const ADDED_BREAK =
  "The output had no line break at its end. A paste often loses it, so one was added. Make sure that your program prints it.";

/**
 * A test has failed if it did so in the exam, or alone since that.
 * @param {Work} work
 * @param {Schemas["TestResult"][]} tests
 */
const withChecks = ({ draft }, tests) =>
  tests.map(({ name, verdict }) => {
    const alone = resultFor(draft.results, { kind: "test", name });
    const hasFailed = verdict !== "accepted" && verdict !== "not_run";
    return { name, verdict: hasFailed || !alone || alone.isBeforeExam ? verdict : alone.verdict };
  });

/**
 * Each test is a button that loads it.
 * @param {Work} work
 * @param {Schemas["TestResult"][]} tests
 */
function testButtons(work, tests) {
  const open = (/** @type {string} */ name) =>
    name === work.examined?.value?.test?.name ? work.openFailedTest() : runAlone(work, name);
  const items = withChecks(work, tests).map(({ name, verdict }) =>
    html(
      "li",
      {},
      button(`${MARKS[verdict]} ${name}`, () => open(name), {
        class: verdict,
        "aria-label": `${name}: ${VERDICTS[verdict]}`,
      }),
    ),
  );
  return html("ul", { class: "tests" }, ...items);
}

/**
 * The words about a test go when its input is no longer on the screen.
 * @param {Work} work
 * @param {Schemas["Exam"]} exam
 */
function verdictOf(work, { verdict, tests, total, detail, cause, test }) {
  const { draft } = work;
  const step = work.nextStep;
  if (step?.to === "retake") return [paragraph("This output is from before your program changed.")];
  if (step?.to === "debug" && verdict === "accepted")
    return [
      paragraph(
        badge(step.failure.verdict),
        ` The output for the exam is right, but ${inputInWords(step.failure)} fails alone.`,
      ),
    ];

  const passed = withChecks(work, tests).filter((own) => own.verdict === "accepted").length;
  const words =
    !test || draft.isFromExam ? detail : `The output first goes wrong in the test ${test.name}.`;
  const count = test || verdict === "accepted" ? ` ${passed} of ${total} tests pass.` : "";
  return [
    paragraph(badge(verdict), `${count} ${words}`),
    ...(cause ? labelled(BASES[cause.basis], cause.detail) : []),
    ...(examLacksLastBreak(draft) ? [html("p", { class: "notice" }, ADDED_BREAK)] : []),
  ];
}

/** @param {Work} work */
function report(work) {
  const exam = work.examined?.value;
  if (!exam) return waitOrFailure(work.examined);
  const isCurrent = work.nextStep?.to !== "retake";
  const isPassed = isCurrent && exam.verdict === "accepted" && !work.draft.examThrough;
  const remaining = exam.remaining.map((name) => ({
    name,
    verdict: /** @type {const} */ ("not_run"),
  }));
  return [
    ...(work.hasOwnCheck ? [] : [...verdictOf(work, exam), ...nextStepBox(work)]),
    ...(exam.test && isCurrent ? [testButtons(work, exam.tests)] : []),
    ...(isPassed
      ? [paragraph("These tests must be run alone:"), testButtons(work, remaining)]
      : []),
    paragraph(button("Copy link to this result", () => share(work))),
  ];
}

/**
 * Safari lets a page copy only during the click itself, so the exam is fetched when its panel opens.
 * @param {Work} work
 */
function examInputs(work) {
  /** @type {Map<string, string>} by path */
  const inputs = new Map();
  const fetchInput = async (/** @type {string} */ path) => {
    const input = await (await send({ path })).text();
    inputs.set(path, input);
    return input;
  };
  return {
    prepare: onChange((/** @type {string} */ path) => {
      if (path && !inputs.has(path)) fetchInput(path).catch(() => {}); // a click then says why
    }),

    /** @param {(input: string) => void} use */
    use(use) {
      const input = inputs.get(examPath(work.draft));
      if (input) use(input);
      else fetchInput(examPath(work.draft)).then(use, (error) => work.failToLoad(error));
    },
  };
}

/** @param {Work} work */
export function examPanel(work) {
  const inputs = examInputs(work);
  const box = find("exam-output", HTMLTextAreaElement);
  const actions = {
    "find-my-bug": () => work.edit({ isExamOpen: !work.draft.isExamOpen }),
    "whole-exam": () => work.startExam(""),
    "copy-exam": () => inputs.use((input) => copy(input, "Exam")),
    "download-exam": () => inputs.use((input) => download(input, `${examFileName(work.draft)}.in`)),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  box.addEventListener("input", () => work.edit({ examOutput: box.value }));
  byId("exam").addEventListener("submit", (event) => {
    event.preventDefault();
    work.judgeExam();
  });

  /** @type {(...sources: unknown[]) => void} */
  const drawResult = onChange(() => byId("exam-result").replaceChildren(...report(work)));
  // In two columns the answer is beside the panel, and in one it follows the result.
  const bringIntoView = onChange((/** @type {unknown} */ reply) => {
    const isBeside = byId("answer-panel").offsetTop === byId("exam-panel").offsetTop;
    const isOwnCheckDue = work.draft.isChecked && !work.draft.isFromExam;
    if (reply && work.draft.isExamOpen && !isOwnCheckDue)
      byId(isBeside ? "answer-panel" : "exam-result").scrollIntoView();
  });

  return () => {
    const { isExamOpen, examOutput, examThrough, isFromExam, results } = work.draft;
    inputs.prepare(isExamOpen ? examPath(work.draft) : "");
    byId("exam-panel").hidden = !isExamOpen;
    byId("problem").classList.toggle("has-exam", isExamOpen);
    set(byId("find-my-bug"), { "aria-expanded": String(isExamOpen) });
    byId("which-exam").textContent = examThrough
      ? `Get the exam, cut after the test ${examThrough}.`
      : "Get the exam: one input with many small tests.";
    byId("whole-exam").hidden = !examThrough;
    setValue(box, examOutput);
    drawResult(work.examined, work.hasOwnCheck, isFromExam, results, isExamOpen);
    bringIntoView(work.examined?.value ?? work.examined?.error);
  };
}
