// Keeps the drafts through a reload, and through a visit to another page. Storage may be full or
// refused, so they also go into the history's entry, and the newer copy counts. A new window starts
// from what any window stored last.

/**
 * @typedef {object} Saved
 * @property {number} version of this shape
 * @property {number} time
 * @property {Record<string, unknown>[]} drafts the one that was shown last comes last
 */

const VERSION = 1;
const KEY = `uvad:${location.pathname}`;
// Browsers limit how often the history may be written.
const MAX_SAVES_PER_SECOND = 8;

/**
 * @template T
 * @param {() => T} action
 */
function unlessRefused(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {any} value */
const isSaved = (value) => value?.version === VERSION && Array.isArray(value.drafts);

/** @param {() => Storage} storage */
const readFrom = (storage) => unlessRefused(() => JSON.parse(storage().getItem(KEY) ?? "null"));

/** @returns {Saved["drafts"]} */
export function loadDrafts() {
  /** @type {Saved[]} */
  const own = [history.state, readFrom(() => sessionStorage)].filter(isSaved);
  own.sort((one, other) => other.time - one.time);
  const [saved] = [...own, ...[readFrom(() => localStorage)].filter(isSaved)];
  return saved?.drafts ?? [];
}

/** The id of the draft that the history's entry showed, if it has been shown before. */
export const idOfEntry = () =>
  isSaved(history.state) ? history.state.drafts.at(-1)?.id : undefined;

/** @param {() => { drafts: Saved["drafts"], address: string }} current */
export function draftSaver(current) {
  let recentSaves = 0;
  let isDue = false;

  function saveNow() {
    const { drafts, address } = current();
    const saved = { version: VERSION, time: Date.now(), drafts };
    const text = JSON.stringify(saved);
    isDue = false;
    unlessRefused(() => history.replaceState(saved, "", address));
    unlessRefused(() => sessionStorage.setItem(KEY, text));
    unlessRefused(() => localStorage.setItem(KEY, text));
  }

  // At once, unless the typing is very fast: what is saved as the page unloads may come too late.
  function saveSoon() {
    isDue = true;
    if (recentSaves === MAX_SAVES_PER_SECOND) return;
    saveNow();
    recentSaves++;
    setTimeout(() => {
      recentSaves--;
      if (isDue) saveSoon();
    }, 1000);
  }

  for (const leaving of ["beforeunload", "pagehide"])
    addEventListener(leaving, () => isDue && saveNow());
  return { saveNow, saveSoon };
}
