// Shows a request as a curl command and as a call to fetch.
import { copy, shortened } from "./clipboard.js";
import { button, html } from "./dom.js";

// A system limits the bytes in one argument, but not those in a here-document.
const MAX_ARGUMENT_LENGTH = 20000;

/** @param {string} text */
const shellQuoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/**
 * @param {string} url
 * @param {import("./api.js").Request["body"]} body
 */
export function asCurl(url, body) {
  if (body === undefined) return `curl ${url.endsWith(".zip") ? "-OJ " : ""}${shellQuoted(url)}`;
  const text = typeof body === "string" ? body : JSON.stringify(body);
  const start = `curl ${url.includes("[") ? "--globoff " : ""}${shellQuoted(url)} \\\n  --data-binary`;
  if (text.length <= MAX_ARGUMENT_LENGTH) return `${start} ${shellQuoted(text)}`;
  let mark = "END";
  while (text.includes(mark)) mark += "_";
  return `${start} @- <<'${mark}'\n${text}\n${mark}`;
}

/**
 * @param {string} url
 * @param {import("./api.js").Request["body"]} body
 */
function asFetch(url, body) {
  const isText = typeof body === "string";
  // Node 18 takes localhost for ::1, where the service does not listen unless it is told to.
  const address = url.replace("//localhost:", "//127.0.0.1:");
  return `const reply = await fetch(${JSON.stringify(address)}, {
  method: "POST",
  body: ${isText ? JSON.stringify(body) : `JSON.stringify(${JSON.stringify(body)})`},
});
${isText ? "console.log(await reply.text());" : "console.dir(await reply.json(), { depth: null, maxArrayLength: null, maxStringLength: null });"}`;
}

/**
 * @param {string} name
 * @param {string} code
 * @param {"h3" | "h4"} heading
 */
export const snippet = (name, code, heading = "h3") =>
  html(
    "div",
    { class: `snippet ${name}` },
    html(heading, {}, name),
    button("Copy", () => copy(code, name), { "aria-label": `Copy as ${name}` }),
    html("pre", { class: "code", tabindex: 0 }, shortened(code)),
  );

/**
 * @param {HTMLElement} container
 * @param {import("./api.js").Request} request
 */
export function showSnippets(container, { path, body }) {
  const url = new URL(path, location.href).href;
  container.replaceChildren(
    snippet("curl", asCurl(url, body)),
    snippet("fetch", asFetch(url, body)),
  );
}
