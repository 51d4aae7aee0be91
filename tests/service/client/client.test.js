// The TypeScript client that the manual shows compiles against the spec, and runs.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { ROOT } from "../../support/service.js";
import { serviceTest } from "../../support/test.js";

const MANUAL = readFileSync(`${ROOT}docs/api.md`, "utf8");
const source = readFileSync(`${ROOT}tests/service/client/client.mts`, "utf8");
const cwd = mkdtempSync(`${tmpdir()}/uvad-client-`);
process.on("exit", () => rmSync(cwd, { recursive: true }));

function compile(text) {
  writeFileSync(`${cwd}/client.mts`, text);
  const options = MANUAL.match(/^npx tsc (.*) client\.mts$/m)[1].split(" ");
  return spawnSync("node_modules/.bin/tsc", [...options, "client.mts"], { cwd, encoding: "utf8" })
    .stdout;
}

serviceTest("the typed client compiles without casts, and runs", [], async (service) => {
  assert.ok(MANUAL.includes(source), "the manual shows another");
  assert.doesNotMatch(source, /\bas\b|\bany\b|@ts-/);
  symlinkSync(`${ROOT}tests/node_modules`, `${cwd}/node_modules`);
  execFileSync(
    "node_modules/.bin/openapi-typescript",
    [`${service.url}/openapi.yaml`, "-o", "schema.d.ts"],
    { cwd },
  );

  assert.match(compile(source.replace("a: -1", 'a: "1"')), /not assignable to type 'number'/);
  assert.match(compile(source.replace("out_of_range", "out_of_reach")), /not assignable/);
  assert.equal(compile(source.replace("=== expected", '=== "a_later_code"')), "");
  assert.equal(compile(source.replace("http://127.0.0.1:8080", service.url)), "");
  const input = await service.text("/xor/generate?count=2");
  const answer = await (await service.post("/xor/text", input)).text();
  assert.equal(
    execFileSync(process.execPath, ["client.mjs"], { cwd, encoding: "utf8" }),
    `building 0 shows from 1 to 5\nbuilding 1 shows from 5 to 7\n${answer}\ndropped-carry fits\ntrue /a\n`,
  );
});
