// A draft as a link. It travels in the fragment, which a browser sends to no server.
//
// Version 1 is #P?input=…&swap=true, where swap stands for the order lrh. Version 2 has v=2, and
// may add order, format, output, case (from 1), test and checked. Version 3 adds exam, the output
// for the exam of 1.2.0, which is judged when the link opens.
import { withPlainLineEnds } from "./draft.js";

const MAX_LINK_LENGTH = 8000;

/**
 * @param {import("./draft.js").Draft} draft
 * @returns {string | undefined} nothing if the draft is too long for a link
 */
export function linkTo(draft) {
  const { problem, input, output, order, format, index, test, isChecked } = draft;
  const hasExam = draft.isExamOpen && draft.isExamJudged;
  const optional = {
    order,
    format: format !== "judge" && format,
    output,
    case: index > 0 && index + 1,
    test,
    checked: isChecked,
  };
  const fields = new URLSearchParams({ input });
  for (const [name, value] of Object.entries({ ...optional, v: hasExam ? 3 : 2 }))
    if (value) fields.set(name, String(value));
  if (hasExam) fields.set("exam", draft.examOutput);
  const link = new URL(`#${problem}?${fields}`, location.href).href;
  return link.length <= MAX_LINK_LENGTH ? link : undefined;
}

/** The problem that the page's address names, and a draft's fields if the address holds an input. */
export function readAddress() {
  const [, name = "", query] = location.hash.match(/^#(\w+)\??(.*)/) ?? [];
  const link = Object.fromEntries(new URLSearchParams(query));
  if (!("input" in link)) return { name };
  const fields = {
    input: withPlainLineEnds(link.input),
    output: withPlainLineEnds(link.output ?? ""),
    order: "swap" in link ? "lrh" : link.order,
    format: link.format,
    index: Math.max(0, Math.floor(Number(link.case)) - 1) || 0,
    test: link.test,
    isChecked: "checked" in link,
    examOutput: withPlainLineEnds(link.exam ?? ""),
    isExamOpen: "exam" in link,
    isExamJudged: "exam" in link,
  };
  return { name, fields };
}
