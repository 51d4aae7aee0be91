// The user's drafts, in IndexedDB. A record is a Draft with a `version`, and only the tab that made
// it writes it, so no tab can write over another's work. Storage may stall or close at any time, so
// `drafts` changes at once, and the records follow when they can.
import { draftsIn, hasSameContent } from "./draft.js";
import { forgetOldDrafts, oldDrafts } from "./old-drafts.js";

/** @typedef {import("./draft.js").Draft} Draft */

export const VERSION = 4;
export const MAX_DRAFTS = 100;
export const MAX_MEGABYTES = 100;
const STALL_MILLISECONDS = 2000;

/** @param {Draft} draft */
const sizeOf = ({ input, output, examOutput }) => input.length + output.length + examOutput.length;

/** @returns {Promise<IDBDatabase>} */
const openDatabase = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(`uvad:${location.pathname}`);
    request.onupgradeneeded = () => request.result.createObjectStore("drafts", { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @typedef {(records: IDBObjectStore) => IDBRequest | undefined} Job */

/**
 * It commits at once, so that a write is done even if the tab closes now. Only a job that waits for
 * its request, in order to go on, cannot have that.
 * @param {IDBDatabase} database
 * @param {IDBTransactionMode} mode
 * @param {Job} job
 */
const transact = (database, mode, job) =>
  new Promise((resolve, reject) => {
    const transaction = database.transaction("drafts", mode);
    const request = job(transaction.objectStore("drafts"));
    transaction.oncomplete = () => resolve(request?.result);
    transaction.onabort = () => reject(transaction.error);
    if (!request?.onsuccess) transaction.commit();
  });

export class Store {
  /** @type {Draft[]} the one that was edited last comes last */
  drafts = [];
  /** @type {Draft[]} by the user, in this page, so they can be brought back */
  deleted = [];
  /** @type {"" | "stalled" | "refused"} of the last request */
  trouble = "";
  onChange = () => {};
  /** @type {Map<number, Draft | undefined>} by id: what a record is still to become, or nothing */
  #unsaved = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {Promise<IDBDatabase> | undefined} */
  #opening;

  /** The characters that are not written yet. */
  get unwritten() {
    return [...this.#unsaved.values()].reduce((sum, draft) => sum + (draft ? sizeOf(draft) : 0), 0);
  }

  /** Drafts of an earlier version get new ids, since two tabs could use one. */
  async open() {
    await this.read();
    const writes = oldDrafts()
      .map((draft) => ({ ...draft, id: Math.random() }))
      .map((draft) => this.hasTwinOf(draft) || this.put(draft));
    await Promise.all(writes);
    if (!this.trouble && this.#unsaved.size === 0) forgetOldDrafts();
  }

  /** Takes in what other tabs have written. */
  async read() {
    const records = await this.#run("readonly", (store) => store.getAll()).catch(() => this.drafts);
    const stored = draftsIn(/** @type {unknown[]} */ (records)).filter(
      ({ id }) => !this.#unsaved.has(id),
    );
    this.#list([...stored, ...[...this.#unsaved.values()].flatMap((draft) => draft ?? [])]);
    this.onChange();
  }

  /** @param {Draft} draft */
  hasTwinOf(draft) {
    return this.drafts.some((other) => other.id !== draft.id && hasSameContent(other, draft));
  }

  /** @param {Draft} draft */
  async put(draft) {
    const isNew = !this.drafts.some(({ id }) => id === draft.id);
    if ((await this.#save(draft.id, draft)) && isNew) await this.#dropOldest();
  }

  /**
   * Stores where the user is looking, unless the record has gone: another tab may have deleted it.
   * @param {Draft} draft
   */
  async update(draft) {
    if (this.#unsaved.has(draft.id)) return this.put(draft);

    this.#list(this.drafts.map((other) => (other.id === draft.id ? draft : other)));
    /** @type {Job} */
    const writeIfThere = (store) => {
      const request = store.getKey(draft.id);
      request.onsuccess = () =>
        request.result === undefined || store.put({ ...draft, version: VERSION });
      return request;
    };
    const key = await this.#run("readwrite", writeIfThere).catch(() => draft.id);
    if (key === undefined) await this.read();
  }

  /** @param {Draft} draft */
  remove({ id }) {
    return this.#save(id, undefined);
  }

  /** @param {Draft} draft */
  delete(draft) {
    this.deleted.push(draft);
    this.remove(draft);
  }

  /** @param {Draft} draft a deleted one */
  restore(draft) {
    this.deleted = this.deleted.filter((other) => other !== draft);
    this.put({ ...draft, id: Math.random() });
    this.onChange();
  }

  /** Drops all that this page knows. */
  forget() {
    this.drafts = [];
    this.deleted = [];
    this.#unsaved.clear();
  }

  async clear() {
    this.forget();
    forgetOldDrafts();
    await this.#run("readwrite", (store) => store.clear()).catch(() => {});
  }

  /** @param {Draft[]} drafts */
  #list(drafts) {
    this.drafts = drafts.sort((one, other) => one.time - other.time);
  }

  async #dropOldest() {
    await this.read();
    let room = MAX_MEGABYTES * 1e6;
    const newestFirst = [...this.drafts].reverse();
    const past = newestFirst.filter((draft, i) =>
      (room -= sizeOf(draft)) < 0 ? i > 0 : i >= MAX_DRAFTS,
    );
    await Promise.all(past.map((draft) => this.remove(draft)));
  }

  /**
   * Returns whether it was written. A write that had to wait takes the newest form of its record.
   * @param {number} id
   * @param {Draft | undefined} draft
   */
  async #save(id, draft) {
    this.#list([...this.drafts.filter((other) => other.id !== id), ...(draft ? [draft] : [])]);
    this.#unsaved.set(id, draft);
    /** @type {Job} */
    const write = (store) => {
      if (!this.#unsaved.has(id)) return undefined;
      draft = this.#unsaved.get(id);
      return draft ? store.put({ ...draft, version: VERSION }) : store.delete(id);
    };
    const isWritten = await this.#run("readwrite", write).then(
      () => true,
      () => false,
    );
    if (isWritten && this.#unsaved.get(id) === draft) this.#unsaved.delete(id);
    return isWritten;
  }

  /**
   * The browser may have closed the database, so after a failure it is opened again, once.
   * @param {IDBTransactionMode} mode
   * @param {Job} job
   */
  async #run(mode, job) {
    const timer = setTimeout(() => this.#report("stalled"), STALL_MILLISECONDS);
    const attempt = async () => transact(this.#database ?? (await this.#connect()), mode, job);
    try {
      const result = await attempt().catch(() => (this.#disconnect(), attempt()));
      if (mode === "readwrite" || this.trouble === "stalled") this.#report("");
      return result;
    } catch (error) {
      this.#report("refused");
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  #connect() {
    return (this.#opening ??= openDatabase()
      .then((database) => {
        database.onversionchange = () => this.#disconnect();
        return (this.#database = database);
      })
      .finally(() => (this.#opening = undefined)));
  }

  #disconnect() {
    this.#database?.close();
    this.#database = undefined;
  }

  /** @param {Store["trouble"]} trouble */
  #report(trouble) {
    this.trouble = trouble;
    this.onChange();
  }
}
