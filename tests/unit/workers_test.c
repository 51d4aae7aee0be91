// The queue before the workers. It has no threads here, so its jobs only wait.
#include "unit.h"

#include "service/server/workers.h"

static Job job_of(uint64_t cost) {
    return (Job){.cost = cost, .socket = -1};
}

static void a_full_queue_refuses_a_job_until_one_leaves(void **state) {
    Workers workers;
    Job jobs[] = {job_of(5), job_of(5), job_of(5)};
    assert_true(workers_start(&workers, 0, 2));
    assert_true(workers_submit(&workers, &jobs[0]));
    assert_true(workers_submit(&workers, &jobs[1]));
    assert_false(workers_submit(&workers, &jobs[2]));
    assert_true(workers_withdraw(&workers, &jobs[0]));
    assert_false(workers_withdraw(&workers, &jobs[0]));
    assert_true(workers_submit(&workers, &jobs[2]));
    assert_int_equal(workers.waiting, 2);
    workers_stop(&workers);
}

static void a_cheap_job_takes_the_place_of_the_costliest(void **state) {
    Workers workers;
    Job jobs[] = {job_of(9), job_of(5), job_of(1)};
    assert_true(workers_start(&workers, 0, 2));
    for (size_t i = 0; i < COUNT_OF(jobs); i++)
        assert_true(workers_submit(&workers, &jobs[i]));
    assert_true(jobs[0].is_displaced);
    assert_false(jobs[1].is_displaced);
    assert_true(workers_withdraw(&workers, &jobs[0]));
    assert_int_equal(workers.waiting, 2);
    workers_stop(&workers);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_queue_refuses_a_job_until_one_leaves),
        cmocka_unit_test(a_cheap_job_takes_the_place_of_the_costliest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
