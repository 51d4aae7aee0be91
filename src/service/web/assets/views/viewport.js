// The part of an axis that a drawing shows, moved by Ctrl with the wheel, by dragging and by pinching.
import { clamp } from "../dom.js";

const MIN_STEPS_SHOWN = 4;
const DRAG_PIXELS = 4; // less is a click
const WHEEL_PIXELS_TO_DOUBLE = 200;

export class Viewport {
  from = 0;
  to = 1;
  steps = 1; // of the axis, which bounds the zoom
  #onMove;

  /** @param {() => void} onMove */
  constructor(onMove) {
    this.#onMove = onMove;
  }

  get width() {
    return this.to - this.from;
  }

  /**
   * @param {number} from
   * @param {number} width
   */
  show(from, width) {
    const allowed = this.#allowed(width);
    this.from = clamp(from + (width - allowed) / 2, 0, 1 - allowed);
    this.to = this.from + allowed;
    this.#onMove();
  }

  /**
   * @param {number} factor
   * @param {number} anchor the fraction that stays where it is
   */
  zoom(factor, anchor = this.from + this.width / 2) {
    const width = this.#allowed(this.width / factor);
    this.show(anchor - ((anchor - this.from) * width) / this.width, width);
  }

  /** @param {number} distance as a fraction of the axis */
  pan(distance) {
    this.show(this.from + distance, this.width);
  }

  /** @param {number} width */
  #allowed(width) {
    return Math.min(1, Math.max(width, MIN_STEPS_SHOWN / this.steps));
  }
}

/**
 * @param {HTMLElement} stage
 * @param {Viewport} viewport
 * @param {(pixel: number) => number} fractionAt
 * @param {(x: number, y: number, isClick: boolean) => void} onPoint for a pointer that is not dragging
 */
export function followGestures(stage, viewport, fractionAt, onPoint) {
  /** @type {Map<number, number>} the x of each pointer that is down */
  const held = new Map();
  let isDragging = false;
  const xOf = (/** @type {MouseEvent} */ event) =>
    event.clientX - stage.getBoundingClientRect().left;
  const point = (/** @type {PointerEvent} */ event) =>
    onPoint(
      xOf(event),
      event.clientY - stage.getBoundingClientRect().top,
      event.type === "pointerup",
    );

  /**
   * @param {number} before
   * @param {number} now
   * @param {number | undefined} other the x of a second finger
   */
  function drag(before, now, other) {
    if (other === undefined) viewport.pan(fractionAt(before) - fractionAt(now));
    else
      viewport.zoom(
        Math.max(1, Math.abs(now - other)) / Math.max(1, Math.abs(before - other)),
        fractionAt(other),
      );
  }

  stage.addEventListener("pointerdown", (event) => {
    held.set(event.pointerId, xOf(event));
    isDragging = held.size > 1;
    stage.setPointerCapture(event.pointerId);
  });
  stage.addEventListener("pointermove", (event) => {
    const before = held.get(event.pointerId);
    if (before === undefined) return point(event);
    isDragging ||= Math.abs(xOf(event) - before) > DRAG_PIXELS;
    if (!isDragging) return;
    drag(before, xOf(event), [...held].find(([id]) => id !== event.pointerId)?.[1]);
    held.set(event.pointerId, xOf(event));
  });
  stage.addEventListener(
    "pointerup",
    (event) => held.delete(event.pointerId) && !isDragging && point(event),
  );
  stage.addEventListener("pointercancel", (event) => held.delete(event.pointerId));
  stage.addEventListener(
    "wheel",
    (event) => {
      const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
      const zooms = event.ctrlKey || event.metaKey; // as a pinch on a touchpad does too
      const pans = viewport.width < 1 && Math.abs(event.deltaX) > Math.abs(event.deltaY);
      if (!zooms && !pans) return; // the page scrolls
      event.preventDefault();
      if (pans) drag(event.deltaX * unit, 0, undefined);
      else
        viewport.zoom(
          2 ** ((-event.deltaY * unit) / WHEEL_PIXELS_TO_DOUBLE),
          fractionAt(xOf(event)),
        );
    },
    { passive: false },
  );
}
