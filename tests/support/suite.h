/* The end of a Check test program: `int main(void) { return RUN_TESTS("name", one, two); }` */
#ifndef DEMI_TESTS_SUITE_H
#define DEMI_TESTS_SUITE_H

#include <check.h>
#include <stdlib.h>

#define RUN_TESTS(name, ...) run_tests(name, (const TTest *[]){__VA_ARGS__, NULL})

/* Frees the suite, and returns the exit code. */
static inline int run_suite(Suite *suite)
{
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    int failures = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failures ? EXIT_FAILURE : EXIT_SUCCESS;
}

static inline int run_tests(const char *name, const TTest *const *tests)
{
    Suite *suite = suite_create(name);
    TCase *all = tcase_create(name);
    tcase_set_timeout(all, 0); /* CTest has the only time limit */
    for (; *tests; tests++)
        tcase_add_test(all, *tests);
    suite_add_tcase(suite, all);
    return run_suite(suite);
}

#endif
