/* Finding what is active: the variables that reachable code names, and those that the style asks for anyway. */
#include "link/active/active.h"

#include "base/limits.h"

static bool is_listed_stage_variable(const ActiveResources *active, const Symbol *variable)
{
    if (variable->qualifiers.storage == STORAGE_IN)
        return active->lists_inputs;
    return variable->qualifiers.storage == STORAGE_OUT && active->lists_outputs;
}

/* What code names */

static bool picks_from_aggregate(const Expr *expr)
{
    return (expr->kind == EXPR_INDEX || expr->kind == EXPR_MEMBER) && type_is_aggregate(expr->operands[0]->type);
}

static void list_named(ActiveResources *active, const Symbol *variable, AccessPath path)
{
    if (variable->is_parameter)
        return;

    if (storage_is(variable->qualifiers.storage, STORAGES_UNIFORM | STORAGES_BUFFER))
        active_list_uniform(active, variable, path);
    else if (is_listed_stage_variable(active, variable))
        active_list_stage_variable(active, variable);
}

/* Lists what an access chain names, if it starts at a variable. Leaves its subscripts and the operands of its base
 * pending, with the leftmost on top. */
static void search_chain(ActiveResources *active, const Expr *expr)
{
    /* The last access is met first, so the path is filled from its end. */
    const Expr *accesses[LIMIT_TYPE_DEPTH + 1];
    size_t first = COUNT_OF(accesses);
    while (first > 0 && picks_from_aggregate(expr)) {
        accesses[--first] = expr;
        if (expr->kind == EXPR_INDEX)
            VECTOR_PUSH(active->arena, active->pending, expr->operands[1]);
        expr = expr->operands[0];
    }

    for (uint32_t i = expr->count; i-- > 0;)
        VECTOR_PUSH(active->arena, active->pending, expr->operands[i]);

    if (expr->kind == EXPR_VARIABLE)
        list_named(active, expr->symbol, (AccessPath){accesses + first, accesses + COUNT_OF(accesses)});
}

/* Resources are listed in the order of the source, which is not expr_walk's. So this searches all of the expression
 * itself, and stops the walk. */
static bool search_expr(void *context, Expr *expr)
{
    ActiveResources *active = context;
    search_chain(active, expr);
    while (active->pending.count)
        search_chain(active, active->pending.items[--active->pending.count]);
    return false;
}

static void search_function(void *context, const Function *function)
{
    stmt_walk_exprs(function->body, search_expr, context);
}

/* What the style asks for */

/* OpenGL counts all of a std140 or shared block as active (OpenGL 4.6, section 7.6), and the style may ask for that. */
static bool is_always_active(const ActiveResources *active, const Symbol *variable)
{
    unsigned storage = variable->qualifiers.storage;
    bool is_asked_uniform = storage == STORAGE_UNIFORM && active->style & LISTS_STANDARD_UNIFORMS;
    bool is_asked_buffer = storage == STORAGE_BUFFER && active->style & LISTS_STANDARD_BUFFERS;
    const Type *type = type_without_arrays(variable->type);
    if (!(is_asked_uniform || is_asked_buffer) || !type_is_block(type))
        return false;

    LayoutId packing = layout_choice(type->structure->qualifiers.layout, LAYOUT_PACKING);
    return packing == LAYOUT_STD140 || packing == LAYOUT_SHARED;
}

static void list_index_input(ActiveResources *active, const char *name)
{
    active->name.bytes.count = 0;
    text_add(&active->name, name);

    Resource resource = {.size = 1, .binding = NO_PROPERTY, .gl_type = GL_TYPE_INT, .stages = STAGES_VERTEX};
    active_add(active, LIST_INPUTS, resource);
}

/* Except under Vulkan's strict rules, glslang counts the vertex and instance numbers among the declared inputs. */
static void list_index_inputs(ActiveResources *active)
{
    Language *language = active->unit->language;
    if (language->client == CLIENTS_RELAXED) {
        list_index_input(active, "gl_VertexIndex");
        list_index_input(active, "gl_InstanceIndex");
        return;
    }
    if (language_is_for(language, CLIENTS_VULKAN))
        return;

    if (language_has(language, FEATURE_VERTEX_ID))
        list_index_input(active, "gl_VertexID");
    if (language_has(language, FEATURE_INSTANCE_ID))
        list_index_input(active, "gl_InstanceID");
}

static void list_declared(ActiveResources *active)
{
    const Unit *unit = active->unit;
    bool lists_all_stage_variables = active->style & LISTS_ALL_STAGE_VARIABLES;
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Symbol *variable = unit->globals.items[i];
        if (is_always_active(active, variable))
            active_list_declared_block(active, variable);
        else if (lists_all_stage_variables && is_listed_stage_variable(active, variable))
            active_list_stage_variable(active, variable);
    }

    if (lists_all_stage_variables && active->lists_inputs && unit->language->stage == STAGE_VERTEX)
        list_index_inputs(active);
}

/* The whole program */

static void list_stage(ActiveResources *active, const Unit *unit, bool is_first, bool is_last)
{
    bool is_any_stage = active->style & LISTS_ANY_STAGE;
    active->unit = unit;
    active->lists_inputs = is_any_stage ? is_first : unit->language->stage == STAGE_VERTEX;
    active->lists_outputs = is_any_stage ? is_last : unit->language->stage == STAGE_FRAGMENT;
    active->listed_wholes = (Map){0};

    link_each_function(unit, search_function, active);
    list_declared(active);
}

static void print_local_size(Text *text, const Unit *unit)
{
    static const LayoutId axes[] = {LAYOUT_LOCAL_SIZE_X, LAYOUT_LOCAL_SIZE_Y, LAYOUT_LOCAL_SIZE_Z};

    bool has_printed = false;
    for (size_t i = 0; i < COUNT_OF(axes); i++) {
        uint32_t size = layout_value_or(unit->inputs, axes[i], 1);
        if (size > 1) {
            text_format(text, "Local size %c: %u\n", "XYZ"[i], size);
            has_printed = true;
        }
    }

    if (has_printed)
        text_add(text, "\n");
}

void link_list_interface(Text *text, Unit *const *units, uint32_t count, uint32_t style)
{
    Arena *arena = text->arena;
    ActiveResources active = {.arena = arena, .style = style, .names.arena = arena, .name.arena = arena};
    for (uint32_t i = 0; i < count; i++)
        list_stage(&active, units[i], i == 0, i == count - 1);

    active_print(&active, text);
    for (uint32_t i = 0; i < count; i++)
        if (units[i]->language->stage == STAGE_COMPUTE)
            print_local_size(text, units[i]);
    text_string(text);
}
