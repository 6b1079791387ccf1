/* What a shader test says of itself in its comments. tests/README.md has the syntax. */
#ifndef DEMI_TESTS_SCRIPT_H
#define DEMI_TESTS_SCRIPT_H

#include "support/process.h"

#include <stdbool.h>
#include <stdio.h>

typedef enum {
    SAYS_FLAGS,
    SAYS_EXTENSION,
    SAYS_WITHOUT,
    SAYS_NEEDS,
    SAYS_HAS,
    SAYS_THEN,
    SAYS_LACKS,
    SAYS_COUNT,
    SAYS_STORES,
    SAYS_INVALID,
    SAYS_STATUS,
    SAYS_ERROR,
    SAYS_WARNING,
    SAYS_NOTE,
    SAYS_KINDS
} ClaimKind;

typedef struct {
    ClaimKind kind;
    long line;         /* where it is written */
    long about;        /* the line that its message should name; 0 for none */
    const char *label; /* of the run that it is for; empty for all */
    char *text;
    bool is_met;
} Claim;

typedef struct {
    const char *path;
    Captured source; /* cut up into the claims' texts */
    Claim *claims;
    size_t count;
    int failures;
} Script;

/* One compilation of the shader, for one of its `flags` claims. */
typedef struct {
    Script *script;
    const Claim *flags;
    const char *extension; /* that it enables; null for none */
    char lack[128];        /* what it needs and this build lacks, if anything */
    FILE *transcript;      /* unless it is null, receives each message that meets a claim, one to a line */
} Run;

/* Whether demi's exit code is that of a compile or a link error. */
static inline bool is_refusal(int status)
{
    return status == 2 || status == 3;
}

extern const char *const claim_names[SAYS_KINDS];

Script script_read(const char *path);
void script_free(Script *script);

/* The run's next claim of this kind; the first if `previous` is null. */
Claim *run_claim(const Run *run, ClaimKind kind, const Claim *previous);
bool run_includes(const Run *run, const Claim *claim);
__attribute__((format(printf, 3, 4))) void run_fail(const Run *run, long line, const char *pattern, ...);

/* Each of these compares what the run gave with its claims. */
void judge_messages(Run *run, const char *messages);
void judge_output(const Run *run, const char *output);
void judge_stores(const Run *run, Captured module);

/* `demi` ran without the extensions that the test is about. */
void judge_refusal(const Run *run, const Process *demi);

#endif
