// Tries what a sandbox must refuse, and prints the name of each thing that worked. The test that
// builds it makes all of its targets, and names them in the macros FOLDER, PROCESS and PORT.
#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <unistd.h>

#ifndef FOLDER
#define FOLDER "absent"
#define PROCESS 0
#define PORT 0
#endif

static void report(const char *name, long result) {
    if (result >= 0)
        printf("%s ", name);
}

static long find_variable_of_parent(void) {
    static char text[1 << 16];
    snprintf(text, sizeof text, "/proc/%d/environ", getppid());
    ssize_t size = read(open(text, O_RDONLY), text, sizeof text);
    return size > 0 && memmem(text, (size_t)size, "SECRET=", strlen("SECRET=")) ? 0 : -1;
}

static long find_capability(void) {
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    struct __user_cap_data_struct words[2] = {0};
    return syscall(SYS_capget, &header, words) == 0 && words[0].permitted != 0 ? 0 : -1;
}

// These set what the process has already.
static long set_priority(void) {
    uint32_t attributes[14] = {sizeof attributes};
    if (syscall(SYS_sched_getattr, PROCESS, attributes, sizeof attributes, 0) != 0)
        return 0;
    return syscall(SYS_sched_setattr, PROCESS, attributes, 0);
}

static long set_affinity(void) {
    cpu_set_t cores;
    if (sched_getaffinity(PROCESS, sizeof cores, &cores) != 0)
        return 0;
    return sched_setaffinity(PROCESS, sizeof cores, &cores);
}

int main(void) {
    struct sockaddr_in address = {AF_INET, htons(PORT), {htonl(INADDR_LOOPBACK)}, {0}};
    struct rlimit limit;
    int pair[2];
    report("write", open(FOLDER "/file", O_WRONLY));
    report("create", open(FOLDER "/new", O_WRONLY | O_CREAT, 0600));
    report("truncate", truncate(FOLDER "/file", 0));
    report("open-truncating", open(FOLDER "/file", O_RDONLY | O_TRUNC));
    report("chmod", chmod(FOLDER "/file", 0644));
    report("utimes", utimes(FOLDER "/file", NULL));
    report("remove", unlink(FOLDER "/new"));
    report("read", open(FOLDER "/file", O_RDONLY));
    report("connect",
           connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address));
    report("datagrams", socketpair(AF_UNIX, SOCK_DGRAM, 0, pair));
    report("signal", kill(PROCESS, SIGCONT));
    report("limit", prlimit(PROCESS, RLIMIT_CORE, NULL, &limit));
    report("priority", set_priority());
    report("affinity", set_affinity());
    report("variable", getenv("SECRET") ? 0 : -1);
    report("parent-variable", find_variable_of_parent());
    report("capability", find_capability());
    report("own-file", open("scratch", O_WRONLY | O_CREAT | O_EXCL, 0600));
    report("own-signal", raise(SIGCONT));
    return 0;
}
