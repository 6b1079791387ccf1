/* The types of a random shader, and the conversions of GL_EXT_shader_explicit_arithmetic_types. */
#include "generator.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_PART = 6, LARGEST_SHAPE = 12 };

/* An integer converts to each integer below it here. */
const Scalar scalar_rows[SCALAR_COUNT] = {
    [BOOL] = {"bool", "b", NULL, BOOLEAN, 1, 28},           [INT8] = {"int8_t", "i8", NULL, SIGNED, 8, 6},
    [UINT8] = {"uint8_t", "u8", NULL, UNSIGNED, 8, 7},      [INT16] = {"int16_t", "i16", "s", SIGNED, 16, 14},
    [UINT16] = {"uint16_t", "u16", "us", UNSIGNED, 16, 15}, [INT] = {"int", "i", "", SIGNED, 32, 28},
    [UINT] = {"uint", "u", "u", UNSIGNED, 32, 28},          [INT64] = {"int64_t", "i64", "l", SIGNED, 64, 28},
    [UINT64] = {"uint64_t", "u64", "ul", UNSIGNED, 64, 28}, [HALF] = {"float16_t", "f16", ".0hf", FLOATING, 16, 10},
    [FLOAT] = {"float", "", ".0", FLOATING, 32, 22},        [DOUBLE] = {"double", "d", ".0lf", FLOATING, 64, 28},
};

bool converts_implicitly(const Scalar *from, const Scalar *to)
{
    if (from->kind == BOOLEAN || from > to)
        return from == to;
    return to->kind != FLOATING || from->width <= to->width;
}

const Shape *basic_shape(Generator *g, const Scalar *scalar, int columns, int rows)
{
    Shape *shape = &g->basics[scalar - scalar_rows][columns - 1][rows - 1];
    if (shape->form)
        return shape;
    *shape = (Shape){.scalar = scalar, .columns = columns, .rows = rows, .size = columns * rows};
    shape->form = columns > 1 ? MATRIX : rows > 1 ? VECTOR : SCALAR;
    shape->part_count = columns > 1 ? columns : rows > 1 ? rows : 0;
    for (int i = 0; i < shape->part_count; i++)
        shape->parts[i] = basic_shape(g, scalar, 1, columns > 1 ? rows : 1);
    if (columns > 1)
        snprintf(shape->name, sizeof shape->name, "%smat%dx%d", scalar->prefix, columns, rows);
    else if (rows > 1)
        snprintf(shape->name, sizeof shape->name, "%svec%d", scalar->prefix, rows);
    else
        snprintf(shape->name, sizeof shape->name, "%s", scalar->name);
    return shape;
}

const Scalar *random_scalar(Generator *g, int kinds)
{
    for (;;) {
        const Scalar *scalar =
            one_in(g, 5) ? &scalar_rows[random_below(g, SCALAR_COUNT)] : g->palette[random_below(g, PALETTE_SIZE)];
        if (scalar->kind & kinds)
            return scalar;
    }
}

const Shape *random_shape(Generator *g)
{
    if (g->aggregate_count && one_in(g, 4))
        return &g->aggregates[random_below(g, g->aggregate_count)];
    if (one_in(g, 7)) {
        const Scalar *scalar = random_scalar(g, FLOATING);
        int columns = 2 + random_below(g, 3);
        return basic_shape(g, scalar, columns, 2 + random_below(g, columns == 4 ? 2 : 3));
    }
    const Scalar *scalar = random_scalar(g, ANY_KIND);
    return basic_shape(g, scalar, 1, one_in(g, 2) ? 1 : 2 + random_below(g, 3));
}

const Shape *random_source(Generator *g, const Shape *shape)
{
    if (!shape->scalar)
        return shape;
    const Scalar *scalar = random_scalar(g, shape->form == MATRIX ? FLOATING : ANY_KIND);
    return converts_implicitly(scalar, shape->scalar) ? basic_shape(g, scalar, shape->columns, shape->rows) : shape;
}

static const Shape *random_part(Generator *g, int largest)
{
    for (;;) {
        const Shape *shape = random_shape(g);
        if (shape->size <= largest)
            return shape;
    }
}

static void declare_struct(Generator *g, Shape *shape)
{
    *shape = (Shape){.form = STRUCT};
    snprintf(shape->name, sizeof shape->name, "S%d", g->aggregate_count);
    emit_text(g, "struct %s {", shape->name);
    for (int count = 1 + random_below(g, MOST_PARTS); shape->part_count < count && shape->size < LARGEST_SHAPE;) {
        const Shape *member = random_part(g, LARGEST_SHAPE - shape->size);
        emit_text(g, " %s m%d;", member->name, shape->part_count);
        shape->parts[shape->part_count++] = member;
        shape->size += member->size;
    }
    emit_text(g, " };\n");
}

/* False if the shader has that array already. */
static bool make_array(Generator *g, Shape *shape)
{
    const Shape *element = random_part(g, LARGEST_PART);
    int length = 1 + random_below(g, element->size > LARGEST_SHAPE / MOST_PARTS ? 2 : MOST_PARTS);
    *shape = (Shape){.form = ARRAY, .part_count = length, .size = length * element->size};
    for (int i = 0; i < length; i++)
        shape->parts[i] = element;
    int base = (int)strcspn(element->name, "[");
    snprintf(shape->name, sizeof shape->name, "%.*s[%d]%.12s", base, element->name, length, element->name + base);
    for (const Shape *other = g->aggregates; other < shape; other++)
        if (strcmp(other->name, shape->name) == 0)
            return false;
    return true;
}

void declare_shapes(Generator *g)
{
    g->palette[0] = &scalar_rows[HALF + random_below(g, 3)];
    for (int i = 1; i < PALETTE_SIZE; i++)
        g->palette[i] = &scalar_rows[random_below(g, SCALAR_COUNT)];
    for (int count = 1 + random_below(g, MOST_AGGREGATES); g->aggregate_count < count; g->aggregate_count++) {
        Shape *shape = &g->aggregates[g->aggregate_count];
        if (one_in(g, 2) || !make_array(g, shape))
            declare_struct(g, shape);
    }
}

void emit_literal(Generator *g, const Scalar *scalar, int64_t value)
{
    if (!scalar->suffix || value < 0)
        emit_text(g, "%s(%" PRId64 ")", scalar->name, value);
    else if (scalar->kind != FLOATING && one_in(g, 4))
        emit_text(g, "0x%" PRIX64 "%s", (uint64_t)value, scalar->suffix);
    else
        emit_text(g, "%" PRId64 "%s", value, scalar->suffix);
}
