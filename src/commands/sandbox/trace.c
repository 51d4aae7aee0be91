#include "commands/sandbox/trace.h"

#include "base/disk.h"
#include "base/quote.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_THREADS = 256, AT_A_CALL = SIGTRAP | 0x80 };

typedef struct {
    uint64_t number;
    const char *deed;
    size_t path;  // which argument
    size_t flags; // which argument, for a call that opens; else 0
    bool has_no_path;
} Call;

static const Call CALLS[] = {
    {SYS_openat, "open", .path = 1, .flags = 2},
    {SYS_mkdirat, "make the folder", .path = 1},
    {SYS_unlinkat, "remove", .path = 1},
    {SYS_fchmodat, "change the mode of", .path = 1},
#ifdef SYS_open
    {SYS_open, "open", .path = 0, .flags = 1},
    {SYS_mkdir, "make the folder", .path = 0},
    {SYS_unlink, "remove", .path = 0},
    {SYS_chmod, "change the mode of", .path = 0},
#endif
    {SYS_socket, "use the network", .has_no_path = true},
    {SYS_kill, "signal another process", .has_no_path = true},
    {SYS_mmap, "map memory", .has_no_path = true},
};

// What the watcher writes for each call that failed, and for each stray access to memory.
typedef struct {
    bool is_stray_access; // the members below are then zero
    size_t call;          // its index
    int64_t error;
    uint64_t subject; // of a call with no path: its first argument
    bool only_reads;
    char path[256];
} Failure;

typedef struct __ptrace_syscall_info CallInfo;

static void read_path(pid_t thread, uint64_t address, Failure *failure) {
    char name[32];
    snprintf(name, sizeof name, "/proc/%d/mem", thread);
    int memory = open(name, O_RDONLY);
    if (memory < 0)
        return;

    if (pread(memory, failure->path, sizeof failure->path - 1, (off_t)address) < 0)
        *failure->path = '\0';
    close(memory);
}

static void report(const Failure *failure) {
    if (!descriptor_write(STDOUT_FILENO, (Span){(const char *)failure, sizeof *failure}))
        _exit(1);
}

// `entered` keeps the thread's arguments until the call returns.
static void see_call(pid_t thread, CallInfo *entered) {
    CallInfo info = {0};
    ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof info, &info);
    if (info.op == PTRACE_SYSCALL_INFO_ENTRY)
        *entered = info;
    if (info.op != PTRACE_SYSCALL_INFO_EXIT || !info.exit.is_error)
        return;

    for (size_t i = 0; i < COUNT_OF(CALLS); i++) {
        const Call *call = &CALLS[i];
        if (call->number != entered->entry.nr)
            continue;

        Failure failure = {.call = i, .error = -info.exit.rval};
        failure.only_reads = call->flags && !(entered->entry.args[call->flags] & O_ACCMODE);
        if (call->has_no_path)
            failure.subject = entered->entry.args[0];
        else
            read_path(thread, entered->entry.args[call->path], &failure);
        report(&failure);
    }
}

// A stack is full if its pointer has left the memory that can be read, or if the fault lies just
// below that pointer. Any other fault is a stray access.
static void see_memory_fault(pid_t thread) {
    enum { NEAR = 4096 };
    CallInfo info = {0};
    siginfo_t fault = {0};
    ptrace(PTRACE_GET_SYSCALL_INFO, thread, sizeof info, &info);
    ptrace(PTRACE_GETSIGINFO, thread, 0, &fault);

    char byte;
    struct iovec here = {&byte, 1};
    struct iovec there = {(void *)info.stack_pointer, 1}; // NOLINT(performance-no-int-to-ptr)
    bool has_left_stack = process_vm_readv(thread, &here, 1, &there, 1, 0) < 0 && errno == EFAULT;
    bool is_just_below = info.stack_pointer - (uintptr_t)fault.si_addr < NEAR;

    if (!has_left_stack && !is_just_below)
        report(&(Failure){.is_stray_access = true});
}

static void watch(pid_t program) {
    static CallInfo entered[MAX_THREADS];
    const long options = PTRACE_O_TRACESYSGOOD | PTRACE_O_TRACECLONE | PTRACE_O_TRACEEXEC;
    int status;
    if (waitpid(program, &status, 0) < 0 || ptrace(PTRACE_SETOPTIONS, program, 0, options) != 0)
        return;

    ptrace(PTRACE_SYSCALL, program, 0, 0);
    for (pid_t thread; (thread = waitpid(-1, &status, __WALL)) > 0;) {
        long signal = WIFSTOPPED(status) ? WSTOPSIG(status) : 0;
        if (signal == AT_A_CALL)
            see_call(thread, &entered[thread % MAX_THREADS]);
        if (signal == SIGSEGV)
            see_memory_fault(thread);

        bool is_ours = signal == AT_A_CALL || signal == SIGTRAP || signal == SIGSTOP;
        ptrace(PTRACE_SYSCALL, thread, 0, is_ours ? 0 : signal);
    }
}

bool trace_begin(void) {
    pid_t program = fork();
    if (program > 0) {
        closefrom(STDERR_FILENO + 1);
        watch(program);
        _exit(0);
    }

    if (program == 0 && ptrace(PTRACE_TRACEME, 0, 0, 0) != 0) // some containers forbid it
        _exit(0);
    return program == 0 && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0 && raise(SIGSTOP) == 0;
}

// As the end of a string, since a program may put a folder before the name. A Windows path is one
// name here, and the source has each of its backslashes twice.
static bool is_named_in(Arena *arena, Span source, const char *path) {
    const char *name = basename(path);
    name = strrchr(name, '\\') ? strrchr(name, '\\') + 1 : name;
    return *name && (span_find(source, string_printf(arena, "%s\"", name)) ||
                     span_find(source, string_printf(arena, "%s'", name)));
}

static bool take_failure(Span *trace, Failure *failure) {
    if (trace->size < sizeof *failure)
        return false;

    memcpy(failure, trace->data, sizeof *failure);
    failure->path[sizeof failure->path - 1] = '\0';
    *trace = span_skip(*trace, sizeof *failure);
    return failure->call < COUNT_OF(CALLS);
}

static bool is_among(const Failure *failure, Span trace) {
    for (Failure other; take_failure(&trace, &other);)
        if (other.call == failure->call && other.subject == failure->subject &&
            strcmp(other.path, failure->path) == 0)
            return true;
    return false;
}

const char *trace_find_refusal(Arena *arena, Span trace, Span usual) {
    for (Failure failure; take_failure(&trace, &failure);) {
        const Call *call = &CALLS[failure.call];
        if ((failure.error != EACCES && failure.error != EPERM) || is_among(&failure, usual))
            continue;

        if (call->has_no_path)
            return call->deed;

        bool writes = call->flags && !failure.only_reads;
        return string_printf(arena, "%s %s%s", call->deed, quote(span_of(failure.path)).text,
                             writes ? " for writing" : "");
    }
    return NULL;
}

const char *trace_find_missing_file(Arena *arena, Span trace, Span source) {
    for (Failure failure; take_failure(&trace, &failure);)
        if (failure.error == ENOENT && failure.only_reads &&
            is_named_in(arena, source, failure.path))
            return string_printf(arena, "%s", quote(span_of(failure.path)).text);
    return NULL;
}

bool trace_shows_lack_of_memory(Span trace) {
    for (Failure failure; take_failure(&trace, &failure);)
        if (failure.error == ENOMEM)
            return true;
    return false;
}

bool trace_shows_stray_access(Span trace) {
    for (Failure failure; take_failure(&trace, &failure);)
        if (failure.is_stray_access)
            return true;
    return false;
}
