// What went wrong, in the page's own terms, with a button where one click would mend it.
import { Refusal } from "./api.js";
import { button, html } from "./dom.js";
import { UnreadableFile } from "./files.js";

export const SLOW_MESSAGE = "The service is slow to answer. Still waiting…";

/** @type {Record<string, string>} */
const COLUMNS = { l: "left", h: "height", r: "right" };

/** @param {string} order such as "lrh" */
export const orderName = (order) => [...order].map((initial) => COLUMNS[initial]).join(", ");

/** @param {unknown} error */
export function sentenceOf(error) {
  if (error instanceof UnreadableFile) return error.message;
  if (!(error instanceof Refusal))
    return `The service cannot be reached (${error instanceof Error ? error.message : error}).`;
  const { code, reason, detail, parameter } = error.problem;
  if (code === "overloaded") return "The service is busy. Try again in a moment.";
  if (code === "too_large")
    return "This is more text than the service takes. Shorten the input; of a long output, the start is enough.";
  // The fields of Generate are named as their parameters are.
  if (parameter)
    return detail.replace(/^"(\w)(\w*)"/, (_, first, rest) => first.toUpperCase() + rest);
  return reason ?? detail;
}

/**
 * @param {import("./api.js").Schemas["Problem"]} problem
 * @param {import("./work.js").Work} work
 */
export function remedyButtons({ remedy, detail }, work) {
  if (work.draft.order && detail.startsWith("The header"))
    return [button("Let the header set Columns", () => work.edit({ order: "" }))];
  return (remedy?.values ?? []).map((value) =>
    remedy?.parameter === "order"
      ? button(`Set Columns to ${orderName(value)}`, () => work.edit({ order: value }))
      : button(`Set Format to ${work.problem.formats?.[value]}`, () =>
          work.edit({ format: value }),
        ),
  );
}

/** @param {(Node | string)[]} content */
export const paragraph = (...content) => html("p", {}, ...content);
