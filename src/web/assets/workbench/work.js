// The page's one state: the draft, and what the service has said of it. Panels read it and ask for
// changes; none keeps a copy.
import { Latest, onReached, Refusal, send } from "../api.js";
import { contentOf, edited, isSameInput, JUDGE_FORM, pathOf } from "./draft.js";
import { problemNamed } from "../problems.js";
import { Session } from "./session.js";
import { checkRequest, examRequest, solve } from "./solve.js";
import { Steps } from "./undo.js";

/** @typedef {import("./draft.js").Draft} Draft */

/**
 * What came of a request, and the draft that it was made for.
 * @template T
 * @typedef {{ asked: Draft, value?: T, error?: unknown, isSlow?: boolean }} Result
 */

const TYPING_PAUSE_MILLISECONDS = 200;

/** @param {unknown} error */
export const isAboutInput = (error) => error instanceof Refusal && error.problem.status < 500;

/** @param {Result<unknown> | undefined} result */
const wasUnreachable = (result) =>
  result?.error !== undefined && !(result.error instanceof Refusal);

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
  #session = new Session((earlier) => this.#open(earlier));
  #requests = { solve: new Latest(), check: new Latest(), exam: new Latest(), load: new Latest() };
  #typingTimer = 0;
  #mayChangeFormat = true;
  /** @type {Map<number, Steps>} */
  #steps = new Map();

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
    onReached(() => this.#forgetOutage());
  }

  start() {
    this.#session.start();
  }

  get draft() {
    return this.#session.current;
  }

  /** Whether the draft will still be there after the tab is closed. */
  get isKept() {
    return this.#session.isKept;
  }

  get problem() {
    return problemNamed(this.draft.problem);
  }

  /** The result for the input as it is, once there is one. */
  get fresh() {
    return isSameInput(this.solved?.asked, this.draft) ? this.solved : undefined;
  }

  get steps() {
    const steps = this.#steps.get(this.draft.id) ?? new Steps();
    this.#steps.set(this.draft.id, steps);
    return steps;
  }

  /** @param {string} name of a problem */
  goTo(name) {
    this.#session.goTo(name);
  }

  clearDrafts() {
    this.#steps.clear();
    this.#session.clear();
  }

  /** @param {string} link */
  showAddress(link) {
    this.#session.keep(this.draft, link);
  }

  /**
   * @param {Partial<Draft>} changes
   * @param {{ isTyping?: boolean }} how
   */
  edit(changes, { isTyping = false } = {}) {
    const before = this.draft;
    this.#session.keep(edited(before, changes));
    if (!this.draft.isChecked) this.#dropCheck();
    if (!this.draft.isExamJudged) this.#dropExam();
    if (!isSameInput(before, this.draft)) {
      this.#mayChangeFormat = before.input !== this.draft.input;
      this.#dropLoad();
      this.solve(isTyping ? TYPING_PAUSE_MILLISECONDS : 0);
    }
    this.#draw();
  }

  /**
   * An edit that was not typed, and so can be undone here.
   * @param {Partial<Draft>} changes
   */
  replace(changes) {
    this.steps.record(this.draft, changes);
    this.#dropLoad();
    this.edit(changes);
  }

  /** @param {"undo" | "redo"} way */
  step(way) {
    if (this.steps.can(way)) this.edit(this.steps.take(way, this.draft));
  }

  /**
   * Replaces the input with one from the service, unless the user has changed it by then.
   * @param {string} action
   * @param {Record<string, string>} query
   * @param {Pick<Draft, "order" | "format" | "test">} fields that go with it
   */
  load(action, query, fields) {
    const path = pathOf({ ...this.draft, ...fields }, action, query);
    this.#requests.load.run(async (signal) => (await send({ path }, signal)).text(), {
      slow: () => this.#set({ loading: { asked: this.draft, isSlow: true } }),
      done: (input) => this.replace({ ...fields, input, index: 0 }),
      failed: (error) => this.failToLoad(error),
    });
  }

  /** @param {string} test its name */
  loadTest(test) {
    this.load(`tests/${test}`, {}, { ...JUDGE_FORM, test });
  }

  /** @param {unknown} error */
  failToLoad(error) {
    this.#set({ loading: { asked: this.draft, error } });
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

  /** @param {{ showsWrongCase?: boolean }} how */
  check({ showsWrongCase = true } = {}) {
    if (!this.draft.isChecked) this.#session.keep({ ...this.draft, isChecked: true });
    this.#ask("checked", this.#requests.check, checkRequest(this.draft), () => {
      const index = this.checked?.value?.difference?.case;
      if (showsWrongCase && index !== undefined) this.edit({ index });
    });
  }

  /** @param {{ opensFailedTest?: boolean }} how */
  judgeExam({ opensFailedTest = true } = {}) {
    if (!this.draft.isExamJudged) this.#session.keep({ ...this.draft, isExamJudged: true });
    this.#ask("examined", this.#requests.exam, examRequest(this.draft), () => {
      if (opensFailedTest) this.openFailedTest();
    });
  }

  openFailedTest() {
    const { test, input, output } = this.examined?.value ?? {};
    if (!test) return;
    this.replace({ ...JUDGE_FORM, input, output: output ?? "", test: test.name, index: 0 });
    if (output !== undefined) this.check();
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
        this.#set({ [result]: { asked, value } });
        onValue();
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

  /** @param {Draft[]} earlier drafts of the problem, which Undo then leads back to */
  #open(earlier) {
    earlier.forEach((draft, i) =>
      this.steps.record(draft, contentOf(earlier[i + 1] ?? this.draft)),
    );
    this.#mayChangeFormat = true;
    this.#dropLoad();
    this.#dropCheck();
    this.#dropExam();
    this.solve();
    this.#set({ solved: this.fresh, isSolvingSlowly: false });
    if (this.draft.isChecked) this.check({ showsWrongCase: false });
    if (this.draft.isExamJudged) this.judgeExam({ opensFailedTest: false });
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
    const { isChecked } = this.draft;
    this.edit({ format: remedy.values[0] });
    if (isChecked) this.check();
  }

  #forgetOutage() {
    if (wasUnreachable(this.fresh)) this.solve();
    if (wasUnreachable(this.checked)) this.#dropCheck();
    if (wasUnreachable(this.loading)) this.#dropLoad();
    this.#draw();
  }
}
