// Prints the route table, to be held against openapi.yaml.
#include "api/routes.h"

#include <stdio.h>

int main(void) {
    for (size_t i = 0; i < route_count(); i++)
        printf("%s %s\n", route_at(i).action->is_post ? "POST" : "GET",
               route_label(route_at(i)).text);
    return 0;
}
