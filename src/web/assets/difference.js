// The two lines at a first difference, with what cannot be seen made visible.
import { html } from "./dom.js";

/** @typedef {import("./api.js").Schemas} Schemas */

const EXCERPT_LENGTH = 200;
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
      .match(/^([^\s,[\]]+|[^]?)([^]*)$/) ?? [];
  const mark =
    spot === undefined ? [] : [html("mark", {}, ...(marked ? [...marked].map(visible) : [" "]))];
  const code = html("code", {}, ...characters.map(visible), ...mark, ...[...after].map(visible));
  return [
    html("dt", {}, name),
    html("dd", {}, line === null ? html("em", {}, "no such line") : code),
  ];
}

/**
 * Where the difference lies in the service's excerpt of a long line, which is cut to keep it near
 * the middle. A line that repeats itself may hold the excerpt in several places.
 * @param {Schemas["Difference"]} difference
 * @param {string} output
 */
function spotIn({ line, column, actual }, output) {
  const text = output.split(/(?<=\n)/, line)[line - 1] ?? "";
  const characters = [...text];
  if (characters.length <= EXCERPT_LENGTH) return column - 1;
  const excerptAt = (/** @type {number} */ spot) =>
    characters.slice(column - 1 - spot, column - 1 - spot + EXCERPT_LENGTH).join("");
  const spots = Array.from({ length: Math.min(column, EXCERPT_LENGTH + 1) }, (_, spot) => spot);
  const offCentre = (/** @type {number} */ spot) => Math.abs(spot - EXCERPT_LENGTH / 2);
  return (
    spots.sort((a, b) => offCentre(a) - offCentre(b)).find((spot) => excerptAt(spot) === actual) ??
    0
  );
}

/**
 * @param {Schemas["Difference"]} difference
 * @param {string} output
 */
export function differenceTable(difference, output) {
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
