/* Choosing the best of the overloads that a call fits (GLSL 6.1.1). One overload is better than another if none of its
 * conversions is worse and at least one is better. A call needs one that is better than all the others. */
#include "check/expression/expression.h"
#include "check/lookup/internal.h"
#include "check/lookup/lookup.h"

/* The rules by which conversions are ranked, which extensions change. */
typedef struct {
    bool has_explicit_types; /* those of GL_EXT_shader_explicit_arithmetic_types, in place of all the others */
    bool has_nvidia_ranks;   /* those of GL_NV_gpu_shader5, ahead of GLSL's own */
    bool prefers_widening;   /* widening a float to a float, or an integer to an integer, is best */
} RankingRules;

/* The overload resolution of one call. */
typedef struct {
    Checker *c;
    Exprs arguments;
    RankingRules rules;
} Resolution;

/* The promotions of GL_EXT_shader_explicit_arithmetic_types, which are better than all other conversions. */
static bool is_promotion(ScalarId from, ScalarId to)
{
    if (scalars[from].kind == KIND_FLOAT)
        return to == SCALAR_DOUBLE;
    return scalars[from].width < scalars[SCALAR_INT].width && to == SCALAR_INT;
}

static bool is_widening(ScalarId from, ScalarId to)
{
    bool keeps_kind = (scalars[from].kind == KIND_FLOAT) == (scalars[to].kind == KIND_FLOAT);
    return keeps_kind && scalars[to].width > scalars[from].width;
}

/* GL_NV_gpu_shader5, 6.1: a conversion that keeps its kind and sign is best if it goes to 32 bits, and next best if it
 * goes to 64. A higher rank is better. */
static unsigned nvidia_rank(ScalarId from, ScalarId to)
{
    if (scalars[from].kind != scalars[to].kind || scalars[to].width < 32)
        return 0;
    return scalars[to].width == 32 ? 2 : 1;
}

/* In GLSL itself, float to double beats any other conversion, and going to float beats going to double. */
static bool is_better_in_glsl(ScalarId from, ScalarId a, ScalarId b)
{
    if (from == SCALAR_FLOAT && a == SCALAR_DOUBLE && b != SCALAR_DOUBLE)
        return true;
    return a == SCALAR_FLOAT && b == SCALAR_DOUBLE;
}

/* Whether converting `from` to `a` is better than converting it to `b`. */
static bool is_better_conversion(const RankingRules *rules, ScalarId from, ScalarId a, ScalarId b)
{
    if (b == from)
        return false;
    if (a == from)
        return true;

    if (rules->has_explicit_types)
        return is_promotion(from, a) && !is_promotion(from, b);
    if (rules->has_nvidia_ranks && nvidia_rank(from, a) != nvidia_rank(from, b))
        return nvidia_rank(from, a) > nvidia_rank(from, b);
    if (rules->prefers_widening && is_widening(from, a) != is_widening(from, b))
        return is_widening(from, a);
    return is_better_in_glsl(from, a, b);
}

static ScalarId parameter_scalar(const Resolution *resolution, const Candidate *candidate, uint32_t index)
{
    return (ScalarId)candidate_parameter(resolution->c, candidate, resolution->arguments, index)->scalar;
}

/* `a` and `b` are in the same list. If they have the same parameters, the earlier is the better. */
static bool is_better_candidate(const Resolution *resolution, const Candidate *a, const Candidate *b)
{
    bool has_advantage = false;
    bool has_same_parameters = true;
    for (uint32_t i = 0; i < resolution->arguments.count; i++) {
        ScalarId from = (ScalarId)resolution->arguments.items[i]->type->scalar;
        ScalarId to_a = parameter_scalar(resolution, a, i);
        ScalarId to_b = parameter_scalar(resolution, b, i);
        if (is_better_conversion(&resolution->rules, from, to_b, to_a))
            return false;

        has_advantage |= is_better_conversion(&resolution->rules, from, to_a, to_b);
        has_same_parameters &= to_a == to_b;
    }
    return has_advantage || (has_same_parameters && a < b);
}

/* Null if no candidate is better than all the others. */
static const Candidate *best_by_rules(const Resolution *resolution, const Candidates *candidates)
{
    /* If there is such a candidate, this pass ends with it. */
    const Candidate *best = &candidates->items[0];
    for (uint32_t i = 1; i < candidates->count; i++)
        if (is_better_candidate(resolution, &candidates->items[i], best))
            best = &candidates->items[i];

    for (uint32_t i = 0; i < candidates->count; i++) {
        const Candidate *other = &candidates->items[i];
        if (other != best && !is_better_candidate(resolution, best, other))
            return NULL;
    }
    return best;
}

static uint32_t count_user_functions(const Candidates *candidates)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < candidates->count; i++)
        count += candidates->items[i].function != NULL;
    return count;
}

/* Null if the call is ambiguous. */
static const Candidate *best_candidate(Checker *c, Exprs arguments, const Candidates *candidates)
{
    if (candidates->count == 1)
        return &candidates->items[0];

    /* Before GLSL 4.00 no conversion is better than another (GLSL 1.30, 6.1). */
    if (!check_has(c, FEATURE_RANKED_OVERLOADS) && count_user_functions(candidates) > 1)
        return NULL;

    Resolution resolution = {.c = c, .arguments = arguments};
    resolution.rules.has_explicit_types = check_has(c, FEATURE_EXPLICIT_TYPES);
    resolution.rules.has_nvidia_ranks = check_has(c, FEATURE_NVIDIA_RANKING);
    const Candidate *best = best_by_rules(&resolution, candidates);
    if (best)
        return best;

    /* GL_ARB_gpu_shader_int64 prefers widening. Elsewhere that is a last resort. */
    resolution.rules.prefers_widening = true;
    return best_by_rules(&resolution, candidates);
}

bool overload_resolve(Checker *c, Location at, Name *name, Exprs arguments, Candidate *chosen)
{
    const Candidates *candidates = candidates_find(c, name, arguments);
    const Candidate *best = candidates->count ? best_candidate(c, arguments, candidates) : NULL;
    if (!best) {
        if (candidates->count == 0)
            overload_report_unmatched(c, at, name, arguments);
        else
            overload_report_ambiguous(c, at, name, arguments, candidates);

        /* The message's fixes may have made halves of some arguments. */
        candidates = candidates_find(c, name, arguments);
        best = candidates->count ? best_candidate(c, arguments, candidates) : NULL;
    }

    if (best)
        *chosen = *best;
    return best != NULL;
}
