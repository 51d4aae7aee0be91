// Asks the service for all that the page shows of an input.
import { Refusal, send } from "./api.js";
import { pathOf } from "./draft.js";

/**
 * @typedef {object} Solution
 * @property {string} output the judge's
 * @property {unknown[]} answers none if there are too many for one batch
 * @property {import("./api.js").Request} request the one that the view is drawn from
 * @property {string} [tooLarge] why the answers have no explanation
 */

/**
 * @param {import("./draft.js").Draft} draft
 * @param {boolean} explain
 */
export const batchRequest = (draft, explain) => ({
  path: pathOf(draft, "batch", explain ? { explain: "true" } : {}),
  body: { input: draft.input },
});

/**
 * Settles for less as the input grows: explained answers, plain answers, or the output alone.
 * @param {import("./draft.js").Draft} draft
 * @param {AbortSignal} signal
 * @returns {Promise<Solution>}
 */
export async function solve(draft, signal) {
  const asText = { path: pathOf(draft, "text"), body: `${draft.input}\n` };
  const output = await (await send(asText, signal)).text();
  let tooLarge;
  for (const request of [batchRequest(draft, true), batchRequest(draft, false)]) {
    try {
      const { answers } = await (await send(request, signal)).json();
      return { output, answers, request, tooLarge };
    } catch (error) {
      if (!(error instanceof Refusal && error.problem.code === "too_large")) throw error;
      tooLarge = "This input is too large to explain, so only its answer is shown.";
    }
  }
  return { output, answers: [], request: asText, tooLarge };
}
