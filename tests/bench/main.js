// Usage: node main.js [small] [large] [solver] [memory] [fairness] [stress] [grade] [growth]
import { cpus } from "node:os";
import { benchFairness } from "./fairness.js";
import { benchGrade } from "./grade.js";
import { benchGrowth } from "./growth.js";
import { benchLarge, benchSolver } from "./large.js";
import { printHeader, run } from "./measure.js";
import { benchMemory } from "./memory.js";
import { benchSmall } from "./small.js";
import { benchStress } from "./stress.js";

const PARTS = {
  small: benchSmall,
  large: benchLarge,
  solver: benchSolver,
  memory: benchMemory,
  fairness: benchFairness,
  stress: benchStress,
  grade: benchGrade,
  growth: benchGrowth,
};
const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
if (!chosen.every((part) => part in PARTS)) {
  console.error(`Usage: scripts/bench [${Object.keys(PARTS).join("] [")}]`);
  process.exit(2);
}

const versions = run("pkg-config", "--modversion", "libmicrohttpd", "libcjson").split("\n");
console.log(
  `${cpus().length} × ${cpus()[0].model}; libmicrohttpd ${versions[0]}, cJSON ${versions[1]}, ` +
    `Node ${process.versions.node}`,
);
if (chosen[0] !== "growth") printHeader("work", "against", "uvad", "the other", "ratio", "floor");
for (const part of chosen) await PARTS[part]();
