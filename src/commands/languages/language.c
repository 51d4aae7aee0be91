#include "commands/languages/language.h"

#include <ctype.h>
#include <stdio.h>

#define EACH_LANGUAGE(X)   \
    X(C_LANGUAGE)          \
    X(CPP_LANGUAGE)        \
    X(JAVA_LANGUAGE)       \
    X(JAVASCRIPT_LANGUAGE) \
    X(PASCAL_LANGUAGE)     \
    X(PYTHON_LANGUAGE)

#define DECLARATION(name) extern const Language name;
#define ADDRESS(name) &(name),

EACH_LANGUAGE(DECLARATION)
const Language *const LANGUAGES[] = {EACH_LANGUAGE(ADDRESS) NULL};

static const Language *language_ending_in(const char *ending,
                                          int (*compare)(const char *, const char *)) {
    for (const Language *const *language = LANGUAGES; *language; language++)
        for (Strings known = (*language)->endings; *known; known++)
            if (compare(ending, *known) == 0)
                return *language;
    return NULL;
}

const Language *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    const Language *exact = ending ? language_ending_in(ending, strcmp) : NULL;
    return exact || !ending ? exact : language_ending_in(ending, strcasecmp);
}

Endings source_endings(void) {
    Endings list = {""};
    for (const Language *const *language = LANGUAGES; *language; language++) {
        for (Strings ending = (*language)->endings; *ending; ending++) {
            size_t used = strlen(list.text);
            const char *joint = ending[1] || language[1] ? ", " : " or ";
            snprintf(list.text + used, sizeof list.text - used, "%s%s", used > 0 ? joint : "",
                     *ending);
        }
    }
    return list;
}

// A quote that is never closed ends with its line.
static size_t quoted_size(Span code) {
    size_t size = 1;
    while (size < code.size && code.data[size] != *code.data && code.data[size] != '\n')
        size += code.data[size] == '\\' ? 2 : 1;
    return size < code.size ? size + 1 : code.size;
}

// Takes a word, a string or one mark, and passes over the comments before it.
static Span take_code(Span *code) {
    for (;;) {
        if (span_starts_with(*code, "//"))
            take_line(code);
        else if (span_starts_with(*code, "/*"))
            *code = span_after(span_skip(*code, 2), "*/");
        else if (code->size > 0 && isspace((unsigned char)*code->data))
            *code = span_skip(*code, 1);
        else
            break;
    }

    size_t size = 0;
    while (size < code->size &&
           (isalnum((unsigned char)code->data[size]) || code->data[size] == '_'))
        size++;

    if (size == 0 && code->size > 0)
        size = span_holds(span_of("\"'"), *code->data) ? quoted_size(*code) : 1;
    Span taken = {code->data, size};
    *code = span_skip(*code, size);
    return taken;
}

bool defines_main(Span text) {
    for (Span before = {0}, word; (word = take_code(&text)).size > 0; before = word) {
        Span rest = text;
        if (span_is(word, "main") && !span_is(before, ".") && span_is(take_code(&rest), "("))
            return true;
    }
    return false;
}
