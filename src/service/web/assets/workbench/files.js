// Reads a file that is opened, or dropped anywhere on the page, as text; and names those that it gives.
import { PageError } from "../api.js";
import { toast } from "../clipboard.js";
import { byId, find } from "../dom.js";
import { PROBLEMS } from "../problems.js";
import { JUDGE_FORM, withPlainLineEnds } from "./draft.js";

const MAX_MEGABYTES = 32;
// From the surest sign to the least sure, since "layout.in" is no output.
const OUTPUT_NAMES = [/\.(out|ans|a)$/i, /(^|[^a-z])out/i, /out(?!.*\.in$)/i];

// As examFileName makes it. A browser may add a number, such as " (1)".
const EXAM_OUTPUT_NAME = /^([a-z]+)-exam(?:-through-([a-z-]+))?(?: ?\(\d+\))?\.out$/;

/** @param {import("./draft.js").Draft} draft */
export const inputFileName = ({ test, problem }) => test || problem;

/** @param {import("./draft.js").Draft} draft */
export const examFileName = ({ problem, examThrough }) =>
  `${problem}-exam${examThrough && `-through-${examThrough}`}`;

/**
 * PowerShell's `>` writes UTF-16, which only its first two bytes reveal.
 * @param {File} file
 * @param {boolean} isFolder
 */
async function readText(file, isFolder) {
  const refuse = (/** @type {string} */ why) =>
    Promise.reject(new PageError(`${file.name} ${why}.`));
  if (isFolder) return refuse("is a folder. Drop a text file from it");
  if (file.type.startsWith("image/")) return refuse("is a picture, not a text file");
  if (file.size > MAX_MEGABYTES * 1e6) return refuse(`is larger than ${MAX_MEGABYTES} MB`);
  const bytes = new Uint8Array(
    await file.arrayBuffer().catch(() => refuse("cannot be read. It may be a folder")),
  );
  const encoding = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  const text = new TextDecoder(encoding).decode(bytes);
  return text.includes("\0") ? refuse("is not a text file") : text;
}

/**
 * Each place that takes a file: its panel, its Open button and picker, and what a file there is.
 * The last takes a file that is dropped anywhere else.
 * @param {import("./work.js").Work} work
 * @returns {{ panel: string, opener: string, picker: string, take: (text: string) => void }[]}
 */
const placesFor = (work) => [
  {
    panel: "exam-panel",
    opener: "open-exam-output",
    picker: "exam-output-file",
    take(examOutput) {
      work.edit({ examOutput, isExamFile: true });
      work.judgeExam();
    },
  },
  {
    panel: "check-panel",
    opener: "open-output",
    picker: "output-file",
    take: (output) => work.edit({ output, isOutputFile: true, isChecked: false }),
  },
  // The choices of Columns and Format were made for the input before.
  {
    panel: "input-panel",
    opener: "open",
    picker: "file",
    take: (text) =>
      work.edit(
        { input: withPlainLineEnds(text), ...JUDGE_FORM, index: 0 },
        { startsRecord: true },
      ),
  },
];

/** @param {import("./work.js").Work} work */
export function acceptFiles(work) {
  const places = placesFor(work);

  /**
   * @param {File} file
   * @param {(text: string) => void} take
   */
  async function load(file, take, isFolder = false) {
    try {
      const text = await readText(file, isFolder);
      take(text);
      work.forgetFailedLoad();
      return true;
    } catch (error) {
      work.failToLoad(error);
      return false;
    }
  }

  /**
   * An output for an exam says in its name which exam that is.
   * @param {File} file
   * @param {(text: string) => void} take for any other file
   */
  function loadOne(file, take, isFolder = false) {
    const [, problem, examThrough = ""] = file.name.match(EXAM_OUTPUT_NAME) ?? [];
    if (!PROBLEMS.some(({ name }) => name === problem)) return load(file, take, isFolder);

    return load(file, (examOutput) => {
      work.goTo(problem);
      work.edit(
        { examOutput, examThrough, isExamFile: true, isExamOpen: true },
        { startsRecord: true },
      );
      work.judgeExam();
    });
  }

  /**
   * Only their names can tell an input from an output.
   * @param {File[]} files
   */
  async function loadBoth(files) {
    const [, checking, reading] = places;
    const outputs =
      OUTPUT_NAMES.map((sign) => files.filter(({ name }) => sign.test(name))).find(
        (found) => found.length > 0,
      ) ?? [];
    const input = files.find((file) => !outputs.includes(file));
    if (files.length > 2 || outputs.length !== 1 || !input)
      return work.failToLoad(
        new PageError(
          "None of these files was used, since their names do not show one input and one output. Drop one at a time.",
        ),
      );
    if (!(await load(input, reading.take)) || !(await load(outputs[0], checking.take))) return;
    toast(`${input.name} is the input, and ${outputs[0].name} is your output.`);
    work.check();
  }

  for (const { opener, picker: id, take } of places) {
    const picker = find(id, HTMLInputElement);
    byId(opener).addEventListener("click", () => picker.click());
    picker.addEventListener("change", async () => {
      if (picker.files?.[0]) await loadOne(picker.files[0], take);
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
    const place = places.find(({ panel }) => event.composedPath().includes(byId(panel)));
    const isFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
    if (files.length > 1) loadBoth([...files]);
    else loadOne(files[0], (place ?? places[places.length - 1]).take, isFolder);
  });
}
