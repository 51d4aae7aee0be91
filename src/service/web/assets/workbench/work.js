// The page's one state: the draft, and what the service has said of it. Panels read it and ask for
// changes; none keeps a copy.
import { Latest, onReached, PageError, Refusal, send } from "../api.js";
import { isExam, nextStep, resultFor, resultOfExam, withResult } from "../checking/results.js";
import { problemNamed } from "../problems.js";
import { digestOf, edited, isSameInput, JUDGE_FORM, NO_OUTPUT, pathOf } from "./draft.js";
import { Session } from "./session.js";
import { checkRequest, examPath, examRequest, lacksOnlyLastBreak, solve } from "./solve.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** @typedef {import("../checking/results.js").Result} ProgramResult */

/**
 * What came of a request, and the draft that it was made for.
 * @template T
 * @typedef {{ asked: Draft, value?: T, error?: unknown, isSlow?: boolean }} Result
 */

const TYPING_PAUSE_MILLISECONDS = 200;
const LINK_IS_CUT =
  "This link was cut short, so the page has not opened it. Ask for the whole link.";

/** @param {unknown} error */
export const isAboutInput = (error) => error instanceof Refusal && error.problem.status < 500;

/** @param {Result<unknown> | undefined} result */
const wasUnreachable = (result) =>
  result?.error !== undefined &&
  !(result.error instanceof Refusal || result.error instanceof PageError);

export class Work {
  /** @type {Result<import("./solve.js").Solution> | undefined} it may be for an earlier input */
  solved;
  /** @type {Result<import("../api.js").Schemas["Check"]> | undefined} always for the draft as it is */
  checked;
  /** @type {Result<import("../api.js").Schemas["Exam"]> | undefined} the same */
  examined;
  /** @type {Result<never> | undefined} an input that was asked for, and has not come */
  loading;
  isSolvingSlowly = false;

  #draw;
  #session;
  #requests = { solve: new Latest(), check: new Latest(), exam: new Latest(), load: new Latest() };
  #typingTimer = 0;
  #mayChangeFormat = true;

  /**
   * @param {import("./store.js").Store} store
   * @param {() => void} draw
   */
  constructor(store, draw) {
    this.store = store;
    this.#session = new Session(store, (isLinkCut) => this.#open(isLinkCut));
    this.#draw = draw;
    onReached(() => this.#forgetOutage());
  }

  async start() {
    await this.#session.start();
    this.store.onChange = this.#draw;
  }

  get draft() {
    return this.#session.current;
  }

  get problem() {
    return problemNamed(this.draft.problem);
  }

  /** The result for the input as it is, once there is one. */
  get fresh() {
    return isSameInput(this.solved?.asked, this.draft) ? this.solved : undefined;
  }

  /** Whether there is a verdict on an output that the user gave to Check. It is the one to show. */
  get hasOwnCheck() {
    return this.checked?.value !== undefined && !this.draft.isFromExam;
  }

  /** The one that every panel shows. There is none until an exam has been judged. */
  get nextStep() {
    const { isExamOpen, examThrough, results } = this.draft;
    const exam = this.examined?.value;
    return isExamOpen && exam ? nextStep(results, exam, examThrough !== "") : undefined;
  }

  /**
   * Whether this is the result of the check that shows.
   * @param {ProgramResult} result
   */
  isShowing(result) {
    return this.hasOwnCheck && resultFor([result], this.#checkedInput) !== undefined;
  }

  /**
   * A program for the exam does not read LeetCode's form, so a test in that form is another input.
   * @returns {Pick<ProgramResult, "kind" | "name">}
   */
  get #checkedInput() {
    const { test, format } = this.draft;
    if (test && format === JUDGE_FORM.format) return { kind: "test", name: test };
    return { kind: "own", name: digestOf(this.draft) };
  }

  /** @param {ProgramResult} result */
  forget(result) {
    this.edit({ results: this.draft.results.filter((other) => other !== result) });
  }

  /** @param {string} name of a problem */
  goTo(name) {
    this.#session.goTo(name);
  }

  /**
   * Takes the input and the output to another problem's tab.
   * @param {string} name
   */
  moveTo(name) {
    const { input, output, isOutputFile, isChecked } = this.draft;
    this.goTo(name);
    this.edit(
      { ...NO_OUTPUT, ...JUDGE_FORM, input, output, isOutputFile, index: 0 },
      { startsRecord: true },
    );
    if (isChecked) this.check();
  }

  /** @param {Draft} draft */
  openDraft(draft) {
    this.#session.open(draft);
  }

  /** @param {Draft} draft */
  deleteDraft(draft) {
    this.#session.delete(draft);
    this.#draw();
  }

  clearDrafts() {
    this.#session.clear();
  }

  /** @param {string} link */
  showAddress(link) {
    this.#session.remember(link);
  }

  /** @param {number} way -1 for Undo, and 1 for Redo */
  neighbour(way) {
    return this.#session.neighbour(way);
  }

  /** @param {number} way */
  step(way) {
    if (this.neighbour(way)) this.#session.step(way);
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {import("./session.js").How} how
   */
  edit(changes, how = {}) {
    const before = this.draft;
    this.#session.edit(changes, how);
    if (!isSameInput(before, this.draft)) this.#mayChangeFormat = "input" in changes;
    this.#follow(before, how.isTyping ? TYPING_PAUSE_MILLISECONDS : 0);
  }

  /**
   * Shows an input that is not the user's own work. It comes with no output, unless one is given.
   * @param {Partial<Draft>} changes
   */
  replace(changes) {
    const before = this.draft;
    this.#session.add(edited(before, { ...NO_OUTPUT, index: 0, test: "", ...changes }), false);
    this.#mayChangeFormat = true;
    this.#dropLoad();
    this.#follow(before, 0);
  }

  /**
   * Replaces the input with one from the service, unless the user has changed it by then. An output
   * that the user gives meanwhile is meant for the new input.
   * @param {string} path
   * @param {Partial<Draft>} fields that go with it
   */
  load(path, fields) {
    const before = this.draft;
    this.#fetchInput(path, (input) => {
      const { output, isOutputFile } = this.draft;
      this.replace({ ...(output !== before.output && { output, isOutputFile }), ...fields, input });
      if (fields.isFromExam) this.check();
    });
  }

  /** @param {string} test its name */
  loadTest(test, format = this.draft.format) {
    const form = { order: "", format };
    this.load(pathOf({ ...this.draft, ...form }, `tests/${test}`), { ...form, test });
  }

  /** @param {string} test its name */
  loadExamTest(test) {
    this.loadTest(test, JUDGE_FORM.format);
  }

  /**
   * Returns whether the input is among the recent ones.
   * @param {string} digest
   */
  loadOwnInput(digest) {
    const found = [this.draft, ...this.store.drafts].find(
      (draft) => draft.problem === this.draft.problem && digestOf(draft) === digest,
    );
    if (found) this.replace({ input: found.input, order: found.order, format: found.format });
    return found !== undefined;
  }

  /** @param {unknown} error */
  failToLoad(error) {
    this.#set({ loading: { asked: this.draft, error } });
  }

  forgetFailedLoad() {
    if (this.loading?.error) this.#set({ loading: undefined });
  }

  solve(delay = 0) {
    const asked = this.draft;
    clearTimeout(this.#typingTimer);
    this.#requests.solve.cancel();
    if (this.fresh?.error) this.solved = undefined;
    const ask = () =>
      this.#requests.solve.run((signal) => solve(asked, signal), {
        slow: () => this.#set({ isSolvingSlowly: true }),
        done: (value) => this.#set({ solved: { asked, value }, isSolvingSlowly: false }),
        failed: (error) => this.#failToSolve(asked, error),
      });
    this.#typingTimer = setTimeout(ask, delay);
  }

  /** @param {{ isReopened?: boolean }} how a draft that is opened again keeps its case and marks */
  check({ isReopened = false } = {}) {
    if (!this.draft.isChecked) this.#session.edit({ isChecked: true }, {});
    this.#ask("checked", this.#requests.check, checkRequest(this.draft), () => {
      const reply = this.checked?.value;
      if (isReopened || !reply) return;
      if (this.#isAboutProgram(reply))
        this.#addResult({ ...this.#checkedInput, verdict: reply.verdict });
      if (reply.difference?.case !== undefined) this.edit({ index: reply.difference.case });
    });
  }

  /**
   * A right program may fail an input that the judge would not send. And a paste may have lost the
   * last line break.
   * @param {import("../api.js").Schemas["Check"]} reply
   */
  #isAboutProgram({ verdict, notes }) {
    const { output, isFromExam } = this.draft;
    const answer = this.fresh?.value?.output ?? `${output.trimEnd()}\n`; // it may come later
    const lacksOnlyBreak = lacksOnlyLastBreak(this.draft, verdict, answer);
    return !isFromExam && (verdict === "accepted" || (notes.length === 0 && !lacksOnlyBreak));
  }

  /** @param {ProgramResult} result */
  #addResult(result) {
    this.edit({ results: withResult(this.draft.results, result) });
  }

  /** @param {string} examThrough */
  startExam(examThrough) {
    const { input, test } = this.draft;
    this.replace({ input, test, examThrough, examOutput: "", isExamJudged: false });
  }

  judgeExam() {
    this.edit({ isExamJudged: true, isChecked: false });
    this.#ask("examined", this.#requests.exam, examRequest(this.draft), () => {
      const exam = this.examined?.value;
      if (exam) this.#addResult(resultOfExam(exam, this.draft.examThrough !== ""));
      this.openFailedTest();
    });
  }

  /** Shows the input that the exam's words are about: the test's, or else the whole exam's. */
  openFailedTest() {
    const { test, input, output } = this.examined?.value ?? {};
    if (!test) return;
    if (output === undefined) return this.showExamAsInput();

    this.replace({ ...JUDGE_FORM, input, output, test: test.name, isFromExam: true });
    this.check();
  }

  /** @param {string} examThrough only the exam that was judged last comes with its output */
  showExamAsInput(examThrough = this.draft.examThrough) {
    const output = { output: examRequest(this.draft).body, isOutputFile: true, isFromExam: true };
    this.load(examPath({ ...this.draft, examThrough }), {
      ...JUDGE_FORM,
      ...(examThrough === this.draft.examThrough && output),
    });
  }

  /**
   * Drops each result that was about the draft as it was before.
   * @param {Draft} before
   * @param {number} delay
   */
  #follow(before, delay) {
    if (!this.draft.isChecked) this.#dropCheck();
    if (!this.draft.isExamJudged) this.#dropExam();
    if (!isSameInput(before, this.draft)) {
      this.#dropLoad();
      this.solve(delay);
    }
    this.#draw();
  }

  /**
   * @param {"checked" | "examined"} result where the reply goes
   * @param {Latest} line
   * @param {import("../api.js").Request} request
   * @param {() => void} onValue
   */
  #ask(result, line, request, onValue) {
    const asked = this.draft;
    this.#set({ [result]: { asked } });
    line.run(async (signal) => (await send(request, signal)).json(), {
      slow: () => this.#set({ [result]: { asked, isSlow: true } }),
      failed: (error) => this.#set({ [result]: { asked, error } }),
      done: (value) => {
        this[result] = { asked, value };
        onValue();
        this.#draw();
      },
    });
  }

  /** @param {Partial<Pick<Work, "solved" | "checked" | "examined" | "loading" | "isSolvingSlowly">>} results */
  #set(results) {
    Object.assign(this, results);
    this.#draw();
  }

  #dropCheck() {
    this.#requests.check.cancel();
    this.checked = undefined;
  }

  #dropExam() {
    this.#requests.exam.cancel();
    this.examined = undefined;
  }

  #dropLoad() {
    this.#requests.load.cancel();
    this.loading = undefined;
  }

  /** @param {boolean} isLinkCut */
  #open(isLinkCut) {
    this.#mayChangeFormat = true;
    this.#dropLoad();
    this.#dropCheck();
    this.#dropExam();
    if (this.draft.test && !this.draft.input) return this.#fetchLinkedTest();
    this.solve();
    this.#set({ solved: this.fresh, isSolvingSlowly: false });
    if (this.draft.isChecked) this.check({ isReopened: true });
    if (this.draft.isExamJudged)
      this.#ask("examined", this.#requests.exam, examRequest(this.draft), () =>
        this.#completeOldDraft(),
      );
    if (isLinkCut) this.failToLoad(new PageError(LINK_IS_CUT));
  }

  /** A link may hold only the name of a large test. */
  #fetchLinkedTest() {
    this.#requests.solve.cancel();
    this.#set({ solved: undefined });
    this.#fetchInput(
      pathOf({ ...this.draft, order: "" }, `tests/${encodeURIComponent(this.draft.test)}`),
      (input) => {
        this.#session.amend({ input }, location.hash);
        this.#open(false);
      },
    );
  }

  /**
   * @param {string} path
   * @param {(input: string) => void} done
   */
  #fetchInput(path, done) {
    this.#requests.load.run(async (signal) => (await send({ path }, signal)).text(), {
      slow: () => this.#set({ loading: { asked: this.draft, isSlow: true } }),
      failed: (error) => this.failToLoad(error),
      done,
    });
  }

  /**
   * Links before version 6, and drafts before version 4, have no result for their exam. Before
   * versions 4 and 3, they also do not say where their output is from.
   */
  #completeOldDraft() {
    const exam = this.examined?.value;
    const { input, output, test, examThrough, results } = this.draft;
    if (!exam || results.some(isExam)) return;

    const wasRunAlone = resultFor(results, { kind: "test", name: test }) !== undefined;
    const isFromExam = exam.input === input && exam.output === output && !wasRunAlone;
    this.#session.amend({
      results: [resultOfExam(exam, examThrough !== ""), ...results],
      ...(isFromExam && { isFromExam }),
    });
  }

  /**
   * A list can be read in only one way, so it sets the format, and the page says so. Lines can be
   * read in several orders, so the user is asked.
   * @param {Draft} asked
   * @param {unknown} error
   */
  #failToSolve(asked, error) {
    const remedy = error instanceof Refusal ? error.problem.remedy : undefined;
    if (remedy?.parameter !== "format" || asked.format !== "judge" || !this.#mayChangeFormat)
      return this.#set({ solved: { asked, error }, isSolvingSlowly: false });

    this.#session.amend({ format: remedy.values[0] });
    this.#follow(asked, 0);
    if (this.draft.isChecked) this.check({ isReopened: true });
  }

  #forgetOutage() {
    if (wasUnreachable(this.fresh)) this.solve();
    if (wasUnreachable(this.checked)) this.#dropCheck();
    if (wasUnreachable(this.loading)) this.loading = undefined;
    this.#draw();
  }
}
