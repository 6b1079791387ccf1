/* Finding the overloads that a call's arguments fit. */
#include "base/compiler.h"
#include "check/expression/expression.h"
#include "check/lookup/internal.h"
#include "check/lookup/lookup.h"

/* Whether a search takes only exact matches, or those that need implicit conversions too. */
typedef enum { MATCH_EXACT, MATCH_CONVERTED } Match;

/* Every call's candidates go in this one list, so that a search allocates nothing. */
struct OverloadScratch {
    Candidates candidates;
};

static Candidates *empty_candidates(Checker *c)
{
    Candidates *candidates = &PRIVATE_STATE(c->arena, c->overloads)->candidates;
    candidates->count = 0;
    return candidates;
}

const Type *candidate_parameter(Checker *c, const Candidate *candidate, Exprs arguments, uint32_t index)
{
    if (candidate->function)
        return candidate->function->parameters.items[index]->type;

    /* A variadic function's further arguments may be any numbers, bools or buffer references. */
    const Type *argument = arguments.items[index]->type;
    Span parameters = candidate->row->parameters;
    if (index >= parameters.count)
        return type_scalar_kind(argument) != KIND_NONE || argument->kind == TYPE_REFERENCE ? argument : NULL;

    return pattern_type(c, &builtin_parameters[parameters.first + index].type, candidate, arguments, argument);
}

Passing candidate_passing(const Candidate *candidate, uint32_t index)
{
    if (candidate->function)
        return symbol_passing(candidate->function->parameters.items[index]);

    Span parameters = candidate->row->parameters;
    return index < parameters.count ? (Passing)builtin_parameters[parameters.first + index].passing : PASS_IN;
}

/* A value converts in the direction in which it is passed. No conversion goes both ways. */
static bool converts_when_passed(Checker *c, const Type *argument, const Type *parameter, Passing passing)
{
    switch (passing) {
    case PASS_IN:
    case PASS_CONST:
        return type_converts(c, argument, parameter);
    case PASS_OUT:
        return type_converts(c, parameter, argument);
    default:
        return false;
    }
}

static bool arguments_fit(Checker *c, const Candidate *candidate, Exprs arguments, Match match)
{
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *argument = arguments.items[i]->type;
        const Type *parameter = candidate_parameter(c, candidate, arguments, i);
        if (parameter == argument)
            continue;

        if (match == MATCH_EXACT || !parameter)
            return false;
        if (!converts_when_passed(c, argument, parameter, candidate_passing(candidate, i)))
            return false;
    }
    return true;
}

static void add_if_fits(Checker *c, Candidates *found, const Candidate *candidate, Exprs arguments, Match match)
{
    if (arguments_fit(c, candidate, arguments, match))
        VECTOR_PUSH(c->arena, *found, *candidate);
}

/* Whether the row's T may have the candidate's scalar in this shader. */
static bool allows_scalar(Checker *c, const Candidate *candidate)
{
    const BuiltinFunction *row = candidate->row;
    if (!row->scalars)
        return true;

    /* Half coordinates go only with half textures. */
    if (candidate->image && candidate->scalar == SCALAR_HALF && candidate->image->scalar != SCALAR_HALF)
        return false;
    return row->scalars >> candidate->scalar & 1 && gate_is_open(c->language, scalars[candidate->scalar].overloads);
}

/* A bit for the scalar of each argument. */
static uint32_t scalars_of(Exprs arguments)
{
    uint32_t mask = 0;
    for (uint32_t i = 0; i < arguments.count; i++)
        mask |= 1U << arguments.items[i]->type->scalar;
    return mask;
}

/* A row is an overload for each scalar of its T. Only the one that the arguments have can match exactly. */
static void add_row(Checker *c, Candidates *found, const BuiltinFunction *row, Exprs arguments, Match match)
{
    Candidate candidate;
    if (!signature_bind(row, arguments, &candidate))
        return;

    bool tries_all = match == MATCH_CONVERTED && row->scalars;
    uint32_t choices = tries_all ? row->scalars : 1U << candidate.scalar;
    if (row->needs_own_scalar)
        choices &= scalars_of(arguments);

    for (; choices; choices &= choices - 1) {
        candidate.scalar = (uint8_t)count_trailing_zeros(choices);
        if (allows_scalar(c, &candidate))
            add_if_fits(c, found, &candidate, arguments, match);
    }
}

static void add_user_functions(Checker *c, Candidates *found, const Name *name, Exprs arguments, Match match)
{
    for (Function *function = user_overloads(name); function; function = function->next_overload)
        if (function->parameters.count == arguments.count)
            add_if_fits(c, found, &(Candidate){.function = function}, arguments, match);
}

/* Stops at the first exact match, as nothing can be better. */
static const Candidates *find_exact(Checker *c, const Name *name, Exprs arguments)
{
    Candidates *found = empty_candidates(c);
    add_user_functions(c, found, name, arguments, MATCH_EXACT);

    Span rows = known_names[name->known].functions;
    for (unsigned i = 0; i < rows.count; i++) {
        if (found->count > 0)
            break;

        const BuiltinFunction *row = &builtin_functions[rows.first + i];
        if (gate_is_open(c->language, row->gate))
            add_row(c, found, row, arguments, MATCH_EXACT);
    }
    return found;
}

/* This search also takes the rows whose missing #extension would only draw a warning. */
static const Candidates *find_converted(Checker *c, const Name *name, Exprs arguments)
{
    Candidates *found = empty_candidates(c);
    add_user_functions(c, found, name, arguments, MATCH_CONVERTED);

    Span rows = known_names[name->known].functions;
    for (unsigned i = 0; i < rows.count; i++) {
        const BuiltinFunction *row = &builtin_functions[rows.first + i];
        if (gate_is_tolerated(c->language, row->gate))
            add_row(c, found, row, arguments, MATCH_CONVERTED);
    }
    return found;
}

const Candidates *candidates_find(Checker *c, const Name *name, Exprs arguments)
{
    const Candidates *exact = find_exact(c, name, arguments);
    return exact->count ? exact : find_converted(c, name, arguments);
}

bool candidate_row_fits(Checker *c, const BuiltinFunction *row, Exprs arguments)
{
    Candidates *found = empty_candidates(c);
    add_row(c, found, row, arguments, MATCH_CONVERTED);
    return found->count > 0;
}

bool overload_is_builtin(Checker *c, const Function *signature)
{
    /* Look for what a call with arguments of the parameters' types would find. */
    Exprs arguments = {0};
    for (uint32_t i = 0; i < signature->parameters.count; i++) {
        Expr *argument = expr_new_leaf(c->arena, EXPR_NULL, 0, signature->parameters.items[i]->type);
        VECTOR_PUSH(c->arena, arguments, argument);
    }

    const Candidates *found = find_exact(c, signature->name, arguments);
    return found->count && found->items[0].row;
}

/* Whether the pattern's scalar, if it names one, can be computed with in this shader. */
static bool has_scalar(Checker *c, const TypePattern *pattern)
{
    bool names_scalar = pattern->kind == PATTERN_NUMERIC && pattern->scalar < SCALAR_COUNT;
    return !names_scalar || gate_is_open(c->language, scalars[pattern->scalar].arithmetic);
}

/* A row such as that of pack32 names no extension, and exists wherever its types do. */
static bool row_exists(Checker *c, const BuiltinFunction *row)
{
    if (!gate_is_open(c->language, row->gate) || !has_scalar(c, &row->result))
        return false;

    for (unsigned i = 0; i < row->parameters.count; i++)
        if (!has_scalar(c, &builtin_parameters[row->parameters.first + i].type))
            return false;

    for (unsigned scalar = 0; scalar < SCALAR_COUNT; scalar++)
        if (allows_scalar(c, &(Candidate){.row = row, .scalar = (uint8_t)scalar}))
            return true;
    return false;
}

bool overload_has_builtin(Checker *c, const Name *name)
{
    Span rows = known_names[name->known].functions;
    for (unsigned i = 0; i < rows.count; i++)
        if (row_exists(c, &builtin_functions[rows.first + i]))
            return true;
    return false;
}
