// Prints the route table, to be checked against openapi.yaml.
#include "service/api/routes.h"

#include <stdio.h>

int main(void) {
    for (Route route = route_at(0); route.action; route = route_at(route.index + 1)) {
        if (route.action->get)
            printf("GET %s\n", route_label(route).text);
        if (route.action->post)
            printf("POST %s\n", route_label(route).text);
    }
    return 0;
}
