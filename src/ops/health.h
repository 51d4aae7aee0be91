// The probe behind --health, for an image that has no shell and no curl.
#pragma once

#include "ops/address.h"

// Whether the instance at this address answers /healthz with 200, within a few seconds.
bool health_probe(const Address *address);
