// Usage: node run.js PROBLEM [NAME] < input
// Runs one of the wrong programs, or with no name the right one.
import { readFileSync } from "node:fs";

const [problem, name] = process.argv.slice(2);
const { right, wrong, wrongWhenLarge } = await import(`./${problem}.js`);
const program = name ? { ...wrong, ...wrongWhenLarge }[name] : right;
process.stdout.write(program(readFileSync(0, "utf8")));
