/* The entry point, and the functions that it reaches. A missing body is an error only among those,
 * but recursion is one anywhere (GLSL 6.1.2). */
#include "link/internal.h"

/* A function that the search is inside. */
typedef struct {
    Function *function;
    uint32_t next_call;
} Visit;

typedef VECTOR(Visit) Visits;

/* A depth-first search. It keeps a stack of its own, since a chain of calls may be of any length. */
typedef struct {
    Unit *unit;
    Visits stack;
    bool is_from_entry; /* what it finds is reachable */
} Search;

static void enter(Search *search, Function *function)
{
    function->is_visited = true;
    function->is_being_visited = true;
    VECTOR_PUSH(search->unit->arena, search->stack, (Visit){.function = function});
    if (!search->is_from_entry)
        return;

    function->is_reachable = true;
    for (uint32_t i = 0; i < function->globals.count; i++)
        function->globals.items[i]->is_live = true;
}

static void follow_call(Search *search, Call call)
{
    Diagnostics *diagnostics = search->unit->language->diagnostics;
    if (call.callee->is_being_visited)
        report_error(diagnostics, call.at, "this call makes '%N' recursive", call.callee->name);
    if (call.callee->is_visited)
        return;

    if (!call.callee->body && search->is_from_entry && !search->unit->may_lack_declarations)
        report_error(diagnostics, call.at, "'%N' is called, but has no body", call.callee->name);
    enter(search, call.callee);
}

static void search_from(Search *search, Function *root)
{
    if (root->is_visited)
        return;

    enter(search, root);
    while (search->stack.count) {
        Visit *top = &VECTOR_LAST(search->stack);
        if (top->next_call < top->function->calls.count) {
            follow_call(search, top->function->calls.items[top->next_call++]);
        } else {
            top->function->is_being_visited = false;
            search->stack.count--;
        }
    }
}

static bool is_entry_point(const Function *function, const char *name)
{
    bool has_signature = function->parameters.count == 0 && function->result->kind == TYPE_VOID;
    return function->body && has_signature && strcmp(function->name->text, name) == 0;
}

void link_find_reachable(Unit *unit, const LinkOptions *options)
{
    for (uint32_t i = 0; i < unit->functions.count; i++)
        if (is_entry_point(unit->functions.items[i], options->entry_point))
            unit->entry = unit->functions.items[i];

    if (!unit->entry) {
        if (!unit->may_lack_declarations)
            report_error(unit->language->diagnostics, unit->end, "there is no 'void %s()'", options->entry_point);
        return;
    }

    Search search = {.unit = unit, .is_from_entry = true};
    search_from(&search, &unit->initializer);
    search_from(&search, unit->entry);

    search.is_from_entry = options->keeps_uncalled;
    for (uint32_t i = 0; i < unit->functions.count; i++)
        if (unit->functions.items[i]->body)
            search_from(&search, unit->functions.items[i]);
}

void link_each_function(const Unit *unit, FunctionVisitor *visit, void *context)
{
    visit(context, &unit->initializer);
    for (uint32_t i = 0; i < unit->functions.count; i++)
        if (unit->functions.items[i]->is_reachable)
            visit(context, unit->functions.items[i]);
}
