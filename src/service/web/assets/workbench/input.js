// The input panel: the text, how it is read, what is wrong with it, and the buttons that fill it.
import { Refusal } from "../api.js";
import { copy, download, toast } from "../clipboard.js";
import { button, byId, find, html, onChange, setValue } from "../dom.js";
import { problemOfInput } from "../problems.js";
import { inputFileName } from "./files.js";
import { JUDGE_FORM, LEETCODE_ORDER, pathOf } from "./draft.js";
import { orderName, paragraph, remedyButtons, sentenceOf, SLOW_MESSAGE } from "./messages.js";
import { share } from "./sharing.js";
import { isAboutInput } from "./work.js";

/** @typedef {import("./work.js").Work} Work */
/** @typedef {ReturnType<typeof import("./editor.js").inputEditor>} Editor */

/** @param {number[]} lines */
function describeSkipped(lines) {
  const list = new Intl.ListFormat("en").format(lines.map(String));
  if (lines.length === 0) return "";
  return lines.length === 1
    ? `Line ${list} is skipped as a title or a comment.`
    : `Lines ${list} are skipped as titles or comments.`;
}

/** @param {Work} work */
function listenToButtons(work) {
  const actions = {
    sample: () => work.replace({ input: work.problem.sample, ...JUDGE_FORM }),
    share: () => share(work),
    undo: () => work.step(-1),
    redo: () => work.step(1),
    "copy-input": () => copy(work.draft.input, "Input"),
    "download-input": () => download(work.draft.input, `${inputFileName(work.draft)}.in`),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  const recipe = find("generate", HTMLFormElement);
  recipe.addEventListener("submit", (event) => {
    event.preventDefault();
    const query = [...new FormData(recipe)].map(([name, value]) => [name, String(value)]);
    const form = { order: "", format: work.draft.format };
    work.load(pathOf({ ...work.draft, ...form }, "generate", Object.fromEntries(query)), form);
  });
}

/**
 * The keys do what the buttons do. The browser's own list would go on past a text that the page has
 * put in the input box, and join two inputs into one. Another box is the browser's to undo.
 * @param {Work} work
 */
function listenToUndoKeys(work) {
  const box = byId("input");
  addEventListener("keydown", (event) => {
    const { ctrlKey, metaKey, shiftKey, target } = event;
    const key = event.key?.toLowerCase();
    const isInOtherBox =
      target instanceof HTMLElement && target.matches("input, textarea:not(#input)");
    if (!(ctrlKey || metaKey) || !["y", "z"].includes(key) || isInOtherBox) return;
    event.preventDefault();
    work.step(key === "y" || shiftKey ? 1 : -1);
  });
  // From a menu. A browser has one list of typing for the whole page, and would go on to another box.
  addEventListener("beforeinput", (event) => {
    const { target, inputType } = event;
    if (!inputType.startsWith("history") || (target !== box && target === document.activeElement))
      return;
    event.preventDefault();
    if (document.activeElement === box) work.step(inputType === "historyUndo" ? -1 : 1);
  });
}

/** @param {Work} work */
function formControls(work) {
  const [order, format] = ["order", "format"].map((id) => find(id, HTMLSelectElement));
  order.addEventListener("change", () => work.edit({ order: order.value }));
  format.addEventListener("change", () => work.edit({ format: format.value }));
  const listChoices = onChange((/** @type {Work["problem"]} */ { orders = [], formats = {} }) => {
    byId("form-row").hidden = orders.length === 0;
    order.replaceChildren(
      html("option", { value: "" }, "automatic"),
      ...orders.map((value) => html("option", { value }, orderName(value))),
    );
    format.replaceChildren(
      ...Object.entries(formats).map(([value, name]) => html("option", { value }, name)),
    );
  });
  return () => {
    listChoices(work.problem);
    order.disabled = work.draft.format !== "judge";
    setValue(order, order.disabled ? LEETCODE_ORDER : work.draft.order);
    setValue(format, work.draft.format);
  };
}

/**
 * @param {Work} work
 * @param {Editor} editor
 */
function errorBox(work, editor) {
  /** @param {Refusal} refusal */
  function explain(refusal) {
    const { line, column = 1 } = refusal.problem;
    const goTo = line
      ? [button(`Go to line ${line}, column ${column}`, () => editor.goTo(line, column))]
      : [];
    const other = problemOfInput(work.draft.input);
    const offer =
      other && other !== work.problem
        ? [
            paragraph(
              `This looks like an input for ${other.title}, and this tab is ${work.problem.title}.`,
            ),
            button(`Open it in ${other.title}`, () => work.moveTo(other.name)),
          ]
        : [];
    const isJson = /^\s*\{\s*"/.test(work.draft.input);
    return [
      paragraph(
        isJson
          ? `This is JSON, which is for the API. This box takes the judge's text: ${work.problem.textForm}.`
          : sentenceOf(refusal),
      ),
      ...remedyButtons(refusal.problem, work),
      ...goTo,
      ...offer,
    ];
  }

  const draw = onChange((/** @type {unknown} */ error, /** @type {Work["loading"]} */ loading) => {
    const refusal = error instanceof Refusal && isAboutInput(error) ? error : undefined;
    editor.mark("bad", refusal?.problem.line ?? 0);
    byId("input-error").replaceChildren(
      ...(loading ? [paragraph(loading.isSlow ? SLOW_MESSAGE : sentenceOf(loading.error))] : []),
      ...(refusal ? explain(refusal) : []),
    );
  });

  /** @param {unknown} news */
  function announceIfOutOfView(news) {
    const message = byId("input-error").firstElementChild;
    const { top = 0, bottom = 0 } = message?.getBoundingClientRect() ?? {};
    if (news && (top < 0 || bottom > innerHeight)) toast(message?.textContent ?? "");
  }

  const [announceError, announceLoading] = [
    onChange(announceIfOutOfView),
    onChange(announceIfOutOfView),
  ];
  return () => {
    draw(work.fresh?.error, work.loading);
    announceError(work.fresh?.error);
    announceLoading(work.loading);
  };
}

/**
 * @param {Work} work
 * @param {Editor} editor
 */
export function inputPanel(work, editor) {
  const drawText = onChange(editor.showText);
  const drawForm = formControls(work);
  const drawError = errorBox(work, editor);
  const drawReading = onChange(
    (/** @type {Work["fresh"]} */ fresh, /** @type {string} */ format) => {
      const skipped = fresh?.value?.reading?.skipped_lines ?? [];
      editor.mark("skipped", ...skipped);
      byId("reading").textContent =
        format === "judge"
          ? describeSkipped(skipped)
          : `This is read in ${work.problem.formats?.[format]}'s form. The answer and the check use it too.`;
    },
  );
  listenToButtons(work);
  listenToUndoKeys(work);

  return () => {
    drawText(work.draft.input);
    drawForm();
    drawError();
    drawReading(work.fresh, work.draft.format);
    find("undo", HTMLButtonElement).disabled = !work.neighbour(-1);
    find("redo", HTMLButtonElement).disabled = !work.neighbour(1);
  };
}
