// From a request's body to a problem's cases, with a hint where a body went to the wrong route.
#include "service/api/handlers.h"

#include "codec/place.h"

Context input_context(Request *request, Error *error) {
    return query_context(&request->query, &request->arena, error);
}

// A NUL follows the text.
static char first_visible(Span text) {
    return text.data[strspn(text.data, " \t\r\n")];
}

static bool looks_like_json(Span text) {
    return span_holds(span_of("{["), first_visible(text));
}

static bool check_not_empty(Request *request, Span body, const char *wanted, Error *error) {
    if (body.size > 0)
        return true;
    return FAIL(error, ERROR_EMPTY_BODY, "The body is empty; %s takes %s.",
                route_label(request->route).text, wanted);
}

static void add_json_hint(const Request *request, Span text, Error *error) {
    if (looks_like_json(text))
        return;

    if (first_visible(text) == '\'')
        error_advise(error,
                     " Windows cmd keeps single quotes: put the JSON in a file and send @file.");
    else if (request->route.action->part_count > 1)
        error_advise(error, " To send two files, use curl -F input=@in.txt -F output=@out.txt.");
    else
        error_advise(error, " If this is judge text, send it to /%s/text.",
                     request->route.problem->name);
}

bool input_parse_json(Request *request, JsonValue *root, Error *error) {
    Span text = decode(&request->arena, request->body).text;
    request->body_was_parsed_as_json = true;

    if (!check_not_empty(request, request->body, "a JSON object", error))
        return false;
    if (json_parse(text, service_max_json_values(request->service), root, error))
        return true;

    if (error->code == ERROR_INVALID_JSON)
        add_json_hint(request, text, error);
    return false;
}

bool input_read_string(const Problem *problem, Context *context, const JsonValue *string,
                       Notes *notes, Cases *cases) {
    Span text;
    if (!json_read_string(string, "a judge input, as a string", &text, context->error))
        return false;

    if (!cases_read(problem, context, text, notes, cases))
        return json_point_at(string, context->error);
    return true;
}

// A problem that has a form with lists explains a square bracket itself.
static bool is_read_as_lists(const Problem *problem, const Context *context, Span text) {
    char first = first_visible(text);
    if (punctuation_of(problem, context))
        return first != '{';
    return problem->recognise && first == '[';
}

// Line 0 if the text does not start with a bracket.
static Place place_of_first_bracket(Span text) {
    if (!looks_like_json(text))
        return (Place){0};
    return place_in(text, memchr(text.data, first_visible(text), text.size));
}

static void add_text_hint(const Request *request, Context *context, Span text) {
    const Problem *problem = request->route.problem;
    Error *error = context->error;
    if (error->remedy.count > 0 || is_read_as_lists(problem, context, text))
        return;

    // An error below the bracket's line means that the bracket opened a title.
    Place bracket = place_of_first_bracket(text);
    bool is_json_string = first_visible(text) == '"' && span_mentions(text, "\\n");
    bool is_one_line = !span_holds(text, '\n') && !span_holds(text, '\r');

    if (error->place.line <= bracket.line) {
        error->place = bracket;
        error_set(error, ERROR_INVALID_TEXT,
                  "The text starts with a bracket, as JSON does and judge text does not.");
        error_advise(error, " Send JSON to /%s.", problem->name);
    } else if (is_json_string) {
        error_advise(error, " The body is a JSON string. Send the text itself; with openapi-fetch, "
                            "give a bodySerializer.");
    } else if (is_one_line && !request->is_multipart) {
        error_advise(error, " The body has no line break. curl -d @file removes them: use "
                            "--data-binary @file.");
    }
}

bool input_read_body(Request *request, Context *context, Cases *cases) {
    Span body = request->is_multipart ? request->parts[0].value : request->body;
    if (!check_not_empty(request, body, "a judge input", context->error))
        return false;

    if (cases_read(request->route.problem, context, body, NULL, cases))
        return true;

    add_text_hint(request, context, decode(context->arena, body).text);
    return false;
}

void input_advise_on_size(const Request *request, Error *error) {
    if (error->code != ERROR_TOO_LARGE || !request->body_was_parsed_as_json)
        return;

    // The route for text explains nothing and checks nothing.
    if (request->route.action->uses & READS_JSON && !request->query.explain)
        error_advise(error, " Judge text goes to /%s/text.", request->route.problem->name);
}

void input_advise(Request *request, Error *error) {
    input_advise_on_size(request, error);
    error_advise_remedy(error, "?", "=");

    const Problem *problem = request->route.problem;
    if (!request->body_was_parsed_as_json || !problem->recognise)
        return;

    Remedy remedy;
    if (!problem->recognise(decode(&request->arena, request->body).text, &remedy))
        return;

    error->advice[0] = '\0';
    error_advise(error, " %s For that, send the same body to /%s/text?%s=%s.",
                 problem->advice_on_json, problem->name, remedy.parameter, remedy.values[0]);
}
