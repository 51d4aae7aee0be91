// The commands in the README and the manual are run, and do what the text says.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";
import { ROOT, UVAD } from "../../support/service.js";
import { serviceTest } from "../../support/test.js";

const PAGES = [
  "README.md",
  ...fs
    .readdirSync(`${ROOT}docs`)
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => fs.readFileSync(ROOT + page, "utf8");
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    (match) => match[1],
  );

const cwd = fs.mkdtempSync(`${tmpdir()}/uvad-manual-`);
process.on("exit", () => fs.rmSync(cwd, { recursive: true }));

// The examples run the build under test, in place of the one that the script would make.
fs.mkdirSync(`${cwd}/scripts`);
fs.symlinkSync(UVAD, `${cwd}/scripts/uvad`);
fs.copyFileSync(`${ROOT}tests/commands/programs/gap_lost.c`, `${cwd}/wrong.cpp`);
for (const student of ["ada", "bob", "eve"])
  fs.mkdirSync(`${cwd}/class/${student}`, { recursive: true });
fs.copyFileSync(`${cwd}/wrong.cpp`, `${cwd}/class/ada/main.cpp`);
fs.writeFileSync(`${cwd}/class/bob/sky.cpp`, "unfinished");
fs.copyFileSync(`${ROOT}tests/commands/programs/samples/trailing-space.py`, `${cwd}/class/cy.py`);
fs.writeFileSync(`${cwd}/class/eve/report.pdf`, "%PDF");
spawnSync("bsdtar", ["-a", "-cf", "class.zip", "class"], { cwd });

const shell = (script, port) =>
  spawnSync("sh", ["-c", script.replaceAll("localhost:8080", `127.0.0.1:${port}`)], {
    cwd,
    encoding: "utf8",
  });

// A terminal wraps long sentences, and the manual shows them so.
const unwrapped = (text) => text.replace(/(?<=^\S.{70,})\n(?=[a-zA-Z<0-9])/gm, " ");

serviceTest("every console example prints what it shows", [], async (service) => {
  assert.ok(blocksOf("README.md", "console").length > 0);
  for (const block of PAGES.flatMap((page) => blocksOf(page, "console"))) {
    for (const example of block.split(/^\$ /m).slice(1)) {
      const [, command, shown] = example.match(/^((?:.*\\\n)*.*)\n([^]*)$/);
      assert.equal(unwrapped(shell(command, service.port).stdout), unwrapped(shown), command);
    }
  }
});

const scriptWith = (page, text) => blocksOf(page, "sh").find((block) => block.includes(text));
const GUIDE = "docs/failing-input.md";
const reference = (problem) => `'${dirname(UVAD)}/tests/reference' ${problem}`;
const wrong = (problem, bug) =>
  `'${process.execPath}' '${ROOT}tests/tutor/wrong/run.js' ${problem} ${bug}`;

function runWith(program, script, port) {
  fs.writeFileSync(`${cwd}/my-program`, `#!/bin/sh\n${program}\n`, { mode: 0o755 });
  return shell(script, port).stdout;
}

serviceTest("the curl line leads a wrong program to its failing test", [], async ({ port }) => {
  const line = scriptWith(GUIDE, "/exam");
  for (const [problem, bug, failing] of [
    ["accordion", "one_before_three", "three-before-one"],
    ["skyline", "gap_lost", "gap-of-one"],
    ["xor", "carried", "dropped-carry"],
  ]) {
    const script = line.replaceAll("skyline", problem);
    const report = new RegExp(`^Wrong answer\n.*${failing}.*This matches: .*\\(${bug}\\)`, "s");
    assert.match(runWith(wrong(problem, bug), script, port), report);
    assert.match(runWith(reference(problem), script, port), /^Accepted\n/);
  }
});

serviceTest("a test that remains can be run alone", [], async ({ port }) => {
  const reportOn = (program) => runWith(program, scriptWith(GUIDE, "/check"), port);
  assert.match(reportOn(reference("skyline")), /^Accepted\n/);
  assert.match(reportOn(`head -n 1 | ${reference("skyline")}`), /^Wrong answer\n/);
});

test("a teacher gets the sheet and the feedback from a zip", () => {
  shell(scriptWith(GUIDE, "scripts/uvad grade"));
  const read = (name) => fs.readFileSync(`${cwd}/${name}`, "utf8");
  assert.match(read("grades.csv"), /^\ufeffstudent,.*\n"ada",.*,wrong_answer,27,35,/s);
  assert.match(read("feedback/ada/report.txt"), /1 1 2\n {2}3 1 4\n.*gap_lost/s);
});

serviceTest("a teacher gets the package, and inputs with answers", [], async ({ port }) => {
  shell(scriptWith(GUIDE, "tests.zip"), port);
  assert.equal(shell("unzip -p skyline.zip '*.ini'").stdout, "timelimit='3'\n");
  shell(scriptWith(GUIDE, "for seed"));
  for (const seed of [1, 2, 3])
    assert.equal(
      fs.readFileSync(`${cwd}/${seed}.ans`, "utf8"),
      shell(`${reference("skyline")} <${seed}.in`).stdout,
    );
});

test("every function that the architecture page traces exists", () => {
  const [trace] = textOf("docs/architecture.md").match(/^## One request[^]*?^## /m);
  const names = [...trace.matchAll(/`([a-z]+(?:_[a-z]+)+)`/g)].map((match) => match[1]);
  assert.ok(names.length > 15);
  for (const name of names)
    assert.equal(spawnSync("grep", ["-rqE", `^\\w.*[ *]${name}\\(`, `${ROOT}src`]).status, 0, name);
});

test("every link to a file leads to one", () => {
  for (const page of PAGES)
    for (const [, target] of textOf(page).matchAll(/]\((?!http)([^)#]+)/g))
      assert.ok(fs.existsSync(`${ROOT}${dirname(page)}/${target}`), `${page}: ${target}`);
});
