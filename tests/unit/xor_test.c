#include "unit.h"

#include "reference/reference.h"

static void answers_match_the_reference(void **state) {
    assert_generated_match_reference("xor", reference_xor, 30, 500);
}

static void the_explanation_has_the_true_sum_and_every_carry(void **state) {
    assert_string_equal(post("/xor?explain=true", "{\"a\":4294967295,\"b\":2147483649}"),
                        "{\"result\":2147483646,\"explain\":{\"a\":4294967295,\"b\":2147483649,"
                        "\"sum\":6442450944,\"dropped_carries\":[0,31]}}\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_match_the_reference),
        cmocka_unit_test(the_explanation_has_the_true_sum_and_every_carry),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
