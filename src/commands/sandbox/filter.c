#include "commands/sandbox/filter.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

// Both keep the low half of an argument first, and have one call for each use of a socket.
#if defined(__x86_64__)
#define ARCHITECTURE AUDIT_ARCH_X86_64
#elif defined(__aarch64__) && !defined(__AARCH64EB__)
#define ARCHITECTURE AUDIT_ARCH_AARCH64
#else
#define ARCHITECTURE 0
#endif

// Calls from Linux 6.5 on are answered as an older kernel would. Among them are more ways to change
// a mode or an attribute.
enum { FIRST_NEW_CALL = 451, MAX_STEPS = 256 };

// clang-format off
static const uint32_t REFUSED[] = {
    // The network. io_uring could open a socket without this filter.
    SYS_socket, SYS_io_uring_setup,
    // Landlock does not guard a file's mode, owner, times or attributes.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    // These could slow down another process of the same user.
    SYS_setpriority, SYS_ioprio_set, SYS_sched_setattr, SYS_sched_setscheduler, SYS_sched_setparam,
    // Keys, queues, semaphores and shared memory outlive the program, and others can reach them.
    SYS_add_key, SYS_request_key, SYS_keyctl, SYS_mq_open, SYS_mq_unlink,
#ifdef SYS_semop
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl,
    SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl,
#endif
#ifdef SYS_chmod
    SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat,
#endif
};
// clang-format on

typedef struct {
    struct sock_filter steps[MAX_STEPS];
    unsigned short count;
} Filter;

static void add(Filter *filter, uint16_t code, uint32_t value) {
    filter->steps[filter->count++] = (struct sock_filter)BPF_STMT(code, value);
}

// `comparison` is such as BPF_JEQ. Each count is of steps to skip.
static void add_jump(Filter *filter, uint16_t comparison, uint32_t value, size_t if_true,
                     size_t if_false) {
    filter->steps[filter->count++] = (struct sock_filter)BPF_JUMP(
        BPF_JMP | comparison, value, (uint8_t)if_true, (uint8_t)if_false);
}

static void refuse(Filter *filter, uint32_t call, uint32_t error) {
    add_jump(filter, BPF_JEQ, call, 0, 1);
    add(filter, BPF_RET, SECCOMP_RET_ERRNO | error);
}

// One argument of a call, and some values of its bits within a mask.
typedef struct {
    uint32_t call;
    size_t index;
    uint32_t mask;
    size_t count;
    uint32_t values[4];
} Condition;

static void decide(Filter *filter, Condition condition, uint32_t if_among, uint32_t if_not) {
    enum { OTHER_STEPS = 4 };
    add_jump(filter, BPF_JEQ, condition.call, 0, condition.count + OTHER_STEPS);
    add(filter, BPF_LD | BPF_ABS,
        (uint32_t)(offsetof(struct seccomp_data, args) + condition.index * sizeof(uint64_t)));
    add(filter, BPF_ALU | BPF_AND, condition.mask);
    for (size_t i = 0; i < condition.count; i++)
        add_jump(filter, BPF_JEQ, condition.values[i], condition.count - i, 0);
    add(filter, BPF_RET, if_not);
    add(filter, BPF_RET, if_among);
}

static void allow_only(Filter *filter, Condition condition, uint32_t error) {
    decide(filter, condition, SECCOMP_RET_ALLOW, SECCOMP_RET_ERRNO | error);
}

static void refuse_if(Filter *filter, Condition condition) {
    decide(filter, condition, SECCOMP_RET_ERRNO | EPERM, SECCOMP_RET_ALLOW);
}

static void add_common_rules(Filter *filter) {
    enum { SOCKET_TYPE = 0xF };
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++)
        refuse(filter, REFUSED[i], EPERM);

    // It could fill the disk without making a file larger.
    refuse(filter, SYS_fallocate, EOPNOTSUPP);

    // javac needs a pair. One for datagrams could send to any socket.
    allow_only(filter, (Condition){SYS_socketpair, 1, SOCKET_TYPE, 1, {SOCK_STREAM}}, EPERM);
    // Others can type on a terminal, or change a file's flags.
    allow_only(filter, (Condition){SYS_ioctl, 1, ~0U, 4, {FIONREAD, FIONBIO, FIOCLEX, FIONCLEX}},
               ENOTTY);

    // It could keep another process to one core.
    allow_only(filter, (Condition){SYS_sched_setaffinity, 0, ~0U, 1, {0}}, EPERM);
    // It would hide the program's open files from us.
    refuse_if(filter, (Condition){SYS_prctl, 0, ~0U, 1, {PR_SET_DUMPABLE}});
    // A lower limit would make the kernel signal another process.
    allow_only(filter, (Condition){SYS_prlimit64, 0, ~0U, 1, {0}}, EPERM);
}

// O_TRUNC empties even a file that is not opened for writing.
static void guard_truncation(Filter *filter) {
    Condition flags = {SYS_openat, 2, O_TRUNC | O_ACCMODE, 2, {O_TRUNC, O_TRUNC | O_ACCMODE}};
    refuse_if(filter, flags);
#ifdef SYS_open
    flags.call = SYS_open;
    flags.index = 1;
    refuse_if(filter, flags);
#endif
    refuse(filter, SYS_openat2, ENOSYS);
    refuse(filter, SYS_truncate, EPERM);
}

// A filter cannot know a process's children, so a program may signal only itself and its group.
static void guard_signals(Filter *filter) {
    static const uint32_t CALLS[] = {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo,
                                     SYS_rt_tgsigqueueinfo};
    uint32_t self = (uint32_t)getpid();
    for (size_t i = 0; i < COUNT_OF(CALLS); i++)
        allow_only(filter, (Condition){CALLS[i], 0, ~0U, 3, {self, 0, -self}}, EPERM);
    refuse(filter, SYS_pidfd_send_signal, EPERM);
    refuse_if(filter, (Condition){SYS_fcntl, 1, ~0U, 2, {F_SETOWN, F_SETOWN_EX}});
}

bool filter_is_available(void) {
    return ARCHITECTURE != 0 && prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, NULL) != 0 &&
           errno == EFAULT;
}

bool filter_enter(Unguarded unguarded) {
    Filter filter = {0};
    add(&filter, BPF_LD | BPF_ABS, offsetof(struct seccomp_data, arch));
    add_jump(&filter, BPF_JEQ, ARCHITECTURE, 1, 0);
    add(&filter, BPF_RET, SECCOMP_RET_KILL_PROCESS); // its calls have other numbers
    add(&filter, BPF_LD | BPF_ABS, offsetof(struct seccomp_data, nr));
    add_jump(&filter, BPF_JGE, FIRST_NEW_CALL, 0, 1);
    add(&filter, BPF_RET, SECCOMP_RET_ERRNO | ENOSYS);
    add_common_rules(&filter);
    if (unguarded.truncation)
        guard_truncation(&filter);
    if (unguarded.signals)
        guard_signals(&filter);
    add(&filter, BPF_RET, SECCOMP_RET_ALLOW);

    // Without this flag, a kernel before 5.16 may slow the program to guard against speculation.
    return syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                   &(struct sock_fprog){filter.count, filter.steps}) == 0;
}
