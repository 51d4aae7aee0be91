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

// A run that needs more than `memory` is stopped. It is then no hang, and is made again later.
static void help(Judge *judge, Board *board, size_t memory) {
    Program *program = judge->program;
    TestList tests = tests_of(judge->tutor, judge->context);

    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (!runner_open(program->runner) || !workspace_open_run_folder(program))
        return;

    for (size_t i; (i = atomic_fetch_add(&board->next_test, 1)) < tests.count;) {
        Span input = input_of_test(judge->tutor, judge->context, tests.items[i]);
        Limits limits = limits_for(input, judge->plan.time_limit);
        limits.memory = memory;

        Run run;
        if (!runner_run(program->runner, program->arena, program->launch, limits, input, &run))
            return;

        run.output = run.errors = span_of(""); // they are in this process alone
        if (is_hang(&run))
            board->hangs.runs[i] = run;
    }
}

// Together, the helpers keep to one program's limit on memory.
static size_t count_helpers(const Judge *judge, const Run *hang) {
    size_t wanted =
        hang->ending == STOPPED_FOR_WAITING ? WAITING_AT_ONCE : judge->plan.cores_for_hangs;
    size_t memory_of_one = hang->memory + hang->memory / 8 + MEBIBYTE;

    return at_most(at_most(wanted, MAX_TESTS), hang->limits.memory / memory_of_one);
}

Hangs hangs_find(Judge *judge, size_t index, const Run *hang) {
    Board *board =
        mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (board == MAP_FAILED)
        return (Hangs){0};
    board->next_test = index + 1;

    pid_t helpers[MAX_TESTS];
    size_t count = count_helpers(judge, hang);
    for (size_t i = 0; i < count; i++) {
        helpers[i] = fork();
        if (helpers[i] == 0) {
            help(judge, board, hang->limits.memory / count);
            _exit(0);
        }
    }

    // A shell may have left us other children, which end only after we do.
    for (size_t i = 0; i < count; i++)
        if (helpers[i] > 0)
            waitpid(helpers[i], NULL, 0);

    Hangs hangs = board->hangs;
    munmap(board, sizeof *board);
    return hangs;
}
