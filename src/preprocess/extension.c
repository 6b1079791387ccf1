/* #extension (GLSL 3.3). */
#include "preprocess/state.h"

/* Sets `*behavior` from what follows the colon. Returns false if that names none. */
static bool find_behavior(KnownId setting, Behavior *behavior)
{
    switch (setting) {
    case KNOWN_REQUIRE:
    case KNOWN_ENABLE:
        *behavior = BEHAVIOR_ENABLE;
        return true;
    case KNOWN_WARN:
        *behavior = BEHAVIOR_WARN;
        return true;
    case KNOWN_DISABLE:
        *behavior = BEHAVIOR_DISABLE;
        return true;
    default:
        return false;
    }
}

static void set_all_extensions(Preprocessor *pp, Location at, Behavior behavior)
{
    if (behavior == BEHAVIOR_ENABLE)
        report_error(pp->diagnostics, at, "'all' can only be set to warn or disable");
    else
        language_set_all_behaviors(pp->language, behavior);
}

/* `id` is EXTENSION_NONE if the tables do not know the name. */
static void report_unsupported(Preprocessor *pp, const Token *name, ExtensionId id, bool is_required)
{
    /* glslang warns only of the extensions that it does not know, so the others have a warning of their own. */
    Warning warning = id == EXTENSION_NONE ? WARNING_EXTENSION : WARNING_MISSING_EXTENSION;
    if (is_required)
        report_error(pp->diagnostics, name->at, "extension not supported: %N", name->name);
    else
        report_warning(pp->diagnostics, warning, name->at, "extension not supported: %N", name->name);

    if (id != EXTENSION_NONE && !extensions[id].is_missing)
        report_note(pp->diagnostics, 0, "this demi was built with SPIRV-Headers that predate it");
}

/* The two extensions for mesh shaders give different meanings to the same stages and names. */
static bool is_second_mesh_extension(const Language *language, ExtensionId id)
{
    if (!language_is_in(language, STAGES_TASK | STAGES_MESH))
        return false;
    if (id == EXTENSION_EXT_MESH_SHADER)
        return language->behaviors[EXTENSION_NV_MESH_SHADER] == BEHAVIOR_ENABLE;
    return id == EXTENSION_NV_MESH_SHADER && language->behaviors[EXTENSION_EXT_MESH_SHADER] == BEHAVIOR_ENABLE;
}

static void set_extension(Preprocessor *pp, const Token *name, Behavior behavior, bool is_required)
{
    unsigned known = name->name->known;
    ExtensionId id = (ExtensionId)known_names[known].extension;
    if (!extensions[id].is_built) {
        report_unsupported(pp, name, id, is_required);
        return;
    }

    /* An extension may be disabled even where it could not be enabled. */
    if (behavior != BEHAVIOR_DISABLE && !gate_require_name(pp->language, name->at, extensions[id].use, known))
        return;
    if (behavior != BEHAVIOR_DISABLE && is_second_mesh_extension(pp->language, id)) {
        report_error(pp->diagnostics, name->at, "GL_EXT_mesh_shader and GL_NV_mesh_shader cannot both be enabled");
        return;
    }
    language_set_behavior(pp->language, id, behavior);
}

void directive_extension(Preprocessor *pp, Location at)
{
    Token name = directive_token(pp);
    Token colon = directive_token(pp);
    Token setting = directive_token(pp);

    Behavior behavior = BEHAVIOR_DISABLE;
    bool has_behavior = find_behavior(token_known(&setting), &behavior);
    if (name.kind != PP_IDENTIFIER || colon.kind != PP_COLON || !has_behavior) {
        report_error(pp->diagnostics, at, "expected #extension NAME : require, enable, warn or disable");
        return;
    }
    directive_expect_end(pp, "extension");
    print_directive(pp, at);

    if (pp->has_code && !language_has(pp->language, FEATURE_LATE_EXTENSIONS))
        report_warning(pp->diagnostics, WARNING_PORTABILITY, at, "in ES, #extension should come before any code");

    if (token_known(&name) == KNOWN_ALL)
        set_all_extensions(pp, at, behavior);
    else
        set_extension(pp, &name, behavior, token_known(&setting) == KNOWN_REQUIRE);
}
