/* Precision qualifiers and their defaults (ESSL 4.7). They mean something in ES and for Vulkan. */
#include "check/declarations.h"

/* The type whose default `type` follows; null if it takes no precision. */
static const Type *precision_class(Checker *c, const Type *type)
{
    type = type_without_arrays(type);
    if (type_is_basic(type))
        return type->scalar == SCALAR_FLOAT                                ? type_scalar(c->types, SCALAR_FLOAT)
               : type->scalar == SCALAR_INT || type->scalar == SCALAR_UINT ? type_scalar(c->types, SCALAR_INT)
                                                                           : NULL;
    if (type->kind == TYPE_IMAGE && type->traits & IMAGE_TEXTURE)
        return type_image(c->types, (ScalarId)type->scalar, type->traits ^ (IMAGE_TEXTURE | IMAGE_COMBINED));
    return type->kind == TYPE_IMAGE || type_is_opaque_of(type, OPAQUE_SAMPLER) ||
                   type_is_opaque_of(type, OPAQUE_COUNTER)
               ? type
               : NULL;
}

static void set_default(Checker *c, const Type *type, Precision precision)
{
    const DefaultPrecision **list = &VECTOR_LAST(c->scopes).precisions;
    const DefaultPrecision *updated = arena_copy(c->arena, &(DefaultPrecision){type, precision, NULL}, sizeof **list);
    for (const DefaultPrecision *old = *list; old; old = old->next)
        if (old->type != type)
            updated = arena_copy(c->arena, &(DefaultPrecision){old->type, old->precision, updated}, sizeof *old);
    *list = updated;
}

void precision_init(Checker *c)
{
    static const uint16_t lowp_samplers[] = {IMAGE_2D, IMAGE_CUBE, IMAGE_EXTERNAL, IMAGE_YUV};
    if (!c->language->is_es)
        return;
    bool is_fragment = check_is_in(c, STAGES_FRAGMENT);
    set_default(c, type_scalar(c->types, SCALAR_INT), is_fragment ? PRECISION_MEDIUMP : PRECISION_HIGHP);
    set_default(c, type_scalar(c->types, SCALAR_FLOAT), is_fragment ? PRECISION_NONE : PRECISION_HIGHP);
    set_default(c, type_opaque(c->types, OPAQUE_COUNTER, SCALAR_NONE, NULL, 0, NULL), PRECISION_HIGHP);
    for (size_t i = 0; i < COUNT_OF(lowp_samplers); i++)
        set_default(c, type_image(c->types, SCALAR_FLOAT, IMAGE_COMBINED | lowp_samplers[i]), PRECISION_LOWP);
}

void precision_declare(Checker *c, Location at, const Keyword *keyword, Expr *type_expr)
{
    const Type *type = type_expr_resolve(c, type_expr);
    if (!type_is_error(type) &&
        check_that(c, keyword->group == GROUP_PRECISION, at, "expected lowp, mediump or highp") &&
        check_that(c, precision_class(c, type) == type || type->kind == TYPE_IMAGE, at,
                   "only float, int and opaque types have a default precision, and not %T", type) &&
        check_that(c, !(type->holds & HOLDS_COUNTER) || keyword->value == PRECISION_HIGHP, at,
                   "an atomic counter can only be highp"))
        set_default(c, precision_class(c, type), (Precision)keyword->value);
}

uint8_t precision_resolve(Checker *c, Location at, const Type *type, unsigned written)
{
    if (!c->language->is_es && !language_is_for(c->language, CLIENTS_VULKAN))
        return PRECISION_NONE;
    const Type *class = precision_class(c, type);
    if (!class) {
        check_that(c, !written || type_is_error(type), at, "%T takes no precision qualifier", type);
        return PRECISION_NONE;
    }
    if (written)
        return check_that(c, !(type->holds & HOLDS_COUNTER) || written == PRECISION_HIGHP, at,
                          "an atomic counter can only be highp")
                   ? (uint8_t)written
                   : PRECISION_HIGHP;
    const DefaultPrecision *known = VECTOR_LAST(c->scopes).precisions;
    while (known && known->type != class)
        known = known->next;
    if (known && known->precision)
        return (uint8_t)known->precision;
    if (c->language->is_es) {
        const char *message = "%T has no default precision here: qualify it, or add 'precision mediump %T;'";
        if (c->options->relaxes_errors)
            report_warning(c->diagnostics, WARNING_IGNORED, at, message, class, class);
        else
            check_error(c, at, message, class, class);
        /* One statement mends all the floats, but an opaque type's precision is each declaration's own matter. */
        if (type_is_basic(class))
            set_default(c, class, PRECISION_MEDIUMP);
    }
    return PRECISION_HIGHP;
}
