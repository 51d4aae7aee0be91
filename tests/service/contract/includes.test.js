// Includes point one way: main > cli > judge > tutor > api > problems > codec > base, with server
// above api, ops beside problems, and runner beside tutor.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT } from "../../support/service.js";

const MAY_INCLUDE = {
  "main.c": ["cli", "server", "tutor"],
  judge: ["judge", "runner", "tutor", "problems", "codec", "base"],
  cli: ["cli", "judge", "runner", "tutor", "problems", "ops", "codec", "base"],
  runner: ["runner", "codec", "base"],
  tutor: ["tutor", "api", "problems", "codec", "base"],
  server: ["server", "api", "ops", "base"],
  api: ["api", "problems", "ops", "codec", "base"],
  problems: ["problems", "codec", "base"],
  ops: ["ops", "base"],
  codec: ["codec", "base"],
  base: ["base"],
};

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
const layerOf = (file) => file.split("/")[0];
const problemOf = (file) => file.match(/^(?:problems|tutor)\/(\w+)\//)?.[1];
const LISTS = ["problems/problem.c", "tutor/tutor.c", "api/routes.c"];
const problems = [...new Set(files.map(problemOf).filter(Boolean))];

test("each layer includes only those below it", () => {
  assert.ok(files.length > 50);
  for (const file of files) {
    assert.doesNotMatch(textOf(file), /^#include "(\.|[^/]*")/m, `${file}: give the path from src`);
    for (const name of ownIncludesOf(file))
      assert.ok(MAY_INCLUDE[layerOf(file)].includes(layerOf(name)), `${file} includes ${name}`);
  }
});

test("each library stays in its layer", () => {
  const layersWith = (header) =>
    new Set(files.filter((f) => includesOf(f).includes(header)).map(layerOf));
  assert.deepEqual(layersWith("cjson/cJSON.h"), new Set(["codec"]));
  assert.deepEqual(layersWith("microhttpd.h"), new Set(["server"]));
});

test("only the runner starts a program, and only the judge forks beside it", () => {
  for (const file of files.filter((name) => layerOf(name) !== "runner")) {
    assert.doesNotMatch(textOf(file), /\b(exec[lv]\w*|system|popen|posix_spawnp?)\(/, file);
    if (layerOf(file) !== "judge") assert.doesNotMatch(textOf(file), /\b(v?fork|clone3?)\(/, file);
  }
});

test("only the tutor's routes know the API", () => {
  for (const file of files.filter((name) => /^tutor\/(?!routes\.)/.test(name)))
    assert.ok(!ownIncludesOf(file).map(layerOf).includes("api"), file);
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
  for (const file of shared.filter((name) => ["tutor", "api", "server"].includes(layerOf(name))))
    assert.doesNotMatch(textOf(file), names, file);
});
