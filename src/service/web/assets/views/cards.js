// Draws a playing card from its name, such as "TH". The suits are paths, so they need no font.
import { svg } from "../dom.js";

/** @type {Record<string, { name: string, path: string }>} each in a square from -5 to 5 */
const SUITS = {
  C: {
    name: "clubs",
    path: "M-1.7 5Q-.5 3.7-.4 2A2.4 2.4 0 1 1-1.9-1.3 2.4 2.4 0 1 1 1.9-1.3 2.4 2.4 0 1 1 .4 2Q.5 3.7 1.7 5Z",
  },
  D: { name: "diamonds", path: "M0-5.3Q1.7-2.3 4.1 0 1.7 2.3 0 5.3-1.7 2.3-4.1 0-1.7-2.3 0-5.3Z" },
  H: {
    name: "hearts",
    path: "M0 5C-1.5 2.5-4.8.6-4.8-2.2A2.4 2.4 0 0 1 0-2.4 2.4 2.4 0 0 1 4.8-2.2C4.8.6 1.5 2.5 0 5Z",
  },
  S: {
    name: "spades",
    path: "M0-5.2C1.5-2.8 4.6-1.4 4.6 1.2A2.1 2.1 0 0 1 .5 1.9Q.6 3.8 1.7 5H-1.7Q-.6 3.8-.5 1.9A2.1 2.1 0 0 1-4.6 1.2C-4.6-1.4-1.5-2.8 0-5.2Z",
  },
};

/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };

/** @type {Record<string, [number[], number[]]>} the heights of the pips: at both sides, and between */
const PIPS = {
  2: [[], [-20, 20]],
  3: [[], [-20, 0, 20]],
  4: [[-20, 20], []],
  5: [[-20, 20], [0]],
  6: [[-20, 0, 20], []],
  7: [[-20, 0, 20], [-10]],
  8: [
    [-20, 0, 20],
    [-10, 10],
  ],
  9: [[-21, -7, 7, 21], [0]],
  T: [
    [-21, -7, 7, 21],
    [-14, 14],
  ],
};

/** @type {Record<string, string>} */
const HEADWEAR = {
  J: "M-8-9-6-16Q0-21 7-16L11-21 8-9Z",
  Q: "M-7-9-9-17Q-4-12-3-19 0-13 3-19 4-12 9-17L7-9Z",
  K: "M-8-9-9-19-4-14 0-21 4-14 9-19 8-9Z",
};

/** @param {string} card */
export const cardName = ([rank, suit]) => `${RANK_NAMES[rank] ?? rank} of ${SUITS[suit].name}`;

/**
 * @param {string} suit
 * @param {string} transform
 */
const pip = (suit, transform) => svg("path", { d: SUITS[suit].path, transform });

/** @param {string} card */
function middle([rank, suit]) {
  if (rank === "A") return [pip(suit, "scale(2.3)")];
  if (rank in HEADWEAR)
    return [
      svg("rect", { class: "frame", x: -14, y: -27, width: 28, height: 54, rx: 2 }),
      svg("path", { class: "headwear", d: HEADWEAR[rank] }),
      pip(suit, "translate(0 7) scale(1.9)"),
    ];
  const [sides, between] = PIPS[rank];
  const places = [
    ...sides.flatMap((y) => [
      [-9, y],
      [9, y],
    ]),
    ...between.map((y) => [0, y]),
  ];
  return places.map(([x, y]) =>
    pip(suit, `translate(${x} ${y}) scale(1.05 ${y > 0 ? -1.05 : 1.05})`),
  );
}

/**
 * @param {string} card
 * @param {number} turn in degrees
 */
function corner([rank, suit], turn) {
  const text = rank === "T" ? "10" : rank;
  return svg(
    "g",
    { transform: `rotate(${turn})` },
    svg("rect", { class: "glow rank", x: -29, y: -41, width: 15, height: 15, rx: 4 }),
    svg("rect", { class: "glow suit", x: -28.5, y: -28, width: 12, height: 12, rx: 4 }),
    svg(
      "text",
      {
        x: -22,
        y: -28.5,
        ...(rank === "T" && { textLength: 13, lengthAdjust: "spacingAndGlyphs" }),
      },
      text,
    ),
    pip(suit, "translate(-22.5 -22) scale(.7)"),
  );
}

/** @param {string} card */
export function drawCard(card) {
  const colour = "DH".includes(card[1]) ? "red" : "black";
  const attributes = { class: `card ${colour}`, viewBox: "-30 -42 60 84", role: "img" };
  return svg(
    "svg",
    { ...attributes, "aria-label": cardName(card) },
    corner(card, 0),
    corner(card, 180),
    ...middle(card),
  );
}
