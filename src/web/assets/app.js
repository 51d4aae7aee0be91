// Joins the parts of the page: whenever the input changes, it is solved again.
import { answerPanel } from "./answer.js";
import { Latest, Refusal, send, SLOW_MESSAGE } from "./api.js";
import { checkPanel } from "./check.js";
import { copy, toast } from "./clipboard.js";
import { byId, find } from "./dom.js";
import { draftFromLink, linkTo } from "./draft.js";
import { inputEditor } from "./editor.js";
import { PROBLEMS } from "./problems.js";
import { showSnippets } from "./snippets.js";
import { batchRequest, solve } from "./solve.js";
import { tabList } from "./tabs.js";

const TYPING_PAUSE_MILLISECONDS = 200;

/** @type {import("./draft.js").Draft[]} */
const drafts = PROBLEMS.map((problem) => ({ problem, input: problem.sample, isSwapped: false }));
let draft = drafts[0];
let typingTimer = 0;

const requests = new Latest();
const swap = find("swap", HTMLInputElement);
const recipe = find("generate", HTMLFormElement);
const editor = inputEditor(onTyping);
const answer = answerPanel((text) => replaceInput(text));
const check = checkPanel(() => draft);
const tabs = tabList(PROBLEMS, (index) => {
  history.replaceState(null, "", `#${PROBLEMS[index].name}`);
  open(drafts[index]);
});

/** From here on, no reply about the input as it was may reach the page. */
function forgetPending() {
  clearTimeout(typingTimer);
  requests.cancel();
  check.clear();
  answer.markStale();
}

/** @param {unknown} error */
const isAboutInput = (error) => error instanceof Refusal && error.problem.status < 500;

const slow = () => answer.say(SLOW_MESSAGE);

function refresh() {
  forgetPending();
  requests.run((signal) => solve({ ...draft }, signal), {
    slow,
    done(solution) {
      editor.showError();
      answer.show(solution);
      showSnippets(byId("snippets"), solution.request);
    },
    failed(error) {
      editor.showError(isAboutInput(error) ? error : undefined);
      answer.clear();
      if (isAboutInput(error)) answer.say("There is no answer until the input is mended.");
      else answer.sayFailure(error, refresh);
      showSnippets(byId("snippets"), batchRequest(draft, true));
    },
  });
}

/** @param {string} text */
function onTyping(text) {
  draft.input = text;
  forgetPending();
  typingTimer = setTimeout(refresh, TYPING_PAUSE_MILLISECONDS);
}

/** @param {string} text in the judge's own form */
function replaceInput(text) {
  editor.setText((draft.input = text));
  swap.checked = draft.isSwapped = false;
  refresh();
}

function generate() {
  const fields = [...new FormData(recipe)].map(([name, value]) => [name, String(value)]);
  const path = `${draft.problem.name}/generate?${new URLSearchParams(fields)}`;
  forgetPending();
  requests.run(async (signal) => (await send({ path }, signal)).text(), {
    slow,
    done: replaceInput,
    failed(error) {
      answer.clear();
      if (isAboutInput(error)) editor.showError(error);
      else answer.sayFailure(error, generate);
    },
  });
}

function share() {
  const link = linkTo(draft);
  if (!link) return toast("This input is too long for a link.");
  history.replaceState(null, "", link);
  copy(link, "Link");
}

/** @param {import("./draft.js").Draft} next */
function open(next) {
  const { problem } = (draft = next);
  document.title = `${problem.title} · uvad playground`;
  tabs.select(drafts.indexOf(draft));
  byId("statement").textContent = problem.statement;
  byId("swap-row").hidden = !problem.swap;
  byId("swap-label").textContent = problem.swap?.label ?? "";
  swap.checked = draft.isSwapped;
  editor.setText(draft.input);
  editor.showError();
  answer.open(problem);
  refresh();
}

byId("sample").addEventListener("click", () => replaceInput(draft.problem.sample));
byId("share").addEventListener("click", share);
swap.addEventListener("change", () => {
  draft.isSwapped = swap.checked;
  refresh();
});
recipe.addEventListener("submit", (event) => {
  event.preventDefault();
  generate();
});
addEventListener("hashchange", () => open(draftFromLink(drafts)));
open(draftFromLink(drafts));
