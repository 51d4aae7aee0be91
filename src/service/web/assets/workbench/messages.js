// What went wrong, in the page's own terms, with a button where one click would fix it.
import { PageError, Refusal } from "../api.js";
import { button, html } from "../dom.js";
import { JUDGE_FORM, LEETCODE_ORDER } from "./draft.js";

export const SLOW_MESSAGE = "The service is slow to answer. Still waiting…";

/** @type {Record<string, string>} */
const COLUMNS = { l: "left", h: "height", r: "right" };

/** @param {string} order such as "lrh" */
export const orderName = (order) => [...order].map((initial) => COLUMNS[initial]).join(", ");

/** @param {unknown} error */
export function sentenceOf(error) {
  if (error instanceof PageError) return error.message;
  if (!(error instanceof Refusal))
    return `The service cannot be reached (${error instanceof Error ? error.message : error}).`;
  const { code, reason, detail, parameter } = error.problem;
  if (holdsLines(error.problem))
    return "These are lines, and Format is set to a list. In which order are their columns?";
  if (code === "overloaded") return "The service is busy. Try again in a moment.";
  if (code === "too_large")
    return "This is more text than the service takes. Shorten the input; of a long output, the start is enough.";
  // The fields of Generate are named as their parameters are.
  if (parameter) return `${parameter[0].toUpperCase()}${parameter.slice(1)}: ${detail}`;
  return reason ?? detail;
}

/**
 * The service has found lines, where the format is one of lists.
 * @param {import("../api.js").Schemas["Problem"]} problem
 */
const holdsLines = ({ remedy }) => remedy?.parameter === "format" && remedy.values[0] === "judge";

/**
 * @param {import("../api.js").Schemas["Problem"]} problem
 * @param {import("./work.js").Work} work
 */
export function remedyButtons(problem, work) {
  const { parameter, values = [] } = problem.remedy ?? {};
  if (holdsLines(problem))
    return [
      button(`Read them as ${orderName(LEETCODE_ORDER)}`, () =>
        work.edit({ ...JUDGE_FORM, order: LEETCODE_ORDER }),
      ),
      button(`Read them in UVa's order`, () => work.edit(JUDGE_FORM)),
    ];
  return values.map((value) =>
    parameter === "order"
      ? button(`Set Columns to ${orderName(value)}`, () => work.edit({ order: value }))
      : button(`Set Format to ${work.problem.formats?.[value]}`, () =>
          work.edit({ format: value }),
        ),
  );
}

/** @param {(Node | string)[]} content */
export const paragraph = (...content) => html("p", {}, ...content);

/**
 * @param {string} label
 * @param {string | undefined} text
 */
export const labelled = (label, text) =>
  text ? [paragraph(html("strong", {}, label), " ", text)] : [];

export const VERDICTS = {
  accepted: "Accepted",
  presentation_error: "Presentation error",
  wrong_answer: "Wrong answer",
  not_run: "Not run",
};

/** @param {keyof VERDICTS} verdict */
export const badge = (verdict) => html("strong", { class: `badge ${verdict}` }, VERDICTS[verdict]);

/**
 * What to show of a request that has given no value.
 * @param {import("./work.js").Result<unknown> | undefined} result
 */
export const waitOrFailure = (result) =>
  result?.isSlow || result?.error
    ? [html("p", { class: "notice" }, result.isSlow ? SLOW_MESSAGE : sentenceOf(result.error))]
    : [];
