// The findings: in words that fit one screen, or as JSON.
#pragma once

#include "commands/judge/stress.h"
#include "tutor/printer.h"

// `saved_as` is NULL if the failing input is in no file.
void stress_report(Printer *printer, const Stress *stress, const char *saved_as);

// The reason for the verdict, in the arena.
const char *stress_summary(const Stress *stress);

// The same, with the compiler's messages or a second fault on further lines.
const char *stress_detail(const Stress *stress);

Json *stress_json(const Stress *stress);

// Such as "judge_build".
const char *warning_code(Warning warning);

// Adds the member "warnings", if there are any.
void warnings_add_json(const Findings *findings, Json *object);
