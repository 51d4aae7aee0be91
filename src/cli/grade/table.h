// The results of uvad grade: as a table, as a sheet, or as lines of JSON.
#pragma once

#include "tutor/diagnosis.h"
#include "tutor/printer.h"

enum { MAX_ROW_JSON = 128 * 1024 };

// One source's result. It holds no pointer, since one process fills it and another reads it.
typedef struct {
    bool is_done;
    Verdict verdict; // the worst
    Verdict tests[MAX_TESTS];
    char cause[64]; // its code, or empty
    Basis basis;
    char json[MAX_ROW_JSON]; // one line
} GradeRow;

typedef struct {
    const char *const *sources;
    GradeRow *rows; // one for each source; those that are not done are left out
    size_t count;
    TestList tests;
} Grades;

// It ends with how many sources had each cause.
void grades_print_table(Printer *printer, const Grades *grades);

// By RFC 4180, with a column for each test.
void grades_print_csv(Printer *printer, const Grades *grades);

void grades_print_json(Printer *printer, const Grades *grades);
