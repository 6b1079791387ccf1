/* A trial is one job, with all that was found by comparing what the two compilers made of it. */
#ifndef DEMI_REGRESS_TRIAL_H
#define DEMI_REGRESS_TRIAL_H

#include "manifest/manifest.h"
#include "support/strings.h"

/* The files in a trial's folder: the two modules, and while a module runs, what it leaves. */
#define REFERENCE_MODULE_FILE "reference.spv"
#define CANDIDATE_MODULE_FILE "demi.spv"
#define RUN_OUTPUT_FILE "run.bytes"

/* The candidate is the compiler that is judged. Messages call it demi, even if --candidate names another. */
typedef enum { REFERENCE, CANDIDATE, SIDE_COUNT } Side;

typedef enum {
    FAULT,
    DELIBERATE, /* demi differs on purpose; deliberate.c decides that */
    ACCEPTED,   /* a fault that the baseline lists */
    SEVERITY_COUNT
} Severity;

/* A baseline knows a finding by its check and its text, so what varies from one machine to the next is in `detail`. */
typedef struct {
    Severity severity;
    const char *check; /* one of those in docs/regress.md, or "tool" if the comparison itself went wrong */
    const char *text;
    const char *detail; /* may be null */
} Finding;

typedef struct {
    Arena arena; /* its own, since trials run on many threads */
    const char *name;
    const char *kept_name; /* the path of its folder, within that of --keep */
    ManifestJob job;

    VECTOR(Finding) findings;
    Strings hints; /* words from docs/migrating.md, for each deliberate difference that its faults may be */
    const char *commands[SIDE_COUNT];   /* for a shell, after a space; null if that compiler was not started */
    double seconds[SIDE_COUNT];         /* of CPU time */
    size_t sizes[SIDE_COUNT];           /* of the modules in bytes, if both were made */
    const char *refusal;                /* if both compilers refuse the job, the candidate's first error; else null */
    const char *why_not_run;            /* null if the modules were run */
    const char *printed;                /* by the module that ran last, through the validation layer; may be null */
    const char *measurements, *section; /* from --precision: its lines, and its part of the page; each may be null */
    double most_ulps;                   /* the largest difference between two runs that agree */
} Trial;

void trial_add(Trial *trial, Severity severity, const char *check, const char *pattern, ...) PRINTF_LIKE(4);

/* Gives a copy of the detail to the finding that was added last. */
void trial_add_detail(Trial *trial, const char *detail);

size_t trial_count(const Trial *trial, Severity severity);

/* Adds the indented line that reports show. */
void finding_add_line(Text *text, const Finding *finding);

#endif
