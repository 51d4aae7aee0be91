// Shows a pair as bits. A click on one changes that number in the input, and nothing else there.
import { bitGrid, bitOf } from "./bits.js";
import { toast } from "../clipboard.js";
import { button, html } from "../dom.js";

/** @param {number[]} dropped */
function describeCarries(dropped) {
  if (dropped.length === 0) return "No carry is dropped, so the result is the true sum.";
  const list = new Intl.ListFormat("en").format(dropped.map(String));
  return dropped.length === 1
    ? `Both operands have a 1 at bit ${list}, and that carry is dropped.`
    : `Both operands have a 1 at bits ${list}, and those carries are dropped.`;
}

/**
 * @param {string} input
 * @param {number} line from 1
 * @param {number} column which of the line's numbers, from 0
 * @param {number} value
 */
function withNumber(input, line, column, value) {
  const lines = input.split("\n");
  let seen = 0;
  lines[line - 1] = lines[line - 1].replace(/[+-]?\d[\d.]*/g, (old) =>
    seen++ === column ? `${value}` : old,
  );
  return lines.join("\n");
}

/**
 * The number that the program printed in place of the result, if it has at most 33 bits.
 * @param {import("../api.js").Schemas["Difference"]} difference
 */
function printedIn({ actual }) {
  const value = actual?.trim() ? Number(actual) : NaN;
  return Number.isInteger(value) && value >= -(2 ** 31) && value < 2 ** 33 ? value : undefined;
}

/**
 * @param {import("../problems.js").Page} page
 * @returns {import("../problems.js").View<import("../api.js").Schemas["XorAnswer"]>}
 */
export function xorView({ work }) {
  const headline = html("p", { class: "headline" });
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  // The pair in the grid, and the text that it is in. Toggles run ahead of the service.
  let shown = { a: 0, b: 0, line: 0, input: "" };
  /** @type {{ bit: Element, top: number } | undefined} the one that was toggled last, until its answer */
  let toggled;
  /** @type {Map<number, typeof shown>} by line, the pairs whose answers are still to come */
  const ahead = new Map();
  /** @type {number | undefined} the id of the draft that toggles have made */
  let record;

  // What is above the grid may change its height, and a second tap must meet the same bit.
  const keepInPlace = () =>
    toggled && scrollBy(0, toggled.bit.getBoundingClientRect().top - toggled.top);

  const grid = bitGrid((operand, position) => {
    if (work.draft.input !== shown.input) return toast("These bits are of an earlier input.");
    shown[operand] += (bitOf(shown[operand], position) ? -1 : 1) * 2 ** position;
    shown.input = withNumber(shown.input, shown.line, operand === "a" ? 0 : 1, shown[operand]);
    ahead.set(shown.line, shown);
    grid.showRow(operand, shown[operand]);
    const bit = document.activeElement ?? grid.element;
    toggled = { bit, top: bit.getBoundingClientRect().top };
    work.edit({ input: shown.input }, { startsRecord: work.draft.id !== record });
    record = work.draft.id;
    keepInPlace();
  });
  const showAll = button("Show all 32 bits", () => grid.showBytesUpTo(Infinity), {
    class: "all-bits",
  });
  const hint = html("p", { class: "hint" }, "Click a bit of a or b to change it.");
  const bits = html("div", {}, grid.element, showAll, caption, hint);

  return {
    element: html("div", { class: "xor" }, headline, bits),
    show({ answer: { result, explain }, index, lines, input, wrong }) {
      const isBehind = ahead.size > 0 && input !== work.draft.input; // the answer is from before a toggle
      if (isBehind && lines[index] === shown.line) return;
      if (!isBehind) ahead.clear();
      headline.textContent = explain ? `${explain.a} xor ${explain.b} = ${result}` : String(result);
      bits.hidden = !explain;
      if (!explain) return;
      if (input !== shown.input || lines[index] !== shown.line) grid.showBytesUpTo(explain.sum);
      grid.revealBytesUpTo(explain.sum); // a toggle hides no byte, but its sum may need one more
      const { a, b } = ahead.get(lines[index]) ?? explain;
      shown = { a, b, line: lines[index], input: isBehind ? shown.input : input };
      caption.replaceChildren(
        html("strong", {}, `The true sum is ${explain.sum}. `),
        describeCarries(explain.dropped_carries),
      );
      grid.showRow("a", a);
      grid.showRow("b", b);
      grid.showRow("result", result);
      grid.showRow("sum", explain.sum);
      grid.showYours(
        wrong?.difference.case === index ? printedIn(wrong.difference) : undefined,
        result,
      );
      grid.showCarries(explain.dropped_carries);
      if (toggled?.bit === document.activeElement) keepInPlace();
      toggled = undefined;
    },
  };
}
