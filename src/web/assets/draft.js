// What the user has typed for one problem: the requests that it makes, and the link that shares it.

/**
 * @typedef {object} Draft
 * @property {import("./problems.js").Problem} problem
 * @property {string} input
 * @property {boolean} isSwapped
 */

const MAX_LINK_LENGTH = 8000;

/**
 * @param {Draft} draft
 * @param {string} action
 * @param {Record<string, string>} query
 */
export function pathOf({ problem, isSwapped }, action, query = {}) {
  const search = String(new URLSearchParams({ ...query, ...(isSwapped && problem.swap?.query) }));
  return `${problem.name}/${action}${search && `?${search}`}`;
}

/**
 * The input travels in the fragment, which a browser sends to no server.
 * @param {Draft} draft
 * @returns {string | undefined} nothing if the input is too long for a link
 */
export function linkTo({ problem, input, isSwapped }) {
  const fields = new URLSearchParams({ input, ...(isSwapped && { swap: "true" }) });
  const link = new URL(`#${problem.name}?${fields}`, location.href).href;
  return link.length <= MAX_LINK_LENGTH ? link : undefined;
}

/**
 * Gives the draft that the page's address names, filled with any input that the address holds.
 * @param {Draft[]} drafts
 */
export function draftFromLink(drafts) {
  const [, name, query] = location.hash.match(/^#(\w+)\??(.*)/) ?? [];
  const draft = drafts.find(({ problem }) => problem.name === name);
  const fields = new URLSearchParams(query);
  const input = fields.get("input");
  if (draft && input !== null) Object.assign(draft, { input, isSwapped: fields.has("swap") });
  return draft ?? drafts[0];
}
