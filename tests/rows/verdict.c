#include "verdict.h"

#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>

static const char *const finding_descriptions[] = {
    [FINDING_UNUSABLE] = "no shader can use this row",
    [FINDING_DEMI_REFUSES] = "demi refuses it",
    [FINDING_INVALID] = "spirv-val refuses demi's module",
    [FINDING_GLSLANG_REFUSES] = "demi accepts it, and glslang does not",
    [FINDING_WIDENS] = "the instructions differ only in their use of halves",
    [FINDING_DIFFERS_IN_PART] = "the instructions differ in part",
    [FINDING_DIFFERS] = "the instructions differ",
};

static void compile_pattern(regex_t *pattern, const char *text)
{
    if (regcomp(pattern, text, REG_EXTENDED) != 0) {
        printf("exceptions.c: '%s' is no regular expression\n", text);
        exit(EXIT_FAILURE);
    }
}

Verdict verdict_start(Arena *arena)
{
    Verdict verdict = {.arena = arena};
    verdict.patterns = ARENA_ARRAY(arena, regex_t, exception_count);
    verdict.matches = ARENA_ARRAY(arena, unsigned, exception_count);
    for (size_t i = 0; i < exception_count; i++)
        compile_pattern(&verdict.patterns[i], exceptions[i].titles);
    return verdict;
}

const char *exception_strip(Arena *arena, const Exception *exception, const char *effects)
{
    regex_t part;
    compile_pattern(&part, exception->part);

    Text kept = {.arena = arena};
    regmatch_t match;
    while (regexec(&part, effects, 1, &match, 0) == 0) {
        text_add_bytes(&kept, effects, (size_t)match.rm_so);
        effects += match.rm_eo;
    }
    text_add(&kept, effects);

    regfree(&part);
    return text_string(&kept);
}

int verdict_find_exception(const Verdict *verdict, Finding finding, const char *title)
{
    for (size_t i = 0; i < exception_count; i++)
        if (exceptions[i].finding == finding && regexec(&verdict->patterns[i], title, 0, NULL, 0) == 0)
            return (int)i;
    return -1;
}

void verdict_add(Verdict *verdict, Finding finding, const char *title, const char *detail)
{
    int exception = verdict_find_exception(verdict, finding, title);
    if (exception >= 0) {
        verdict->matches[exception]++;
        return;
    }

    printf("%s: %s\n%s\n\n", title, finding_descriptions[finding], detail);
    verdict->failures++;
}

int verdict_finish(Verdict *verdict, unsigned sought)
{
    for (size_t i = 0; i < exception_count; i++) {
        regfree(&verdict->patterns[i]);
        if (!(sought >> exceptions[i].finding & 1))
            continue;

        printf("%5u expected: %s\n", verdict->matches[i], exceptions[i].reason);
        if (verdict->matches[i] == 0) {
            printf("exceptions.c: nothing needs the entry for '%s'\n", exceptions[i].titles);
            verdict->failures++;
        }
    }

    printf("%u failures\n", verdict->failures);
    return verdict->failures ? EXIT_FAILURE : EXIT_SUCCESS;
}
