#include "service/api/service.h"

#include <stdlib.h>

bool service_init(Service *service, const Settings *settings) {
    *service = (Service){.settings = *settings, .budget.limit = settings->max_memory};

    size_t count = 1; // one more than the routes, for paths that match none
    while (route_at(count - 1).action)
        count++;

    service->routes = calloc(count, sizeof *service->routes);
    if (!service->routes || !metrics_init(&service->metrics, count, settings->threads))
        return false;

    for (size_t i = 0; i < count; i++) {
        service->routes[i] = route_at(i);
        service->metrics.routes[i] = route_label(service->routes[i]);
    }
    return true;
}

void service_destroy(Service *service) {
    free(service->routes);
    metrics_destroy(&service->metrics);
}
