// Takes back what a button or a file did to a draft. Typing is the text box's own to undo.

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {{ before: Partial<Draft>, after: Partial<Draft> }} Step */

const MAX_STEPS = 50;

/**
 * @param {Draft} draft
 * @param {Partial<Draft>} changes
 * @returns {Step}
 */
function stepOf(draft, changes) {
  const before = Object.entries(draft).filter(([name]) => name in changes);
  return { before: Object.fromEntries(before), after: changes };
}

/** The steps of one draft. */
export class Steps {
  /** @type {Record<"undo" | "redo", Step[]>} */
  #toBe = { undo: [], redo: [] };

  /**
   * @param {Draft} draft
   * @param {Partial<Draft>} changes that are about to be made
   */
  record(draft, changes) {
    this.#toBe = {
      undo: [...this.#toBe.undo.slice(1 - MAX_STEPS), stepOf(draft, changes)],
      redo: [],
    };
  }

  /** @param {"undo" | "redo"} way */
  can(way) {
    return this.#toBe[way].length > 0;
  }

  /**
   * Whether nothing has been typed over the last step, which the box would have to undo first.
   * @param {"undo" | "redo"} way
   * @param {Draft} draft
   * @param {keyof Draft} [field] that the step must have changed
   */
  isNext(way, draft, field) {
    const step = this.#toBe[way].at(-1);
    if (!step || (field && step.before[field] === step.after[field])) return false;
    const fields = field ? [field] : /** @type {const} */ (["input", "output", "examOutput"]);
    return fields.every((name) => (step.after[name] ?? draft[name]) === draft[name]);
  }

  /**
   * Gives the changes to make. What they replace can be had back the other way.
   * @param {"undo" | "redo"} way
   * @param {Draft} draft
   */
  take(way, draft) {
    const changes = this.#toBe[way].pop()?.before ?? {};
    this.#toBe[way === "undo" ? "redo" : "undo"].push(stepOf(draft, changes));
    return changes;
  }
}
