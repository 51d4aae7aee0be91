// The user's drafts, in IndexedDB. A record is a Draft with a `version`, and only the tab that made
// it writes it, so no tab can write over another's work.
import { draftsIn, hasSameContent } from "./draft.js";
import { forgetOldDrafts, oldDrafts } from "./old-drafts.js";

/** @typedef {import("./draft.js").Draft} Draft */

export const VERSION = 3;
export const MAX_DRAFTS = 100;
export const MAX_MEGABYTES = 100;

/** @param {Draft} draft */
const sizeOf = ({ input, output, examOutput }) => input.length + output.length + examOutput.length;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openDatabase() {
  const request = indexedDB.open(`uvad:${location.pathname}`);
  request.onupgradeneeded = () => request.result.createObjectStore("drafts", { keyPath: "id" });
  return resultOf(request);
}

export class Store {
  /** @type {Draft[]} the one that was edited last comes last */
  drafts = [];
  /** Whether the browser took the last write. */
  isWorking = true;
  /** The characters that are still being written. */
  unwritten = 0;
  onChange = () => {};
  /** @type {IDBDatabase | undefined} */
  #database;

  async open() {
    this.#database = await openDatabase().catch(() => undefined);
    this.isWorking = this.#database !== undefined;
    await this.read();
    for (const draft of oldDrafts())
      if (this.isWorking || !this.#database) await this.#adopt(draft);
    if (this.isWorking) forgetOldDrafts();
  }

  /** Takes in what other tabs have written. */
  async read() {
    if (!this.#database || !this.isWorking) return;
    const request = this.#database.transaction("drafts").objectStore("drafts").getAll();
    const records = await resultOf(request).catch(() => this.drafts);
    this.drafts = draftsIn(records).sort((one, other) => one.time - other.time);
    this.onChange();
  }

  /** @param {Draft} draft */
  async put(draft) {
    const others = this.drafts.filter(({ id }) => id !== draft.id);
    const isNew = others.length === this.drafts.length;
    this.drafts = [...others, draft].sort((one, other) => one.time - other.time);
    this.unwritten += sizeOf(draft);
    await this.#write((records) => records.put({ ...draft, version: VERSION }));
    this.unwritten -= sizeOf(draft);
    if (isNew) await this.#dropOldest();
  }

  /** @param {Draft[]} drafts */
  delete(drafts) {
    this.drafts = this.drafts.filter((draft) => !drafts.some(({ id }) => id === draft.id));
    return this.#write((records) => drafts.forEach(({ id }) => records.delete(id)));
  }

  clear() {
    this.drafts = [];
    forgetOldDrafts();
    return this.#write((records) => records.clear());
  }

  /** @param {Draft} draft of an earlier version, in which two tabs could use one id */
  async #adopt(draft) {
    if (!this.drafts.some((other) => hasSameContent(other, draft)))
      await this.put({ ...draft, id: Math.random() });
  }

  async #dropOldest() {
    await this.read();
    let room = MAX_MEGABYTES * 1e6;
    const newestFirst = [...this.drafts].reverse();
    const past = newestFirst.filter((draft, i) =>
      (room -= sizeOf(draft)) < 0 ? i > 0 : i >= MAX_DRAFTS,
    );
    if (past.length > 0) await this.delete(past);
  }

  /**
   * It commits at once, so that the write is done even if the tab closes now.
   * @param {(records: IDBObjectStore) => void} change
   */
  async #write(change) {
    this.isWorking = await new Promise((resolve) => {
      const transaction = this.#database?.transaction("drafts", "readwrite");
      if (!transaction) return resolve(false);
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
      change(transaction.objectStore("drafts"));
      transaction.commit();
    }).catch(() => false);
    this.onChange();
  }
}
