/* #version and #extension, which decide the Language. */
#include "preprocess/state.h"

#include <stdlib.h>

static bool is_es_version(unsigned version)
{
    return version == 100 || version == 300 || version == 310 || version == 320;
}

static bool is_desktop_version(unsigned version)
{
    return version % 10 == 0 &&
           ((version >= 110 && version <= 150) || version == 330 || (version >= 400 && version <= 460));
}

static void check_profile(Preprocessor *pp, const Token *profile, unsigned version)
{
    WordId word = token_word(profile);
    bool needs_es = is_es_version(version) && version != 100;
    if (profile->kind != PP_NEWLINE && word != WORD_ES && word != WORD_CORE && word != WORD_COMPATIBILITY)
        report_error(pp->diagnostics, profile->at, "unknown profile '%s': use es, core or compatibility",
                     token_spelling(profile));
    else if (needs_es && word != WORD_ES)
        report_error(pp->diagnostics, profile->at, "version %u needs the profile 'es'", version);
    else if (profile->kind != PP_NEWLINE && (version < 150 || needs_es != (word == WORD_ES)))
        report_error(pp->diagnostics, profile->at, "version %u has no profile '%N'", version, profile->name);
}

static void directive_version(Preprocessor *pp)
{
    Token number = directive_token(pp);
    char *rest = NULL;
    unsigned long version = number.kind == PP_NUMBER ? strtoul(number.name->text, &rest, 10) : 0;
    if (!rest || *rest || version > UINT16_MAX ||
        (!is_es_version((unsigned)version) && !is_desktop_version((unsigned)version)))
        report_fatal(pp->diagnostics, number.at, "'%s' is not a version of GLSL", token_spelling(&number));
    Token profile = directive_token(pp);
    check_profile(pp, &profile, (unsigned)version);
    directive_expect_end(pp, NULL, "version");
    language_set_version(pp->language, (unsigned)version, is_es_version((unsigned)version),
                         token_word(&profile) == WORD_COMPATIBILITY);
}

/* ESSL 3.00, 3.3. Drivers and browsers hold to this. */
static void check_first_line(Preprocessor *pp, Location at)
{
    const SourceFile *file = pp->input->scanner.file;
    if (language_has(pp->language, FEATURE_ES300) && file->start + strspn(file->text, " \t") != at)
        report_error(pp->diagnostics, at, "#version %u es must be the first line, with not even a comment before it",
                     pp->language->version);
}

/* Reads a #version line if the file starts with one, and otherwise takes the default. */
static Location read_version(Preprocessor *pp)
{
    Scanner *scanner = &pp->input->scanner;
    Token hash = directive_token(pp);
    scanner->is_in_directive = true;
    Token name = directive_token(pp);
    if (hash.kind == PP_HASH && token_word(&name) == WORD_VERSION) {
        directive_version(pp);
        check_first_line(pp, hash.at);
        listing_echo(pp, hash.at);
        directive_finish(pp);
        return hash.at;
    }
    scanner_seek(scanner, scanner->file->text);
    scanner->is_in_directive = false;
    scanner->flags = TOKEN_STARTS_LINE;
    scanner->splices_passed = 0;
    language_set_version(pp->language, pp->options.default_version, is_es_version(pp->options.default_version), false);
    return hash.at;
}

void version_settle(Preprocessor *pp)
{
    Language *language = pp->language;
    const PreprocessorOptions *options = &pp->options;
    language_set_version(language, 460, false, false); /* for the comments before #version, whose lines join */
    Location at = read_version(pp);
    if (options->forced_version)
        language_set_version(language, options->forced_version, is_es_version(options->forced_version), false);
    if (language->client == CLIENTS_CHECKER || pp->listing)
        return;

    if (language->is_compatibility)
        report_warning(pp->diagnostics, WARNING_PORTABILITY, at, "SPIR-V has no compatibility profile");
    if (!language_require(language, at, language_is_for(language, CLIENTS_VULKAN) ? FEATURE_VULKAN : FEATURE_GL_SPIRV))
        language_set_version(language, language->is_es ? 310 : 450, language->is_es, false);
}

static void set_all_extensions(Preprocessor *pp, Location at, Behavior behavior)
{
    if (behavior == BEHAVIOR_ENABLE) {
        report_error(pp->diagnostics, at, "'all' can only be set to warn or disable");
        return;
    }
    for (int id = 1; id < EXTENSION_COUNT; id++)
        if (extensions[id].is_built)
            pp->language->behaviors[id] = (uint8_t)behavior;
    language_set_behavior(pp->language, EXTENSION_NONE, BEHAVIOR_DISABLE);
}

/* Build systems look for these words to tell what the compiler lacks. */
static void report_unsupported(Preprocessor *pp, const Token *name, bool is_required)
{
    if (is_required)
        report_error(pp->diagnostics, name->at, "extension not supported: %N", name->name);
    else
        report_warning(pp->diagnostics, WARNING_EXTENSION, name->at, "extension not supported: %N", name->name);
    if (words[name->name->word].extension)
        report_note(pp->diagnostics, 0, "this demi was built with SPIRV-Headers that predate it");
}

void directive_extension(Preprocessor *pp, Location at)
{
    Token name = directive_token(pp), colon = directive_token(pp), setting = directive_token(pp);
    WordId word = token_word(&setting);
    if (name.kind != PP_IDENTIFIER || colon.kind != PP_COLON ||
        (word != WORD_REQUIRE && word != WORD_ENABLE && word != WORD_WARN && word != WORD_DISABLE)) {
        report_error(pp->diagnostics, at, "expected #extension NAME : require, enable, warn or disable");
        return;
    }
    directive_expect_end(pp, NULL, "extension");
    listing_echo(pp, at);
    if (pp->language->is_es && pp->has_code)
        report_warning(pp->diagnostics, WARNING_PORTABILITY, at, "in ES, #extension should come before any code");

    Behavior behavior = word == WORD_DISABLE ? BEHAVIOR_DISABLE : word == WORD_WARN ? BEHAVIOR_WARN : BEHAVIOR_ENABLE;
    ExtensionId id = (ExtensionId)words[name.name->word].extension;
    if (name.name->word == WORD_ALL)
        set_all_extensions(pp, at, behavior);
    else if (!extensions[id].is_built)
        report_unsupported(pp, &name, word == WORD_REQUIRE);
    else if (behavior == BEHAVIOR_DISABLE ||
             gate_require_word(pp->language, name.at, extensions[id].use, name.name->word))
        language_set_behavior(pp->language, id, behavior);
}
