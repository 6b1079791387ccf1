/* The call graph, and the size and shape of each function. A shader has no recursion, so the graph has no cycles. */
#include "opt/passes.h"

typedef struct {
    Program *program;
    Function *function;
} Survey;

static void note_calls(Survey *survey, const Node *node, Call site)
{
    for (uint32_t i = 0; i < node->count; i++) {
        if (node_has_literal(node, i) || node_operand(node, i)->opcode != SpvOpFunction)
            continue;
        site.callee = node_operand(node, i)->function;
        site.node = node;
        VECTOR_PUSH(survey->program->arena, survey->function->calls, site);
    }
}

static uint32_t phi_words(const Join *join)
{
    uint32_t words = 0;
    for (uint32_t i = 0; join && i < join->phi_count; i++)
        words += join->phis[i] ? 3 + 2 * join->edge_count : 0;
    return words;
}

/* `site` gives the list's depth, and whether it is in a loop's continuing part. */
static void survey_list(Survey *survey, const Node *list, Call site)
{
    enum { CONSTRUCT_WORDS = 9, ARM_WORDS = 2 };
    Function *function = survey->function;
    function->depth = MAX(function->depth, site.depth);

    for (const Node *node = list; node; node = node->next) {
        if (node->effect == SPIRV_EFFECT_ENDS && !node_is_return(node))
            function->is_simple = false;
        if (!node_is_construct(node)) {
            if (!(node->flags & NODE_DEBUG))
                function->size += node->count + (node->type ? 3U : 1U);
            if (node->effect == SPIRV_EFFECT_ANY && !(node->flags & NODE_DEBUG))
                note_calls(survey, node, site);
            continue;
        }

        const Construct *construct = node->construct;
        function->is_simple &= node->opcode == IR_IF;
        function->size += CONSTRUCT_WORDS + phi_words(construct->merge);
        for (uint32_t i = 0; i < construct->arm_count; i++) {
            bool is_continuing = node->opcode == IR_LOOP && i == ARM_CONTINUING;
            function->size += ARM_WORDS + phi_words(construct->arms[i].start);
            survey_list(survey, construct->arms[i].first,
                        (Call){.depth = site.depth + 1, .is_in_continuing = site.is_in_continuing || is_continuing});
        }
    }
}

static void survey_function(Program *program, Function *function)
{
    function->calls.count = 0;
    function->size = function->depth = 0;
    function->is_simple = true;
    function->is_inlined = false;
    survey_list(&(Survey){program, function}, function->body, (Call){0});
    function->inlined_size = function->size;
}

/* Surveys each function that is reached, and counts the calls to it. */
static void find_reached(Program *program)
{
    for (uint32_t i = 0; i < program->functions.count; i++)
        program->functions.items[i]->call_count = 0;

    program->functions.count = 0;
    VECTOR_PUSH(program->arena, program->functions, program->entry);
    for (uint32_t i = 0; i < program->functions.count; i++) {
        Function *function = program->functions.items[i];
        survey_function(program, function);
        for (uint32_t k = 0; k < function->calls.count; k++)
            if (function->calls.items[k].callee->call_count++ == 0)
                VECTOR_PUSH(program->arena, program->functions, function->calls.items[k].callee);
    }
}

/* A function takes its place once all the calls to it have been passed (Kahn's algorithm). */
static void sort_callers_first(Program *program)
{
    Function **order = program->functions.items;
    for (uint32_t i = 0; i < program->functions.count; i++)
        order[i]->mark = order[i]->call_count;

    uint32_t placed = 1;
    for (uint32_t i = 0; i < placed; i++)
        for (uint32_t k = 0; k < order[i]->calls.count; k++)
            if (--order[i]->calls.items[k].callee->mark == 0)
                order[placed++] = order[i]->calls.items[k].callee;
    assert(placed == program->functions.count);
}

void opt_survey_calls(Program *program)
{
    find_reached(program);
    sort_callers_first(program);

    for (uint32_t i = program->functions.count; i-- > 0;) {
        Function *function = program->functions.items[i];
        for (uint32_t k = 0; k < function->calls.count; k++)
            function->is_simple &= function->calls.items[k].callee->is_simple;
    }
}
