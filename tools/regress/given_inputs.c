/* Parses --buffer, --texture, --push, --constant and --size, and reads the files that they name. */
#include "regress/given_inputs.h"

#include "regress/block_layout.h"
#include "regress/picture.h"
#include "support/platform.h"

#include <errno.h>

enum { LONGEST_SIDE = 1 << 16 };

static GivenInputs *inputs_of(const OptionParser *parser)
{
    return (GivenInputs *)((char *)parser->fields + parser->option->target);
}

/* Reads the number before the first `end`, and moves past both. */
static bool take_number(Arena *arena, const char **text, char end, uint32_t *number)
{
    const char *stop = strchr(*text, end);
    if (!stop || !parse_count(arena_string(arena, *text, (size_t)(stop - *text)), number))
        return false;

    *text = stop + (end != '\0');
    return true;
}

static bool take_contents(OptionParser *parser, GivenResource *given, const Contents *file)
{
    if (file->size == 0)
        return option_fail(parser, "'%s' is empty", given->path);
    if (file->size > MOST_RESOURCE_BYTES)
        return option_fail(parser, "'%s' is past the limit of %d MiB", given->path, MOST_RESOURCE_BYTES >> 20);
    if (given->kind != GIVEN_TEXTURE) {
        given->bytes = (Bytes){arena_copy(parser->arena, file->bytes, file->size), file->size};
        return true;
    }

    Picture picture;
    const char *failure =
        picture_decode(parser->arena, (Bytes){file->bytes, file->size}, MOST_RESOURCE_BYTES, &picture);
    if (failure)
        return option_fail(parser, "cannot read '%s' as a PNG: %s", given->path, failure);

    given->bytes = (Bytes){(const char *)picture.pixels, picture_size(&picture)};
    given->width = picture.width;
    given->height = picture.height;
    return true;
}

bool given_store_resource(OptionParser *parser)
{
    Arena *arena = parser->arena;
    GivenResource given = {.kind = (GivenKind)parser->option->number,
                           .path = parser->value,
                           .spelling = arena_printf(arena, "%s %s", option_name(parser), parser->value)};
    bool has_place = given.kind == GIVEN_PUSH || (take_number(arena, &given.path, '.', &given.set) &&
                                                  take_number(arena, &given.path, '=', &given.binding));
    if (!has_place)
        return option_fail_value(parser, "SET.BINDING=FILE");

    Contents file;
    bool is_taken = platform_read_some(given.path, MOST_RESOURCE_BYTES + 1, &file)
                        ? take_contents(parser, &given, &file)
                        : option_fail(parser, "cannot read '%s': %s", given.path, strerror(errno));
    free(file.bytes);

    VECTOR_PUSH(arena, inputs_of(parser)->resources, given);
    return is_taken;
}

bool given_store_constant(OptionParser *parser)
{
    GivenInputs *inputs = inputs_of(parser);
    GivenConstant constant = {.value = parser->value};
    if (!take_number(parser->arena, &constant.value, '=', &constant.id) || !*constant.value)
        return option_fail_value(parser, "ID=VALUE");
    if (inputs->constants.count == MOST_SPECIALIZATIONS)
        return option_fail(parser, "at most %d constants can be given", MOST_SPECIALIZATIONS);

    for (size_t i = 0; i < inputs->constants.count; i++)
        if (inputs->constants.items[i].id == constant.id)
            return option_fail(parser, "the constant %u is given twice", constant.id);
    VECTOR_PUSH(parser->arena, inputs->constants, constant);
    return true;
}

bool given_store_size(OptionParser *parser)
{
    uint32_t sides[] = {1, 1, 1};
    const char *text = parser->value;
    for (size_t i = 0; i < COUNT_OF(sides) && *text; i++) {
        char end = strchr(text, ',') ? ',' : '\0';
        if (!take_number(parser->arena, &text, end, &sides[i]) || sides[i] == 0 || sides[i] > LONGEST_SIDE)
            break;
        if (!end) {
            inputs_of(parser)->size = (VkExtent3D){sides[0], sides[1], sides[2]};
            return true;
        }
    }
    return option_fail_value(parser, arena_printf(parser->arena, "X, X,Y or X,Y,Z, each from 1 to %d", LONGEST_SIDE));
}

const GivenResource *given_find(const GivenInputs *given, GivenKind kind, const Resource *resource)
{
    for (size_t i = given->resources.count; i-- > 0;) {
        const GivenResource *candidate = &given->resources.items[i];
        if (candidate->kind == kind && candidate->set == resource->set && candidate->binding == resource->binding)
            return candidate;
    }
    return NULL;
}
