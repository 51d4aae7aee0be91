// Preloaded, it makes the kernel seem to have the Landlock version in $LANDLOCK_VERSION, or none
// for 0. With $RANDOM_ADDRESSES, it refuses to fix addresses, as Docker's filter may. With
// $NO_IPV6, it has no IPv6.
#include <dlfcn.h>
#include <errno.h>
#include <linux/landlock.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/personality.h>
#include <sys/socket.h>
#include <sys/syscall.h>

long syscall(long number, ...);

static long version = -1;
static long (*real_syscall)(long number, ...);

// A sandboxed process has lost its variables by the time it asks.
__attribute__((constructor)) static void read_version(void) {
    const char *given = getenv("LANDLOCK_VERSION");
    version = given ? strtol(given, NULL, 10) : -1;
    *(void **)&real_syscall = dlsym(RTLD_NEXT, "syscall");
}

long syscall(long number, ...) {
    long words[6];
    va_list arguments;
    va_start(arguments, number);
    for (int i = 0; i < 6; i++)
        words[i] = va_arg(arguments, long);
    va_end(arguments);
    long result = real_syscall(number, words[0], words[1], words[2], words[3], words[4], words[5]);
    if (number != SYS_landlock_create_ruleset ||
        (unsigned)words[2] != LANDLOCK_CREATE_RULESET_VERSION || version < 0 || result < version)
        return result;
    errno = ENOSYS;
    return version > 0 ? version : -1;
}

static int refuses_fixing = 0;

__attribute__((constructor)) static void read_refusal(void) {
    refuses_fixing = getenv("RANDOM_ADDRESSES") != NULL;
}

int personality(unsigned long persona) {
    if (!refuses_fixing || (unsigned)persona == ~0U || !(persona & ADDR_NO_RANDOMIZE))
        return (int)real_syscall(SYS_personality, persona);
    errno = EPERM;
    return -1;
}

int socket(int domain, int type, int protocol) {
    if (domain != AF_INET6 || !getenv("NO_IPV6"))
        return (int)real_syscall(SYS_socket, domain, type, protocol);
    errno = EAFNOSUPPORT;
    return -1;
}
