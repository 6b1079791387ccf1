/* Layout declarations that name no variable (GLSL 4.4), and the workgroup size that follows from them.
 *
 * Each entry of one is either a property of the whole stage, such as `triangles`, which cannot change once it is set;
 * or a default for later declarations, such as `std140`, which can. */
#include "check/expression/expression.h"
#include "check/interface/interface.h"
#include "check/interface/internal.h"
#include "check/qualifier/qualifier.h"

enum { WORKGROUP_AXES = 3 };

struct StageLayout {
    Symbol *workgroup_sizes[WORKGROUP_AXES]; /* those that are specialization constants */
    uint32_t declared_vertex_count;
};

static struct StageLayout *state(Checker *c)
{
    return PRIVATE_STATE(c->arena, c->stage_layout);
}

void stage_layout_init(Checker *c)
{
    bool is_spirv = language_is_for(c->language, CLIENTS_SPIRV);
    c->defaults[STORAGE_UNIFORM] = layout_add(c->arena, NULL, is_spirv ? KNOWN_STD140 : KNOWN_SHARED, 0, 0);
    c->defaults[STORAGE_BUFFER] = layout_add(c->arena, NULL, is_spirv ? KNOWN_STD430 : KNOWN_SHARED, 0, 0);
    c->defaults[STORAGE_SHARED] = layout_add(c->arena, NULL, KNOWN_STD430, 0, 0);
}

uint32_t *stage_declared_vertex_count(Checker *c)
{
    return &state(c)->declared_vertex_count;
}

void stage_inherit_output(Checker *c, Qualifiers *qualifiers)
{
    if (qualifiers->storage != STORAGE_OUT)
        return;

    const LayoutItem *defaults = c->defaults[STORAGE_OUT];
    qualifiers->layout = layout_inherit(c->arena, qualifiers->layout, defaults, LAYOUT_STREAM);
    qualifiers->layout = layout_inherit(c->arena, qualifiers->layout, defaults, LAYOUT_XFB_BUFFER);
}

static bool is_stage_property(unsigned storage, const LayoutItem *item)
{
    return storage_is(storage, STORAGES_NONE | STORAGES_IN | STORAGES_OUT) && item->row->effect != EFFECT_DECORATE;
}

/* Returns whether the property had not been set before. */
static bool set_stage_property(Checker *c, unsigned storage, const LayoutItem *item)
{
    const LayoutItem **properties = storage == STORAGE_IN ? &c->unit->inputs : &c->unit->outputs;
    LayoutId key = (LayoutId)item->row->key;
    const LayoutItem *earlier = layout_find(*properties, key);
    if (!earlier) {
        *properties = layout_inherit(c->arena, *properties, item, key);
        return true;
    }

    if (earlier->row != item->row || earlier->value != item->value) {
        check_error(c, item->at, "'%s' contradicts an earlier layout", known_text(item->row->spelling));
        report_note(c->diagnostics, earlier->at, "the earlier layout");
    }
    return false;
}

/* The new list of defaults has the item, and all of the old list that it does not override. */
static void set_default(Checker *c, unsigned storage, const LayoutItem *item)
{
    const LayoutItem *updated = layout_inherit(c->arena, NULL, item, (LayoutId)item->row->key);
    for (const LayoutItem *old = c->defaults[storage]; old; old = old->next)
        updated = layout_inherit(c->arena, updated, old, (LayoutId)old->row->key);
    c->defaults[storage] = updated;
}

static bool check_lone_qualifiers(Checker *c, const Head *head)
{
    const Qualifiers *qualifiers = &head->qualifiers;
    bool says_something = (qualifiers->storage && qualifiers->storage != STORAGE_CONST) || qualifiers->layout;
    if (!check_is_global(c) || !says_something || qualifiers->precision)
        return check_fail(c, head->at, "qualifiers alone declare nothing here");
    return qualifier_check_flags(c, head->at, qualifiers->flags, 0, "a declaration without a name");
}

/* A stride is for the buffer that the same declaration names, or else for the one that was named last. */
static void declare_feedback(Checker *c, const LayoutItem *layout)
{
    const LayoutItem *stride = layout_find(layout, LAYOUT_XFB_STRIDE);
    if (stride || layout_find(layout, LAYOUT_XFB_BUFFER))
        c->unit->has_feedback = true;

    uint32_t buffer = layout_value_or(c->defaults[STORAGE_OUT], LAYOUT_XFB_BUFFER, 0);
    claim_feedback_stride(c, buffer, stride);
}

/* An arrayed variable may be declared before the layout that gives its size. */
static void size_earlier_arrays(Checker *c, Location at, unsigned storage)
{
    for (uint32_t i = 0; i < c->unit->globals.count; i++) {
        Symbol *global = c->unit->globals.items[i];
        if (global->qualifiers.storage == storage)
            stage_size_arrayed(c, at, global);
    }
}

void declare_defaults(Checker *c, const Head *head)
{
    if (!check_lone_qualifiers(c, head))
        return;

    unsigned storage = head->qualifiers.storage;
    const LayoutItem *layout = layout_settle(c, head->qualifiers.layout, storage, TARGET_DEFAULT);
    bool has_new_property = false;
    for (const LayoutItem *item = layout; item; item = item->next) {
        if (is_stage_property(storage, item))
            has_new_property |= set_stage_property(c, storage, item);
        else
            set_default(c, storage, item);
    }

    declare_feedback(c, layout);
    if (has_new_property)
        size_earlier_arrays(c, head->at, storage);
}

/* A shader that passes its input through makes one primitive of the same kind. */
void stage_complete_passthrough(Checker *c)
{
    static const KnownId outputs_by_vertices[] = {KNOWN_NONE, KNOWN_POINTS, KNOWN_LINE_STRIP, KNOWN_TRIANGLE_STRIP};

    bool is_passthrough =
        check_is_in(c, STAGES_GEOMETRY) && c->language->was_requested[EXTENSION_NV_GEOMETRY_SHADER_PASSTHROUGH];
    if (!is_passthrough || c->unit->outputs)
        return;

    const LayoutItem *input = layout_find(c->unit->inputs, LAYOUT_PRIMITIVE);
    if (!input || input->row->size >= COUNT_OF(outputs_by_vertices))
        return;

    unsigned vertices = input->row->size;
    const LayoutItem *layout = layout_add(c->arena, NULL, outputs_by_vertices[vertices], 0, input->at);
    layout = layout_add(c->arena, layout, KNOWN_MAX_VERTICES, vertices, input->at);
    c->unit->outputs = layout_settle(c, layout, STORAGE_OUT, TARGET_DEFAULT);
}

/* The unnamed specialization constant that a local_size_*_id stands for. It is made when it is first needed. */
static Symbol *workgroup_constant(Checker *c, unsigned axis, const LayoutItem *id)
{
    if (state(c)->workgroup_sizes[axis])
        return state(c)->workgroup_sizes[axis];

    Symbol *constant = symbol_new(c, SYMBOL_VARIABLE, id->at, NULL, type_scalar(c->types, SCALAR_UINT));
    constant->qualifiers.storage = STORAGE_CONST;
    constant->qualifiers.layout = layout_add(c->arena, NULL, KNOWN_CONSTANT_ID, id->value, id->at);
    declare_global(c, constant);

    state(c)->workgroup_sizes[axis] = constant;
    return constant;
}

static Expr *workgroup_dimension(Checker *c, Location at, unsigned axis)
{
    static const LayoutId size_keys[] = {LAYOUT_LOCAL_SIZE_X, LAYOUT_LOCAL_SIZE_Y, LAYOUT_LOCAL_SIZE_Z};
    static const LayoutId id_keys[] = {LAYOUT_LOCAL_SIZE_X_ID, LAYOUT_LOCAL_SIZE_Y_ID, LAYOUT_LOCAL_SIZE_Z_ID};

    Value value = {.bits = layout_value_or(c->unit->inputs, size_keys[axis], 1)};
    Expr *size = expr_scalar(c, at, SCALAR_UINT, value);
    const LayoutItem *id = layout_find(c->unit->inputs, id_keys[axis]);
    if (!id)
        return size;

    /* The default is set each time, because a later layout may give the size. */
    Symbol *constant = workgroup_constant(c, axis, id);
    constant->value = size;
    constant->default_value = expr_copy(c->arena, size);
    return expr_of_symbol(c, at, constant);
}

Expr *stage_workgroup_size(Checker *c, Location at)
{
    Expr *sizes[WORKGROUP_AXES];
    for (unsigned axis = 0; axis < WORKGROUP_AXES; axis++)
        sizes[axis] = workgroup_dimension(c, at, axis);

    const Type *type = type_vector(c->types, SCALAR_UINT, WORKGROUP_AXES);
    return expr_construct(c, at, type, (Exprs){.items = sizes, .count = WORKGROUP_AXES});
}
