// The two lines at a first difference, with what cannot be seen made visible.
import { html } from "../dom.js";

/** @typedef {import("../api.js").Schemas} Schemas */

/** @type {Record<string, string>} */
const VISIBLE_FORMS = { " ": "·", "\n": "¶", "\t": "→", "\r": "␍" };

/** @param {string} character */
function visible(character) {
  if (!/[\p{C}\p{Z}]/u.test(character)) return character;
  const code = character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return html("span", { class: "sign" }, VISIBLE_FORMS[character] ?? `‹U+${code}›`);
}

/**
 * @param {string} name
 * @param {string | null} line
 * @param {number} spot where to mark a token, or else one character
 */
function lineRow(name, line, spot) {
  const characters = [...(line ?? "")];
  const [, marked, after] =
    characters
      .splice(spot)
      .join("")
      .match(/^([^\s,[\]]+|[^]?)([^]*)$/) ?? [];
  const mark = html("mark", {}, ...(marked ? [...marked].map(visible) : [" "]));
  const code = html("code", {}, ...characters.map(visible), mark, ...[...after].map(visible));
  return [
    html("dt", {}, name),
    html("dd", {}, line === null ? html("em", {}, "no such line") : code),
  ];
}

/** @param {Schemas["Difference"]} difference */
export function differenceTable({
  line,
  column,
  expected,
  actual,
  expected_offset,
  actual_offset,
}) {
  return html(
    "div",
    { class: "difference" },
    html("p", {}, `The first difference is at line ${line}, column ${column}.`),
    html(
      "dl",
      {},
      ...lineRow("Expected", expected, expected_offset),
      ...lineRow("Yours", actual, actual_offset),
    ),
  );
}
