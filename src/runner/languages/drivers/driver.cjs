// Runs the LeetCode solution in JavaScript that the first argument names: it gives getSkyline the
// buildings on stdin, and prints what that returns. What the solution itself prints goes to stderr.
"use strict";
const { readFileSync } = require("node:fs");
const { runInThisContext } = require("node:vm");

/** @typedef {(one: any, other: any) => number} Compare */

/** LeetCode gives solutions a queue with these methods. This one is a binary heap. */
class PriorityQueue {
  /** @type {any[]} */
  #items = [];
  #compare;

  /** @param {Compare | {compare: Compare}} compare */
  constructor(compare) {
    this.#compare = typeof compare === "function" ? compare : compare.compare;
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

  /** @param {any} item */
  enqueue(item) {
    let at = this.#items.push(item) - 1;
    while (at > 0 && this.#order((at - 1) >> 1, at)) at = (at - 1) >> 1;
    return this;
  }

  dequeue() {
    const items = this.#items;
    const first = this.front();
    const last = items.pop();
    if (items.length > 0) items[0] = last;
    for (let at = 0, child = 1; child < items.length; at = child, child = 2 * at + 1) {
      if (child + 1 < items.length && this.#compare(items[child], items[child + 1]) > 0) child++;
      if (!this.#order(at, child)) break;
    }
    return first;
  }

  /** @param {(item: any) => boolean} isRemoved */
  remove(isRemoved) {
    const items = this.#items.splice(0);
    return items.filter((item) => isRemoved(item) || !this.enqueue(item));
  }

  push = this.enqueue;
  pop = this.dequeue;
  front = () => this.#items[0] ?? null;
  back = () => this.toArray().at(-1) ?? null;
  size = () => this.#items.length;
  isEmpty = () => this.#items.length === 0;
  clear = () => void this.#items.splice(0);
  toArray = () => [...this.#items].sort(this.#compare);
}

/** @param {number} sign 1 if the least value comes first, and -1 if the greatest does */
const queueByValue = (sign) =>
  class extends PriorityQueue {
    /** @param {(item: any) => number} valueOf */
    constructor(valueOf = (item) => item) {
      super((one, other) => sign * (valueOf(one) - valueOf(other)));
    }
  };

const printAnswer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);
Object.assign(globalThis, {
  require,
  module: {},
  exports: {},
  PriorityQueue,
  MinPriorityQueue: queueByValue(1),
  MaxPriorityQueue: queueByValue(-1),
});

const buildings = JSON.parse(readFileSync(0, "utf8"));
const filename = process.argv[2];
runInThisContext(readFileSync(filename, "utf8"), { filename });
printAnswer(`${JSON.stringify(runInThisContext("getSkyline")(buildings))}\n`);
