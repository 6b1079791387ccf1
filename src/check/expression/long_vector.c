/* Vectors of any size: vector<T, N> (GL_EXT_long_vector) and coopvecNV<T, N> (GL_NV_cooperative_vector).
 *
 * Both are a TYPE_LONG_VECTOR. They share the operators, constructors and built-in functions of plain vectors, of which
 * a cooperative vector has fewer. Neither is folded: one that is made of constants is a specialization constant. */
#include "base/limits.h"
#include "check/expression/expression.h"
#include "check/expression/internal.h"

enum { FEWEST_PLAIN = 2, MOST_PLAIN = 4 };

static const Type *specialized_type(Checker *c, OpaqueId id, ScalarId scalar, Expr *size, int64_t default_size)
{
    if (scalars[size->type->scalar].width != 32)
        return check_error(c, size->at, "a vector's size must be an int or a uint")->type;

    uint32_t length = (uint32_t)MIN(MAX(default_size, 1), LIMIT_VECTOR_COMPONENTS);
    return type_long_vector(c->types, id, scalar, length, size);
}

const Type *long_vector_type(Checker *c, Location at, OpaqueId id, Exprs arguments)
{
    ScalarId scalar = generic_scalar_argument(c, at, id, arguments);
    if (scalar == SCALAR_NONE)
        return c->types->error;

    if (id == OPAQUE_COOPVEC) {
        c->unit->needs_memory_model = true;
        c->unit->needs_storage_buffers = true;
        if (scalar == SCALAR_BOOL)
            return check_error(c, at, "a cooperative vector cannot hold bools")->type;
    }

    Expr *size = arguments.items[1];
    int64_t length = 0;
    if (!expr_constant_integer(c, size, "a vector's size", &length))
        return c->types->error;
    if (!expr_is_constant(size))
        return specialized_type(c, id, scalar, size, length);

    if (length < 1 || length > LIMIT_VECTOR_COMPONENTS)
        return check_error(c, size->at, "a vector's size must be from 1 to the limit of %u", LIMIT_VECTOR_COMPONENTS)
            ->type;
    if (id == OPAQUE_LONG_VECTOR && length >= FEWEST_PLAIN && length <= MOST_PLAIN)
        return type_vector(c->types, scalar, (unsigned)length);
    return type_long_vector(c->types, id, scalar, (uint32_t)length, NULL);
}

/* The functions that GL_NV_cooperative_vector lists. */
static bool takes_cooperative_vectors(const BuiltinFunction *row)
{
    static const uint32_t instructions[] = {
        SpvGlslFma,  SpvGlslExp,  SpvGlslLog,  SpvGlslTanh, SpvGlslAtan,   SpvGlslStep,   SpvGlslFMin,   SpvGlslSMin,
        SpvGlslUMin, SpvGlslFMax, SpvGlslSMax, SpvGlslUMax, SpvGlslFClamp, SpvGlslSClamp, SpvGlslUClamp,
    };

    for (size_t i = 0; i < COUNT_OF(instructions); i++)
        if (row->set == SET_GLSL && row->instruction == instructions[i])
            return true;
    return false;
}

bool long_vector_suits(const Type *vector, const BuiltinFunction *row)
{
    bool makes_matrix = row->result.kind == PATTERN_NUMERIC && row->result.columns > 1;
    if (makes_matrix)
        return false;
    if (!type_is_general_long_vector(vector))
        return takes_cooperative_vectors(row);
    if (row->set != SET_CORE && row->set != SET_GLSL)
        return false;

    /* The other hooks are for images, memory, stage inputs and packed words, whose sizes are fixed. */
    switch (row->lowering) {
    case LOWERING_NONE:
    case LOWERING_BITCAST:
    case LOWERING_BY_WORDS:
    case LOWERING_IN_WORD:
    case LOWERING_DERIVATIVE:
    case LOWERING_SATURATE:
        return true;
    default:
        return false;
    }
}
