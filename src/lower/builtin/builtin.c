/* The table of hooks. A built-in function's row alone chooses how its calls are lowered (builtins/README.md). */
#include "lower/builtin/builtin.h"

#include "lower/builtin/internal.h"

static BuiltinHook *const hooks[LOWERING_COUNT] = {
    [LOWERING_NONE] = lower_instruction,

    /* This name is only for other phases to know the function by. */
    [LOWERING_MESH_OUTPUTS] = lower_instruction,

    [LOWERING_BITCAST] = lower_bitcast,
    [LOWERING_BY_WORDS] = lower_by_words,
    [LOWERING_IN_WORD] = lower_in_word,
    [LOWERING_DERIVATIVE] = lower_derivative,
    [LOWERING_SATURATE] = lower_saturate,
    [LOWERING_INTEGER_DOT] = lower_integer_dot,

    [LOWERING_SAMPLE] = lower_image_access,
    [LOWERING_PROJECT] = lower_image_access,
    [LOWERING_FETCH] = lower_image_access,
    [LOWERING_GATHER] = lower_image_access,
    [LOWERING_IMAGE_READ] = lower_image_access,
    [LOWERING_IMAGE_WRITE] = lower_image_access,
    [LOWERING_FOOTPRINT] = lower_image_access,
    [LOWERING_IMAGE_PROCESSING] = lower_image_processing,
    [LOWERING_BLOCK_MATCH] = lower_image_processing,
    [LOWERING_IMAGE_QUERY] = lower_image_query,
    [LOWERING_FRAGMENT_FETCH] = lower_fragment_fetch,

    [LOWERING_ATOMIC] = lower_atomic,
    [LOWERING_BARRIER] = lower_barrier,

    [LOWERING_MATRIX_MEMORY] = lower_matrix_memory,
    [LOWERING_TENSOR_MEMORY] = lower_tensor_memory,
    [LOWERING_MATRIX_PRODUCT] = lower_matrix_product,
    [LOWERING_VECTOR_MEMORY] = lower_vector_memory,
    [LOWERING_VECTOR_PRODUCT] = lower_vector_product,
    [LOWERING_TENSOR_ACCESS] = lower_tensor_access,

    [LOWERING_EMIT_VERTEX] = lower_emit_vertex,
    [LOWERING_EMIT_TASKS] = lower_emit_tasks,
    [LOWERING_INTERPOLATE] = lower_interpolate,
    [LOWERING_FLAT_INPUT] = lower_flat_input,
    [LOWERING_INTERLOCK] = lower_interlock,
    [LOWERING_BALLOT] = lower_ballot,

    [LOWERING_ABORT] = lower_abort,
};

Id lower_builtin(Lowerer *l, const Expr *call)
{
    assert(call->kind == EXPR_BUILTIN);
    const BuiltinFunction *row = call->builtin;
    lower_require(l, &row->need);

    assert(hooks[row->lowering] && "each `lower NAME` in the tables needs an entry above");
    return hooks[row->lowering](l, call);
}
