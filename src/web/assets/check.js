// "Check my output": the verdict, the reason and the first difference.
import { explainFailure, Latest, send, SLOW_MESSAGE } from "./api.js";
import { byId, find, html } from "./dom.js";
import { pathOf } from "./draft.js";
import { acceptFiles } from "./editor.js";
import { showSnippets } from "./snippets.js";

/** @typedef {import("./api.js").Schemas} Schemas */

const EXCERPT_LENGTH = 200;
const VERDICTS = {
  accepted: "Accepted",
  presentation_error: "Presentation error",
  wrong_answer: "Wrong answer",
};
/** @type {Record<string, string>} */
const SIGNS = { " ": "·", "\n": "¶", "\t": "→", "\r": "␍" };

/** @param {string} character */
function visible(character) {
  if (!/[\p{C}\p{Z}]/u.test(character)) return character;
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return html("span", { class: "sign" }, SIGNS[character] ?? `‹U+${code}›`);
}

/**
 * @param {string} name
 * @param {string | null} line
 * @param {number | undefined} spot where to mark a token, or else one character
 */
function lineRow(name, line, spot) {
  const characters = [...(line ?? "")];
  const [, marked, after] =
    characters
      .splice(spot ?? Infinity)
      .join("")
      .match(/^(\S+|[^]?)([^]*)$/) ?? [];
  const mark =
    spot === undefined ? [] : [html("mark", {}, ...(marked ? [...marked].map(visible) : [" "]))];
  const code = html("code", {}, ...characters.map(visible), ...mark, ...[...after].map(visible));
  return [
    html("dt", {}, name),
    html("dd", {}, line === null ? html("em", {}, "no such line") : code),
  ];
}

/**
 * Where the difference lies in the service's excerpt of a long line.
 * @param {Schemas["Difference"]} difference
 * @param {string} output
 */
function spotIn({ line, column }, output) {
  const length = [...(output.split(/(?<=\n)/, line)[line - 1] ?? "")].length;
  return Math.min(column - 1, Math.max(EXCERPT_LENGTH / 2, EXCERPT_LENGTH - (length - column + 1)));
}

/**
 * @param {Schemas["Difference"]} difference
 * @param {string} output
 */
function differenceTable(difference, output) {
  const { line, column, expected, actual } = difference;
  const spot = spotIn(difference, output);
  const linesUp = expected?.slice(0, spot) === actual?.slice(0, spot);
  return html(
    "div",
    { class: "difference" },
    html("p", {}, `The first difference is at line ${line}, column ${column}.`),
    html(
      "dl",
      {},
      ...lineRow("Expected", expected, linesUp ? spot : undefined),
      ...lineRow("Yours", actual, spot),
    ),
  );
}

/** @param {Schemas["Note"][]} notes */
const noteList = (notes) =>
  html(
    "div",
    { class: "notes" },
    html("p", {}, "The judge would not send this input, so even a right program may fail on it:"),
    html("ul", {}, ...notes.map(({ line, detail }) => html("li", {}, `Line ${line}: ${detail}`))),
  );

/**
 * @param {Schemas["Check"]} result
 * @param {string} output
 */
const report = ({ verdict, detail, mistake, difference, notes }, output) => [
  html("p", {}, html("strong", { class: `badge ${verdict}` }, VERDICTS[verdict]), " ", detail),
  ...(mistake ? [html("p", {}, html("strong", {}, "A known mistake."), " ", mistake.detail)] : []),
  ...(difference ? [differenceTable(difference, output)] : []),
  ...(notes.length > 0 ? [noteList(notes)] : []),
];

/** @param {() => import("./draft.js").Draft} currentDraft */
export function checkPanel(currentDraft) {
  const box = find("my-output", HTMLTextAreaElement);
  const requests = new Latest();
  /** @param {string} message */
  const say = (message) => byId("verdict").replaceChildren(html("p", { class: "notice" }, message));

  function clear() {
    requests.cancel();
    byId("verdict").replaceChildren();
    byId("check-request").hidden = true;
  }

  function check() {
    const body = { input: currentDraft().input, output: box.value };
    const request = { path: pathOf(currentDraft(), "check"), body };
    showSnippets(byId("check-snippets"), request);
    byId("check-request").hidden = false;
    requests.run(async (signal) => (await send(request, signal)).json(), {
      slow: () => say(SLOW_MESSAGE),
      done: (result) => byId("verdict").replaceChildren(...report(result, body.output)),
      failed: (error) => say(explainFailure(error)),
    });
  }

  acceptFiles(box);
  box.addEventListener("input", clear);
  byId("check").addEventListener("submit", (event) => {
    event.preventDefault();
    check();
  });
  return { clear };
}
