// What an edit has done to a text.

// "1 2" is the shortest line that an input can have.
const SHORTEST_LINE = 3;

/**
 * How many characters the two texts share at their start, and how many more at their end.
 * @param {string} before
 * @param {string} after
 */
export function sharedEnds(before, after) {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { start, end };
}

/**
 * @param {string} before
 * @param {string} after
 */
export function onlyRemoves(before, after) {
  const { start, end } = sharedEnds(before, after);
  return after.length < before.length && start + end === after.length;
}

/**
 * Whether so much is gone that the text before must be kept: a whole line, parts of two lines, or
 * several characters that are half the text or more.
 * @param {string} before
 * @param {string} after
 */
export function removesMuch(before, after) {
  const { start, end } = sharedEnds(before, after);
  const removed = before.slice(start, before.length - end);
  if (removed.trim().includes("\n")) return true;
  if (removed.length > 1 && 2 * removed.length >= before.length) return true;

  const withNeighbours =
    (before[start - 1] ?? "\n") + removed + (before[before.length - end] ?? "\n");
  const wholeLines = withNeighbours.split("\n").slice(1, -1);
  return wholeLines.some((line) => line.trim().length >= SHORTEST_LINE);
}
