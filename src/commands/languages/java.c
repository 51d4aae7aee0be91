// Builds a Java source whatever its file, its package and its classes are called. The JDK's own
// tools tell the names.
#include "base/disk.h"
#include "base/utf8.h"
#include "commands/languages/language.h"

#include <fts.h>

#define QUICK_START "-J-XX:TieredStopAtLevel=1", "-J-XX:-UsePerfData", "-J-Duser.language=en"

// On the source's first line, so that the numbers of its lines stay the same.
static const char LEETCODE_IMPORTS[] =
    "import java.io.*; import java.math.*; import java.util.*; import java.util.function.*; "
    "import java.util.stream.*; import javafx.util.*; ";

// A package line must come before all imports, and a solution needs none.
static Span with_leetcode_imports(Arena *arena, Span source) {
    Buffer text = {.arena = arena};
    buffer_append_text(&text, LEETCODE_IMPORTS);

    while (source.size > 0) {
        Span line = take_line(&source);
        bool names_package = span_starts_with(line, "package ") && span_holds(line, ';');
        buffer_append(&text, names_package ? span_after(line, ";") : line);
    }
    return buffer_span(&text);
}

// javac, javap and java must be of one JDK, and the javac in PATH may be a shim. JDK 8 gives the
// folder jre within it as its home.
static bool locate(Program *program) {
    Span answer;
    if (!tool_ask(
            program,
            STRINGS(program->tool.path, QUICK_START, "-J-XshowSettings:properties", "-version"),
            &answer))
        return false;

    Span home = span_before(span_after(answer, "java.home = "), "\n");
    home.size -= span_ends_with(home, "/jre") ? strlen("/jre") : 0;
    tool_use(&program->tool,
             span_of(string_printf(program->arena, "%.*s/bin/javac", (int)home.size, home.data)));
    return true;
}

static const char *jdk_tool(const Program *program, const char *name) {
    Span folder = folder_of(program->tool.path);
    return string_printf(program->arena, "%.*s%s", (int)folder.size, folder.data, name);
}

// The source's folder, and the one in which the folders of its package start. As a class path,
// since javac would build a module if it found module-info.java on a source path.
static const char *class_path_of(const Program *program) {
    const char *beside = workspace_path(program, "beside");
    Buffer path = {.arena = program->arena};
    buffer_printf(&path, "%s:%s", beside, beside);

    for (Span rest = program->text; rest.size > 0;) {
        Span line = span_before(take_line(&rest), ";");
        if (span_is(take_token(&line), "package"))
            while (take_token_between(&line, ".").size > 0)
                buffer_append_text(&path, "/..");
    }
    return buffer_span(&path).data;
}

// Which other sources javac may use.
typedef enum { NO_OTHERS, THOSE_BESIDE_IT, EVERY_HELPER } OtherSources;

static bool run_javac(Program *program, OtherSources others, bool is_for_java_8, Run *run) {
    const char *classes = program->building.folder;
    Buffer list = {.arena = program->arena};
    strings_add_all(&list,
                    STRINGS(program->tool.path, QUICK_START, "-nowarn", "-proc:none", "-encoding",
                            utf8_is_valid(program->text) ? "UTF-8" : "ISO-8859-1", "-d", classes,
                            "-Xprefer:source", "-cp",
                            others == NO_OTHERS ? classes : class_path_of(program), program->path));

    if (is_for_java_8)
        strings_add_all(&list, STRINGS("--release", "8"));
    if (program->is_leetcode)
        strings_add_all(&list, STRINGS(workspace_path(program, program->language->driver),
                                       workspace_path(program, "Pair.java")));

    for (Strings helper = program->sources.helpers; others == EVERY_HELPER && helper && *helper;
         helper++)
        if (language_of(*helper) == program->language &&
            strcmp(basename(*helper), "module-info.java") != 0)
            strings_add(&list, path_join(program->arena, program->root, *helper));

    return workspace_run_tool(program, &program->building, strings_of(&list), run);
}

// A file that only lies beside the source is used if it is needed, since it could hide a class of
// the JDK. A helper is used first. javac wants a public class in a file of its name, and says
// which.
static bool compile(Program *program, Span text, bool is_for_java_8, Run *run) {
    OtherSources others = program->sources.helpers ? THOSE_BESIDE_IT : NO_OTHERS;
    if (!run_javac(program, others, is_for_java_8, run))
        return false;

    Span wanted = span_before(span_after(run->output, "be declared in a file named "), "\n");
    if (span_ends_with(wanted, ".java") && !span_holds(wanted, '/')) {
        if (!workspace_write_copy(program, string_of(program->arena, wanted), text) ||
            !run_javac(program, others, is_for_java_8, run))
            return false;
    }

    bool lacks_class = span_find(run->output, "cannot find symbol") ||
                       span_find(run->output, "does not exist") ||
                       span_find(run->output, "cannot access");
    return !lacks_class || run_javac(program, others + 1, is_for_java_8, run);
}

// As UVa does, and if that fails, as the JDK does.
static bool compile_for_any_version(Program *program, Span text) {
    Run run;
    if (!workspace_write_copy(program, program->is_leetcode ? "Solution.java" : "Main.java",
                              text) ||
        !compile(program, text, !program->is_leetcode, &run))
        return false;

    if (run.ending == ENDED_BY_EXIT && run.code != 0 && !program->is_leetcode) {
        const char *error = workspace_first_error(program, run.output);
        Span code =
            trim_blanks(span_before(span_after(span_after(run.output, "error: "), "\n"), "\n"));

        if (!compile(program, text, false, &run))
            return false;
        if (error && run_succeeded(&run))
            program->judge_warning =
                string_printf(program->arena, "UVa has Java 8, which refuses the source: %s, in %s",
                              error, quote(code).text);
    }

    return run_succeeded(&run) || workspace_refuse(program, &run);
}

static bool run_javap(Program *program, Run *run) {
    Buffer list = {.arena = program->arena};
    strings_add_all(&list, STRINGS(jdk_tool(program, "javap"), QUICK_START, "-p"));

    FTS *walk = fts_open((char *[]){(char *)program->building.folder, NULL},
                         FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; walk && (entry = fts_read(walk));)
        if (entry->fts_info == FTS_F)
            strings_add(&list, string_of(program->arena, span_of(entry->fts_path)));
    if (walk)
        fts_close(walk);

    return workspace_compile(program, strings_of(&list), run);
}

// From a line such as "public final class uva.Main extends A {".
static Span class_name(Span heading) {
    static const char *const KINDS[] = {"class", "interface", "", NULL};
    while (!span_is_among(take_token(&heading), KINDS))
        continue;
    return span_before(take_token(&heading), "<");
}

// A judge starts Main. Failing that, the public class is the one that is meant.
static int rank_of(Span heading, const char *usual_name) {
    Span name = class_name(heading);
    if (span_is(name, usual_name) || span_is(span_after(name, "."), usual_name))
        return 3;
    return span_starts_with(heading, "public ") && !span_holds(name, '$') ? 2 : 1;
}

// The best of the source's own classes that has the method; empty if none has.
static Span find_class(const Program *program, Span listing, const char *method,
                       const char *usual_name) {
    const char *own =
        string_printf(program->arena, "Compiled from \"%s\"", basename(program->path));
    Span found = {0};
    int best = 0;

    while ((listing = span_after(listing, own)).size > 0) {
        Span members = span_before(listing, "\n}");
        Span heading = take_filled_line(&members);
        if (span_find(members, method) && rank_of(heading, usual_name) > best) {
            best = rank_of(heading, usual_name);
            found = class_name(heading);
        }
    }
    return found;
}

// From Java 25, main needs no arguments.
static Span find_start(const Program *program, Span listing) {
    if (program->is_leetcode)
        return find_class(program, listing, " getSkyline(", "Solution");

    Span name = find_class(program, listing, " void main(java.lang.String", "Main");
    return name.size > 0 ? name : find_class(program, listing, " void main()", "Main");
}

// With a larger stack, an endless recursion meets the time limit before it meets the stack's. The
// JVM's own warnings would go to stdout, and JDK 8 does not know the flag against that.
static Launch launch_of(const Program *program, const char *name) {
    return workspace_launch(
        program,
        STRINGS(jdk_tool(program, "java"), "-Xss64m", "-Xmx640m", "-XX:+UseSerialGC",
                "-XX:+IgnoreUnrecognizedVMOptions", "-Xlog:disable", "-XX:+DisplayVMOutputToStderr",
                "-XX:-UsePerfData", "-XX:MaxJavaStackTraceDepth=64", "-DONLINE_JUDGE=true",
                "-Djava.io.tmpdir=.", "-cp", program->building.folder,
                program->is_leetcode ? "UvadDriver" : name, program->is_leetcode ? name : NULL),
        NULL);
}

static bool build(Program *program) {
    Arena *arena = program->arena;
    bool is_leetcode = program->is_leetcode;
    Run listing;
    if (is_leetcode && !workspace_write_driver(program, "Pair.java"))
        return false;

    Span text = is_leetcode ? with_leetcode_imports(arena, program->text) : program->text;
    if (!compile_for_any_version(program, text) || !run_javap(program, &listing))
        return false;

    Span name = find_start(program, listing.output);
    if (name.size == 0) {
        program->lacks_main = true;
        program->compile_errors =
            is_leetcode ? "No class has the method getSkyline.\n" : "No class has a main method.\n";
        return false;
    }

    if (!is_leetcode && !span_is(name, "Main"))
        program->judge_warning =
            string_printf(arena,
                          "UVa starts a class named Main that is in no package, and this program's "
                          "class is %s.%s%s",
                          valid_string(arena, name), program->judge_warning ? " " : "",
                          program->judge_warning ? program->judge_warning : "");

    program->launch = launch_of(program, string_of(arena, name));
    return true;
}

// An exception in a static initialiser is only the cause of the one that is reported first.
static CrashReport read_crash(Span errors, const char *path) {
    const char *start = span_find(errors, "Exception in thread \"");
    Span report = span_after(span_after(errors, "Exception in thread \""), "\" ");
    if (span_starts_with(report, "java.lang.ExceptionInInitializerError"))
        report = span_after(report, "Caused by: ");
    return (CrashReport){start, span_before(report, "\n"),
                         line_named(report, basename(path), ":", false)};
}

const Language JAVA_LANGUAGE = {
    .name = "Java",
    .endings = {".java"},
    .tool = "javac",
    .package = "default-jdk-headless",
    .driver = "UvadDriver.java",
    .control = "class Main { public static void main(String[] words) {\n"
               "new java.util.Scanner(System.in).next();\n"
               "System.out.printf(\"[[1,3],[2,%d]]%n\", 0); } }\n",
    .leetcode_control = "class Solution { int[][] getSkyline(int[][] city) {\n"
                        "return new int[][] {{1, 3}, {2, 0}}; } }\n",
    .can_start = defines_main,
    .locate = locate,
    .build = build,
    .read_crash = read_crash,
};
