// The shapes of a skyline drawing: the buildings, the outline and its key points, and a program's.
import { svg } from "../dom.js";
import { DIGIT_WIDTH } from "./plot.js";

/** @typedef {import("../api.js").Schemas} Schemas */
/** @typedef {ReturnType<typeof import("./plot.js").plot>} Plot */
/** @typedef {Schemas["Building"]} Box */

// Buildings share a few paths, since an element for each would make thousands of them crawl.
const TINTS = 6;
const MAX_OUTLINED = 300;
const MAX_LABELS = 24;
const LABEL_HEIGHT = 15;

/**
 * @param {Plot} scale
 * @param {Box} box
 */
export const boxPath = ({ x, y }, { left, height, right }) =>
  `M${x(left)} ${y(0)}V${y(height)}H${x(right)}V${y(0)}Z`;

/**
 * @param {Plot} scale
 * @param {import("./scene.js").Scene["boxes"]} buildings
 */
function drawBuildings(scale, buildings) {
  const paths = Array(TINTS).fill("");
  for (const box of buildings) paths[box.index % TINTS] += boxPath(scale, box);
  const style = buildings.length <= MAX_OUTLINED ? "buildings outlined" : "buildings";
  return svg("g", { class: style }, ...paths.map((d) => svg("path", { d })));
}

/**
 * The last point is labelled first. Each label takes a side of its point that is free, if one is.
 * @param {Plot} scale
 * @param {Schemas["Point"][]} points
 */
function drawLabels({ x, y, left, width }, points) {
  /** @type {{ x: number, end: number, y: number }[]} */
  const taken = [];
  const labelled = [
    ...points.slice(-1),
    ...(points.length <= MAX_LABELS ? points.slice(0, -1) : []),
  ];
  return labelled.flatMap((point) => {
    const text = `${point.x}, ${point.height}`;
    const length = DIGIT_WIDTH * text.length;
    const place = [x(point.x) + 6, x(point.x) - 6 - length]
      .map((start) => ({ x: start, end: start + length, y: y(point.height) - 7 }))
      .find(
        (own) =>
          own.x >= left &&
          own.end <= width &&
          !taken.some(
            (other) =>
              other.end + 4 > own.x &&
              own.end + 4 > other.x &&
              Math.abs(other.y - own.y) < LABEL_HEIGHT,
          ),
      );
    if (!place) return [];
    taken.push(place);
    return [svg("text", { class: "label", x: place.x, y: place.y }, text)];
  });
}

/**
 * @param {Plot} scale
 * @param {Schemas["Point"][]} points
 * @param {string} whose a class
 */
function drawOutline(scale, points, whose = "") {
  if (points.length === 0) return [];
  const { x, y, low, high } = scale;
  const inSight = points.filter((point) => point.x >= low);
  const steps = inSight.map((point) => `H${x(point.x)}V${y(point.height)}`).join("");
  const start = `M${x(points[0].x)} ${y(points[0].x < low ? points[0].height : 0)}`;
  const end = points.at(-1)?.height ? `H${x(high)}` : "";
  const dots = inSight.map((point) => `M${x(point.x)} ${y(point.height)}h0`).join("");
  const style = `${whose} ${points.length > MAX_OUTLINED ? "dense" : ""}`;
  return [
    svg("path", { class: `outline ${style}`, d: start + steps + end }),
    svg("path", { class: `points ${style}`, d: dots }),
  ];
}

/**
 * @param {Plot} scale
 * @param {ReturnType<typeof import("./scene.js").sightOf>} sight
 * @param {number | undefined} marked an x to draw a line at
 */
export function drawCity(scale, { boxes, skyline, theirs }, marked) {
  const isMarked = marked !== undefined && scale.low <= marked && marked <= scale.high;
  return [
    scale.axes(),
    drawBuildings(scale, boxes),
    ...(isMarked
      ? [svg("path", { class: "marked", d: `M${scale.x(marked)} 0V${scale.y(0)}` })]
      : []),
    ...drawOutline(scale, skyline),
    ...drawOutline(scale, theirs, "theirs"),
    ...drawLabels(
      scale,
      skyline.filter(({ x }) => x >= scale.low),
    ),
  ];
}
