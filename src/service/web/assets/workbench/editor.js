// The input box: its line numbers, and marks on the lines that are wrong, chosen or skipped.
import { byId, find, html, set, setValue } from "../dom.js";
import { sharedEnds } from "./changes.js";

const GUTTER_LINES = 80; // more than the box can show
const STEP_PAUSE_MILLISECONDS = 1000;

/**
 * Tells of each edit whether it starts a step of Undo, or a record. Keys of one kind, in one place
 * and with no pause, are one step.
 * @param {HTMLTextAreaElement} box
 * @param {(text: string, how: import("./session.js").How) => void} onTyping
 */
function listenToTyping(box, onTyping) {
  let before = { text: "", start: 0, end: 0 };
  let last = { kind: "", caret: 0, time: 0 };

  box.addEventListener("beforeinput", () => {
    before = { text: box.value, start: box.selectionStart, end: box.selectionEnd };
  });
  box.addEventListener("input", (event) => {
    const { text, start, end } = before;
    const kind = event instanceof InputEvent ? event.inputType : "";
    const isKey = /^(insertText|insertCompositionText|deleteContent)/.test(kind);
    const isInSamePlace = start === end && start === last.caret;
    const isSoon = event.timeStamp - last.time < STEP_PAUSE_MILLISECONDS;
    const startsStep = !(isKey && kind === last.kind && isInSamePlace && isSoon);

    const replacesAll = !/\S/.test(text.slice(0, start) + text.slice(end));
    const startsRecord = end > start && (replacesAll || /Paste|Drop/.test(kind));

    last = { kind, caret: box.selectionStart, time: event.timeStamp };
    before = { text: "", start: 0, end: 0 };
    onTyping(box.value, { isTyping: true, startsStep, startsRecord });
  });
}

/** @param {(text: string, how: import("./session.js").How) => void} onTyping */
export function inputEditor(onTyping) {
  const box = find("input", HTMLTextAreaElement);
  const [gutter, marks] = [byId("gutter"), byId("marks")];
  const style = () => getComputedStyle(box);
  const lineHeight = () => parseFloat(style().lineHeight);
  let lineCount = 1;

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
  listenToTyping(box, onTyping);

  return {
    /**
     * After Undo or Redo in the box, the caret goes to the end of what has changed.
     * @param {string} text
     */
    showText(text) {
      const before = box.value;
      setValue(box, text);
      if (before !== box.value && document.activeElement === box) {
        const caret = text.length - sharedEnds(before, text).end;
        box.setSelectionRange(caret, caret);
        reveal(text.slice(0, caret).split("\n").length);
      }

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
