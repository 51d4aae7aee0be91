// "Check my output": the verdict, the reason and the first difference.
import { differenceTable } from "./difference.js";
import { button, byId, find, html, onChange, setValue } from "./dom.js";
import { paragraph, sentenceOf, SLOW_MESSAGE } from "./messages.js";
import { showSnippets } from "./snippets.js";
import { checkRequest } from "./solve.js";

/** @typedef {import("./api.js").Schemas} Schemas */
/** @typedef {import("./work.js").Work} Work */

const VERDICTS = {
  accepted: "Accepted",
  presentation_error: "Presentation error",
  wrong_answer: "Wrong answer",
};

/** @param {Schemas["Note"][]} notes */
const noteList = (notes) =>
  html(
    "div",
    { class: "notes" },
    paragraph("The judge would not send this input, so even a right program may fail on it:"),
    html("ul", {}, ...notes.map(({ line, detail }) => html("li", {}, `Line ${line}: ${detail}`))),
  );

/**
 * @param {string} label
 * @param {string | undefined} text
 */
const labelled = (label, text) => (text ? [paragraph(html("strong", {}, label), " ", text)] : []);

/**
 * @param {Schemas["Check"]} result
 * @param {string} output
 * @param {Schemas["NamedTest"] | undefined} test
 */
const reasons = ({ verdict, mistake, difference }, output, test) => [
  ...labelled("A known mistake.", mistake?.detail),
  ...labelled(`The test ${test?.name}.`, verdict === "wrong_answer" ? test?.hint : undefined),
  ...(difference ? [differenceTable(difference, output)] : []),
];

/**
 * Selecting text seldom takes its last line break along.
 * @param {Work} work
 */
function lostNewline(work) {
  const mend = () => {
    work.replace({ output: `${work.draft.output}\n` });
    work.check();
  };
  return [
    "The values are right, and only the final newline is missing. Your program may well print it: a paste often loses it. ",
    button("Add it and check again", mend),
  ];
}

/**
 * @param {Work} work
 * @param {Schemas["NamedTest"] | undefined} test
 */
function report(work, test) {
  const { value: result, error, isSlow } = work.checked ?? {};
  if (!result)
    return isSlow || error
      ? [html("p", { class: "notice" }, isSlow ? SLOW_MESSAGE : sentenceOf(error))]
      : [];
  const { verdict, detail, notes } = result;
  const { output } = work.draft;
  const isCutShort =
    verdict === "presentation_error" && `${output}\n` === work.fresh?.value?.output;
  const badge = html("strong", { class: `badge ${verdict}` }, VERDICTS[verdict]);
  return [
    paragraph(badge, " ", ...(isCutShort ? lostNewline(work) : [detail])),
    ...(isCutShort ? [] : reasons(result, output, test)),
    ...(notes.length > 0 ? [noteList(notes)] : []),
  ];
}

/**
 * @param {Work} work
 * @param {() => Schemas["NamedTest"] | undefined} currentTest
 */
export function checkPanel(work, currentTest) {
  const box = find("my-output", HTMLTextAreaElement);
  box.addEventListener("input", () => work.edit({ output: box.value }));
  byId("check").addEventListener("submit", (event) => {
    event.preventDefault();
    work.check();
  });

  const drawVerdict = onChange((/** @type {unknown[]} */ ...sources) => {
    byId("verdict").replaceChildren(...report(work, currentTest()));
    byId("check-request").hidden = !sources[0];
    if (work.checked) showSnippets(byId("check-snippets"), checkRequest(work.checked.asked));
  });

  return () => {
    setValue(box, work.draft.output);
    drawVerdict(work.checked, work.fresh, currentTest());
  };
}
