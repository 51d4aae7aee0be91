#include "base/flags.h"

#include <stdio.h>
#include <string.h>

// What getopt_long returns. A known flag is FIRST_KNOWN plus its index.
enum { OPERAND = 1, HELP = 'h', LACKS_VALUE = ':', FIRST_KNOWN = 256 };

void flags_add(FlagReader *reader, const char *name, bool takes_value) {
    size_t count = reader->known_count;
    for (size_t i = 0; i < count; i++)
        if (strcmp(reader->known[i].name, name) == 0)
            return;
    if (count < MAX_KNOWN_FLAGS)
        reader->known[reader->known_count++] = (struct option){
            name, takes_value ? required_argument : no_argument, NULL, FIRST_KNOWN + (int)count};
}

bool flags_next(FlagReader *reader, Word *word) {
    int count = 0;
    while (reader->arguments[count])
        count++;

    reader->known[reader->known_count] = (struct option){"help", no_argument, NULL, HELP};
    *word = (Word){WORD_UNKNOWN, reader->arguments[optind], NULL, ""};

    int code = getopt_long(count, reader->arguments, "-:h", reader->known, NULL);
    if (code >= FIRST_KNOWN) {
        *word = (Word){WORD_FLAG, word->text, reader->known[code - FIRST_KNOWN].name,
                       optarg ? optarg : ""};
    } else if (code == LACKS_VALUE) {
        word->kind = WORD_LACKS_VALUE;
        word->name = reader->known[optopt - FIRST_KNOWN].name;
    } else if (code == OPERAND || code == HELP) {
        word->kind = code == OPERAND ? WORD_OPERAND : WORD_HELP;
    }

    return code != -1;
}

char **flags_rest(const FlagReader *reader) {
    return reader->arguments + optind;
}

void flag_print_help(Flag flag) {
    enum { MEANING_COLUMN = 28 };
    int printed = printf("  --%s %s", flag.name, flag.placeholder ? flag.placeholder : "");
    if (printed >= MEANING_COLUMN)
        printf("\n%*s%s\n", MEANING_COLUMN, "", flag.meaning);
    else
        printf("%*s%s\n", MEANING_COLUMN - printed, "", flag.meaning);
}
