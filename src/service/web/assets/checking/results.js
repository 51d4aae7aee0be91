// What is known of the user's program, and the one next step that follows from it.
//
// The page cannot see the program, but it can see it change: an input gets another verdict than
// before. Then the earlier passes no longer count, and the next step is the whole exam. That starts
// the list anew, apart from the failures: each stays until its own input passes.

/** @typedef {import("../api.js").Schemas["Exam"]} Exam */

/**
 * The last verdict on one input.
 * @typedef {object} Result
 * @property {"exam" | "cut" | "test" | "own"} kind the whole exam, a cut one, a named test, or another input
 * @property {string} name of the test, or of an exam's last test, or the digest of another input
 * @property {import("../api.js").Schemas["Check"]["verdict"]} verdict
 * @property {boolean} [showsChange] the input got another verdict before
 * @property {boolean} [isBeforeExam] so the program may have been mended since
 */

/** @param {Result} result */
const isFailure = ({ verdict }) => verdict !== "accepted";

/** @param {Result} result */
export const isExam = ({ kind }) => kind === "exam" || kind === "cut";

/** @param {Result} result */
const isFailedInput = (result) => isFailure(result) && !isExam(result);

/**
 * @param {Result[]} results
 * @param {Pick<Result, "kind" | "name">} input
 */
export const resultFor = (results, { kind, name }) =>
  results.find((result) => result.kind === kind && result.name === name);

/**
 * @param {Exam} exam
 * @param {boolean} isCut
 * @returns {Result}
 */
export const resultOfExam = ({ tests, verdict }, isCut) => ({
  kind: isCut ? "cut" : "exam",
  name: tests[tests.length - 1].name,
  verdict,
});

/**
 * @param {Result[]} results the oldest first
 * @param {Result} result
 * @returns {Result[]}
 */
export function withResult(results, result) {
  if (result.kind === "exam") {
    const failures = results.filter(isFailedInput);
    return [...failures.map((old) => ({ ...old, showsChange: false, isBeforeExam: true })), result];
  }

  const before = resultFor(results, result);
  const others = results.filter((old) => old !== before);
  if (before && (before.showsChange || before.verdict !== result.verdict))
    return [
      ...others.filter((old) => isFailure(old) || isExam(old)),
      { ...result, showsChange: true },
    ];

  const isWorthKeeping = result.kind !== "own" || isFailure(result);
  return isWorthKeeping ? [...others, result] : others;
}

/**
 * @typedef {{ to: "debug" | "retry", failure: Result }
 *   | { to: "retake" | "finish" }
 *   | { to: "run alone", name: string, remains: boolean, isLastOfSearch?: boolean }
 *   | { to: "cut", through: string, passedAlone?: string }
 *   | { to: "debug exam", passedAlone: string, through?: string }} Step
 */

/**
 * @param {Result[]} results
 * @param {Exam} exam
 * @returns {Step}
 */
function afterWholePass(results, { remaining }) {
  const failure = results.find(isFailedInput);
  if (failure) return { to: "retry", failure };

  const name = remaining.find((name) => !resultFor(results, { kind: "test", name }));
  return name ? { to: "run alone", name, remains: true } : { to: "finish" };
}

/**
 * The last test of the shortest exam that fails, once the search by halves has found it. The
 * service only infers that from the exam's length, and the results know.
 * @param {Result[]} results
 * @param {Exam} exam
 */
function endOfSearch(results, { verdict, tests, test, next }) {
  if (next.shortest || test || verdict === "accepted") return next.shortest;

  const [beforeLast, last] = tests.slice(-2);
  const shorter = resultFor(results, { kind: "cut", name: beforeLast.name });
  return shorter && !isFailure(shorter) ? last.name : undefined;
}

/**
 * @param {Result[]} results
 * @param {Exam} exam
 * @returns {Step}
 */
function towardsFailure(results, exam) {
  const shortest = endOfSearch(results, exam);
  const isSeenToFail = results.some(
    (old) => isExam(old) && isFailure(old) && old.name === shortest,
  );
  if (shortest && !isSeenToFail) return { to: "cut", through: shortest };

  const name = shortest ?? exam.next.test;
  const through = shortest ? undefined : exam.next.through;
  if (!name) return { to: "cut", through: through ?? "" };
  if (resultFor(results, { kind: "test", name })?.verdict !== "accepted")
    return { to: "run alone", name, remains: false, isLastOfSearch: shortest !== undefined };

  if (through) return { to: "cut", through, passedAlone: name };
  return { to: "debug exam", passedAlone: name, through: shortest };
}

/**
 * @param {Result[]} results
 * @param {Exam} exam the reply to the exam that the page shows
 * @param {boolean} isCut that exam
 * @returns {Step}
 */
export function nextStep(results, exam, isCut) {
  const failures = results.filter((old) => isFailedInput(old) && !old.isBeforeExam);
  const failure = failures.at(-1);
  if (failure && failure === results.at(-1)) return { to: "debug", failure };

  // After Undo, the page may show an exam from before the last one.
  const isShownExamOld = resultFor(results, resultOfExam(exam, isCut))?.verdict !== exam.verdict;
  if (isShownExamOld || results.some(({ showsChange }) => showsChange)) return { to: "retake" };
  if (failure) return { to: "debug", failure };

  const isWholePass = exam.verdict === "accepted" && !isCut;
  return isWholePass ? afterWholePass(results, exam) : towardsFailure(results, exam);
}
