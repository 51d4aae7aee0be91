// Replays the service's moves on a table of cards.
import { cardName, drawCard } from "./cards.js";
import { counted, html, set, svg } from "../dom.js";
import { player } from "./player.js";

/** @typedef {import("../api.js").Schemas} Schemas */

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
  `the ${cardName(card)} will go from pile ${from + 1} onto the ${cardName(topOf(piles[to]))}, `,
  `${from - to === 1 ? "one place" : "three places"} left: `,
  html("mark", {}, `same ${match}`),
];

/**
 * Lets each card that is still in sight glide from where it was. A card that is being covered goes
 * only when that is done.
 * @param {SVGElement[]} faces
 * @param {SVGElement | undefined} mover which passes over the others
 * @param {() => void} rearrange
 */
function glide(faces, mover, rearrange) {
  const before = faces.map((face) => face.isConnected && face.getBoundingClientRect());
  rearrange();
  faces.forEach((face, i) => {
    if (!before[i] || !face.isConnected) return;
    const { x, y } = face.getBoundingClientRect();
    const translate = [`${before[i].x - x}px ${before[i].y - y}px`, "0 0"];
    const animation = face.animate({ translate, ...(face === mover && { zIndex: [4, 4] }) }, GLIDE);
    // By the time that this runs, a later move may have uncovered the card.
    animation.onfinish = () => face.classList.contains("covered") && face.remove();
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
   * @param {number} index
   * @param {string} role in the next move
   * @param {string | undefined} moving the card that is on its way, if one is
   */
  function drawPile(pile, index, role, moving) {
    const face = faces.get(topOf(pile)) ?? drawCard(topOf(pile));
    const covered = topOf(pile) === moving ? faces.get(pile[pile.length - 2]) : undefined;
    face.classList.remove("covered");
    covered?.classList.add("covered");
    faces.set(topOf(pile), face);
    const size = pile.length > 1 ? [html("span", { class: "size" }, String(pile.length))] : [];
    return html(
      "li",
      { class: `pile ${role}`, "data-depth": Math.min(pile.length, 4) },
      ...(covered ? [covered] : []),
      face,
      ...size,
      html("span", { class: "place", "aria-hidden": "true" }, String(index + 1)),
    );
  }

  return {
    element,

    /**
     * @param {string[][]} piles
     * @param {Schemas["Move"] | undefined} next
     * @param {string | undefined} moved the card, after a single step
     */
    draw(piles, next, moved) {
      const moving = matchMedia("(prefers-reduced-motion: reduce)").matches ? undefined : moved;
      const roles = next
        ? { [next.from]: `from by-${next.match}`, [next.to]: `to by-${next.match}` }
        : {};
      const rearrange = () =>
        row.replaceChildren(...piles.map((pile, i) => drawPile(pile, i, roles[i] ?? "", moving)));
      faces.forEach((face) => face.getAnimations().forEach((animation) => animation.cancel()));
      if (moving) glide([...faces.values()], faces.get(moving), rearrange);
      else rearrange();
      drawArc();
    },
  };
}

// The caption always has room for this, so that the table below it stays put.
const LONGEST_CAPTION =
  "Move 888 of 888 is next: the queen of diamonds will go from pile 52 onto the queen of diamonds, three places left: same suit, and more";

/**
 * @param {Schemas["Move"][]} moves
 * @param {number} step how many of them are made
 * @param {string[][]} piles
 */
function describeStep(moves, step, piles) {
  if (step < moves.length)
    return [
      html("strong", {}, `Move ${step + 1} of ${moves.length} is next: `),
      ...describeMove(moves[step], piles),
    ];
  return [html("strong", {}, `${counted(step, "move")} made: `), "no card can move."];
}

/** @returns {import("../problems.js").View<Schemas["AccordionAnswer"]>} */
export function accordionView() {
  const summary = html("p", { class: "headline" });
  const pileCount = html("span", { class: "pile-count" });
  const caption = html("p", {
    class: "caption",
    "aria-live": "polite",
    "data-longest": LONGEST_CAPTION,
  });
  const game = html("div", { class: "game" });
  const table = cardTable();
  /** @type {Schemas["AccordionExplanation"]} */
  let explanation = { cards: [], moves: [], piles: [] };

  const controls = player(game, (step, previous) => {
    const { cards, moves } = explanation;
    const piles = pilesAfter(cards, moves.slice(0, step));
    const moved = Math.abs(step - previous) === 1 ? moves[Math.min(step, previous)] : undefined;
    table.draw(piles, moves.at(step), moved?.card);
    pileCount.textContent = `${counted(piles.length, "pile")} now`;
    caption.replaceChildren(html("span", {}, ...describeStep(moves, step, piles)));
  });
  controls.element.append(pileCount);
  game.append(controls.element, caption, table.element);

  return {
    element: html("div", { class: "accordion" }, summary, game),
    show({ answer }) {
      summary.textContent = answer.summary;
      game.hidden = !answer.explain;
      if (!answer.explain || `${answer.explain.cards}` === `${explanation.cards}`) return;
      explanation = answer.explain;
      controls.reset(explanation.moves.length);
    },
  };
}
