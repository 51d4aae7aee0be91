// The routes about the service itself.
#include "api/handlers.h"
#include "ops/metrics.h"
#include "tutor/check.h"

#include <inttypes.h>

// The first problems also have limits named for their items, such as max_generate_pairs. Later
// ones do not, since two may count the same thing.
enum { KEYED_BY_NOUN = 3 };

static void set_limit(Json *limits, const char *name, uint64_t value) {
    json_set(limits, name, json_integer((int64_t)value));
}

static void set_item_limit(Arena *arena, Json *limits, const char *what, const Problem *problem,
                           uint64_t value) {
    set_limit(limits, string_printf(arena, "max_%s_%s", what, problem->items), value);
}

static Json *limits_json(Arena *arena, const Service *service) {
    Json *limits = json_object();
    set_limit(limits, "max_body", service->settings.max_body);
    set_limit(limits, "max_json_values", service_max_json_values(service));
    set_limit(limits, "max_memory", service->settings.max_memory);
    set_limit(limits, "max_connections", service->settings.max_connections);
    set_limit(limits, "max_waiting", service_max_waiting(service));
    set_limit(limits, "timeout", service->settings.timeout);
    set_limit(limits, "max_batch_cases", MAX_BATCH_CASES);
    set_limit(limits, "max_explain_cases", MAX_EXPLAINED_CASES);
    for (const Problem *const *problem = PROBLEMS; problem < PROBLEMS + KEYED_BY_NOUN; problem++) {
        if ((*problem)->items_of)
            set_item_limit(arena, limits, "explain", *problem, (*problem)->max_explained_items);
        set_item_limit(arena, limits, "generate", *problem,
                       tutor_of(*problem)->max_generated_items);
    }
    return limits;
}

static Json *problems_json(void) {
    Json *problems = json_object();
    for (const Problem *const *problem = PROBLEMS; *problem; problem++) {
        Json *limits = json_set(problems, (*problem)->name, json_object());
        json_set(limits, "items", json_string((*problem)->items));
        if (tutor_of(*problem))
            set_limit(limits, "max_generate", tutor_of(*problem)->max_generated_items);
        set_limit(limits, "max_explain",
                  (*problem)->items_of ? (*problem)->max_explained_items : MAX_EXPLAINED_CASES);
    }
    return problems;
}

bool answer_info(Request *request, Error *error) {
    Json *info = json_object();
    json_set(info, "name", json_string("uvad"));
    json_set(info, "version", json_string(UVAD_VERSION));
    json_set(info, "limits", limits_json(&request->arena, request->service));
    json_set(info, "problems", problems_json());
    return reply_with_json(request, info);
}

bool answer_health(Request *request, Error *error) {
    Json *health = json_object();
    json_set(health, "status", json_string("ok"));
    return reply_with_json(request, health);
}

bool answer_readiness(Request *request, Error *error) {
    if (atomic_load(&request->service->draining))
        return FAIL(error, ERROR_DRAINING,
                    "This instance is shutting down; send new requests to another.");
    return answer_health(request, error);
}

static void print_verdicts(const Service *service, Handler handler, const char *name,
                           const char *meaning, Buffer *out) {
    metrics_print_heading(out, name, "counter", meaning);
    for (Route route = route_at(0); route.action; route = route_at(route.index + 1)) {
        const VerdictCounts *counts = &service->verdicts[route.index];
        for (size_t i = 0; route.action->post == handler && i < COUNT_OF(counts->of); i++)
            buffer_printf(out, "%s{problem=\"%s\",verdict=\"%s\"} %" PRIuFAST64 "\n", name,
                          route.problem->name, verdict_name((Verdict)i),
                          atomic_load(&counts->of[i]));
    }
}

bool answer_metrics(Request *request, Error *error) {
    Buffer text = {.arena = &request->arena};
    metrics_print(&request->service->metrics, &request->service->budget, &text);
    print_verdicts(request->service, answer_check, "uvad_verdicts_total",
                   "Outputs checked, by problem and verdict.", &text);
    print_verdicts(request->service, answer_exam, "uvad_exams_total",
                   "Exams judged, by problem and verdict.", &text);
    request->reply = reply_of(200, "text/plain; version=0.0.4; charset=utf-8", buffer_span(&text));
    return true;
}
