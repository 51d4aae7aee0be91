// Shows a pair, its result and its true sum as rows of bits. The operands' bits can be toggled.
// JavaScript's bitwise operators are signed and 32 bits wide, so bits are found by arithmetic.
import { button, clamp, html, onKeys, set } from "./dom.js";

/** @typedef {import("./api.js").Schemas} Schemas */
/** @typedef {"a" | "b"} Operand */

const WIDTH = 32;
const ROWS = { carry: "carry", a: "a", b: "b", result: "xor", sum: "sum" };

/**
 * @param {number} value
 * @param {number} position
 */
const bitOf = (value, position) => Math.floor(value / 2 ** position) % 2;

/** @param {number[]} dropped */
function describeCarries(dropped) {
  if (dropped.length === 0) return "No carry is dropped, so the result is the true sum.";
  const list = new Intl.ListFormat("en").format(dropped.map(String));
  return dropped.length === 1
    ? `Both operands have a 1 at bit ${list}, and that carry is dropped.`
    : `Both operands have a 1 at bits ${list}, and those carries are dropped.`;
}

/**
 * One position of all the rows. Only the sum can reach past the operands' width.
 * @param {number} position
 * @param {(operand: Operand, position: number) => void} onToggle
 */
function bitColumn(position, onToggle) {
  const cell = (/** @type {string} */ row) => html("span", { class: `bit ${row}` });
  const toggle = (/** @type {Operand} */ operand) =>
    position === WIDTH
      ? cell("none")
      : button("", () => onToggle(operand, position), {
          class: "bit",
          tabindex: -1,
        });
  const cells = {
    carry: cell("carry"),
    a: toggle("a"),
    b: toggle("b"),
    result: cell("result"),
    sum: cell("sum"),
  };
  const heading = html("span", { class: "position" }, String(position));
  return { cells, element: html("div", { class: "column" }, heading, ...Object.values(cells)) };
}

/** @param {(operand: Operand, position: number) => void} onToggle */
function bitGrid(onToggle) {
  /** @type {{ operand: Operand, position: number }} the one bit in the tab order */
  let current = { operand: "a", position: 0 };
  const columns = Array.from({ length: WIDTH + 1 }, (_, position) =>
    bitColumn(position, (operand) => {
      focus(operand, position);
      onToggle(operand, position);
    }),
  );

  /**
   * @param {Operand} operand
   * @param {number} position
   */
  function focus(operand, position) {
    columns[current.position].cells[current.operand].tabIndex = -1;
    current = { operand, position: clamp(position, 0, WIDTH - 1) };
    set(columns[current.position].cells[operand], { tabindex: 0 }).focus();
  }

  const bytes = [24, 16, 8, 0].map((low) => {
    const names = ["bit", ...Object.values(ROWS)].map((name) => html("span", {}, name));
    const own = columns.slice(low, low === 24 ? undefined : low + 8).reverse();
    return html(
      "div",
      { class: "byte" },
      html("div", { class: "column names" }, ...names),
      ...own.map((column) => column.element),
    );
  });
  const element = html(
    "div",
    { class: "bytes", role: "group", "aria-label": "Bits; arrow keys move" },
    ...bytes,
  );
  columns[0].cells.a.tabIndex = 0;
  onKeys(element, {
    ArrowLeft: () => focus(current.operand, current.position + 1),
    ArrowRight: () => focus(current.operand, current.position - 1),
    ArrowUp: () => focus("a", current.position),
    ArrowDown: () => focus("b", current.position),
    Home: () => focus(current.operand, WIDTH),
    End: () => focus(current.operand, 0),
  });

  return {
    element,

    /**
     * @param {Operand | "result" | "sum"} row
     * @param {number} value
     */
    showRow(row, value) {
      columns.slice(0, row === "sum" ? undefined : WIDTH).forEach(({ cells }, position) => {
        const bit = bitOf(value, position);
        set(cells[row], { "data-bit": bit }).textContent = String(bit);
        if (cells[row] instanceof HTMLButtonElement)
          set(cells[row], { "aria-label": `Bit ${position} of ${row}: ${bit}` });
      });
    },

    /** @param {number[]} dropped */
    showCarries(dropped) {
      columns.forEach(({ cells, element: column }, position) => {
        cells.carry.textContent = column.classList.toggle("dropped", dropped.includes(position))
          ? "×"
          : "";
      });
    },
  };
}

/**
 * @param {(text: string) => void} replaceInput
 * @returns {import("./problems.js").View<Schemas["XorAnswer"]>}
 */
export function xorView(replaceInput) {
  const headline = html("p", { class: "headline" });
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  /** @type {Record<Operand, number>[]} */
  let pairs = [];
  let shown = 0;

  const grid = bitGrid((operand, position) => {
    const pair = pairs[shown];
    pair[operand] += (bitOf(pair[operand], position) ? -1 : 1) * 2 ** position;
    grid.showRow(operand, pair[operand]);
    replaceInput(pairs.map(({ a, b }) => `${a} ${b}\n`).join(""));
  });

  return {
    element: html("div", { class: "xor" }, headline, caption, grid.element),
    show(answers, index) {
      const { result, explain } = answers[(shown = index)];
      headline.textContent = explain ? `${explain.a} xor ${explain.b} = ${result}` : String(result);
      caption.hidden = grid.element.hidden = !explain;
      if (!explain) return;
      pairs = answers.flatMap((answer) => answer.explain ?? []);
      caption.replaceChildren(
        html("strong", {}, `The true sum is ${explain.sum}. `),
        describeCarries(explain.dropped_carries),
      );
      grid.showRow("a", explain.a);
      grid.showRow("b", explain.b);
      grid.showRow("result", result);
      grid.showRow("sum", explain.sum);
      grid.showCarries(explain.dropped_carries);
    },
  };
}
