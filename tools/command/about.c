/* What the program says of itself. */
#include "command/flags.h"
#include "command/run.h"

/* The releases whose flags demi takes, in the forms that build scripts parse. */
#define GLSLANG_VERSION "11:16.6.0"
#define GLSLC_VERSION "shaderc v2026.3"

enum { HELP_COLUMN = 36 };

static void print_help(Text *text, const Command *command)
{
    bool is_glslc = command->dialect == DEMI_DIALECT_GLSLC;
    text_printf(text, "Usage: %s [flag]... file...\n", command->style.program);
    if (command->dialect == DEMI_DIALECT_DEMI)
        text_add(text, "       demi build [flag]... file|folder|manifest...\n");

    text_add(text, "\nCompiles GLSL to SPIR-V. ");
    text_add(text, is_glslc ? "A file of - is the standard input.\n"
                            : "Without -V, -G or --target-env it only checks the source.\n");
    text_add(text, "A file's suffix gives its stage, and may be followed by .glsl:\n ");
    for (demi_stage stage = DEMI_STAGE_VERTEX; demi_stage_suffix(stage); stage++)
        text_printf(text, " %s", demi_stage_suffix(stage));
    text_add(text, "\n");

    options_add_help(text, flags, 1U << command->dialect, HELP_COLUMN);

    text_add(text, "\nExit codes: 0 success, ");
    text_add(text, is_glslc ? "1 failure.\n"
                            : "1 wrong usage or trouble with a file or a tool, 2 compile error, 3 link error.\n");
}

static void print_version(Text *text, demi_dialect dialect)
{
    if (dialect == DEMI_DIALECT_DEMI) {
        text_printf(text, "demi %s\n", demi_version());
        return;
    }

    text_add(text, dialect == DEMI_DIALECT_GLSLC ? GLSLC_VERSION : "Glslang Version: " GLSLANG_VERSION);
    text_printf(text, "\ndemi %s, standing in for the release above\n", demi_version());
}

static void print_extensions(Text *text)
{
    for (size_t i = 0; demi_extension(i); i++)
        text_printf(text, "%s\n", demi_extension(i));
}

static void print_limits(Text *text, const demi_options *options)
{
    int32_t usual;
    for (size_t i = 0; demi_limit(i, &usual); i++) {
        const char *name = demi_limit(i, &usual);
        text_printf(text, "%s %ld\n", name, (long)demi_options_limit(options, name));
    }
}

static void print_warnings(Text *text, const demi_options *options)
{
    bool is_usual;
    for (size_t i = 0; demi_warning(i, &is_usual); i++) {
        const char *name = demi_warning(i, &is_usual);
        text_printf(text, "%-24s%s\n", name, demi_options_has_warning(options, name) ? "on" : "off");
    }
}

/* These lists give the dialect's defaults, whatever the other flags say. */
static void print_defaults(Text *text, demi_dialect dialect, void (*print)(Text *text, const demi_options *options))
{
    demi_options *options = memory_check(demi_options_new());
    demi_options_set_dialect(options, dialect);
    print(text, options);
    demi_options_free(options);
}

void print_about(Run *run)
{
    const Command *command = run->command;
    Text *text = &run->printed;

    switch (command->about) {
    case ABOUT_FLAGS:
        print_help(text, command);
        break;
    case ABOUT_VERSION:
        print_version(text, command->dialect);
        break;
    case ABOUT_BARE_VERSION:
        text_printf(text, "%s\n", command->dialect == DEMI_DIALECT_DEMI ? demi_version() : GLSLANG_VERSION);
        break;
    case ABOUT_EXTENSIONS:
        print_extensions(text);
        break;
    case ABOUT_LIMITS:
        print_defaults(text, command->dialect, print_limits);
        break;
    case ABOUT_WARNINGS:
        print_defaults(text, command->dialect, print_warnings);
        break;
    case ABOUT_NOTHING:
        break;
    }
}
