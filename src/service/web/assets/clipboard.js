// Takes text out of the page: to the clipboard, or to a file.
import { byId, html } from "./dom.js";

const MAX_SHOWN = 20000;
const TOAST_MILLISECONDS = 2000;
const MILLISECONDS_A_LETTER = 50;
let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  byId("toast").textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(
    () => byId("toast").replaceChildren(),
    TOAST_MILLISECONDS + message.length * MILLISECONDS_A_LETTER,
  );
}

/**
 * Megabytes of text would freeze the page.
 * @param {string} text
 */
export const shortened = (text) =>
  text.length <= MAX_SHOWN ? text : `${text.slice(0, MAX_SHOWN)}\n… (cut here; Copy takes it all)`;

/**
 * A page served over plain HTTP, other than from localhost, has no `navigator.clipboard`.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = document.activeElement;
  const box = html("textarea", { class: "unseen" }, text);
  document.body.append(box);
  box.select();
  const wasCopied = document.execCommand("copy");
  box.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return wasCopied;
}

/**
 * @param {string} text
 * @param {string} name what it is, for the message
 */
export async function copy(text, name) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text)) return toast("The browser does not allow copying.");
  }
  toast(`${name} copied.`);
}

/**
 * @param {string} text
 * @param {string} fileName
 */
export function download(text, fileName, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: fileName }).click();
  URL.revokeObjectURL(href);
}
