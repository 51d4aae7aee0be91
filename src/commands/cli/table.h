// The results of uvad grade: as a table, as a sheet, or as lines of JSON.
#pragma once

#include "commands/class/result.h"
#include "tutor/printer.h"

typedef struct {
    Class *class;
    const Result *results; // for each student; those that are not done are left out
    TestList tests;
} Grades;

void grades_print_table(Printer *printer, const Grades *grades);

// How many students are accepted, how many have each cause, and who needs a look by hand.
void grades_print_summary(Printer *printer, const Grades *grades);

// By RFC 4180, with a column for each test.
void grades_print_csv(Printer *printer, const Grades *grades);

void grades_print_json(Printer *printer, const Grades *grades);
