// Each wrong program gets its true cause or none, from uvad stress and from the exam.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { UVAD } from "../../support/service.js";
import { serviceTest } from "../../support/test.js";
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
  kept_state: [
    "keeps the deck before when nothing moves",
    "keeps a win's flag for the next deck",
    "keeps the answer before on zero",
  ],
  stops_early: [
    "one sweep",
    "stops at two piles",
    "a pile holds 51 cards",
    "counts moves in a signed char",
  ],
  "no-move": ["scans past pile 52"],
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
  twins: ["misses the second of two that end together", "drops one ended building at a time"],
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

// Node is slow to start, so the program runs here, and a shell script passes its input and output.
async function stress(problem, program, seconds) {
  const server = createServer((socket) => {
    let input = "";
    socket.on("error", () => {});
    socket.on(
      "data",
      (text) => (input += text).endsWith("\0") && socket.end(program(input.slice(0, -1))),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const relay = `exec 3<>/dev/tcp/127.0.0.1/${server.address().port}; IFS= read -rd '' text; printf '%s\\0' "$text" >&3; exec cat <&3`;
  const cwd = fs.mkdtempSync(`${tmpdir()}/uvad-causes-`);
  const flags = ["--json", "--time-limit", "60", "--seconds", String(seconds)];
  const report = await new Promise((resolve) =>
    execFile(UVAD, ["stress", problem, ...flags, "--", "bash", "-c", relay], { cwd }, (_, text) =>
      resolve(text),
    ),
  );
  server.close();
  fs.rmSync(cwd, { recursive: true });
  return JSON.parse(report);
}

for (const [problem, { wrong, wrongWhenLarge }] of PROBLEMS) {
  test(`${problem}: stress gives no false cause, before and after shrinking`, async () => {
    for (const [name, program] of Object.entries({ ...wrong, ...wrongWhenLarge })) {
      for (const { verdict, cause } of await Promise.all(
        (name in wrong ? [0, 60] : [0]).map((seconds) => stress(problem, program, seconds)),
      )) {
        assert.match(verdict, /^(wrong_answer|presentation_error)$/, name);
        assertTrue(name, cause);
        if (/^[a-z]+(_[a-z]+)*$/.test(name)) assert.equal(cause?.code, name);
      }
    }
  });
}

serviceTest(
  "the exam or a test that remains exposes each, and the exam gives no guess",
  [],
  async (service) => {
    for (const [problem, { right, alsoRight = [], wrong, wrongWhenLarge }] of PROBLEMS) {
      const input = await service.text(`/${problem}/exam`);
      const take = async (program) =>
        (await service.post(`/${problem}/exam`, program(input))).json();
      for (const program of [right, ...alsoRight])
        assert.equal((await take(program)).verdict, "accepted");
      for (const [name, program] of Object.entries({ ...wrong, ...wrongWhenLarge })) {
        const { verdict, cause, remaining } = await take(program);
        assertTrue(name, cause);
        assert.notEqual(cause?.basis, "guess", name);
        let isExposed = verdict !== "accepted";
        for (const test of remaining)
          isExposed ||= await fails(
            service,
            problem,
            program,
            await service.text(`/${problem}/tests/${test}`),
          );
        assert.ok(isExposed, name);
      }
    }
  },
);

/** Does what each reply's `next` says, and gives the input at which the steps end. */
async function followSteps(service, problem, program) {
  for (let query = "", steps = 0; steps < 8; steps++) {
    const input = await service.text(`/${problem}/exam${query}`);
    const { verdict, next } = await (
      await service.post(`/${problem}/exam${query}`, program(input))
    ).json();
    if (verdict === "accepted" && !query) return undefined;
    const alone = next.test && (await service.text(`/${problem}/tests/${next.test}`));
    if (alone && (await fails(service, problem, program, alone))) return alone;
    if (!next.through && verdict !== "accepted") return input;
    query = `?through=${next.through ?? next.test}`;
    const cut = await service.text(`/${problem}/exam${query}`);
    if (!next.through && (await fails(service, problem, program, cut))) return cut;
  }
  assert.fail("the steps never end");
}

const fails = async (service, problem, program, input) =>
  program(input) !== (await (await service.post(`/${problem}/text`, input)).text());

serviceTest(
  "the exam's steps lead to an input that the program really fails",
  [],
  async (service) => {
    for (const [problem, { right, wrong }] of PROBLEMS) {
      const exam = await service.text(`/${problem}/exam`);
      const losingAllFrom = (size) => (input) => (input.length < size ? right(input) : "");
      const crashing = [0, 0.1, 0.4, 0.7, 1].map((share) => [
        `empty from ${share}`,
        losingAllFrom(share * exam.length),
      ]);
      for (const [name, program] of [...Object.entries(wrong), ...crashing]) {
        if (!(await fails(service, problem, program, exam))) continue;
        const input = await followSteps(service, problem, program);
        assert.ok(await fails(service, problem, program, input), name);
      }
    }
  },
);
