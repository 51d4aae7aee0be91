// uvad: picks the command. With none it is the service.
#include "cli/commands.h"
#include "server/server.h"

#include <fcntl.h>
#include <string.h>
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
    char **arguments = argv + (argc > 0);
    if (*arguments && command_exists(*arguments))
        return command_run(arguments);
    bool says_serve = *arguments && strcmp(*arguments, "serve") == 0;
    return serve_with_flags(arguments + says_serve, commands_print_usage);
}
