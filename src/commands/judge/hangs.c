// Waits for hangs side by side. A shorter time limit could give a slow program a false mark.
#include "commands/judge/stress.h"
#include "commands/languages/workspace.h"

#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

// In memory that the processes share.
typedef struct {
    atomic_size_t next;
    Run hangs[MAX_TESTS];
} Board;

static void try_tests(Stress *stress, Board *board) {
    const Evidence *evidence = &stress->findings.evidence;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    if (!runner_open(stress->program->runner) || !workspace_open_run_folder(stress->program))
        return;
    for (size_t i; (i = atomic_fetch_add(&board->next, 1)) < evidence->test_count;) {
        Span input = input_of_test(stress->tutor, stress->context, evidence->tests[i].test);
        const JudgedRun *judged =
            stress_run(stress, stress->program->launch, input, stress->plan.time_limit);
        if (judged && is_hang(&judged->run))
            board->hangs[i] = (Run){.ending = judged->run.ending,
                                    .time = judged->run.time,
                                    .limits = judged->run.limits,
                                    .output = span_of(""),
                                    .errors = span_of(""),
                                    .input_use = judged->run.input_use};
    }
}

void stress_find_hangs(Stress *stress, size_t first, size_t processes, Run hangs[MAX_TESTS]) {
    Board *board =
        mmap(NULL, sizeof *board, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (board == MAP_FAILED)
        return;
    board->next = first;
    for (size_t i = first; i < first + processes && i < MAX_TESTS; i++) {
        if (fork() == 0) {
            try_tests(stress, board);
            _exit(0);
        }
    }
    while (wait(NULL) > 0)
        continue;
    memcpy(hangs, board->hangs, sizeof board->hangs);
    munmap(board, sizeof *board);
}
