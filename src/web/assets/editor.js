// The input box: line numbers, files dropped or opened, and an error that points at its line.
import { Refusal } from "./api.js";
import { button, byId, find, html, set } from "./dom.js";

const GUTTER_LINES = 80; // more than the box can show

/**
 * PowerShell's `>` writes UTF-16, which only its first two bytes reveal.
 * @param {File} file
 */
async function readText(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * Lets a file be dropped on a text box, as if it had been typed there.
 * @param {HTMLTextAreaElement} box
 * @returns {(file: File | undefined) => Promise<void>} the same for a file from elsewhere
 */
export function acceptFiles(box) {
  /** @param {File | undefined} file */
  async function load(file) {
    if (!file) return;
    box.value = await readText(file);
    box.dispatchEvent(new Event("input"));
  }
  box.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  box.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    load(file);
  });
  return load;
}

/** @param {(text: string) => void} onChange */
export function inputEditor(onChange) {
  const box = find("input", HTMLTextAreaElement);
  const picker = find("file", HTMLInputElement);
  const [gutter, marker] = [byId("gutter"), byId("bad-line")];
  const lineHeight = () => parseFloat(getComputedStyle(box).lineHeight);
  let lineCount = 1;
  let badLine = 0;

  // Only the numbers in sight exist, so that a long file costs nothing.
  function drawMargins() {
    const first = Math.max(0, Math.floor(box.scrollTop / lineHeight()));
    const length = Math.min(GUTTER_LINES, lineCount - first);
    gutter.textContent = Array.from({ length }, (_, i) => first + i + 1).join("\n");
    gutter.style.translate = `0 ${first * lineHeight() - box.scrollTop}px`;
    marker.style.translate = `0 ${(badLine - 1) * lineHeight() - box.scrollTop}px`;
    marker.hidden = badLine === 0;
  }

  function countLines() {
    lineCount = box.value.split("\n").length;
    byId("editor").style.setProperty("--digits", String(Math.max(2, `${lineCount}`.length)));
    drawMargins();
  }

  function scrollToBadLine() {
    box.scrollTop = (badLine - 1) * lineHeight() - box.clientHeight / 2;
  }

  /** @param {number} column in characters, from 1 */
  function goToBadLine(column) {
    const lines = box.value.split("\n", badLine);
    const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
    const offset = [...lines, before].join("\n").length;
    box.focus();
    box.setSelectionRange(offset, offset);
    scrollToBadLine();
  }

  const load = acceptFiles(box);
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    await load(picker.files?.[0]);
    picker.value = ""; // or the same file could not be opened twice
  });
  box.addEventListener("scroll", drawMargins);
  box.addEventListener("input", () => {
    countLines();
    onChange(box.value);
  });

  return {
    /** @param {string} text */
    setText(text) {
      box.value = text;
      countLines();
    },

    /** @param {unknown} [error] the service's refusal, or nothing to clear the last one */
    showError(error) {
      const { detail, line = 0, column = 1 } = error instanceof Refusal ? error.problem : {};
      badLine = line;
      set(box, { "aria-invalid": String(line > 0) });
      byId("input-error").replaceChildren(
        ...(detail ? [html("p", {}, detail)] : []),
        ...(line
          ? [button(`Go to line ${line}, column ${column}`, () => goToBadLine(column))]
          : []),
      );
      if (line && document.activeElement !== box) scrollToBadLine();
      drawMargins();
    },
  };
}
