/* The table of the rules for calls of built-in functions, and those rules that belong to no larger family. */
#include "check/builtin/call_rules.h"

#include "base/compiler.h"
#include "check/builtin/builtin.h"
#include "check/expression/expression.h"

#include <assert.h>

/* interpolateAtCentroid and its like (GLSL 8.14.2). */
static bool check_interpolant(Checker *c, Expr *call)
{
    const Expr *input = call->operands[0];
    const Symbol *variable = expr_variable(input);
    if (!variable || variable->qualifiers.storage != STORAGE_IN || variable->is_parameter)
        return check_fail(c, call->at, "%s needs an input variable, or a part of one", builtin_call_name(call));

    if (input->type->scalar == SCALAR_HALF && call->builtin->set == SET_GLSL)
        report_warning(c->diagnostics, WARNING_HALF_INTERPOLATION, call->at,
                       "%s on a half input needs SPV_AMD_gpu_shader_half_float, and spirv-val refuses it",
                       builtin_call_name(call));

    bool is_struct_member = input->kind == EXPR_MEMBER && !type_is_block(input->operands[0]->type);
    if ((input->kind == EXPR_SWIZZLE || is_struct_member) && !check_has(c, FEATURE_INTERPOLATED_PARTS))
        return check_fail(c, call->at, "in ES %s takes no swizzle or member of a struct", builtin_call_name(call));
    return true;
}

/* GL_ARB_fragment_shader_interlock: main begins its critical section once, and then ends it once. */
static bool check_interlock_order(Checker *c, const Expr *call)
{
    uint32_t expected = call->builtin->instruction == SpvOpBeginInvocationInterlockEXT ? 0 : 1;
    if (c->interlock_calls != expected)
        return check_fail(c, call->at, "an interlock must begin once, and then end once");

    c->interlock_calls++;
    return true;
}

/* Every invocation must reach a tessellation control shader's barrier() (GLSL 8.16), or a fragment interlock. */
static bool check_control_barrier(Checker *c, Expr *call)
{
    bool is_in_main = c->function->name && c->function->name->known == KNOWN_MAIN;
    if (!is_in_main || VECTOR_LAST(c->scopes).is_conditional || c->has_returned)
        return check_fail(c, call->at, "%s must be in main, outside any branch or loop, and before any return",
                          builtin_call_name(call));
    return call->builtin->lowering != LOWERING_INTERLOCK || check_interlock_order(c, call);
}

/* Each type that is not in GL_KHR_shader_subgroup has its own GL_EXT_shader_subgroup_extended_types_ extension. */
static bool check_subgroup_type(Checker *c, Location at, const Scalar *scalar)
{
    if (scalar->kind == KIND_FLOAT)
        return scalar->width != 16 || check_require(c, at, FEATURE_SUBGROUP_HALF);

    switch (scalar->width) {
    case 8:
        return check_require(c, at, FEATURE_SUBGROUP_INT8);
    case 16:
        return check_require(c, at, FEATURE_SUBGROUP_INT16);
    case 64:
        return check_require(c, at, FEATURE_SUBGROUP_INT64);
    default:
        return true;
    }
}

static bool check_subgroup(Checker *c, Expr *call)
{
    const Expr *cluster = builtin_argument(call, KNOWN_CLUSTERSIZE);
    if (cluster && expr_is_constant(cluster) && count_set_bits(cluster->values[0].bits) != 1)
        return check_fail(c, cluster->at, "a cluster's size must be a power of two");

    return check_subgroup_type(c, call->at, &scalars[call->operands[0]->type->scalar]);
}

/* A ray query's function takes a bool to choose the committed intersection, and its instruction takes an integer. */
static bool check_committed(Checker *c, Expr *call)
{
    call->operands[1] = expr_convert_scalars(c, call->operands[1], SCALAR_INT, IS_EXPLICIT);
    return true;
}

/* For a row that comes after the specification's own, and is open where only glslang has the function. */
static bool check_overlooked(Checker *c, Expr *call)
{
    report_warning(c->diagnostics, WARNING_PORTABILITY, call->at, "%s needs an #extension line in this version",
                   builtin_call_name(call));
    return true;
}

/* What follows the format of debugPrintfEXT or abortEXT. */
static bool check_message(Checker *c, Expr *call)
{
    for (uint32_t i = 1; i < call->count; i++) {
        const Type *type = call->operands[i]->type;
        bool is_printed_address = type->kind == TYPE_REFERENCE && call->builtin->set == SET_PRINTF;
        if (!type_is_basic(type) && !is_printed_address)
            return check_fail(c, call->operands[i]->at, "a message cannot hold %T", type);
    }
    return true;
}

bool builtin_check_call(Checker *c, Expr *call)
{
    static BuiltinRule *const rules[CHECK_COUNT] = {
        [CHECK_SAMPLERLESS] = check_samplerless,
        [CHECK_TEXTURE] = check_texture,
        [CHECK_GATHER] = check_gather,
        [CHECK_FOOTPRINT] = check_footprint,
        [CHECK_IMAGE] = check_image,
        [CHECK_ATOMIC] = check_atomic,
        [CHECK_INTERPOLANT] = check_interpolant,
        [CHECK_CONTROL_BARRIER] = check_control_barrier,
        [CHECK_SUBGROUP] = check_subgroup,
        [CHECK_BARRIER] = check_barrier,
        [CHECK_ARRIVAL] = check_arrival,
        [CHECK_WAIT] = check_wait,
        [CHECK_COMMITTED] = check_committed,
        [CHECK_OVERLOOKED] = check_overlooked,
        [CHECK_MESSAGE] = check_message,
        [CHECK_MATRIX_MEMORY] = check_matrix_memory,
        [CHECK_MATRIX_PRODUCT] = check_matrix_product,
        [CHECK_REDUCTION] = check_reduction,
        [CHECK_TRANSPOSE] = check_transpose,
        [CHECK_PER_ELEMENT] = check_per_element,
        [CHECK_SATURATION] = check_saturation,
        [CHECK_NEW_TENSOR] = check_new_tensor,
        [CHECK_TENSOR] = check_tensor,
        [CHECK_VECTOR_MEMORY] = check_vector_memory,
        [CHECK_VECTOR_BUFFERS] = check_vector_buffers,
        [CHECK_VECTOR_PRODUCT] = check_vector_product,
        [CHECK_OUTER_PRODUCT] = check_outer_product,
        [CHECK_TENSOR_ACCESS] = check_tensor_access,
        [CHECK_TENSOR_SIZE] = check_tensor_size,
        [CHECK_ARRAY_CAST] = check_array_cast,
        [CHECK_SUBARRAY] = check_subarray,
        [CHECK_MATRIX_LINE] = check_matrix_line,
    };

    assert(call->kind == EXPR_BUILTIN && rules[call->builtin->check]);
    return rules[call->builtin->check](c, call);
}

/* An ExprVisitor. */
static bool report_ending_call(void *context, Expr *expr)
{
    if (expr->kind != EXPR_BUILTIN)
        return true;

    LoweringId lowering = (LoweringId)expr->builtin->lowering;
    if (lowering == LOWERING_ABORT || lowering == LOWERING_EMIT_TASKS)
        check_error(context, expr->at, "%s ends the invocation, so it cannot be in what leads to a loop's next pass",
                    builtin_call_name(expr));
    return true;
}

void builtin_check_continuing(Checker *c, Expr *expr)
{
    if (c->language->was_requested[EXTENSION_EXT_ABORT] || check_is_in(c, STAGES_TASK))
        expr_walk(expr, report_ending_call, c);
}
