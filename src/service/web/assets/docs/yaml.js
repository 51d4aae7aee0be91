// Reads the part of YAML that openapi.yaml is written in: maps and lists, as blocks or on one line,
// and text after "|" or ">-". The page may load no library, and a test compares this with one.

const KEY = /^("[^"]*"|[^\s"[{][^:]*):(?: +(.*))?$/;
const FLOW_TOKEN = /"(?:[^"\\]|\\.)*"|[[\]{},]|:(?= )|[^\s[\]{},](?:[^[\]{},:]|:(?! ))*/g;

/** @param {string} line */
const indentOf = (line) => line.search(/\S/);

/** @param {string} text */
const withoutComment = (text) => (text.startsWith('"') ? text : text.replace(/ #.*/, "").trim());

/** @param {string} text */
function scalar(text) {
  const plain = withoutComment(text);
  return /^(".*"|-?\d+|true|false|null)$/.test(plain) ? JSON.parse(plain) : plain;
}

/**
 * Takes one value off the front of the tokens.
 * @param {string[]} tokens
 * @returns {any}
 */
function flowValue(tokens) {
  const first = tokens.shift() ?? "";
  if (first !== "[" && first !== "{") return scalar(first.trim());
  const items = [];
  while (tokens.length > 0 && !"]}".includes(tokens[0])) {
    const item = flowValue(tokens);
    items.push(first === "{" && tokens.shift() ? [item, flowValue(tokens)] : item);
    if (tokens[0] === ",") tokens.shift();
  }
  tokens.shift();
  return first === "{" ? Object.fromEntries(items) : items;
}

/**
 * @param {string} text what follows the key on its line
 * @param {string[]} below the lines that are indented under it
 * @returns {any}
 */
function valueOf(text, below) {
  const lines = () =>
    below
      .map((line) => line.slice(indentOf(below[0])))
      .join("\n")
      .trimEnd();
  if (text === "|") return `${lines()}\n`;
  if (text === ">-") return lines().replaceAll("\n", " ");
  if (/^[[{]/.test(text)) return flowValue(text.match(FLOW_TOKEN) ?? []);
  return text ? scalar(text) : block(below);
}

/**
 * @param {string[]} lines
 * @returns {any}
 */
function block(lines) {
  const indent = indentOf(lines.find((line) => line.trim()) ?? "");
  const starts = lines.flatMap((line, i) => (indentOf(line) === indent ? [i] : []));
  const entries = starts.map((start, i) => ({
    head: lines[start].trim(),
    below: lines.slice(start + 1, starts[i + 1]),
  }));
  if (entries[0].head.startsWith("- "))
    return entries.map(({ head, below }) =>
      KEY.test(withoutComment(head.slice(2)))
        ? block([" ".repeat(indent + 2) + head.slice(2), ...below])
        : valueOf(head.slice(2), below),
    );
  return Object.fromEntries(
    entries.map(({ head, below }) => {
      const [, key, text = ""] = head.match(KEY) ?? [];
      return [scalar(key), valueOf(text, below)];
    }),
  );
}

/** @param {string} text */
export const parseYaml = (text) => block(text.split("\n"));
