/* The entry point's execution modes. */
#include "lower/modes.h"

#include "lower/constant.h"
#include "lower/intrinsic.h"
#include "lower/type.h"

struct ModesState {
    Words declared;
};

static struct ModesState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->modes_state);
}

static bool has_mode(Lowerer *l, uint32_t mode)
{
    const Words *declared = &state(l)->declared;
    for (uint32_t i = 0; i < declared->count; i++)
        if (declared->items[i] == mode)
            return true;
    return false;
}

void lower_mode(Lowerer *l, const uint32_t *words, uint32_t count)
{
    uint32_t mode = words[0];
    if (has_mode(l, mode))
        return;
    VECTOR_PUSH(l->arena, state(l)->declared, mode);

    uint32_t start = stack_mark(l);
    PUSH(l, mode == SpvExecutionModeLocalSizeId ? SpvOpExecutionModeId : SpvOpExecutionMode, l->entry);
    spirv_add_words(l->b, &l->stack, words, count);
    stack_emit(l, SECTION_MODES, start);
}

static void declare_layout_modes(Lowerer *l, const LayoutItem *layout)
{
    for (const LayoutItem *item = layout; item; item = item->next) {
        const LayoutRow *row = item->row;
        l->b->at = item->at;
        lower_require(l, &row->need);

        uint32_t words[] = {row->spirv, item->value};
        if (row->effect == EFFECT_MODE)
            lower_mode(l, words, row->has_value ? 2 : 1);
    }
}

/* SPIR-V demands that a module state what GLSL has defaults for. */
static void declare_default_modes(Lowerer *l)
{
    const LayoutItem *inputs = l->unit->inputs;
    Stage stage = l->language->stage;

    if (stage == STAGE_FRAGMENT && !has_mode(l, SpvExecutionModeOriginUpperLeft))
        LOWER_MODE(l, lower_is_for_vulkan(l) ? SpvExecutionModeOriginUpperLeft : SpvExecutionModeOriginLowerLeft);
    if (layout_find(inputs, LAYOUT_POST_DEPTH_COVERAGE))
        LOWER_MODE(l, SpvExecutionModeEarlyFragmentTests);

    /* This has no effect if layout(invocations) has declared the mode already. */
    if (stage == STAGE_GEOMETRY)
        LOWER_MODE(l, SpvExecutionModeInvocations, 1);

    if (stage == STAGE_EVALUATION && !layout_find(inputs, LAYOUT_SPACING))
        LOWER_MODE(l, SpvExecutionModeSpacingEqual);
    if (stage == STAGE_EVALUATION && !layout_find(inputs, LAYOUT_WINDING))
        LOWER_MODE(l, SpvExecutionModeVertexOrderCcw);
}

static void declare_transform_feedback(Lowerer *l)
{
    if (!l->unit->has_feedback)
        return;

    spirv_require(l->b, SpvCapabilityTransformFeedback);
    LOWER_MODE(l, SpvExecutionModeXfb);
}

/* The workgroup's size along one axis, if nothing is specialized. */
static uint32_t default_size(const Expr *size, unsigned axis)
{
    if (expr_is_constant(size))
        return (uint32_t)size->values[axis].bits;

    const Expr *component = size->operands[axis];
    if (expr_is_constant(component))
        return (uint32_t)component->values[0].bits;

    assert(component->kind == EXPR_VARIABLE);
    return (uint32_t)component->symbol->default_value->values[0].bits;
}

/* Returns whether the shader has a tile shading rate, from which the device chooses the workgroup's size. */
static bool declare_shading_rate(Lowerer *l)
{
    const LayoutItem *inputs = l->unit->inputs;
    uint32_t x = layout_value_or(inputs, LAYOUT_SHADING_RATE_XQCOM, 0);
    uint32_t y = layout_value_or(inputs, LAYOUT_SHADING_RATE_YQCOM, 0);
    uint32_t z = layout_value_or(inputs, LAYOUT_SHADING_RATE_ZQCOM, 0);
    if (!x && !y && !z)
        return false;

    LOWER_MODE(l, SpvExecutionModeTileShadingRateQCOM, MAX(x, 1), MAX(y, 1), MAX(z, 1));
    return true;
}

static bool has_local_size(const LayoutItem *inputs)
{
    static const LayoutId keys[] = {LAYOUT_LOCAL_SIZE_X,    LAYOUT_LOCAL_SIZE_Y,    LAYOUT_LOCAL_SIZE_Z,
                                    LAYOUT_LOCAL_SIZE_X_ID, LAYOUT_LOCAL_SIZE_Y_ID, LAYOUT_LOCAL_SIZE_Z_ID};

    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (layout_find(inputs, keys[i]))
            return true;
    return false;
}

static void declare_workgroup_size(Lowerer *l)
{
    const Expr *size = l->unit->workgroup_size;
    if (!size)
        return;

    /* Vulkan allows no LocalSize beside a shading rate. A size that the shader gives too is kept as glslang keeps it.
     */
    if (declare_shading_rate(l)) {
        if (has_local_size(l->unit->inputs))
            SPIRV_DECORATE(l->b, lower_constant(l, size), SpvDecorationBuiltIn, SpvBuiltInWorkgroupSize);
        return;
    }

    /* A size that can be specialized is given by the WorkgroupSize built-in, until SPIR-V 1.6 deprecates that. */
    bool is_specialized = !expr_is_constant(size);
    if (is_specialized && lower_has_spirv(l, 6)) {
        Id x = lower_constant(l, size->operands[0]);
        Id y = lower_constant(l, size->operands[1]);
        Id z = lower_constant(l, size->operands[2]);
        LOWER_MODE(l, SpvExecutionModeLocalSizeId, x, y, z);
        return;
    }

    LOWER_MODE(l, SpvExecutionModeLocalSize, default_size(size, 0), default_size(size, 1), default_size(size, 2));
    if (is_specialized)
        SPIRV_DECORATE(l->b, lower_constant(l, size), SpvDecorationBuiltIn, SpvBuiltInWorkgroupSize);
}

static void declare_indexing(Lowerer *l)
{
    if (!(l->language->pragmas & PRAGMA_64BIT_INDEXING))
        return;

    spirv_require(l->b, SpvCapabilityShader64BitIndexingEXT);
    LOWER_MODE(l, SpvExecutionModeShader64BitIndexingEXT);
}

static void declare_attribute_modes(Lowerer *l)
{
    for (const Attribute *attribute = l->unit->entry->attributes; attribute; attribute = attribute->next) {
        if (attribute->known == KNOWN_MAXIMALLY_RECONVERGES) {
            spirv_require_extension(l->b, "SPV_KHR_maximal_reconvergence", SPIRV_NEVER_CORE);
            LOWER_MODE(l, SpvExecutionModeMaximallyReconvergesKHR);
        } else if (attribute->known == KNOWN_SUBGROUP_UNIFORM_CONTROL_FLOW) {
            spirv_require_extension(l->b, "SPV_KHR_subgroup_uniform_control_flow", SPIRV_NEVER_CORE);
            LOWER_MODE(l, SpvExecutionModeSubgroupUniformControlFlowKHR);
        }
    }
}

static void declare_half_control(Lowerer *l, uint32_t mode, uint32_t capability)
{
    spirv_require(l->b, capability);
    LOWER_MODE(l, mode, scalars[SCALAR_HALF].width);
}

/* --half-rounding and --half-denormals become float controls, if the module has a half type. */
static void declare_half_controls(Lowerer *l)
{
    Id half = lower_declared_scalar(l, SCALAR_HALF);

    /* The capabilities are attributed to the source that first needed a half, or to no source if there is none. */
    l->b->at = l->b->origins.items[half];
    if (!half)
        return;

    if (l->options->half_rounding == HALF_ROUNDING_NEAREST)
        declare_half_control(l, SpvExecutionModeRoundingModeRTE, SpvCapabilityRoundingModeRTE);
    else if (l->options->half_rounding == HALF_ROUNDING_ZERO)
        declare_half_control(l, SpvExecutionModeRoundingModeRTZ, SpvCapabilityRoundingModeRTZ);

    if (l->options->half_denormals == HALF_DENORMALS_KEEP)
        declare_half_control(l, SpvExecutionModeDenormPreserve, SpvCapabilityDenormPreserve);
    else if (l->options->half_denormals == HALF_DENORMALS_FLUSH)
        declare_half_control(l, SpvExecutionModeDenormFlushToZero, SpvCapabilityDenormFlushToZero);
}

void lower_stage_modes(Lowerer *l)
{
    declare_layout_modes(l, l->unit->inputs);
    declare_layout_modes(l, l->unit->outputs);
    declare_default_modes(l);
    declare_transform_feedback(l);
    declare_workgroup_size(l);
    declare_indexing(l);
    declare_attribute_modes(l);
    declare_half_controls(l);
    lower_intrinsic_modes(l);
}
