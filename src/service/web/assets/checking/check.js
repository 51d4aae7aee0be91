// "Check my output": the verdict, the reason and the first difference.
import { button, byId, find, html, onChange, setValue } from "../dom.js";
import { badge, labelled, paragraph, waitOrFailure } from "../workbench/messages.js";
import { showSnippets } from "../snippets.js";
import { checkRequest, lacksOnlyLastBreak } from "../workbench/solve.js";
import { differenceTable } from "./difference.js";
import { nextStepBox } from "./steps.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {import("../workbench/work.js").Work} Work */

/** @param {Schemas["Note"][]} notes */
const noteList = (notes) =>
  html(
    "div",
    { class: "notes" },
    paragraph("The judge would not send this input, so even a right program may fail on it:"),
    html("ul", {}, ...notes.map(({ line, detail }) => html("li", {}, `Line ${line}: ${detail}`))),
  );

/**
 * Another bug could give the same one output.
 * @param {Schemas["Check"]} result
 * @param {string} test
 */
const guesses = ({ mistake, hint }, test) =>
  mistake ? labelled("A similar mistake.", mistake.detail) : labelled(`The test ${test}.`, hint);

/**
 * Selecting text often leaves its last line break behind.
 * @param {Work} work
 */
function lostNewline(work) {
  const addIt = () => {
    work.edit({ output: `${work.draft.output}\n` });
    work.check();
  };
  return [
    "The values are right, and only the final newline is missing. Your program may well print it: a paste often loses it. ",
    button("Add it and check again", addIt),
  ];
}

const PART_OF_EXAM =
  "This is the test's part of your output for the exam. Your program may still pass it alone.";

/** @param {Work} work */
function report(work) {
  const result = work.checked?.value;
  if (!result) return waitOrFailure(work.checked);
  const { verdict, detail, difference, notes } = result;
  const { isFromExam, test } = work.draft;
  const isCutShort =
    !isFromExam && lacksOnlyLastBreak(work.draft, verdict, work.fresh?.value?.output);
  return [
    paragraph(badge(verdict), " ", ...(isCutShort ? lostNewline(work) : [detail])),
    // The exam has seen more than this one output, and gives the cause itself.
    ...(isFromExam ? [] : guesses(result, test)),
    ...(isFromExam && test ? [html("p", { class: "hint" }, PART_OF_EXAM)] : []),
    ...(difference && !isCutShort ? [differenceTable(difference)] : []),
    ...(notes.length > 0 ? [noteList(notes)] : []),
    ...(work.hasOwnCheck && !isCutShort ? nextStepBox(work) : []),
  ];
}

/** @param {Work} work */
export function checkPanel(work) {
  const box = find("my-output", HTMLTextAreaElement);
  box.addEventListener("input", () => work.edit({ output: box.value }));
  byId("check").addEventListener("submit", (event) => {
    event.preventDefault();
    work.check();
    if (work.draft.isFromExam) byId("answer-panel").scrollIntoView();
  });

  const drawVerdict = onChange((/** @type {unknown[]} */ ...sources) => {
    byId("verdict").replaceChildren(...report(work));
    byId("check-request").hidden = !sources[0];
    if (work.checked) showSnippets(byId("check-snippets"), checkRequest(work.checked.asked));
  });

  // Until the answer is drawn, the page may be too short to scroll so far.
  const bringIntoView = onChange((/** @type {unknown} */ reply) => {
    const { isFromExam, isExamOpen } = work.draft;
    if (reply && !(isFromExam && isExamOpen)) byId("answer-panel").scrollIntoView();
  });

  return () => {
    const { output, isFromExam, isExamOpen, results } = work.draft;
    setValue(box, output);
    drawVerdict(work.checked, work.fresh, isFromExam, isExamOpen, results, work.examined);
    bringIntoView(work.checked?.error ?? (work.fresh && work.checked?.value));
  };
}
