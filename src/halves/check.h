/* --half-check: code that notices when an operation leaves the range of halves, and reports its line.
 *
 * Each operation calls a function that the module gets for its source file, so the shader's own blocks stay as they
 * are. */
#ifndef DEMI_HALVES_CHECK_H
#define DEMI_HALVES_CHECK_H

#include "halves/rewriter.h"

enum { MOST_CHECKED_OPERANDS = 3 };

/* A scalar, vector or matrix of 32-bit floats. */
typedef struct {
    Id id;
    Shape shape;
} CheckedValue;

typedef struct {
    CheckedValue result; /* what the operation gave */
    Id in_float;         /* what it gives when it is worked in float */
    CheckedValue operands[MOST_CHECKED_OPERANDS];
    unsigned operand_count;
    bool may_lose_any_result; /* a zero is wrong whatever the float is, and not only if that is tiny */
} CheckedOperation;

typedef struct {
    const char *name;
    Helper check;
} CheckedFile;

/* It starts zeroed, but for its first two members. */
typedef struct {
    Rewriter *rewriter;
    const HalfOptions *options;
    VECTOR(CheckedFile) files;
    Map sites; /* a site is a line that has checks: its number from 1, by file index and line */
    uint32_t site_count;
    Id seen, records; /* variables: a bit for each site, and the buffer */
} Checks;

/* For an operation at the builder's place in the source. */
void checks_emit(Checks *checks, const CheckedOperation *operation);

/* Call it once all the module's own functions have been emitted. */
void checks_define(Checks *checks);

/* report.c */

/* The parameters of a file's function. The first five are vec4s, and the rest uints. */
enum {
    CHECK_RESULT,
    CHECK_IN_FLOAT,
    CHECK_OPERANDS,
    CHECK_FLUSH_BOUND = CHECK_OPERANDS + MOST_CHECKED_OPERANDS, /* the bits of the least float that counts as large */
    CHECK_SITE,
    CHECK_LINE,
    CHECK_SIZES, /* as demi_half_record has them */
    CHECK_PARAMETER_COUNT
};

/* In the order of the public demi_half_fault. */
typedef enum { FAULT_OVERFLOW, FAULT_FLUSH, FAULT_NAN, FAULT_COUNT } HalfFault;

void report_declare_buffer(Checks *checks);
void report_emit(const Checks *checks, const CheckedFile *file, const Id *parameters, HalfFault fault);

#endif
