// libmicrohttpd calls http_request_handle several times for one request: once with the headers,
// once with each piece of the body, and once at the body's end. A Stage says which call is due.
//
// A light request is answered at the body's end, on the loop's thread. A heavy one is suspended and
// given to a worker, which makes the reply and asks the loop to resume the connection. A request
// that is refused early is still read to its end if that is near, which keeps the connection alive.
#include "service/server/http_request.h"

#include "base/clock.h"
#include "service/server/head.h"
#include "service/server/sockets.h"

#include <inttypes.h>
#include <stdlib.h>

// A refused body up to this size is read and dropped, which keeps the connection alive.
#define SHORT_BODY (UINT64_C(64) << 10)
// The library cannot reply in the middle of a body. If this much more brings no end, we hang up.
#define MAX_DISCARDED (UINT64_C(256) << 20)

#define FULL_QUEUE "a full queue of heavy requests"

typedef enum { AWAITING_HEADERS, RECEIVING, FOUND_HEAVY, WITH_WORKER, SENDING } Stage;

typedef struct HttpRequest {
    RequestHost *host;
    Connection *connection;
    struct MHD_Connection *handle;
    Stage stage;
    int64_t began;
    bool path_has_nul;
    bool is_chunked;

    Buffer body;
    uint64_t received;
    MemoryHolder holder;
    Job job;

    // For the log. They point into `copies`, since the library's strings may be gone by then.
    Span id;
    Span method;
    Span target;
    Span forwarded_for;

    // These are large, and need no zeroing.
    struct {
        char id[LOG_MAX_ID + 1];
        char method[LOG_MAX_METHOD + 1];
        char target[LOG_MAX_TARGET + 1];
        char forwarded_for[LOG_MAX_ID + 1];
    } copies;
    Request request;
} HttpRequest;

// Cuts the text if it is too long for its place.
static Span keep_text(char *place, size_t size, const char *text) {
    size_t kept = strnlen(text, size - 1);
    *(char *)mempcpy(place, text, kept) = '\0';
    return (Span){place, kept};
}

#define KEEP(http, member, text) \
    ((http)->member = keep_text((http)->copies.member, sizeof(http)->copies.member, text))

// Reuses the last request's memory: a block of this size is slow to get from malloc.
static HttpRequest *take_spare(RequestHost *host) {
    HttpRequest *spare = host->spare;
    host->spare = NULL;
    return spare ? spare : malloc(sizeof *spare);
}

void *http_request_begin(void *argument, const char *target, struct MHD_Connection *handle) {
    RequestHost *host = argument;
    Connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    HttpRequest *http = connection ? take_spare(host) : NULL;
    if (!http)
        return NULL;

    memset(http, 0, offsetof(HttpRequest, copies));
    http->host = host;
    http->connection = connection;
    http->handle = handle;
    http->began = clock_now();

    // The decoded path is a C string, in which "/a%00b" would pass for "/a".
    target = target ? target : "";
    const char *nul = strstr(target, "%00");
    http->path_has_nul = nul && !span_holds(span_between(target, nul), '?');
    if (!head_has_room_for(target))
        socket_shut(connection->socket);

    KEEP(http, target, target);
    request_init(&http->request, host->server.service);

    connection->request = http;
    host->in_flight++;
    metrics_add_in_flight(host->metrics, 1);
    return http;
}

static bool is_usable_id(const char *id) {
    size_t size = 0;
    while (id[size] >= ' ' && id[size] <= '~')
        size++;
    return id[size] == '\0' && size > 0 && size <= LOG_MAX_ID;
}

static void set_id(HttpRequest *http, const char *given) {
    if (given && is_usable_id(given)) {
        KEEP(http, id, given);
        return;
    }

    uint64_t bits = random_next(&http->host->request_ids);
    char *digits = http->copies.id;
    for (size_t i = 0; i < 2 * sizeof bits; i++, bits >>= 4)
        *digits++ = "0123456789abcdef"[bits & 15];
    *digits = '\0';
    http->id = span_between(http->copies.id, digits);
}

static enum MHD_Result queue_reply(struct MHD_Connection *handle, const Reply *reply) {
    // The library does not write to a persistent buffer.
    struct MHD_Response *response = MHD_create_response_from_buffer(
        reply->body.size, (void *)reply->body.data, MHD_RESPMEM_PERSISTENT);
    if (!response)
        return MHD_NO;

    enum MHD_Result result = MHD_YES;
    for (size_t i = 0; i < reply->header_count && result == MHD_YES; i++)
        result = MHD_add_response_header(response, reply->headers[i].name, reply->headers[i].value);

    if (result == MHD_YES)
        result = MHD_queue_response(handle, reply->status, response);

    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result send_reply(HttpRequest *http) {
    RequestHost *host = http->host;
    Request *request = &http->request;
    int64_t now = clock_now();

    http->stage = SENDING;
    connection_start_stage(http->connection, now);
    holder_replying(host->server.holders, &http->holder, http->connection->socket,
                    request->arena.charged);

    metrics_count_reply(host->metrics, request->route.index, request->reply.status,
                        now - http->began);
    metrics_count_refusal(host->metrics, request->refusal);

    reply_add_header(&request->reply, "X-Request-Id", http->id.data);
    if (atomic_load(&request->service->draining) || !http->connection->admitted)
        reply_add_header(&request->reply, "Connection", "close");
    return queue_reply(http->handle, &request->reply);
}

// A reply before the body makes the library close the connection.
static enum MHD_Result send_early_reply(HttpRequest *http) {
    http->connection->has_unread_body = true;
    return send_reply(http);
}

static void refuse_as_busy(Request *request, Refusal refusal, const char *what) {
    Error error = {0};
    error_set(&error, ERROR_OVERLOADED, "The service has %s. Try again in a moment.", what);
    request_refuse(request, &error);
    request->refusal = refusal;
}

// Refuses a request after which the connection cannot go on, and returns false for it.
static bool check_connection(HttpRequest *http, const Head *head, const char *version) {
    Request *request = &http->request;
    Error error;
    error_clear(&error);

    if (http->path_has_nul)
        error_set(&error, ERROR_INVALID_REQUEST, "The path holds %%00, which no route does.");
    if (http->path_has_nul || !head_check_framing(head, version, &error)) {
        request_refuse(request, &error);
        return false;
    }

    bool is_probe = request->route.action && request->route.action->is_probe;
    if (!connection_admit(http->connection) && !is_probe) {
        refuse_as_busy(request, REFUSAL_CONNECTIONS,
                       "all the connections that --max-connections allows");
        return false;
    }
    return true;
}

static void refuse_size(Request *request) {
    Error error = {0};
    const char *advice = request->route.action->if_too_large;
    error_set(&error, ERROR_TOO_LARGE,
              "The body is larger than the limit of %" PRIu64 " bytes (--max-body). %s",
              request->service->settings.max_body, advice ? advice : "Split it.");
    request_refuse(request, &error);
}

// `announced` is the Content-Length, or 0.
static void begin_body(HttpRequest *http, uint64_t announced) {
    Request *request = &http->request;
    http->body.arena = &request->arena;
    request->arena.large = announced > ARENA_SMALL_REQUEST;

    if (request_has_reply(request))
        return;

    if (announced > request->service->settings.max_body) {
        refuse_size(request);
    } else if (announced > budget_limit(request->arena.budget, SHARE_LARGE)) {
        request->arena.failure = ARENA_BUDGET_TOO_SMALL;
        request_refuse(request, NULL);
    }
}

// A body that breaks a limit refuses the request, and the rest of it is only counted.
static void add_to_body(HttpRequest *http, Span bytes) {
    Request *request = &http->request;
    http->received += bytes.size;
    if (request_has_reply(request))
        return;

    if (http->received > request->service->settings.max_body) {
        refuse_size(request);
        return;
    }

    buffer_append(&http->body, bytes);
    if (request->arena.failure != ARENA_OK)
        request_refuse(request, NULL);
}

static enum MHD_Result on_headers(HttpRequest *http, const char *url, const char *method,
                                  const char *version) {
    Request *request = &http->request;
    Head head = head_read(http->handle, method, url, request);
    set_id(http, head.request_id);
    KEEP(http, method, method);
    if (head.forwarded_for)
        KEEP(http, forwarded_for, head.forwarded_for);

    request_admit(request);
    if (!check_connection(http, &head, version))
        return send_early_reply(http);

    begin_body(http, head.content_length);
    bool is_body_worth_reading = !head.expects_continue && head.content_length <= SHORT_BODY;
    if (request_has_reply(request) && !is_body_worth_reading)
        return send_early_reply(http);

    http->stage = RECEIVING;
    connection_start_stage(http->connection, clock_now());
    http->is_chunked = head.is_chunked;
    if (http->is_chunked)
        connection_note_chunk(http->connection);
    return MHD_YES;
}

static enum MHD_Result on_bytes(HttpRequest *http, Span bytes) {
    MemoryHolders *holders = http->host->server.holders;
    if (http->is_chunked)
        connection_note_chunk(http->connection);

    holder_growing(holders, &http->holder);
    add_to_body(http, bytes);
    holder_receiving(holders, &http->holder, http->connection->socket, http->request.arena.charged,
                     http->received);

    uint64_t limit = http->request.service->settings.max_body + MAX_DISCARDED;
    return http->received <= limit ? MHD_YES : MHD_NO;
}

// On a worker's thread. The request may be gone as soon as the loop hears of it.
static void take_turn(Job *job, Turn turn) {
    HttpRequest *http = OWNER_OF(job, HttpRequest, job);
    if (turn == TURN_TO_WORK)
        request_answer(&http->request);
    else if (turn == TURN_DISPLACED)
        refuse_as_busy(&http->request, REFUSAL_QUEUE, FULL_QUEUE);
    inbox_post(http->host->inbox, (Message){.kind = RESUME, .suspended = http->handle});
}

bool http_request_is_our_delay(Connection *connection) {
    HttpRequest *http = connection->request;
    if (http->stage != WITH_WORKER)
        return false;

    if (workers_withdraw(http->host->server.workers, &http->job)) {
        refuse_as_busy(&http->request, REFUSAL_QUEUE,
                       "had no worker free for as long as --timeout");
        MHD_resume_connection(http->handle);
    }

    return true;
}

static enum MHD_Result on_body_end(HttpRequest *http) {
    Request *request = &http->request;
    if (!holder_pause(http->host->server.holders, &http->holder))
        return MHD_NO;

    if (request_has_reply(request))
        return send_reply(http);

    request->body = buffer_span(&http->body);
    if (request_cost(request) <= HEAVY_WORK) {
        request_answer(request);
        return send_reply(http);
    }

    // It is too early to suspend. The connection would resume with a read, and libmicrohttpd 0.9.75
    // closes it if that read finds a half-close. With no reply it calls again, and reads no more.
    http->stage = FOUND_HEAVY;
    return MHD_YES;
}

static enum MHD_Result hand_to_worker(HttpRequest *http) {
    Request *request = &http->request;
    // To suspend after submitting is safe, since only this thread resumes.
    http->job = (Job){
        .take_turn = take_turn, .cost = request_cost(request), .socket = http->connection->socket};

    if (!workers_submit(http->host->server.workers, &http->job)) {
        refuse_as_busy(request, REFUSAL_QUEUE, FULL_QUEUE);
        return send_reply(http);
    }

    http->stage = WITH_WORKER;
    connection_start_stage(http->connection, clock_now());
    MHD_suspend_connection(http->handle);
    return MHD_YES;
}

enum MHD_Result http_request_handle(void *host, struct MHD_Connection *handle, const char *url,
                                    const char *method, const char *version, const char *bytes,
                                    size_t *size, void **context) {
    HttpRequest *http = *context;
    Span piece = {bytes, *size};
    *size = 0;
    if (!http) {
        Reply reply = error_last_resort();
        return queue_reply(handle, &reply);
    }

    switch (http->stage) {
    case AWAITING_HEADERS:
        return on_headers(http, url, method, version);
    case RECEIVING:
        return piece.size > 0 ? on_bytes(http, piece) : on_body_end(http);
    case FOUND_HEAVY:
        return hand_to_worker(http);
    case WITH_WORKER: // if the worker made no reply, the client has gone
        return request_has_reply(&http->request) ? send_reply(http) : MHD_NO;
    default:
        return MHD_YES;
    }
}

static void write_log_line(HttpRequest *http, bool was_sent, int64_t now) {
    const Reply *reply = &http->request.reply;
    bool has_body = reply->status != 304 && !span_is(http->method, "HEAD");
    LogEntry entry = {
        .id = http->id,
        .method = http->method,
        .target = http->target,
        .client = http->connection->client.text,
        .forwarded_for = http->forwarded_for,
        .status = reply->status,
        .code = reply->code,
        .aborted = !was_sent,
        .bytes_in = http->received,
        .bytes_out = has_body ? reply->body.size : 0,
        .duration = now - http->began,
    };
    log_lines_add(&http->host->log_lines, &entry);
}

static void end(HttpRequest *http, bool was_sent) {
    RequestHost *host = http->host;
    int64_t now = clock_now();
    write_log_line(http, was_sent, now);

    http->connection->request = NULL;
    connection_start_stage(http->connection, now);

    host->in_flight--;
    host->last_request = now;
    metrics_add_in_flight(host->metrics, -1);

    if (!holder_pause(host->server.holders, &http->holder))
        metrics_count_refusal(host->metrics, REFUSAL_STALLED);
    request_finish(&http->request);
    holder_end(host->server.holders, &http->holder);

    free(host->spare);
    host->spare = http;
}

void http_request_complete(void *host, struct MHD_Connection *handle, void **context,
                           enum MHD_RequestTerminationCode how) {
    HttpRequest *http = *context;
    *context = NULL;
    if (http)
        end(http, how == MHD_REQUEST_TERMINATED_COMPLETED_OK && http->stage == SENDING);
}

void http_request_abandon(Connection *connection) {
    if (connection->request)
        end(connection->request, false);
}
