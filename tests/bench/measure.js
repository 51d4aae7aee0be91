// Takes measurements in alternating rounds, and prints them as rows of a Markdown table.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { UVAD } from "../support/service.js";

export const TOOLS = `${dirname(UVAD)}/tests`;
export const SCRATCH = mkdtempSync(`${tmpdir()}/uvad-bench-`);
process.on("exit", () => rmSync(SCRATCH, { recursive: true }));

export const run = (command, ...words) =>
  execFileSync(command, words.map(String), { encoding: "utf8" });

export function saved(name, content) {
  writeFileSync(`${SCRATCH}/${name}`, content);
  return `${SCRATCH}/${name}`;
}

/** Seconds from a command's start to its exit, and what it printed. */
export function timed(...command) {
  const output = `${SCRATCH}/printed`;
  const timer = [saved("pair", "4 6\n"), output, ...command.map(String)];
  const { stdout } = spawnSync(`${TOOLS}/bench/time_process`, timer, { cwd: SCRATCH });
  return { seconds: Number(stdout), printed: run("cat", output) };
}

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

/** Calls each contender once a round, and gives each one's list of results. */
export async function alternate(rounds, contenders) {
  const results = contenders.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of contenders.entries()) results[index].push(await measure());
  return results;
}

/** The median of the rounds' own ratios, which a change in the machine's speed cancels out of. */
export const medianRatio = (above, below) => median(above.map((value, i) => value / below[i]));

/** Seconds from connecting to the reply's last byte, as curl counts them. No file makes it a GET. */
export function requestTime(url, file, output = "/dev/null") {
  const body = file ? ["-H", "Content-Type: application/json", "--data-binary", `@${file}`] : [];
  return Number(
    run("curl", "-fsS", "-H", "Expect:", ...body, "-o", output, "-w", "%{time_total}", url),
  );
}

export const milliseconds = (seconds) => `${Number((seconds * 1000).toPrecision(3))} ms`;
export const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const factor = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 1)}×`;

export const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);

export function printHeader(...titles) {
  console.log();
  printRow(...titles);
  printRow(...titles.map(() => "---"));
}

/** A row of the main table. A ratio under its floor fails the run. */
export function printResult(work, against, ours, theirs, ratio, floor) {
  const missed = ratio < floor;
  printRow(work, against, ours, theirs, factor(ratio), `${floor}×${missed ? " MISSED" : ""}`);
  if (missed) process.exitCode = 1;
}
