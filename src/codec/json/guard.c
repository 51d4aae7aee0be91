#include "codec/json/guard.h"

#include "base/buffer.h"
#include "base/decimal.h"
#include "base/utf8.h"
#include "codec/place.h"

#include <ctype.h>
#include <stdlib.h>

// The guard walks the text once, with a function for each rule of JSON's grammar.
//
// It also mends numbers. cJSON keeps only a double, in which 4294967295.0000001 and 1e-400 look
// whole, and some versions refuse a number of over 63 characters. In a copy of the text, such a
// number is replaced by a short one that is whole, and in range, exactly when the original is.

// What a fraction becomes. Nothing this small is ever shown to the client as what it sent.
#define JSON_FRACTION_STAND_IN "1e-300"

enum { JSON_EXACT_DIGITS = 15 }; // a double keeps this many

static inline bool json_number_may_mislead(Span number, bool has_exponent) {
    if (number.size > JSON_EXACT_DIGITS)
        return true;
    return has_exponent && number.size >= strlen(JSON_FRACTION_STAND_IN);
}

#define HUGE_STAND_IN "1e99"
#define EXPONENT_LIMIT (INT64_C(1) << 40) // beyond the length of any mantissa, short of overflow

// A number without its sign, as its significant digits times a power of ten.
typedef struct {
    Span digits; // from the first that is not 0 to the last; the point may lie among them
    int64_t count;
    int64_t power;
} Significand;

static int64_t read_exponent(Span text) {
    bool negative = span_starts_with(text, "-");
    int64_t exponent = 0;
    decimal_read_capped(span_skip(text, negative || span_starts_with(text, "+")), &exponent);
    if (exponent > EXPONENT_LIMIT)
        exponent = EXPONENT_LIMIT;
    return negative ? -exponent : exponent;
}

static Significand significand_of(Span number) {
    const char *first = number.data;
    const char *end = first;
    while (end < span_end(number) && *end != 'e' && *end != 'E')
        end++;

    int64_t power = 0;
    if (end < span_end(number))
        power = read_exponent(span_between(end + 1, span_end(number)));

    const char *point = memchr(first, '.', (size_t)(end - first));
    if (!point)
        point = end;

    while (first < end && (*first == '0' || *first == '.'))
        first++;
    while (end > first && (end[-1] == '0' || end[-1] == '.'))
        end--;

    power += end <= point ? point - end : point + 1 - end;
    bool holds_point = first < point && point < end;
    return (Significand){span_between(first, end), end - first - holds_point, power};
}

// Writes at most JSON_EXACT_DIGITS bytes.
static char *spell(Significand number, char *out) {
    if (number.count == 0)
        return stpcpy(out, "0");
    if (number.power < 0)
        return stpcpy(out, JSON_FRACTION_STAND_IN);
    if (number.count + number.power > JSON_EXACT_DIGITS)
        return stpcpy(out, HUGE_STAND_IN);

    for (size_t i = 0; i < number.digits.size; i++)
        if (number.digits.data[i] != '.')
            *out++ = number.digits.data[i];
    memset(out, '0', (size_t)number.power);
    return out + number.power;
}

// `number` is valid JSON and `copy` holds the same bytes. A shorter spelling is padded with spaces.
static void json_number_rewrite(Span number, char *copy) {
    bool negative = number.data[0] == '-';
    char spelling[1 + JSON_EXACT_DIGITS + 1] = "-";

    char *end = spell(significand_of(span_skip(number, negative)), spelling + negative);
    size_t size = (size_t)(end - spelling);
    // A number that is shorter than its new spelling, such as 1.5e10, is exact enough as a double.
    if (size > number.size)
        return;

    memcpy(copy, spelling, size);
    memset(copy + size, ' ', number.size - size);
}

// The NUL after the text ends every scan, so none needs to watch for the end.
typedef struct {
    Span text;
    const char *next;
    size_t max_values;
    GuardedJson result;
    Buffer copy;                         // made at the first number that needs rewriting
    const LongContainer **place_of_long; // where the next long container is to be linked
    Error *error;
} Guard;

static Span rest_of(const Guard *guard) {
    return span_between(guard->next, span_end(guard->text));
}

static bool refuse(Guard *guard, const char *reason) {
    Span rest = rest_of(guard);
    guard->error->place = place_in(guard->text, guard->next);
    return FAIL(guard->error, ERROR_INVALID_JSON,
                "The body is not valid JSON at line %zu, column %zu: %s; found %s.",
                guard->error->place.line, guard->error->place.column, reason,
                rest.size > 0 ? quote(utf8_prefix(rest, 12)).text : "the end of the body");
}

static bool take(Guard *guard, char byte) {
    if (*guard->next != byte)
        return false;
    guard->next++;
    return true;
}

static void skip_space(Guard *guard) {
    const char *next = guard->next;
    while (*next <= ' ' && (*next == ' ' || *next == '\n' || *next == '\r' || *next == '\t'))
        next++;
    guard->next = next;
}

ALWAYS_INLINE bool skip_digits(Guard *guard) {
    const char *next = guard->next;
    if (!is_digit(*next))
        return refuse(guard, "expected a digit");
    while (is_digit(*next))
        next++;
    guard->next = next;
    return true;
}

static bool rewrite_number(Guard *guard, Span number) {
    if (!guard->copy.data)
        buffer_append(&guard->copy, guard->text);
    if (!guard->copy.data)
        return false;
    json_number_rewrite(number, guard->copy.data + (number.data - guard->text.data));
    return true;
}

ALWAYS_INLINE bool skip_number(Guard *guard) {
    const char *start = guard->next;
    take(guard, '-');
    if (guard->next[0] == '0' && is_digit(guard->next[1]))
        return refuse(guard, "a number may not have a leading zero");

    if (!skip_digits(guard))
        return false;
    if (take(guard, '.') && !skip_digits(guard))
        return false;

    bool has_exponent = take(guard, 'e') || take(guard, 'E');
    if (has_exponent) {
        if (!take(guard, '+'))
            take(guard, '-');
        if (!skip_digits(guard))
            return false;
    }

    Span number = span_between(start, guard->next);
    if (json_number_may_mislead(number, has_exponent))
        return rewrite_number(guard, number);
    return true;
}

// The value of the \uXXXX at `escape`, or UINT32_MAX if it is none.
static uint32_t escaped_unit(const char *escape) {
    if (escape[0] != '\\' || escape[1] != 'u')
        return UINT32_MAX;

    char digits[5] = {0};
    for (size_t i = 0; i < 4; i++) {
        if (!isxdigit((unsigned char)escape[2 + i]))
            return UINT32_MAX;
        digits[i] = escape[2 + i];
    }
    return (uint32_t)strtoul(digits, NULL, 16);
}

static bool skip_escape(Guard *guard) {
    if (span_holds(span_of("\"\\/bfnrt"), guard->next[1])) {
        guard->next += 2;
        return true;
    }

    uint32_t unit = escaped_unit(guard->next);
    if (unit == UINT32_MAX)
        return refuse(guard, "expected an escape such as \\n, \\\\ or \\u00E9");
    if (unit == 0)
        return refuse(guard, "a string may not hold \\u0000");

    bool pair = is_high_surrogate(unit);
    if (is_low_surrogate(unit) || (pair && !is_low_surrogate(escaped_unit(guard->next + 6))))
        return refuse(guard, "a surrogate must be one of a pair");

    guard->next += pair ? 12 : 6;
    return true;
}

static bool skip_character(Guard *guard) {
    unsigned char byte = (unsigned char)*guard->next;
    if (byte == '\\')
        return skip_escape(guard);
    if (byte < ' ')
        return refuse(guard, "expected the string's closing quote (write a line break as \\n)");

    Character character = utf8_first(rest_of(guard));
    if (!character.valid)
        return refuse(guard, "expected UTF-8");

    guard->next += character.size;
    return true;
}

static bool stands_for_itself(char byte) {
    return (signed char)byte >= ' ' && byte != '"' && byte != '\\';
}

static bool skip_string(Guard *guard) {
    guard->next++;
    for (;;) {
        const char *next = guard->next;
        while (stands_for_itself(*next))
            next++;
        guard->next = next;

        if (take(guard, '"'))
            return true;
        if (!skip_character(guard))
            return false;
    }
}

static bool skip_literal(Guard *guard) {
    static const char *const LITERALS[] = {"true", "false", "null"};
    for (size_t i = 0; i < COUNT_OF(LITERALS); i++) {
        if (span_starts_with(rest_of(guard), LITERALS[i])) {
            guard->next += strlen(LITERALS[i]);
            return true;
        }
    }
    return refuse(guard, "expected a value");
}

static bool skip_key(Guard *guard) {
    skip_space(guard);
    if (*guard->next != '"')
        return refuse(guard, "expected a field name in double quotes");
    if (!skip_string(guard))
        return false;

    skip_space(guard);
    return take(guard, ':') || refuse(guard, "expected \":\"");
}

static bool skip_value(Guard *guard, unsigned depth);

static bool skip_children(Guard *guard, unsigned depth, size_t *length) {
    if (depth == JSON_MAX_DEPTH)
        return refuse(guard, "arrays and objects may nest only 32 deep");

    bool is_object = *guard->next++ == '{';
    char closer = is_object ? '}' : ']';

    skip_space(guard);
    if (take(guard, closer))
        return true;

    do {
        if (is_object && !skip_key(guard))
            return false;
        if (!skip_value(guard, depth + 1))
            return false;
        ++*length;
        skip_space(guard);
    } while (take(guard, ','));

    if (take(guard, closer))
        return true;
    return refuse(guard, is_object ? "expected \",\" or \"}\"" : "expected \",\" or \"]\"");
}

static bool skip_container(Guard *guard, unsigned depth) {
    const char *start = guard->next;
    const LongContainer **place = guard->place_of_long;
    const LongContainer *first = NULL;
    size_t length = 0;

    guard->place_of_long = &first;
    bool is_valid = skip_children(guard, depth, &length);
    guard->place_of_long = place;
    if (!is_valid || guard->next - start <= JSON_MAX_SHORT)
        return is_valid;

    LongContainer *container = arena_alloc(guard->copy.arena, sizeof *container);
    if (!container)
        return false;
    *container = (LongContainer){(size_t)(start - guard->text.data),
                                 (size_t)(guard->next - guard->text.data), length, first, NULL};
    *place = container;
    guard->place_of_long = &container->next;
    return true;
}

static bool skip_value(Guard *guard, unsigned depth) {
    if (++guard->result.value_count > guard->max_values)
        return FAIL(guard->error, ERROR_TOO_LARGE,
                    "The JSON body holds more than %zu values, an eighth of --max-body. Send the "
                    "input as judge text, or split it.",
                    guard->max_values);

    skip_space(guard);
    char first = *guard->next;
    if (is_digit(first) || first == '-')
        return skip_number(guard);
    if (first == '[' || first == '{')
        return skip_container(guard, depth);
    return first == '"' ? skip_string(guard) : skip_literal(guard);
}

bool json_guard(Arena *arena, Span text, size_t max_values, GuardedJson *guarded, Error *error) {
    Guard guard = {text, text.data, max_values, .copy = {.arena = arena}, .error = error};
    guard.place_of_long = &guard.result.root;
    if (!skip_value(&guard, 0))
        return false;

    skip_space(&guard);
    if (guard.next != span_end(text))
        return refuse(&guard, "expected nothing after the first value");

    *guarded = guard.result;
    guarded->text = guard.copy.data ? buffer_span(&guard.copy) : text;
    return true;
}
