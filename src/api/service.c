#include "api/service.h"

#include "api/routes.h"

#include <stdlib.h>

bool service_init(Service *service, const Settings *settings) {
    *service = (Service){.settings = *settings, .budget.limit = settings->max_memory};
    service->verdicts = calloc(route_count(), sizeof *service->verdicts);
    if (!service->verdicts ||
        !metrics_init(&service->metrics, route_count() + 1, settings->threads))
        return false;
    for (size_t i = 0; i <= route_count(); i++)
        service->metrics.routes[i] = route_label(route_at(i));
    return true;
}

void service_destroy(Service *service) {
    free(service->verdicts);
    metrics_destroy(&service->metrics);
}
