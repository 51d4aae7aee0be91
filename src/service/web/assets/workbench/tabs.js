// A tab for each problem, with the arrow keys that a tab list is expected to have.
import { button, byId, html, onKeys, set } from "../dom.js";

/**
 * @param {import("../problems.js").Problem[]} problems
 * @param {(index: number) => void} onChoose
 */
export function tabList(problems, onChoose) {
  let selected = 0;
  const tabs = problems.map(({ name, title, number }, index) => {
    const attributes = { id: `tab-${name}`, role: "tab", "aria-controls": "problem" };
    const tab = button(title, () => onChoose(index), attributes);
    tab.append(" ", html("small", {}, String(number)));
    return tab;
  });

  /** @param {number} index */
  function moveTo(index) {
    onChoose((index + tabs.length) % tabs.length);
    tabs[selected].focus();
  }

  byId("tabs").append(...tabs);
  onKeys(byId("tabs"), {
    ArrowLeft: () => moveTo(selected - 1),
    ArrowRight: () => moveTo(selected + 1),
    Home: () => moveTo(0),
    End: () => moveTo(-1),
  });

  return {
    /** @param {number} index */
    select(index) {
      selected = index;
      tabs.forEach((tab, i) =>
        set(tab, { "aria-selected": String(i === index), tabindex: i === index ? 0 : -1 }),
      );
      set(byId("problem"), { "aria-labelledby": tabs[index].id });
    },
  };
}
