#include "commands/judge/hangs.h"

#include "commands/judge/runs.h"
#include "commands/languages/workspace.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// A program that only waits needs no core.
enum { WAITING_AT_ONCE = 16 };

// In memory that the processes share.
typedef struct {
    atomic_size_t next_test;
    Hangs hangs;
} Board;

static void help(Judge *judge, Board *board) {
    Program *program = judge->program;
    TestList tests = tests_of(judge->tutor, judge->context);

    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (!runner_open(program->runner) || !workspace_open_run_folder(program))
        return;

    for (size_t i; (i = atomic_fetch_add(&board->next_test, 1)) < tests.count;) {
        Span input = input_of_test(judge->tutor, judge->context, tests.items[i]);
        const JudgedRun *judged =
            judge_run_build(judge, program->launch, input, judge->plan.time_limit);

        if (judged && is_hang(&judged->run)) {
            Run *hang = &board->hangs.runs[i];
            *hang = judged->run;
            hang->output = hang->errors = span_of(""); // they are in this process alone
        }
        judge_discard(judge, judged);
    }
}

Hangs hangs_find(Judge *judge, size_t index, const Run *hang) {
    Board *board =
        mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (board == MAP_FAILED)
        return (Hangs){0};
    board->next_test = index + 1;

    size_t count =
        hang->ending == STOPPED_FOR_WAITING ? WAITING_AT_ONCE : judge->plan.cores_for_hangs;
    for (size_t i = 0; i < at_most(count, MAX_TESTS - index - 1); i++) {
        if (fork() == 0) {
            help(judge, board);
            _exit(0);
        }
    }

    while (wait(NULL) > 0)
        continue;

    Hangs hangs = board->hangs;
    munmap(board, sizeof *board);
    return hangs;
}
