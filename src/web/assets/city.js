// The shapes of a skyline drawing: the buildings, the outline and its key points.
import { svg } from "./dom.js";

/** @typedef {import("./api.js").Schemas} Schemas */
/** @typedef {ReturnType<typeof import("./plot.js").plot>} Plot */
/** @typedef {Schemas["Building"]} Box */

// Buildings share a few paths, since an element for each would make thousands of them crawl.
const TINTS = 6;
const MAX_OUTLINED = 300;
const MAX_LABELS = 24;

/**
 * @param {Plot} scale
 * @param {Box} box
 */
export const boxPath = ({ x, y }, { left, height, right }) =>
  `M${x(left)} ${y(0)}V${y(height)}H${x(right)}V${y(0)}Z`;

/**
 * @param {Plot} scale
 * @param {Box[]} buildings
 */
export function drawBuildings(scale, buildings) {
  const paths = Array(TINTS).fill("");
  buildings.forEach((building, i) => (paths[i % TINTS] += boxPath(scale, building)));
  const style = buildings.length <= MAX_OUTLINED ? "buildings outlined" : "buildings";
  return svg("g", { class: style }, ...paths.map((d) => svg("path", { d })));
}

/**
 * Leaves out each label that would run into one before it.
 * @param {Plot} scale
 * @param {Schemas["Point"][]} points
 */
function drawLabels({ x, y, width }, points) {
  /** @type {{ end: number, y: number }[]} */
  const taken = [];
  return points.flatMap((point) => {
    const text = `${point.x}, ${point.height}`;
    const place = { x: x(point.x) + 6, y: y(point.height) - 7 };
    const end = place.x + 7 * text.length;
    const isInTheWay = taken.some(
      (other) => other.end > place.x && Math.abs(other.y - place.y) < 14,
    );
    if (end > width || isInTheWay) return [];
    taken.push({ end, y: place.y });
    return [svg("text", { class: "label", ...place }, text)];
  });
}

/**
 * @param {Plot} scale
 * @param {Schemas["Point"][]} points
 */
export function drawOutline(scale, points) {
  if (points.length === 0) return [];
  const { x, y } = scale;
  const steps = points.map((point) => `H${x(point.x)}V${y(point.height)}`).join("");
  const dots = points.map((point) => `M${x(point.x)} ${y(point.height)}h0`).join("");
  const density = points.length > MAX_OUTLINED ? "dense" : "";
  return [
    svg("path", { class: `outline ${density}`, d: `M${x(points[0].x)} ${y(0)}${steps}` }),
    svg("path", { class: `points ${density}`, d: dots }),
    ...(points.length <= MAX_LABELS ? drawLabels(scale, points) : []),
  ];
}
