// The judge's results as JSON, which the routes and the commands print alike.
#pragma once

#include "judge/check.h"

Json *judgement_json(Context *context, const Judgement *judgement, const Notes *notes);
Json *mistake_json(const Mistake *mistake);
Json *named_test_json(const NamedTest *test);
Json *notes_json(const Notes *notes);
