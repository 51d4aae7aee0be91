// "Recent inputs": the stored drafts, newest first. Each can be opened or deleted.
import { button, byId, html, onChange } from "../dom.js";
import { problemNamed } from "../problems.js";
import { MAX_DRAFTS, MAX_MEGABYTES } from "./store.js";

/** @typedef {import("./draft.js").Draft} Draft */

const MAX_SHOWN_CHARACTERS = 60;
const KEPT = `Your inputs stay in this browser, also after you close it. Past ${MAX_DRAFTS} inputs or ${MAX_MEGABYTES} MB, the oldest go.`;
const NOT_KEPT =
  "The browser cannot keep this draft, so it is gone when you close the tab. Storage may be full or turned off. Use Download to keep it.";

/** @param {number} size */
function sizeInWords(size) {
  if (size < 1000) return `${size} B`;
  return size < 1e6 ? `${Math.round(size / 1000)} kB` : `${(size / 1e6).toFixed(1)} MB`;
}

/**
 * @param {import("./work.js").Work} work
 * @param {Draft} draft
 */
function row(work, draft) {
  const line = draft.input.match(new RegExp(`\\S.{0,${MAX_SHOWN_CHARACTERS}}`))?.[0] ?? "(empty)";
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
      ...(versions ? store.drafts : []).map((draft) => row(work, draft)).reverse(),
    ),
  );
  const drawNotice = onChange((/** @type {boolean} */ isWorking) => {
    byId("not-kept").textContent = isWorking ? "" : NOT_KEPT;
  });
  return () => {
    drawList(
      store.drafts
        .map(({ id, time, input }) => [id, time, input.length, id === work.draft.id])
        .join(),
    );
    drawNotice(store.isWorking);
  };
}
