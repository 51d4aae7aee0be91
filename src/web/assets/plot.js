// The scales and axes of a plot of whole numbers.
import { svg } from "./dom.js";

/**
 * @typedef {object} Axis
 * @property {(value: number) => number} fraction how far along a value lies, from 0 to 1
 * @property {(count: number) => number[]} ticks at most about this many values to label
 * @property {number} digits in its longest value
 */

const MARGIN = { top: 24, right: 14, bottom: 28 };
const DIGIT_WIDTH = 7;
const INSET = 0.04; // of the width, at either side

/** @param {number[]} values ascending */
const digitsOf = (values) => Math.max(`${values[0]}`.length, `${values.at(-1)}`.length);

/**
 * @param {number[]} values at least two, distinct and ascending
 * @returns {Axis}
 */
export function trueAxis(values) {
  const [low, high] = [values[0], values[values.length - 1]];
  return {
    digits: digitsOf(values),
    fraction: (value) => (value - low) / (high - low),
    ticks(count) {
      const rough = Math.max(1, (high - low) / count);
      const power = 10 ** Math.floor(Math.log10(rough));
      const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
      const first = Math.ceil(low / step);
      const length = Math.floor(high / step) - first + 1;
      return Array.from({ length }, (_, i) => (first + i) * step);
    },
  };
}

/**
 * Spaces the values evenly, so that a step of 1 shows as well as a step of 9,000.
 * @param {number[]} values at least two, distinct and ascending
 * @returns {Axis}
 */
export function evenAxis(values) {
  const ranks = new Map(values.map((value, rank) => [value, rank]));
  return {
    digits: digitsOf(values),
    fraction: (value) => (ranks.get(value) ?? 0) / (values.length - 1),
    ticks: (count) => values.filter((_, rank) => rank % Math.ceil(values.length / count) === 0),
  };
}

/**
 * @param {Axis} across
 * @param {Axis} up
 * @param {number} width in pixels
 * @param {number} height
 */
export function plot(across, up, width, height) {
  const [left, right] = [16 + DIGIT_WIDTH * up.digits, width - MARGIN.right];
  const floor = height - MARGIN.bottom;

  /** @param {number} value */
  const x = (value) => left + (right - left) * (INSET + (1 - 2 * INSET) * across.fraction(value));
  /** @param {number} value */
  const y = (value) => floor - (floor - MARGIN.top) * up.fraction(value);

  function axes() {
    const xs = across.ticks(Math.max(1, (right - left) / (14 + DIGIT_WIDTH * across.digits)));
    const ys = up.ticks(height / 28);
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

  return { x, y, axes, width };
}
