// Controls that step through a game: buttons, a slider and the arrow keys.
import { button, clamp, html, onKeys, set } from "../dom.js";

const STEP_MILLISECONDS = 800;

/**
 * @param {HTMLElement} area where the keys work
 * @param {(step: number, previous: number) => void} onStep
 */
export function player(area, onStep) {
  const slider = html("input", { type: "range", min: 0, "aria-label": "Moves made" });
  const playButton = button("Play", () => (timer ? pause() : play()), { class: "primary play" });
  let [step, last, timer] = [0, 0, 0];

  /** @param {number} wanted */
  function show(wanted) {
    const previous = step;
    slider.value = String((step = clamp(wanted, 0, last)));
    set(slider, { "aria-valuetext": `${step} of ${last}` });
    onStep(step, previous);
  }

  function pause() {
    clearInterval(timer);
    timer = 0;
    playButton.textContent = "Play";
  }

  function advance() {
    show(step + 1);
    if (step === last || area.offsetParent === null) pause();
  }

  function play() {
    timer = setInterval(advance, STEP_MILLISECONDS);
    playButton.textContent = "Pause";
    if (step === last) show(0);
    else advance();
  }

  /** @param {number} wanted */
  function goTo(wanted) {
    pause();
    show(wanted);
  }

  const moves = {
    Home: () => goTo(0),
    ArrowLeft: () => goTo(step - 1),
    ArrowRight: () => goTo(step + 1),
    End: () => goTo(last),
  };
  onKeys(area, moves);
  slider.addEventListener("input", () => goTo(slider.valueAsNumber));

  return {
    element: html(
      "div",
      { class: "player" },
      button("«", moves.Home, { "aria-label": "To the start" }),
      button("‹", moves.ArrowLeft, { "aria-label": "Step back" }),
      playButton,
      button("›", moves.ArrowRight, { "aria-label": "Step forward" }),
      button("»", moves.End, { "aria-label": "To the end" }),
      slider,
    ),

    /** @param {number} steps */
    reset(steps) {
      slider.max = String((last = steps));
      step = 0;
      goTo(0);
    },
  };
}
