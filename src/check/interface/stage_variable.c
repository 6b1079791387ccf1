/* What a stage's inputs and outputs may be (GLSL 4.3.4, 4.3.6). Each check reports the first rule that is broken, and
 * returns whether none is. */
#include "check/interface/interface.h"
#include "check/interface/internal.h"

#include <assert.h>

bool stage_allows_invariant_inputs(const Checker *c)
{
    return check_has(c, FEATURE_INVARIANT_INPUTS) && !check_is_in(c, STAGES_VERTEX);
}

/* What any input or output may have. The mesh qualifiers here are keywords only in the stages that they suit. */
#define COMMON_FLAGS (QUALIFIER_PRECISE | QUALIFIER_NONUNIFORM | (QUALIFIERS_MESH & ~QUALIFIER_PER_PRIMITIVE))

#define PER_VERTEX_FLAGS (QUALIFIER_PER_VERTEX | QUALIFIER_PER_VERTEX_NV)

/* What any value that passes from one stage to another may have. */
#define INTERSTAGE_FLAGS ((QUALIFIERS_INTERPOLATION & ~PER_VERTEX_FLAGS) | QUALIFIER_CENTROID | QUALIFIER_SAMPLE)

static uint64_t input_flags(const Checker *c)
{
    uint64_t flags = COMMON_FLAGS;
    if (!check_is_in(c, STAGES_VERTEX))
        flags |= INTERSTAGE_FLAGS;
    if (check_is_in(c, STAGES_FRAGMENT))
        flags |= PER_VERTEX_FLAGS | QUALIFIER_PER_PRIMITIVE;
    if (check_is_in(c, STAGES_EVALUATION))
        flags |= QUALIFIER_PATCH;
    if (stage_allows_invariant_inputs(c))
        flags |= QUALIFIER_INVARIANT;
    return flags;
}

static uint64_t output_flags(const Checker *c)
{
    uint64_t flags = COMMON_FLAGS | QUALIFIER_INVARIANT;
    if (!check_is_in(c, STAGES_FRAGMENT))
        flags |= INTERSTAGE_FLAGS;
    if (check_is_in(c, STAGES_MESH))
        flags |= QUALIFIER_PER_PRIMITIVE;
    if (check_is_in(c, STAGES_CONTROL))
        flags |= QUALIFIER_PATCH;
    return flags;
}

uint64_t stage_variable_flags(const Checker *c, unsigned storage)
{
    assert(storage_is(storage, STORAGES_IN | STORAGES_OUT));
    return storage == STORAGE_IN ? input_flags(c) : output_flags(c);
}

static bool is_vertex_input(const Checker *c, const Qualifiers *qualifiers)
{
    return qualifiers->storage == STORAGE_IN && check_is_in(c, STAGES_VERTEX);
}

static bool is_fragment_output(const Checker *c, const Qualifiers *qualifiers)
{
    return qualifiers->storage == STORAGE_OUT && check_is_in(c, STAGES_FRAGMENT);
}

/* The forbidden_ functions return what a variable's type may not hold, as bits of Type.holds. */
static uint32_t forbidden_in_vertex_input(const Checker *c)
{
    return check_has(c, FEATURE_ARRAY_ATTRIBUTES) ? HOLDS_STRUCT : HOLDS_STRUCT | HOLDS_ARRAY;
}

/* ES has no inputs or outputs that are arrays or structs of further arrays or structs. */
static bool is_nested_too_deeply(const Checker *c, const Type *type)
{
    return type->depth > 1 && !check_has(c, FEATURE_NESTED_STAGE_AGGREGATES);
}

static uint32_t forbidden_in_fragment_output(const Checker *c, const Type *type)
{
    uint32_t forbidden = HOLDS_STRUCT | HOLDS_MATRIX | 1U << SCALAR_DOUBLE | 1U << SCALAR_INT64 | 1U << SCALAR_UINT64;
    if (is_nested_too_deeply(c, type))
        forbidden |= HOLDS_ARRAY;
    return forbidden;
}

static uint32_t forbidden_between_stages(const Checker *c, const Qualifiers *qualifiers, const Type *type)
{
    if (!is_nested_too_deeply(c, type))
        return 0;

    /* One of the levels may be the array of vertices. */
    bool stage_has_vertex_arrays = check_is_in(c, STAGES_TESSELLATION | STAGES_GEOMETRY | STAGES_MESH);
    if (stage_has_vertex_arrays || unit_is_arrayed(c->unit, qualifiers))
        return 0;
    return HOLDS_STRUCT | HOLDS_ARRAY;
}

static uint32_t forbidden_in_variable(Checker *c, const Qualifiers *qualifiers, const Type *type)
{
    /* What a task shader hands to its mesh shaders is plain memory. */
    if (qualifiers->flags & QUALIFIER_PER_TASK)
        return HOLDS_OPAQUE;

    uint32_t forbidden = HOLDS_GENERIC_NUMBERS | HOLDS_REFERENCE | 1U << SCALAR_BOOL | 1U << SCALAR_E4M3 |
                         1U << SCALAR_E5M2 | 1U << SCALAR_BFLOAT;
    if (!check_has(c, FEATURE_BINDLESS))
        forbidden |= HOLDS_OPAQUE;

    if (is_vertex_input(c, qualifiers))
        return forbidden | forbidden_in_vertex_input(c);
    if (is_fragment_output(c, qualifiers))
        return forbidden | forbidden_in_fragment_output(c, type);
    return forbidden | forbidden_between_stages(c, qualifiers, type);
}

static bool check_type(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type)
{
    if (type->holds & forbidden_in_variable(c, qualifiers, type))
        return check_fail(c, at, "a %s shader's %s cannot be %T", stage_description(c->language->stage),
                          qualifiers->storage == STORAGE_IN ? "input" : "output", type);

    if (type->holds & SCALARS_INTEGERS && !check_require(c, at, FEATURE_STAGE_INTEGERS))
        return false;
    if (type->holds & HOLDS_STRUCT && !check_require(c, at, FEATURE_STAGE_STRUCTS))
        return false;
    if (type->holds & 1U << SCALAR_DOUBLE && is_vertex_input(c, qualifiers))
        return check_require(c, at, FEATURE_DOUBLE_ATTRIBUTES);
    return true;
}

/* Whether the variable's value is interpolated across a primitive, as far as this version's rules are concerned. */
static bool is_interpolated(const Checker *c, const Qualifiers *qualifiers)
{
    uint64_t uninterpolated = QUALIFIERS_INTERPOLATION & ~(QUALIFIER_SMOOTH | QUALIFIER_NOPERSPECTIVE);
    if (qualifiers->flags & uninterpolated)
        return false;
    if (qualifiers->storage == STORAGE_IN)
        return check_is_in(c, STAGES_FRAGMENT);

    return check_is_in(c, STAGES_VERTEX) && check_has(c, FEATURE_FLAT_VERTEX_OUTPUTS);
}

static bool check_flat(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type, LayoutTarget target)
{
    static const char message[] = "%T cannot be interpolated: qualify it as flat";

    uint32_t needing_flat = type->holds & (SCALARS_INTEGERS | HOLDS_OPAQUE | 1U << SCALAR_DOUBLE);
    if (!needing_flat || !is_interpolated(c, qualifiers))
        return true;

    /* glslang asks no `flat` of a block's members or of bindless handles, and nor does spirv-val. */
    if (target != TARGET_MEMBER && needing_flat != HOLDS_OPAQUE)
        return check_fail(c, at, message, type);

    /* A member with one value for each primitive is not interpolated. */
    if (qualifiers->flags & QUALIFIER_PER_PRIMITIVE)
        return true;

    report_warning(c->diagnostics, WARNING_PORTABILITY, at, message, type);
    return true;
}

static bool check_component(Checker *c, const Qualifiers *qualifiers, const Type *type)
{
    const LayoutItem *component = layout_find(qualifiers->layout, LAYOUT_COMPONENT);
    if (!component)
        return true;

    const Type *element = type_without_arrays(type);
    if (!layout_find(qualifiers->layout, LAYOUT_LOCATION))
        return check_fail(c, component->at, "'component' needs a location");
    if (element->kind != TYPE_SCALAR && element->kind != TYPE_VECTOR)
        return check_fail(c, component->at, "'component' cannot qualify %T", element);

    unsigned first = component->value;
    unsigned scalar_size = components_per_scalar(element);
    if (first % scalar_size != 0 || first + element->rows * scalar_size > LOCATION_COMPONENTS)
        return check_fail(c, component->at, "%T does not fit from component %u", element, first);
    return true;
}

static bool check_fragment_output(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type)
{
    CHECK_PORTABLE(c, !(type->holds & HOLDS_OPAQUE), at, "a %s shader's %s cannot be %T", "fragment", "output", type);

    const LayoutItem *location = layout_find(qualifiers->layout, LAYOUT_LOCATION);
    const LayoutItem *index = layout_find(qualifiers->layout, LAYOUT_INDEX);
    if (!location) {
        if (index)
            return check_fail(c, at, "'index' needs a location");
        return true;
    }

    bool has_dual_source_limit = check_has(c, FEATURE_DUAL_SOURCE_LIMIT);
    bool is_second_source = index && index->value != 0;
    unsigned limit =
        is_second_source && has_dual_source_limit ? KNOWN_GL_MAXDUALSOURCEDRAWBUFFERSEXT : KNOWN_GL_MAXDRAWBUFFERS;

    /* On the desktop only an array's first location has to be within the limit. */
    int64_t count = check_has(c, FEATURE_WHOLE_OUTPUT_LIMIT) ? type_element_count(type) : 1;
    if (location->value + count > resource_limit(c, limit, 0))
        return check_fail(c, at, "this output's locations go past %s", known_text(limit));
    return true;
}

void stage_variable_check(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type, LayoutTarget target)
{
    assert(storage_is(qualifiers->storage, STORAGES_IN | STORAGES_OUT));

    /* With GL_EXT_spirv_intrinsics the shader answers for its own SPIR-V. */
    if (qualifiers->intrinsics)
        return;

    if (!check_type(c, at, qualifiers, type))
        return;

    /* GL_EXT_shader_8bit_storage is only for buffers. glslang looks into no block or struct for this. */
    bool is_8_bit = type_is_integer(type_without_arrays(type)) && scalars[type_without_arrays(type)->scalar].width == 8;
    if (is_8_bit && target != TARGET_MEMBER && !check_require(c, at, FEATURE_INT8))
        return;

    if (!check_flat(c, at, qualifiers, type, target))
        return;
    if (!check_component(c, qualifiers, type))
        return;
    if (is_fragment_output(c, qualifiers))
        check_fragment_output(c, at, qualifiers, type);
}
