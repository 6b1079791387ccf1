/* Declarations such as `layout(triangles) in;`, and the array sizes and workgroup size that follow from them. */
#include "check/declarations.h"
#include "check/expressions.h"

enum { TRIANGLE_VERTICES = 3 };

void stage_layout_init(Checker *c)
{
    bool is_spirv = language_is_for(c->language, CLIENTS_SPIRV);
    c->defaults[STORAGE_UNIFORM] = layout_add(c->arena, NULL, is_spirv ? WORD_STD140 : WORD_SHARED, 0, 0);
    c->defaults[STORAGE_BUFFER] = layout_add(c->arena, NULL, is_spirv ? WORD_STD430 : WORD_SHARED, 0, 0);
    c->defaults[STORAGE_SHARED] = layout_add(c->arena, NULL, WORD_STD430, 0, 0);
}

void stage_inherit_output(Checker *c, Qualifiers *qualifiers)
{
    if (qualifiers->storage != STORAGE_OUT)
        return;
    qualifiers->layout = layout_inherit(c->arena, qualifiers->layout, c->defaults[STORAGE_OUT], LAYOUT_STREAM);
    qualifiers->layout = layout_inherit(c->arena, qualifiers->layout, c->defaults[STORAGE_OUT], LAYOUT_XFB_BUFFER);
}

/* 0 if it is not known yet. */
static uint32_t implied_size(const Checker *c, const Symbol *variable)
{
    const Unit *unit = c->unit;
    const LayoutItem *shape = layout_find(unit->outputs, LAYOUT_PRIMITIVE);
    if (variable->builtin && variable->builtin->builtin == SpvBuiltInPrimitiveIndicesNV)
        return shape ? shape->row->size * layout_value_or(unit->outputs, LAYOUT_MAX_PRIMITIVES, 0) : 0;
    if (variable->qualifiers.storage == STORAGE_OUT && check_is_in(c, STAGES_MESH))
        return layout_value_or(
            unit->outputs,
            variable->qualifiers.flags & QUALIFIER_PER_PRIMITIVE ? LAYOUT_MAX_PRIMITIVES : LAYOUT_MAX_VERTICES, 0);
    if (variable->qualifiers.storage == STORAGE_OUT)
        return layout_value_or(unit->outputs, LAYOUT_VERTICES, 0);
    const LayoutItem *primitive = layout_find(unit->inputs, LAYOUT_PRIMITIVE);
    return check_is_in(c, STAGES_TESSELLATION) ? (uint32_t)resource_limit(c, WORD_GL_MAXPATCHVERTICES, 0)
           : check_is_in(c, STAGES_FRAGMENT)   ? TRIANGLE_VERTICES
           : primitive                         ? primitive->row->size
                                               : 0;
}

static void size_array(Checker *c, Location at, Symbol *variable)
{
    const Type *type = variable->type;
    uint32_t size =
        type->kind == TYPE_ARRAY && unit_is_arrayed(c->unit, &variable->qualifiers) ? implied_size(c, variable) : 0;
    if (size == 0 || type->length == size)
        return;
    bool may_be_shorter = check_is_in(c, STAGES_FRAGMENT) && type->length < size;
    if (type->length ? !may_be_shorter : variable->indexing.least_length > size)
        check_error(c, at, "'%N' must have %u elements, one for each vertex or primitive", variable->name, size);
    else if (!type->length)
        variable->type = type_array(c->types, type->element, size, NULL);
}

void stage_size_array(Checker *c, Symbol *variable)
{
    if (variable->qualifiers.flags & QUALIFIER_PER_VIEW && !type_is_block(type_without_arrays(variable->type)))
        variable->type = variable->builtin ? stage_size_views(c, variable->type, 1)
                                           : stage_check_views(c, variable->at, variable->type, 1);
    size_array(c, variable->at, variable);
}

/* A stage's properties may be repeated, but not changed. */
static bool set_stage_property(Checker *c, const LayoutItem **properties, const LayoutItem *item)
{
    const LayoutItem *earlier = layout_find(*properties, (LayoutId)item->row->key);
    if (earlier && (earlier->row != item->row || earlier->value != item->value)) {
        check_error(c, item->at, "'%s' contradicts an earlier layout", word_text(item->row->spelling));
        report_note(c->diagnostics, earlier->at, "the earlier layout");
    }
    *properties = layout_inherit(c->arena, *properties, item, (LayoutId)item->row->key);
    return !earlier;
}

static void set_default(Checker *c, unsigned storage, const LayoutItem *item)
{
    const LayoutItem *updated = layout_inherit(c->arena, NULL, item, (LayoutId)item->row->key);
    for (const LayoutItem *old = c->defaults[storage]; old; old = old->next)
        updated = layout_inherit(c->arena, updated, old, (LayoutId)old->row->key);
    c->defaults[storage] = updated;
}

void declare_defaults(Checker *c, const Head *head)
{
    unsigned storage = head->qualifiers.storage;
    if (!check_that(c, check_is_global(c) && (storage || head->qualifiers.layout) && !head->qualifiers.precision,
                    head->at, "qualifiers alone declare nothing here") ||
        !qualifier_check_flags(c, head->at, head->qualifiers.flags, 0, "a declaration without a name"))
        return;
    const LayoutItem *layout = layout_settle(c, head->qualifiers.layout, storage, TARGET_DEFAULT);
    bool is_new = false;
    for (const LayoutItem *item = layout; item; item = item->next) {
        if (!storage_is(storage, STORAGES_NONE | STORAGES_IN | STORAGES_OUT) || item->row->effect == EFFECT_DECORATE)
            set_default(c, storage, item);
        else
            is_new |= set_stage_property(c, storage == STORAGE_IN ? &c->unit->inputs : &c->unit->outputs, item);
    }
    c->unit->has_feedback |= layout_find(layout, LAYOUT_XFB_BUFFER) || layout_find(layout, LAYOUT_XFB_STRIDE);
    claim_feedback_stride(c, layout_value_or(c->defaults[STORAGE_OUT], LAYOUT_XFB_BUFFER, 0),
                          layout_find(layout, LAYOUT_XFB_STRIDE));
    for (uint32_t i = 0; is_new && i < c->unit->globals.count; i++)
        if (c->unit->globals.items[i]->qualifiers.storage == storage)
            size_array(c, head->at, c->unit->globals.items[i]);
}

/* A shader that passes its input through makes one primitive of the same kind. */
void stage_complete_passthrough(Checker *c)
{
    static const WordId strips[] = {WORD_NONE, WORD_POINTS, WORD_LINE_STRIP, WORD_TRIANGLE_STRIP};
    const LayoutItem *primitive = layout_find(c->unit->inputs, LAYOUT_PRIMITIVE);
    if (!c->language->was_requested[EXTENSION_NV_GEOMETRY_SHADER_PASSTHROUGH] || !check_is_in(c, STAGES_GEOMETRY) ||
        !primitive || primitive->row->size >= COUNT_OF(strips) || c->unit->outputs)
        return;
    const LayoutItem *layout = layout_add(c->arena, NULL, strips[primitive->row->size], 0, primitive->at);
    layout = layout_add(c->arena, layout, WORD_MAX_VERTICES, primitive->row->size, primitive->at);
    c->unit->outputs = layout_settle(c, layout, STORAGE_OUT, TARGET_DEFAULT);
}

static Expr *workgroup_dimension(Checker *c, Location at, unsigned axis)
{
    const LayoutItem *id = layout_find(c->unit->inputs, (LayoutId)(LAYOUT_LOCAL_SIZE_X_ID + axis));
    Expr *size =
        expr_scalar(c, at, SCALAR_UINT,
                    (Value){.bits = layout_value_or(c->unit->inputs, (LayoutId)(LAYOUT_LOCAL_SIZE_X + axis), 1)});
    if (!id)
        return size;
    Symbol **symbol = &c->workgroup_sizes[axis];
    if (!*symbol) {
        *symbol = symbol_new(c, SYMBOL_VARIABLE, id->at, NULL, size->type);
        (*symbol)->qualifiers = (Qualifiers){.storage = STORAGE_CONST,
                                             .layout = layout_add(c->arena, NULL, WORD_CONSTANT_ID, id->value, id->at)};
        declare_global(c, *symbol);
    }
    (*symbol)->value = size;
    (*symbol)->default_value = expr_copy(c->arena, size);
    return expr_of_symbol(c, at, *symbol);
}

Expr *stage_workgroup_size(Checker *c, Location at)
{
    Expr *sizes[3];
    for (unsigned axis = 0; axis < COUNT_OF(sizes); axis++)
        sizes[axis] = workgroup_dimension(c, at, axis);
    return expr_construct(c, at, type_vector(c->types, SCALAR_UINT, 3), (Exprs){sizes, 3, 0});
}

const Type *stage_size_views(Checker *c, const Type *type, unsigned depth)
{
    if (type->kind != TYPE_ARRAY || (depth == 0 && type->length))
        return type;
    return depth
               ? type_array(c->types, stage_size_views(c, type->element, depth - 1), type->length, type->size)
               : type_array(c->types, type->element, (uint32_t)resource_limit(c, WORD_GL_MAXMESHVIEWCOUNTNV, 0), NULL);
}

const Type *stage_check_views(Checker *c, Location at, const Type *type, unsigned depth)
{
    const Type *sized = stage_size_views(c, type, depth),
               *views = depth && sized->kind == TYPE_ARRAY ? sized->element : sized;
    bool fits = views->kind == TYPE_ARRAY && (int64_t)views->length == resource_limit(c, WORD_GL_MAXMESHVIEWCOUNTNV, 0);
    if (!type_is_error(type) &&
        check_that(c, fits, at, "this must be an array, with an element for each of gl_MaxMeshViewCountNV views") &&
        depth)
        check_that(c, !(views->holds & HOLDS_UNSIZED), at, "this array needs a size");
    return sized;
}
