// Each wrong program gets its true cause or none, from uvad stress and from the exam.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { UVAD } from "../support/service.js";
import { serviceTest } from "../support/test.js";
import * as accordion from "./accordion.js";
import * as skyline from "./skyline.js";
import * as xor from "./xor.js";

const PROBLEMS = Object.entries({ accordion, skyline, xor });

// For each cause, the programs that it is true of. A program that is named as a cause has that one.
const TRUE_OF = {
  signed_read: ["reads into a saturating int"],
  last_answer_twice: ["repeats the last pair at EOF"],
  last_record_lost: ["loses the last line"],
  white_space: ["a trailing space"],
  two_at_one_x: [
    "splits touching buildings",
    "ends the higher first",
    "leaves ties in the input's order",
  ],
  "zero-first": ["stops at any zero"],
  "equal-numbers": ["prints nothing for zero"],
  "zeros-between": ["keeps the answer before on zero"],
  "repeated-pair": ["skips a repeated answer"],
  "final-zeros": ["drops final zeros"],
  "seventeen-bits": ["16 bits"],
  "twenty-five-bits": ["reads into a float"],
  "top-bit": ["31 bits"],
  "all-ones": ["takes all ones for EOF"],
  "many-pairs": ["room for 1,000 pairs"],
  "smallest-building": [
    "a height of 1 is ground",
    "loses one-unit buildings",
    "loses a one-unit building at 1",
  ],
  "wide-gap": ["prints no ground between buildings"],
  "step-down": ["the later building wins", "forgets a lower building"],
  "hidden-building": ["ends at the last building's right edge"],
  "touching-level": ["erases every equal height"],
  "shared-left-taller-first": ["keeps one building for each left edge"],
  twins: ["misses the second of two that end together"],
  "ended-unseen": ["drops two ended buildings at a time"],
  "six-deep": ["remembers only five buildings", "remembers only two buildings"],
  "two-digits": ["compares heights as strings", "compares edges as strings"],
  tallest: ["heights cut to three digits", "heights in a byte", "heights stop at 9998"],
  "far-right": ["an array one short on the right", "an array of 8192", "loses a building at 9998"],
  "most-buildings": ["room for 1,000 buildings"],
  "longest-answer": ["an output buffer of 90,000 bytes"],
  "ten-and-ace": ["a ten is an ace"],
  "not-two-places": ["two places for three"],
  "same-rank": ["suit alone"],
  "onto-first-pile": ["never onto the first pile"],
  "three-onto-first-pile": ["never three onto the first pile"],
  "look-back": ["one sweep"],
  "leftmost-first": ["resumes at the source"],
  "top-card-only": ["moves the bottom card", "resumes just past the target"],
  "last-card": ["never moves the last pile", "never moves from place 52"],
  "two-decks": ["keeps the deck before when nothing moves"],
  "one-pile": ["stops at two piles", "a pile holds 51 cards"],
  "two-piles": ["singular for two"],
  "after-a-win": ["keeps a win's flag for the next deck"],
  "long-game": ["counts moves in a signed char"],
  "many-decks": ["room for 100 decks"],
};

function assertTrue(name, cause) {
  if (cause && cause.code !== name)
    assert.ok(TRUE_OF[cause.code]?.includes(name), `"${name}" gets ${cause.code}`);
}

// Node is slow to start, so the program's outputs are made first, and a shell script gives them.
function stress(problem, program, inputs) {
  const cwd = fs.mkdtempSync(`${tmpdir()}/uvad-causes-`);
  for (const { input, sum } of inputs) fs.writeFileSync(`${cwd}/${sum}`, program(input));
  const command = [
    "stress",
    problem,
    "--json",
    "--seconds",
    "0",
    "--",
    "sh",
    "-c",
    'cat "$(cksum)"',
  ];
  const { stdout } = spawnSync(UVAD, command, { cwd });
  fs.rmSync(cwd, { recursive: true });
  return JSON.parse(stdout);
}

for (const [problem, { wrong, wrongWhenLarge }] of PROBLEMS) {
  serviceTest(`${problem}: stress gives no false cause`, [], async (service) => {
    const inputs = [];
    for (const { name } of JSON.parse(await service.text(`/${problem}/tests`)).tests) {
      const input = await service.text(`/${problem}/tests/${name}`);
      inputs.push({ input, sum: String(spawnSync("cksum", { input }).stdout).trim() });
    }
    // The longest skylines take Node seconds, and are run only if all the small tests pass.
    const quick = inputs.filter(({ input }) => problem !== "skyline" || input.length < 1000);
    for (const [name, program] of Object.entries({ ...wrong, ...wrongWhenLarge })) {
      const { verdict, cause } = stress(problem, program, name in wrongWhenLarge ? inputs : quick);
      assert.match(verdict, /^(wrong_answer|presentation_error)$/, name);
      assertTrue(name, cause);
      if (/^[a-z]+(_[a-z]+)*$/.test(name)) assert.equal(cause?.code, name);
    }
  });
}

serviceTest(
  "one exam exposes 90% of them, flags no right program, and gives no false cause",
  [],
  async (service) => {
    const verdicts = [];
    for (const [problem, { right, alsoRight = [], wrong, wrongWhenLarge }] of PROBLEMS) {
      const input = await service.text(`/${problem}/exam`);
      const take = async (program) =>
        (await service.post(`/${problem}/exam`, program(input))).json();
      for (const program of [right, ...alsoRight])
        assert.equal((await take(program)).verdict, "accepted");
      for (const [name, program] of Object.entries({ ...wrong, ...wrongWhenLarge })) {
        const { verdict, cause } = await take(program);
        assertTrue(name, cause);
        verdicts.push(verdict);
      }
    }
    const exposed = verdicts.filter((verdict) => verdict !== "accepted").length;
    assert.ok(exposed >= 0.9 * verdicts.length, `${exposed} of ${verdicts.length}`);
  },
);
