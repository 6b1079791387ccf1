#include "link/link.h"

typedef struct {
    Function *function;
    uint32_t next_call;
} Visit;

static void enter(Function *function)
{
    function->is_reachable = function->is_being_visited = true;
    for (uint32_t i = 0; i < function->globals.count; i++)
        function->globals.items[i]->is_live = true;
}

/* Depth first, with a stack of its own. */
static void reach(Unit *unit, Function *root)
{
    VECTOR(Visit) stack = {0};
    VECTOR_PUSH(unit->arena, stack, (Visit){root, 0});
    enter(root);
    while (stack.count) {
        Visit *top = &VECTOR_LAST(stack);
        if (top->next_call == top->function->calls.count) {
            top->function->is_being_visited = false;
            stack.count--;
            continue;
        }
        Call call = top->function->calls.items[top->next_call++];
        if (call.callee->is_being_visited)
            report_error(unit->language->diagnostics, call.at, "this call makes '%N' recursive", call.callee->name);
        if (call.callee->is_reachable)
            continue;
        if (!call.callee->body)
            report_error(unit->language->diagnostics, call.at, "'%N' is called, but has no body", call.callee->name);
        enter(call.callee);
        VECTOR_PUSH(unit->arena, stack, (Visit){call.callee, 0});
    }
}

void link_each_function(const Unit *unit, FunctionVisitor *visit, void *context)
{
    visit(context, &unit->initializer);
    for (uint32_t i = 0; i < unit->functions.count; i++)
        if (unit->functions.items[i]->is_reachable)
            visit(context, unit->functions.items[i]);
}

static void find_entry(Unit *unit, const LinkOptions *options)
{
    for (uint32_t i = 0; i < unit->functions.count; i++) {
        Function *function = unit->functions.items[i];
        if (function->body && function->parameters.count == 0 && function->result->kind == TYPE_VOID &&
            strcmp(function->name->text, options->entry_point) == 0)
            unit->entry = function;
    }
    if (!unit->entry) {
        report_error(unit->language->diagnostics, unit->end, "there is no 'void %s()'", options->entry_point);
        return;
    }
    reach(unit, &unit->initializer);
    if (!unit->entry->is_reachable)
        reach(unit, unit->entry);
    for (uint32_t i = 0; options->keeps_uncalled && i < unit->functions.count; i++)
        if (unit->functions.items[i]->body && !unit->functions.items[i]->is_reachable)
            reach(unit, unit->functions.items[i]);
}

void link_unit(Unit *unit, const LinkOptions *options)
{
    find_entry(unit, options);
    link_check_rules(unit);
    if (unit->language->diagnostics->error_count || unit->language->client == CLIENTS_CHECKER)
        return;
    link_map_interface(unit);
    if (unit->has_precise)
        link_precise(unit);
    unit->widened = link_storage_only(unit) | (options->widens_halves ? 1U << SCALAR_HALF : 0);
}
