// Shows a skyline, and names the building under the pointer or the arrow keys.
import { boxPath, drawBuildings, drawOutline } from "./city.js";
import { clamp, html, onKeys, set, svg } from "./dom.js";
import { evenAxis, plot, trueAxis } from "./plot.js";

/** @typedef {import("./api.js").Schemas} Schemas */

const HINT = "Point at a roof, or focus the drawing and use the arrow keys.";

/** @param {number[]} values */
function distinct(values) {
  const sorted = [...new Set(values)].sort((one, other) => one - other);
  return sorted.length > 1 ? sorted : [0, 1];
}

/**
 * The buildings that take up room, and all the coordinates in the drawing.
 * @param {Schemas["SkylineAnswer"]} answer
 */
function sceneOf({ skyline, explain }) {
  const boxes =
    explain?.buildings.filter(({ left, height, right }) => height > 0 && right > left) ?? [];
  return {
    boxes,
    xs: distinct([
      ...skyline.map(({ x }) => x),
      ...boxes.flatMap(({ left, right }) => [left, right]),
    ]),
    heights: distinct([...skyline, ...boxes].map(({ height }) => height)),
  };
}

/**
 * Whether there are few values, and two of them too close to tell apart at true scale.
 * @param {number[]} values ascending
 */
function isCramped(values) {
  const least = (values[values.length - 1] - values[0]) / 300;
  return values.length <= 80 && values.some((value, i) => value - values[i - 1] < least);
}

/**
 * @param {Schemas["Roof"]} roof
 * @param {Schemas["Building"]} building
 */
const describeRoof = (roof, { left, height, right }) =>
  `Building ${roof.building + 1} (left ${left}, height ${height}, right ${right}) ` +
  `is the roof from x=${roof.left} to x=${roof.right}.`;

/**
 * @param {number} count
 * @param {string} noun
 */
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @returns {import("./problems.js").View<Schemas["SkylineAnswer"]>} */
export function skylineView() {
  const headline = html("p", { class: "headline" });
  const caption = html("p", { class: "caption" });
  const spacing = html("input", { type: "checkbox", role: "switch" });
  const spacingRow = html(
    "label",
    { class: "switch" },
    spacing,
    "Space the values evenly, not to scale",
  );
  const drawing = svg("svg", { "aria-hidden": "true" });
  const [owner, stretch] = [svg("path", { class: "owner" }), svg("path", { class: "stretch" })];
  // A layer of its own, so that pointing does not paint the buildings again.
  const pointer = svg("svg", { class: "pointer", "aria-hidden": "true" }, owner, stretch);
  const stage = html(
    "div",
    { class: "stage", tabindex: 0, role: "slider", "aria-label": "Roof", "aria-valuemin": 1 },
    drawing,
    pointer,
  );
  /** @type {Schemas["SkylineAnswer"]} */
  let answer = { skyline: [] };
  let scene = sceneOf(answer);
  let scale = fit();
  let chosen = -1;

  const roofs = () => answer.explain?.roofs ?? [];

  function fit() {
    const axis = spacing.checked ? evenAxis : trueAxis;
    return plot(axis(scene.xs), axis(scene.heights), stage.clientWidth, stage.clientHeight);
  }

  /** @param {number} index of a roof, or -1 */
  function choose(index) {
    const roof = roofs()[(chosen = index)];
    const building = roof && answer.explain?.buildings[roof.building];
    caption.textContent = building ? describeRoof(roof, building) : roofs().length > 0 ? HINT : "";
    set(owner, { d: building ? boxPath(scale, building) : "" });
    set(stretch, {
      d: roof ? `M${scale.x(roof.left)} ${scale.y(roof.height)}H${scale.x(roof.right)}` : "",
    });
    set(stage, {
      "aria-valuenow": Math.max(1, index + 1),
      "aria-valuetext": caption.textContent || "none",
    });
  }

  function draw() {
    if (stage.clientWidth === 0) return;
    scale = fit();
    const buildings = drawBuildings(scale, scene.boxes);
    drawing.replaceChildren(scale.axes(), buildings, ...drawOutline(scale, answer.skyline));
    choose(chosen);
  }

  /** @param {PointerEvent} event */
  function point({ clientX }) {
    const x = clientX - stage.getBoundingClientRect().left;
    choose(roofs().findIndex(({ left, right }) => scale.x(left) <= x && x < scale.x(right)));
  }

  /** @param {number} index */
  const moveTo = (index) => choose(clamp(index, 0, roofs().length - 1));

  new ResizeObserver(draw).observe(stage);
  spacing.addEventListener("change", draw);
  stage.addEventListener("pointermove", point);
  stage.addEventListener("pointerdown", point);
  stage.addEventListener("focus", () => moveTo(chosen));
  onKeys(stage, {
    ArrowLeft: () => moveTo(chosen - 1),
    ArrowRight: () => moveTo(chosen + 1),
    Home: () => moveTo(0),
    End: () => moveTo(Infinity),
  });

  return {
    element: html("div", { class: "skyline" }, headline, caption, stage, spacingRow),
    show(answers, index) {
      answer = answers[index];
      scene = sceneOf(answer);
      spacing.checked = isCramped(scene.xs) || isCramped(scene.heights);
      chosen = -1;
      const source = answer.explain
        ? ` from ${counted(answer.explain.buildings.length, "building")}`
        : "";
      headline.textContent = counted(answer.skyline.length, "key point") + source;
      set(stage, { "aria-valuemax": Math.max(1, roofs().length) });
      draw();
    },
  };
}
