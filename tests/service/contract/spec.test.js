import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { dirname } from "node:path";
import { test } from "node:test";
import { ROOT, UVAD, withService } from "../../support/service.js";
import { assertReplyFits, operations, resolve, spec } from "./spec.js";

test("the route table and the spec list the same routes", () => {
  const routes = execFileSync(`${dirname(UVAD)}/tests/list_routes`, { encoding: "utf8" });
  const specified = operations.map(({ method, path }) => `${method} ${path}`);
  assert.deepEqual(routes.trim().split("\n").sort(), specified.sort());
});

test("the source and the spec list the same codes", () => {
  const inSource = (pattern, ...paths) => {
    const found = execFileSync("grep", ["-rhzoP", pattern, ...paths], { cwd: `${ROOT}src` });
    return [...new Set(String(found).split("\0").slice(0, -1))].sort();
  };
  const inSpec = (name) => [...spec.components.schemas[`${name}Code`].enum].sort();
  assert.deepEqual(inSource('X\\(ERROR_\\w+, "\\K\\w+', "base"), inSpec("Error"));
  assert.deepEqual(inSource('NoteKind \\w+ = {\\s*"\\K\\w+', "."), inSpec("Note"));
  const mistakes = inSource('\\n +{"\\K\\w+', "--include=mistakes.c", "--include=replay.c", ".");
  const onlyAsCauses = ["last_answer_twice", "last_record_lost", "only_first_record"];
  assert.deepEqual(mistakes, [...inSpec("Mistake"), ...onlyAsCauses].sort());
});

const withExample = (content) => Object.entries(content ?? {}).find(([, { example }]) => example);

test("every example request gives its example reply", () =>
  withService([], async (service) => {
    const examples = operations.filter(({ responses }) => withExample(responses[200]?.content));
    assert.ok(examples.length >= 15);
    for (const { method, path, parameters = [], requestBody, responses } of examples) {
      const given = parameters.map(resolve).filter((parameter) => "example" in parameter);
      const query = new URLSearchParams(given.map(({ name, example }) => [name, example]));
      const [type, { example } = {}] = withExample(requestBody?.content) ?? [];
      const body = type === "application/json" ? JSON.stringify(example) : example;
      const reply = await fetch(`${service.url}${path}?${query}`, { method, body });
      const value = assertReplyFits({
        method,
        path,
        status: reply.status,
        headers: Object.fromEntries(reply.headers),
        body: Buffer.from(await reply.arrayBuffer()),
      });
      assert.deepEqual(value, withExample(responses[200].content)[1].example, path);
    }
  }));

test("the reply check refuses a member or a code that the spec lacks", () => {
  const check = (status, type, value) => () =>
    assertReplyFits({
      method: "POST",
      path: "/xor",
      status,
      headers: { "x-request-id": "1", "content-type": type },
      body: Buffer.from(`${JSON.stringify(value)}\n`),
    });
  const problem = { title: "", status: 400, code: "new", detail: "" };
  assert.doesNotThrow(check(200, "application/json", { result: 2 }));
  assert.throws(check(200, "application/json", { result: 2, more: 1 }), /additional/);
  assert.throws(check(400, "application/problem+json", problem), /allowed values/);
});
