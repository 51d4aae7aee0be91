// Shows openapi.yaml as a page. All that it says comes from that file, or from the service itself.
import { send } from "../api.js";
import { byId, html } from "../dom.js";
import { asCurl, snippet } from "../snippets.js";
import { parseYaml } from "./yaml.js";

/** @typedef {Record<string, any>} Part of the specification */
/** @typedef {Part & { method: string, path: string }} Route */

const MAX_EXAMPLE_LENGTH = 1500;

const ORIGINS = {
  all: "Pages on any origin may call this instance.",
  some: "Only pages on the origins that its operator lists may call this instance.",
  none: "Pages on other origins may not call this instance.",
};

const specReply = await send({ path: "openapi.yaml" }).catch((error) => {
  const message = `The API's description cannot be loaded (${error.message}). Reload the page to try again.`;
  byId("reference").append(html("p", { class: "alert", role: "alert" }, message));
});

/** @type {Part} */
const spec = specReply ? parseYaml(await specReply.text()) : {};

/**
 * @param {Part} part
 * @returns {Part}
 */
const resolved = (part) =>
  part.$ref
    ?.split("/")
    .slice(1)
    .reduce((/** @type {Part} */ parent, /** @type {string} */ key) => parent[key], spec) ?? part;

/** @param {string} text with code between backticks */
const inline = (text = "") =>
  text.split("`").map((piece, i) => (i % 2 ? html("code", {}, piece) : piece));

/** @param {(Node | string)[][]} items */
const list = (items) => html("ul", {}, ...items.map((item) => html("li", {}, ...item)));

/** @param {string} text paragraphs, or a list whose items start with "- " */
const prose = (text = "") =>
  text.startsWith("- ")
    ? [
        list(
          text
            .trim()
            .split("\n")
            .map((line) => inline(line.slice(2))),
        ),
      ]
    : text
        .split("\n\n")
        .filter(Boolean)
        .map((part) => html("p", {}, ...inline(part)));

/** @param {Part} schema */
const formsOf = (schema) =>
  /** @type {Part[]} */ (schema.oneOf ?? schema.anyOf ?? [schema]).map(resolved);

/**
 * @param {Part} schema
 * @returns {string}
 */
function typeOf(schema) {
  const forms = formsOf(schema).map(({ type, items, enum: values, minimum, maximum }) => {
    if (items) return `list of ${typeOf(resolved(items))}`;
    return (
      values?.join(" | ") ??
      (maximum === undefined ? [type].flat().join(" or ") : `${minimum} to ${maximum}`)
    );
  });
  const usual = "default" in schema ? `; default ${schema.default}` : "";
  return [...new Set(forms)].join(", or ") + usual;
}

/**
 * @param {string} name
 * @param {Part} schema
 * @param {string} need such as "optional"
 * @param {string} [description]
 * @returns {(Node | string)[]}
 */
const field = (name, schema, need, description = schema.description) => [
  html("code", {}, name),
  " ",
  html("span", { class: "hint" }, `(${need}; ${typeOf(schema)})`),
  " ",
  ...inline(description),
  ...fieldsOf(schema),
];

/**
 * @param {Part} schema
 * @returns {HTMLElement[]}
 */
function fieldsOf(schema) {
  const forms = formsOf(schema);
  const objects = forms.filter(({ properties }) => properties);
  const choices = objects.flatMap(({ required = [] }) => required);
  const need = objects.length > 1 ? `give either ${choices.join(" or ")}` : "required";
  return forms.flatMap(({ items, properties, required = [] }) => {
    if (items) return fieldsOf(resolved(items));
    const fields = Object.entries(properties ?? {}).map(([name, own]) =>
      field(name, resolved(own), required.includes(name) ? need : "optional"),
    );
    return properties ? [list(fields)] : [];
  });
}

/**
 * @param {string} title
 * @param {Part | undefined} content by media type
 */
function fieldDetails(title, content) {
  const schema = content?.["application/json"]?.schema;
  return schema
    ? [html("details", {}, html("summary", {}, title), ...fieldsOf(resolved(schema)))]
    : [];
}

/**
 * @param {Route} route
 * @returns {import("../api.js").Request}
 */
function exampleRequest({ path, parameters = [], requestBody }) {
  const query = new URLSearchParams();
  for (const { name, in: place, example } of parameters.map(resolved)) {
    if (place === "path") path = path.replace(`{${name}}`, example);
    else if (example !== undefined) query.set(name, example);
  }
  const [media] = Object.values(requestBody?.content ?? {});
  return { path: `.${path}${String(query) && `?${query}`}`, body: media?.example };
}

/**
 * Where the specification has no example, the service gives one.
 * @param {Route} route
 */
function exampleReply(route) {
  const [[type, { example }]] = Object.entries(resolved(route.responses[200]).content);
  if (!["application/json", "text/plain"].includes(type))
    return html("p", { class: "hint" }, `A file of the type ${type}.`);
  const box = html("pre", { class: "code reply", tabindex: 0 });
  const show = (/** @type {string} */ text) =>
    box.append(text.length > MAX_EXAMPLE_LENGTH ? `${text.slice(0, MAX_EXAMPLE_LENGTH)} …` : text);
  if (example === undefined)
    send(exampleRequest(route)).then(
      async (reply) => show(await reply.text()),
      () => show("The service did not answer. A proxy may hide this route."),
    );
  else show(typeof example === "string" ? example : JSON.stringify(example));
  return box;
}

/** @param {Route} route */
const titleOf = ({ method, path }) => `${method.toUpperCase()} ${path}`;

/**
 * @param {Route} route
 * @param {string} place
 */
function parameterList({ parameters = [] }, place) {
  const own = /** @type {Part[]} */ (parameters)
    .map(resolved)
    .filter((parameter) => parameter.in === place);
  const items = own.map(({ name, schema, required, description }) =>
    field(name, schema, required ? "required" : "optional", description),
  );
  return own.length > 0 ? [html("h4", {}, `Parameters, in the URL's ${place}`), list(items)] : [];
}

/** @param {Route} route */
function routeSection(route) {
  const { path, body } = exampleRequest(route);
  const reply = resolved(Object.values(route.responses)[0]);
  return html(
    "section",
    { class: "panel route", id: route.operationId },
    html("h3", {}, titleOf(route)),
    html("p", {}, html("strong", {}, `${route.summary}. `), ...inline(route.description)),
    ...["path", "query"].flatMap((place) => parameterList(route, place)),
    snippet("curl", asCurl(new URL(path, location.href).href, body), "h4"),
    ...fieldDetails("The request's fields", route.requestBody?.content),
    html("h4", {}, "Reply"),
    ...prose(reply.description),
    ...(reply.content ? [exampleReply(route)] : []),
    ...fieldDetails("The reply's fields", reply.content),
  );
}

function errorSection() {
  const { Problem, ErrorCode } = spec.components.schemas;
  return html(
    "section",
    { class: "panel", id: "errors" },
    html("h2", {}, "Errors"),
    ...prose(`${Problem.description} Its Content-Type is \`application/problem+json\`.`),
    html("pre", { class: "code", tabindex: 0 }, JSON.stringify(Problem.examples[0], null, 2)),
    ...prose(ErrorCode.description),
    ...fieldDetails("An error's fields", { "application/json": { schema: Problem } }),
  );
}

/** @type {Route[]} */
const routes = Object.entries(spec.paths ?? {}).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({ ...operation, method, path })),
);

/** @param {Part} tag */
const tagSection = ({ name, description }) =>
  html(
    "section",
    {},
    html("h2", {}, description),
    ...routes.filter(({ tags }) => tags.includes(name)).map(routeSection),
  );

/** @param {Response} reply whose headers show the setting --cors-origins */
function showAll({ headers }) {
  const listed = headers.get("Vary")?.includes("Origin") ? ORIGINS.some : ORIGINS.none;
  const origins = headers.get("Access-Control-Allow-Origin") === "*" ? ORIGINS.all : listed;
  byId("contents").append(
    ...routes.map((route) => html("a", { href: `#${route.operationId}` }, titleOf(route))),
    html("a", { href: "#errors" }, "Errors"),
  );
  byId("reference").append(
    ...prose(
      `Version ${spec.info.version}. ${spec.info.summary}\n\n${spec.info.description}\n\n${origins}`,
    ),
    ...spec.tags.map(tagSection),
    errorSection(),
  );
  document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

if (specReply) showAll(specReply);
