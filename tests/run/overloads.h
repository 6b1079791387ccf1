/* The overloads that the language tables mark as foldable, with a concrete type for each parameter. */
#ifndef RUN_OVERLOADS_H
#define RUN_OVERLOADS_H

#include "language/tables.h"

enum { MOST_PARAMETERS = 4, MOST_COMPONENTS = 16 };

typedef struct {
    ScalarId scalar;
    int rows, columns;
    char name[16]; /* in GLSL */
} NumericType;

typedef struct {
    const char *name;
    FoldId fold;
    NumericType result, parameters[MOST_PARAMETERS];
    int count;
} FoldedOverload;

static inline int components_of(const NumericType *type)
{
    return type->rows * type->columns;
}

/* Visits each row that is folded by `fold`, for each of its scalars and in a few sizes. Returns the number of visits.
 * bfloat16 and the 8-bit floats are left out, since lavapipe lacks them. */
int visit_folded_overloads(FoldId fold, void (*visit)(const FoldedOverload *overload));

#endif
