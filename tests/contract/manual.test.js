// The commands in the README and the manual are run, and do what the text says.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname } from "node:path";
import { test } from "node:test";
import { ROOT, UVAD } from "../support/service.js";
import { serviceTest } from "../support/test.js";

const PAGES = [
  "README.md",
  ...readdirSync(`${ROOT}docs`)
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(ROOT + page, "utf8");
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    (match) => match[1],
  );

const cwd = mkdtempSync(`${tmpdir()}/uvad-manual-`);
process.on("exit", () => rmSync(cwd, { recursive: true }));

const shell = (service, script) =>
  execFileSync("sh", ["-c", script.replaceAll("localhost:8080", `127.0.0.1:${service.port}`)], {
    cwd,
    encoding: "utf8",
    stdio: "pipe",
  });

serviceTest("every console example prints what it shows", [], async (service) => {
  assert.ok(blocksOf("README.md", "console").length > 0);
  for (const block of PAGES.flatMap((page) => blocksOf(page, "console"))) {
    for (const example of block.split(/^\$ /m).slice(1)) {
      const [, command, shown] = example.match(/^((?:.*\\\n)*.*)\n([^]*)$/);
      assert.equal(shell(service, command), shown, command);
    }
  }
});

const [SEARCH, TEST_SET] = blocksOf("docs/failing-input.md", "sh");
const useProgram = (command) =>
  writeFileSync(`${cwd}/my-program`, `#!/bin/sh\nexec ${command}\n`, { mode: 0o755 });
const REFERENCE = `'${dirname(UVAD)}/tests/reference' skyline`;

serviceTest("the search stops at a few buildings, and says why", [], async (service) => {
  useProgram(
    `'${process.execPath}' '${ROOT}tests/wrong/run.js' skyline 'splits touching buildings'`,
  );
  const printed = shell(service, SEARCH);
  assert.match(
    printed,
    /^(\d+ \d+ \d+\n){2,3}{"verdict":"wrong_answer","detail":".*the building on line/,
  );
  assert.equal(printed, blocksOf("docs/failing-input.md", "text")[0]);
});

serviceTest("the search passes a right program", [], async (service) => {
  useProgram(REFERENCE);
  assert.equal(shell(service, SEARCH), "No failing input found.\n");
});

serviceTest("a teacher gets twenty inputs with their answers", [], async (service) => {
  shell(service, TEST_SET);
  const inputs = readdirSync(cwd).filter((name) => name.endsWith(".in"));
  assert.equal(new Set(inputs.map((name) => readFileSync(`${cwd}/${name}`, "utf8"))).size, 20);
  for (const name of inputs)
    assert.equal(
      readFileSync(`${cwd}/${name.replace(".in", ".out")}`, "utf8"),
      shell(service, `${REFERENCE} <${name}`),
    );
});

test("every link to a file leads to one", () => {
  for (const page of PAGES)
    for (const [, target] of textOf(page).matchAll(/]\((?!http)([^)#]+)/g))
      assert.ok(existsSync(`${ROOT}${dirname(page)}/${target}`), `${page}: ${target}`);
});
