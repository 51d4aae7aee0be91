// The service with no tutor, no runner and no commands. It links only the server and what is below.
#include "service/server/server.h"

int main(void) {
    const char *flags[SETTING_COUNT] = {0};
    flags[setting_named("port") - SETTINGS] = "0";
    Settings settings;
    Error error = {0};
    return settings_read(flags, machine_inspect(""), &settings, &error)
               ? server_run(&settings, NULL)
               : 2;
}
