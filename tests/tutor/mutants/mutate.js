// Makes every program that is one small step from a given one, and runs them with a limit on steps.
import { parse } from "acorn";

const COMPARISONS = ["<", "<=", ">", ">=", "===", "!=="];
const OTHER_OPERATORS = {
  ...Object.fromEntries(COMPARISONS.map((one) => [one, COMPARISONS.filter((is) => is !== one)])),
  "+": ["-"],
  "-": ["+"],
  "*": ["+"],
  "/": ["*"],
  "|": ["+", "&", "^"],
  "&&": ["||"],
  "||": ["&&"],
  "+=": ["=", "-="],
  "-=": ["="],
  "*=": ["+="],
};

function nodesIn(value) {
  if (Array.isArray(value)) return value.flatMap(nodesIn);
  return value?.type ? [value, ...Object.values(value).flatMap(nodesIn)] : [];
}

const nodesOf = (source) => nodesIn(parse(source, { ecmaVersion: 2022 }));

/** For each type of node, the texts that may stand in its place. */
function replacementsIn(text) {
  const withOtherOperators = ({ left, operator, right }) =>
    (OTHER_OPERATORS[operator] ?? []).map((other) => `${text(left)} ${other} (${text(right)})`);
  const offByOne = (node) => [`(${text(node)} + 1)`, `(${text(node)} - 1)`];
  const dropped = () => [";"];
  return {
    AssignmentExpression: withOtherOperators,
    BinaryExpression: (node) => [
      ...withOtherOperators({ ...node, left: { text: `(${text(node.left)})` } }),
      ...(COMPARISONS.includes(node.operator) ? ["true", "false"] : [text(node.left)]),
    ],
    LogicalExpression: (node) => [...withOtherOperators(node), text(node.left), text(node.right)],
    ConditionalExpression: (node) => [text(node.consequent), text(node.alternate)],
    UnaryExpression: (node) => [text(node.argument)],
    Literal: (node) => (typeof node.value === "number" ? offByOne(node) : []),
    CallExpression: ({ callee, arguments: values }) => {
      const other = { "Math.max": "Math.min", "Math.min": "Math.max" }[text(callee)];
      return other ? [`${other}(${values.map(text)})`, ...values.map(text)] : [];
    },
    MemberExpression: ({ computed, object, property }) =>
      computed && property.type === "Identifier"
        ? offByOne(property).map((index) => `${text(object)}[${index}]`)
        : [],
    IfStatement: (node) => [text(node.consequent)],
    WhileStatement: (node) => [`if (${text(node.test)}) ${text(node.body)}`],
    ExpressionStatement: dropped,
    BreakStatement: dropped,
    ContinueStatement: () => [";", "break;"],
  };
}

/** Each has its `source`, and the `change` in words. No two have the same source. */
export function mutantsOf(program) {
  const source = String(program);
  const text = (node) => node.text ?? source.slice(node.start, node.end);
  const replacements = replacementsIn(text);
  const mutants = nodesOf(source).flatMap((node) =>
    (replacements[node.type]?.(node) ?? []).map((replacement) => ({
      source: source.slice(0, node.start) + replacement + source.slice(node.end),
      change: `${program.name} at ${node.start}: ${text(node)} → ${replacement}`,
    })),
  );
  return [...new Map(mutants.map((mutant) => [mutant.source, mutant])).values()];
}

/**
 * A function of the input and a limit on the rounds of its loops, which stands for a time limit and
 * is the same on every machine. Undefined if the source is not valid.
 */
export function compile(source) {
  try {
    const starts = nodesOf(source)
      .filter(({ type }) => type === "WhileStatement" || type === "ForStatement")
      .map(({ test }) => test.start);
    for (const start of starts.sort((one, other) => other - one))
      source = `${source.slice(0, start)}step(), ${source.slice(start)}`;
  } catch {
    return undefined;
  }
  const step = "const step = () => { if (--steps < 0) throw new Error('too slow'); }";
  return new Function(`let steps; ${step}; const program = ${source};
    return (input, limit) => ((steps = limit), program(input));`)();
}
