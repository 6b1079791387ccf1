#include "support/skip.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_SKIPPED = 77 };

int skip_for_lack_of(const char *what)
{
    const char *setting = getenv("DEMI_NO_SKIPS");
    bool is_forbidden = setting && strcmp(setting, "1") == 0;
    printf("%s: this test needs %s\n", is_forbidden ? "failed, since DEMI_NO_SKIPS is set" : "skipped", what);
    return is_forbidden ? EXIT_FAILURE : EXIT_SKIPPED;
}
