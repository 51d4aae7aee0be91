// How each route's time and memory grow at ten times the size.
import * as inputs from "../support/inputs.js";
import { memoryOf } from "../support/service.js";
import {
  alternate,
  factor,
  median,
  medianRatio,
  megabytes,
  milliseconds,
  printHeader,
  printRow,
  requestTime,
  saved,
} from "./measure.js";
import { startOurs, withServers } from "./peers.js";

const { asText, byLeft, decksAsText, randomDecks, randomPairs, times } = inputs;
const json = JSON.stringify;

// Values keep their number of digits, so that ten times the items are ten times the bytes.
const random = (count) => inputs.randomBuildings(count, 1e9);
const falling = (count) => times(count, (i) => [1e8 + i, 9e8 - i, 2e8 + i]);
const cities = (count) => times(count, () => ({ buildings: random(5) }));
const named = (count) =>
  random(count)
    .map((row) => `"Hall, old",${row}\n`)
    .join("");
const wrongOutput = (input) => json({ input, output: "1" });

// Linear time gives 10, and quadratic time 100.
const MAX_GROWTH = 25;

const ROWS = [
  ["/accordion/text", "decks", 10000, (n) => decksAsText(randomDecks(n))],
  [
    "/accordion/batch",
    "decks",
    5000,
    (n) => json({ cases: randomDecks(n).map((cards) => ({ cards })) }),
  ],
  [
    "/accordion/batch?explain=true",
    "decks",
    100,
    (n) => json({ input: decksAsText(randomDecks(n)) }),
  ],
  ["/accordion/check", "decks", 10000, (n) => wrongOutput(decksAsText(randomDecks(n)))],
  ["/accordion/generate", "decks", 1000],
  ["/skyline/text", "random buildings", 200000, (n) => asText(random(n))],
  ["/skyline/text", "sorted buildings", 200000, (n) => asText(byLeft(random(n)))],
  ["/skyline/text", "reversed buildings", 200000, (n) => asText(byLeft(random(n)).reverse())],
  ["/skyline/text", "equal buildings", 200000, (n) => asText(times(n, () => [1e8, 1e8, 2e8]))],
  ["/skyline/text", "visible buildings", 200000, (n) => asText(falling(n))],
  [
    "/skyline/text",
    "rows with names and quotes",
    100000,
    (n) => `name,left,height,right\n${named(n)}`,
  ],
  [
    "/skyline/text",
    "buildings in brackets on one line",
    100000,
    (n) => "(1,2,3),".repeat(n) + " ".repeat(8 * n),
  ],
  [
    "/skyline/text",
    "columns in a header and a row",
    100000,
    (n) => `l,h,r${",x (".repeat(n)}\n1,2,3${',"a"'.repeat(n)}`,
  ],
  [
    "/skyline/text",
    "words in a comment",
    100000,
    (n) => `# ${"a: (big ".repeat(n)}city\n9 1 10\n1 9 2`,
  ],
  ["/skyline/text", "comments", 100000, (n) => `${"# my first try\n".repeat(n)}9 1 10\n1 9 2`],
  [
    "/skyline/text",
    "lines in a quoted cell",
    100000,
    (n) => `l,h,r,note\n1,2,3,"${'a ""b""\n'.repeat(n)}"`,
  ],
  ["/xor/text", "empty cells in a row", 1000000, (n) => `a;b\n4;6${";".repeat(n)}`],
  ["/accordion/text", "headings", 100000, (n) => "# a b\n".repeat(n) + decksAsText(randomDecks(1))],
  ["/skyline", "random buildings", 100000, (n) => json({ buildings: random(n) })],
  ["/skyline?explain=true", "visible buildings", 1000, (n) => json({ buildings: falling(n) })],
  ["/skyline/batch", "cases", 10000, (n) => json({ cases: cities(n) })],
  ["/skyline/check", "random buildings", 100000, (n) => wrongOutput(asText(random(n)))],
  ["/skyline/generate", "buildings", 500],
  ["/xor/text", "pairs", 200000, (n) => asText(randomPairs(n))],
  [
    "/xor/batch",
    "pairs",
    10000,
    (n) => json({ cases: randomPairs(n).map(([a, b]) => ({ a, b })) }),
  ],
  ["/xor/check", "pairs", 200000, (n) => wrongOutput(asText(randomPairs(n)))],
  ["/xor/generate", "pairs", 1000],
];

// Each size has a service of its own, whose peak resident size after one request belongs to that.
async function measure([path, items, count, makeBody], ...services) {
  const atRest = services.map(({ pid }) => memoryOf(pid, "VmHWM"));
  const contenders = [count, 10 * count].map((size, side) => {
    const file = makeBody && saved(`input-${side}`, makeBody(size));
    return () => requestTime(services[side].url + path + (file ? "" : `?count=${size}`), file);
  });
  await alternate(1, contenders);
  const [less, more] = services.map(({ pid }, side) => memoryOf(pid, "VmHWM") - atRest[side]);
  const [short, long] = await alternate(7, contenders);
  const size = `${(10 * count).toLocaleString("en")} ${items}`;
  const growth = medianRatio(long, short);
  const isLinear = growth <= MAX_GROWTH;
  if (!isLinear) process.exitCode = 1;
  const time = [milliseconds(median(long)), factor(growth) + (isLinear ? "" : " NOT LINEAR")];
  printRow(`\`${path}\``, size, ...time, megabytes(more), factor(more / less));
}

export async function benchGrowth() {
  printHeader("route", "size", "time", "against a tenth", "memory", "against a tenth");
  const roomy = () => startOurs([], ["--max-body", "256M", "--max-memory", "2G"]);
  for (const row of ROWS) await withServers([roomy, roomy], (...both) => measure(row, ...both));
}
