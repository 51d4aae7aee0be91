#include "unit.h"

#include <stdlib.h>
#include <sys/stat.h>

#define MEBI (UINT64_C(1) << 20)
#define NO_FLAG NULL, NULL

static const Machine ROOMY = {4, UINT64_MAX, 100000};

static bool read_with(const char *flag, const char *value, Machine machine, Settings *settings,
                      Error *error) {
    const char *flags[SETTING_COUNT] = {0};
    if (flag)
        flags[setting_named(flag + strlen("--")) - SETTINGS] = value;
    return settings_read(flags, machine, settings, error);
}

static Settings read_settings(const char *flag, const char *value, Machine machine) {
    Settings settings;
    Error error;
    if (!read_with(flag, value, machine, &settings, &error))
        fail_msg("%s", error.detail);
    return settings;
}

static int clear_environment(void **state) {
    return clearenv();
}

static void defaults_follow_the_machine(void **state) {
    Settings settings = read_settings(NO_FLAG, ROOMY);
    assert_int_equal(settings.port, 8080);
    assert_int_equal(settings.threads, 4);
    assert_int_equal(settings.max_body, 16 * MEBI);
    assert_int_equal(settings.max_memory, 512 * MEBI);
    assert_int_equal(settings.max_connections, 10000);
    assert_int_equal(settings.timeout, 75);

    settings = read_settings(NO_FLAG, (Machine){1, 256 * MEBI, 1024});
    assert_int_equal(settings.max_memory, 128 * MEBI);
    assert_in_range(settings.max_connections + settings.max_refused, 900, 1010);
    assert_false(settings.connections_were_cut);
    assert_true(
        read_settings("--max-connections", "5000", (Machine){1, MEBI, 1024}).connections_were_cut);
}

static void a_flag_beats_the_environment(void **state) {
    setenv("PORT", "1", 1);
    assert_int_equal(read_settings(NO_FLAG, ROOMY).port, 1);
    setenv("UVAD_PORT", "tcp://10.0.0.1:80", 1);
    assert_int_equal(read_settings(NO_FLAG, ROOMY).port, 1);
    setenv("UVAD_PORT", "2", 1);
    assert_int_equal(read_settings(NO_FLAG, ROOMY).port, 2);
    assert_int_equal(read_settings("--port", "3", ROOMY).port, 3);
    setenv("UVAD_MAX_BODY", "2k", 1);
    assert_int_equal(read_settings(NO_FLAG, ROOMY).max_body, 2048);
    assert_int_equal(read_settings("--max-body", "1G", ROOMY).max_body, 1024 * MEBI);
}

static void a_bad_value_is_refused_by_name(void **state) {
    static char *const ROWS[][2] = {
        {"--port", "65536"},
        {"--port", "-1"},
        {"--port", ""},
        {"--threads", "0"},
        {"--max-body", "16MB"},
        {"--max-body", "M"},
        {"--max-body", "17179869185G"},
        {"--max-memory", "0"},
        {"--timeout", "1.5"},
        {"--host", "example"},
        {"--log", "xml"},
        {"--cors-origins", "a.example"},
        {"--cors-origins", "https://a.example/"},
        {"--cors-origins", "https://a.example,"},
    };
    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        Settings settings;
        Error error;
        assert_false(read_with(ROWS[i][0], ROWS[i][1], ROOMY, &settings, &error));
        assert_holds(error.detail, ROWS[i][0]);
    }
}

// Under the test's working directory, which is in the build folder.
static void write_file(const char *name, const char *text) {
    char *path = strdup(name);
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        mkdir(path, 0755);
        *slash = '/';
    }
    FILE *file = fopen(path, "w");
    if (!file)
        abort();
    fputs(text, file);
    fclose(file);
    free(path);
}

static void the_tightest_cgroup_up_the_path_binds(void **state) {
    write_file("v2/proc/self/cgroup", "0::/pod/app\n");
    write_file("v2/sys/fs/cgroup/pod/app/memory.max", "max\n");
    write_file("v2/sys/fs/cgroup/pod/app/cpu.max", "50000 100000\n");
    write_file("v2/sys/fs/cgroup/pod/memory.max", "268435456\n");
    write_file("v2/sys/fs/cgroup/pod/cpu.max", "max 100000\n");
    Machine machine = machine_inspect("v2");
    assert_int_equal(machine.cpus, 1);
    assert_int_equal(machine.memory, 256 * MEBI);
}

static void a_version_1_container_sees_its_own_group_as_the_root(void **state) {
    write_file("v1/proc/self/cgroup", "4:memory:/docker/abc\n2:cpu,cpuacct:/docker/abc\n");
    write_file("v1/sys/fs/cgroup/memory/memory.limit_in_bytes", "1048576\n");
    write_file("v1/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "100000\n");
    write_file("v1/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_period_us", "100000\n");
    Machine machine = machine_inspect("v1");
    assert_int_equal(machine.cpus, 1);
    assert_int_equal(machine.memory, MEBI);

    write_file("v1/proc/self/cgroup", "2:cpuacct,cpu:/docker/abc\n");
    write_file("v1/sys/fs/cgroup/cpu,cpuacct/cpu.cfs_quota_us", "50000\n");
    assert_int_equal(machine_inspect("v1").cpus, 1);
    assert_true(machine_inspect("none").memory == UINT64_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(defaults_follow_the_machine, clear_environment),
        cmocka_unit_test_setup(a_flag_beats_the_environment, clear_environment),
        cmocka_unit_test_setup(a_bad_value_is_refused_by_name, clear_environment),
        cmocka_unit_test(the_tightest_cgroup_up_the_path_binds),
        cmocka_unit_test(a_version_1_container_sees_its_own_group_as_the_root),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
