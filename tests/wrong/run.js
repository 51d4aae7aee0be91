// Usage: node run.js PROBLEM [NAME] < input
// Runs one of the wrong programs, or with no name the right one.
import { readFileSync } from "node:fs";

const [problem, name] = process.argv.slice(2);
const { right, wrong } = await import(`./${problem}.js`);
process.stdout.write((name ? wrong[name] : right)(readFileSync(0, "utf8")));
