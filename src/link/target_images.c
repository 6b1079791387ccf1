/* The target rules that relate several uses of one image.
 *
 * An atomic operation needs an image whose format is one value of its type. A parameter has no format of its own, so
 * the need is followed back through the calls to each image that can be passed. */
#include "link/target.h"

/* A list of the images that calls pass for one parameter. Each is a variable or a part of one. */
typedef struct Argument {
    const Expr *image;
    const struct Argument *next;
} Argument;

typedef struct {
    Arena *arena;
    Map arguments; /* lists, by their parameter's index */
    Map visited;   /* not 0 for the parameters that have been followed, by index and number of components */
} ImageSearch;

static void note_arguments(ImageSearch *search, const Expr *call)
{
    for (uint32_t i = 0; i < call->count; i++) {
        const Symbol *variable = expr_variable(call->operands[i]);
        if (!variable || !(variable->type->holds & HOLDS_OPAQUE))
            continue;

        const Symbol *parameter = call->function->parameters.items[i];
        MapValue *list = map_slot(search->arena, &search->arguments, parameter->index);
        Argument item = {.image = call->operands[i], .next = list->pointer};
        list->pointer = arena_copy(search->arena, &item, sizeof item);
    }
}

/* An image whose declaration has had an error is given the benefit of the doubt. */
static bool has_atomic_format(const Expr *image, unsigned components)
{
    const LayoutItem *format = layout_find(expr_qualifiers(image).layout, LAYOUT_FORMAT);
    return expr_variable(image)->is_faulty || (format && format_atomic_components(format->row->spirv) == components);
}

/* Whether each image that `image` can stand for has the format. A parameter that an earlier search has followed is
 * not followed again, since any error in it has been reported. */
static bool all_have_format(ImageSearch *search, const Expr *image, unsigned components)
{
    VECTOR(const Expr *) pending = {0};
    VECTOR_PUSH(search->arena, pending, image);

    bool all_have_it = true;
    while (pending.count) {
        image = pending.items[--pending.count];
        const Symbol *variable = expr_variable(image);
        if (!variable->is_parameter) {
            all_have_it &= has_atomic_format(image, components);
            continue;
        }

        MapValue *was_visited = map_slot(search->arena, &search->visited, map_pair(variable->index, components));
        if (was_visited->number)
            continue;
        was_visited->number = true;

        const Argument *argument = map_get(&search->arguments, variable->index).pointer;
        for (; argument; argument = argument->next)
            VECTOR_PUSH(search->arena, pending, argument->image);
    }
    return all_have_it;
}

static void check_image_atomic(Target *target, ImageSearch *search, const Expr *call)
{
    const Symbol *variable = expr_variable(call->operands[0]);
    const Type *type = target_atomic_type(call);
    if (variable && !all_have_format(search, call->operands[0], type->rows))
        report_error(target->diagnostics, call->at, "%s needs an image that is declared with a format of one %T",
                     known_text(call->builtin->known), type);
}

void target_check_image_atomics(Target *target)
{
    if (target->image_atomics.count == 0)
        return;

    ImageSearch search = {.arena = target->unit->arena};
    for (uint32_t i = 0; i < target->image_passers.count; i++)
        note_arguments(&search, target->image_passers.items[i]);
    for (uint32_t i = 0; i < target->image_atomics.count; i++)
        check_image_atomic(target, &search, target->image_atomics.items[i]);
}

/* The roles of textures (GL_QCOM_image_processing) */

typedef enum { TEXTURE_UNUSED, TEXTURE_PLAIN, TEXTURE_WEIGHTS, TEXTURE_BLOCKS } TextureRole;

static TextureRole role_of(const Expr *call, const Expr *argument)
{
    if (call->builtin->lowering == LOWERING_BLOCK_MATCH)
        return TEXTURE_BLOCKS;
    return argument == builtin_argument(call, KNOWN_WEIGHTS) ? TEXTURE_WEIGHTS : TEXTURE_PLAIN;
}

/* SPIR-V decorates the pointer that weights or blocks are loaded through, and inlining would lose a parameter's. */
static void require_uniform(Target *target, const Expr *call, const Expr *resource)
{
    const Symbol *variable = expr_variable(resource);
    if (variable && variable->is_parameter)
        report_error(target->diagnostics, resource->at, "%s needs a uniform here, and not a parameter",
                     known_text(call->builtin->known));
}

static void note_role(Target *target, const Expr *texture, TextureRole role)
{
    /* Each element of an array may have a role of its own. */
    if (texture->kind != EXPR_VARIABLE)
        return;

    MapValue *earlier = map_slot(target->unit->arena, &target->texture_roles, texture->symbol->index);
    if (earlier->number == TEXTURE_UNUSED)
        earlier->number = role;
    else if (earlier->number != role && target_is_first_report(target, texture->symbol))
        report_error(target->diagnostics, texture->at,
                     "'%N' is used for weights or for matching blocks, and so for nothing else", texture->symbol->name);
}

static void check_texture_role(Target *target, const Expr *call, const Expr *argument)
{
    TextureRole role = role_of(call, argument);
    while (argument->kind == EXPR_UNARY) /* nonuniformEXT() */
        argument = argument->operands[0];

    bool is_constructed = argument->kind == EXPR_CONSTRUCT;
    const Expr *texture = is_constructed ? argument->operands[0] : argument;
    note_role(target, texture, role);

    if (role != TEXTURE_PLAIN)
        require_uniform(target, call, texture);
    if (is_constructed && builtin_searches_window(call))
        require_uniform(target, call, argument->operands[1]);
}

void target_check_texture_roles(Target *target, const Expr *call)
{
    for (uint32_t i = 0; i < call->count; i++)
        if (call->operands[i]->type->kind == TYPE_IMAGE)
            check_texture_role(target, call, call->operands[i]);
}
