// One problem's history in this tab: the drafts along which Undo and Redo move. No two have one id.

/** @typedef {import("./draft.js").Draft} Draft */

const MAX_CHARACTERS = 5e7;

export class Trail {
  #drafts;
  #at;

  /** @param {Draft[]} drafts the last is shown */
  constructor(drafts) {
    this.#drafts = drafts;
    this.#at = drafts.length - 1;
  }

  get shown() {
    return this.#drafts[this.#at];
  }

  set shown(draft) {
    this.#drafts[this.#at] = draft;
  }

  /** @returns {readonly Draft[]} */
  get drafts() {
    return this.#drafts;
  }

  /**
   * @param {number} way -1 for Undo, and 1 for Redo
   * @returns {Draft | undefined}
   */
  neighbour(way) {
    return this.#drafts[this.#at + way];
  }

  /** @param {number} way */
  step(way) {
    this.#at += way;
  }

  /**
   * Shows a draft, from which Undo leads back to the one that showed before. The drafts that were
   * undone move to the far start of the trail, if they are worth keeping.
   * @param {Draft} draft
   * @param {(undone: Draft) => boolean} isWorthKeeping
   */
  show(draft, isWorthKeeping) {
    const undone = this.#drafts.slice(this.#at + 1).filter(isWorthKeeping);
    const others = [...undone, ...this.#drafts.slice(0, this.#at + 1)];
    this.#drafts = [...others.filter(({ id }) => id !== draft.id), draft];

    let size = this.#drafts.reduce((sum, { input }) => sum + input.length, 0);
    while (size > MAX_CHARACTERS && this.#drafts.length > 2)
      size -= this.#drafts.shift()?.input.length ?? 0;
    this.#at = this.#drafts.length - 1;
  }

  /** @param {(draft: Draft) => boolean} isGone of any draft but the one that shows */
  remove(isGone) {
    const { shown } = this;
    this.#drafts = this.#drafts.filter((draft) => draft === shown || !isGone(draft));
    this.#at = this.#drafts.indexOf(shown);
  }
}
