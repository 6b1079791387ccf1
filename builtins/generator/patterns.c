/* Types as the tables spell them, turned into TypePatterns; see "Type families" in builtins/README.md. */
#include "generator.h"

#include <string.h>

/* The families of numeric types. Scalar "t" is the row's T, and "g" is the scalar of its image's texels. */
static const struct {
    char spelling[16], scalar[4], rows[16], columns[16];
} families[] = {
    {"T", "t", "SIZE_N", "1"},
    {"V", "t", "SIZE_N_VECTOR", "1"},
    {"T.scalar", "t", "1", "1"},
    {"T.2", "t", "2", "1"},
    {"T.3", "t", "3", "1"},
    {"T.4", "t", "4", "1"},
    {"M", "t", "SIZE_N_VECTOR", "SIZE_C"},
    {"M.square", "t", "SIZE_N_VECTOR", "SIZE_N_VECTOR"},
    {"M.transposed", "t", "SIZE_C", "SIZE_N_VECTOR"},
    {"M.column", "t", "SIZE_N_VECTOR", "1"},
    {"M.row", "t", "SIZE_C", "1"},
    {"S.texel", "g", "SIZE_TEXEL", "1"},
    {"S.4", "g", "4", "1"},
    {"S.scalar", "g", "1", "1"},
    {"S.coord", "t", "SIZE_COORD", "1"},
    {"S.compared", "t", "SIZE_COMPARED", "1"},
    {"S.location", "t", "SIZE_LOCATION", "1"},
    {"S.projected", "t", "SIZE_PROJECTED", "1"},
    {"S.gradient", "t", "SIZE_DIMENSIONS", "1"},
    {"S.offset", "int", "SIZE_DIMENSIONS", "1"},
    {"S.position", "int", "SIZE_POSITION", "1"},
    {"S.size", "int", "SIZE_EXTENT", "1"},
};

/* The spellings that match any argument of a kind. Each has the name of its PatternKind. */
static const char wildcards[][12] = {"any", "array", "string", "function", "block", "struct"};

/* `rows` and `columns` are C expressions. */
static const char *sized_pattern(const char *scalar, const char *rows, const char *columns)
{
    return format(".kind = PATTERN_NUMERIC, .scalar = SCALAR_%s, .rows = %s, .columns = %s", upper_case(scalar), rows,
                  columns);
}

const char *numeric_pattern(const char *scalar, int rows, int columns)
{
    return sized_pattern(scalar, format("%d", rows), format("%d", columns));
}

const char *other_pattern(const char *kind, const char *scalar, const char *detail)
{
    return format(".kind = PATTERN_%s, .scalar = SCALAR_%s, .rows = 1, .columns = 1, .detail = %s", upper_case(kind),
                  upper_case(scalar), detail);
}

/* Null if `spelling` is no family of numeric types. */
static const char *family_pattern(const Generator *g, const char *spelling)
{
    for (size_t i = 0; i < COUNT_OF(families); i++)
        if (same(spelling, families[i].spelling))
            return sized_pattern(families[i].scalar, families[i].rows, families[i].columns);

    /* T.bool and V.bool have the size of T or V, and another scalar. */
    const char *scalar = after_prefix(spelling, "T.");
    if (map_get(&g->scalars, scalar))
        return sized_pattern(scalar, "SIZE_N", "1");
    scalar = after_prefix(spelling, "V.");
    if (map_get(&g->scalars, scalar))
        return sized_pattern(scalar, "SIZE_N_VECTOR", "1");
    return NULL;
}

/* The members of the pattern for a type that is no array. */
static const char *element_pattern(const Generator *g, const Row *row, const char *spelling)
{
    const char *keyword = map_get(&g->type_keywords, spelling);
    if (keyword)
        return keyword;
    if (same(spelling, "S"))
        return other_pattern("image", "g", "0");

    const char *argument = after_prefix(spelling, "typeof.");
    if (argument)
        return other_pattern("typeof", "none", argument);

    for (size_t i = 0; i < COUNT_OF(wildcards); i++)
        if (same(spelling, wildcards[i]))
            return other_pattern(spelling, "none", "0");

    const char *family = family_pattern(g, spelling);
    if (!family)
        row_fail(row, "unknown type", spelling);
    return family;
}

const char *type_pattern(const Generator *g, const Row *row, const char *spelling)
{
    List parts = split(spelling, "[]");
    const char *length = "0";
    if (strchr(spelling, '['))
        length = parts.count > 1 ? parts.items[1] : "PATTERN_UNSIZED";
    return format("{%s, .length = %s}", element_pattern(g, row, parts.items[0]), length);
}

const char *scalar_mask(const Generator *g, const Row *row, const char *alternatives)
{
    Buffer mask = {0};
    append(&mask, "0");

    List names = split(alternatives, "|");
    for (int i = 0; i < names.count; i++) {
        const char *set = map_get(&g->scalar_sets, names.items[i]);
        int scalar = map_find(&g->scalars, names.items[i]);
        if (set)
            append(&mask, " | %s", set);
        else if (scalar >= 0)
            append(&mask, " | 1U << %d", scalar);
        else
            row_fail(row, "unknown scalar", names.items[i]);
    }
    return contents(&mask);
}
