// Reads a file that is opened, or dropped anywhere on the page, as text.
import { byId, find } from "./dom.js";
import { withPlainLineEnds } from "./draft.js";

const MAX_MEGABYTES = 32;

export class UnreadableFile extends Error {}

/**
 * PowerShell's `>` writes UTF-16, which only its first two bytes reveal.
 * @param {File} file
 * @param {boolean} isFolder
 */
async function readText(file, isFolder) {
  const refuse = (/** @type {string} */ why) =>
    Promise.reject(new UnreadableFile(`${file.name} ${why}.`));
  if (isFolder) return refuse("is a folder. Drop a text file from it");
  if (file.type.startsWith("image/")) return refuse("is a picture, not a text file");
  if (file.size > MAX_MEGABYTES * 1e6) return refuse(`is larger than ${MAX_MEGABYTES} MB`);
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => refuse("cannot be read. It may be a folder")),
  );
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes("\0") ? refuse("is not a text file") : withPlainLineEnds(text);
}

/**
 * A file that is dropped on the check is the user's output, and any other the input.
 * @param {import("./work.js").Work} work
 */
export function acceptFiles(work) {
  /**
   * @param {File} file
   * @param {boolean} isOutput
   */
  async function load(file, isOutput, isFolder = false) {
    try {
      const text = await readText(file, isFolder);
      work.replace(isOutput ? { output: text } : { input: text, index: 0 });
    } catch (error) {
      work.failToLoad(error);
      byId("input-error").scrollIntoView({ block: "nearest" });
    }
  }

  for (const [opener, id] of [
    ["open", "file"],
    ["open-output", "output-file"],
  ]) {
    const picker = find(id, HTMLInputElement);
    byId(opener).addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      if (picker.files?.[0]) await load(picker.files[0], id === "output-file");
      picker.value = ""; // or the same file could not be opened twice
    });
  }
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => {
    const { files = [], items = [] } = event.dataTransfer ?? {};
    if (files.length === 0) return;
    event.preventDefault();
    const isOutput = event.composedPath().includes(byId("check-panel"));
    load(
      files[0],
      isOutput,
      [...items].some((item) => item.webkitGetAsEntry()?.isDirectory),
    );
  });
}
