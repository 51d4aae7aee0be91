// The skyline's drawing: which part of a scene it shows, at what scale, and what is picked in it.
import { boxPath, drawCity } from "./city.js";
import { clamp, html, set, svg } from "../dom.js";
import { roofsOf } from "./picks.js";
import { evenAxis, plot, rangeOf, trueAxis } from "./plot.js";
import { isCramped, isSameCity, sceneOf, sightOf } from "./scene.js";
import { Viewport } from "./viewport.js";

const STEPS_AROUND = 12; // on either side of an x that is gone to

export class Stage {
  drawing = svg("svg", { "aria-hidden": "true" });
  #owner = svg("path", { class: "owner" });
  #stretch = svg("path", { class: "stretch" });
  element = html(
    "div",
    { class: "stage", tabindex: 0, role: "group", "aria-label": "The skyline" },
    this.drawing,
    // A layer of its own, so that pointing does not paint the buildings again.
    svg("svg", { class: "pointer", "aria-hidden": "true" }, this.#owner, this.#stretch),
  );
  viewport = new Viewport(() => this.#draw());
  scene = sceneOf({ skyline: [] });
  isEven = false;
  /** @type {import("./picks.js").Pick | undefined} it follows the pointer */
  pick;
  /** @type {import("./picks.js").Pick | undefined} by a click or a key; it comes back when the pointer leaves */
  kept;
  /** @type {number | undefined} */
  #marked;
  #across = trueAxis(this.scene.xs);
  scale = plot(this.#across, this.#across, this.viewport, { width: 1, height: 1 });

  constructor() {
    new ResizeObserver(() => this.#draw()).observe(this.element);
  }

  /**
   * After a small edit the same range of x stays in sight. Another city is shown whole.
   * @param {import("./scene.js").Scene} scene
   * @param {boolean} isEven
   */
  show(scene, isEven) {
    const { viewport } = this;
    const [low, high] = [viewport.from, viewport.to].map(this.#across.valueAt);
    const keepsZoom = viewport.width < 1 && isSameCity(this.scene, scene);
    Object.assign(this, { scene, isEven });
    this.#across = (isEven ? evenAxis : trueAxis)(scene.xs);
    this.#marked = scene.difference;
    viewport.steps = this.#across.steps;
    const [from, to] = [low, high].map(this.#across.fraction);
    if (!keepsZoom || to <= 0 || from >= 1) viewport.show(0, 1);
    else viewport.show(from, to - from);
  }

  get isCramped() {
    return isCramped(this.scene, rangeOf(this.#across, this.viewport));
  }

  /** @param {number} x */
  goTo(x) {
    const width = Math.min(this.viewport.width, (2 * STEPS_AROUND) / this.#across.steps);
    this.#marked = x;
    // A small city is best seen whole.
    const isSmall = this.#across.steps <= 5 * STEPS_AROUND;
    this.viewport.show(this.#across.fraction(x) - width / 2, isSmall ? 1 : width);
  }

  /** @param {import("./picks.js").Pick} pick */
  #isInView({ left, right }) {
    return right > this.scale.low && left < this.scale.high;
  }

  /** @param {import("./picks.js").Pick} pick */
  reveal(pick) {
    if (!this.#isInView(pick))
      this.viewport.show(
        this.#across.fraction(pick.left) - this.viewport.width / 2,
        this.viewport.width,
      );
  }

  /**
   * The middle stays where it is, unless what is kept is in view: then that stays in view.
   * @param {number} factor
   */
  zoom(factor) {
    const { kept } = this;
    if (!kept || !this.#isInView(kept)) return this.viewport.zoom(factor);

    const [left, right] = [kept.left, kept.right].map(this.#across.fraction);
    const width = this.viewport.width / factor;
    const middle = clamp(this.viewport.from + this.viewport.width / 2, left, right);
    this.viewport.show((right - left < width ? (left + right) / 2 : middle) - width / 2, width);
  }

  drawPick() {
    const { pick, scene, scale } = this;
    const building = scene.buildings[pick?.building ?? -1];
    const stretches =
      building && pick ? roofsOf(scene, pick) : pick ? [{ ...pick, height: 0 }] : [];
    const lines = stretches
      .filter(({ left, right }) => right > scale.low && left < scale.high)
      .map(({ left, height, right }) => `M${scale.x(left)} ${scale.y(height)}H${scale.x(right)}`);
    set(this.#owner, { d: building ? boxPath(scale, building) : "" });
    set(this.#stretch, { d: lines.join("") });
  }

  #draw() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0) return;
    const sight = sightOf(this.scene, rangeOf(this.#across, this.viewport));
    const up = (this.isEven ? evenAxis : trueAxis)(sight.heights);
    this.scale = plot(this.#across, up, this.viewport, { width, height });
    this.drawing.replaceChildren(...drawCity(this.scale, sight, this.#marked));
    this.drawPick();
  }
}
