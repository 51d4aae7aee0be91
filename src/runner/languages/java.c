// Builds a Java source whatever its file, its package and its classes are called. The JDK's own
// tools tell the names, so nothing here reads Java.
#include "base/utf8.h"
#include "cli/files.h"
#include "runner/language.h"

#include <fts.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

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
        Span line = output_take_line(&source);
        bool names_package = span_starts_with(line, "package ") && span_holds(line, ';');
        buffer_append(&text, names_package ? span_after(line, ";") : line);
    }
    return buffer_span(&text);
}

// The source's folder, and those above it, where its package may start. It is reached through a
// link, since a path may hold the ":" that separates this list.
static const char *link_source_folder(const Program *program) {
    char path[PATH_MAX];
    if (!realpath(program->source, path))
        return NULL;
    strrchr(path, '/')[1] = '\0';
    return symlink(path, program_file(program, "folder")) == 0
               ? "folder:folder/..:folder/../..:folder/../../.."
               : NULL;
}

static bool run_javac(Program *program, const char *source_path, Run *run) {
    const char *encoding = utf8_is_valid(program->text) ? "UTF-8" : "ISO-8859-1";
    Buffer list = {.arena = program->arena};
    arguments_add(&list, (const char *[]){"javac", QUICK_START, "-nowarn", "-proc:none",
                                          "-encoding", encoding, "-d", "classes", "-cp", "classes",
                                          "-sourcepath", source_path, program->file_name, NULL});
    if (program->is_function)
        arguments_add(&list, (const char *[]){program->language->driver, "javafx/Pair.java", NULL});
    return program_run_tool(program, arguments_finish(&list), program->workspace, run);
}

// javac wants a public class in a file of its name, and says which. Other files in the source's
// folder are used only if they are needed, since one of them could hide a class of the JDK.
static bool compile(Program *program, Span text) {
    Run run;
    if (!program_write_copy(program, program->is_function ? "Solution.java" : "Main.java", text) ||
        !run_javac(program, "", &run))
        return false;
    Span wanted = span_before(span_after(run.output, "be declared in a file named "), "\n");
    if (span_ends_with(wanted, ".java") && !span_holds(wanted, '/') &&
        !(program_write_copy(program, string_of(program->arena, wanted), text) &&
          run_javac(program, "", &run)))
        return false;
    if (run_succeeded(&run))
        return true;
    const char *folders = link_source_folder(program);
    if (folders && run.ending == ENDED_BY_EXIT && !run_javac(program, folders, &run))
        return false;
    return run_succeeded(&run) || program_refuse(program, &run);
}

static bool run_javap(Program *program, Run *run) {
    Buffer list = {.arena = program->arena};
    arguments_add(&list, (const char *[]){"javap", QUICK_START, "-p", NULL});
    FTS *walk = fts_open((char *[]){(char *)program_file(program, "classes"), NULL},
                         FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    for (const FTSENT *entry; walk && (entry = fts_read(walk));)
        if (entry->fts_info == FTS_F)
            arguments_add(
                &list, (const char *[]){string_of(program->arena, span_of(entry->fts_path)), NULL});
    if (walk)
        fts_close(walk);
    return program_run_tool(program, arguments_finish(&list), program->workspace, run);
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
    const char *own = string_printf(program->arena, "Compiled from \"%s\"", program->file_name);
    Span found = {0};
    int best = 0;
    while ((listing = span_after(listing, own)).size > 0) {
        Span members = span_before(listing, "\n}");
        Span heading = output_take_filled_line(&members);
        if (span_find(members, method) && rank_of(heading, usual_name) > best) {
            best = rank_of(heading, usual_name);
            found = class_name(heading);
        }
    }
    return found;
}

static bool write_leetcode_files(Program *program) {
    const char *pair = program_file(program, "javafx/Pair.java");
    return program_write_driver(program, program->language->driver) &&
           program_write_driver(program, "Pair.java") && make_parents(pair) &&
           rename(program_file(program, "Pair.java"), pair) == 0;
}

static bool start_class(Program *program, const char *name) {
    program->launch.variables = PLAIN_LOCALE;
    // With a larger stack, an endless recursion meets the time limit before it meets the stack's.
    return program_starts_as(program,
                             (const char *[]){"java", "-Xss64m", "-Xmx640m", "-XX:+UseSerialGC",
                                              "-XX:-UsePerfData", "-XX:MaxJavaStackTraceDepth=64",
                                              "-DONLINE_JUDGE=true", "-cp", "classes",
                                              program->is_function ? "UvadDriver" : name,
                                              program->is_function ? name : NULL, NULL});
}

bool java_prepare(Program *program) {
    bool is_function = program->is_function;
    Run listing;
    if (!make_parents(program_file(program, "classes/")) ||
        (is_function && !write_leetcode_files(program)) ||
        !compile(program, is_function ? with_leetcode_imports(program->arena, program->text)
                                      : program->text) ||
        !run_javap(program, &listing))
        return false;
    Span name = is_function
                    ? find_class(program, listing.output, " getSkyline(", "Solution")
                    : find_class(program, listing.output, " void main(java.lang.String", "Main");
    if (name.size == 0) {
        program->compile_errors =
            is_function ? "No class has the method getSkyline.\n" : "No class has a main method.\n";
        return false;
    }
    if (!is_function && !span_is(name, "Main"))
        program->judge_warning = string_printf(
            program->arena,
            "UVa starts a class named Main that is in no package, and this program's class is %s.",
            showable_string(program->arena, name));
    return start_class(program, string_of(program->arena, name));
}
