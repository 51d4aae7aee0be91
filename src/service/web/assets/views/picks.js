// What can be picked in a skyline: any building, seen or hidden, and any gap.

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * A stretch of x, and the index of the building that it belongs to; none for a gap.
 * @typedef {{ left: number, right: number, building?: number }} Pick
 */

const MAX_ROOFS_NAMED = 3;

/**
 * The roofs, and the gaps between them, from left to right.
 * @param {Scene} scene
 * @returns {Pick[]}
 */
export const stretchesOf = ({ roofs }) =>
  roofs.flatMap((roof, i) =>
    roofs[i - 1]?.right < roof.left
      ? [{ left: roofs[i - 1].right, right: roof.left }, roof]
      : [roof],
  );

/**
 * @param {Scene} scene
 * @param {number} building
 * @returns {Pick | undefined}
 */
export const pickBuilding = ({ buildings }, building) =>
  buildings[building] && { ...buildings[building], building };

/**
 * The lowest building that holds the point, so that a hidden one is picked by its own top.
 * @param {Scene} scene
 * @param {number} x
 * @param {number} y
 */
export function pickAt(scene, x, y) {
  const covers = (/** @type {Pick} */ { left, right }) => left <= x && x < right;
  const [lowest] = scene.boxes
    .filter((box) => covers(box) && box.height >= y)
    .sort((a, b) => a.height - b.height || a.right - a.left - (b.right - b.left));
  return lowest ? pickBuilding(scene, lowest.index) : stretchesOf(scene).find(covers);
}

/**
 * @param {Scene} scene
 * @param {Pick} pick
 */
export const roofsOf = ({ roofs }, pick) =>
  roofs.filter(({ building }) => building === pick.building);

/**
 * @param {Scene} scene
 * @param {Pick} pick
 * @param {number[]} lines
 */
export function describePick(scene, pick, lines) {
  const span = (/** @type {Pick} */ { left, right }) => `from x=${left} to x=${right}`;
  if (pick.building === undefined) return `A gap: no building stands ${span(pick)}.`;
  const { left, height, right } = scene.buildings[pick.building];
  const name = `The building on line ${lines[pick.building]} (left ${left}, height ${height}, right ${right})`;
  const roofs = roofsOf(scene, pick).map(span);
  if (height === 0 || left === right) return `${name} takes up no room.`;
  if (roofs.length === 0) return `${name} is hidden: others are as tall or taller all along it.`;
  const more = roofs.length > MAX_ROOFS_NAMED ? [`in ${roofs.length - MAX_ROOFS_NAMED} more`] : [];
  return `${name} is the roof ${new Intl.ListFormat("en").format([...roofs.slice(0, MAX_ROOFS_NAMED), ...more])}.`;
}
