// The routes that check an output, and those that give inputs to test with.
#pragma once

#include "service/api/routes.h"

extern const Extension TUTOR_ROUTES;
