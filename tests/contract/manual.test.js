// The commands in the README and the manual are run, and do what the text says.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";
import { ROOT, UVAD } from "../support/service.js";
import { serviceTest } from "../support/test.js";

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
fs.copyFileSync(`${ROOT}tests/programs/gap_lost.c`, `${cwd}/wrong.cpp`);

const shell = (script, port) =>
  spawnSync("sh", ["-c", script.replaceAll("localhost:8080", `127.0.0.1:${port}`)], {
    cwd,
    encoding: "utf8",
  });

// A terminal wraps long sentences, and the manual shows them so.
const unwrapped = (text) => text.replace(/(?<=^\S.{70,})\n(?=[a-z<0-9])/gm, " ");

serviceTest("every console example prints what it shows", [], async (service) => {
  assert.ok(blocksOf("README.md", "console").length > 0);
  for (const block of PAGES.flatMap((page) => blocksOf(page, "console"))) {
    for (const example of block.split(/^\$ /m).slice(1)) {
      const [, command, shown] = example.match(/^((?:.*\\\n)*.*)\n([^]*)$/);
      assert.equal(unwrapped(shell(command, service.port).stdout), unwrapped(shown), command);
    }
  }
});

const [, MORE_DATA, CLASS, LOOP] = blocksOf("docs/failing-input.md", "sh");
const REFERENCE = `'${dirname(UVAD)}/tests/reference' skyline`;

function runLoop(program, port) {
  fs.writeFileSync(`${cwd}/my-program`, `#!/bin/sh\n${program}\n`, { mode: 0o755 });
  const { status, stdout } = shell(LOOP, port);
  return `${status} ${stdout}`;
}

serviceTest(
  "the loop tells a pass, a wrong output, a crash and a time-out",
  [],
  async ({ port }) => {
    const wrong = `'${process.execPath}' '${ROOT}tests/wrong/run.js' skyline gap_lost`;
    assert.equal(runLoop(REFERENCE, port), "0 All the named tests pass.\n");
    assert.match(runLoop(wrong, port), /^1 gap-of-one: wrong on in.txt\n.*"gap_lost"/);
    assert.match(runLoop(`${REFERENCE}; kill -SEGV $$`, port), /^1 one-building: crashed.* 139/);
    assert.match(runLoop("exec sleep 60", port), /^1 one-building: timed out/);
  },
);

serviceTest("the loop tells a failed curl", ["--max-body", "1"], async ({ port }) => {
  assert.equal(runLoop(REFERENCE, port), "2 ");
});

test("a teacher gets inputs with their answers, and a line for each student", () => {
  shell(MORE_DATA);
  for (const seed of [1, 2, 3])
    assert.equal(
      fs.readFileSync(`${cwd}/${seed}.ans`, "utf8"),
      shell(`${REFERENCE} <${seed}.in`).stdout,
    );
  fs.mkdirSync(`${cwd}/class`);
  fs.copyFileSync(`${cwd}/wrong.cpp`, `${cwd}/class/a.cpp`);
  fs.writeFileSync(`${cwd}/class/b.cpp`, "unfinished");
  assert.equal(
    shell(CLASS).stdout,
    "class/a.cpp\twrong_answer\tgap-of-one\tgap_lost\nclass/b.cpp\tnot_run\t\t\n",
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
