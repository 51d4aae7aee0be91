#include "judge/workers.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    pid_t id; // also of its group; 0 if the place is free
    size_t student;
} Worker;

typedef struct {
    const Grading *grading;
    const Class *class;
    StudentResults *results;
    Worker workers[MAX_JOBS];
    size_t started;
    size_t ended;
} Pool;

// A worker has a group of its own, so each signal reaches it once, through us.
static void work(const Pool *pool, size_t student) {
    Runner *runner = pool->class->runner;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    signal(SIGTTOU, SIG_IGN);
    runner->show_progress = NULL;
    if (runner_open(runner))
        student_grade(pool->grading, runner, &pool->class->students[student],
                      &pool->results[student]);
    _exit(0);
}

static bool start_workers(Pool *pool) {
    Worker *end = pool->workers + pool->grading->plan.graded_jobs;
    for (Worker *worker = pool->workers; worker < end && pool->started < pool->class->count;
         worker++) {
        if (worker->id != 0)
            continue;
        pid_t id = fork();
        if (id == 0)
            work(pool, pool->started);
        if (id < 0)
            return pool->started > pool->ended; // then it is tried again later
        setpgid(id, id);
        *worker = (Worker){id, pool->started++};
    }
    return true;
}

static void signal_workers(const Pool *pool, int signal) {
    for (const Worker *worker = pool->workers; worker < pool->workers + MAX_JOBS; worker++)
        if (worker->id != 0)
            kill(-worker->id, signal);
}

static void reap_workers(Pool *pool) {
    for (Worker *worker = pool->workers; worker < pool->workers + MAX_JOBS; worker++) {
        int status;
        if (worker->id == 0 || waitpid(worker->id, &status, WNOHANG | WUNTRACED) <= 0)
            continue;
        if (WIFSTOPPED(status)) { // it paused only after we had been continued
            kill(-worker->id, SIGCONT);
            continue;
        }
        worker->id = 0;
        pool->ended++;
        StudentResults *results = &pool->results[worker->student];
        if (!results->is_done && !pool->class->runner->interruption)
            student_give_up(pool->grading, &pool->class->students[worker->student], results);
    }
}

bool workers_grade(const Grading *grading, const Class *class, StudentResults *results) {
    enum { PROGRESS_MILLISECONDS = 200 };
    Pool pool = {.grading = grading, .class = class, .results = results};
    Runner *runner = class->runner;
    while (pool.ended < (runner->interruption ? pool.started : class->count)) {
        if (!runner->interruption && !start_workers(&pool))
            return fail_with(runner->error, "Cannot start a process: %s.", strerror(errno));
        runner_show(runner, "Graded %zu of %zu students", pool.ended, class->count);
        poll(&(struct pollfd){runner->signals, POLLIN, 0}, 1, PROGRESS_MILLISECONDS);
        if (runner_take_signals(runner)) {
            signal_workers(&pool, SIGTSTP);
            runner_pause(runner);
            signal_workers(&pool, SIGCONT);
        }
        if (runner->interruption)
            signal_workers(&pool, SIGTERM);
        reap_workers(&pool);
    }

    return true;
}
