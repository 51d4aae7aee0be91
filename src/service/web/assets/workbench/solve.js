// The requests behind all that the page shows of a draft.
import { Refusal, send } from "../api.js";
import { pathOf } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * @typedef {object} Solution
 * @property {string} output the judge's
 * @property {unknown[]} answers none if there are too many for one batch
 * @property {number[]} lines on which the input's items start
 * @property {import("../api.js").Schemas["Reading"]} [reading]
 * @property {import("../api.js").Request} request the one that the view is drawn from
 * @property {string} [tooLarge] why the answers have no explanation
 */

/**
 * @param {Draft} draft
 * @param {boolean} explain
 */
export const batchRequest = (draft, explain) => ({
  path: pathOf(draft, "batch", { ...(explain && { explain: "true" }), lines: "true" }),
  body: { input: draft.input },
});

/** @param {Draft} draft */
export const checkRequest = (draft) => ({
  path: pathOf(draft, "check", draft.test && !draft.isFromExam ? { test: draft.test } : {}),
  body: { input: draft.input, output: draft.output },
});

/**
 * Selecting text often leaves its last line break behind. A file has no such excuse.
 * @param {Draft} draft
 */
export const examLacksLastBreak = ({ examOutput, isExamFile }) =>
  !isExamFile && examOutput !== "" && !examOutput.endsWith("\n");

/**
 * The same for the output of a check, where the answer shows that nothing else is wrong.
 * @param {Draft} draft
 * @param {import("../api.js").Schemas["Check"]["verdict"]} verdict
 * @param {string | undefined} answer
 */
export const lacksOnlyLastBreak = ({ output, isOutputFile }, verdict, answer) =>
  verdict === "presentation_error" && !isOutputFile && `${output}\n` === answer;

/** @param {Draft} draft */
export const examPath = ({ problem, examThrough }) =>
  `${problem}/exam${examThrough && `?through=${encodeURIComponent(examThrough)}`}`;

/** @param {Draft} draft */
export const examRequest = (draft) => ({
  path: examPath(draft),
  body: draft.examOutput + (examLacksLastBreak(draft) ? "\n" : ""),
});

/**
 * @param {import("../api.js").Request} request
 * @param {AbortSignal} signal
 */
async function unlessTooLarge(request, signal) {
  try {
    return { ...(await (await send(request, signal)).json()), request };
  } catch (error) {
    if (error instanceof Refusal && error.problem.code === "too_large") return undefined;
    throw error;
  }
}

/**
 * @param {Draft} draft
 * @param {AbortSignal} signal
 */
async function describeLimit(draft, signal) {
  const { problems } = await (await send({ path: "info" }, signal)).json();
  const { items, max_explain } = problems[draft.problem];
  return `This input is too large to explain: the limit is ${max_explain.toLocaleString("en")} ${items}. Only its answer is shown.`;
}

/** @param {Response} reply of the text route */
const readingOf = ({ headers }) => ({
  skipped_lines: headers.get("Uvad-Skipped-Lines")?.split(",").map(Number) ?? [],
  order: headers.get("Uvad-Order") ?? undefined,
});

/**
 * Asks for less as the input grows: explained answers, plain answers, or the output alone.
 * @param {Draft} draft
 * @param {AbortSignal} signal
 * @returns {Promise<Solution>}
 */
export async function solve(draft, signal) {
  const asText = { path: pathOf(draft, "text"), body: `${draft.input}\n` };
  const reply = await send(asText, signal);
  const output = await reply.text();
  const explained = await unlessTooLarge(batchRequest(draft, true), signal);
  if (explained) return { output, ...explained };
  const plain = await unlessTooLarge(batchRequest(draft, false), signal);
  const tooLarge = await describeLimit(draft, signal);
  return {
    output,
    answers: [],
    lines: [],
    request: asText,
    reading: readingOf(reply),
    ...plain,
    tooLarge,
  };
}
