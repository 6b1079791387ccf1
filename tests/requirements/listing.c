#include "listing.h"

#include <stdio.h>

void expect_lines(Process process, const char *lines)
{
    ck_assert_msg(process.status == 0, "%s", process.err.text);
    ck_assert_msg(process.out.size == strlen(lines), "printed:\n%s\nbut expected:\n%s", process.out.text, lines);
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        char line[200];
        snprintf(line, sizeof line, "%.*s", (int)(end + 1 - lines), lines);
        ck_assert_msg(strstr(process.out.text, line), "printed:\n%s\nwithout:\n%s", process.out.text, line);
    }
    process_free(&process);
}

void expect_refusal(Process process, int status, const char *message)
{
    ck_assert_msg(strstr(process.err.text, message), "said:\n%s\nwithout: %s", process.err.text, message);
    ck_assert_int_eq(process.status, status);
    ck_assert_uint_eq(process.out.size, 0);
    process_free(&process);
}
