/* Precision qualifiers and their defaults (ESSL 4.7). They have an effect in ES and for Vulkan, and elsewhere none. */
#include "check/expression/expression.h"
#include "check/qualifier/qualifier.h"

/* The type under which the default precision of `type` is kept; null if `type` takes no precision. Vectors and matrices
 * go by their scalar, uint by int, a texture by the combined sampler of its shape, and samplerShadow by sampler. */
static const Type *default_key(Checker *c, const Type *type)
{
    type = type_without_arrays(type);

    if (type_is_basic(type)) {
        if (type->scalar == SCALAR_FLOAT)
            return type_scalar(c->types, SCALAR_FLOAT);
        if (type->scalar == SCALAR_INT || type->scalar == SCALAR_UINT)
            return type_scalar(c->types, SCALAR_INT);
        return NULL;
    }

    if (type->kind == TYPE_IMAGE && type->traits & IMAGE_TEXTURE)
        return type_image(c->types, (ScalarId)type->scalar, type->traits ^ (IMAGE_TEXTURE | IMAGE_COMBINED));
    if (type_is_sampler(type))
        return type_opaque(c->types, OPAQUE_SAMPLER, SCALAR_NONE, NULL, 0, NULL);
    if (type->kind == TYPE_IMAGE || type_is_opaque_of(type, OPAQUE_COUNTER))
        return type;
    return NULL;
}

static const DefaultPrecision *prepend(Checker *c, const DefaultPrecision *list, const Type *key, Precision precision)
{
    DefaultPrecision entry = {.type = key, .precision = precision, .next = list};
    return arena_copy(c->arena, &entry, sizeof entry);
}

/* Outer scopes share the old list, so this makes a new one. It has one entry for each key, and so stays short. */
static void set_default(Checker *c, const Type *key, Precision precision)
{
    Scope *scope = &VECTOR_LAST(c->scopes);
    const DefaultPrecision *list = prepend(c, NULL, key, precision);
    for (const DefaultPrecision *old = scope->precisions; old; old = old->next)
        if (old->type != key)
            list = prepend(c, list, old->type, old->precision);

    scope->precisions = list;
}

static Precision find_default(const Checker *c, const Type *key)
{
    for (const DefaultPrecision *entry = VECTOR_LAST(c->scopes).precisions; entry; entry = entry->next)
        if (entry->type == key)
            return entry->precision;
    return PRECISION_NONE;
}

void precision_init(Checker *c)
{
    static const uint16_t lowp_samplers[] = {IMAGE_2D, IMAGE_CUBE, IMAGE_EXTERNAL, IMAGE_YUV};

    if (!check_has(c, FEATURE_ES_PRECISIONS))
        return;

    bool is_fragment = check_is_in(c, STAGES_FRAGMENT);
    set_default(c, type_scalar(c->types, SCALAR_INT), is_fragment ? PRECISION_MEDIUMP : PRECISION_HIGHP);
    set_default(c, type_scalar(c->types, SCALAR_FLOAT), is_fragment ? PRECISION_NONE : PRECISION_HIGHP);
    set_default(c, type_opaque(c->types, OPAQUE_COUNTER, SCALAR_NONE, NULL, 0, NULL), PRECISION_HIGHP);
    for (size_t i = 0; i < COUNT_OF(lowp_samplers); i++)
        set_default(c, type_image(c->types, SCALAR_FLOAT, IMAGE_COMBINED | lowp_samplers[i]), PRECISION_LOWP);
}

static bool check_counter_precision(Checker *c, Location at, const Type *type, unsigned precision)
{
    if (type->holds & HOLDS_COUNTER && precision != PRECISION_HIGHP)
        return check_fail(c, at, "an atomic counter can only be highp");
    return true;
}

static bool check_precision_statement(Checker *c, Location at, const Keyword *keyword, const Type *type)
{
    if (keyword->group != GROUP_PRECISION)
        return check_fail(c, at, "expected lowp, mediump or highp");
    if (default_key(c, type) != type && type->kind != TYPE_IMAGE && !type_is_sampler(type))
        return check_fail(c, at, "only float, int and opaque types have a default precision, and not %T", type);

    return check_counter_precision(c, at, type, keyword->value);
}

void precision_declare(Checker *c, Location at, const Keyword *keyword, Expr *type)
{
    const Type *resolved = type_expr_resolve(c, type);
    if (type_is_error(resolved) || !check_precision_statement(c, at, keyword, resolved))
        return;

    set_default(c, default_key(c, resolved), (Precision)keyword->value);
}

static void report_missing_default(Checker *c, Location at, const Type *key)
{
    const char *message = "%T has no default precision here: qualify it, or add 'precision mediump %T;'";
    if (c->options->relaxes_errors)
        report_warning(c->diagnostics, WARNING_IGNORED, at, message, key, key);
    else
        check_error(c, at, message, key, key);

    /* One precision statement would mend every float, so only the first is reported. Opaque types are usually
     * qualified one by one, so each of those is. */
    if (type_is_basic(key))
        set_default(c, key, PRECISION_MEDIUMP);
}

/* Where precisions mean nothing, any type of numbers and any opaque type may have one (GLSL 4.7.2). */
static bool takes_precision(const Type *type)
{
    const Type *element = type_without_arrays(type);
    bool is_opaque = element->kind == TYPE_IMAGE || element->kind == TYPE_OPAQUE;
    return type_is_float(element) || type_is_integer(element) || is_opaque || type_is_error(element);
}

/* Cooperative matrices, long vectors and tensors of 32-bit numbers may have a precision, and are always highp. */
static bool ignores_precision(const Type *type)
{
    const Type *element = type_without_arrays(type);
    bool is_generic = element->kind == TYPE_COOPERATIVE || element->kind == TYPE_LONG_VECTOR ||
                      type_is_opaque_of(element, OPAQUE_TENSOR);
    return is_generic &&
           (element->scalar == SCALAR_FLOAT || element->scalar == SCALAR_INT || element->scalar == SCALAR_UINT);
}

uint8_t precision_resolve(Checker *c, Location at, const Type *type, unsigned written)
{
    if (!check_has(c, FEATURE_PRECISIONS)) {
        CHECK_PORTABLE(c, !written || takes_precision(type), at, "%T takes no precision qualifier", type);
        return PRECISION_NONE;
    }

    const Type *key = default_key(c, type);
    if (!key) {
        if (written && !type_is_error(type) && !ignores_precision(type))
            check_error(c, at, "%T takes no precision qualifier", type);
        return PRECISION_NONE;
    }

    if (written)
        return check_counter_precision(c, at, type, written) ? (uint8_t)written : PRECISION_HIGHP;

    Precision precision = find_default(c, key);
    if (precision != PRECISION_NONE)
        return (uint8_t)precision;

    if (check_has(c, FEATURE_ES_PRECISIONS))
        report_missing_default(c, at, key);
    return PRECISION_HIGHP;
}
