#include "cli/stress/java.h"

#include "base/utf8.h"
#include "cli/files.h"
#include "cli/terminal.h"

#include <fts.h>
#include <regex.h>

#define PUBLIC_CLASS "public[ \t]+(final[ \t]+|abstract[ \t]+)?class[ \t\r\n]+([[:alnum:]_$]+)"

static bool find_name(const char *pattern, const char *source, Span *name) {
    regex_t regex;
    regmatch_t groups[3];
    if (regcomp(&regex, pattern, REG_EXTENDED | REG_NEWLINE) != 0)
        return false;
    bool is_found = regexec(&regex, source, COUNT_OF(groups), groups, 0) == 0;
    regfree(&regex);
    if (is_found)
        *name = span_between(source + groups[2].rm_so, source + groups[2].rm_eo);
    return is_found;
}

// javac wants a public class in a file of its name, which a judge does not.
static Span public_class(const char *source) {
    Span name = span_of("Main");
    if (!find_name("^" PUBLIC_CLASS, source, &name))
        find_name("^[^/*\"]*" PUBLIC_CLASS, source, &name);
    return name;
}

// A class file names each method and its type in strings that follow their length.
static bool has_main(Arena *arena, const char *path) {
    static const char NAME[] = "\1\0\4main";
    Span bytes;
    return file_read(arena, path, &bytes) && memmem(bytes.data, bytes.size, NAME, sizeof NAME - 1);
}

static const char *class_name(Arena *arena, const char *relative_path) {
    Buffer name = {.arena = arena};
    buffer_append(&name, (Span){relative_path, strlen(relative_path) - strlen(".class")});
    for (size_t i = 0; i < name.size; i++)
        if (name.data[i] == '/')
            name.data[i] = '.';
    return buffer_span(&name).data;
}

// Of several, the public class is the one meant.
static const char *find_main_class(Program *program, Span preferred) {
    FTS *walk =
        fts_open((char *[]){(char *)program->workspace, NULL}, FTS_PHYSICAL | FTS_NOCHDIR, NULL);
    const char *found = NULL;
    for (const FTSENT *entry; walk && (entry = fts_read(walk));) {
        Span stem = {entry->fts_name, strcspn(entry->fts_name, ".")};
        if (entry->fts_info == FTS_F && strcmp(span_end(stem), ".class") == 0 &&
            (!found || span_equals(stem, preferred)) && has_main(program->arena, entry->fts_path))
            found = class_name(program->arena, entry->fts_path + strlen(program->workspace) + 1);
    }
    if (walk)
        fts_close(walk);
    if (!found)
        complain("%s has no class with a main method.", program->source);
    return found;
}

bool java_prepare(Program *program) {
    Span bytes;
    Decoded source;
    if (!file_read(program->arena, program->source, &bytes) ||
        !decode(program->arena, bytes, &source))
        return false;
    Span name = public_class(source.text.data);
    Buffer file = {.arena = program->arena};
    buffer_append(&file, name);
    buffer_append_text(&file, ".java");
    const char *encoding = utf8_is_valid(source.text) ? "UTF-8" : "ISO-8859-1";
    const char *javac[] = {"javac", "-encoding", encoding, "-d", ".", buffer_span(&file).data,
                           NULL};
    if (!file_write(program_file(program, buffer_span(&file).data), source.text) ||
        !program_compile(program, javac, program->workspace))
        return false;
    const char *main_class = find_main_class(program, name);
    return main_class &&
           program_starts_as(program,
                             (const char *[]){"java", "-Xss256m", "-Xmx640m", "-XX:+UseSerialGC",
                                              "-XX:-UsePerfData", "-DONLINE_JUDGE=true", "-cp", ".",
                                              main_class, NULL});
}
