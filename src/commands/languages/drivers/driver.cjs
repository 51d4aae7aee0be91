// Runs the LeetCode solution in JavaScript that the first argument names. It calls getSkyline for
// each line of stdin, as LeetCode does in one process, and prints what the last call returns. What
// the solution itself prints goes to stderr.
"use strict";
const { readFileSync, writeSync } = require("node:fs");
const { runInThisContext } = require("node:vm");

/** @typedef {(one: any, other: any) => number} Compare */
/** @typedef {(item: any) => boolean} Test */
/** @typedef {((item: any) => any) | {compare: Compare} | null} Ranking */

/** A binary heap that acts as @datastructures-js/priority-queue 6 does, which LeetCode has. */
class PriorityQueue {
  #items;
  #compare;

  /**
   * @param {Compare} compare
   * @param {any[]} [values] which become the queue's own
   */
  constructor(compare, values) {
    if (typeof compare !== "function") throw new Error("PriorityQueue needs a compare function");
    this.#compare = compare;
    this.#items = Array.isArray(values) ? values : [];
    this.fix();
  }

  /**
   * @param {any[]} values
   * @param {any} order
   */
  static fromArray(values, order) {
    return new this(order, values);
  }

  /**
   * Swaps two items if the child must come first, and returns whether it did.
   * @param {number} parent
   * @param {number} child
   */
  #order(parent, child) {
    const items = this.#items;
    if (child >= items.length || !(this.#compare(items[parent], items[child]) > 0)) return false;
    [items[parent], items[child]] = [items[child], items[parent]];
    return true;
  }

  /** @param {number} at */
  #sink(at) {
    const items = this.#items;
    for (let child = 2 * at + 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && this.#compare(items[child], items[child + 1]) > 0) child++;
      if (!this.#order(at, child)) break;
    }
  }

  fix() {
    for (let at = this.#items.length >> 1; at >= 0; at--) this.#sink(at);
    return this;
  }

  /** @param {any} item */
  enqueue(item) {
    let at = this.#items.push(item) - 1;
    while (at > 0 && this.#order((at - 1) >> 1, at)) at = (at - 1) >> 1;
    return this;
  }

  dequeue() {
    const first = this.front();
    const last = this.#items.pop();
    if (this.#items.length > 0) this.#items[0] = last;
    this.#sink(0);
    return first;
  }

  /** @param {Test} isRemoved */
  remove(isRemoved) {
    return [...this].filter((item) => isRemoved(item) || !this.enqueue(item));
  }

  /** This empties the queue. */
  *[Symbol.iterator]() {
    for (let left = this.size(); left > 0; left--) yield this.dequeue();
  }

  push = this.enqueue;
  pop = this.dequeue;
  front = () => this.#items[0] ?? null;
  back = () => this.toArray().at(-1) ?? null;
  size = () => this.#items.length;
  isEmpty = () => this.#items.length === 0;
  clear = () => void (this.#items = []);
  contains = (/** @type {Test} */ isWanted) => this.toArray().some((item) => isWanted(item));
  /** @type {() => any[]} */
  toArray = () => [...new PriorityQueue(this.#compare, [...this.#items])];
}

/** @param {(one: any, other: any) => boolean} comesLater */
const queueByValue = (comesLater) =>
  class extends PriorityQueue {
    /**
     * @param {Ranking} [ranking]
     * @param {any[]} [values]
     */
    constructor(ranking, values) {
      const valueOf = typeof ranking === "function" ? ranking : (/** @type {any} */ item) => item;
      /** @type {Compare} */
      const byValue = (one, other) => Number(comesLater(valueOf(one), valueOf(other)));
      super(ranking && typeof ranking === "object" ? ranking.compare : byValue, values);
    }
  };

const QUEUES = {
  PriorityQueue,
  MinPriorityQueue: queueByValue((one, other) => !(one <= other)),
  MaxPriorityQueue: queueByValue((one, other) => one < other),
};

/** @param {string} reason */
function giveUp(reason) {
  writeSync(process.stderr.fd, `uvad's driver: ${reason}\n`);
  process.exit(1);
}

/** @param {string} name of something that LeetCode has */
const lacks = (name) => giveUp(`It uses ${name}, which LeetCode has and uvad does not.`);

/** @param {string} name */
function requireAsLeetCode(name) {
  if (name === "@datastructures-js/priority-queue") return QUEUES;
  return /^(lodash|@datastructures-js)/.test(name) ? lacks(name) : require(name);
}

/** @param {string} filename */
function solveAll(filename) {
  const lines = readFileSync(0, "utf8").trim().split("\n");
  try {
    runInThisContext(readFileSync(filename, "utf8"), { filename });
    if (runInThisContext("typeof getSkyline") !== "function")
      giveUp("It needs a function getSkyline.");
    return lines.map((line) => runInThisContext("getSkyline")(JSON.parse(line))).at(-1);
  } catch (error) {
    const missing = String(error).match(/^ReferenceError: (_|Queue|Deque) is not defined/)?.[1];
    if (missing) lacks(missing === "_" ? "lodash" : missing);
    throw error;
  }
}

/** @type {(key: string, value: any) => any} */
const asJson = (key, value) => (typeof value === "bigint" ? Number(value) : value);

const printAnswer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
Object.assign(globalThis, { require: requireAsLeetCode, module: {}, exports: {}, ...QUEUES });
printAnswer(`${JSON.stringify(solveAll(process.argv[2]) ?? null, asJson)}\n`);
