// "Recent inputs": the stored drafts, newest first. Each can be opened or deleted.
import { button, byId, html, onChange } from "../dom.js";
import { problemNamed } from "../problems.js";
import { MAX_DRAFTS, MAX_MEGABYTES } from "./store.js";

/** @typedef {import("./draft.js").Draft} Draft */

const MAX_SHOWN_CHARACTERS = 60;
const KEPT = `Your inputs stay in this browser, also after you close it. Past ${MAX_DRAFTS} inputs or ${MAX_MEGABYTES} MB, the oldest go. Safari may delete them after seven days without a visit, so download what you need for longer.`;
const TROUBLES = {
  "": "",
  stalled:
    "The browser's storage does not answer, so this draft is not kept yet. Use Download to keep it.",
  refused:
    "The browser cannot keep this draft, so it is gone when you close the tab. Storage may be full or turned off. Use Download to keep it.",
};

/** @param {number} size */
function sizeInWords(size) {
  if (size < 1000) return `${size} B`;
  return size < 1e6 ? `${Math.round(size / 1000)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

/** @param {Draft} draft */
const firstLineOf = ({ input }) =>
  input.match(new RegExp(`\\S.{0,${MAX_SHOWN_CHARACTERS}}`))?.[0] ?? "(empty)";

/**
 * It keeps the row's place, and has no button where Delete was, so a second click does nothing.
 * @param {import("./store.js").Store} store
 * @param {Draft} draft
 */
const deletedRow = (store, draft) =>
  html(
    "li",
    { class: "deleted" },
    button("Undo delete", () => store.restore(draft), {
      "aria-label": `Undo delete of ${firstLineOf(draft)}`,
    }),
    html("span", { class: "hint" }, `Deleted: ${firstLineOf(draft)}`),
  );

/**
 * @param {import("./work.js").Work} work
 * @param {Draft} draft
 */
function row(work, draft) {
  const line = firstLineOf(draft);
  const time = new Date(draft.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const facts = [problemNamed(draft.problem).title, sizeInWords(draft.input.length), time];
  if (draft.output || draft.examOutput) facts.push("with an output");
  const open = () => {
    work.openDraft(draft);
    byId("input").focus();
  };
  return html(
    "li",
    {},
    button(line, open, { class: "first-line", "aria-current": String(draft.id === work.draft.id) }),
    html("span", { class: "hint" }, facts.join(" · ")),
    button("Delete", () => work.deleteDraft(draft), { "aria-label": `Delete ${line}` }),
  );
}

/** @param {import("./work.js").Work} work */
export function recentPanel(work) {
  const { store } = work;
  byId("kept").textContent = KEPT;
  byId("clear-drafts").addEventListener(
    "click",
    () => confirm("Remove all your drafts from this browser?") && work.clearDrafts(),
  );
  addEventListener("focus", () => store.read());
  // A list that is read again holds equal drafts. To draw them again could swallow a click.
  const drawList = onChange((/** @type {string} */ versions) =>
    byId("recent").replaceChildren(
      ...(versions ? [...store.drafts, ...store.deleted] : [])
        .sort((one, other) => one.time - other.time)
        .map((draft) =>
          store.deleted.includes(draft) ? deletedRow(store, draft) : row(work, draft),
        )
        .reverse(),
    ),
  );
  const drawNotice = onChange((/** @type {string} */ words) => {
    byId("not-kept").textContent = words;
  });
  return () => {
    drawList(
      [...store.drafts, ...store.deleted]
        .map(({ id, time, input }) => [id, time, input.length, id === work.draft.id])
        .join() + "-".repeat(store.deleted.length),
    );
    drawNotice(TROUBLES[store.trouble]);
  };
}
