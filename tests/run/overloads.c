#include "overloads.h"

#include "base/name.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

/* What the letters of a signature stand for. */
typedef struct {
    ScalarId scalar;
    int rows, columns;
} Binding;

/* 0 if the size cannot be so bound. */
static int bind_size(int size, Binding binding)
{
    if (size == SIZE_N)
        return binding.rows;
    if (size == SIZE_N_VECTOR)
        return binding.rows > 1 ? binding.rows : 0;
    if (size == SIZE_C)
        return binding.columns;

    ck_assert_int_le(size, 4);
    return size ? size : 1;
}

/* False if there is no such type, or the device lacks it. */
static bool bind_type(TypePattern pattern, Binding binding, NumericType *type)
{
    ck_assert_msg(pattern.kind == PATTERN_NUMERIC && !pattern.length, "only scalars, vectors and matrices are drawn");
    type->scalar = pattern.scalar == SCALAR_T ? binding.scalar : (ScalarId)pattern.scalar;
    type->rows = bind_size(pattern.rows, binding);
    type->columns = bind_size(pattern.columns, binding);

    const Scalar *scalar = &scalars[type->scalar];
    bool is_matrix = pattern.columns > 1;
    int least = is_matrix ? 2 : 1;
    if (type->rows < least || type->columns < least || scalar->is_conversion_only)
        return false;

    if (is_matrix)
        snprintf(type->name, sizeof type->name, "%s%dx%d", table_text + scalar->matrix, type->columns, type->rows);
    else if (type->rows > 1)
        snprintf(type->name, sizeof type->name, "%s%d", table_text + scalar->vector, type->rows);
    else
        snprintf(type->name, sizeof type->name, "%s", table_text + scalar->name);
    return true;
}

static bool bind_row(const BuiltinFunction *row, Binding binding, FoldedOverload *overload)
{
    memset(overload, 0, sizeof *overload);
    overload->name = known_text(row->known);
    overload->fold = (FoldId)row->fold;
    overload->count = (int)row->parameters.count;
    ck_assert_int_le(overload->count, MOST_PARAMETERS);

    for (int i = 0; i < overload->count; i++)
        if (!bind_type(builtin_parameters[row->parameters.first + i].type, binding, &overload->parameters[i]))
            return false;
    return bind_type(row->result, binding, &overload->result);
}

/* A row of fixed sizes is visited once. */
static int visit_sizes(const BuiltinFunction *row, ScalarId scalar, void (*visit)(const FoldedOverload *overload))
{
    static const int sizes[][2] = {{1, 1}, {2, 3}, {3, 2}, {4, 4}};
    char last[sizeof(NumericType){0}.name * 2] = "";
    int visits = 0;
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        FoldedOverload overload;
        if (!bind_row(row, (Binding){scalar, sizes[i][0], sizes[i][1]}, &overload))
            continue;

        char types[sizeof last];
        snprintf(types, sizeof types, "%s %s", overload.result.name, overload.parameters[0].name);
        if (strcmp(types, last) == 0)
            continue;
        memcpy(last, types, sizeof last);
        visit(&overload);
        visits++;
    }
    return visits;
}

static int visit_scalars(const BuiltinFunction *row, void (*visit)(const FoldedOverload *overload))
{
    if (!row->scalars)
        return visit_sizes(row, SCALAR_FLOAT, visit);

    int visits = 0;
    for (int scalar = 0; scalar < SCALAR_COUNT; scalar++)
        if (row->scalars >> scalar & 1)
            visits += visit_sizes(row, (ScalarId)scalar, visit);
    return visits;
}

int visit_folded_overloads(FoldId fold, void (*visit)(const FoldedOverload *overload))
{
    int visits = 0;
    for (int word = 0; word < KNOWN_COUNT; word++) {
        Span rows = known_names[word].functions;
        for (unsigned i = 0; i < rows.count; i++)
            if (builtin_functions[rows.first + i].fold == fold)
                visits += visit_scalars(&builtin_functions[rows.first + i], visit);
    }
    return visits;
}
