/* Where each predefined macro exists, and its value. */
#include "preprocess/predefined.h"

#include <stdio.h>

typedef enum {
    PREDEFINED_NONE,
    PREDEFINED_LINE,
    PREDEFINED_FILE,
    PREDEFINED_VERSION,
    PREDEFINED_VULKAN,
    PREDEFINED_GL_SPIRV,
    PREDEFINED_ES,
    PREDEFINED_PRECISION_HIGH,
    PREDEFINED_CORE_PROFILE,
    PREDEFINED_COMPATIBILITY_PROFILE,
    PREDEFINED_STAGE, /* the first of them; a Stage is added to it */
    PREDEFINED_COUNT = PREDEFINED_STAGE + STAGE_COUNT
} PredefinedMacro;
_Static_assert(PREDEFINED_COUNT <= 32, "each has a bit in removed_predefined");

const uint8_t predefined_macros[KNOWN_COUNT] = {
    [KNOWN_LINE_MACRO] = PREDEFINED_LINE,
    [KNOWN_FILE_MACRO] = PREDEFINED_FILE,
    [KNOWN_VERSION_MACRO] = PREDEFINED_VERSION,
    [KNOWN_VULKAN] = PREDEFINED_VULKAN,
    [KNOWN_GL_SPIRV] = PREDEFINED_GL_SPIRV,
    [KNOWN_GL_ES] = PREDEFINED_ES,
    [KNOWN_GL_FRAGMENT_PRECISION_HIGH] = PREDEFINED_PRECISION_HIGH,
    [KNOWN_GL_CORE_PROFILE] = PREDEFINED_CORE_PROFILE,
    [KNOWN_GL_COMPATIBILITY_PROFILE] = PREDEFINED_COMPATIBILITY_PROFILE,
    [KNOWN_GL_VERTEX_SHADER] = PREDEFINED_STAGE + STAGE_VERTEX,
    [KNOWN_GL_TESSELLATION_CONTROL_SHADER] = PREDEFINED_STAGE + STAGE_CONTROL,
    [KNOWN_GL_TESSELLATION_EVALUATION_SHADER] = PREDEFINED_STAGE + STAGE_EVALUATION,
    [KNOWN_GL_GEOMETRY_SHADER] = PREDEFINED_STAGE + STAGE_GEOMETRY,
    [KNOWN_GL_FRAGMENT_SHADER] = PREDEFINED_STAGE + STAGE_FRAGMENT,
    [KNOWN_GL_COMPUTE_SHADER] = PREDEFINED_STAGE + STAGE_COMPUTE,
};

enum { CLIENT_MACRO_VALUE = 100 }; /* the version of GL_KHR_vulkan_glsl, or of GL_ARB_gl_spirv */

static bool language_predefines(Language *language, unsigned macro)
{
    switch (macro) {
    case PREDEFINED_NONE:
        return false;
    case PREDEFINED_LINE:
    case PREDEFINED_FILE:
    case PREDEFINED_VERSION:
        return true;
    case PREDEFINED_VULKAN:
        return language_is_for(language, CLIENTS_VULKAN);
    case PREDEFINED_GL_SPIRV:
        return language_is_for(language, CLIENTS_GL_SPIRV);
    case PREDEFINED_ES:
        return language->is_es;
    case PREDEFINED_PRECISION_HIGH:
        return language_has(language, FEATURE_HIGHP_MACRO);
    case PREDEFINED_CORE_PROFILE:
        return language_has(language, FEATURE_CORE_PROFILE_MACRO);
    case PREDEFINED_COMPATIBILITY_PROFILE:
        return language->is_compatibility;
    default:
        return language_has(language, FEATURE_STAGE_MACROS) && macro == PREDEFINED_STAGE + (unsigned)language->stage;
    }
}

bool predefined_exists(Preprocessor *pp, const Name *name)
{
    unsigned extension = known_names[name->known].extension;
    if (extension != EXTENSION_NONE)
        return extensions[extension].is_built && gate_is_open(pp->language, extensions[extension].macro);

    unsigned macro = predefined_macros[name->known];
    bool is_removed = pp->removed_predefined >> macro & 1;
    return !is_removed && language_predefines(pp->language, macro);
}

static uint32_t value_of(Preprocessor *pp, const Token *token)
{
    switch (predefined_macros[token->name->known]) {
    case PREDEFINED_LINE:
        return source_position(pp->sources, token->at).line;
    case PREDEFINED_FILE:
        return (uint32_t)source_position(pp->sources, token->at).number;
    case PREDEFINED_VERSION:
        return pp->language->version;
    case PREDEFINED_VULKAN:
    case PREDEFINED_GL_SPIRV:
        return CLIENT_MACRO_VALUE;
    default:
        return 1;
    }
}

void predefined_replace(Preprocessor *pp, Token *token)
{
    if (!predefined_exists(pp, token->name))
        return;

    char digits[sizeof "4294967295"];
    int length = snprintf(digits, sizeof digits, "%u", (unsigned)value_of(pp, token));
    token->kind = PP_NUMBER;
    token->name = name_intern(pp->names, digits, (size_t)length);
}

void predefined_remove(Preprocessor *pp, const Name *name)
{
    pp->removed_predefined |= 1U << predefined_macros[name->known];
}
