// uvad-service: an HTTP service that solves three UVa judge problems.
//
// This is the way of `curl -d '{"a":4,"b":6}' localhost:8080/xor` through the program:
//
// 1. serve reads the flags and starts the server (serve.c, server/server.c).
// 2. The listener accepts the connection and gives it to an event loop, which drives libmicrohttpd
//    (server/listener.c, server/loop.c).
// 3. libmicrohttpd calls http_request_handle with the headers, and then with the body
//    (server/http_request.c).
// 4. request_admit finds the path in the route table, whose third row names the handler answer_case
//    and the problem XOR_PROBLEM (api/request.c, api/routes.c).
// 5. answer_case parses the JSON, and asks the problem to read the case and to answer it
//    (api/solve.c, ../problems/xor/xor.c). The answer is a ^ b (../problems/xor/solver.h).
// 6. send_reply gives {"result":2} to libmicrohttpd. When it has been sent, the request is logged
//    and all its memory is freed at once (server/http_request.c, ../base/arena.c).
//
// This program holds no code that starts a process. The program uvad, in ../commands/, is the same
// service together with the commands that run a student's program.
#include "service/serve.h"

#include <errno.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void print_help(void) {
    printf("Usage: %s [serve] [flags]\n\n"
           "Serves three UVa problems over HTTP. Open /docs on it to see the routes.\n\n",
           program_invocation_short_name);
    serve_print_flags();
}

static bool is_command(const char *word) {
    static const char *const COMMANDS[] = {"solve",  "check", "generate", "tests",
                                           "stress", "grade", NULL};
    for (const char *const *command = COMMANDS; *command; command++)
        if (strcmp(word, *command) == 0)
            return true;
    return false;
}

static int refuse_command(const char *command) {
    fprintf(stderr,
            "uvad: this program is only the service. For %s, run `scripts/uvad %s` in uvad's "
            "source folder, or use the image uvad-stress: docker build --target stress -t "
            "uvad-stress .\n",
            command, command);
    return EXIT_REFUSED;
}

int main(int argc, char **argv) {
    fill_closed_streams();

    const char *first = argc > 1 ? argv[1] : "";
    if (is_command(first))
        return refuse_command(first);

    if (strcmp(first, "help") == 0) {
        if (argc > 2 && is_command(argv[2]))
            return refuse_command(argv[2]);
        print_help();
        return EXIT_SUCCESS;
    }

    return serve(strcmp(first, "serve") == 0 ? argv + 1 : argv, print_help);
}
