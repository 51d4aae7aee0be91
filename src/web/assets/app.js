// Joins the parts of the page: whenever its state changes, every panel is drawn from it again.
import { answerPanel } from "./workbench/answer.js";
import { checkPanel } from "./checking/check.js";
import { byId, onChange } from "./dom.js";
import { inputEditor } from "./workbench/editor.js";
import { examPanel } from "./checking/exam.js";
import { acceptFiles } from "./workbench/files.js";
import { inputPanel } from "./workbench/input.js";
import { testList } from "./workbench/named.js";
import { PROBLEMS } from "./problems.js";
import { tabList } from "./workbench/tabs.js";
import { Work } from "./workbench/work.js";

const work = new Work(draw);
const tabs = tabList(PROBLEMS, (index) => work.goTo(PROBLEMS[index].name));
const editor = inputEditor((input) => work.edit({ input }, { isTyping: true }));
const tests = testList(work, draw);
const panels = [
  examPanel(work),
  inputPanel(work, editor),
  tests.draw,
  answerPanel(work, (line) => editor.mark("chosen", line)),
  checkPanel(work, tests.current),
];

const drawHeading = onChange((/** @type {Work["problem"]} */ problem) => {
  document.title = `${problem.title} · uvad playground`;
  tabs.select(PROBLEMS.indexOf(problem));
  byId("statement").textContent = problem.statement;
});

function draw() {
  drawHeading(work.problem);
  panels.forEach((drawPanel) => drawPanel());
}

acceptFiles(work);
work.start();
