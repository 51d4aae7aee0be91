#include "commands/languages/native.h"

static const char OLDEST_STANDARD[] = "-std=c++98";

static bool build(Program *program) {
    // driver.cpp includes it by this name.
    if ((program->is_leetcode &&
         !workspace_write_copy(program, "uvad-solution.cpp", program->text)) ||
        !native_build(program))
        return false;

    if (program->standard == OLDEST_STANDARD && !program->is_leetcode)
        program->judge_warning = "UVa's language \"C++11\" may refuse this source. When you submit "
                                 "it, choose \"C++\", which builds it.";
    return true;
}

static CrashReport read_crash(Span errors, const char *path) {
    static const char OPENING[] = "terminate called after throwing an instance of ";
    Span report = span_after(errors, OPENING);
    return (CrashReport){span_find(errors, OPENING),
                         span_between(report.data, skip_lines(report, 2).data), 0};
}

static const Native CPP = {
    .name = "c++",
    .judge_standard = "-std=c++11",
    .standards = {"-std=c++11", "-std=gnu++2b", OLDEST_STANDARD},
    // GCC 5.3 takes what C++14 added, with a warning, as a new compiler does.
    .judge_strictness = "-Werror=c++17-extensions -Werror=c++20-extensions",
    .is_slow_to_build = true,
    .has_debug_mode = true,
};

const Language CPP_LANGUAGE = {
    .name = "C++",
    .endings = {".cpp", ".cc", ".cxx", ".c++", ".C"},
    .tool = "c++",
    .tool_variable = "CXX",
    .version_flag = "--version",
    .package = "g++",
    .control = "#include <iostream>\n"
               "int main() { std::cin.get(); std::cout << \"[[1,3],[2,0]]\\n\"; }\n",
    .leetcode_control =
        "struct Solution { vector<vector<int>> getSkyline(vector<vector<int>> &) {\n"
        "return {{1, 3}, {2, 0}}; } };\n",
    .driver = "driver.cpp",
    .can_start = defines_main,
    .build = build,
    .build_extra = native_build_extra,
    .read_crash = read_crash,
    .native = &CPP,
};
