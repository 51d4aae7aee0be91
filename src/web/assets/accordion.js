// Replays the service's moves on a table of cards.
import { cardName, drawCard } from "./cards.js";
import { html, set, svg } from "./dom.js";
import { player } from "./player.js";

/** @typedef {import("./api.js").Schemas} Schemas */

const GLIDE = { duration: 320, easing: "ease-in-out" };

/**
 * @param {string[]} cards
 * @param {Schemas["Move"][]} moves
 */
function pilesAfter(cards, moves) {
  const piles = cards.map((card) => [card]);
  for (const { from, to, emptied } of moves) {
    piles[to].push(...piles[from].splice(-1));
    if (emptied) piles.splice(from, 1);
  }
  return piles;
}

/** @param {string[]} pile */
const topOf = (pile) => pile[pile.length - 1];

/**
 * @param {Schemas["Move"]} move
 * @param {string[][]} piles
 */
const describeMove = ({ card, from, to, match }, piles) => [
  `the ${cardName(card)} goes from pile ${from + 1} onto the ${cardName(topOf(piles[to]))}, `,
  `${from - to === 1 ? "one place" : "three places"} left: `,
  html("mark", {}, `same ${match}`),
];

/**
 * Lets each card that is still in sight glide from where it was.
 * @param {SVGElement[]} faces
 * @param {() => void} rearrange
 */
function glide(faces, rearrange) {
  faces.forEach((face) => face.getAnimations().forEach((animation) => animation.cancel()));
  const before = faces.map((face) => face.isConnected && face.getBoundingClientRect());
  rearrange();
  faces.forEach((face, i) => {
    if (!before[i] || !face.isConnected) return;
    const { x, y } = face.getBoundingClientRect();
    const translate = [`${before[i].x - x}px ${before[i].y - y}px`, "0 0"];
    face.animate({ translate }, GLIDE);
  });
}

/**
 * An arc from one pile to another, in the coordinates of the table that holds them.
 * @param {HTMLElement} from
 * @param {HTMLElement} to
 */
function arcBetween(from, to) {
  const [x1, x2] = [from, to].map((pile) => pile.offsetLeft + pile.offsetWidth / 2);
  const [y1, y2] = [from.offsetTop - 5, to.offsetTop - 3];
  const top = Math.min(y1, y2) - 20;
  return `M${x1} ${y1}C${x1} ${top} ${x2} ${top} ${x2} ${y2}m-5-6 5 6 5-6`;
}

function cardTable() {
  const row = html("ol", { class: "piles" });
  const arc = svg("path");
  const overlay = svg("svg", { class: "arc", "aria-hidden": "true" }, arc);
  const element = html(
    "div",
    { class: "table", tabindex: 0, role: "group", "aria-label": "The piles; arrow keys step" },
    row,
    overlay,
  );
  /** @type {Map<string, SVGElement>} */
  const faces = new Map();

  function drawArc() {
    const [from, to] = [row.querySelector(".from"), row.querySelector(".to")];
    set(arc, {
      d: from instanceof HTMLElement && to instanceof HTMLElement ? arcBetween(from, to) : "",
    });
  }
  new ResizeObserver(drawArc).observe(row);

  /**
   * @param {string[]} pile
   * @param {string} role in the next move
   */
  function drawPile(pile, role) {
    const face = faces.get(topOf(pile)) ?? drawCard(topOf(pile));
    faces.set(topOf(pile), face);
    const size = pile.length > 1 ? [html("span", { class: "size" }, String(pile.length))] : [];
    return html(
      "li",
      { class: `pile ${role}`, "data-depth": Math.min(pile.length, 4) },
      face,
      ...size,
    );
  }

  return {
    element,

    /**
     * @param {string[][]} piles
     * @param {Schemas["Move"] | undefined} next
     * @param {boolean} isOneStep
     */
    draw(piles, next, isOneStep) {
      const roles = next
        ? { [next.from]: `from by-${next.match}`, [next.to]: `to by-${next.match}` }
        : {};
      const rearrange = () =>
        row.replaceChildren(...piles.map((pile, i) => drawPile(pile, roles[i] ?? "")));
      if (isOneStep && !matchMedia("(prefers-reduced-motion: reduce)").matches)
        glide([...faces.values()], rearrange);
      else rearrange();
      drawArc();
    },
  };
}

/** @returns {import("./problems.js").View<Schemas["AccordionAnswer"]>} */
export function accordionView() {
  const summary = html("p", { class: "headline" });
  const caption = html("p", { class: "caption", "aria-live": "polite" });
  const game = html("div");
  const table = cardTable();
  /** @type {Schemas["AccordionExplanation"]} */
  let explanation = { cards: [], moves: [], piles: [] };

  const controls = player(game, (step, previous) => {
    const { cards, moves } = explanation;
    const piles = pilesAfter(cards, moves.slice(0, step));
    const next = moves.at(step);
    table.draw(piles, next, Math.abs(step - previous) === 1);
    caption.replaceChildren(
      html(
        "strong",
        {},
        next
          ? `Move ${step + 1} of ${moves.length}: `
          : `After ${step} move${step === 1 ? "" : "s"}: `,
      ),
      ...(next ? describeMove(next, piles) : ["no card can move."]),
    );
  });
  game.append(controls.element, caption, table.element);

  return {
    element: html("div", { class: "accordion" }, summary, game),
    show(answers, index) {
      const { explain } = answers[index];
      summary.textContent = answers[index].summary;
      game.hidden = !explain;
      explanation = explain ?? explanation;
      controls.reset(explanation.moves.length);
    },
  };
}
