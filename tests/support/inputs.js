// Large seeded inputs, for load tests and benchmarks.

/** A function that gives whole numbers from 0 to `bound` - 1 (xorshift32). */
export function seeded(seed) {
  let state = Math.imul(seed, 0x9e3779b1) || 1;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const asText = (records) => records.map((record) => `${record.join(" ")}\n`).join("");

export function randomPairs(count) {
  const below = seeded(10469);
  return times(count, () => [below(2 ** 32), below(2 ** 32)]);
}

export function randomDecks(count) {
  const below = seeded(127);
  const cards = [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  return times(count, () => {
    for (let i = cards.length - 1; i > 0; i--) {
      const other = below(i + 1);
      [cards[i], cards[other]] = [cards[other], cards[i]];
    }
    return [...cards];
  });
}

export const decksAsText = (decks) =>
  `${asText(decks.flatMap((deck) => [deck.slice(0, 26), deck.slice(26)]))}#\n`;

/** Unsorted, with every value from 1 to `max`. */
export function randomBuildings(count, max) {
  const below = seeded(105);
  return times(count, () => {
    const left = 1 + below(max - 1);
    return [left, 1 + below(max), left + 1 + below(max - left)];
  });
}

export const byLeft = (buildings) => [...buildings].sort((one, other) => one[0] - other[0]);

/** A pyramid, so that every building shows on both sides. */
export const nestedBuildings = (count) => times(count, (i) => [i + 1, i + 1, 2 * count - i]);

/** The judge output for `nestedBuildings(count)`. */
export function nestedOutline(count) {
  const points = times(2 * count, (i) => `${i + 1} ${i < count ? i + 1 : 2 * count - i - 1}`);
  return `${points.join(" ")}\n`;
}
