#include "server/upload.h"

#include <errno.h>
#include <inttypes.h>

enum { SPLITTER_BUFFER = 4096 };

static void refuse_size(Call *call) {
    Fault fault = {0};
    fault_set(&fault, FAULT_TOO_LARGE,
              "The body is larger than the limit of %" PRIu64 " bytes (--max-body). Split it.",
              call->service->settings.max_body);
    call_refuse(call, &fault);
}

static void refuse_form(Call *call, const char *why) {
    Fault fault = {0};
    fault_set(&fault, FAULT_INVALID_REQUEST, "The multipart body %s. This route takes %s.", why,
              call->route.action->part_count == 1
                  ? "one part, as from curl -F input=@in.txt"
                  : "two parts, as from curl -F input=@in.txt -F output=@out.txt");
    call_refuse(call, &fault);
}

// The library may announce a part with no bytes, and then start it again at offset 0.
static bool starts_part(const Upload *upload, const char *name, uint64_t offset) {
    if (upload->part_count == 0)
        return true;
    const Part *last = &upload->parts[upload->part_count - 1];
    return offset == 0 &&
           (last->bytes.size > 0 || strncmp(last->name, name, MAX_PART_NAME - 1) != 0);
}

static enum MHD_Result add_to_part(void *argument, enum MHD_ValueKind kind, const char *key,
                                   const char *file_name, const char *type, const char *encoding,
                                   const char *data, uint64_t offset, size_t size) {
    Upload *upload = argument;
    const char *name = key ? key : "";
    if (starts_part(upload, name, offset)) {
        if (upload->part_count == upload->call->route.action->part_count) {
            refuse_form(upload->call, "has too many parts");
            return MHD_NO;
        }
        Part *part = &upload->parts[upload->part_count++];
        snprintf(part->name, sizeof part->name, "%s", name);
        part->bytes.arena = &upload->call->arena;
    }
    buffer_append(&upload->parts[upload->part_count - 1].bytes, (Span){data, size});
    return MHD_YES;
}

void upload_begin(Upload *upload, Call *call, struct MHD_Connection *handle, uint64_t announced) {
    upload->call = call;
    upload->body.arena = &call->arena;
    call->arena.large = announced > ARENA_SMALL_REQUEST;
    if (call_has_reply(call))
        return;
    if (announced > call->service->settings.max_body) {
        refuse_size(call);
    } else if (announced > budget_large_limit(call->arena.budget)) {
        call->arena.failure = ARENA_BUDGET_TOO_SMALL;
        call_refuse(call, NULL);
    } else if (call->is_multipart) {
        errno = 0;
        upload->splitter = MHD_create_post_processor(handle, SPLITTER_BUFFER, add_to_part, upload);
        if (!upload->splitter && errno == ENOMEM)
            call->arena.failure = ARENA_SYSTEM_REFUSED;
        if (!upload->splitter)
            refuse_form(call, "has no usable boundary in its Content-Type");
    }
}

void upload_add(Upload *upload, Span bytes) {
    Call *call = upload->call;
    upload->received += bytes.size;
    if (call_has_reply(call))
        return;
    if (upload->received > call->service->settings.max_body)
        refuse_size(call);
    else if (!upload->splitter)
        buffer_append(&upload->body, bytes);
    else if (MHD_post_process(upload->splitter, bytes.data, bytes.size) != MHD_YES &&
             !call_has_reply(call))
        refuse_form(call, "is malformed");
    if (call->arena.failure != ARENA_OK && !call_has_reply(call))
        call_refuse(call, NULL);
}

static void end_parts(Upload *upload) {
    Call *call = upload->call;
    bool is_whole = MHD_destroy_post_processor(upload->splitter) == MHD_YES;
    upload->splitter = NULL;
    if (!is_whole)
        refuse_form(call, "ends before its closing boundary");
    else if (upload->part_count == 0)
        refuse_form(call, "has no part");
    if (call_has_reply(call))
        return;
    for (Part *part = upload->parts; part < upload->parts + upload->part_count; part++)
        call->request.parts[call->request.part_count++] =
            (Named){span_of(part->name), buffer_span(&part->bytes)};
}

void upload_end(Upload *upload) {
    if (call_has_reply(upload->call))
        return;
    upload->call->request.body = buffer_span(&upload->body);
    if (upload->splitter)
        end_parts(upload);
}

void upload_destroy(Upload *upload) {
    if (upload->splitter)
        MHD_destroy_post_processor(upload->splitter);
}
