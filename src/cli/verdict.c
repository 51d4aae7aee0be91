#include "cli/verdict.h"

#include "base/utf8.h"
#include "tutor/compare.h"

#include <ctype.h>

enum { LABEL_WIDTH = 12, EXCERPT_LENGTH = 64 };

void print_verdict(const char *name) {
    set_style(strcmp(name, verdict_name(VERDICT_ACCEPTED)) == 0 ? STYLE_GOOD : STYLE_BAD);
    putchar(toupper((unsigned char)*name));
    while (*++name)
        putchar(*name == '_' ? ' ' : *name);
    set_style(STYLE_PLAIN);
    putchar('\n');
}

// Where only white space differs, it is what must be seen.
static void print_part(Span text, bool shows_space) {
    while (text.size > 0) {
        Span character = utf8_prefix(text, 1);
        if (span_is(character, "\n"))
            fputs(shows_space ? "↵" : "", stdout);
        else if (span_is(character, " ") && shows_space)
            fputs("·", stdout);
        else
            print_harmless(stdout, character);
        text = span_skip(text, character.size);
    }
}

static void print_side(const char *label, const Comparison *comparison, const Side *side,
                       Excerpt shown) {
    printf("  %-*s", LABEL_WIDTH - 2, label);
    if (!shown.text) {
        puts("(nothing)");
        return;
    }
    bool shows_space = comparison->verdict == VERDICT_PRESENTATION_ERROR;
    Span text = span_of(shown.text);
    Span before = utf8_prefix(text, shown.before);
    Span rest = span_skip(text, before.size);
    Span found = utf8_prefix(rest, utf8_length(side->found));
    print_part(before, shows_space);
    set_style(side == &comparison->expected ? STYLE_GOOD : STYLE_BAD);
    print_part(found, shows_space);
    set_style(STYLE_PLAIN);
    print_part(span_skip(rest, found.size), shows_space);
    bool goes_on =
        utf8_length(span_between(side->spot, span_end(side->line))) > utf8_length(rest) + 1;
    puts(goes_on ? "..." : "");
}

void print_difference(Arena *arena, const Comparison *comparison) {
    Excerpts excerpts = excerpts_of(arena, comparison, EXCERPT_LENGTH);
    putchar('\n');
    print_side("Expected", comparison, &comparison->expected, excerpts.expected);
    print_side("Output", comparison, &comparison->actual, excerpts.actual);
    printf("%*s^ line %zu, column %zu\n", LABEL_WIDTH + (int)excerpts.actual.before, "",
           comparison->place.line, comparison->place.column);
}

void print_mistake(const Mistake *mistake) {
    if (!mistake)
        return;
    char label[64];
    snprintf(label, sizeof label, "Likely mistake (%s)", mistake->code);
    putchar('\n');
    print_paragraph(label, mistake->detail);
}
