#include "server/exchange.h"

#include "api/errors.h"
#include "base/clock.h"
#include "server/head.h"
#include "server/loop.h"
#include "server/sockets.h"
#include "server/upload.h"

#include <stdlib.h>

// A refused body up to this size is read and dropped, which keeps the connection alive.
#define SHORT_BODY (UINT64_C(64) << 10)
// The library cannot reply in the middle of a body. If this much more brings no end, we hang up.
#define MAX_DISCARDED (UINT64_C(256) << 20)

#define FULL_QUEUE "a full queue of heavy requests"

typedef enum { AWAITING_HEADERS, RECEIVING, FOUND_HEAVY, WITH_WORKER, SENDING } Stage;

typedef struct {
    Loop *loop;
    Connection *connection;
    struct MHD_Connection *handle;
    Stage stage;
    int64_t began;
    bool path_has_nul;
    bool is_chunked;
    // Copies, since the library's own may be gone when the log line is written.
    char id[LOG_MAX_ID + 1];
    char method[LOG_MAX_METHOD + 1];
    char target[LOG_MAX_TARGET + 1];
    char forwarded_for[LOG_MAX_ID + 1];
    Upload upload;
    Transfer transfer;
    Ticket ticket;
    Call call; // last, since its arena is large and needs no zeroing
} Exchange;

void *exchange_begin(void *argument, const char *target, struct MHD_Connection *handle) {
    Loop *loop = argument;
    Connection *connection =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    Exchange *exchange = connection ? malloc(sizeof *exchange) : NULL;
    if (!exchange)
        return NULL;
    memset(exchange, 0, offsetof(Exchange, call));
    exchange->loop = loop;
    exchange->connection = connection;
    exchange->handle = handle;
    exchange->began = clock_now();
    // The decoded path is a C string, in which "/a%00b" would pass for "/a".
    target = target ? target : "";
    exchange->path_has_nul = memmem(target, strcspn(target, "?"), "%00", strlen("%00")) != NULL;
    if (!head_has_room_for(target))
        socket_shut(connection->socket);
    strncat(exchange->target, target, LOG_MAX_TARGET);
    call_init(&exchange->call, loop->server.service);
    connection->request = exchange;
    loop->in_flight++;
    metrics_add_in_flight(loop->metrics, 1);
    return exchange;
}

static bool is_usable_id(const char *id) {
    size_t size = 0;
    while (id[size] >= ' ' && id[size] <= '~')
        size++;
    return id[size] == '\0' && size > 0 && size <= LOG_MAX_ID;
}

static void set_id(Exchange *exchange, const char *given) {
    if (given && is_usable_id(given)) {
        strncat(exchange->id, given, LOG_MAX_ID);
        return;
    }
    uint64_t bits = random_next(&exchange->loop->request_ids);
    for (size_t i = 0; i < 2 * sizeof bits; i++, bits >>= 4)
        exchange->id[i] = "0123456789abcdef"[bits & 15];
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

static enum MHD_Result send_reply(Exchange *exchange) {
    Loop *loop = exchange->loop;
    Call *call = &exchange->call;
    int64_t now = clock_now();
    exchange->stage = SENDING;
    connection_start_stage(exchange->connection, now);
    transfer_replying(loop->server.transfers, &exchange->transfer, exchange->connection->socket,
                      call->arena.charged);
    metrics_count_reply(loop->metrics, call->route.index, call->reply.status,
                        now - exchange->began);
    metrics_count_refusal(loop->metrics, call->refusal);
    reply_add_header(&call->reply, "X-Request-Id", exchange->id);
    if (atomic_load(&call->service->draining) || !exchange->connection->admitted)
        reply_add_header(&call->reply, "Connection", "close");
    return queue_reply(exchange->handle, &call->reply);
}

// A reply before the body makes the library close the connection.
static enum MHD_Result send_early_reply(Exchange *exchange) {
    exchange->connection->has_unread_body = true;
    return send_reply(exchange);
}

static void refuse_as_busy(Call *call, Refusal refusal, const char *what) {
    Error error = {0};
    error_set(&error, ERROR_OVERLOADED, "The service has %s. Try again in a moment.", what);
    call_refuse(call, &error);
    call->refusal = refusal;
}

// Returns whether the connection can go on after this request.
static bool check_connection(Exchange *exchange, const Head *head, const char *version) {
    Error error = {0};
    if (exchange->path_has_nul) {
        error_set(&error, ERROR_INVALID_REQUEST, "The path holds %%00, which no route does.");
    } else if (head_check_framing(head, version, &error)) {
        const Action *action = exchange->call.route.action;
        if (connection_admit(exchange->connection) || (action && action->is_probe))
            return true;
        refuse_as_busy(&exchange->call, REFUSAL_CONNECTIONS,
                       "all the connections that --max-connections allows");
        return false;
    }
    call_refuse(&exchange->call, &error);
    return false;
}

static enum MHD_Result on_headers(Exchange *exchange, const char *url, const char *method,
                                  const char *version) {
    Call *call = &exchange->call;
    Head head = head_read(exchange->handle, method, url, &call->request);
    set_id(exchange, head.request_id);
    strncat(exchange->method, method, LOG_MAX_METHOD);
    strncat(exchange->forwarded_for, head.forwarded_for ? head.forwarded_for : "", LOG_MAX_ID);
    call_admit(call);
    if (!check_connection(exchange, &head, version))
        return send_early_reply(exchange);
    upload_begin(&exchange->upload, call, head.content_length);
    if (call_has_reply(call) && (head.expects_continue || head.content_length > SHORT_BODY))
        return send_early_reply(exchange);
    exchange->stage = RECEIVING;
    connection_start_stage(exchange->connection, clock_now());
    if ((exchange->is_chunked = head.is_chunked))
        connection_note_chunk(exchange->connection);
    return MHD_YES;
}

static enum MHD_Result on_bytes(Exchange *exchange, Span bytes) {
    Transfers *transfers = exchange->loop->server.transfers;
    if (exchange->is_chunked)
        connection_note_chunk(exchange->connection);
    transfer_growing(transfers, &exchange->transfer);
    upload_add(&exchange->upload, bytes);
    transfer_receiving(transfers, &exchange->transfer, exchange->connection->socket,
                       exchange->call.arena.charged, exchange->upload.received);
    uint64_t limit = exchange->call.service->settings.max_body + MAX_DISCARDED;
    return exchange->upload.received <= limit ? MHD_YES : MHD_NO;
}

// On a worker's thread. The exchange may be gone as soon as the loop hears of it.
static void take_turn(Ticket *ticket, Turn turn) {
    Exchange *exchange = OWNER_OF(ticket, Exchange, ticket);
    if (turn == TURN_TO_WORK)
        call_answer(&exchange->call);
    else if (turn == TURN_DISPLACED)
        refuse_as_busy(&exchange->call, REFUSAL_QUEUE, FULL_QUEUE);
    loop_resume(exchange->loop, exchange->handle);
}

bool exchange_excuse(Connection *connection) {
    Exchange *exchange = connection->request;
    if (exchange->stage != WITH_WORKER)
        return false;
    if (workers_withdraw(exchange->loop->server.workers, &exchange->ticket)) {
        refuse_as_busy(&exchange->call, REFUSAL_QUEUE,
                       "had no worker free for as long as --timeout");
        MHD_resume_connection(exchange->handle);
    }
    return true;
}

static enum MHD_Result on_body_end(Exchange *exchange) {
    Call *call = &exchange->call;
    if (!transfer_pause(exchange->loop->server.transfers, &exchange->transfer))
        return MHD_NO;
    upload_end(&exchange->upload);
    if (!call_has_reply(call) && call_is_light(call))
        call_answer(call);
    if (call_has_reply(call))
        return send_reply(exchange);
    // Suspended now, the connection would resume with a read, and version 0.9.75 closes it if that
    // finds a client's half-close. With no reply it calls again, and is then done with reading.
    exchange->stage = FOUND_HEAVY;
    return MHD_YES;
}

static enum MHD_Result hand_to_worker(Exchange *exchange) {
    Call *call = &exchange->call;
    // To suspend after submitting is safe, since only this thread resumes.
    exchange->ticket = (Ticket){take_turn, call_cost(call), .socket = exchange->connection->socket};
    if (!workers_submit(exchange->loop->server.workers, &exchange->ticket)) {
        refuse_as_busy(call, REFUSAL_QUEUE, FULL_QUEUE);
        return send_reply(exchange);
    }
    exchange->stage = WITH_WORKER;
    connection_start_stage(exchange->connection, clock_now());
    MHD_suspend_connection(exchange->handle);
    return MHD_YES;
}

enum MHD_Result exchange_handle(void *loop, struct MHD_Connection *handle, const char *url,
                                const char *method, const char *version, const char *bytes,
                                size_t *size, void **context) {
    Exchange *exchange = *context;
    Span piece = {bytes, *size};
    *size = 0;
    if (!exchange) {
        Reply reply = error_last_resort();
        return queue_reply(handle, &reply);
    }
    switch (exchange->stage) {
    case AWAITING_HEADERS:
        return on_headers(exchange, url, method, version);
    case RECEIVING:
        return piece.size > 0 ? on_bytes(exchange, piece) : on_body_end(exchange);
    case FOUND_HEAVY:
        return hand_to_worker(exchange);
    case WITH_WORKER: // with no reply, its client has gone
        return call_has_reply(&exchange->call) ? send_reply(exchange) : MHD_NO;
    default:
        return MHD_YES;
    }
}

static void write_log_line(Exchange *exchange, bool was_sent, int64_t now) {
    const Reply *reply = &exchange->call.reply;
    bool has_body = reply->status != 304 && strcmp(exchange->method, "HEAD") != 0;
    LogEntry entry = {
        .id = span_of(exchange->id),
        .method = span_of(exchange->method),
        .target = span_of(exchange->target),
        .client = exchange->connection->client.text,
        .forwarded_for = span_of(exchange->forwarded_for),
        .status = reply->status,
        .code = reply->code,
        .aborted = !was_sent,
        .bytes_in = exchange->upload.received,
        .bytes_out = has_body ? reply->body.size : 0,
        .duration = now - exchange->began,
    };
    log_lines_add(&exchange->loop->log_lines, &entry);
}

static void end(Exchange *exchange, bool was_sent) {
    Loop *loop = exchange->loop;
    int64_t now = clock_now();
    write_log_line(exchange, was_sent, now);
    exchange->connection->request = NULL;
    connection_start_stage(exchange->connection, now);
    loop->in_flight--;
    loop->last_request = now;
    loop_note_activity(loop, now);
    metrics_add_in_flight(loop->metrics, -1);
    if (!transfer_pause(loop->server.transfers, &exchange->transfer))
        metrics_count_refusal(loop->metrics, REFUSAL_STALLED);
    call_finish(&exchange->call);
    transfer_end(loop->server.transfers, &exchange->transfer);
    free(exchange);
}

void exchange_complete(void *loop, struct MHD_Connection *handle, void **context,
                       enum MHD_RequestTerminationCode how) {
    Exchange *exchange = *context;
    *context = NULL;
    if (exchange)
        end(exchange, how == MHD_REQUEST_TERMINATED_COMPLETED_OK && exchange->stage == SENDING);
}

void exchange_abandon(Connection *connection) {
    if (connection->request)
        end(connection->request, false);
}
