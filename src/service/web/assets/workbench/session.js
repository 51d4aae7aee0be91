// Which draft this tab shows, and when a draft is stored.
//
// Each problem has one trail of drafts. Undo and Redo only move along it, and never write. Typing
// writes one record, and leaves a draft on the trail for each step. Any other way to come to a draft
// ends that record, so the next edit starts a new one. When keys remove much of the text, the text
// from before those keys becomes a record of its own.
//
// Each entry of the browser's history holds the draft that it showed.
import { problemNamed } from "../problems.js";
import { onlyRemoves, removesMuch } from "./changes.js";
import { draftOf, draftsIn, edited, hasSameContent, isEmpty } from "./draft.js";
import { readAddress } from "./link.js";
import { attempt, CLEARED_KEY, isCleared, isOldVersion } from "./old-drafts.js";
import { VERSION } from "./store.js";
import { Trail } from "./trail.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * @typedef {object} How
 * @property {boolean} [startsRecord]
 * @property {boolean} [isTyping]
 * @property {boolean} [startsStep] of typing, which Undo takes back as one
 */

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
  #trail = new Trail([]);
  /** @type {Set<number>} the ids of the records that this page has made, and so may write */
  #own = new Set();
  /** @type {number | undefined} the id of the record that the next edit may go on with */
  #writing;
  /** @type {Map<number, number>} for each draft that typing has left on a trail, its record's id */
  #recordOf = new Map();
  /** @type {Draft | undefined} from before the keys that are removing text, until it is stored */
  #beforeRemoval;
  #isRemoving = false;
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
    return this.#trail.shown;
  }

  /** @param {number} way -1 for Undo, and 1 for Redo */
  neighbour(way) {
    return this.#trail.neighbour(way);
  }

  /** @param {number} way */
  step(way) {
    this.#arrive(() => this.#trail.step(way));
  }

  /** @param {Draft} draft a stored one */
  open(draft) {
    this.goTo(draft.problem);
    this.#arrive(() => this.#show(draft));
  }

  /**
   * The results are those of the user's program, so they come along to the other draft.
   * @param {() => void} move
   */
  #arrive(move) {
    const { results } = this.current;
    move();
    this.#writing = undefined;
    this.amend(results.length > 0 ? { results } : {});
    this.#onOpen(false);
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {How} how
   */
  edit(changes, { startsRecord, isTyping, startsStep }) {
    const before = this.current;
    const next = edited(before, changes);
    if (hasSameContent(next, before)) return this.#changeView(next);
    if (startsRecord || this.#writing !== before.id) return this.add(next, true);

    if (isTyping) this.#keepRemovedText(before, next);
    if (startsStep) this.#leaveOnTrail(before);
    this.#trail.shown = { ...next, time: Date.now() };
    this.#keep(this.current);

    if (location.hash.includes("?")) return this.remember();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.remember(), TYPING_PAUSE_MILLISECONDS);
  }

  /**
   * For what the page finds out by itself about a draft. It is no edit, so it starts no record.
   * @param {Partial<Draft>} changes
   */
  amend(changes, address = `#${this.current.problem}`) {
    this.#trail.shown = { ...this.current, ...changes };
    if (this.#writing === this.current.id) this.#keep(this.current);
    this.remember(address);
  }

  /**
   * @param {Draft} draft which gets a new id
   * @param {boolean} isOwnWork otherwise it is stored only once it is edited
   */
  add(draft, isOwnWork) {
    const before = this.current;
    this.#show({ ...draft, id: Math.random(), time: Date.now() });
    this.#writing = isOwnWork ? this.current.id : undefined;
    this.#beforeRemoval = undefined;
    this.#isRemoving = onlyRemoves(before.input, draft.input);

    if (isOwnWork) this.#keep(this.current);
    this.remember();
  }

  /** @param {Draft} draft with the content of the one that shows */
  #changeView(draft) {
    this.#trail.shown = draft;
    if (this.#own.has(draft.id)) this.#store.update(draft);
    this.remember();
  }

  /** @param {Draft} draft the one that shows, whose record goes on with the next step */
  #leaveOnTrail(draft) {
    const step = { ...draft, id: Math.random() };
    this.#recordOf.set(step.id, draft.id);
    this.#trail.shown = step;
    this.#show(draft);
  }

  /**
   * @param {Draft} before
   * @param {Draft} next
   */
  #keepRemovedText(before, next) {
    if (!this.#isRemoving) this.#beforeRemoval = before;
    this.#isRemoving = onlyRemoves(before.input, next.input);

    if (!this.#beforeRemoval || !removesMuch(this.#beforeRemoval.input, next.input)) return;
    const kept = { ...this.#beforeRemoval, id: Math.random(), time: this.#beforeRemoval.time - 1 };
    this.#beforeRemoval = undefined;
    this.#keep(next); // first, or the record's old text would be a twin
    this.#keep(kept);
  }

  /**
   * A draft that is empty, or equal to a stored one, is not stored.
   * @param {Draft} draft
   */
  #keep(draft) {
    if (!isEmpty(draft) && !this.#store.hasTwinOf(draft)) {
      this.#own.add(draft.id);
      this.#store.put(draft);
    } else if (this.#own.delete(draft.id)) this.#store.remove(draft);
  }

  /** @param {Draft} draft a stored one */
  delete(draft) {
    const trail = this.#trailOf(draft.problem);
    const isGone = (/** @type {Draft} */ other) =>
      other.id === draft.id ||
      this.#recordOf.get(other.id) === draft.id ||
      hasSameContent(other, draft);
    const isShown = trail.shown !== undefined && isGone(trail.shown);

    if (isShown) trail.show(draftOf(problemNamed(draft.problem)), () => true);
    trail.remove(isGone);
    this.#own.delete(draft.id);
    this.#store.delete(draft);
    if (isShown && trail === this.#trail) this.step(0);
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
    const trail = this.#trails.get(problem) ?? new Trail(drafts);
    this.#trails.set(problem, trail);
    return trail;
  }

  /** @param {Draft} draft */
  #show(draft) {
    this.#trail.show(draft, ({ id }) => this.#own.has(id) || this.#recordOf.has(id));
  }

  #forget() {
    history.replaceState(null, "", `#${this.current.problem}`);
    this.#store.forget();
    this.#trails.clear();
    this.followAddress();
  }
}
