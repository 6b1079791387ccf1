/* Which qualifiers suit which variables (GLSL 4.3 to 4.10). Each function reports the first rule that is broken. */
#include "check/declarations.h"
#include "check/expressions.h"
#include "tree/layout.h"

void storage_check(Checker *c, Location at, const Qualifiers *qualifiers)
{
    const uint64_t interpolation = QUALIFIERS_INTERPOLATION;
    unsigned storage = qualifiers->storage;
    uint64_t allowed = QUALIFIER_PRECISE | (storage_is(storage, STORAGES_NONE) ? QUALIFIER_NONUNIFORM : 0);
    uint64_t idle = qualifiers->flags & (QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE |
                                         QUALIFIER_CENTROID | QUALIFIER_SAMPLE);
    if (storage_is(storage, STORAGES_IN | STORAGES_OUT))
        allowed = stage_variable_flags(c, storage);
    else if (storages[storage].is_memory || storage == STORAGE_UNIFORM || storage == STORAGE_INTRINSIC)
        allowed |= QUALIFIERS_MEMORY;
    if (storage == STORAGE_NONE && check_is_global(c)) {
        CHECK_PORTABLE(c, !idle, at, "'%s' means nothing without 'in' or 'out'", qualifier_spelling(idle));
        allowed |= idle;
    }
    if (!qualifier_check_flags(c, at, qualifiers->flags, allowed,
                               storage == STORAGE_IN    ? "this input"
                               : storage == STORAGE_OUT ? "this output"
                                                        : "this variable") ||
        (qualifiers->flags & QUALIFIER_PATCH &&
         !qualifier_check_flags(c, at, qualifiers->flags, ~interpolation, "a patch variable")))
        return;
    unsigned without = storage == STORAGE_IN       ? STAGES_COMPUTE | STAGES_TASK | STAGES_RAY
                       : storage == STORAGE_OUT    ? STAGES_COMPUTE | STAGES_RAY
                       : storage == STORAGE_SHARED ? ~(unsigned)STAGES_WORKGROUP
                                                   : 0;
    if (!qualifiers->intrinsics)
        check_that(c, !check_is_in(c, without), at, "a %s shader has no '%s' variables",
                   stage_description(c->language->stage), storage_spelling(storage));
    check_that(c, storage != STORAGE_INOUT, at, "only a parameter can be inout");
}

static bool check_image_format(Checker *c, const Symbol *variable, const Type *image)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const LayoutItem *format = layout_find(qualifiers->layout, LAYOUT_FORMAT);
    bool is_storage = image->kind == TYPE_IMAGE && image->traits & IMAGE_STORAGE &&
                      !(image->traits & (IMAGE_SUBPASS | IMAGE_ATTACHMENT));
    if (!is_storage)
        return check_that(c, !format, variable->at, "only an image has a format") &&
               qualifier_check_flags(c, variable->at, qualifiers->flags,
                                     ~QUALIFIERS_MEMORY | QUALIFIER_NONPRIVATE | QUALIFIER_NONTEMPORAL,
                                     "a uniform that is not an image");
    if (!format)
        return qualifiers->flags & QUALIFIER_WRITEONLY || check_require(c, variable->at, FEATURE_UNFORMATTED_IMAGES);
    bool is_single =
        format->row->id == LAYOUT_R32F || format->row->id == LAYOUT_R32I || format->row->id == LAYOUT_R32UI;
    return check_that(c, format->row->scalar == scalars[image->scalar].wide, format->at,
                      "the format '%s' does not suit %T", word_text(format->row->spelling), image) &&
           check_that(
               c, !c->language->is_es || is_single || qualifiers->flags & (QUALIFIER_READONLY | QUALIFIER_WRITEONLY),
               format->at, "in ES an image of this format must be readonly or writeonly");
}

static bool check_subpass_input(Checker *c, const Symbol *variable)
{
    return check_that(c, check_is_in(c, STAGES_FRAGMENT), variable->at, "only a fragment shader has subpass inputs") &&
           check_that(c, !c->language->behaviors[EXTENSION_EXT_SHADER_TILE_IMAGE], variable->at,
                      "a shader with tile images cannot have subpass inputs") &&
           (layout_find(variable->qualifiers.layout, LAYOUT_INPUT_ATTACHMENT_INDEX) ||
            check_require(c, variable->at, FEATURE_UNINDEXED_ATTACHMENTS));
}

static bool check_uniform(Checker *c, const Symbol *variable)
{
    const Type *type = variable->type, *element = type_without_arrays(type);
    const LayoutItem *layout = variable->qualifiers.layout, *binding = layout_find(layout, LAYOUT_BINDING);
    Location at = variable->at;
    bool is_vulkan = language_is_for(c->language, CLIENTS_VULKAN), is_counter = type->holds & HOLDS_COUNTER;
    bool is_subpass = element->kind == TYPE_IMAGE && element->traits & IMAGE_SUBPASS;
    bool is_opaque = element->kind == TYPE_IMAGE || element->kind == TYPE_OPAQUE;
    return check_that(c, !is_vulkan || is_opaque, at, "for Vulkan, a uniform of type %T must be in a block", type) &&
           check_that(c, !is_vulkan || !is_counter, at, "Vulkan has no atomic counters") &&
           check_that(c, !binding || is_opaque || type->holds & HOLDS_OPAQUE, at,
                      "only a block or an opaque type has a binding") &&
           check_that(c,
                      !binding || is_vulkan || element->kind != TYPE_IMAGE ||
                          (int64_t)binding->value + type_element_count(type) <=
                              resource_limit(c, WORD_GL_MAXCOMBINEDTEXTUREIMAGEUNITS, 0),
                      at, "this binding is past gl_MaxCombinedTextureImageUnits") &&
           check_that(c, !is_counter || binding, at, "an atomic counter needs a binding") &&
           check_that(c, is_counter || !layout_find(layout, LAYOUT_OFFSET), at,
                      "only an atomic counter or a block's member has an offset") &&
           check_that(c, !layout_find(layout, LAYOUT_ORDER), at, "only a block or its member has a matrix order") &&
           (is_subpass ? check_subpass_input(c, variable)
                       : check_that(c, !layout_find(layout, LAYOUT_INPUT_ATTACHMENT_INDEX), at,
                                    "only a subpass input has an input_attachment_index")) &&
           check_image_format(c, variable, element);
}

bool interface_check_dimensions(Checker *c, const Symbol *variable)
{
    const Type *type = variable->type;
    unsigned storage = variable->qualifiers.storage;
    if (type->kind != TYPE_ARRAY || type->element->kind != TYPE_ARRAY || storage <= STORAGE_CONST ||
        storage == STORAGE_SHARED)
        return true;
    bool has_specialized = false;
    for (const Type *inner = type->element; inner->kind == TYPE_ARRAY; inner = inner->element)
        has_specialized |= inner->size != NULL;
    bool is_resource = storage_is(storage, STORAGES_UNIFORM | STORAGES_BUFFER);
    return check_that(c, !has_specialized, variable->at,
                      "only the outermost size of this array can be a specialization constant") &&
           check_that(c, !c->language->is_es || !type_is_block(type_without_arrays(type)), variable->at,
                      "ES has no arrays of arrays of blocks") &&
           check_that(c, !is_resource || !language_is_for(c->language, CLIENTS_VULKAN), variable->at,
                      "Vulkan has no arrays of arrays of resources");
}

static bool check_sizes(Checker *c, const Symbol *variable)
{
    const Type *type = variable->type;
    bool is_arrayed = unit_is_arrayed(c->unit, &variable->qualifiers);
    bool may_be_unsized =
        (!c->language->is_es || is_arrayed || (type->holds & HOLDS_OPAQUE && check_has(c, FEATURE_INDEXED_UNSIZED))) &&
        !(type->holds & HOLDS_COUNTER);
    bool is_inner_unsized = type->kind == TYPE_ARRAY && type->element->holds & HOLDS_UNSIZED &&
                            !(variable->qualifiers.flags & QUALIFIER_PER_VIEW);
    return check_that(c, !is_arrayed || type->kind == TYPE_ARRAY, variable->at,
                      "'%N' must be an array, with an element for each vertex or primitive", variable->name) &&
           check_that(c, !is_inner_unsized && (may_be_unsized || !type_is_unsized(type)), variable->at,
                      "'%N' needs a size", variable->name);
}

static bool check_opaque_storage(Checker *c, const Symbol *variable)
{
    const Type *element = type_without_arrays(variable->type);
    unsigned storage = variable->qualifiers.storage;
    if (element->kind == TYPE_OPAQUE && opaques[element->traits].is_local)
        return check_that(c, storage == STORAGE_NONE, variable->at, "%T cannot be qualified '%s'", element,
                          storage_spelling(storage));
    if (storage == STORAGE_TILE_IMAGE)
        return check_that(c, element->kind == TYPE_IMAGE && element->traits & IMAGE_ATTACHMENT, variable->at,
                          "%T cannot be qualified '%s'", element, storage_spelling(storage));
    if (variable->type->holds & HOLDS_COOPERATIVE)
        return check_that(c, storage <= STORAGE_CONST, variable->at, "%T cannot be qualified '%s'", element,
                          storage_spelling(storage));
    return check_that(
        c,
        !(variable->type->holds & (HOLDS_OPAQUE | HOLDS_LIFTED)) || check_is_bindless(c, variable->type) ||
            storage == (element->kind == TYPE_IMAGE && element->traits & IMAGE_ATTACHMENT ? STORAGE_TILE_IMAGE
                                                                                          : STORAGE_UNIFORM),
        variable->at, "%T can only be a uniform or a parameter", variable->type);
}

void variable_check(Checker *c, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    unsigned storage = qualifiers->storage;
    Location at = variable->at;
    bool is_stage = storage_is(storage, STORAGES_IN | STORAGES_OUT);
    if (!check_that(c, check_is_global(c) || (storage <= STORAGE_CONST && !qualifiers->layout), at,
                    "a local variable cannot be qualified '%s'",
                    storage > STORAGE_CONST ? storage_spelling(storage) : "layout") ||
        !check_that(c, storage != STORAGE_BUFFER, at, "a buffer variable must be in a block") ||
        !check_opaque_storage(c, variable) || !check_sizes(c, variable) || !interface_check_dimensions(c, variable))
        return;
    Qualifiers own = *qualifiers;
    if (type_without_arrays(variable->type)->kind == TYPE_REFERENCE) {
        c->language->pragmas |= own.flags & (QUALIFIER_COHERENT | QUALIFIER_VOLATILE) ? PRAGMA_VULKAN_MEMORY_MODEL : 0U;
        own.flags &= ~QUALIFIERS_MEMORY;
    }
    storage_check(c, at, &own);
    if (storage == STORAGE_UNIFORM)
        check_uniform(c, variable);
    else if (is_stage)
        stage_variable_check(c, at, qualifiers, variable->type, TARGET_VARIABLE);
    if (storage != STORAGE_UNIFORM && !is_stage)
        require_arithmetic(c, at, variable->type);
}
