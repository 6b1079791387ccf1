/* #version (GLSL 3.3), which is read before anything else, since it decides the Language. */
#include "preprocess/state.h"

#include <stdlib.h>

enum {
    FIRST_ES_VERSION = 100, /* the only one of ES that names no profile */
    FIRST_VERSION_WITH_PROFILES = 150,
    LATEST_VERSION = 460,

    /* A shader whose version is too old for SPIR-V is checked as one of these, so that it draws only the one error. */
    FALLBACK_ES_VERSION = 310,
    FALLBACK_DESKTOP_VERSION = 450,
};

static void set_version(Preprocessor *pp, unsigned version, bool is_compatibility)
{
    language_set_version(pp->language, version, version_is_es(version), is_compatibility);
}

/* Nothing can be checked without a version, so one that does not exist ends the compilation. */
static unsigned read_version_number(Preprocessor *pp)
{
    Token number = directive_token(pp);
    if (number.kind == PP_NUMBER) {
        char *rest;
        unsigned long version = strtoul(number.name->text, &rest, 10);
        if (*rest == '\0' && version_exists(version))
            return (unsigned)version;
    }
    report_fatal(pp->diagnostics, number.at, "'%s' is not a version of GLSL", token_spelling(&number));
}

/* `token` is the end of the line if no profile is named. */
static void check_profile(Preprocessor *pp, const Token *token, unsigned version)
{
    KnownId profile = token_known(token);
    bool is_named = token->kind != PP_NEWLINE;
    bool is_desktop_profile = profile == KNOWN_CORE || profile == KNOWN_COMPATIBILITY;
    if (is_named && !is_desktop_profile && profile != KNOWN_ES) {
        report_error(pp->diagnostics, token->at, "unknown profile '%s': use es, core or compatibility",
                     token_spelling(token));
        return;
    }

    if (version_is_es(version) && version != FIRST_ES_VERSION) {
        if (profile != KNOWN_ES)
            report_error(pp->diagnostics, token->at, "version %u needs the profile 'es'", version);
        return;
    }

    if (is_named && (version < FIRST_VERSION_WITH_PROFILES || !is_desktop_profile))
        report_error(pp->diagnostics, token->at, "version %u has no profile '%N'", version, token->name);
}

/* ESSL 3.00, 3.3. Drivers and browsers hold to this. */
static void check_first_line(Preprocessor *pp, Location at)
{
    const SourceFile *file = pp->input->scanner.file;
    if (language_has(pp->language, FEATURE_ES300) && file->start + strspn(file->text, " \t") != at)
        report_error(pp->diagnostics, at, "#version %u es must be the first line, with not even a comment before it",
                     pp->language->version);
}

static void directive_version(Preprocessor *pp, Location at)
{
    unsigned version = read_version_number(pp);
    Token profile = directive_token(pp);
    check_profile(pp, &profile, version);
    directive_expect_end(pp, "version");

    set_version(pp, version, token_known(&profile) == KNOWN_COMPATIBILITY);
    check_first_line(pp, at);
    print_directive(pp, at);
    directive_finish(pp);
}

static void rewind_scanner(Scanner *scanner)
{
    scanner_seek(scanner, scanner->file->text);
    scanner->is_in_directive = false;
    scanner->flags = TOKEN_STARTS_LINE;
    scanner->splices_passed = 0;
}

/* Reads a #version line if the file starts with one, and otherwise takes the default version and reads nothing. Returns
 * the location of the file's first token. */
static Location read_version(Preprocessor *pp)
{
    /* The comments before #version are read by the latest rules, under which their lines may be continued. */
    set_version(pp, LATEST_VERSION, false);

    Scanner *scanner = &pp->input->scanner;
    Token first = directive_token(pp);
    scanner->is_in_directive = true;
    Token second = directive_token(pp);

    if (first.kind == PP_HASH && token_known(&second) == KNOWN_VERSION) {
        directive_version(pp, first.at);
    } else {
        rewind_scanner(scanner);
        set_version(pp, pp->options.default_version, false);
    }
    return first.at;
}

static void check_version_for_spirv(Preprocessor *pp, Location at)
{
    Language *language = pp->language;
    if (language->is_compatibility)
        report_warning(pp->diagnostics, WARNING_PORTABILITY, at, "SPIR-V has no compatibility profile");

    FeatureId client = language_is_for(language, CLIENTS_VULKAN) ? FEATURE_VULKAN : FEATURE_GL_SPIRV;
    if (!language_require(language, at, client))
        set_version(pp, language->is_es ? FALLBACK_ES_VERSION : FALLBACK_DESKTOP_VERSION, false);
}

void version_settle(Preprocessor *pp)
{
    Location at = read_version(pp);
    if (pp->options.forced_version)
        set_version(pp, pp->options.forced_version, false);

    bool makes_module = pp->language->client != CLIENTS_CHECKER && !pp->listing;
    if (makes_module)
        check_version_for_spirv(pp, at);

    /* GL_ARB_texture_rectangle is older than #extension, so its specification has it on until disabled. */
    if (language_has(pp->language, FEATURE_IMPLIED_RECTANGLES))
        language_set_behavior(pp->language, EXTENSION_ARB_TEXTURE_RECTANGLE, BEHAVIOR_ENABLE);
}
