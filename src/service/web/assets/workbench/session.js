// Which draft this tab shows. Each problem has a trail of drafts, along which Undo and Redo move, and
// each entry of the history holds the draft that it showed.
import { problemNamed } from "../problems.js";
import { draftOf, draftsIn, edited, hasSameContent, isEmpty } from "./draft.js";
import { readAddress } from "./link.js";
import { attempt, CLEARED_KEY, isCleared, isOldVersion } from "./old-drafts.js";
import { VERSION } from "./store.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{ drafts: Draft[], at: number }} Trail */

// Browsers limit how often the history may be written, and how much it holds.
const TYPING_PAUSE_MILLISECONDS = 400;
const LARGE = 1e6;
// Storage mostly answers within this time, and the sample then does not show before the last draft.
const GRACE_MILLISECONDS = 300;

export class Session {
  #store;
  #onOpen;
  /** @type {Map<string, Trail>} */
  #trails = new Map();
  /** @type {Trail} */
  #trail = { drafts: [], at: 0 };
  /** @type {Set<number>} the ids of the records that this page has made, and so may write */
  #own = new Set();
  #timer = 0;

  /**
   * @param {import("./store.js").Store} store
   * @param {(isLinkCut: boolean) => void} onOpen
   */
  constructor(store, onOpen) {
    this.#store = store;
    this.#onOpen = onOpen;
    addEventListener("popstate", () => this.followAddress());
    addEventListener("storage", ({ key }) => key === CLEARED_KEY && this.#forget());
    addEventListener("beforeunload", (event) => {
      if (this.#timer) this.remember();
      if (store.unwritten > LARGE) event.preventDefault();
    });
  }

  /** If storage answers late, and the user has done nothing yet, the page starts again with it. */
  async start() {
    const [{ state }, { href }] = [history, location];
    const opened = this.#store.open().then(() => true);
    const isInTime = await Promise.race([
      opened,
      new Promise((end) => setTimeout(end, GRACE_MILLISECONDS)),
    ]);
    this.followAddress();
    const first = this.current;
    if (!isInTime)
      opened.then(() => {
        if (this.current !== first) return;
        history.replaceState(state, "", href);
        this.#trails.clear();
        this.followAddress();
      });
  }

  get current() {
    return this.#trail.drafts[this.#trail.at];
  }

  /** @param {number} way -1 for Undo, and 1 for Redo */
  neighbour(way) {
    return /** @type {Draft | undefined} */ (this.#trail.drafts[this.#trail.at + way]);
  }

  /** @param {number} way */
  step(way) {
    this.#trail.at += way;
    this.remember();
    this.#onOpen(false);
  }

  /**
   * The first edit of a record that another page made, or that is not stored, starts a new one.
   * @param {Partial<Draft>} changes
   * @param {boolean} startsRecord
   */
  edit(changes, startsRecord) {
    const next = edited(this.current, changes);
    const isEdited = !hasSameContent(next, this.current);
    if (isEdited && (startsRecord || !this.#own.has(next.id))) return this.add(next, true);
    this.#trail.drafts[this.#trail.at] = isEdited ? { ...next, time: Date.now() } : next;
    if (isEdited) this.#keep();
    else if (this.#own.has(next.id)) this.#store.put(this.current);
    if (!isEdited || location.hash.includes("?")) return this.remember();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.remember(), TYPING_PAUSE_MILLISECONDS);
  }

  /**
   * @param {Draft} draft which gets a new id
   * @param {boolean} isOwnWork otherwise it is stored only once it is edited
   */
  add(draft, isOwnWork) {
    this.#show({ ...draft, id: Math.random(), time: Date.now() });
    if (isOwnWork) this.#keep();
    this.remember();
  }

  /** @param {string} input that the draft has lacked so far */
  fill(input) {
    this.#trail.drafts[this.#trail.at] = { ...this.current, input };
    this.remember(location.hash);
    this.#onOpen(false);
  }

  /** A draft that is empty, or equal to a stored one, is not stored. Its next edit starts a record. */
  #keep() {
    const draft = this.current;
    if (!isEmpty(draft) && !this.#store.hasTwinOf(draft)) {
      this.#own.add(draft.id);
      this.#store.put(draft);
    } else if (this.#own.delete(draft.id)) this.#store.remove(draft);
  }

  /** @param {Draft} draft a stored one */
  open(draft) {
    this.goTo(draft.problem);
    this.#show(draft);
    this.step(0);
  }

  /** @param {Draft} draft a stored one */
  delete(draft) {
    const trail = this.#trailOf(draft.problem);
    const shown = trail.drafts[trail.at];
    trail.drafts = trail.drafts.filter(({ id }) => id !== draft.id);
    if (shown?.id === draft.id) trail.drafts.push(draftOf(problemNamed(draft.problem)));
    trail.at = shown?.id === draft.id ? trail.drafts.length - 1 : trail.drafts.indexOf(shown);
    this.#own.delete(draft.id);
    this.#store.delete(draft);
    if (shown?.id === draft.id && trail === this.#trail) this.step(0);
  }

  /** @param {string} name of a problem */
  goTo(name) {
    if (name === this.current.problem) return;
    this.remember(location.hash);
    history.pushState(null, "", `#${name}`);
    this.followAddress();
  }

  clear() {
    attempt(() =>
      localStorage.setItem(CLEARED_KEY, JSON.stringify({ version: VERSION, time: Date.now() })),
    );
    this.#store.clear();
    this.#forget();
  }

  /** Puts the draft into the history's entry, for a reload and for Back. */
  remember(address = `#${this.current.problem}`) {
    const { id, problem, input, output } = this.current;
    const isStored = !this.#store.trouble && this.#store.drafts.some((draft) => draft.id === id);
    const draft = isStored && input.length + output.length > LARGE ? { id, problem } : this.current;
    clearTimeout(this.#timer);
    this.#timer = 0;
    attempt(() => history.replaceState({ version: VERSION, time: Date.now(), draft }, "", address));
  }

  /** With no problem in the address, it opens the draft that was edited last. */
  followAddress() {
    const { name, fields, isCut } = readAddress();
    const problem = problemNamed(name || (this.#store.drafts.at(-1)?.problem ?? ""));
    this.#trail = this.#trailOf(problem.name);
    const linked = fields && problem.name === name ? draftOf(problem, fields) : undefined;
    this.#show(this.#draftOfEntry(problem.name) ?? linked ?? this.current ?? draftOf(problem));
    this.remember(linked && location.hash);
    this.#onOpen(isCut);
  }

  /**
   * What was typed last may be in the store, or in this page, before it is in the history.
   * @param {string} problem
   */
  #draftOfEntry(problem) {
    const { state } = history;
    if (!state || isCleared(state)) return undefined;
    const [draft] = draftsIn([isOldVersion(state) ? state.drafts.at(-1) : state.draft]);
    if (draft?.problem !== problem) return undefined;
    const known = [...this.#trail.drafts, ...this.#store.drafts];
    return (
      known.find(({ id, time }) => id === draft.id && (time > draft.time || this.#own.has(id))) ??
      draft
    );
  }

  /** @param {string} problem */
  #trailOf(problem) {
    const drafts = this.#store.drafts.filter((draft) => draft.problem === problem);
    const trail = this.#trails.get(problem) ?? { drafts, at: drafts.length - 1 };
    this.#trails.set(problem, trail);
    return trail;
  }

  /**
   * It goes after the draft that shows, so that Undo leads back to that.
   * @param {Draft} draft
   */
  #show(draft) {
    const trail = this.#trail;
    const before = trail.drafts.slice(0, trail.at + 1).filter(({ id }) => id !== draft.id);
    trail.drafts = [...before, draft];
    trail.at = before.length;
  }

  #forget() {
    history.replaceState(null, "", `#${this.current.problem}`);
    this.#store.forget();
    this.#trails.clear();
    this.followAddress();
  }
}
