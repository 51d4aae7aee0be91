#include "unit.h"

#include "base/clock.h"
#include "service/server/memory_holders.h"

#include <sys/socket.h>
#include <unistd.h>

enum { LIMIT = 8000, HELD = 6000 };

// The budget lends a cut upload's memory to the newcomer. If any of that loan stayed, every cut
// would raise the limit for ever.
static void the_memory_of_a_cut_upload_is_given_back_in_full(void **state) {
    Budget budget = {.limit = LIMIT};
    MemoryHolders all;
    holders_init(&all, &budget);
    int sockets[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets), 0);

    MemoryHolder upload = {0};
    assert_true(budget_take(&budget, HELD, SHARE_SMALL));
    holder_receiving(&all, &upload, sockets[0], HELD, HELD);
    upload.moved_at -= 60 * SECOND;
    assert_true(budget_take(&budget, LIMIT, SHARE_SMALL));

    // Bytes that were on their way still come, and change nothing.
    holder_receiving(&all, &upload, sockets[0], HELD / 2, HELD + 1);
    assert_false(holder_pause(&all, &upload));
    budget_give_back(&budget, HELD);
    holder_end(&all, &upload);
    assert_false(budget_take(&budget, 1, SHARE_SMALL));

    budget_give_back(&budget, LIMIT);
    assert_true(budget_take(&budget, LIMIT, SHARE_SMALL));
    close(sockets[0]);
    close(sockets[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_memory_of_a_cut_upload_is_given_back_in_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
