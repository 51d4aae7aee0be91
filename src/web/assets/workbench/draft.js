// All that the user has set for one problem. Every panel is drawn from it. A draft is never changed,
// only replaced, so a result can keep the one that it was asked for.

/**
 * @typedef {object} Draft
 * @property {number} id stays the same through edits
 * @property {string} problem its name
 * @property {string} input
 * @property {string} output the user's own
 * @property {string} order of the columns, or "" to leave that to the service
 * @property {string} format
 * @property {number} index of the chosen case, which the input may lack for the moment
 * @property {string} test the name of the named test that the input is, or ""
 * @property {boolean} isChecked
 * @property {string} examOutput the user's, for the exam
 * @property {boolean} isExamOpen
 * @property {boolean} isExamJudged
 */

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
    input: problem.sample,
    output: "",
    ...JUDGE_FORM,
    index: 0,
    test: "",
    isChecked: false,
    examOutput: "",
    isExamOpen: false,
    isExamJudged: false,
  };
  const known = Object.entries(draft).map(([name, usual]) => [
    name,
    typeof fields[name] === typeof usual ? fields[name] : usual,
  ]);
  const given = { ...draft, ...Object.fromEntries(known), problem: problem.name };
  const order = problem.orders?.includes(given.order) ? given.order : "";
  return { ...given, order, format: problem.formats?.[given.format] ? given.format : "judge" };
}

/**
 * Whether both have one answer.
 * @param {Draft | undefined} one
 * @param {Draft} other
 */
export const isSameInput = (one, other) =>
  one?.id === other.id &&
  one.input === other.input &&
  one.order === other.order &&
  one.format === other.format;

/**
 * @param {Draft | undefined} one
 * @param {Draft} other
 */
export const isSameSubmission = (one, other) =>
  isSameInput(one, other) && one?.output === other.output;

/**
 * What the user made, as against where they are looking.
 * @param {Draft} draft
 */
export const contentOf = ({ input, output, order, format, examOutput }) => ({
  input,
  output,
  order,
  format,
  examOutput,
});

/**
 * @param {Draft} one
 * @param {Draft} other
 */
export const hasSameContent = (one, other) =>
  Object.entries(contentOf(one)).every(
    ([name, value]) => other[/** @type {keyof Draft} */ (name)] === value,
  );

/**
 * A verdict lasts only as long as what it judged, and a test's name as its input.
 * @param {Draft} draft
 * @param {Partial<Draft>} changes
 * @returns {Draft}
 */
export function edited(draft, changes) {
  const next = { ...draft, ...changes };
  return {
    ...next,
    isChecked: changes.isChecked ?? (draft.isChecked && isSameSubmission(draft, next)),
    isExamJudged:
      changes.isExamJudged ?? (draft.isExamJudged && draft.examOutput === next.examOutput),
    test: changes.test ?? (isSameInput(draft, next) ? draft.test : ""),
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
 * A text box holds no CR, and a draft must hold just what its box does.
 * @param {string} text
 */
export const withPlainLineEnds = (text) => text.replace(/\r\n?/g, "\n");
