/* The arrays whose sizes follow from the stage: those with an element for each vertex or primitive (GLSL 4.3.4, 4.3.6),
 * and those with one for each view (GL_NV_mesh_shader). */
#include "check/interface/interface.h"
#include "check/interface/internal.h"

#include <assert.h>

enum { TRIANGLE_VERTICES = 3 };

/* How many vertices make the primitive that this layout names; 0 if it names none. */
static uint32_t primitive_size(const LayoutItem *layout)
{
    const LayoutItem *primitive = layout_find(layout, LAYOUT_PRIMITIVE);
    return primitive ? primitive->row->size : 0;
}

/* 0 if it is not known yet. */
static uint32_t input_count(const Checker *c)
{
    if (check_is_in(c, STAGES_TESSELLATION))
        return (uint32_t)resource_limit(c, KNOWN_GL_MAXPATCHVERTICES, 0);
    if (check_is_in(c, STAGES_FRAGMENT))
        return TRIANGLE_VERTICES;
    return primitive_size(c->unit->inputs);
}

/* 0 if it is not known yet. */
static uint32_t output_count(const Checker *c, const Symbol *variable)
{
    const LayoutItem *outputs = c->unit->outputs;
    if (!check_is_in(c, STAGES_MESH))
        return layout_value_or(outputs, LAYOUT_VERTICES, 0);

    uint32_t primitives = layout_value_or(outputs, LAYOUT_MAX_PRIMITIVES, 0);
    if (variable->builtin && variable->builtin->builtin == SpvBuiltInPrimitiveIndicesNV)
        return primitives * primitive_size(outputs);
    if (variable->qualifiers.flags & QUALIFIER_PER_PRIMITIVE)
        return primitives;
    return layout_value_or(outputs, LAYOUT_MAX_VERTICES, 0);
}

static bool fits_count(const Checker *c, const Symbol *array, uint32_t count)
{
    uint32_t length = array->type->length;
    if (length == 0)
        return array->indexing.least_length <= count;

    /* A fragment shader's per-vertex input may leave out the last vertices. */
    return check_is_in(c, STAGES_FRAGMENT) ? length <= count : length == count;
}

void stage_size_arrayed(Checker *c, Location at, Symbol *variable)
{
    const Type *type = variable->type;
    if (type->kind != TYPE_ARRAY || !unit_is_arrayed(c->unit, &variable->qualifiers))
        return;

    uint32_t count = variable->qualifiers.storage == STORAGE_OUT ? output_count(c, variable) : input_count(c);
    if (count == 0)
        return;

    if (!fits_count(c, variable, count))
        check_error(c, at, "'%N' must have %u elements, one for each vertex or primitive", variable->name, count);
    else if (type_is_unsized(type))
        variable->type = type_array(c->types, type->element, count, NULL);
}

static int32_t view_count(const Checker *c)
{
    return resource_limit(c, KNOWN_GL_MAXMESHVIEWCOUNTNV, 0);
}

const Type *stage_size_views(Checker *c, const Type *type, unsigned depth)
{
    if (type->kind != TYPE_ARRAY)
        return type;
    if (depth > 0)
        return type_array(c->types, stage_size_views(c, type->element, depth - 1), type->length, type->size);
    return type_is_unsized(type) ? type_array(c->types, type->element, (uint32_t)view_count(c), NULL) : type;
}

const Type *stage_check_views(Checker *c, Location at, const Type *type, unsigned depth)
{
    assert(depth <= 1);
    const Type *sized = stage_size_views(c, type, depth);
    if (type_is_error(type))
        return sized;

    const Type *views = depth > 0 && sized->kind == TYPE_ARRAY ? sized->element : sized;
    if (views->kind != TYPE_ARRAY || (int64_t)views->length != view_count(c))
        check_error(c, at, "this must be an array, with an element for each of gl_MaxMeshViewCountNV views");
    else if (depth > 0 && views->holds & HOLDS_UNSIZED)
        check_error(c, at, "this array needs a size");
    return sized;
}

/* Arrays with an element for each vertex must agree even where no layout says how many there are (GLSL 4.4.1.2). */
static void compare_with_earlier_size(Checker *c, const Symbol *variable)
{
    unsigned storage = variable->qualifiers.storage;
    bool is_sized_array = variable->type->kind == TYPE_ARRAY && variable->type->length;
    if (!is_sized_array || !unit_is_arrayed(c->unit, &variable->qualifiers))
        return;
    if (storage == STORAGE_OUT ? output_count(c, variable) : input_count(c))
        return;

    uint32_t *earlier = stage_declared_vertex_count(c);
    CHECK_PORTABLE(c, !*earlier || *earlier == variable->type->length, variable->at,
                   "an earlier array has %u elements, one for each vertex", *earlier);
    if (!*earlier)
        *earlier = variable->type->length;
}

void stage_size_global(Checker *c, Symbol *variable)
{
    /* A variable's views lie inside its array of vertices or primitives. In a block, only members have views. */
    enum { VIEWS_DEPTH = 1 };
    if (variable->qualifiers.flags & QUALIFIER_PER_VIEW && !type_is_block(type_without_arrays(variable->type))) {
        if (variable->builtin)
            variable->type = stage_size_views(c, variable->type, VIEWS_DEPTH);
        else
            variable->type = stage_check_views(c, variable->at, variable->type, VIEWS_DEPTH);
    }

    if (check_is_in(c, STAGES_GEOMETRY | STAGES_CONTROL))
        compare_with_earlier_size(c, variable);
    stage_size_arrayed(c, variable->at, variable);
}
