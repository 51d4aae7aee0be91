// The drafts of this tab, and which one shows. Each entry of the history belongs to a draft, and a
// link opens as a draft of its own, so Back leads to what was there before it.
import { draftOf, hasSameContent } from "./draft.js";
import { readAddress } from "./link.js";
import { problemNamed } from "../problems.js";
import * as storage from "./storage.js";

/** @typedef {import("./draft.js").Draft} Draft */

// Browsers limit how often the history may be written.
const MAX_SAVES_PER_SECOND = 8;

export class Session {
  /** @type {Draft[]} the one that shows comes last */
  #drafts = [];
  #address = "";
  /** @type {Map<number, Draft>} by id, each draft as it was when it was opened or last kept */
  #kept = new Map();
  /** @type {Set<number>} the ids of those that the browser could not keep */
  #notKept = new Set();
  #recentSaves = 0;
  #isSaveDue = false;
  #onOpen;

  /** @param {(earlier: Draft[]) => void} onOpen is told the drafts that a new one has come in front of */
  constructor(onOpen) {
    this.#onOpen = onOpen;
    addEventListener("popstate", () => this.#followAddress());
    for (const leaving of ["beforeunload", "pagehide"])
      addEventListener(leaving, () => this.#isSaveDue && this.#saveNow());
    storage.onClearedElsewhere(() => this.#forget());
  }

  start() {
    storage.migrate();
    this.#drafts = storage.tabDrafts();
    this.#followAddress();
  }

  get current() {
    return this.#drafts[this.#drafts.length - 1];
  }

  get isKept() {
    return !this.#notKept.has(this.current.id);
  }

  /**
   * @param {Draft} draft the current one, edited
   * @param {string} [link] to it; an earlier one no longer tells what the page shows
   */
  keep(draft, link) {
    this.#bringForward(draft);
    this.#address = link ?? `#${draft.problem}`;
    if (this.#address === location.hash) this.#saveSoon();
    else this.#saveNow();
  }

  /** @param {string} name of a problem */
  goTo(name) {
    if (name === this.current.problem) return;
    this.#saveNow();
    history.pushState(null, "", `#${name}`);
    this.#followAddress();
  }

  clear() {
    storage.clearStored();
    this.#forget();
  }

  #forget() {
    history.replaceState(null, "", `#${this.current.problem}`);
    this.#drafts = [];
    this.#isSaveDue = false;
    this.#followAddress();
  }

  /** @param {Draft} draft */
  #bringForward(draft) {
    const others = this.#drafts.filter(({ id }) => id !== draft.id);
    const dropped = others
      .filter(({ problem }) => problem === draft.problem)
      .slice(0, 1 - storage.DRAFTS_PER_PROBLEM);
    this.#drafts = [...others.filter((other) => !dropped.includes(other)), draft];
  }

  #followAddress() {
    if (this.#isSaveDue) this.#storeCurrent();
    const { name, fields } = readAddress();
    const problem = problemNamed(name);
    const inTab = this.#drafts.filter((draft) => draft.problem === problem.name);
    const known = inTab.find(({ id }) => id === storage.idOfEntry());
    const linked = fields && problem.name === name ? draftOf(problem, fields) : undefined;
    const own = storage.ownDrafts(problem.name);
    const draft = known ?? linked ?? inTab.at(-1) ?? own.at(-1) ?? draftOf(problem);
    const isNew = !this.#kept.has(draft.id);
    if (isNew) this.#kept.set(draft.id, draft);
    this.#bringForward(draft);
    this.#address = location.href;
    this.#saveNow();
    const earlier = [...own, ...inTab].filter(
      (other, i, all) =>
        ![draft, ...all.slice(i + 1)].some((later) => hasSameContent(later, other)),
    );
    this.#onOpen(isNew ? earlier : []);
  }

  #storeCurrent() {
    const draft = this.current;
    if (storage.storeOwn(draft, this.#kept.get(draft.id) ?? draft)) {
      this.#kept.set(draft.id, draft);
      this.#notKept.delete(draft.id);
    } else {
      this.#notKept.add(draft.id);
    }
  }

  #saveNow() {
    this.#isSaveDue = false;
    this.#storeCurrent();
    storage.storeForTab(this.#drafts, this.#address);
  }

  // At once, unless the typing is very fast: what is saved as the page unloads may come too late.
  #saveSoon() {
    this.#isSaveDue = true;
    if (this.#recentSaves === MAX_SAVES_PER_SECOND) return;
    this.#saveNow();
    this.#recentSaves++;
    setTimeout(() => {
      this.#recentSaves--;
      if (this.#isSaveDue) this.#saveSoon();
    }, 1000);
  }
}
