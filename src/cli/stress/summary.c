#include "cli/stress/summary.h"

#include "base/clock.h"

static void add_count(Buffer *out, size_t count) {
    size_t unit = 1;
    while (count / unit >= 1000)
        unit *= 1000;
    buffer_printf(out, "%zu", count / unit);
    while ((unit /= 1000) > 0)
        buffer_printf(out, ",%03zu", count / unit % 1000);
}

static void describe_success(const Findings *findings, Buffer *out) {
    double seconds = (double)findings->slowest_time / SECOND;
    if (findings->tests_run == 0) {
        buffer_printf(out, "The program passed the given input, in %.3f s of CPU time.", seconds);
        return;
    }
    buffer_printf(out, "The program passed all %zu named tests and ", findings->tests_run);
    add_count(out, findings->generated_run);
    buffer_printf(out, " generated inputs. Its slowest run took %.3f s of CPU time, on ", seconds);
    if (findings->slowest.test)
        buffer_printf(out, "the test %s.", findings->slowest.test->name);
    else
        buffer_append_text(out, "a generated input.");
}

static void describe_failure(const Problem *problem, const Findings *findings, Buffer *out) {
    if (findings->passes_without_last) {
        buffer_append_text(out, "The program fails with ");
        add_count(out, cases_items(findings->failure->cases).count);
        buffer_printf(out, " %s, and passes without the last. ", problem->items);
    }
    attempt_describe(findings->failure, out);
    if (findings->white_space)
        buffer_printf(out, " An earlier input got a presentation error. %s", findings->white_space);
}

const char *summary_of(const Problem *problem, Arena *arena, const Findings *findings) {
    Buffer text = {.arena = arena};
    if (findings->failure)
        describe_failure(problem, findings, &text);
    else
        describe_success(findings, &text);
    return buffer_span(&text).data;
}
