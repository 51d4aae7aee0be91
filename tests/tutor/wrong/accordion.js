// Accordion programs, each with one slip. A name that is a mistake's code must be recognised as it.

const RULES = {
  distances: [3, 1],
  matches: (one, other) => one[0] === other[0] || one[1] === other[1],
  firstTarget: 0,
  canMove: () => true,
  take: (pile) => pile.splice(-1),
  resume: () => 1,
  sweeps: Infinity,
  maxMoves: Infinity,
  print: (sizes) =>
    `${sizes.length} pile${sizes.length > 1 ? "s" : ""} remaining: ${sizes.join(" ")}\n`,
  finish: (piles) => piles,
};

function play(deck, rules) {
  const piles = deck.map((card) => [card]);
  const targetOf = (from) =>
    rules.distances
      .map((distance) => from - distance)
      .find(
        (to) =>
          to >= rules.firstTarget &&
          rules.canMove({ from, to, piles }) &&
          rules.matches(piles[from].at(-1), piles[to].at(-1)),
      );
  for (let sweep = 0, moves = 0, before = -1; sweep < rules.sweeps && moves > before; sweep++) {
    before = moves;
    for (let from = 1; from < piles.length && moves < rules.maxMoves;) {
      const to = targetOf(from);
      if (to === undefined) {
        from++;
        continue;
      }
      moves++;
      piles[to].push(...rules.take(piles[from]));
      const isGone = piles[from].length === 0;
      if (isGone) piles.splice(from, 1);
      from = rules.resume({ from, to, isGone });
    }
  }
  return piles;
}

function program(changes) {
  const rules = { ...RULES, ...changes };
  return (input) => {
    const cards = input.match(/\w\w/g);
    let output = "";
    for (let before = []; cards.length > 0;) {
      const piles = play(cards.splice(0, 52), rules);
      output += rules.print(rules.finish(piles, before).map((pile) => pile.length));
      before = piles;
    }
    return output;
  };
}

const printing = (change) => program({ print: (sizes) => change(RULES.print(sizes), sizes) });
const onwards = ({ from, isGone }) => (isGone ? from : from + 1);

export const right = program();

export const wrong = {
  plural: printing((line) => line.replace("pile ", "piles ")),
  whole_pile: program({ take: (pile) => pile.splice(0) }),
  one_before_three: program({ distances: [1, 3] }),
  no_restart: program({ resume: onwards }),
  "one sweep": program({ resume: onwards, sweeps: 1 }),
  "resumes at the source": program({ resume: ({ from }) => from }),
  "resumes just past the target": program({ resume: ({ to }) => to + 1 }),
  "moves the bottom card": program({ take: (pile) => pile.splice(0, 1) }),
  "two places for three": program({ distances: [2, 1] }),
  "suit alone": program({ matches: (one, other) => one[1] === other[1] }),
  "a ten is an ace": program({
    matches: (...cards) => RULES.matches(...cards.map((card) => card.replace("T", "A"))),
  }),
  "never onto the first pile": program({ firstTarget: 1 }),
  "never three onto the first pile": program({ canMove: ({ from, to }) => from !== 3 || to !== 0 }),
  "never moves the last pile": program({ canMove: ({ from, piles }) => from < piles.length - 1 }),
  "never moves from place 52": program({ canMove: ({ from }) => from < 51 }),
  "stops at two piles": program({ canMove: ({ piles }) => piles.length > 2 }),
  "a pile holds 51 cards": program({ canMove: ({ to, piles }) => piles[to].length < 51 }),
  "counts moves in a signed char": program({ maxMoves: 127 }),
  "keeps the deck before when nothing moves": program({
    finish: (piles, before) => (piles.length === 52 && before.length ? before : piles),
  }),
  "keeps a win's flag for the next deck": program({
    finish: (piles, before) => (before.length === 1 ? piles.slice(0, 1) : piles),
  }),
  "prints nothing when nothing moves": printing((line, sizes) => (sizes.length === 52 ? "" : line)),
  "scans past pile 52": program({
    finish: (piles) => (piles.length === 52 ? [...piles, []] : piles),
  }),
  "prints at most 50 piles": program({ finish: (piles) => piles.slice(0, 50) }),
  "singular for two": printing((line) => line.replace(/^2 piles/, "2 pile")),
  "singular for 21, 31, 41 and 51": printing((line) => line.replace(/^([2-5]1) piles/, "$1 pile")),
  "a trailing space": printing((line) => line.replace("\n", " \n")),
};

/** Bugs that only large inputs show. */
export const wrongWhenLarge = {
  "room for 100 decks": (input) => right(input.split("\n").slice(0, 200).join("\n")),
};
