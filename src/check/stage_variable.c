/* What a stage's inputs and outputs may be (GLSL 4.3.4 and 4.3.6). Each function reports the first rule that is broken.
 */
#include "check/declarations.h"

uint64_t stage_variable_flags(const Checker *c, unsigned storage)
{
    bool is_input = storage == STORAGE_IN;
    uint64_t flags = QUALIFIER_PRECISE | QUALIFIER_NONUNIFORM | QUALIFIERS_MESH;
    if (!check_is_in(c, is_input ? STAGES_VERTEX : STAGES_FRAGMENT))
        flags |= QUALIFIERS_INTERPOLATION | QUALIFIER_CENTROID | QUALIFIER_SAMPLE;
    if (!is_input || !check_is_in(c, STAGES_FRAGMENT))
        flags &= ~(QUALIFIER_PER_VERTEX | QUALIFIER_PER_VERTEX_NV);
    if (!check_is_in(c, is_input ? STAGES_FRAGMENT : STAGES_MESH))
        flags &= ~QUALIFIER_PER_PRIMITIVE;
    if (check_is_in(c, is_input ? STAGES_EVALUATION : STAGES_CONTROL))
        flags |= QUALIFIER_PATCH;
    if (!is_input || (c->language->version < (c->language->is_es ? 300U : 420U) && !check_is_in(c, STAGES_VERTEX)))
        flags |= QUALIFIER_INVARIANT;
    return flags;
}

static bool check_component(Checker *c, const Qualifiers *qualifiers, const Type *type)
{
    const LayoutItem *component = layout_find(qualifiers->layout, LAYOUT_COMPONENT);
    type = type_without_arrays(type);
    unsigned size = scalars[type->scalar].width == 64 ? 2 : 1;
    return !component || (check_that(c, layout_find(qualifiers->layout, LAYOUT_LOCATION), component->at,
                                     "'component' needs a location") &&
                          check_that(c, type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR, component->at,
                                     "'component' cannot qualify %T", type) &&
                          check_that(c, component->value % size == 0 && component->value + type->rows * size <= 4,
                                     component->at, "%T does not fit from component %u", type, component->value));
}

/* What the pipeline's two ends, and ES, cannot pass. */
static uint32_t forbidden_in_stage(Checker *c, const Qualifiers *qualifiers, const Type *type)
{
    uint32_t forbidden = 1 << SCALAR_BOOL | (check_has(c, FEATURE_BINDLESS) ? 0 : HOLDS_OPAQUE) | HOLDS_COOPERATIVE |
                         1 << SCALAR_E4M3 | 1 << SCALAR_E5M2 | 1 << SCALAR_BFLOAT;
    if (qualifiers->flags & QUALIFIER_PER_TASK)
        return HOLDS_OPAQUE;
    if (qualifiers->storage == STORAGE_IN && check_is_in(c, STAGES_VERTEX))
        return forbidden | HOLDS_STRUCT | (c->language->is_es || c->language->version < 150 ? HOLDS_ARRAY : 0);
    if (qualifiers->storage == STORAGE_OUT && check_is_in(c, STAGES_FRAGMENT))
        return forbidden | HOLDS_STRUCT | HOLDS_MATRIX | 1 << SCALAR_DOUBLE | 1 << SCALAR_INT64 | 1 << SCALAR_UINT64 |
               (c->language->is_es && type->depth > 1 ? HOLDS_ARRAY : 0);
    bool is_nested = type->depth > 1 && !unit_is_arrayed(c->unit, qualifiers) &&
                     !check_is_in(c, STAGES_TESSELLATION | STAGES_GEOMETRY | STAGES_MESH);
    return forbidden | (c->language->is_es && is_nested ? HOLDS_STRUCT | HOLDS_ARRAY : 0);
}

static bool check_features(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type)
{
    bool is_attribute = qualifiers->storage == STORAGE_IN && check_is_in(c, STAGES_VERTEX);
    return (!(type->holds & SCALARS_INTEGERS) || check_require(c, at, FEATURE_STAGE_INTEGERS)) &&
           (!(type->holds & HOLDS_STRUCT) || check_require(c, at, FEATURE_STAGE_STRUCTS)) &&
           (!(type->holds & 1 << SCALAR_DOUBLE) || !is_attribute || check_require(c, at, FEATURE_DOUBLE_ATTRIBUTES));
}

/* glslang asks no `flat` of a block's members, unless it makes a module and they are 32 bits or wider. */
static bool check_flat(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type, LayoutTarget target)
{
    static const char message[] = "%T cannot be interpolated: qualify it as flat";
    bool is_interpolated =
        !(qualifiers->flags & QUALIFIERS_INTERPOLATION & ~(QUALIFIER_SMOOTH | QUALIFIER_NOPERSPECTIVE));
    bool must_be_flat = qualifiers->storage == STORAGE_IN
                            ? check_is_in(c, STAGES_FRAGMENT)
                            : check_is_in(c, STAGES_VERTEX) && c->language->is_es && c->language->version == 300;
    uint32_t held =
        must_be_flat && is_interpolated ? type->holds & (SCALARS_INTEGERS | 1 << SCALAR_DOUBLE | HOLDS_REFERENCE) : 0;
    if (target != TARGET_MEMBER || (held & ~(uint32_t)SCALARS_SMALL && language_is_for(c->language, CLIENTS_SPIRV)))
        return check_that(c, !held, at, message, type);
    CHECK_PORTABLE(c, !held, at, message, type);
    return true;
}

static bool check_fragment_output(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type)
{
    const LayoutItem *location = layout_find(qualifiers->layout, LAYOUT_LOCATION),
                     *index = layout_find(qualifiers->layout, LAYOUT_INDEX);
    unsigned limit =
        index && index->value && c->language->is_es ? WORD_GL_MAXDUALSOURCEDRAWBUFFERSEXT : WORD_GL_MAXDRAWBUFFERS;
    if (!location)
        return check_that(c, !index, at, "'index' needs a location");
    int64_t end = (int64_t)location->value + (c->language->is_es ? type_element_count(type) : 1);
    return check_that(c, end <= resource_limit(c, limit, 0), at, "this output's locations go past %s",
                      word_text(limit));
}

void stage_variable_check(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type, LayoutTarget target)
{
    bool is_input = qualifiers->storage == STORAGE_IN;
    if (!qualifiers->intrinsics &&
        check_that(c, !(type->holds & forbidden_in_stage(c, qualifiers, type)), at, "a %s shader's %s cannot be %T",
                   stage_description(c->language->stage), is_input ? "input" : "output", type) &&
        check_features(c, at, qualifiers, type) && check_flat(c, at, qualifiers, type, target) &&
        check_component(c, qualifiers, type) && !is_input && check_is_in(c, STAGES_FRAGMENT))
        check_fragment_output(c, at, qualifiers, type);
}
