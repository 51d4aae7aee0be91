// Shares a draft with its results: as a link, or as files if it is too long for one.
import { copy, download, toast } from "../clipboard.js";
import { button, byId, onChange } from "../dom.js";
import { examFileName, inputFileName } from "./files.js";
import { linkTo } from "./link.js";
import { orderName, paragraph } from "./messages.js";
import { examRequest } from "./solve.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * The files that show the same when they are dropped on the page, and how to drop them.
 * @param {Draft} draft
 * @returns {{ files: Record<string, string>, how: string }}
 */
function filesOf(draft) {
  const hasOwnOutput = draft.output !== "" && !draft.isFromExam;
  if (draft.isExamOpen && draft.isExamJudged && !(hasOwnOutput && draft.isChecked))
    return {
      files: { [`${examFileName(draft)}.out`]: examRequest(draft).body },
      how: "It is your output for the exam. Your teacher drops it on this page, with its name unchanged.",
    };

  const name = inputFileName(draft);
  const columns = draft.order ? `, and sets Columns to ${orderName(draft.order)}` : "";
  if (!hasOwnOutput)
    return {
      files: { [`${name}.in`]: draft.input },
      how: `The reader drops it on this page${columns}.`,
    };
  return {
    files: { [`${name}.in`]: draft.input, [`${name}-mine.out`]: draft.output },
    how: `They are the input and your own output. Your teacher drops both together on this page${columns}.`,
  };
}

/** @param {Draft} draft */
function offerFiles(draft) {
  const { files, how } = filesOf(draft);
  const words = `This is too long for a link. Send ${Object.keys(files).join(" and ")}. ${how}`;
  const buttons = Object.entries(files).map(([name, text]) =>
    button(`Download ${name}`, () => download(text, name)),
  );

  byId("share-files").replaceChildren(paragraph(words), ...buttons);
  byId("share-files").scrollIntoView({ block: "nearest" });
  toast(words);
}

/** @param {import("./work.js").Work} work */
export function share(work) {
  const link = linkTo(work.draft);
  if (!link) return offerFiles(work.draft);

  work.showAddress(link);
  copy(link, "Link");
}

/**
 * The offer of files goes when what they hold is no longer shown.
 * @param {import("./work.js").Work} work
 */
export function sharingNote(work) {
  /** @type {(...sources: unknown[]) => void} */
  const clear = onChange(() => byId("share-files").replaceChildren());
  return () => {
    const { problem, input, output, order, examOutput, examThrough } = work.draft;
    clear(problem, input, output, order, examOutput, examThrough);
  };
}
