#include "check/overload.h"

enum { MOST_CANDIDATES_LISTED = 8 };

typedef enum { FIT_NONE, FIT_CONVERTED, FIT_EXACT } Fit;

typedef struct {
    Checker *c;
    Exprs arguments;
    bool is_explicit;  /* GL_EXT_shader_explicit_arithmetic_types' ranking applies */
    bool is_nvidia;    /* GL_NV_gpu_shader5's applies */
    bool prefers_kind; /* the last resort: widening within a kind beats a change of kind */
} Contest;

const Type *candidate_parameter(Checker *c, const Candidate *candidate, Exprs arguments, uint32_t index)
{
    if (candidate->function)
        return candidate->function->parameters.items[index]->type;
    const Type *argument = arguments.items[index]->type;
    if (index >= candidate->row->parameters.count)
        return type_scalar_kind(argument) ? argument : NULL;
    return pattern_type(c, &builtin_parameters[candidate->row->parameters.first + index].type, candidate, arguments,
                        argument);
}

Passing candidate_passing(const Candidate *candidate, uint32_t index)
{
    if (candidate->function)
        return symbol_passing(candidate->function->parameters.items[index]);
    Span parameters = candidate->row->parameters;
    return index < parameters.count ? (Passing)builtin_parameters[parameters.first + index].passing : PASS_IN;
}

static Fit fit(Checker *c, const Candidate *candidate, Exprs arguments, Fit least)
{
    Fit result = FIT_EXACT;
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *parameter = candidate_parameter(c, candidate, arguments, i), *argument = arguments.items[i]->type;
        if (parameter == argument)
            continue;
        Passing passing = candidate_passing(candidate, i);
        if (least == FIT_EXACT || !parameter || passing > PASS_OUT)
            return FIT_NONE;
        if (!(passing == PASS_OUT ? type_converts(c, parameter, argument) : type_converts(c, argument, parameter)))
            return FIT_NONE;
        result = FIT_CONVERTED;
    }
    return result;
}

static bool allows_scalar(Checker *c, const Candidate *candidate)
{
    const BuiltinFunction *row = candidate->row;
    if (!row->scalars)
        return true;
    /* Half coordinates go with half textures. */
    if (candidate->image && candidate->scalar == SCALAR_HALF && candidate->image->scalar != SCALAR_HALF)
        return false;
    return row->scalars >> candidate->scalar & 1 && gate_is_open(c->language, scalars[candidate->scalar].overloads);
}

static void consider(Checker *c, const Candidate *candidate, Exprs arguments, Fit least)
{
    if (fit(c, candidate, arguments, least))
        VECTOR_PUSH(c->arena, c->candidates, *candidate);
}

static void consider_row(Checker *c, const BuiltinFunction *row, Exprs arguments, Fit least)
{
    Candidate candidate;
    if (!signature_bind(row, arguments, &candidate))
        return;
    uint32_t choices = least == FIT_EXACT || !row->scalars ? 1U << candidate.scalar : row->scalars;
    for (; choices; choices &= choices - 1) {
        candidate.scalar = (uint8_t)__builtin_ctz(choices);
        if (allows_scalar(c, &candidate))
            consider(c, &candidate, arguments, least);
    }
}

static Function *user_overloads(const Name *name)
{
    return name->symbol && name->symbol->kind == SYMBOL_FUNCTION ? name->symbol->overloads : NULL;
}

/* Fills c->candidates. The first exact one is enough. */
static void gather(Checker *c, const Name *name, Exprs arguments, Fit least)
{
    c->candidates.count = 0;
    for (Function *function = user_overloads(name); function; function = function->next_overload)
        if (function->parameters.count == arguments.count)
            consider(c, &(Candidate){.function = function}, arguments, least);
    Span rows = words[name->word].functions;
    for (unsigned i = 0; i < rows.count && !(least == FIT_EXACT && c->candidates.count); i++)
        if (least == FIT_EXACT ? gate_is_open(c->language, builtin_functions[rows.first + i].gate)
                               : gate_is_tolerated(c->language, builtin_functions[rows.first + i].gate))
            consider_row(c, &builtin_functions[rows.first + i], arguments, least);
}

bool overload_is_builtin(Checker *c, const Function *signature)
{
    Exprs arguments = {0};
    for (uint32_t i = 0; i < signature->parameters.count; i++)
        VECTOR_PUSH(c->arena, arguments, expr_new_leaf(c->arena, EXPR_NULL, 0, signature->parameters.items[i]->type));
    gather(c, signature->name, arguments, FIT_EXACT);
    return c->candidates.count && c->candidates.items[0].row;
}

static bool is_promotion(ScalarId from, ScalarId to)
{
    return scalars[from].kind == KIND_FLOAT ? to == SCALAR_DOUBLE : scalars[from].width < 32 && to == SCALAR_INT;
}

static bool widens_within_kind(ScalarId from, ScalarId to)
{
    return (scalars[from].kind == KIND_FLOAT) == (scalars[to].kind == KIND_FLOAT) &&
           scalars[to].width > scalars[from].width;
}

/* GL_NV_gpu_shader5, 6.1: widening within one kind and sign is best, and the less the better. 0 for other conversions.
 */
static unsigned nvidia_rank(ScalarId from, ScalarId to)
{
    return scalars[from].kind == scalars[to].kind && scalars[to].width >= 32 ? 64U / scalars[to].width : 0;
}

/* Whether converting `from` to `a` is better than converting it to `b`. */
static bool is_better(const Contest *contest, ScalarId from, ScalarId a, ScalarId b)
{
    if (a == from || b == from)
        return b != from;
    if (contest->is_explicit)
        return is_promotion(from, a) && !is_promotion(from, b);
    if (contest->is_nvidia && nvidia_rank(from, a) != nvidia_rank(from, b))
        return nvidia_rank(from, a) > nvidia_rank(from, b);
    if (contest->prefers_kind && widens_within_kind(from, a) != widens_within_kind(from, b))
        return widens_within_kind(from, a);
    return (from == SCALAR_FLOAT && a == SCALAR_DOUBLE && b != SCALAR_DOUBLE) ||
           (a == SCALAR_FLOAT && b == SCALAR_DOUBLE);
}

/* No argument suits `b` better, and one suits `a` better or they are the same signature. */
static bool beats(const Contest *contest, const Candidate *a, const Candidate *b)
{
    bool has_advantage = false, is_same = true;
    for (uint32_t i = 0; i < contest->arguments.count; i++) {
        ScalarId from = (ScalarId)contest->arguments.items[i]->type->scalar;
        ScalarId to_a = (ScalarId)candidate_parameter(contest->c, a, contest->arguments, i)->scalar;
        ScalarId to_b = (ScalarId)candidate_parameter(contest->c, b, contest->arguments, i)->scalar;
        if (is_better(contest, from, to_b, to_a))
            return false;
        has_advantage |= is_better(contest, from, to_a, to_b);
        is_same &= to_a == to_b;
    }
    return has_advantage || (is_same && a < b);
}

static const Candidate *winner(const Contest *contest)
{
    const Candidate *all = contest->c->candidates.items, *end = all + contest->c->candidates.count, *best = all;
    for (const Candidate *other = all + 1; other < end; other++)
        if (beats(contest, other, best))
            best = other;
    for (const Candidate *other = all; other < end; other++)
        if (other != best && !beats(contest, best, other))
            return NULL;
    return best;
}

static const char *spell_call(Checker *c, const Name *name, const Candidate *candidate, Exprs arguments)
{
    Text text = {.arena = c->arena};
    text_format(&text, "%N(", name);
    for (uint32_t i = 0; i < arguments.count; i++) {
        text_add(&text, i ? ", " : "");
        text_add(&text, candidate && candidate_passing(candidate, i) == PASS_OUT ? "out " : "");
        type_spell(&text, candidate ? candidate_parameter(c, candidate, arguments, i) : arguments.items[i]->type);
    }
    text_add(&text, ")");
    return text_string(&text);
}

static bool builtin_takes_half(Checker *c, const Name *name, Exprs arguments, uint32_t index)
{
    Span rows = words[name->word].functions;
    for (unsigned i = 0; i < rows.count; i++) {
        Candidate candidate;
        const BuiltinFunction *row = &builtin_functions[rows.first + i];
        if (!(row->scalars >> SCALAR_HALF & 1) || !signature_bind(row, arguments, &candidate))
            continue;
        candidate.scalar = SCALAR_HALF;
        const Type *parameter = candidate_parameter(c, &candidate, arguments, index);
        if (parameter && parameter->scalar == SCALAR_HALF)
            return true;
    }
    return false;
}

/* Where a half is passed or wanted, a literal was probably meant to be one too. */
static void suggest_literals(Checker *c, const Name *name, Exprs arguments)
{
    bool has_half = false;
    for (uint32_t i = 0; i < arguments.count; i++)
        has_half |= arguments.items[i]->type->scalar == SCALAR_HALF;
    const Function *function = user_overloads(name);
    function = function && function->parameters.count == arguments.count ? function : NULL;
    for (uint32_t i = 0; i < arguments.count; i++)
        if (function)
            suggest_literal(c, arguments.items[i], (ScalarId)function->parameters.items[i]->type->scalar);
        else if (has_half && builtin_takes_half(c, name, arguments, i))
            suggest_literal(c, arguments.items[i], SCALAR_HALF);
}

static void report_ambiguous(Checker *c, Location at, const Name *name, Exprs arguments)
{
    check_error(c, at, "%s is ambiguous", spell_call(c, name, NULL, arguments));
    for (uint32_t i = 0; i < MIN(c->candidates.count, MOST_CANDIDATES_LISTED); i++) {
        const Candidate *candidate = &c->candidates.items[i];
        report_note(c->diagnostics, candidate->function ? candidate->function->at : 0, "it could be %s",
                    spell_call(c, name, candidate, arguments));
    }
    suggest_literals(c, name, arguments);
}

static void list_overloads(Checker *c, const Name *name)
{
    unsigned listed = 0;
    for (Function *function = user_overloads(name); function && listed++ < MOST_CANDIDATES_LISTED;
         function = function->next_overload)
        report_note(
            c->diagnostics, function->at, "there is %s",
            spell_call(c, name, &(Candidate){.function = function}, (Exprs){NULL, function->parameters.count, 0}));
    Span rows = words[name->word].functions;
    const char *last = "";
    for (unsigned i = 0; i < rows.count && listed < MOST_CANDIDATES_LISTED; i++) {
        Text text = {.arena = c->arena};
        signature_spell(c, &text, &builtin_functions[rows.first + i]);
        if (gate_is_open(c->language, builtin_functions[rows.first + i].gate) &&
            strcmp(last, text_string(&text)) != 0) {
            report_note(c->diagnostics, 0, "there is %s", last = text_string(&text));
            listed++;
        }
    }
}

static void report_unmatched(Checker *c, Location at, Name *name, Exprs arguments)
{
    const char *call = spell_call(c, name, NULL, arguments);
    Span rows = words[name->word].functions;
    bool exists = user_overloads(name) != NULL;
    for (unsigned i = 0; i < rows.count; i++) {
        const BuiltinFunction *row = &builtin_functions[rows.first + i];
        exists |= gate_is_open(c->language, row->gate);
        consider_row(c, row, arguments, FIT_CONVERTED);
        if (c->candidates.count && !gate_require(c->language, at, row->gate, call))
            return;
    }
    for (uint32_t i = 0; i < arguments.count; i++)
        if (exists && !require_arithmetic(c, at, arguments.items[i]->type))
            return;
    if (!exists) {
        explain_unknown(c, at, name, "function");
        return;
    }
    check_error(c, at, "no overload fits %s", call);
    suggest_literals(c, name, arguments);
    list_overloads(c, name);
}

bool overload_resolve(Checker *c, Location at, Name *name, Exprs arguments, Candidate *chosen)
{
    gather(c, name, arguments, FIT_EXACT);
    if (c->candidates.count == 0)
        gather(c, name, arguments, FIT_CONVERTED);
    if (c->candidates.count == 0) {
        report_unmatched(c, at, name, arguments);
        return false;
    }
    Contest contest = {c, arguments, check_has(c, FEATURE_EXPLICIT_TYPES), check_has(c, FEATURE_NVIDIA_RANKING), false};
    const Candidate *best = winner(&contest);
    contest.prefers_kind = true;
    best = best ? best : winner(&contest);
    if (best)
        *chosen = *best;
    else
        report_ambiguous(c, at, name, arguments);
    return best != NULL;
}
