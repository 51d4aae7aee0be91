// Shows a skyline with its controls, and says what is picked in it.
import { toast } from "../clipboard.js";
import { button, clamp, counted, html, onKeys } from "../dom.js";
import { describePick, pickAt, pickBuilding, stretchesOf } from "./picks.js";
import { savePicture } from "./picture.js";
import { sceneOf } from "./scene.js";
import { Stage } from "./stage.js";
import { followGestures } from "./viewport.js";

/** @typedef {import("./picks.js").Pick} Pick */

const HINT =
  "Point at a building or a gap, or click to keep it. Ctrl with the wheel, or a pinch, zooms. A drag pans.";
const KEYS =
  "Keys, in the drawing: ← → go along the roofs, ↑ ↓ through the input's lines, + − 0 zoom, and Shift with ← → pans.";

/**
 * @param {string} name
 * @param {(value: number) => void} action
 */
function numberField(name, action) {
  const field = html("input", { type: "number", autocomplete: "off" });
  let last = NaN;
  const act = () => Number.isFinite((last = field.valueAsNumber)) && action(last);
  // After Enter, a browser still reports the change when the field loses the focus.
  field.addEventListener("change", () => field.valueAsNumber !== last && act());
  onKeys(field, { Enter: act });
  return html("label", {}, `${name} `, field);
}

/**
 * @param {Stage} stage
 * @param {(pick: Pick | undefined) => void} goTo
 */
function followKeys(stage, goTo) {
  const { viewport } = stage;

  /** @param {number} way 1 or -1 */
  const along = (way) => (/** @type {KeyboardEvent} */ event) => {
    if (event.shiftKey) return viewport.pan((way * viewport.width) / 4);
    const stretches = stretchesOf(stage.scene);
    const x = stage.pick?.left ?? stage.scale.low;
    const next =
      way > 0
        ? stretches.find(({ left }) => left > x)
        : stretches.filter(({ left }) => left < x).at(-1);
    goTo(next ?? stretches.at(way > 0 ? -1 : 0));
  };
  /** @param {number} way */
  const through = (way) => () =>
    goTo(
      pickBuilding(
        stage.scene,
        clamp((stage.pick?.building ?? -1) + way, 0, stage.scene.buildings.length - 1),
      ),
    );

  onKeys(stage.element, {
    ArrowLeft: along(-1),
    ArrowRight: along(1),
    ArrowUp: through(-1),
    ArrowDown: through(1),
    Home: () => goTo(stretchesOf(stage.scene)[0]),
    End: () => goTo(stretchesOf(stage.scene).at(-1)),
    "+": () => stage.zoom(2),
    "=": () => stage.zoom(2),
    "-": () => stage.zoom(1 / 2),
    0: () => viewport.show(0, 1),
  });
}

/**
 * @param {Stage} stage
 * @param {HTMLElement[]} fields
 */
const toolbar = (stage, ...fields) =>
  html(
    "div",
    { class: "tools" },
    button("+", () => stage.zoom(2), { "aria-label": "Zoom in" }),
    button("−", () => stage.zoom(1 / 2), { "aria-label": "Zoom out" }),
    button("Show all", () => stage.viewport.show(0, 1)),
    ...fields,
    button("Save as SVG", () => savePicture(stage.drawing, "skyline.svg")),
  );

/** @param {import("./scene.js").Scene} scene */
function describeDifference({ difference, theirs }) {
  if (difference === undefined) return [];
  const key =
    theirs.length > 0 ? [html("span", { class: "key" }), "Your skyline is the dashed one. "] : [];
  return [...key, `It first differs at x=${difference}.`];
}

/**
 * @param {import("../problems.js").Page} page
 * @returns {import("../problems.js").View<import("../api.js").Schemas["SkylineAnswer"]>}
 */
export function skylineView({ markLine }) {
  const stage = new Stage();
  const headline = html("p", { class: "headline" });
  const legend = html("p", { class: "legend" });
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const spacing = html("input", { type: "checkbox", role: "switch" });
  /** @type {boolean | undefined} until the user has set it, the spacing suits each input */
  let wantsEven;
  /** @type {number[]} */
  let lines = [];

  /** @param {Pick | undefined} pick */
  const choose = (pick) => show((stage.kept = pick));

  /** @param {Pick | undefined} pick */
  function show(pick) {
    stage.pick = pick;
    stage.drawPick();
    const text = pick ? describePick(stage.scene, pick, lines) : HINT;
    if (caption.textContent !== text) caption.textContent = text;
    markLine(lines[pick?.building ?? -1] ?? 0);
  }

  /** @param {Pick | undefined} pick */
  function goTo(pick) {
    if (pick) stage.reveal(pick);
    choose(pick);
    // Not as a field loses the focus to a click, which would then miss.
    if (document.activeElement !== document.body) caption.scrollIntoView({ block: "nearest" });
  }

  /**
   * Returns whether the value is outside the range, and then says so.
   * @param {string} name
   * @param {number} value
   * @param {number[]} range ascending
   */
  function isOutside(name, value, range) {
    const [low = 0, high = 0] = [range[0], range.at(-1)];
    if (value >= low && value <= high) return false;
    toast(`${name} must be from ${low} to ${high} for this city.`);
    return true;
  }

  /** @param {number} x */
  function goToX(x) {
    if (isOutside("x", x, stage.scene.xs)) return;
    stage.goTo(x);
    choose(pickAt(stage.scene, x, Infinity));
  }

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {number} [line] that the verdict names. At a drop to 0, no building stands at its x.
   */
  function showScene(scene, line) {
    const open = (/** @type {boolean} */ isEven) => {
      stage.show(scene, (spacing.checked = isEven));
      if (scene.difference !== undefined) stage.goTo(scene.difference);
    };
    stage.pick = undefined;
    open(wantsEven ?? false);
    if (wantsEven === undefined && stage.isCramped) open(true);
    const pick =
      scene.difference === undefined ? undefined : pickAt(scene, scene.difference, Infinity);
    const isNamed = !line || lines[pick?.building ?? -1] === line;
    const ending = scene.buildings.findIndex(
      ({ right }, i) => lines[i] === line && right === scene.difference,
    );
    choose(isNamed ? pick : pickBuilding(scene, ending < 0 ? lines.indexOf(line) : ending));
    if (line) markLine(line);
  }

  spacing.addEventListener("change", () => stage.show(stage.scene, (wantsEven = spacing.checked)));
  followKeys(stage, goTo);
  followGestures(
    stage.element,
    stage.viewport,
    (pixel) => stage.scale.fractionAt(pixel),
    (x, y, isClick) => {
      const pick = pickAt(stage.scene, stage.scale.xAt(x), stage.scale.heightAt(y));
      if (isClick) choose(pick);
      else show(pick ?? stage.kept ?? stage.pick);
    },
  );
  stage.element.addEventListener("pointerleave", () => stage.kept && show(stage.kept));

  /** @param {number} line */
  function goToLine(line) {
    if (stage.scene.buildings.length === 0)
      return toast(
        "This city has too many buildings to draw each one, so no line can be picked. Use Go to x.",
      );
    if (isOutside("The line", line, lines)) return;
    goTo(
      pickBuilding(
        stage.scene,
        lines.findIndex((own) => own >= line),
      ),
    );
  }

  return {
    element: html(
      "div",
      { class: "skyline" },
      headline,
      caption,
      stage.element,
      legend,
      toolbar(stage, numberField("Go to x", goToX), numberField("Pick line", goToLine)),
      html("label", { class: "switch" }, spacing, "Space the values evenly, not to scale"),
      html("p", { class: "hint keys" }, KEYS),
    ),
    show({ answer, lines: itsLines, wrong }) {
      const scene = sceneOf(answer, wrong);
      const source = answer.explain ? ` from ${counted(scene.buildings.length, "building")}` : "";
      lines = itsLines;
      headline.textContent = counted(answer.skyline.length, "key point") + source;
      legend.replaceChildren(...describeDifference(scene));
      showScene(scene, wrong?.difference.input_line);
    },
  };
}
