/* Runs every registered test. CK_RUN_CASE=name runs one. */
#include "tests/unit/test.h"

#include <locale.h>

static Suite *suite;

void register_test(const TTest *test, int rounds) {
    if (!suite)
        suite = suite_create("nimdeck");
    TCase *group = tcase_create(test->name);
    tcase_set_timeout(group, 300);
    tcase_add_loop_test(group, test, 0, rounds);
    suite_add_tcase(suite, group);
}

int main(void) {
    setlocale(LC_CTYPE, "C.UTF-8");
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner), run = srunner_ntests_run(runner);
    srunner_free(runner);
    return failed > 0 || run == 0;
}
