// Rows of bits for a pair, its result and its true sum. The operands' bits can be toggled.
// JavaScript's bitwise operators are signed and 32 bits wide, so bits are found by arithmetic.
import { button, clamp, html, onKeys, set } from "../dom.js";

/** @typedef {"a" | "b"} Operand */

const WIDTH = 32;
const ROWS = { carry: "carry", a: "a", b: "b", result: "xor", sum: "sum", yours: "yours" };

/**
 * @param {number} value
 * @param {number} position
 */
export const bitOf = (value, position) => Math.floor(value / 2 ** position) % 2;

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
    yours: cell("yours"),
  };
  const heading = html("span", { class: "position" }, String(position));
  return { cells, element: html("div", { class: "column" }, heading, ...Object.values(cells)) };
}

/** @param {(operand: Operand, position: number) => void} onToggle */
export function bitGrid(onToggle) {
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
    bytes[3 - Math.floor(current.position / 8)].classList.remove("unused");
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

    /**
     * The program's result, with the bits that are wrong marked.
     * @param {number | undefined} printed
     * @param {number} result
     */
    showYours(printed, result) {
      element.classList.toggle("has-yours", printed !== undefined);
      const bits = printed !== undefined && printed < 0 ? printed + 2 ** WIDTH : (printed ?? 0);
      columns.forEach(({ cells: { yours } }, position) => {
        set(yours, { "data-bit": bitOf(bits, position) }).textContent = String(
          bitOf(bits, position),
        );
        yours.classList.toggle("wrong_answer", bitOf(bits, position) !== bitOf(result, position));
      });
      this.revealBytesUpTo(bits);
    },

    /** @param {number} greatest */
    revealBytesUpTo(greatest) {
      bytes.forEach((byte, i) => greatest >= 2 ** (24 - 8 * i) && byte.classList.remove("unused"));
    },

    /**
     * A narrow screen leaves out the bytes above this value. Their bits are all 0.
     * @param {number} greatest
     */
    showBytesUpTo(greatest) {
      bytes.forEach((byte, i) =>
        byte.classList.toggle("unused", i < 3 && greatest < 2 ** (24 - 8 * i)),
      );
      if (2 ** current.position <= greatest) return;
      columns[current.position].cells[current.operand].tabIndex = -1;
      current = { operand: "a", position: 0 };
      columns[0].cells.a.tabIndex = 0;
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
