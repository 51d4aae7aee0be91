// Reads the drafts of versions 1 and 2, each a list in { version, time, drafts }. Both kept a tab's
// own in its history entry and in sessionStorage. Version 1 kept all in one key of localStorage, and
// version 2 had a key there for each problem.
import { problemNamed, PROBLEMS } from "../problems.js";
import { draftOf, draftsIn, hasSameContent } from "./draft.js";

const KEY = `uvad:${location.pathname}`;
const LOCAL_KEYS = [KEY, ...PROBLEMS.map(({ name }) => `${KEY}:${name}`)];

/** The history's entries cannot be erased, so those from before this key's time are ignored. */
export const CLEARED_KEY = `${KEY}:cleared`;

/**
 * Storage may be full, refused or damaged.
 * @template T
 * @param {() => T} action
 */
export function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** @param {() => string | null} read */
const parsed = (read) => attempt(() => JSON.parse(read() ?? "null"));

/** @param {any} saved */
export const isCleared = (saved) =>
  saved.time < (parsed(() => localStorage.getItem(CLEARED_KEY))?.time ?? 0);

/** @param {any} saved */
export const isOldVersion = (saved) =>
  [1, 2].includes(saved?.version) && Array.isArray(saved.drafts);

/** The oldest comes first. A sample that was never touched is none. */
export function oldDrafts() {
  const ofTab = [history.state, parsed(() => sessionStorage.getItem(KEY))];
  return [...LOCAL_KEYS.map((key) => parsed(() => localStorage.getItem(key))), ...ofTab]
    .filter((saved) => isOldVersion(saved) && !(ofTab.includes(saved) && isCleared(saved)))
    .flatMap(({ time, drafts }) =>
      draftsIn(drafts).map((draft, i) => ({ ...draft, time: (Number(time) || 0) + i })),
    )
    .filter((draft) => !hasSameContent(draft, draftOf(problemNamed(draft.problem))));
}

export function forgetOldDrafts() {
  attempt(() => sessionStorage.removeItem(KEY));
  attempt(() => LOCAL_KEYS.forEach((key) => localStorage.removeItem(key)));
}
