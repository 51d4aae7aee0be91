// Undo and Redo of typing in the input box. The browser's own list goes on past a text that the page
// has put there, and then joins two inputs into one.

/** @typedef {{ text: string, start: number, end: number }} Moment a text and its selection */

const MAX_CHARACTERS = 5e7;

/** @param {HTMLTextAreaElement} box */
export const momentOf = ({ value, selectionStart, selectionEnd }) => ({
  text: value,
  start: selectionStart,
  end: selectionEnd,
});

export class Typing {
  /** @type {Moment[]} */
  #past = [];
  /** @type {Moment[]} */
  #future = [];
  /** @type {{ kind: string, caret: number } | undefined} */
  #last;

  /**
   * Keys of one kind in one place are one step.
   * @param {Moment} before
   * @param {Moment} after
   * @param {string} kind the event's inputType
   */
  add(before, after, kind) {
    const goesOn =
      /^(insertText|insertCompositionText|deleteContent)/.test(kind) &&
      kind === this.#last?.kind &&
      before.start === this.#last.caret &&
      before.start === before.end;
    if (!goesOn) this.#past.push(before);
    if (this.#past.length * before.text.length > MAX_CHARACTERS) this.#past.shift();
    this.#future = [];
    this.#last = { kind, caret: after.start };
  }

  /**
   * @param {number} way -1 for Undo, and 1 for Redo
   * @param {Moment} now
   */
  step(way, now) {
    const [from, to] = way < 0 ? [this.#past, this.#future] : [this.#future, this.#past];
    if (from.length > 0) to.push(now);
    this.#last = undefined;
    return from.pop();
  }
}
