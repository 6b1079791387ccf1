/* A temporary folder that is the current one while a test runs. */
#ifndef DEMI_TESTS_BATCH_SANDBOX_H
#define DEMI_TESTS_BATCH_SANDBOX_H

#include "support/strings.h"
#include "support/suite.h"

#define RUN_IN_SANDBOXES(name, ...) run_in_sandboxes(name, (const TTest *[]){__VA_ARGS__, NULL})
#define ASSERT_HAS(text, part) ck_assert_msg(strstr(text, part), "no '%s' in:\n%.3000s", part, text)
#define ASSERT_LACKS(text, part) ck_assert_msg(!strstr(text, part), "'%s' in:\n%.3000s", part, text)

int run_in_sandboxes(const char *name, const TTest *const *tests);

/* Emptied after each test. */
extern Arena scratch;

/* These make the file's folders too. */
void put(const char *path, const char *text);
void put_bytes(const char *path, const void *bytes, size_t size);

/* `size` may be null. */
char *get(const char *path, size_t *size);
bool exists(const char *path);

#endif
