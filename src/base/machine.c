#include "base/machine.h"

#include "base/decimal.h"

#include <glob.h>
#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <sys/resource.h>

#define NO_LIMIT UINT64_MAX

// A word of a control file, counted from 0. "max", "-1" and a missing file all mean no limit.
static uint64_t read_number(const char *directory, const char *name, int index) {
    char path[2 * PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", directory, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return NO_LIMIT;

    char words[2][24];
    int count = fscanf(file, "%23s %23s", words[0], words[1]);
    fclose(file);

    int64_t value;
    bool found = count > index && decimal_read(span_of(words[index]), &value) && value > 0;
    return found ? (uint64_t)value : NO_LIMIT;
}

static uint64_t whole_cpus(uint64_t quota, uint64_t period) {
    return quota == NO_LIMIT || period == NO_LIMIT ? NO_LIMIT : (quota + period - 1) / period;
}

// The files of both cgroup versions; each group has only one set.
static void apply_group(const char *group, Machine *machine) {
    uint64_t v2 = whole_cpus(read_number(group, "cpu.max", 0), read_number(group, "cpu.max", 1));
    uint64_t v1 = whole_cpus(read_number(group, "cpu.cfs_quota_us", 0),
                             read_number(group, "cpu.cfs_period_us", 0));
    machine->cpus = at_most(machine->cpus, at_most(v1, v2));
    machine->memory = at_most(machine->memory, read_number(group, "memory.max", 0));
    machine->memory = at_most(machine->memory, read_number(group, "memory.limit_in_bytes", 0));
}

// Every group up the path binds.
static void apply_hierarchy(const char *mount, const char *path, Machine *machine) {
    for (Span rest = span_of(path);; rest.size -= span_from_last(rest, "/").size) {
        char group[PATH_MAX];
        snprintf(group, sizeof group, "%s/%.*s", mount, (int)rest.size, rest.data);
        apply_group(group, machine);
        if (!span_holds(rest, '/'))
            return;
    }
}

// `line` is from /proc/self/cgroup: "id:controllers:/path". Version 2 names no controller. Version
// 1 has a folder for the controllers, whose name may list them in another order.
static void apply_membership(const char *root, char *line, Machine *machine) {
    strsep(&line, ":");
    char *controllers = strsep(&line, ":");
    const char *path = strsep(&line, "\n");
    if (!path)
        return;

    const char *controller = strsep(&controllers, ",");
    const char *any = *controller ? "*" : "";
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/sys/fs/cgroup/%s%s%s", root, any, controller, any);

    glob_t mounts;
    if (glob(pattern, 0, NULL, &mounts) == 0)
        for (size_t i = 0; i < mounts.gl_pathc; i++)
            apply_hierarchy(mounts.gl_pathv[i], path, machine);
    globfree(&mounts);
}

static void apply_cgroups(const char *root, Machine *machine) {
    char line[PATH_MAX];
    snprintf(line, sizeof line, "%s/proc/self/cgroup", root);
    FILE *memberships = fopen(line, "re");
    if (!memberships)
        return;

    while (fgets(line, sizeof line, memberships))
        apply_membership(root, line, machine);
    fclose(memberships);
}

static uint64_t raise_descriptor_limit(void) {
    struct rlimit limit = {1024, 1024};
    getrlimit(RLIMIT_NOFILE, &limit);
    bool raised = setrlimit(RLIMIT_NOFILE, &(struct rlimit){limit.rlim_max, limit.rlim_max}) == 0;
    return raised ? limit.rlim_max : limit.rlim_cur;
}

Machine machine_inspect(const char *root) {
    cpu_set_t allowed;
    bool has_affinity = sched_getaffinity(0, sizeof allowed, &allowed) == 0;
    Machine machine = {has_affinity ? (uint64_t)CPU_COUNT(&allowed) : 1, NO_LIMIT,
                       raise_descriptor_limit()};
    apply_cgroups(root, &machine);
    return machine;
}
