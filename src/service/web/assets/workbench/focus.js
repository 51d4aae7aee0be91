// Keeps the keyboard's focus in its panel, when the control that has it goes or is disabled.
import { set } from "../dom.js";

/** @param {HTMLElement} control */
const isUsable = (control) => control.getClientRects().length > 0 && !control.matches(":disabled");

/** Returns a function to call after the page has been drawn. */
export function focusKeeper() {
  /** @type {{ control: HTMLElement, panel: HTMLElement | null } | undefined} */
  let last;

  function keep() {
    if (!last?.panel || isUsable(last.control)) return;
    if (document.activeElement === document.body || document.activeElement === last.control)
      set(last.panel, { tabindex: -1 }).focus({ preventScroll: true });
  }

  addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLElement) last = { control: target, panel: target.closest(".panel") };
  });
  addEventListener("click", keep);
  return keep;
}
