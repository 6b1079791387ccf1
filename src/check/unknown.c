/* Messages for names that mean nothing here: what would make them exist, or what was probably meant. */
#include "check/checker.h"

enum { LONGEST_COMPARED = 48, MOST_SUGGESTIONS = 50 };

typedef struct {
    const Name *name;
    const char *best;
    unsigned distance;
} Suggestion;

/* Insertions, deletions, changes and swaps of neighbours. */
static unsigned edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    uint8_t rows[3][LONGEST_COMPARED + 1] = {0};
    for (size_t i = 0; i <= a_length; i++) {
        uint8_t *row = rows[i % 3];
        const uint8_t *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (size_t k = 0; k <= b_length; k++) {
            int cost =
                i && k ? MIN(MIN(above[k], row[k - 1]) + 1, above[k - 1] + (a[i - 1] != b[k - 1])) : (int)(i + k);
            bool is_swap = i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1];
            row[k] = (uint8_t)(is_swap ? MIN(cost, two_above[k - 2] + 1) : cost);
        }
    }
    return rows[a_length % 3][b_length];
}

static Suggestion suggestion_for(const Name *name)
{
    return (Suggestion){name, NULL, name->length < 3 ? 0 : MIN(name->length / 4, 2) + 2};
}

static void consider(Suggestion *suggestion, const char *text, size_t length)
{
    size_t own = suggestion->name->length;
    if (MAX(own, length) > LONGEST_COMPARED || MAX(own, length) - MIN(own, length) >= suggestion->distance)
        return;
    unsigned distance = edit_distance(suggestion->name->text, own, text, length);
    if (distance > 0 && distance < suggestion->distance) {
        suggestion->best = text;
        suggestion->distance = distance;
    }
}

static const char *suggest_name(Checker *c, const Name *name)
{
    Suggestion suggestion = suggestion_for(name);
    if (c->diagnostics->error_count > MOST_SUGGESTIONS)
        return NULL;
    for (uint32_t i = c->declared.count; i-- > 0;)
        if (c->declared.items[i]->at)
            consider(&suggestion, c->declared.items[i]->name->text, c->declared.items[i]->name->length);
    for (unsigned i = 1; i < WORD_COUNT; i++)
        if (words[i].keywords.count || words[i].functions.count || words[i].variables.count)
            consider(&suggestion, word_text(i), words[i].length);
    return suggestion.best;
}

static void keep_nearest(Language *language, GateId *nearest, GateId gate)
{
    if (!*nearest || gate_distance(language, gate) < gate_distance(language, *nearest))
        *nearest = gate;
}

static bool explain_gate(Checker *c, Location at, const Name *name, GateId gate)
{
    return gate && !gate_is_open(c->language, gate) && !gate_require_word(c->language, at, gate, name->word);
}

bool explain_closed_keyword(Checker *c, Location at, const Name *name)
{
    Span rows = words[name->word].keywords;
    GateId nearest = 0;
    for (unsigned i = 0; i < rows.count; i++)
        keep_nearest(c->language, &nearest, keywords[rows.first + i].gate);
    return !name->symbol && explain_gate(c, at, name, nearest);
}

static bool explain_closed_builtin(Checker *c, Location at, const Name *name)
{
    const Word *word = &words[name->word];
    GateId nearest = 0;
    for (unsigned i = 0; i < word->functions.count; i++)
        keep_nearest(c->language, &nearest, builtin_functions[word->functions.first + i].gate);
    for (unsigned i = 0; i < word->variables.count; i++)
        keep_nearest(c->language, &nearest, builtin_variables[word->variables.first + i].gate);
    return explain_gate(c, at, name, nearest);
}

Expr *explain_unknown(Checker *c, Location at, Name *name, const char *what)
{
    if (explain_closed_keyword(c, at, name) || explain_closed_builtin(c, at, name))
        return c->error;
    if (name->symbol || words[name->word].functions.count)
        return check_error(c, at, "'%N' is not a %s", name, what);
    const char *suggestion = suggest_name(c, name);
    check_error(c, at, suggestion ? "'%N' is not declared; did you mean '%s'?" : "'%N' is not declared", name,
                suggestion);
    scope_poison(c, name);
    return c->error;
}

void explain_unknown_layout(Checker *c, Location at, const Name *name)
{
    Suggestion suggestion = suggestion_for(name);
    for (unsigned i = 1; i < WORD_COUNT && c->diagnostics->error_count <= MOST_SUGGESTIONS; i++)
        if (words[i].layouts.count)
            consider(&suggestion, word_text(layout_rows[words[i].layouts.first].spelling), words[i].length);
    check_error(c, at,
                suggestion.best ? "'%N' is not a layout qualifier; did you mean '%s'?"
                                : "'%N' is not a layout qualifier",
                name, suggestion.best);
}

Expr *explain_unknown_member(Checker *c, Location at, const Type *type, const Name *name)
{
    if (explain_closed_builtin(c, at, name))
        return c->error;
    Suggestion suggestion = suggestion_for(name);
    for (uint32_t i = 0; i < type->length; i++)
        consider(&suggestion, type->structure->members[i].name->text, type->structure->members[i].name->length);
    return check_error(c, at, suggestion.best ? "%T has no member '%N'; did you mean '%s'?" : "%T has no member '%N'",
                       type, name, suggestion.best);
}
