// The next step of "Find my bug", in words and buttons. results.js works out which step it is.
import { toast } from "../clipboard.js";
import { button, byId, html, onChange } from "../dom.js";
import { paragraph } from "../workbench/messages.js";

/** @typedef {import("../workbench/work.js").Work} Work */
/** @typedef {import("./results.js").Result} Result */

const UNLESS_CHANGED = "If you have not changed the program,";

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

/** @param {Work} work */
const retakeButton = (work) => examButton(work, "Take the whole exam again", "");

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

/** @param {Result} result */
export const inputInWords = ({ kind, name }) =>
  kind === "test" ? `the test ${name}` : "an input of your own";

/**
 * @param {Work} work
 * @param {Result} failure
 */
function buttonsToRetry(work, failure) {
  if (failure.kind === "test") return [testButton(work, failure.name)];

  const open = () =>
    work.loadOwnInput(failure.name) || toast("That input is not among your recent inputs.");
  return [button("Open that input", open), button("Forget that input", () => work.forget(failure))];
}

/**
 * @param {Work} work
 * @param {Result} failure
 */
function debugStep(work, failure) {
  if (work.isShowing(failure))
    return [
      "Your program fails this input, so debug it on that. Then check again, or take the exam again.",
      retakeButton(work),
    ];
  return [
    `Your program fails ${inputInWords(failure)}, so debug it on that. Then run it again, or take the exam again.`,
    ...buttonsToRetry(work, failure),
    retakeButton(work),
  ];
}

/**
 * @param {Work} work
 * @param {{ name: string, remains: boolean, isLastOfSearch?: boolean }} step
 */
function runAloneStep(work, { name, remains, isLastOfSearch }) {
  const found = isLastOfSearch
    ? `The shortest exam that fails is cut after the test ${name}. `
    : "";
  const what = remains ? "each test that remains" : `the test ${name} alone`;
  return [
    `${found}Run your program on ${what}, and give its output to Check.`,
    testButton(work, name),
  ];
}

/**
 * @param {Work} work
 * @param {{ through: string, passedAlone?: string }} step
 */
function cutStep(work, { through, passedAlone }) {
  const getIt = examButton(work, "Get that exam", through);
  if (!passedAlone) return [`Run the exam that is cut after the test ${through}.`, getIt];
  return [
    `The test ${passedAlone} passes alone. ${UNLESS_CHANGED} run a shorter exam, which is cut after that test. Otherwise take the exam again.`,
    getIt,
    retakeButton(work),
  ];
}

/**
 * @param {Work} work
 * @param {{ passedAlone: string, through?: string }} step
 */
function debugExamStep(work, { passedAlone, through }) {
  const exam = through
    ? `The shortest exam that fails is cut after the test ${through}, and`
    : "The exam that failed";
  return [
    `The test ${passedAlone} passes alone. ${UNLESS_CHANGED} something is left over from an earlier case, or the program has no room for so much input. ${exam} is the input to debug.`,
    button("Show that exam", () => work.showExamAsInput(through)),
    retakeButton(work),
  ];
}

/**
 * @param {Work} work
 * @param {import("./results.js").Step} step
 */
function contentOf(work, step) {
  switch (step.to) {
    case "debug":
      return debugStep(work, step.failure);
    case "retry":
      return [
        `Your program failed ${inputInWords(step.failure)} before this exam, and has not passed it since. Run it again, and give its output to Check.`,
        ...buttonsToRetry(work, step.failure),
      ];
    case "retake":
      return [
        "Your program has changed, so its earlier passes no longer count. Take the exam again.",
        retakeButton(work),
      ];
    case "run alone":
      return runAloneStep(work, step);
    case "cut":
      return cutStep(work, step);
    case "debug exam":
      return debugExamStep(work, step);
    case "finish":
      return ["All the tests have passed. Only speed and the exit status are not tested here."];
  }
}

/** @param {Work} work */
export function nextStepBox(work) {
  const step = work.nextStep;
  if (!step) return [];

  const [words, ...buttons] = contentOf(work, step);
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
