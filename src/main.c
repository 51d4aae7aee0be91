// uvad: an HTTP service that solves three UVa judge problems, and a command line beside it.
//
// This is the way of `curl -d '{"a":4,"b":6}' localhost:8080/xor` through the program:
//
// 1. main, below, reads the flags and starts the server (server/server.c).
// 2. The listener accepts the connection and gives it to an event loop, which drives libmicrohttpd
//    (server/listener.c, server/loop.c).
// 3. libmicrohttpd calls http_request_handle with the headers, and then with the body
//    (server/http_request.c).
// 4. request_admit finds the path in the route table, whose third row names the handler answer_case
//    and the problem XOR_PROBLEM (api/request.c, api/routes.c).
// 5. answer_case parses the JSON, and asks the problem to read the case and to answer it
//    (api/solve.c, problems/xor/xor.c). The answer is a ^ b (problems/xor/solver.h).
// 6. send_reply gives {"result":2} to libmicrohttpd. When it has been sent, the request is logged
//    and all its memory is freed at once (server/http_request.c, base/arena.c).
//
// All that finds a bug in a student's program is in tutor/, runner/ and cli/. The service builds
// and runs without them: main only hands it the tutor's routes.
#include "cli/cli.h"
#include "server/server.h"
#include "tutor/routes.h"

#include <fcntl.h>
#include <unistd.h>

// With stdout closed, the next socket would take its number and be sent the log. The stand-in is
// read-only, so that log lines still fail and are counted as dropped.
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/", O_RDONLY) < 0)
            return;
}

int main(int argc, char **argv) {
    fill_closed_streams();
    Task task = cli_run(argv);
    if (task.kind == TASK_EXIT)
        return task.exit_status;
    return task.kind == TASK_SERVE ? server_run(&task.settings, &TUTOR_ROUTES)
                                   : server_probe(&task.settings);
}
