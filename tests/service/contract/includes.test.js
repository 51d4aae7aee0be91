// Includes point one way, and the service holds nothing that starts a process.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT, UVAD } from "../../support/service.js";

const SHARED = ["tutor", "problems", "codec", "base"];
// Each part may include itself, the parts after it, and SHARED.
const PROGRAMS = {
  service: ["service", "service/server", "service/api", "service/ops"],
  commands: ["", "/cli", "/class", "/judge", "/languages", "/sandbox"].map((p) => `commands${p}`),
};

function mayInclude(layer) {
  const order = [...(PROGRAMS[layer.split("/")[0]] ?? []), ...SHARED];
  return [...order.slice(order.indexOf(layer)), ...(layer === "commands" ? ["service"] : [])];
}

const find = ["-name", "*.[ch]", "-printf", "%P\n"];
const files = String(execFileSync("find", [`${ROOT}src`, ...find]))
  .trim()
  .split("\n");
const textOf = (file) => readFileSync(`${ROOT}src/${file}`, "utf8");
const includesOf = (file) =>
  [...textOf(file).matchAll(/^#include ["<](.*)[">]/gm)].map((m) => m[1]);
const ownIncludesOf = (file) => includesOf(file).filter((name) => files.includes(name));
const includesDeepOf = (file) =>
  ownIncludesOf(file).flatMap((name) => [name, ...includesDeepOf(name)]);
const layerOf = (file) => file.match(/^(?:service|commands)\/\w+(?=\/)|^\w+/)[0];
const problemOf = (file) => file.match(/^(?:problems|tutor)\/(\w+)\//)?.[1];
const LISTS = ["problems/problem.c", "tutor/tutor.c", "service/api/routes.c"];
const problems = [...new Set(files.map(problemOf).filter(Boolean))];

test("each layer includes only those below it", () => {
  assert.ok(files.length > 50);
  for (const file of files) {
    assert.doesNotMatch(textOf(file), /^#include "(\.|[^/]*")/m, `${file}: give the path from src`);
    for (const name of ownIncludesOf(file))
      assert.ok(mayInclude(layerOf(file)).includes(layerOf(name)), `${file} includes ${name}`);
  }
});

test("each library stays in its layer", () => {
  const layersWith = (header) =>
    new Set(files.filter((f) => includesOf(f).includes(header)).map(layerOf));
  assert.deepEqual(layersWith("cjson/cJSON.h"), new Set(["codec"]));
  assert.deepEqual(layersWith("microhttpd.h"), new Set(["service/server"]));
});

test("only the sandbox starts a program", () => {
  for (const file of files.filter((name) => layerOf(name) !== "commands/sandbox"))
    assert.doesNotMatch(textOf(file), /\b(exec[lv]\w*|system|popen|posix_spawnp?)\(/, file);
});

test("uvad-service imports nothing that starts a process", () => {
  const STARTS = /\b(v?fork|clone\d?|f?exec\w+|system|popen|posix_spawn\w*|syscall|dlopen)\b/;
  const importsOf = (program) => String(execFileSync("nm", ["-D", "--undefined-only", program]));
  assert.match(importsOf(UVAD), STARTS);
  assert.doesNotMatch(importsOf(`${UVAD}-service`), STARTS);
});

test("uvad-service says where each command of uvad is to be had", () => {
  const help = String(execFileSync(UVAD, ["--help"]));
  const commands = [...help.matchAll(/^ {2}([a-z]+) /gm)].map((match) => match[1]);
  assert.ok(commands.includes("stress"));
  for (const command of commands) {
    const { status, stderr } = spawnSync(`${UVAD}-service`, [command, "xor"], { encoding: "utf8" });
    assert.equal(status, 2);
    assert.match(stderr, new RegExp(`scripts/uvad ${command}.*uvad-stress`));
  }
});

test("only the lists of problems reach into a problem's folder", () => {
  for (const file of files.filter((name) => !LISTS.includes(name)))
    for (const name of ownIncludesOf(file).filter(problemOf))
      assert.equal(problemOf(file), problemOf(name), `${file} includes ${name}`);
});

test("a solver knows only base", () => {
  for (const file of files.filter((name) => /^problems\/\w+\/solver\.[ch]$/.test(name)))
    for (const name of includesDeepOf(file))
      assert.ok(
        layerOf(name) === "base" || problemOf(name) === problemOf(file),
        `${file} needs ${name}`,
      );
});

test("the tutor, the API and the server name no problem", () => {
  const names = new RegExp(`\\b(${problems.join("|")})`, "i");
  const shared = files.filter((name) => !problemOf(name) && !LISTS.includes(name));
  for (const file of shared.filter((name) =>
    ["tutor", "service/api", "service/server"].includes(layerOf(name)),
  ))
    assert.doesNotMatch(textOf(file), names, file);
});
