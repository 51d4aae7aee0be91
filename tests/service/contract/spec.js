// openapi.yaml, and a check of one reply against it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import Ajv from "ajv/dist/2020.js";
import { parse } from "yaml";
import { ROOT } from "../../support/service.js";

export const spec = parse(readFileSync(`${ROOT}openapi.yaml`, "utf8"));

export const operations = Object.entries(spec.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, rest]) => ({
    method: method.toUpperCase(),
    path,
    ...rest,
  })),
);

export const resolve = (node) =>
  node.$ref
    ? node.$ref
        .split("/")
        .slice(1)
        .reduce((part, key) => part[key], spec)
    : node;

/** The spec leaves room for later members and codes; today's replies must need none of it. */
function closed(node) {
  if (Array.isArray(node)) return node.map(closed);
  if (node === null || typeof node !== "object") return node;
  if (node.$ref?.endsWith("/LaterCode")) return false;
  const entries = Object.entries(resolve(node)).map(([key, value]) => [key, closed(value)]);
  const schema = Object.fromEntries(entries);
  return schema.type === "object" ? { ...schema, additionalProperties: false } : schema;
}

const ajv = new Ajv({ formats: { int32: true, int64: true }, allowUnionTypes: true });
const validators = new Map();

function assertFits(schema, value) {
  const key = JSON.stringify(schema);
  if (!validators.has(key)) validators.set(key, ajv.compile(closed(schema)));
  const validate = validators.get(key);
  assert.ok(validate(value), ajv.errorsText(validate.errors));
}

export function findOperation(method, path) {
  const matches = (template) =>
    template.includes("{") ? path.startsWith(template.split("{")[0]) : path === template;
  const wanted = method === "HEAD" ? "GET" : method;
  return operations.find((operation) => operation.method === wanted && matches(operation.path));
}

/** `headers` has lower-case names, and `body` is a Buffer. Returns the body's value. */
export function assertReplyFits({ method, path, status, headers, body }) {
  assert.ok(headers["x-request-id"], "no X-Request-Id");
  if (method === "OPTIONS" && status !== 404)
    return assert.deepEqual([status, body.length], [204, 0]);
  const responses = findOperation(method, path)?.responses ?? {
    default: spec.components.responses.Error,
  };
  assert.ok(status >= 400 || status in responses, `status ${status} is not in the spec`);
  const { content } = resolve(responses[status] ?? responses.default);
  if (!content) return assert.equal(body.length, 0);
  const type = headers["content-type"].split(";")[0];
  assert.ok(type in content, `${type} is not in the spec`);
  if (method === "HEAD" || type === "application/zip") return;
  const text = new TextDecoder("utf-8", { fatal: true }).decode(body);
  assert.ok(text === "" || text.endsWith("\n"), "no final newline");
  const value = type.endsWith("json") ? JSON.parse(text) : text;
  assertFits(content[type].schema, value);
  if (status >= 400) assert.equal(value.status, status);
  return value;
}
