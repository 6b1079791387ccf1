/* Turning the tables' type patterns into types. */
#include "check/overload.h"

static bool image_suits(const BuiltinFunction *row, const Type *type)
{
    unsigned traits = type->traits;
    return type->kind == TYPE_IMAGE && (!row->image.any || traits & row->image.any) &&
           (traits & row->image.all) == row->image.all && !(traits & row->image.none) &&
           row->image.scalars >> type->scalar & 1;
}

static void bind_size(Candidate *candidate, unsigned variable, uint8_t size)
{
    if ((variable == SIZE_N || variable == SIZE_N_VECTOR) && !candidate->size)
        candidate->size = size;
    else if (variable == SIZE_C && !candidate->columns)
        candidate->columns = size;
}

bool signature_bind(const BuiltinFunction *row, Exprs arguments, Candidate *candidate)
{
    if (row->is_variadic ? arguments.count < row->parameters.count : arguments.count != row->parameters.count)
        return false;
    *candidate = (Candidate){.row = row};
    for (uint32_t i = 0; i < row->parameters.count; i++) {
        const TypePattern *pattern = &builtin_parameters[row->parameters.first + i].type;
        const Type *type = type_without_arrays(arguments.items[i]->type);
        if (pattern->kind == PATTERN_IMAGE && pattern->scalar == SCALAR_G) {
            if (!candidate->image && !image_suits(row, type))
                return false;
            candidate->image = candidate->image ? candidate->image : type;
        } else if (pattern->kind == PATTERN_NUMERIC) {
            if (!type_is_basic(type))
                return false;
            bind_size(candidate, pattern->rows, type->rows);
            bind_size(candidate, pattern->columns, type->columns);
            if (pattern->scalar == SCALAR_T && !candidate->scalar)
                candidate->scalar = type->scalar;
        }
    }
    return true;
}

/* 0 if the pattern rules it out. */
static unsigned resolve_size(const Candidate *candidate, unsigned size)
{
    if (size < SIZE_N)
        return size;
    if (size > SIZE_C)
        return image_size(candidate->image->traits, size);
    unsigned value = size == SIZE_C ? candidate->columns : candidate->size;
    return size == SIZE_N || value > 1 ? value : 0;
}

static const Type *numeric_type(Checker *c, const TypePattern *pattern, const Candidate *candidate)
{
    unsigned scalar = pattern->scalar == SCALAR_T   ? candidate->scalar
                      : pattern->scalar == SCALAR_G ? candidate->image->scalar
                                                    : pattern->scalar;
    unsigned rows = resolve_size(candidate, pattern->rows), columns = resolve_size(candidate, pattern->columns);
    return rows && columns ? type_numeric(c->types, (ScalarId)scalar, rows, columns) : NULL;
}

static const Type *element_type(Checker *c, const TypePattern *pattern, const Candidate *candidate, Exprs arguments,
                                const Type *argument)
{
    switch (pattern->kind) {
    case PATTERN_VOID:
        return c->types->none;
    case PATTERN_NUMERIC:
        return numeric_type(c, pattern, candidate);
    case PATTERN_IMAGE:
        return pattern->scalar == SCALAR_G ? candidate->image
                                           : type_image(c->types, (ScalarId)pattern->scalar, pattern->detail);
    case PATTERN_OPAQUE:
        return argument && type_is_opaque_of(argument, (OpaqueId)pattern->detail)
                   ? argument
                   : type_opaque(c->types, (OpaqueId)pattern->detail, SCALAR_NONE, NULL, 0, NULL);
    case PATTERN_ARRAY:
        return argument && argument->kind == TYPE_ARRAY ? argument : NULL;
    case PATTERN_STRING:
        return c->types->string;
    case PATTERN_FUNCTION:
        return c->types->function;
    case PATTERN_TYPEOF:
        return arguments.items[pattern->detail]->type;
    default:
        return argument && argument->kind != TYPE_VOID ? argument : NULL;
    }
}

const Type *pattern_type(Checker *c, const TypePattern *pattern, const Candidate *candidate, Exprs arguments,
                         const Type *argument)
{
    const Type *type = element_type(c, pattern, candidate, arguments, argument);
    if (!type || !pattern->length)
        return type;
    if (pattern->length == PATTERN_UNSIZED && argument && argument->kind == TYPE_ARRAY && argument->element == type)
        return argument;
    return type_array(c->types, type, pattern->length == PATTERN_UNSIZED ? 0 : pattern->length, NULL);
}

static void spell_pattern(Checker *c, Text *text, const TypePattern *pattern)
{
    bool is_concrete = pattern->kind <= PATTERN_OPAQUE && pattern->scalar < SCALAR_T && pattern->rows < SIZE_N &&
                       pattern->columns < SIZE_N;
    const char *scalar = pattern->scalar < SCALAR_T    ? table_text + scalars[pattern->scalar].name
                         : pattern->scalar == SCALAR_T ? "T"
                                                       : "texel";
    if (is_concrete) {
        type_spell(text, pattern_type(c, pattern, &(Candidate){0}, (Exprs){0}, NULL));
    } else if (pattern->kind == PATTERN_NUMERIC) {
        text_add(text, scalar);
        text_format(text,
                    pattern->columns > 1                            ? " matrix"
                    : pattern->rows >= SIZE_N_VECTOR                ? " vector"
                    : pattern->rows == SIZE_N || pattern->rows == 1 ? ""
                                                                    : " vector of %u",
                    pattern->rows);
    } else {
        text_add(text, pattern->kind == PATTERN_IMAGE ? "S" : "any");
    }
}

void signature_spell(Checker *c, Text *text, const BuiltinFunction *row)
{
    text_format(text, "%s(", word_text(row->word));
    for (unsigned i = 0; i < row->parameters.count; i++) {
        const BuiltinParameter *parameter = &builtin_parameters[row->parameters.first + i];
        text_format(text, "%s%s", i ? ", " : "", parameter->passing == PASS_OUT ? "out " : "");
        spell_pattern(c, text, &parameter->type);
        text_format(text, " %s", word_text(parameter->name));
    }
    text_add(text, ")");
    const char *joint = " where T is of ";
    for (ScalarId scalar = 1; scalar < SCALAR_COUNT; scalar++) {
        if (row->scalars >> scalar & 1 && gate_is_open(c->language, scalars[scalar].overloads)) {
            text_format(text, "%s%s", joint, table_text + scalars[scalar].name);
            joint = ", ";
        }
    }
}
