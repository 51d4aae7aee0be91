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
 * @property {import("../checking/results.js").Result[]} results of the user's program
 */

export const NO_OUTPUT = { output: "", isOutputFile: false, isFromExam: false, isChecked: false };
export const LEETCODE_ORDER = "lrh";
export const JUDGE_FORM = { order: "", format: "judge" };

/**
 * Drafts of version 3, and links of version 5, have only the verdicts of single tests, by name.
 * @param {Record<string, any>} fields
 * @returns {Draft["results"]}
 */
function resultsIn({ results, checkedTests }) {
  const listed = Array.isArray(results)
    ? results
    : Object.entries(checkedTests ?? {}).map(([name, verdict]) => ({
        kind: "test",
        name,
        verdict,
      }));
  return listed.filter((result) =>
    /^(exam|cut|test|own) [\w-]+ (accepted|presentation_error|wrong_answer)$/.test(
      `${result?.kind} ${result?.name} ${result?.verdict}`,
    ),
  );
}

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
  };
  const known = Object.entries(draft).map(([name, usual]) => [
    name,
    typeof fields[name] === typeof usual && fields[name] !== null ? fields[name] : usual,
  ]);
  const given = { ...draft, ...Object.fromEntries(known), problem: problem.name };
  const order = problem.orders?.includes(given.order) ? given.order : "";
  const format = problem.formats?.[given.format] ? given.format : "judge";
  return { ...given, order, format, results: resultsIn(fields) };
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
 * A short text that stands for the input, and for how it is read. It is FNV-1a.
 * @param {Draft} draft
 */
export function digestOf({ input, order, format }) {
  const text = `${order} ${format} ${input}`;
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

/**
 * A verdict lasts only as long as what it judged, and a test's name as its input. An output that the
 * page took from the exam goes when its input or that exam does.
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
