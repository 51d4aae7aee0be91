// Usage: time_process INPUT OUTPUT COMMAND...
// Prints the seconds from a command's start to its exit, with less overhead than a shell has.
#include "base/clock.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    if (argc < 4)
        return 2;
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, argv[1], O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, argv[2], O_WRONLY | O_CREAT | O_TRUNC,
                                     0644);
    pid_t child;
    int status = 1;
    int64_t start = clock_now();
    if (posix_spawn(&child, argv[3], &files, NULL, argv + 3, environ) == 0)
        waitpid(child, &status, 0);
    printf("%f\n", (double)(clock_now() - start) / SECOND);
    return status != 0;
}
