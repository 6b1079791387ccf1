/* What the program says of itself. */
#include "cli/flags.h"
#include "cli/run.h"

#include <string.h>

/* The releases whose flags demi takes, in the forms that build scripts parse. */
#define GLSLANG_VERSION "11:16.6.0"
#define GLSLC_VERSION "shaderc v2026.3"

enum { HELP_COLUMN = 36 };

static void print_flag(Buffer *text, const Flag *flag)
{
    size_t start = text->size;
    bool is_short = !strchr(flag->spellings, ',');
    buffer_format(text, "  %s%s%s", flag->spellings, strchr(" =", *flag->value) || is_short ? "" : " ", flag->value);
    int width = (int)(text->size - start);
    if (width + 2 > HELP_COLUMN)
        buffer_format(text, "\n%*s%s\n", HELP_COLUMN, "", flag->help);
    else
        buffer_format(text, "%*s%s\n", HELP_COLUMN - width, "", flag->help);
}

static void print_help(Buffer *text, const Command *command)
{
    Dialect dialect = command->dialect;
    buffer_format(text, "Usage: %s [flag]... file...\n", command->style.program);
    if (dialect == DIALECT_DEMI)
        buffer_add(text, "       demi build [flag]... file|folder|manifest...\n");
    buffer_add(text, dialect == DIALECT_GLSLC
                         ? "\nCompiles GLSL to SPIR-V. A file of - is the standard input.\n"
                         : "\nCompiles GLSL to SPIR-V. Without -V, -G or --target-env it only checks the source.\n");
    buffer_add(text, "A file's suffix gives its stage, and may be followed by .glsl:\n"
                     "  vert tesc tese geom frag comp task mesh rgen rint rahit rchit rmiss rcall\n");
    for (const Flag *flag = flags; flag->dialects; flag++) {
        if (!flag->spellings)
            buffer_format(text, "\n%s:\n", flag->help);
        else if (flag->dialects & dialect && flag->help)
            print_flag(text, flag);
    }
    buffer_add(text, dialect == DIALECT_GLSLC ? "\nExit codes: 0 success, 1 failure.\n"
                                              : "\nExit codes: 0 success, 1 wrong usage or trouble with a file or a "
                                                "tool, 2 compile error, 3 link error.\n");
}

static void print_version(Buffer *text, Dialect dialect)
{
    if (dialect != DIALECT_DEMI)
        buffer_add(text, dialect == DIALECT_GLSLC ? GLSLC_VERSION "\n" : "Glslang Version: " GLSLANG_VERSION "\n");
    buffer_format(text, "demi %s%s\n", demi_version(),
                  dialect == DIALECT_DEMI ? "" : ", standing in for the release above");
}

void print_about(Run *run)
{
    const Command *command = run->command;
    Buffer *text = &run->printed;
    const char *name;
    bool is_on;
    if (command->about == ABOUT_FLAGS)
        print_help(text, command);
    if (command->about == ABOUT_VERSION)
        print_version(text, command->dialect);
    if (command->about == ABOUT_BARE_VERSION)
        buffer_format(text, "%s\n", command->dialect == DIALECT_DEMI ? demi_version() : GLSLANG_VERSION);
    if (command->about == ABOUT_LIMITS)
        print_limits(run);
    for (size_t i = 0; command->about == ABOUT_EXTENSIONS && (name = demi_extension(i)); i++)
        buffer_format(text, "%s\n", name);
    for (size_t i = 0; command->about == ABOUT_WARNINGS && (name = demi_warning(i, &is_on)); i++)
        buffer_format(text, "%-24s%s\n", name, is_on ? "on" : "off");
}
