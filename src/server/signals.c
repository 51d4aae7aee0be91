#include "server/signals.h"

#include <poll.h>
#include <signal.h>
#include <sys/signalfd.h>
#include <unistd.h>

int signals_hold(void) {
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) // as under nohup
        sigaddset(&stops, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &stops, NULL);
    // A log that cannot be written then only loses lines.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return signalfd(-1, &stops, SFD_CLOEXEC);
}

bool signals_wait_for_stderr(int signals) {
    struct pollfd events[] = {{STDERR_FILENO, POLLOUT, 0}, {signals, POLLIN, 0}};
    while (poll(events, 2, -1) <= 0)
        continue;
    return events[0].revents != 0;
}

// A handler, since the first process of a container gets no default action.
static void exit_at_once(int number) {
    _exit(128 + number);
}

void signals_wait_for_stop(int signals) {
    struct signalfd_siginfo received;
    while (read(signals, &received, sizeof received) < 0)
        continue;
    close(signals);
    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    signal(SIGINT, exit_at_once);
    pthread_sigmask(SIG_UNBLOCK, &interrupt, NULL);
}
