// Joins the parts of the page: whenever its state changes, every panel is drawn from it again.
import { checkPanel } from "./checking/check.js";
import { examPanel } from "./checking/exam.js";
import { taskNote } from "./checking/steps.js";
import { byId, onChange } from "./dom.js";
import { PROBLEMS } from "./problems.js";
import { answerPanel } from "./workbench/answer.js";
import { inputEditor } from "./workbench/editor.js";
import { acceptFiles } from "./workbench/files.js";
import { focusKeeper } from "./workbench/focus.js";
import { inputPanel } from "./workbench/input.js";
import { testList } from "./workbench/named.js";
import { recentPanel } from "./workbench/recent.js";
import { sharingNote } from "./workbench/sharing.js";
import { Store } from "./workbench/store.js";
import { tabList } from "./workbench/tabs.js";
import { Work } from "./workbench/work.js";

const work = new Work(new Store(), draw);
const tabs = tabList(PROBLEMS, (index) => work.goTo(PROBLEMS[index].name));
const editor = inputEditor((input, how) => work.edit({ input }, how));
const drawAnswer = answerPanel(work, (line) => editor.mark("chosen", line));
const panels = [
  examPanel(work),
  inputPanel(work, editor),
  testList(work, draw),
  drawAnswer,
  checkPanel(work),
  sharingNote(work),
  taskNote(work),
  recentPanel(work),
  focusKeeper(),
];

const drawHeading = onChange((/** @type {Work["problem"]} */ problem) => {
  document.title = `${problem.title} · uvad playground`;
  tabs.select(PROBLEMS.indexOf(problem));
  byId("statement").textContent = problem.statement;
});

function draw() {
  // On a phone the answer is above the input, which must not move while the user types.
  const topOfInput = () => byId("input").getBoundingClientRect().top;
  const top = document.activeElement === byId("input") ? topOfInput() : undefined;
  drawHeading(work.problem);
  for (const drawPanel of panels) {
    drawPanel();
    if (drawPanel === drawAnswer && top !== undefined) scrollBy(0, topOfInput() - top);
  }
}

acceptFiles(work);
await work.start();
byId("problem").inert = false;
