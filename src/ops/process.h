// The process_* series that Prometheus's own clients give. One that /proc withholds is left out.
#pragma once

#include "ops/metrics.h"

void process_print_metrics(time_t started, Buffer *out);
