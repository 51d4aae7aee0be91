// Keeps drafts in the browser, in two places.
//
// - This tab's drafts, for a reload and for Back: in the history's entry and in sessionStorage.
//   Either may be full or refused, so the newer copy counts.
// - The user's own drafts, for a new tab: in localStorage, under one key for each problem. A tab
//   replaces only the draft that it edited, so tabs never write over each other's work.
//
// Each value is a Saved. Version 1 had one key in localStorage for all problems, and no exam.
import { draftOf, hasSameContent } from "./draft.js";
import { PROBLEMS } from "../problems.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * @typedef {object} Saved
 * @property {number} version
 * @property {number} time
 * @property {Record<string, unknown>[]} drafts the newest comes last
 */

const VERSION = 2;
const KEY = `uvad:${location.pathname}`;
const CLEARED_KEY = `${KEY}:cleared`;
export const DRAFTS_PER_PROBLEM = 8;
// A browser stores about 5 million characters for a site, and each problem gets a share.
const MAX_CHARACTERS = 1.5e6;

/** @param {string} problem */
const keyOf = (problem) => `${KEY}:${problem}`;
const draftKeys = () => [KEY, ...PROBLEMS.map(({ name }) => keyOf(name))];

/**
 * Returns whether the browser allowed it.
 * @param {() => void} action
 */
function attempt(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {() => Storage} storage
 * @param {string} key
 * @returns {any}
 */
function read(storage, key) {
  try {
    return JSON.parse(storage().getItem(key) ?? "null");
  } catch {
    return undefined;
  }
}

/** @param {any} value */
const isSaved = (value) => [1, VERSION].includes(value?.version) && Array.isArray(value.drafts);

/** @param {Draft[]} drafts */
const savedOf = (drafts) => ({ version: VERSION, time: Date.now(), drafts });

/**
 * @param {any} saved which may be damaged
 * @returns {Draft[]}
 */
const draftsIn = (saved) =>
  (isSaved(saved) ? /** @type {Saved} */ (saved).drafts : []).flatMap((fields) =>
    PROBLEMS.filter(({ name }) => name === fields?.problem).map((problem) =>
      draftOf(problem, fields),
    ),
  );

/** @param {unknown} value */
const isSmall = (value) => JSON.stringify(value).length <= MAX_CHARACTERS;

/**
 * @param {string} problem
 * @returns {Draft[]} the newest comes last
 */
export const ownDrafts = (problem) =>
  [KEY, keyOf(problem)]
    .flatMap((key) => draftsIn(read(() => localStorage, key)))
    .filter((draft) => draft.problem === problem);

/** Moves the drafts of version 1 to their own keys. If they do not fit there, they stay. */
export function migrate() {
  const old = read(() => localStorage, KEY);
  if (!isSaved(old)) return;
  const keys = draftKeys();
  const before = keys.map((key) => localStorage.getItem(key));
  const moved = PROBLEMS.map(({ name }) => JSON.stringify(savedOf(ownDrafts(name))));
  /** @param {(string | null)[]} values */
  function writeAll(values) {
    keys.forEach((key) => localStorage.removeItem(key));
    values.forEach((value, i) => value && localStorage.setItem(keys[i], value));
  }
  if (!attempt(() => writeAll([null, ...moved]))) attempt(() => writeAll(before));
}

/**
 * Stores a draft in place of what it was edited from. Returns whether it could be kept.
 * @param {Draft} draft
 * @param {Draft} before
 */
export function storeOwn(draft, before) {
  const stored = draftsIn(read(() => localStorage, keyOf(draft.problem)));
  const others = stored.filter(
    (other) => !hasSameContent(other, before) && !hasSameContent(other, draft),
  );
  const isEdited = !hasSameContent(draft, before);
  if (!isSmall(draft)) return stored.some((other) => hasSameContent(other, draft));
  // To look at a link or at an earlier draft replaces nothing.
  if (!isEdited && !stored.slice(-1).some((newest) => hasSameContent(newest, draft))) return true;
  const drafts = [...others.slice(1 - DRAFTS_PER_PROBLEM), draft];
  while (drafts.length > 1 && !isSmall(drafts)) drafts.shift();
  return attempt(() => localStorage.setItem(keyOf(draft.problem), JSON.stringify(savedOf(drafts))));
}

/** The history's entries cannot be erased, so those from before a clearing are ignored. */
const isCurrent = (/** @type {any} */ saved) =>
  isSaved(saved) && saved.time >= (read(() => localStorage, CLEARED_KEY)?.time ?? 0);

export function tabDrafts() {
  const copies = [history.state, read(() => sessionStorage, KEY)].filter(isCurrent);
  return draftsIn(copies.sort((one, other) => other.time - one.time)[0]);
}

/** The id of the draft that the history's entry showed, if it has been shown before. */
export const idOfEntry = () =>
  isSaved(history.state) ? history.state.drafts.at(-1)?.id : undefined;

/**
 * A draft that is too large is left out, so that the others are still kept.
 * @param {Draft[]} drafts
 * @param {string} address
 */
export function storeForTab(drafts, address) {
  const [all, small] = [drafts, drafts.filter(isSmall)].map(savedOf);
  if (!attempt(() => history.replaceState(all, "", address)))
    attempt(() => history.replaceState(small, "", address));
  attempt(() => sessionStorage.setItem(KEY, JSON.stringify({ ...small, time: all.time })));
}

export function clearStored() {
  attempt(() => sessionStorage.removeItem(KEY));
  attempt(() => {
    for (const key of draftKeys()) localStorage.removeItem(key);
    localStorage.setItem(CLEARED_KEY, JSON.stringify(savedOf([])));
  });
}

/** @param {() => void} listener is called when another tab has cleared the drafts */
export const onClearedElsewhere = (listener) =>
  addEventListener("storage", ({ key }) => key === CLEARED_KEY && listener());
