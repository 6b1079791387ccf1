/* What a module declares that it needs, and putting its sections together. */
#include "spirv/builder.h"
#include "spirv/narrow.h"

bool spirv_has_capability(const Builder *b, uint32_t capability)
{
    for (uint32_t i = 0; i < b->requirements.count; i++)
        if (b->requirements.items[i].capability == capability)
            return true;
    return false;
}

static bool has_extension(const Builder *b, const char *name, size_t length)
{
    for (uint32_t i = 0; i < b->requirements.count; i++) {
        const char *known = b->requirements.items[i].extension;
        if (known && strncmp(known, name, length) == 0 && !known[length])
            return true;
    }
    return false;
}

/* `names` are separated by spaces. */
static bool has_any_extension(const Builder *b, const char *names)
{
    while (*names) {
        size_t length = strcspn(names, " ");
        if (has_extension(b, names, length))
            return true;
        names += length + strspn(names + length, " ");
    }
    return false;
}

/* An extension's own text may ask for a version of SPIR-V; the grammar does not say so. */
static void check_least_version(Builder *b, const char *extension)
{
    static const struct {
        char extension[44];
        uint8_t version;
    } rows[] = {
        {"SPV_EXT_mesh_shader", 4},
        {"SPV_KHR_vulkan_memory_model", 3},
        {"SPV_KHR_workgroup_memory_explicit_layout", 4},
        {"SPV_NV_cluster_acceleration_structure", 4},
        {"SPV_NV_linear_swept_spheres", 4},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (b->version < rows[i].version && strcmp(extension, rows[i].extension) == 0)
            report_error(b->diagnostics, b->at,
                         "%s, which this shader uses, needs SPIR-V 1.%u (--target-env spirv1.%u)", extension,
                         rows[i].version, rows[i].version);
}

void spirv_require_extension(Builder *b, const char *name, unsigned core)
{
    size_t length = strcspn(name, " ");
    if (b->version >= core || !length || has_extension(b, name, length))
        return;

    const char *extension = arena_string(b->arena, name, length);
    check_least_version(b, extension);
    VECTOR_PUSH(b->arena, b->requirements, (Requirement){SPIRV_NONE, extension, b->at});
}

void spirv_require_alone(Builder *b, uint32_t capability)
{
    if (spirv_is_absent(capability))
        report_fatal(b->diagnostics, b->at,
                     "this needs a capability that is not in the SPIRV-Headers that demi was built with");
    if (capability != SPIRV_NONE && !spirv_has_capability(b, capability))
        VECTOR_PUSH(b->arena, b->requirements, (Requirement){capability, NULL, b->at});
}

void spirv_require(Builder *b, uint32_t capability)
{
    if (capability == SPIRV_NONE || spirv_has_capability(b, capability))
        return;

    spirv_require_alone(b, capability);
    const SpirvCapabilityInfo *info = spirv_capability_info(capability);
    if (!info)
        return;

    bool is_only_core = !spirv_text[info->extensions] && info->core != SPIRV_NEVER_CORE;
    if (is_only_core && info->core > b->version)
        report_error(b->diagnostics, b->at, "this needs the capability %s, and so SPIR-V 1.%u (--target-env spirv1.%u)",
                     spirv_text + info->name, info->core, info->core);
    if (!has_any_extension(b, spirv_text + info->extensions))
        spirv_require_extension(b, spirv_text + info->extensions, info->core);
}

static void add_header(Builder *b, Words *module)
{
    WORDS_ADD(b, module, spirv_magic, 1U << 16 | b->version << 8, 0, spirv_bound(b), 0);
}

static void add_sections(Builder *b, Words *module, Section first)
{
    for (Section section = first; section < SECTION_BODY; section++)
        spirv_add_words(b, module, b->sections[section].items, b->sections[section].count);
}

Words spirv_snapshot(Builder *b)
{
    Words words = {0};
    add_header(b, &words);
    add_sections(b, &words, SECTION_IMPORTS);
    return words;
}

/* The 8- and 16-bit capabilities follow from the finished instructions. */
static void require_narrow(Builder *b)
{
    Words words = {0};
    add_header(b, &words);
    add_sections(b, &words, SECTION_DECORATIONS);

    SpirvModule module = spirv_module_read(b->arena, words);
    NarrowNeeds needs = spirv_narrow_needs(b->arena, &module);
    for (unsigned i = 0; i < needs.count; i++) {
        b->at = b->origins.items[needs.items[i].id];
        spirv_require(b, needs.items[i].capability);
    }
}

Words spirv_finish(Builder *b)
{
    if (b->has_narrow_types)
        require_narrow(b);

    /* No function is in hand, so the body's buffer is free to become the module. */
    Words *module = &b->sections[SECTION_BODY];
    add_header(b, module);
    for (uint32_t i = 0; i < b->requirements.count; i++)
        if (!b->requirements.items[i].extension)
            SPIRV_DO(b, SpvOpCapability, b->requirements.items[i].capability);
    for (uint32_t i = 0; i < b->requirements.count; i++)
        if (b->requirements.items[i].extension)
            spirv_emit_with_string(b, SECTION_BODY, SPIRV_WORDS(SpvOpExtension), b->requirements.items[i].extension);

    add_sections(b, module, SECTION_IMPORTS);
    return *module;
}

static bool is_declared(Builder *b, Words module, const Requirement *requirement)
{
    Words wanted = {0};
    if (requirement->extension) {
        WORDS_ADD(b, &wanted, SpvOpExtension);
        spirv_add_string(b, &wanted, requirement->extension);
    } else {
        WORDS_ADD(b, &wanted, SpvOpCapability, requirement->capability);
    }
    spirv_end_instruction(b, &wanted, 0);

    for (const uint32_t *next = module.items + SPIRV_HEADER_WORDS; (*next & 0xFFFF) != SpvOpMemoryModel;
         next += *next >> 16)
        if (*next == wanted.items[0] && memcmp(next, wanted.items, wanted.count * sizeof *next) == 0)
            return true;
    return false;
}

void spirv_keep_declared(Builder *b, Words module)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < b->requirements.count; i++)
        if (is_declared(b, module, &b->requirements.items[i]))
            b->requirements.items[kept++] = b->requirements.items[i];
    b->requirements.count = kept;
}
