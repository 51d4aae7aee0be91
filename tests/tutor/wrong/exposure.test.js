// Generated inputs and named tests are valid, and each kind alone exposes every wrong program.
import assert from "node:assert/strict";
import { spec } from "../../service/contract/spec.js";
import { times } from "../../support/inputs.js";
import { serviceTest } from "../../support/test.js";
import * as accordion from "./accordion.js";
import * as skyline from "./skyline.js";
import * as xor from "./xor.js";

const KNOWN_MISTAKES = spec.components.schemas.MistakeCode.enum;
const numbersOf = (input) =>
  input
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" ").map(Number));

// The judge's statements, written without help from the service.
const ASSERT_VALID = {
  accordion(input, count) {
    const lines = input.split("\n");
    assert.deepEqual(lines.splice(2 * count), ["#", ""]);
    for (const line of lines) assert.match(line, /^([A2-9TJQK][CDHS] ){25}[A2-9TJQK][CDHS]$/);
    while (lines.length > 0)
      assert.equal(new Set(lines.splice(0, 2).join(" ").split(" ")).size, 52);
  },
  skyline(input, count) {
    assert.match(input, new RegExp(`^([1-9]\\d{0,3} [1-9]\\d{0,3} [1-9]\\d{0,3}\n){${count}}$`));
    const isFine = ([left, , right], i, all) => left < right && left >= (all[i - 1]?.[0] ?? 1);
    assert.ok(numbersOf(input).every(isFine));
  },
  xor(input, count) {
    assert.match(input, new RegExp(`^(\\d+ \\d+\n){${count}}$`));
    assert.ok(
      numbersOf(input)
        .flat()
        .every((value) => value < 2 ** 32),
    );
  },
};

const check = async (service, problem, input, output) =>
  (await service.post(`/${problem}/check`, JSON.stringify({ input, output }))).json();

// The first test that a program fails must be the one whose hint names its bug.
const FIRST_FAILED = {
  signed: "top-bit",
  signed_read: "top-bit",
  stops_at_zero: "two-zeros",
  gap_lost: "gap-of-one",
  leading_ground: "starts-after-one",
  two_at_one_x: "shared-left-edge",
  needless_point: "touching-level",
  "erases every equal height": "touching-level",
  "misses the second of two that end together": "twins",
  "an output buffer of 90,000 bytes": "longest-answer",
  "room for 1,000 buildings": "most-buildings",
  "scans past pile 52": "no-move",
  "two places for three": "not-two-places",
  "a ten is an ace": "ten-and-ace",
  "suit alone": "same-rank",
  "never moves the last pile": "last-card",
  one_before_three: "three-before-one",
  whole_pile: "top-card-only",
  "one sweep": "look-back",
  no_restart: "leftmost-first",
  plural: "one-pile",
};

async function namedTests(service, problem) {
  const { tests } = JSON.parse(await service.text(`/${problem}/tests`));
  for (const test of tests) {
    test.input = await service.text(`/${problem}/tests/${test.name}`);
    test.answer = await (await service.post(`/${problem}/text`, test.input)).text();
  }
  return tests;
}

for (const [problem, { right, alsoRight = [], wrong, wrongWhenLarge }] of Object.entries({
  accordion,
  skyline,
  xor,
})) {
  serviceTest(
    `${problem}: generated inputs are valid, and accepted without notes`,
    [],
    async (service) => {
      const most = problem === "skyline" ? 5000 : 10000;
      const recipes = [
        ...times(24, (i) => [i, 1 + (i % 12)]),
        [5, 500],
        [6, 501],
        [8, 499],
        [2 ** 32 - 1, most],
      ];
      for (const shape of ["edge", "random", "worst"]) {
        for (const [seed, count] of recipes) {
          const input = await service.text(
            `/${problem}/generate?shape=${shape}&seed=${seed}&count=${count}`,
          );
          ASSERT_VALID[problem](input, count);
          const output = await (await service.post(`/${problem}/text`, input)).text();
          const { verdict, notes } = await check(service, problem, input, output);
          assert.deepEqual([verdict, notes], ["accepted", []]);
        }
      }
    },
  );

  serviceTest(
    `${problem}: the named tests are valid, and expose every bug`,
    [],
    async (service) => {
      const tests = await namedTests(service, problem);
      assert.equal(new Set(tests.map(({ name }) => name)).size, tests.length);
      for (const { input } of tests) {
        const lines = input.split("\n").length - 1;
        ASSERT_VALID[problem](input, problem === "accordion" ? (lines - 1) / 2 : lines);
      }
      const firstFailed = (program) =>
        tests.find(({ input, answer }) => program(input) !== answer)?.name;
      assert.equal(firstFailed(right), undefined);
      for (const [name, program] of Object.entries({ ...wrong, ...wrongWhenLarge })) {
        const failed = firstFailed(program);
        assert.ok(failed, `"${name}" is not exposed`);
        if (name in FIRST_FAILED) assert.equal(failed, FIRST_FAILED[name], name);
      }
    },
  );

  serviceTest(
    `${problem}: seeds 1 to 20 expose all ${Object.keys(wrong).length} wrong programs`,
    [],
    async (service) => {
      const inputs = await Promise.all(
        times(20, (i) => service.text(`/${problem}/generate?seed=${i + 1}`)),
      );
      const failures = async (program) => {
        const results = await Promise.all(
          inputs.map((input) => check(service, problem, input, program(input))),
        );
        return results.filter(({ verdict }) => verdict !== "accepted");
      };
      for (const program of [right, ...alsoRight]) assert.deepEqual(await failures(program), []);
      for (const [name, program] of Object.entries(wrong)) {
        const found = await failures(program);
        assert.ok(found.length > 0, `"${name}" is not exposed`);
        if (KNOWN_MISTAKES.includes(name))
          assert.ok(
            found.every(({ mistake, difference }) => mistake || difference.actual === null) &&
              found.some(({ mistake }) => mistake?.code === name),
            name,
          );
      }
    },
  );
}
