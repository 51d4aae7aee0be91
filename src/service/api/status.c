// The routes about the service itself.
#include "service/api/handlers.h"

static void set_limit(Json *limits, const char *name, uint64_t value) {
    json_set(limits, name, json_integer((int64_t)value));
}

static Json *limits_json(const Service *service) {
    Json *limits = json_object();
    set_limit(limits, "max_body", service->settings.max_body);
    set_limit(limits, "max_json_values", service_max_json_values(service));
    set_limit(limits, "max_memory", service->settings.max_memory);
    set_limit(limits, "max_connections", service->settings.max_connections);
    set_limit(limits, "max_waiting", service_max_waiting(service));
    set_limit(limits, "timeout", service->settings.timeout);
    set_limit(limits, "max_batch_cases", MAX_BATCH_CASES);
    set_limit(limits, "max_explain_cases", MAX_EXPLAINED_CASES);
    return limits;
}

static Json *problems_json(void) {
    Json *problems = json_object();
    for (const Problem *const *problem = PROBLEMS; *problem; problem++) {
        Json *limits = json_set(problems, (*problem)->name, json_object());
        json_set(limits, "items", json_string((*problem)->items));

        if (max_generated_items(*problem) > 0)
            set_limit(limits, "max_generate", max_generated_items(*problem));

        bool has_many_items_in_a_case = (*problem)->items_of != NULL;
        set_limit(limits, "max_explain",
                  has_many_items_in_a_case ? (*problem)->max_explained_items : MAX_EXPLAINED_CASES);
    }
    return problems;
}

bool answer_info(Request *request, Error *error) {
    Json *info = json_object();
    json_set(info, "name", json_string("uvad"));
    json_set(info, "version", json_string(UVAD_VERSION));
    json_set(info, "limits", limits_json(request->service));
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

bool answer_metrics(Request *request, Error *error) {
    Buffer text = {.arena = &request->arena};
    metrics_print(&request->service->metrics, &request->service->budget, &text);
    print_verdict_metrics(&text);

    request->reply = reply_of(200, "text/plain; version=0.0.4; charset=utf-8", buffer_span(&text));
    return true;
}
