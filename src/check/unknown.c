/* Messages for names that are not found: what would make them exist, or what was probably meant. */
#include "check/checker.h"
#include "check/suggestion.h"

#include <assert.h>

/* A suggestion costs a search of all the known names, so none is made after this many errors. */
enum { MOST_ERRORS_WITH_SUGGESTIONS = 50 };

static bool can_afford_suggestion(const Checker *c)
{
    return c->diagnostics->error_count <= MOST_ERRORS_WITH_SUGGESTIONS;
}

/* Whether some version or extension has a use for it, so that it is more than a reserved word. */
static bool is_usable_keyword(const KnownName *known)
{
    for (unsigned i = 0; i < known->keywords.count; i++)
        if (gates[keywords[known->keywords.first + i].gate].glsl.first != VERSION_NEVER)
            return true;
    return false;
}

/* The nearest declared name, keyword or built-in; null if none is near. */
static const char *suggest_name(const Checker *c, const Name *name)
{
    if (!can_afford_suggestion(c))
        return NULL;

    Suggestion suggestion = suggestion_for(name);
    for (uint32_t i = c->declared.count; i-- > 0;) {
        const Symbol *symbol = c->declared.items[i];
        bool is_poisoned = !symbol->at;
        if (!is_poisoned)
            suggestion_consider(&suggestion, symbol->name->text, symbol->name->length);
    }

    for (unsigned id = KNOWN_NONE + 1; id < KNOWN_COUNT; id++) {
        const KnownName *known = &known_names[id];
        if (is_usable_keyword(known) || known->functions.count || known->variables.count)
            suggestion_consider(&suggestion, known_text(id), known->length);
    }
    return suggestion.best;
}

static const char *suggest_layout(const Checker *c, const Name *name)
{
    if (!can_afford_suggestion(c))
        return NULL;

    Suggestion suggestion = suggestion_for(name);
    for (unsigned id = KNOWN_NONE + 1; id < KNOWN_COUNT; id++) {
        const KnownName *known = &known_names[id];
        if (known->layouts.count)
            suggestion_consider(&suggestion, known_text(layout_rows[known->layouts.first].spelling), known->length);
    }
    return suggestion.best;
}

static const char *suggest_member(const Type *type, const Name *name)
{
    Suggestion suggestion = suggestion_for(name);
    for (uint32_t i = 0; i < type->length; i++) {
        const Name *member = type->structure->members[i].name;
        suggestion_consider(&suggestion, member->text, member->length);
    }
    return suggestion.best;
}

/* The gate that is nearer to being open. `nearest` is 0 if there is none so far. */
static GateId nearer_gate(Language *language, GateId nearest, GateId gate)
{
    if (!nearest || gate_distance(language, gate) < gate_distance(language, nearest))
        return gate;
    return nearest;
}

/* If the gate is closed, reports what would open it. Returns whether that was an error. */
static bool explain_gate(Checker *c, Location at, const Name *name, GateId gate)
{
    if (!gate || gate_is_open(c->language, gate))
        return false;
    return !gate_require_name(c->language, at, gate, name->known);
}

bool explain_closed_keyword(Checker *c, Location at, const Name *name)
{
    if (name->symbol)
        return false;

    Span rows = known_names[name->known].keywords;
    GateId nearest = 0;
    bool is_reserved = false;
    for (unsigned i = 0; i < rows.count; i++) {
        const Keyword *row = &keywords[rows.first + i];
        if (gate_is_tolerated(c->language, row->gate))
            return false;

        is_reserved |= gate_is_open(c->language, row->reserved);
        if (gates[row->gate].glsl.first != VERSION_NEVER)
            nearest = nearer_gate(c->language, nearest, row->gate);
    }

    /* The parser has reported a reserved word already. */
    return is_reserved || explain_gate(c, at, name, nearest);
}

/* If `name` would be a built-in function or variable in another version or stage, reports that and returns true. */
static bool explain_closed_builtin(Checker *c, Location at, const Name *name)
{
    const KnownName *known = &known_names[name->known];
    GateId nearest = 0;
    for (unsigned i = 0; i < known->functions.count; i++)
        nearest = nearer_gate(c->language, nearest, builtin_functions[known->functions.first + i].gate);
    for (unsigned i = 0; i < known->variables.count; i++)
        nearest = nearer_gate(c->language, nearest, builtin_variables[known->variables.first + i].gate);

    return explain_gate(c, at, name, nearest);
}

Expr *explain_unknown(Checker *c, Location at, Name *name, const char *what)
{
    if (explain_closed_keyword(c, at, name))
        return c->error;
    if (explain_closed_builtin(c, at, name))
        return c->error;
    if (name->symbol || known_names[name->known].functions.count)
        return check_error(c, at, "'%N' is not a %s", name, what);

    const char *suggestion = suggest_name(c, name);
    if (suggestion) {
        check_error(c, at, "'%N' is not declared; did you mean '%s'?", name, suggestion);
        report_fix(c->diagnostics, suggestion);
    } else {
        check_error(c, at, "'%N' is not declared", name);
    }

    scope_poison(c, name);
    return c->error;
}

Expr *explain_unknown_member(Checker *c, Location at, const Type *type, const Name *name)
{
    assert(type->kind == TYPE_STRUCT);
    if (explain_closed_builtin(c, at, name))
        return c->error;

    const char *suggestion = suggest_member(type, name);
    if (!suggestion)
        return check_error(c, at, "%T has no member '%N'", type, name);

    check_error(c, at, "%T has no member '%N'; did you mean '%s'?", type, name, suggestion);
    report_fix(c->diagnostics, suggestion);
    return c->error;
}

void explain_unknown_layout(Checker *c, Location at, const Name *name)
{
    const char *suggestion = suggest_layout(c, name);
    if (suggestion) {
        check_error(c, at, "'%N' is not a layout qualifier; did you mean '%s'?", name, suggestion);
        report_fix(c->diagnostics, suggestion);
    } else {
        check_error(c, at, "'%N' is not a layout qualifier", name);
    }
}
