// A draft as a link. It travels in the fragment, which a browser sends to no server.
//
// Version 1 is #P?input=…&swap=true, where swap stands for the order lrh. Version 2 has v=2, and
// may add order, format, output, case (from 1), test and checked. Version 3 adds exam, the output
// for the exam of 1.2.0, which is judged when the link opens. Version 4 has v first and end last, so
// that a link which is cut short shows it. It adds through, and the flags in FLAGS. Version 5 adds alone,
// the verdicts of single tests as name.verdict,…, and leaves out the input of a test that is too long.
// Version 6 has results in place of alone, each as kind.name.verdict and the marks in MARKS.
import { withPlainLineEnds } from "./draft.js";

const MAX_LINK_LENGTH = 8000;
const VERDICT_OF_TEST = /([a-z-]+)\.(accepted|presentation_error|wrong_answer)/g;
const MARKS = /** @type {const} */ ({ changed: "showsChange", before: "isBeforeExam" });
const FLAGS = /** @type {const} */ ({
  checked: "isChecked",
  file: "isOutputFile",
  part: "isFromExam",
  examfile: "isExamFile",
});

/** @param {import("../checking/results.js").Result} result */
function resultAsText(result) {
  const marks = Object.entries(MARKS).flatMap(([mark, field]) => (result[field] ? [mark] : []));
  return [result.kind, result.name, result.verdict, ...marks].join(".");
}

/** @param {string} text */
function resultOfText(text) {
  const [kind, name, verdict, ...marks] = text.split(".");
  const fields = Object.entries(MARKS).map(([mark, field]) => [field, marks.includes(mark)]);
  return { kind, name, verdict, ...Object.fromEntries(fields) };
}

/**
 * @param {import("./draft.js").Draft} draft
 * @returns {string | undefined} nothing if the draft is too long for a link
 */
export function linkTo(draft) {
  const forms = draft.test ? [draft, { ...draft, input: "" }] : [draft];
  return forms.map(linkOfAnyLength).find((link) => link.length <= MAX_LINK_LENGTH);
}

/** @param {import("./draft.js").Draft} draft */
function linkOfAnyLength(draft) {
  const { problem, input, output, order, format, index, test } = draft;
  const hasExam = draft.isExamOpen && draft.isExamJudged;
  const optional = {
    order,
    format: format !== "judge" && format,
    output,
    case: index > 0 && index + 1,
    test,
    through: hasExam && draft.examThrough,
    results: hasExam && draft.results.map(resultAsText).join(" "),
    ...Object.fromEntries(Object.entries(FLAGS).map(([name, field]) => [name, draft[field]])),
  };
  const fields = new URLSearchParams({ v: "6", input });
  for (const [name, value] of Object.entries(optional)) if (value) fields.set(name, String(value));
  if (hasExam) fields.set("exam", draft.examOutput);
  return new URL(`#${problem}?${fields}&end=1`, location.href).href;
}

/** The problem that the page's address names, and a draft's fields if the address holds an input. */
export function readAddress() {
  const [, name = "", query = ""] = location.hash.match(/^#(\w+)\??(.*)/) ?? [];
  const link = Object.fromEntries(new URLSearchParams(query));
  const isCut = /^v(=[4-6]?(&|$)|$)/.test(query) && !("end" in link);
  if (isCut || !("input" in link)) return { name, isCut };
  const fields = {
    input: withPlainLineEnds(link.input),
    output: "file" in link ? link.output : withPlainLineEnds(link.output ?? ""),
    order: "swap" in link ? "lrh" : link.order,
    format: link.format,
    index: Math.max(0, Math.floor(Number(link.case)) - 1) || 0,
    test: link.test,
    examOutput: "examfile" in link ? link.exam : withPlainLineEnds(link.exam ?? ""),
    examThrough: link.through,
    results: link.results?.split(" ").map(resultOfText),
    checkedTests: Object.fromEntries(
      [...(link.alone ?? "").matchAll(VERDICT_OF_TEST)].map(([, ...entry]) => entry),
    ),
    isExamOpen: "exam" in link,
    isExamJudged: "exam" in link,
    ...Object.fromEntries(Object.entries(FLAGS).map(([flag, field]) => [field, flag in link])),
  };
  return { name, fields, isCut };
}
