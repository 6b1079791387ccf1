/* What the checks of one job share. */
#ifndef DEMI_REGRESS_COMPARISON_H
#define DEMI_REGRESS_COMPARISON_H

#include "regress/listing.h"
#include "regress/regress.h"

/* What one compiler made of the job. */
typedef struct {
    const char *ending;  /* if it crashed or hung */
    const char *refusal; /* its first error */
    const char *flaw;    /* spirv-val's */
    uint32_t *words;
    size_t word_count;
    Listing listing;
} Product;

typedef struct {
    const Settings *settings;
    Trial *trial;
    const char *folder;
    Pool pool;       /* for all that the trial need not keep */
    Command command; /* the job, as demi reads it */
    bool is_parsed;
    Product products[SIDES];
} Comparison;

/* compile.c */
void compile_both(Comparison *c);

/* constants.c: it also gives the reference demi's values, so that the later checks see no more of these differences. */
void compare_constants(Comparison *c);

/* interface.c, capabilities.c and results.c */
void compare_interfaces(Comparison *c);
void compare_capabilities(Comparison *c);

/* Returns null, or why the job was not run. */
const char *compare_runs(Comparison *c);

#endif
