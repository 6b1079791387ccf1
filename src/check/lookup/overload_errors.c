/* The messages for a call that fits no overload, or several equally well. */
#include "check/expression/expression.h"
#include "check/lookup/internal.h"

enum { MOST_OVERLOADS_LISTED = 8 };

/* As in "mix(vec3, vec3, int)". */
static const char *spell_call(Checker *c, const Name *name, Exprs arguments)
{
    Text text = {.arena = c->arena};
    text_format(&text, "%N(", name);
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (i > 0)
            text_add(&text, ", ");
        type_spell(&text, arguments.items[i]->type);
    }
    text_add(&text, ")");
    return text_string(&text);
}

/* As in "modf(float, out float)". A built-in's parameters depend on the arguments, and a user's function's do not. */
static const char *spell_candidate(Checker *c, const Name *name, const Candidate *candidate, Exprs arguments)
{
    uint32_t count = candidate->function ? candidate->function->parameters.count : arguments.count;

    Text text = {.arena = c->arena};
    text_format(&text, "%N(", name);
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0)
            text_add(&text, ", ");
        if (candidate_passing(candidate, i) == PASS_OUT)
            text_add(&text, "out ");
        type_spell(&text, candidate_parameter(c, candidate, arguments, i));
    }
    text_add(&text, ")");
    return text_string(&text);
}

/* Whether some built-in of this name takes halves for argument `index`. */
static bool builtin_takes_half(Checker *c, const Name *name, Exprs arguments, uint32_t index)
{
    Span rows = known_names[name->known].functions;
    for (unsigned i = 0; i < rows.count; i++) {
        const BuiltinFunction *row = &builtin_functions[rows.first + i];
        if (!(row->scalars >> SCALAR_HALF & 1))
            continue;

        Candidate candidate;
        if (!signature_bind(row, arguments, &candidate))
            continue;

        candidate.scalar = SCALAR_HALF;
        const Type *parameter = candidate_parameter(c, &candidate, arguments, index);
        if (parameter && parameter->scalar == SCALAR_HALF)
            return true;
    }
    return false;
}

static bool has_half_argument(Exprs arguments)
{
    for (uint32_t i = 0; i < arguments.count; i++)
        if (arguments.items[i]->type->scalar == SCALAR_HALF)
            return true;
    return false;
}

/* A literal was probably meant to be a half if the shader's function takes one there, or if it is passed to a built-in
 * beside halves. The arguments become what the fixes would make them. */
static void suggest_half_literals(Checker *c, const Name *name, Exprs arguments)
{
    const Function *function = user_overloads(name);
    if (function && function->parameters.count == arguments.count) {
        for (uint32_t i = 0; i < arguments.count; i++)
            arguments.items[i] =
                suggest_literals(c, arguments.items[i], (ScalarId)function->parameters.items[i]->type->scalar);
        return;
    }

    if (!has_half_argument(arguments))
        return;
    for (uint32_t i = 0; i < arguments.count; i++)
        if (builtin_takes_half(c, name, arguments, i))
            arguments.items[i] = suggest_literals(c, arguments.items[i], SCALAR_HALF);
}

void overload_report_ambiguous(Checker *c, Location at, const Name *name, Exprs arguments, const Candidates *candidates)
{
    check_error(c, at, "%s is ambiguous", spell_call(c, name, arguments));

    uint32_t listed = MIN(candidates->count, MOST_OVERLOADS_LISTED);
    for (uint32_t i = 0; i < listed; i++) {
        const Candidate *candidate = &candidates->items[i];
        Location declared_at = candidate->function ? candidate->function->at : 0;
        report_note(c->diagnostics, declared_at, "it could be %s", spell_candidate(c, name, candidate, arguments));
    }

    suggest_half_literals(c, name, arguments);
}

/* Returns how many it listed. */
static unsigned list_user_overloads(Checker *c, const Name *name)
{
    unsigned listed = 0;
    for (Function *function = user_overloads(name); function; function = function->next_overload) {
        if (listed == MOST_OVERLOADS_LISTED)
            break;

        const char *signature = spell_candidate(c, name, &(Candidate){.function = function}, (Exprs){0});
        report_note(c->diagnostics, function->at, "there is %s", signature);
        listed++;
    }
    return listed;
}

static void list_builtin_overloads(Checker *c, const Name *name, unsigned most)
{
    Span rows = known_names[name->known].functions;
    const char *previous = "";
    unsigned listed = 0;

    for (unsigned i = 0; i < rows.count; i++) {
        const BuiltinFunction *row = &builtin_functions[rows.first + i];
        if (listed == most)
            break;
        if (!gate_is_open(c->language, row->gate))
            continue;

        /* Neighbouring rows that differ only in their images or their instructions are spelt alike. */
        Text text = {.arena = c->arena};
        signature_spell(c, &text, row);
        const char *signature = text_string(&text);
        if (strcmp(signature, previous) == 0)
            continue;

        report_note(c->diagnostics, 0, "there is %s", signature);
        previous = signature;
        listed++;
    }
}

/* No row with an open gate fits the call. If others do, reports what would open the nearest gate, and returns true. */
static bool explain_closed_row(Checker *c, Location at, const Name *name, Exprs arguments)
{
    const BuiltinFunction *nearest = NULL;
    Span rows = known_names[name->known].functions;
    for (unsigned i = 0; i < rows.count; i++) {
        const BuiltinFunction *row = &builtin_functions[rows.first + i];
        bool is_nearer = !nearest || gate_distance(c->language, row->gate) < gate_distance(c->language, nearest->gate);
        if (is_nearer && candidate_row_fits(c, row, arguments))
            nearest = row;
    }

    if (nearest)
        gate_require(c->language, at, nearest->gate, spell_call(c, name, arguments));
    return nearest != NULL;
}

static bool has_overloads(Checker *c, const Name *name)
{
    Span rows = known_names[name->known].functions;
    for (unsigned i = 0; i < rows.count; i++)
        if (gate_is_open(c->language, builtin_functions[rows.first + i].gate))
            return true;
    return user_overloads(name) != NULL;
}

void overload_report_unmatched(Checker *c, Location at, Name *name, Exprs arguments)
{
    if (explain_closed_row(c, at, name, arguments))
        return;
    if (!has_overloads(c, name)) {
        explain_unknown(c, at, name, "function");
        return;
    }

    /* An argument that may only be stored is the likelier cause. */
    for (uint32_t i = 0; i < arguments.count; i++)
        if (!require_arithmetic(c, at, arguments.items[i]->type))
            return;

    check_error(c, at, "no overload fits %s", spell_call(c, name, arguments));
    suggest_half_literals(c, name, arguments);

    unsigned listed = list_user_overloads(c, name);
    list_builtin_overloads(c, name, MOST_OVERLOADS_LISTED - listed);
}
