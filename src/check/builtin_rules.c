/* The rules for built-in functions that their signatures cannot say. A row names one with `check`. */
#include "check/builtin_rules.h"

static const char *name_of(const Expr *call)
{
    return word_text(call->builtin->word);
}

static bool check_samplerless(Checker *c, Expr *call)
{
    unsigned traits = call->operands[0]->type->traits;
    return !(traits & IMAGE_TEXTURE) || (traits & IMAGE_BUFFER && call->builtin->lowering == LOWERING_FETCH) ||
           check_require(c, call->at, FEATURE_SAMPLERLESS);
}

static bool check_texture(Checker *c, Expr *call)
{
    const Expr *offset = builtin_argument(call, WORD_OFFSET);
    if (offset && !expr_is_constant_or_specialization(offset) &&
        !check_require(c, offset->at, FEATURE_VARIABLE_OFFSETS))
        return false;
    int32_t least = offset ? resource_limit(c, WORD_GL_MINPROGRAMTEXELOFFSET, 0) : 0,
            greatest = offset ? resource_limit(c, WORD_GL_MAXPROGRAMTEXELOFFSET, 0) : 0;
    for (uint32_t i = 0; offset && expr_is_constant(offset) && i < offset->type->components; i++)
        if (offset->values[i].integer < least || offset->values[i].integer > greatest)
            return check_that(c, false, offset->at, "a texel offset must be from %d to %d", least, greatest);
    return check_samplerless(c, call);
}

static bool check_gather(Checker *c, Expr *call)
{
    const Expr *offset = builtin_argument(call, WORD_OFFSET), *component = builtin_argument(call, WORD_COMP);
    if (component && expr_is_constant(component) && component->values[0].bits > 3)
        return check_that(c, false, component->at, "the component to gather must be from 0 to 3");
    return !offset || expr_is_constant_or_specialization(offset) ||
           check_require(c, offset->at, FEATURE_VARIABLE_GATHER_OFFSETS);
}

static bool check_image_atomic_format(Checker *c, const Expr *call, const Qualifiers *image)
{
    const LayoutItem *format = layout_find(image->layout, LAYOUT_FORMAT);
    const Symbol *variable = expr_variable(call->operands[0]);
    unsigned components = format ? format_atomic_components(format->row->spirv) : 0;
    bool is_half_vector = call->type->scalar == SCALAR_HALF && components > 1;
    if (!format && c->language->client == CLIENTS_CHECKER && call->builtin->instruction == SpvOpAtomicExchange &&
        type_is_float(call->type) && !c->language->is_es) {
        CHECK_PORTABLE(c, false, call->at, "%s needs an image of the format r32f", name_of(call));
        return true;
    }
    return check_that(c, components == 1 || is_half_vector || (variable && variable->is_parameter), call->at,
                      "%s needs an image of one 32- or 64-bit component, such as r32i", name_of(call));
}

static bool check_image(Checker *c, Expr *call)
{
    Qualifiers image = expr_qualifiers(call->operands[0]);
    unsigned lowering = call->builtin->lowering;
    bool reads = lowering == LOWERING_IMAGE_READ ||
                 (lowering == LOWERING_ATOMIC && call->builtin->instruction != SpvOpAtomicStore);
    bool writes = lowering == LOWERING_IMAGE_WRITE ||
                  (lowering == LOWERING_ATOMIC && call->builtin->instruction != SpvOpAtomicLoad);
    return check_that(c, !reads || !(image.flags & QUALIFIER_WRITEONLY), call->at, "%s cannot read a writeonly image",
                      name_of(call)) &&
           check_that(c, !writes || !(image.flags & QUALIFIER_READONLY), call->at, "%s cannot write a readonly image",
                      name_of(call)) &&
           (lowering != LOWERING_ATOMIC ||
            (check_image_atomic_format(c, call, &image) && check_atomic_operands(c, call)));
}

static bool check_atomic(Checker *c, Expr *call)
{
    const Expr *memory = call->operands[0];
    unsigned storage = expr_qualifiers(memory).storage;
    return check_that(c, storages[storage].is_memory, call->at, "%s needs a member of a buffer, or a shared variable",
                      name_of(call)) &&
           (call->builtin->instruction == SpvOpAtomicLoad || expr_check_writable(c, call->at, memory)) &&
           check_atomic_operands(c, call);
}

static bool check_interpolant(Checker *c, Expr *call)
{
    const Expr *input = call->operands[0];
    const Symbol *variable = expr_variable(input);
    if (!check_that(c, variable && variable->qualifiers.storage == STORAGE_IN && !variable->is_parameter, call->at,
                    "%s needs an input variable, or a part of one", name_of(call)))
        return false;
    if (input->type->scalar == SCALAR_HALF && call->builtin->set == SET_GLSL)
        report_warning(c->diagnostics, WARNING_HALF_INTERPOLATION, call->at,
                       "%s on a half input needs SPV_AMD_gpu_shader_half_float, and spirv-val refuses it",
                       name_of(call));
    return check_that(c,
                      !c->language->is_es || (input->kind != EXPR_SWIZZLE &&
                                              (input->kind != EXPR_MEMBER || type_is_block(input->operands[0]->type))),
                      call->at, "in ES %s takes no swizzle or member of a struct", name_of(call));
}

static bool check_control_barrier(Checker *c, Expr *call)
{
    bool is_plain = c->function->name && c->function->name->word == WORD_MAIN &&
                    !VECTOR_LAST(c->scopes).is_conditional && !c->has_returned;
    return check_that(c, is_plain, call->at, "%s must be in main, outside any branch or loop, and before any return",
                      name_of(call));
}

bool builtin_check_call(Checker *c, Expr *call)
{
    static BuiltinRule *const rules[CHECK_COUNT] = {
        [CHECK_SAMPLERLESS] = check_samplerless,
        [CHECK_TEXTURE] = check_texture,
        [CHECK_GATHER] = check_gather,
        [CHECK_IMAGE] = check_image,
        [CHECK_ATOMIC] = check_atomic,
        [CHECK_INTERPOLANT] = check_interpolant,
        [CHECK_CONTROL_BARRIER] = check_control_barrier,
        [CHECK_SUBGROUP] = check_subgroup,
        [CHECK_BARRIER] = check_barrier,
        [CHECK_ARRIVAL] = check_arrival,
        [CHECK_WAIT] = check_wait,
        [CHECK_COMMITTED] = check_committed,
        [CHECK_MATRIX_MEMORY] = check_matrix_memory,
        [CHECK_MATRIX_PRODUCT] = check_matrix_product,
        [CHECK_REDUCTION] = check_reduction,
        [CHECK_TRANSPOSE] = check_transpose,
        [CHECK_PER_ELEMENT] = check_per_element,
        [CHECK_SATURATION] = check_saturation,
        [CHECK_NEW_TENSOR] = check_new_tensor,
        [CHECK_TENSOR] = check_tensor,
    };
    return rules[call->builtin->check](c, call);
}
