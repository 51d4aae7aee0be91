// Usage: node replies.js FOLDER --complete|--partial
// Holds every reply that the curl tests saved against openapi.yaml. With --complete, every operation
// and every error code in the spec must be among them.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { assertReplyFits, findOperation, operations, spec } from "./spec.js";

function readReply(stem) {
  const [status, method, url] = readFileSync(stem, "latin1").trim().split(" ");
  const head = readFileSync(`${stem}.head`, "latin1").trim().split("\r\n\r\n").at(-1);
  const fields = [...head.matchAll(/^([\w-]+): (.*?)\r?$/gm)];
  const headers = Object.fromEntries(fields.map(([, name, value]) => [name.toLowerCase(), value]));
  const body = readFileSync(`${stem}.body`);
  return { method, path: new URL(url).pathname, status: Number(status), headers, body };
}

const [folder, complete] = process.argv.slice(2);
const stems = readdirSync(folder).filter((name) => /^reply\.\w+$/.test(name));
assert.ok(stems.length > 0, "no reply was saved");
const codes = spec.components.schemas.ErrorCode.enum;
const unseen = new Set([...codes, ...operations.map(({ operationId }) => operationId)]);
// Its test needs a memory limit, under which a sanitizer cannot run.
if (process.env.SANITIZED) unseen.delete("internal_error");

for (const stem of stems) {
  const reply = readReply(`${folder}/${stem}`);
  const { method, path, status, body } = reply;
  try {
    const value = assertReplyFits(reply);
    unseen.delete(
      [200, 308].includes(status) ? findOperation(method, path).operationId : value?.code,
    );
  } catch (error) {
    console.error(`${method} ${path} gave ${status}: ${error.message}\n${body.subarray(0, 400)}`);
    process.exitCode = 1;
  }
}
if (complete === "--complete") assert.deepEqual([...unseen], [], "the curl tests never saw these");
console.log(`${stems.length} replies checked against openapi.yaml`);
