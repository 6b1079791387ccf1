/* Choosing the functions to inline. A function is inlined at all of its calls or at none, and rebuild/walk.c does it.
 *
 * -O inlines every function, as drivers have come to expect. -Os inlines only where that makes the module smaller.
 * Either way the choice goes from the entry point down, and stops at a budget, so the module grows only linearly. */
#include "opt/passes.h"

#include "opt/globals.h"

/* What inlining may add to a module: a fixed amount, and a multiple of its own size. */
enum { INLINING_WORDS = 300000, INLINING_FACTOR = 8 };

/* The nesting of constructs and inlined calls. The passes recurse this deep, and SPIR-V limits it too. */
enum { MOST_INLINED_DEPTH = 200 };

/* What is known of the calls to one function. */
typedef struct {
    uint64_t copies;     /* how many inlining would make */
    uint64_t call_words; /* that they take, and that inlining would save */
    uint32_t depth;      /* of the deepest */
    bool must_stay;
} Callers;

/* Roughly what a call costs. A pointer argument brings a variable, with loads and stores on both sides. A constant
 * argument is likely to let some of the inlined code fold. */
static uint32_t call_words(const Node *call)
{
    enum { POINTER_WORDS = 18, CONSTANT_WORDS = 6 };
    uint32_t words = 3 + call->count;
    for (uint32_t i = 1; i < call->count; i++) {
        const Node *argument = node_operand(call, i);
        if (argument->opcode == SpvOpVariable && ir_storage_class(argument->type) == SpvStorageClassFunction)
            words += POINTER_WORDS;
        else if (node_is_constant(argument))
            words += CONSTANT_WORDS;
    }
    return words;
}

/* A loop's continuing part must flow straight on to its end, so it can take only a simple function. */
static void note_call(Callers *callers, const Call *call)
{
    if (call->node->opcode != SpvOpFunctionCall || (call->is_in_continuing && !call->callee->is_simple))
        callers->must_stay = true;
    else
        callers->call_words += call_words(call->node);
}

static bool makes_module_smaller(const Function *function, const Callers *callers)
{
    /* OpFunction, its label, return and end, its type, and each parameter. */
    uint32_t overhead = 13 + 4 * function->parameters.count;
    uint32_t body = function->inlined_size - MIN(function->inlined_size, 2);
    return (uint64_t)(function->call_count - 1) * body <= overhead + callers->call_words;
}

static bool is_wanted(const Program *program, const Function *function, const Callers *callers)
{
    if (function == program->entry || callers->must_stay || function->has_early_return)
        return false;

    uint32_t control = node_literal(function->node, 0);
    if (control & SpvFunctionControlDontInline)
        return false;
    return program->options.goal == OPT_SPEED || control & SpvFunctionControlInline ||
           makes_module_smaller(function, callers);
}

static void measure(Function *function)
{
    uint64_t size = function->size;
    for (uint32_t i = 0; i < function->calls.count; i++) {
        const Call *call = &function->calls.items[i];
        if (call->callee->is_inlined)
            size += call->callee->inlined_size - MIN(call->callee->inlined_size, call_words(call->node));
    }
    function->inlined_size = (uint32_t)MIN(size, UINT32_MAX);
}

/* Withdraws the choices that the budget or the depth does not allow. */
static void keep_within_limits(Program *program, Callers *callers)
{
    uint64_t budget = INLINING_WORDS;
    for (uint32_t i = 0; i < program->functions.count; i++)
        budget += (uint64_t)INLINING_FACTOR * program->functions.items[i]->size;

    for (uint32_t i = 0; i < program->functions.count; i++) {
        Function *function = program->functions.items[i];
        Callers own = callers[i];
        uint64_t growth = function->is_inlined ? (own.copies - 1) * function->size : 0;
        if (growth > budget || own.depth + function->depth > MOST_INLINED_DEPTH)
            function->is_inlined = false;

        if (function->is_inlined)
            budget -= growth;
        else
            own = (Callers){.copies = 1};

        for (uint32_t k = 0; k < function->calls.count; k++) {
            const Call *call = &function->calls.items[k];
            Callers *callee = &callers[call->callee->mark];
            callee->copies += own.copies;
            callee->depth = MAX(callee->depth, own.depth + call->depth + 1);
        }
    }
}

void opt_choose_inlining(Program *program)
{
    Function **functions = program->functions.items;
    uint32_t count = program->functions.count;
    Callers *callers = ARENA_ARRAY(program->scratch, Callers, count);

    for (uint32_t i = 0; i < count; i++)
        functions[i]->mark = i;
    for (uint32_t i = 0; i < count; i++)
        for (uint32_t k = 0; k < functions[i]->calls.count; k++)
            note_call(&callers[functions[i]->calls.items[k].callee->mark], &functions[i]->calls.items[k]);

    /* A function's size depends on what is inlined into it, so callees come first. */
    for (uint32_t i = count; i-- > 0;) {
        measure(functions[i]);
        functions[i]->is_inlined = is_wanted(program, functions[i], &callers[i]);
    }

    keep_within_limits(program, callers);
    for (uint32_t i = count; i-- > 0;)
        measure(functions[i]);
    arena_clear(program->scratch);
}
