#include "commands/sandbox/sandbox.h"

#include "commands/sandbox/filter.h"

#include <fcntl.h>
#include <glob.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// Debian 12's headers end at Landlock 2, so the later rights are spelled out.
enum {
    READ = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR,
    OF_VERSION_1 = (LANDLOCK_ACCESS_FS_MAKE_SYM << 1) - 1,
    REFER = 1 << 13,
    TRUNCATE = 1 << 14,
    OF_A_FILE = LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE |
                LANDLOCK_ACCESS_FS_WRITE_FILE | TRUNCATE,
    SCOPE_OF_SIGNALS = 1 << 1,
};

typedef struct {
    uint64_t files;
    uint64_t network;
    uint64_t scoped;
} Handled;

// Of /etc, only what the tools read: root owns its secrets, even with no capabilities.
static const char SYSTEM_PATHS[] =
    "/{usr,bin,sbin,lib*,sys,snap,nix/store,gnu/store,dev/{zero,random,urandom},"
    "etc/{ld.so.*,passwd,group,nsswitch.conf,locale.*,localtime,timezone,os-release,clang*,fpc*,"
    "java*,python*,ssl/openssl.cnf,pki/tls/openssl.*,crypto-policies}}";

static long landlock_version(void) {
    return syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
}

SandboxMode sandbox_probe(void) {
    return landlock_version() > 0 && filter_is_available() ? SANDBOX_ON : SANDBOX_MISSING;
}

// A path that is not there needs no rule.
static bool allow(int rules, const char *path, uint64_t rights) {
    struct landlock_path_beneath_attr rule = {rights, open(path, O_PATH | O_CLOEXEC)};
    if (rule.parent_fd < 0)
        return true;

    struct stat file;
    if (fstat(rule.parent_fd, &file) == 0 && !S_ISDIR(file.st_mode))
        rule.allowed_access &= OF_A_FILE;

    bool is_added =
        syscall(SYS_landlock_add_rule, rules, LANDLOCK_RULE_PATH_BENEATH, &rule, 0) == 0;
    close(rule.parent_fd);
    return is_added;
}

static bool allow_reading(int rules, Strings paths) {
    while (*paths && allow(rules, *paths, READ))
        paths++;
    return !*paths;
}

// Other processes' command lines may hold secrets. The links in /proc, such as "self", would here
// lead to the folder of uvad's own process.
static bool allow_entries_of_no_process(int rules) {
    glob_t found = {0};
    bool is_allowed = glob("/proc/[!0-9]*", GLOB_NOSORT, NULL, &found) == 0;

    for (size_t i = 0; is_allowed && i < found.gl_pathc; i++) {
        struct stat file;
        if (lstat(found.gl_pathv[i], &file) == 0 && !S_ISLNK(file.st_mode))
            is_allowed = allow(rules, found.gl_pathv[i], READ);
    }

    globfree(&found);
    return is_allowed;
}

// The folder stays open in the program. Otherwise the kernel may make it anew, without its rule.
static bool allow_own_process(int rules) {
    return open("/proc/self", O_PATH) >= 0 && allow(rules, "/proc/self", READ);
}

static bool allow_reading_system(int rules) {
    glob_t found;
    bool is_allowed = glob(SYSTEM_PATHS, GLOB_BRACE | GLOB_NOSORT, NULL, &found) == 0 &&
                      allow_reading(rules, (Strings)found.gl_pathv);
    globfree(&found);
    return is_allowed && allow_entries_of_no_process(rules);
}

bool sandbox_open(Sandbox *sandbox, Strings readable) {
    if (sandbox->mode != SANDBOX_ON)
        return true;

    long version = landlock_version();
    uint64_t all = OF_VERSION_1 | (version >= 2 ? REFER : 0) | (version >= 3 ? TRUNCATE : 0);
    Handled handled = {all, .scoped = version >= 6 ? SCOPE_OF_SIGNALS : 0};
    int rules = (int)syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0);
    if (rules < 0)
        return false;

    sandbox->rules = rules;
    if (!allow(rules, sandbox->folder, all) || !allow(rules, "/dev/null", all))
        return false;

    if (!readable)
        return allow(rules, "/", READ);
    return allow_reading_system(rules) && allow_reading(rules, readable);
}

typedef struct {
    struct __user_cap_data_struct words[_LINUX_CAPABILITY_U32S_3];
} Capabilities;

// `call` is SYS_capget or SYS_capset.
static bool pass_capabilities(long call, Capabilities *capabilities) {
    struct __user_cap_header_struct header = {_LINUX_CAPABILITY_VERSION_3, 0};
    return syscall(call, &header, capabilities->words) == 0;
}

bool sandbox_enter(const Sandbox *sandbox) {
    rlim_t size = sandbox->limits.largest_file;
    if (sandbox->mode != SANDBOX_TURNED_OFF) // if this fails, the user's own limit is lower
        setrlimit(RLIMIT_FSIZE, &(struct rlimit){size, size});
    if (sandbox->mode != SANDBOX_ON)
        return true;

    long version = landlock_version();
    if (!allow_own_process(sandbox->rules))
        return false;

    // With no new privileges, root does not get its capabilities back when it starts a program.
    return prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
           pass_capabilities(SYS_capset, &(Capabilities){0}) &&
           syscall(SYS_landlock_restrict_self, sandbox->rules, 0) == 0 &&
           filter_enter((Unguarded){.truncation = version < 3, .signals = version < 6});
}

void sandbox_close(Sandbox *sandbox) {
    if (sandbox->rules > 0)
        close(sandbox->rules);
    sandbox->rules = 0;
}

bool sandbox_can_read(const char *path) {
    Capabilities own = {0};
    if (!pass_capabilities(SYS_capget, &own))
        return true;

    Capabilities unused = own;
    unused.words[0].effective = unused.words[1].effective = 0;
    pass_capabilities(SYS_capset, &unused);

    bool can_read = faccessat(AT_FDCWD, path, R_OK, AT_EACCESS) == 0;
    pass_capabilities(SYS_capset, &own);
    return can_read;
}
