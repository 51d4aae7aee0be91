// The scales and axes of a plot of whole numbers.
import { clamp, svg } from "../dom.js";

/**
 * @typedef {object} Axis
 * @property {(value: number) => number} fraction how far along a value lies, from 0 to 1
 * @property {(fraction: number) => number} valueAt the reverse
 * @property {(count: number, low: number, high: number) => number[]} ticks at most about so many
 * @property {number} steps between its two ends
 * @property {number} digits in its longest value
 */

/** @typedef {{ from: number, to: number }} Window the part of an axis that shows, as fractions */

const MARGIN = { top: 24, right: 14, bottom: 28 };
export const DIGIT_WIDTH = 7;
const INSET = 0.04; // of the width, at either side

/** @param {number[]} values ascending */
const digitsOf = (values) => Math.max(`${values[0]}`.length, `${values.at(-1)}`.length);

/**
 * How many of the values are at most this one.
 * @param {number[]} values ascending
 * @param {number} value
 */
function countUpTo(values, value) {
  let [low, high] = [0, values.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/**
 * @param {number[]} values at least two, distinct and ascending
 * @returns {Axis}
 */
export function trueAxis(values) {
  const [first, last] = [values[0], values[values.length - 1]];
  return {
    digits: digitsOf(values),
    steps: last - first,
    fraction: (value) => (value - first) / (last - first),
    valueAt: (fraction) => first + fraction * (last - first),
    ticks(count, low, high) {
      const rough = Math.max(1, (high - low) / count);
      const power = 10 ** Math.floor(Math.log10(rough));
      const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
      const start = Math.ceil(Math.max(first, low) / step);
      const length = Math.floor(Math.min(last, high) / step) - start + 1;
      return Array.from({ length }, (_, i) => (start + i) * step);
    },
  };
}

/**
 * Spaces the values evenly, so that a step of 1 shows as well as a step of 9,000.
 * @param {number[]} values at least two, distinct and ascending
 * @returns {Axis}
 */
export function evenAxis(values) {
  const steps = values.length - 1;
  const widthOf = (/** @type {number} */ rank) => values[rank + 1] - values[rank];
  return {
    digits: digitsOf(values),
    steps,
    fraction(value) {
      const rank = clamp(countUpTo(values, value) - 1, 0, steps - 1);
      return (rank + (value - values[rank]) / widthOf(rank)) / steps;
    },
    valueAt(fraction) {
      const rank = clamp(Math.floor(fraction * steps), 0, steps - 1);
      return values[rank] + (fraction * steps - rank) * widthOf(rank);
    },
    ticks(count, low, high) {
      const inSight = values.filter((value) => low <= value && value <= high);
      return inSight.filter((_, rank) => rank % Math.ceil(inSight.length / count) === 0);
    },
  };
}

/**
 * The least and the greatest value in a window, with its insets.
 * @param {Axis} axis
 * @param {Window} window
 */
export function rangeOf(axis, { from, to }) {
  const inset = ((to - from) * INSET) / (1 - 2 * INSET);
  return { low: axis.valueAt(from - inset), high: axis.valueAt(to + inset) };
}

/**
 * What lies outside the window is drawn on its edge.
 * @param {Axis} across
 * @param {Axis} up
 * @param {Window} window
 * @param {{ width: number, height: number }} size in pixels
 */
export function plot(across, up, window, { width, height }) {
  const [left, right] = [16 + DIGIT_WIDTH * up.digits, width - MARGIN.right];
  const floor = height - MARGIN.bottom;
  const start = left + (right - left) * INSET;
  const pixelsPerWhole = ((right - left) * (1 - 2 * INSET)) / (window.to - window.from);
  const { low, high } = rangeOf(across, window);
  const rounded = (/** @type {number} */ pixel) => Math.round(pixel * 100) / 100;

  /** @param {number} value */
  const x = (value) =>
    rounded(clamp(start + pixelsPerWhole * (across.fraction(value) - window.from), left, right));
  /** @param {number} value */
  const y = (value) => rounded(floor - (floor - MARGIN.top) * clamp(up.fraction(value), 0, 1));
  /** @param {number} pixel */
  const fractionAt = (pixel) => window.from + (pixel - start) / pixelsPerWhole;

  function axes() {
    const xs = across.ticks(
      Math.max(1, Math.floor((right - left) / (16 + DIGIT_WIDTH * across.digits))),
      low,
      high,
    );
    const ys = up.ticks(Math.floor(height / 28), up.valueAt(0), up.valueAt(1));
    const marks = xs.map((value) => `M${x(value)} ${floor}v5`).join("");
    return svg(
      "g",
      {},
      svg("path", {
        class: "grid",
        d: ys.map((value) => `M${left} ${y(value)}H${right}`).join(""),
      }),
      svg("path", { class: "axis", d: `M${left} ${MARGIN.top}V${floor}H${right}${marks}` }),
      ...xs.map((value) =>
        svg("text", { x: x(value), y: floor + 19, "text-anchor": "middle" }, `${value}`),
      ),
      ...ys.map((value) =>
        svg("text", { x: left - 7, y: y(value) + 4, "text-anchor": "end" }, `${value}`),
      ),
    );
  }

  return {
    x,
    y,
    axes,
    left,
    width,
    low,
    high,
    fractionAt,
    xAt: (/** @type {number} */ pixel) => across.valueAt(fractionAt(pixel)),
    heightAt: (/** @type {number} */ pixel) => up.valueAt((floor - pixel) / (floor - MARGIN.top)),
  };
}
