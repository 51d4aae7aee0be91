// uvad grade, beside the loop that a teacher would write, and on a class ten times as large.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { UVAD } from "../support/service.js";
import { alternate, factor, median, medianRatio, printResult, printRow } from "./measure.js";
import { run, saved, SCRATCH, timed } from "./measure.js";

const RIGHT = ["a ^ b"];
// Right programs, wrong ones, some that crash and some that do not compile.
const MIXED = ["a ^ b", "a ^ b", "a | b", "int(a ^ b)", "a / b", "a xor"];

const PLAIN_LOOP = `for source in "$0"/*; do
  c++ -O2 -w -o program "$source" 2>/dev/null || continue
  for input in tests/data/*/*.in; do ./program <"$input" | cmp -s - "\${input%.in}.ans"; done
done 2>/dev/null`;

const inCpp = (header) => (result) => `#include <${header}>
  int main() { for (unsigned a, b; std::cin >> a >> b;) std::cout << (${result}) << "\\n"; }`;
const inC = (result) => `#include <stdio.h>
  int main(void) { unsigned a, b;
    while (scanf("%u %u", &a, &b) == 2) printf("%u\\n", ${result});
    return 0; }`;

function writeClass(name, size, ending, results, write) {
  mkdirSync(`${SCRATCH}/${name}`);
  for (let i = 0; i < size; i++)
    saved(`${name}/student-${i}.${ending}`, `/* ${i} */ ${write(results[i % results.length])}`);
}

const grade = (name, accepted) => () => {
  const { seconds, printed } = timed(UVAD, "grade", "xor", "--json", name);
  const rows = printed.trim().split("\n").map(JSON.parse);
  assert.equal(rows.filter(({ verdict }) => verdict === "accepted").length, accepted);
  return seconds;
};

const inSeconds = (rounds) => `${median(rounds).toFixed(1)} s`;

async function raceLoop(work, name, accepted, floor) {
  const loop = () => timed("/bin/sh", "-c", PLAIN_LOOP, name).seconds;
  const [ours, theirs] = await alternate(1, [grade(name, accepted), loop]);
  const ratio = medianRatio(theirs, ours);
  printResult(work, "a plain loop", inSeconds(ours), inSeconds(theirs), ratio, floor);
}

async function benchClassSize() {
  writeClass("small", 30, "c", RIGHT, inC);
  writeClass("large", 300, "c", RIGHT, inC);
  const [before, large, after] = await alternate(1, [
    grade("small", 30),
    grade("large", 300),
    grade("small", 30),
  ]);
  const small = [(before[0] + after[0]) / 2];
  const ratio = medianRatio(large, small);
  const limit = `at most 11×${ratio > 11 ? " MISSED" : ""}`;
  const times = [large, small].map(inSeconds);
  printRow("`grade` on 300 students", "30 students", ...times, factor(ratio), limit);
  if (ratio > 11) process.exitCode = 1;
}

export async function benchGrade() {
  run(UVAD, "tests", "xor", `${SCRATCH}/tests`);
  writeClass("heavy", 30, "cpp", RIGHT, inCpp("bits/stdc++.h"));
  await raceLoop("`grade` on 30 right C++ sources with `<bits/stdc++.h>`", "heavy", 30, 2);
  writeClass("mixed", 30, "cpp", MIXED, inCpp("iostream"));
  await raceLoop("`grade` on 30 mixed C++ sources", "mixed", 10, 0.6);
  await benchClassSize();
}
