/* Matches text against a pattern with wildcards, without recursion. */
#include "regress/pattern.h"

#include <string.h>

/* At a mismatch, the latest star takes one more character and matching starts again. */
bool pattern_matches(const char *pattern, const char *text)
{
    const char *pattern_after_star = NULL;
    const char *text_after_star = NULL;
    while (*text) {
        if (*pattern == '*') {
            pattern++;
            pattern_after_star = pattern;
            text_after_star = text;
        } else if (*pattern == *text) {
            pattern++;
            text++;
        } else if (pattern_after_star) {
            text_after_star++;
            pattern = pattern_after_star;
            text = text_after_star;
        } else {
            return false;
        }
    }
    return !pattern[strspn(pattern, "*")];
}
