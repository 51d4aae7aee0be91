// All that the user has set for one input. Every panel is drawn from it. A draft is never changed,
// only replaced, so a result can keep the one that it was asked for.
import { PROBLEMS } from "../problems.js";

/**
 * @typedef {object} Draft
 * @property {number} id of its record
 * @property {number} time of its last edit
 * @property {string} problem its name
 * @property {string} input
 * @property {string} output the user's own, or a part of `examOutput`
 * @property {boolean} isOutputFile so it is judged byte for byte
 * @property {boolean} isFromExam the page took the output from `examOutput`
 * @property {string} order of the columns, or "" to leave that to the service
 * @property {string} format
 * @property {number} index of the chosen case, which the input may lack for the moment
 * @property {string} test the name of the named test that the input is, or ""
 * @property {boolean} isChecked
 * @property {string} examOutput the user's, for the exam
 * @property {boolean} isExamFile
 * @property {string} examThrough the test after which the exam is cut, or ""
 * @property {boolean} isExamOpen
 * @property {boolean} isExamJudged
 * @property {Record<string, import("../api.js").Schemas["Check"]["verdict"]>} checkedTests since the exam, by name
 */

export const NO_OUTPUT = { output: "", isOutputFile: false, isFromExam: false, isChecked: false };
export const LEETCODE_ORDER = "lrh";
export const JUDGE_FORM = { order: "", format: "judge" };

/**
 * Takes from `fields` only what a draft has, since they may come from a link or from storage.
 * @param {import("../problems.js").Problem} problem
 * @param {Record<string, unknown>} fields
 * @returns {Draft}
 */
export function draftOf(problem, fields = {}) {
  const draft = {
    id: Math.random(),
    time: 0,
    input: problem.sample,
    ...NO_OUTPUT,
    ...JUDGE_FORM,
    index: 0,
    test: "",
    examOutput: "",
    isExamFile: false,
    examThrough: "",
    isExamOpen: false,
    isExamJudged: false,
    checkedTests: {},
  };
  const known = Object.entries(draft).map(([name, usual]) => [
    name,
    typeof fields[name] === typeof usual && fields[name] !== null ? fields[name] : usual,
  ]);
  const given = { ...draft, ...Object.fromEntries(known), problem: problem.name };
  const order = problem.orders?.includes(given.order) ? given.order : "";
  return { ...given, order, format: problem.formats?.[given.format] ? given.format : "judge" };
}

/**
 * @param {any[]} records which may be damaged
 * @returns {Draft[]}
 */
export const draftsIn = (records) =>
  records.flatMap((fields) =>
    PROBLEMS.filter(({ name }) => name === fields?.problem).map((problem) =>
      draftOf(problem, fields),
    ),
  );

/**
 * Whether both have one answer.
 * @param {Draft | undefined} one
 * @param {Draft} other
 */
export const isSameInput = (one, other) =>
  one?.problem === other.problem &&
  one.input === other.input &&
  one.order === other.order &&
  one.format === other.format;

/**
 * Whether the user made the same in both, wherever they are looking.
 * @param {Draft} one
 * @param {Draft} other
 */
export const hasSameContent = (one, other) =>
  isSameInput(one, other) && one.output === other.output && one.examOutput === other.examOutput;

/** @param {Draft} draft */
export const isEmpty = ({ input, output, examOutput }) =>
  !/\S/.test(input) && !output && !examOutput;

/**
 * Whether an edit removes so much that the text before it must be kept: more than one line, or
 * several characters that are half the text or more. It does not matter which key or event made it.
 * @param {string} before
 * @param {string} after
 */
export function removesMuch(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  const removed = before.slice(start, before.length - end);
  return (
    removed.trim().includes("\n") || (removed.length > 1 && 2 * removed.length >= before.length)
  );
}

/**
 * A verdict lasts only as long as what it judged, and a test's name as its input. An output that the
 * page took from the exam goes when its input or that exam does. What is known of single
 * tests lasts through the shorter exams, which the same program takes.
 * @param {Draft} draft
 * @param {Partial<Draft>} changes
 * @returns {Draft}
 */
export function edited(draft, changes) {
  const next = { ...draft, ...changes };
  const hasNewInput = !isSameInput(draft, next);
  const hasNewExam = draft.examOutput !== next.examOutput || draft.examThrough !== next.examThrough;
  return {
    ...draft,
    ...(hasNewInput && { isChecked: false, test: "" }),
    ...(draft.output !== next.output && { isChecked: false }),
    ...("output" in changes && { isOutputFile: false, isFromExam: false }),
    ...(hasNewExam && {
      isExamFile: false,
      isExamJudged: false,
      isChecked: false,
    }),
    ...(hasNewExam && !next.examThrough && { checkedTests: {} }),
    ...(draft.isFromExam && (hasNewInput || hasNewExam) && NO_OUTPUT),
    ...changes,
  };
}

/**
 * @param {Pick<Draft, "problem" | "order" | "format">} draft
 * @param {string} action
 * @param {Record<string, string>} query
 */
export function pathOf({ problem, order, format }, action, query = {}) {
  /** @type {Record<string, string>} */
  const form = format !== "judge" ? { format } : { ...(order && { order }) };
  const search = String(new URLSearchParams({ ...query, ...form }));
  return `${problem}/${action}${search && `?${search}`}`;
}

/**
 * A text box holds no CR.
 * @param {string} text
 */
export const withPlainLineEnds = (text) => text.replace(/\r\n?/g, "\n");
