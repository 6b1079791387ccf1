/* The signatures of built-in functions. A row's parameters are type patterns, which may mention the row's variables
 * (builtins/README.md, "Type families"). A call binds the variables, and each pattern then stands for one type. */
#include "check/expression/expression.h"
#include "check/expression/internal.h"

#include <assert.h>

/* Binding the variables */

/* Whether the row's S may be this type. */
static bool image_suits(const BuiltinFunction *row, const Type *type)
{
    if (type->kind != TYPE_IMAGE)
        return false;

    unsigned traits = type->traits;
    if (row->image.any && !(traits & row->image.any))
        return false;
    if ((traits & row->image.all) != row->image.all || traits & row->image.none)
        return false;

    for (size_t i = 0; i < COUNT_OF(row->image.excepted); i++)
        if (traits == row->image.excepted[i])
            return false;
    return row->image.scalars >> type->scalar & 1;
}

static bool bind_image(Candidate *candidate, const Type *type)
{
    if (candidate->image)
        return true;
    if (!image_suits(candidate->row, type))
        return false;

    candidate->image = type;
    return true;
}

/* `variable` is a pattern's rows or columns. Nothing is bound if that is a plain number, or follows from the image. */
static void bind_size(Candidate *candidate, unsigned variable, uint8_t size)
{
    if ((variable == SIZE_N || variable == SIZE_N_VECTOR) && !candidate->size)
        candidate->size = size;
    else if (variable == SIZE_C && !candidate->columns)
        candidate->columns = size;
}

/* Whether the pattern is T or V, or has their size, as T.bool has. */
static bool has_size_of_call(const TypePattern *pattern)
{
    return (pattern->rows == SIZE_N || pattern->rows == SIZE_N_VECTOR) && pattern->columns == 1;
}

static bool bind_long_vector(Candidate *candidate, const TypePattern *pattern, const Type *type)
{
    if (type->kind != TYPE_LONG_VECTOR || !has_size_of_call(pattern) || !long_vector_suits(type, candidate->row))
        return false;

    if (!candidate->long_vector)
        candidate->long_vector = type;
    return true;
}

static bool bind_numeric(Candidate *candidate, const TypePattern *pattern, const Type *type)
{
    if (!type_is_basic(type) && !bind_long_vector(candidate, pattern, type))
        return false;

    bind_size(candidate, pattern->rows, type->rows);
    bind_size(candidate, pattern->columns, type->columns);
    if (pattern->scalar == SCALAR_T && !candidate->scalar)
        candidate->scalar = type->scalar;
    return true;
}

static bool bind_parameter(Candidate *candidate, const TypePattern *pattern, const Type *argument)
{
    const Type *type = type_without_arrays(argument);
    if (pattern->kind == PATTERN_IMAGE && pattern->scalar == SCALAR_G)
        return bind_image(candidate, type);
    if (pattern->kind == PATTERN_NUMERIC)
        return bind_numeric(candidate, pattern, type);
    return true;
}

bool signature_bind(const BuiltinFunction *row, Exprs arguments, Candidate *candidate)
{
    Span parameters = row->parameters;
    if (arguments.count < parameters.count || (arguments.count > parameters.count && !row->is_variadic))
        return false;

    *candidate = (Candidate){.row = row};
    for (uint32_t i = 0; i < parameters.count; i++)
        if (!bind_parameter(candidate, &builtin_parameters[parameters.first + i].type, arguments.items[i]->type))
            return false;
    return true;
}

/* From patterns to types */

/* The number that a pattern's rows or columns stand for. 0 if a vector or a matrix would have only one. */
static unsigned resolve_size(const Candidate *candidate, unsigned size)
{
    if (size < SIZE_N)
        return size;
    if (size == SIZE_N)
        return candidate->size;
    if (size == SIZE_N_VECTOR)
        return candidate->size > 1 ? candidate->size : 0;
    if (size == SIZE_C)
        return candidate->columns > 1 ? candidate->columns : 0;

    assert(candidate->image);
    return image_size(candidate->image->traits, size);
}

static ScalarId resolve_scalar(const Candidate *candidate, unsigned scalar)
{
    if (scalar == SCALAR_T)
        return (ScalarId)candidate->scalar;
    if (scalar == SCALAR_G)
        return (ScalarId)candidate->image->scalar;
    return (ScalarId)scalar;
}

static const Type *numeric_type(Checker *c, const TypePattern *pattern, const Candidate *candidate)
{
    if (candidate->long_vector && has_size_of_call(pattern))
        return type_with_scalar(c->types, candidate->long_vector, resolve_scalar(candidate, pattern->scalar));

    unsigned rows = resolve_size(candidate, pattern->rows);
    unsigned columns = resolve_size(candidate, pattern->columns);
    if (rows == 0 || columns == 0)
        return NULL;

    return type_numeric(c->types, resolve_scalar(candidate, pattern->scalar), rows, columns);
}

static const Type *image_type(Checker *c, const TypePattern *pattern, const Candidate *candidate)
{
    if (pattern->scalar == SCALAR_G)
        return candidate->image;
    return type_image(c->types, (ScalarId)pattern->scalar, pattern->detail);
}

/* A pattern such as `coopmat` takes that type with any arguments. */
static const Type *opaque_type(Checker *c, const TypePattern *pattern, const Type *argument)
{
    OpaqueId id = (OpaqueId)pattern->detail;
    if (argument && type_is_opaque_of(argument, id))
        return argument;
    return type_opaque(c->types, id, SCALAR_NONE, NULL, 0, NULL);
}

/* Like pattern_type, but without the pattern's brackets. */
static const Type *element_type(Checker *c, const TypePattern *pattern, const Candidate *candidate, Exprs arguments,
                                const Type *argument)
{
    switch (pattern->kind) {
    case PATTERN_VOID:
        return c->types->none;
    case PATTERN_NUMERIC:
        return numeric_type(c, pattern, candidate);
    case PATTERN_IMAGE:
        return image_type(c, pattern, candidate);
    case PATTERN_OPAQUE:
        return opaque_type(c, pattern, argument);
    case PATTERN_ARRAY:
        return argument && argument->kind == TYPE_ARRAY ? argument : NULL;
    case PATTERN_STRING:
        return c->types->string;
    case PATTERN_FUNCTION:
        return c->types->function;
    case PATTERN_TYPEOF:
        assert(pattern->detail < arguments.count);
        return arguments.items[pattern->detail]->type;
    default:
        return argument && argument->kind != TYPE_VOID ? argument : NULL;
    }
}

const Type *pattern_type(Checker *c, const TypePattern *pattern, const Candidate *candidate, Exprs arguments,
                         const Type *argument)
{
    const Type *element = element_type(c, pattern, candidate, arguments, argument);
    if (!element || pattern->length == 0)
        return element;
    if (pattern->length != PATTERN_UNSIZED)
        return type_array(c->types, element, pattern->length, NULL);

    /* Empty brackets take an array of any size. */
    if (argument && argument->kind == TYPE_ARRAY && argument->element == element)
        return argument;
    return type_array(c->types, element, 0, NULL);
}

/* Spelling signatures */

/* Whether the pattern stands for the same type in every call. */
static bool is_concrete(const TypePattern *pattern)
{
    switch (pattern->kind) {
    case PATTERN_VOID:
    case PATTERN_NUMERIC:
    case PATTERN_IMAGE:
    case PATTERN_OPAQUE:
        return pattern->scalar < SCALAR_COUNT && pattern->rows < SIZE_N && pattern->columns < SIZE_N;
    default:
        return false;
    }
}

static void spell_numeric_pattern(Text *text, const TypePattern *pattern)
{
    if (pattern->scalar == SCALAR_T)
        text_add(text, "T");
    else if (pattern->scalar == SCALAR_G)
        text_add(text, "texel");
    else
        text_add(text, table_text + scalars[pattern->scalar].name);

    if (pattern->columns > 1)
        text_add(text, " matrix");
    else if (pattern->rows > SIZE_N)
        text_add(text, " vector");
    else if (pattern->rows != SIZE_N && pattern->rows != 1)
        text_format(text, " vector of %u", pattern->rows);
}

static void spell_pattern(Checker *c, Text *text, const TypePattern *pattern)
{
    if (is_concrete(pattern))
        type_spell(text, type_of_pattern(c, pattern));
    else if (pattern->kind == PATTERN_NUMERIC)
        spell_numeric_pattern(text, pattern);
    else
        text_add(text, pattern->kind == PATTERN_IMAGE ? "S" : "any");
}

/* Lists the scalars that T may have in this shader. */
static void spell_scalars(Checker *c, Text *text, const BuiltinFunction *row)
{
    const char *separator = " where T is of ";
    for (ScalarId scalar = SCALAR_NONE + 1; scalar < SCALAR_COUNT; scalar++) {
        if (row->scalars >> scalar & 1 && gate_is_open(c->language, scalars[scalar].overloads)) {
            text_format(text, "%s%s", separator, table_text + scalars[scalar].name);
            separator = ", ";
        }
    }
}

void signature_spell(Checker *c, Text *text, const BuiltinFunction *row)
{
    text_format(text, "%s(", known_text(row->known));
    for (unsigned i = 0; i < row->parameters.count; i++) {
        const BuiltinParameter *parameter = &builtin_parameters[row->parameters.first + i];
        if (i > 0)
            text_add(text, ", ");
        if (parameter->passing == PASS_OUT)
            text_add(text, "out ");
        spell_pattern(c, text, &parameter->type);
        text_format(text, " %s", known_text(parameter->name));
    }
    text_add(text, ")");

    spell_scalars(c, text, row);
}
