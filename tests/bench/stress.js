// uvad stress, beside the loops that it replaces.
import assert from "node:assert/strict";
import { ROOT, UVAD, withService } from "../support/service.js";
import {
  alternate,
  median,
  medianRatio,
  milliseconds,
  printResult,
  run,
  SCRATCH,
  timed,
} from "./measure.js";

const ROUNDS = 5;

function built(source) {
  run("cc", "-O2", "-o", `${SCRATCH}/${source}.out`, `${ROOT}tests/commands/programs/${source}`);
  return `${SCRATCH}/${source}.out`;
}

function stress(problem, program) {
  const { seconds, printed } = timed(UVAD, "stress", problem, "--json", program);
  return { seconds, ...JSON.parse(printed) };
}

async function benchRate() {
  const program = built("right.c");
  const { runs, verdict } = stress("xor", program);
  assert.equal(verdict, "accepted");
  const loop = `i=0; while [ $((i += 1)) -le $1 ]; do "$0" <pair >/dev/null; done`;
  const rates = await alternate(ROUNDS, [
    () => runs / stress("xor", program).seconds,
    () => runs / timed("/bin/sh", "-c", loop, program, runs).seconds,
  ]);
  const [ours, theirs] = rates.map((rate) => Math.round(median(rate)).toLocaleString("en"));
  const work = "`stress` on a right C program, runs a second";
  printResult(work, "a shell loop that only starts it", ours, theirs, medianRatio(...rates), 0.4);
}

async function benchShrinking(service) {
  const program = built("gap_lost.c");
  const { runs, input } = stress("skyline", program);
  assert.equal(input, "1 1 2\n3 1 4\n");
  const loop = `for seed in $(seq "$1"); do
    curl -fsS -o in "$2/generate?count=2&seed=$seed" && "$0" <in >out &&
      curl -fsS -F input=@in -F output=@out "$2/check"; done`;
  const [ours, theirs] = await alternate(ROUNDS, [
    () => stress("skyline", program).seconds,
    () => timed("/bin/sh", "-c", loop, program, runs, `${service.url}/skyline`).seconds,
  ]);
  const [us, them] = [ours, theirs].map((seconds) => milliseconds(median(seconds)));
  const work = `\`stress\` to a wrong C program's smallest input, ${runs} runs`;
  printResult(work, "a curl loop of as many", us, them, medianRatio(theirs, ours), 10);
}

export async function benchStress() {
  await benchRate();
  await withService([], benchShrinking);
}
