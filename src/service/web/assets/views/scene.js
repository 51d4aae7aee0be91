// What a skyline drawing holds: the buildings, the right outline, and a program's wrong one.

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {Schemas["Point"]} Point */
/** @typedef {ReturnType<typeof sceneOf>} Scene */
/** @typedef {{ low: number, high: number }} Range */

const FEW_VALUES = 80;

/** @param {number[]} values */
function distinct(values) {
  const sorted = [...new Set(values)].sort((one, other) => one - other);
  return sorted.length > 1 ? sorted : [sorted[0] ?? 0, (sorted[0] ?? 0) + 1];
}

/** @param {number[]} values ascending */
function hasTinyStep(values) {
  const least = (values[values.length - 1] - values[0]) / 100;
  return values.some((value, i) => value - values[i - 1] < least);
}

/**
 * The pairs of numbers in an output of either format. Lines with words, such as prompts, are left out.
 * @param {string} output
 * @returns {Point[]}
 */
function pointsOf(output) {
  const numbers = (output.replace(/^.*\p{L}.*$/gmu, "").match(/-?\d{1,15}/g) ?? []).map(Number);
  return Array.from({ length: numbers.length >> 1 }, (_, i) => ({
    x: numbers[2 * i],
    height: numbers[2 * i + 1],
  }));
}

/**
 * @param {Schemas["SkylineAnswer"]} answer
 * @param {import("../problems.js").Wrong} [wrong]
 */
export function sceneOf({ skyline, explain }, wrong) {
  const { buildings = [], roofs = [] } = explain ?? {};
  const boxes = buildings
    .map((building, index) => ({ ...building, index }))
    .filter(({ left, height, right }) => height > 0 && right > left);
  const theirs = pointsOf(wrong?.output ?? "");
  const edges = boxes.flatMap(({ left, right }) => [left, right]);
  return {
    skyline,
    buildings,
    roofs,
    boxes,
    theirs,
    difference: wrong?.difference.x,
    xs: distinct([...skyline, ...theirs].map(({ x }) => x).concat(edges)),
  };
}

/**
 * Whether one is the other after a small edit: at least half of their buildings are the same. Their
 * edges say little, since two large cities share most of them.
 * @param {Scene} one
 * @param {Scene} other
 */
export function isSameCity(one, other) {
  const [before, after] = [one, other].map(({ buildings, skyline }) =>
    (buildings.length > 0 ? buildings : skyline).map((part) => Object.values(part).join()),
  );
  const known = new Set(before);
  return (
    2 * after.filter((part) => known.has(part)).length >= Math.max(before.length, after.length)
  );
}

/**
 * The points in a range, after the one that sets the height at its start.
 * @param {Point[]} points
 * @param {Range} range
 */
const pointsIn = (points, { low, high }) =>
  points.filter(({ x }, i) => x <= high && (x >= low || (points[i + 1]?.x ?? Infinity) >= low));

/**
 * The part of a scene that shows. Its heights are those that the other axis must tell apart.
 * @param {Scene} scene
 * @param {Range} range
 */
export function sightOf(scene, range) {
  const [skyline, theirs] = [scene.skyline, scene.theirs].map((points) => pointsIn(points, range));
  const boxes = scene.boxes.filter(({ left, right }) => right > range.low && left < range.high);
  const measured = [...skyline, ...theirs, ...(boxes.length <= FEW_VALUES ? boxes : [])];
  return {
    skyline,
    theirs,
    boxes,
    heights: distinct([0, ...measured.map(({ height }) => Math.max(0, height))]),
  };
}

/**
 * Whether a range holds few edges, and true scale would hide a step among them or their heights.
 * @param {Scene} scene
 * @param {Range} range
 */
export function isCramped(scene, range) {
  const xs = scene.xs.filter((x) => range.low <= x && x <= range.high);
  return xs.length <= FEW_VALUES && (hasTinyStep(xs) || hasTinyStep(sightOf(scene, range).heights));
}
