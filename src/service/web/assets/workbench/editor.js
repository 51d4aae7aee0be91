// The input box: its line numbers, and marks on the lines that are wrong, chosen or skipped.
import { byId, find, html, set, setValue } from "../dom.js";
import { removesMuch } from "./draft.js";
import { momentOf, Typing } from "./typing.js";

const GUTTER_LINES = 80; // more than the box can show

/** @param {import("./typing.js").Moment} moment */
const selectsAll = ({ text, start, end }) =>
  end > start && !/\S/.test(text.slice(0, start) + text.slice(end));

/** @param {(text: string, startsRecord: boolean) => void} onTyping */
export function inputEditor(onTyping) {
  const box = find("input", HTMLTextAreaElement);
  const [gutter, marks] = [byId("gutter"), byId("marks")];
  const style = () => getComputedStyle(box);
  const lineHeight = () => parseFloat(style().lineHeight);
  let lineCount = 1;
  let typing = new Typing();
  let before = momentOf(box);

  // Only the numbers in sight exist, so that a long file costs nothing.
  function drawMargins() {
    const first = Math.max(0, Math.floor(box.scrollTop / lineHeight()));
    const length = Math.min(GUTTER_LINES, lineCount - first);
    gutter.textContent = Array.from({ length }, (_, i) => first + i + 1).join("\n");
    gutter.style.translate = `0 ${first * lineHeight() - box.scrollTop}px`;
    marks.style.translate = `0 ${-box.scrollTop}px`;
  }

  /** @param {number} line */
  function reveal(line) {
    const top = (line - 1) * lineHeight();
    if (top < box.scrollTop || top + 2 * lineHeight() > box.scrollTop + box.clientHeight)
      box.scrollTop = top - box.clientHeight / 2;
  }

  /** @param {string} text */
  function widthOf(text) {
    const ruler = html("pre", { class: "unseen" }, text);
    ruler.style.font = style().font;
    document.body.append(ruler);
    const { width } = ruler.getBoundingClientRect();
    ruler.remove();
    return width;
  }

  box.addEventListener("scroll", drawMargins);
  box.addEventListener("beforeinput", () => (before = momentOf(box)));
  box.addEventListener("input", (event) => {
    const startsRecord = selectsAll(before) || removesMuch(before.text, box.value);
    if (startsRecord)
      typing = new Typing(); // Undo then leads to the record before
    else typing.add(before, momentOf(box), event instanceof InputEvent ? event.inputType : "");
    onTyping(box.value, startsRecord);
  });

  return {
    /**
     * Returns whether there was typing to undo or to redo.
     * @param {number} way -1 for Undo, and 1 for Redo
     */
    stepTyping(way) {
      const now = momentOf(box);
      const moment = typing.step(way, now);
      if (!moment) return false;
      box.value = moment.text;
      box.setSelectionRange(moment.start, moment.end);
      onTyping(moment.text, removesMuch(now.text, moment.text));
      return true;
    },

    /** @param {string} text */
    showText(text) {
      if (box.value !== text) typing = new Typing();
      setValue(box, text);
      before = momentOf(box);
      lineCount = text.split("\n").length;
      byId("editor").style.setProperty("--digits", String(Math.max(2, `${lineCount}`.length)));
      drawMargins();
    },

    /**
     * Replaces the marks of one kind. A line of 0 is none.
     * @param {"bad" | "chosen" | "skipped"} kind
     * @param {number[]} lines
     */
    mark(kind, ...lines) {
      marks.querySelectorAll(`.${kind}`).forEach((old) => old.remove());
      for (const line of lines.filter(Boolean)) {
        const band = html("div", { class: kind, "data-line": line });
        band.style.top = `${(line - 1) * lineHeight()}px`;
        marks.append(band);
      }
      if (kind === "bad") set(box, { "aria-invalid": String(lines[0] > 0) });
      if (kind !== "skipped" && lines[0] && document.activeElement !== box) reveal(lines[0]);
    },

    /**
     * @param {number} line
     * @param {number} column in characters; both count from 1
     */
    goTo(line, column) {
      const lines = box.value.split("\n", line);
      const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
      const offset = [...lines, before].join("\n").length;
      box.focus();
      box.setSelectionRange(offset, offset);
      reveal(line);
      box.scrollLeft = widthOf(before) - box.clientWidth / 2;
    },
  };
}
