// The named tests and the exam, against wrong programs that nobody chose. It tries a seeded share of
// them, or all with MUTANTS=all.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { test } from "node:test";
import { asText, byLeft, decksAsText, randomDecks, seeded, times } from "../../support/inputs.js";
import { UVAD, withService } from "../../support/service.js";
import * as accordion from "./accordion.js";
import { compile, mutantsOf } from "./mutate.js";
import * as skyline from "./skyline.js";
import * as xor from "./xor.js";

const TRIES_ALL = process.env.MUTANTS === "all";
const below = seeded(1);
const pick = (values) => values[below(values.length)];
const numbersOf = (input) => input.match(/.+/g).map((line) => line.split(" ").map(Number));
const asLines = (lines) => lines.map((line) => `${line}\n`).join("");

function randomCity() {
  const [width, tallest] = [pick([3, 5, 8, 20, 200]), pick([2, 3, 6, 9999])];
  const first = pick([1, 1, 1 + below(9999 - width), 9999 - width]);
  const buildings = times(1 + below(pick([3, 6, 12, 40])), () => {
    const left = below(width);
    return [first + left, 1 + below(tallest), first + left + 1 + below(width - left)];
  });
  return asText(byLeft(buildings));
}

const decks = randomDecks(2000);
const randomNumber = () =>
  Math.max(0, pick([below, (n) => n - below(2)])(2 ** below(33)) % 2 ** 32);

/** The second number is often made from the first. */
function randomPair() {
  const first = randomNumber();
  const other = randomNumber();
  return [first, pick([other, other, first, 2 ** 32 - 1 - first, (2 ** 32 - first) % 2 ** 32])];
}

// The inputs that show a program wrong owe nothing to uvad's own tests and generators.
const PROBLEMS = {
  skyline: {
    programs: skyline,
    inputs: times(1500, randomCity),
    read: numbersOf,
    write: (numbers) => `${numbers.join(" ")}\n`,
  },
  accordion: {
    programs: accordion,
    inputs: times(400, () => decksAsText(decks.splice(0, 1 + below(3)))),
    read: (input) => input.match(/.{77}\n.{77}/g).map((deck) => deck.split(/\s/)),
    write: asLines,
  },
  xor: {
    programs: xor,
    inputs: times(400, () => asText(times(1 + below(3), randomPair))),
    read: numbersOf,
    write: asLines,
  },
};

/** In one shell, since Node is slow to start a process. */
function referenceAnswers(problem, inputs) {
  const loop = `while IFS= read -rd '' input; do printf %s "$input" | "$0" "$1"; printf '\\0'; done`;
  const reference = `${dirname(UVAD)}/tests/reference`;
  const input = inputs.map((text) => `${text}\0`).join("");
  return String(execFileSync("bash", ["-c", loop, reference, problem], { input })).split("\0");
}

function trialsOn(problem, inputs) {
  const answers = referenceAnswers(problem, inputs);
  return inputs.map((input, i) => trialOf(problem, input, answers[i]));
}

/** Gives a function that says whether a program fails the input. */
function trialOf(problem, input, answer) {
  const { read, write } = PROBLEMS[problem];

  const steps = 100_000 + 2000 * input.length;
  const data = read(input);
  return (program) => {
    try {
      return (
        write(
          program(
            data.map((record) => [...record]),
            steps,
          ),
        ) !== answer
      );
    } catch {
      return true;
    }
  };
}

/** The tests in `leftOut` are not tried. */
async function trialsOf(problem, service, leftOut) {
  const inputsOf = (names) =>
    Promise.all(
      names
        .filter((name) => !leftOut.includes(name))
        .map((name) => service.text(`/${problem}/tests/${name}`)),
    );
  const { tests } = JSON.parse(await service.text(`/${problem}/tests`));
  const { remaining } = await (await service.post(`/${problem}/exam`, "")).json();
  return {
    random: trialsOn(problem, PROBLEMS[problem].inputs),
    named: trialsOn(problem, await inputsOf(tests.map(({ name }) => name))),
    exam: trialsOn(problem, [
      await service.text(`/${problem}/exam`),
      ...(await inputsOf(remaining)),
    ]),
  };
}

const failsAny = (trials, program) => trials.some((fails) => fails(program));

/** Counts the wrong mutants of the right programs, and lists those that the tests let through. */
async function tryMutants(problem, programs, { isTried, leftOut = [] }) {
  const trials = await withService([], (service) => trialsOf(problem, service, leftOut));
  const escaped = [];
  let wrong = 0;
  for (const right of programs) {
    assert.ok(!failsAny(Object.values(trials).flat(), compile(String(right))), right.name);
    for (const { source, change } of mutantsOf(right).filter(isTried)) {
      const program = compile(source);
      if (!program || !failsAny(trials.random, program)) continue;
      wrong++;
      for (const kind of ["named", "exam"])
        if (!failsAny(trials[kind], program)) escaped.push(`${kind}: ${change}`);
    }
  }
  return { wrong, escaped };
}

test("each wrong program fails a named test, and the exam or a test that remains", async (context) => {
  let total = 0;
  for (const [problem, { programs }] of Object.entries(PROBLEMS)) {
    const isTried = () => TRIES_ALL || below(3) === 0;
    const { wrong, escaped } = await tryMutants(problem, Object.values(programs), { isTried });
    assert.deepEqual(escaped, []);
    total += wrong;
  }
  context.diagnostic(`${total} wrong programs`);
  assert.ok(total >= (TRIES_ALL ? 1000 : 300));
});

const ENDS_OF_A_CITY = ["furthest-edge", "random-city", "city-of-ties"];

for (const [problem, right, leftOut, step, kinds] of [
  ["skyline", skyline.paintingToEnd, ENDS_OF_A_CITY, "right + 1) → right + 1", ["named", "exam"]],
  ["skyline", skyline.mergingInRounds, ["one-building"], "parts.length === 1 → false", ["exam"]],
  ["xor", xor.shifting, ["edge-pairs"], "a | b → (a) + (b)", ["named", "exam"]],
]) {
  test(`without ${leftOut.join(", ")}, a wrong ${problem} program escapes`, async () => {
    const isTried = ({ change }) => change.endsWith(step);
    const without = await tryMutants(problem, [right], { isTried, leftOut });
    assert.deepEqual(
      without.escaped.map((change) => change.split(":")[0]),
      kinds,
    );
    assert.deepEqual(await tryMutants(problem, [right], { isTried }), { wrong: 1, escaped: [] });
  });
}
