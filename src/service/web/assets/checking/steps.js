// The one next step of "Find my bug", from the exam's reply and the user's own check.
import { button, byId, html, onChange } from "../dom.js";
import { paragraph } from "../workbench/messages.js";

/** @typedef {import("../workbench/work.js").Work} Work */
/** @typedef {import("../api.js").Schemas["Exam"]} Exam */

/**
 * @param {Work} work
 * @param {string} label
 * @param {string} through a test's name, or "" for the whole exam
 */
const examButton = (work, label, through) =>
  button(label, () => {
    work.startExam(through);
    byId("copy-exam").focus();
  });

/**
 * @param {Work} work
 * @param {string} name
 */
const testButton = (work, name) => button(`Run ${name} alone`, () => runAlone(work, name));

/**
 * @param {Work} work
 * @param {string} name
 */
export function runAlone(work, name) {
  work.loadExamTest(name);
  byId("copy-input").focus({ preventScroll: true });
}

/**
 * A test that the user's program has failed when it was run alone, with its verdict.
 * @param {Work} work
 */
export const failedAlone = ({ draft }) =>
  Object.entries(draft.checkedTests).find(([, verdict]) => verdict !== "accepted");

/**
 * @param {Work} work
 * @param {Exam} exam
 */
function afterWholePass(work, { remaining }) {
  const [failed] = failedAlone(work) ?? [];
  if (failed)
    return [
      `Your program fails the test ${failed}, so debug it on that. Then run it again, or take the exam again.`,
      testButton(work, failed),
      examButton(work, "Take the whole exam again", ""),
    ];
  const name = remaining.find((test) => work.draft.checkedTests[test] !== "accepted");
  return name
    ? [
        "Run your program on each test that remains, and give its output to Check.",
        testButton(work, name),
      ]
    : ["All the tests have passed. Only speed and the exit status are not tested here."];
}

/**
 * @param {Work} work
 * @param {Exam} exam
 * @param {string} name of the test that passed alone
 */
function afterPassAlone(work, { verdict, next }, name) {
  const through = next.through ?? (verdict === "accepted" ? name : undefined);
  const again = examButton(work, "Take the whole exam again", "");

  return through
    ? [
        `The test ${name} passes alone. If you have changed the program, take the exam again. If not, run a shorter exam, which is cut after it.`,
        examButton(work, "Get that exam", through),
        again,
      ]
    : [
        `The test ${name} passes alone, and fails after the tests before it. So something is left over from an earlier case, or the program has no room for so much input. The exam that failed is the input to debug.`,
        button("Show that exam", () => work.showWholeExam()),
        again,
      ];
}

/**
 * @param {Work} work
 * @param {Exam} exam
 */
function stepOf(work, exam) {
  const { test, through, detail } = exam.next;
  if (work.hasOwnCheck && work.checked?.value?.verdict !== "accepted")
    return [
      "Your program fails this input, so debug it on that. Then check again, or take the exam again.",
      examButton(work, "Take the whole exam again", ""),
    ];
  if (exam.verdict === "accepted" && !work.draft.examThrough) return afterWholePass(work, exam);
  if (!test) return [detail, examButton(work, "Get that exam", through ?? "")];
  if (work.draft.checkedTests[test] === "accepted") return afterPassAlone(work, exam, test);
  return [
    `Run your program on the test ${test} alone, and give its output to Check.`,
    testButton(work, test),
  ];
}

/** @param {Work} work */
export function nextStep(work) {
  const exam = work.draft.isExamOpen && work.examined?.value;
  if (!exam) return [];
  const [words, ...buttons] = stepOf(work, exam);
  return [
    html("div", { class: "next" }, paragraph(html("strong", {}, "Next: "), words), ...buttons),
  ];
}

/**
 * While a test waits to be run alone, its input, its Copy and what to do are in view together.
 * @param {Work} work
 */
export function taskNote(work) {
  const draw = onChange((/** @type {string} */ test, /** @type {unknown} */ answer) => {
    byId("task").textContent =
      test &&
      `Run your program on this input, the test ${test}, alone. Then give its output to Check.`;
    if (test && answer) byId("input-panel").scrollIntoView();
  });
  return () => {
    const { isExamOpen, isExamJudged, output, test } = work.draft;
    draw(isExamOpen && isExamJudged && !work.checked && !output ? test : "", work.fresh);
  };
}
