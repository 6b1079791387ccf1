/* The program's --requirements, on text or a module given as its standard input. */
#ifndef REQUIREMENTS_LISTING_H
#define REQUIREMENTS_LISTING_H

#include "support/process.h"

#include <check.h>
#include <string.h>

#define RUN_DEMI(input, size, ...) process_run((const char *[]){DEMI, "--stdin", __VA_ARGS__, NULL}, input, size)

/* These free the process. The first wants success and exactly these lines, in any order. */
void expect_lines(Process process, const char *lines);
void expect_refusal(Process process, int status, const char *message);

#endif
