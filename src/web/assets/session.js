// The drafts, and which one shows. Each entry of the history belongs to a draft, and a link opens
// as a draft of its own, so Back leads to what was there before it.
import { draftOf } from "./draft.js";
import { readAddress } from "./link.js";
import { problemNamed, PROBLEMS } from "./problems.js";
import { draftSaver, idOfEntry, loadDrafts } from "./storage.js";

/** @typedef {import("./draft.js").Draft} Draft */

const DRAFTS_PER_PROBLEM = 8;

/** @param {(displaced?: Draft) => void} onOpen is told the draft that a link has replaced */
export function openSession(onOpen) {
  /** @type {Draft[]} the one that shows comes last */
  let drafts = loadDrafts().flatMap((saved) =>
    PROBLEMS.filter(({ name }) => name === saved?.problem).map((problem) =>
      draftOf(problem, saved),
    ),
  );
  let address = "";
  const { saveNow, saveSoon } = draftSaver(() => ({ drafts, address }));

  /** @param {string} name */
  const draftsOf = (name) => drafts.filter(({ problem }) => problem === name);

  /** @param {Draft} draft */
  function bringForward(draft) {
    const dropped = draftsOf(draft.problem)
      .filter(({ id }) => id !== draft.id)
      .slice(0, 1 - DRAFTS_PER_PROBLEM);
    drafts = [
      ...drafts.filter((other) => other.id !== draft.id && !dropped.includes(other)),
      draft,
    ];
  }

  function followAddress() {
    const { name, fields } = readAddress();
    const problem = problemNamed(name);
    const own = draftsOf(problem.name);
    const known = own.find(({ id }) => id === idOfEntry());
    const linked = !known && fields && problem.name === name && draftOf(problem, fields);
    bringForward(known ?? (linked || own.at(-1)) ?? draftOf(problem));
    address = location.href;
    saveNow();
    onOpen(linked ? own.at(-1) : undefined);
  }

  addEventListener("popstate", followAddress);

  return {
    start: followAddress,
    current: () => drafts[drafts.length - 1],

    /**
     * @param {Draft} draft the current one, edited
     * @param {string} [link] to it; an earlier one no longer tells what the page shows
     */
    keep(draft, link) {
      bringForward(draft);
      address = link ?? `#${draft.problem}`;
      if (address === location.hash) saveSoon();
      else saveNow();
    },

    /** @param {string} name of a problem */
    goTo(name) {
      if (name === drafts.at(-1)?.problem) return;
      saveNow();
      history.pushState(null, "", `#${name}`);
      followAddress();
    },
  };
}
