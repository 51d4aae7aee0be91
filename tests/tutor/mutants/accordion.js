// Right accordion programs: see skyline.js. Each gets the decks, and gives the lines to print.

export function startingOver(decks) {
  const lines = [];
  const matches = (one, other) => one[0] === other[0] || one[1] === other[1];
  for (const deck of decks) {
    const piles = deck.map((card) => [card]);
    const top = (i) => piles[i][piles[i].length - 1];
    let i = 1;
    while (i < piles.length) {
      let to = -1;
      if (i >= 3 && matches(top(i), top(i - 3))) to = i - 3;
      else if (i >= 1 && matches(top(i), top(i - 1))) to = i - 1;
      if (to < 0) {
        i++;
        continue;
      }
      piles[to].push(piles[i].pop());
      if (piles[i].length === 0) piles.splice(i, 1);
      i = 1;
    }
    const sizes = piles.map((pile) => pile.length);
    lines.push(`${sizes.length} pile${sizes.length > 1 ? "s" : ""} remaining: ${sizes.join(" ")}`);
  }
  return lines;
}

export function linkedList(decks) {
  const lines = [];
  const cards = Array.from({ length: 53 }, () => []);
  const sizes = new Int32Array(53);
  const before = new Int32Array(54);
  const after = new Int32Array(54);
  const fits = (from, to) => {
    if (to <= 0) return false;
    const one = cards[from][sizes[from] - 1];
    const other = cards[to][sizes[to] - 1];
    return one[0] === other[0] || one[1] === other[1];
  };
  for (const deck of decks) {
    let count = 52;
    for (let i = 1; i <= 52; i++) {
      cards[i][0] = deck[i - 1];
      sizes[i] = 1;
      before[i] = i - 1;
      after[i] = i + 1;
    }
    for (let from = 1; from <= 52;) {
      const third = before[before[before[from]]];
      const to = fits(from, third) ? third : before[from];
      if (!fits(from, to)) {
        from = after[from];
        continue;
      }
      cards[to][sizes[to]++] = cards[from][--sizes[from]];
      if (sizes[from] === 0) {
        after[before[from]] = after[from];
        before[after[from]] = before[from];
        count--;
      }
      from = to;
    }
    let line = count === 1 ? "1 pile remaining:" : `${count} piles remaining:`;
    for (let i = 1; i <= 52; i = after[i]) line += ` ${sizes[i]}`;
    lines.push(line);
  }
  return lines;
}

export function skippingGaps(decks) {
  const lines = [];
  for (const deck of decks) {
    const piles = deck.map((card) => [card]);
    const leftOf = (from, steps) => {
      for (let i = from - 1; i >= 0; i--) if (piles[i].length > 0 && --steps === 0) return i;
      return -1;
    };
    const moves = (from, steps) => {
      const to = leftOf(from, steps);
      if (to === -1) return false;
      const [rank, suit] = piles[from].at(-1);
      if (piles[to].at(-1)[0] !== rank && piles[to].at(-1)[1] !== suit) return false;
      piles[to].push(piles[from].pop());
      return true;
    };
    for (let hasMoved = true; hasMoved;) {
      hasMoved = false;
      for (let from = 1; from < 52 && !hasMoved; from++)
        if (piles[from].length > 0) hasMoved = moves(from, 3) || moves(from, 1);
    }
    const sizes = piles.map((pile) => pile.length).filter((size) => size > 0);
    const noun = sizes.length === 1 ? "pile" : "piles";
    lines.push(`${sizes.length} ${noun} remaining: ${sizes.join(" ")}`);
  }
  return lines;
}
