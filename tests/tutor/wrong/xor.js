// Xor programs, each with one slip. A name that is a mistake's code must be recognised as it.

const exact = (a, b) => (a ^ b) >>> 0;
const binary = (value) => value.toString(2);

function program({
  add = exact,
  print = String,
  stops = () => false,
  change = (lines) => lines,
} = {}) {
  return (input) => {
    const pairs = input
      .trim()
      .split("\n")
      .map((line) => line.split(" ").map(Number));
    const end = pairs.findIndex(([a, b]) => stops(a, b));
    const lines = pairs.slice(0, end < 0 ? undefined : end).map(([a, b]) => print(add(a, b)));
    return change(lines)
      .map((line) => `${line}\n`)
      .join("");
  };
}

const bitByBit = (goesOn) => (a, b) => {
  let result = 0;
  for (let bit = 0; bit < 32 && goesOn(a >>> bit, b >>> bit); bit++) result |= (a ^ b) & (1 << bit);
  return result >>> 0;
};

export const right = program();

export const wrong = {
  signed: program({ add: (a, b) => a ^ b }),
  carried: program({ add: (a, b) => a + b }),
  bitwise_or: program({ add: (a, b) => (a | b) >>> 0 }),
  stops_at_zero: program({ stops: (a, b) => a === 0 && b === 0 }),
  signed_read: program({ stops: (...pair) => pair.some((n) => n >= 2 ** 31) }),
  extra_lines: program({ change: (lines) => ["Enter two numbers:", ...lines] }),
  "stops at any zero": program({ stops: (a, b) => a === 0 || b === 0 }),
  "takes all ones for EOF": program({ stops: (a) => a === 2 ** 32 - 1 }),
  "31 bits": program({ add: (a, b) => (a ^ b) & 0x7fffffff }),
  "16 bits": program({ add: (a, b) => (a ^ b) & 0xffff }),
  "loses bit 0": program({ add: (a, b) => exact(a, b) - (exact(a, b) % 2) }),
  "reads into a saturating int": program({
    add: (...pair) => exact(...pair.map((n) => Math.min(n, 2 ** 31 - 1))),
  }),
  "reads into a float": program({ add: (a, b) => exact(Math.fround(a), Math.fround(b)) }),
  "modulo 2^32 - 1": program({ add: (a, b) => exact(a, b) % (2 ** 32 - 1) }),
  "misses exactly 2^31": program({ add: (a, b) => exact(a === 2 ** 31 ? 0 : a, b) }),
  "ends with the shorter operand": program({ add: bitByBit((a, b) => a && b) }),
  "ends with the first operand": program({ add: bitByBit((a) => a) }),
  "ends with the second operand": program({ add: bitByBit((a, b) => b) }),
  "aligns the bits on the left": program({
    add: (a, b) => exact(a, parseInt(binary(b).padEnd(binary(a).length, "0"), 2)),
  }),
  "prints nothing for zero": program({ print: (value) => (value ? String(value) : "") }),
  "drops final zeros": program({ print: (value) => String(value).replace(/(?<=.)00+$/, "") }),
  "skips a repeated answer": program({
    change: (lines) => lines.filter((line, i) => line !== lines[i - 1]),
  }),
  "repeats the last pair at EOF": program({ change: (lines) => [...lines, lines.at(-1)] }),
  "keeps the answer before on zero": program({
    change: (lines) => lines.map((line, i) => (line === "0" && lines[i - 1]) || line),
  }),
};

/** Bugs that only large inputs show. */
export const wrongWhenLarge = {
  "room for 1,000 pairs": program({ change: (lines) => lines.slice(0, 1000) }),
};
