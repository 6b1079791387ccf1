/* Where demi, glslang and glslc differ, other than in their flags. A build that works with one of the real tools must
 * behave the same with demi standing in for it. */
#ifndef DEMI_DIALECT_DIALECT_H
#define DEMI_DIALECT_DIALECT_H

#include "base/diagnostics.h"
#include "demi/demi.h"

typedef struct {
    uint16_t default_version;   /* of a source without #version */
    bool has_implicit_includes; /* #include needs no #extension */
    bool searches_includers;    /* a quoted name is also sought beside each file that led to the current one */
    uint32_t warnings;          /* those that it may give by default, a bit each */
} Dialect;

const Dialect *dialect_of(demi_dialect dialect);

/* The name of the limit at `index` among those whose usual value differs from glslang's; null past the last. */
const char *dialect_limit(demi_dialect dialect, size_t index, int32_t *value);

/* stage.c: sets `*stage` if the preprocessed text of the source `name` has a #pragma shader_stage. */
void dialect_find_stage(Diagnostics *diagnostics, const char *name, const char *text, demi_stage *stage);

/* messages.c */

/* Prints a diagnostic, and the notes that follow it in the array. */
void dialect_print_message(const demi_printer *printer, const demi_diagnostic *diagnostic, size_t note_count);
void dialect_print_totals(const demi_printer *printer, demi_status status, unsigned errors, unsigned warnings);

#endif
