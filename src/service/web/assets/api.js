// Calls the service. Every path is relative, so the page also works under a proxy's prefix.

/** @typedef {import("uvad-schema").components["schemas"]} Schemas */

/**
 * A POST if it has a body: text as it is, an object as JSON.
 * @typedef {{ path: string, body?: string | Record<string, string> }} Request
 */

const SLOW_MILLISECONDS = 1500;

/** @type {(() => void)[]} */
const reachListeners = [];

/** @param {() => void} listener is called whenever a request succeeds */
export const onReached = (listener) => reachListeners.push(listener);

/** The service's own refusal, as against a failure to reach it. */
export class Refusal extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** Something that the page itself refuses. Its message is for the user. */
export class PageError extends Error {}

/**
 * @param {Request} request
 * @param {AbortSignal} [signal]
 */
export async function send({ path, body }, signal) {
  const isJson = typeof body === "object";
  const reply = await fetch(path, {
    method: body === undefined ? "GET" : "POST",
    headers: isJson ? { "Content-Type": "application/json" } : {},
    body: isJson ? JSON.stringify(body) : body,
    signal,
  });
  if (reply.ok) {
    reachListeners.forEach((listener) => listener());
    return reply;
  }
  if (reply.headers.get("Content-Type") === "application/problem+json")
    throw new Refusal(await reply.json());
  throw new Error(`status ${reply.status}`);
}

/** A line of requests in which only the newest counts, so a late reply overwrites nothing. */
export class Latest {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  /**
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} work
   * @param {{ done: (result: T) => void, failed: (error: unknown) => void, slow: () => void }} on
   */
  async run(work, on) {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    const timer = setTimeout(() => signal.aborted || on.slow(), SLOW_MILLISECONDS);
    const report = await work(signal).then(
      (result) => () => on.done(result),
      (error) => () => on.failed(error),
    );
    clearTimeout(timer);
    if (!signal.aborted) report();
  }
}
