/* Prints the table of docs/flags.md from the table that parses the flags. */
#include "command/flags.h"

#include <stdio.h>

static const char *const dialect_names[] = {
    [AS_DEMI] = "demi",
    [AS_GLSLANG] = "glslang, but not demi",
    [AS_GLSLANG | AS_GLSLC] = "both, but not demi",
    [AS_DEMI | AS_GLSLANG] = "glslang",
    [AS_GLSLC] = "glslc",
    [AS_DEMI | AS_GLSLC] = "glslc, demi",
    [AS_DEMI | AS_GLSLANG | AS_GLSLC] = "both",
};

static void print_cell_text(const char *text)
{
    for (; *text; text++)
        printf(*text == '|' ? "\\%c" : "%c", *text);
}

static const char *state_of(const Option *flag)
{
    if (flag->help)
        return flag->help;
    if (flag->handle == flag_refuse_hlsl)
        return "**refused:** it is for HLSL";
    if (flag->handle == flag_refuse)
        return "**refused**";
    bool is_ignored = flag->handle == flag_ignore || flag->handle == flag_ignore_number;
    if (is_ignored || flag->handle == flag_resource_set || flag->target == NO_BINDING_KIND)
        return "**accepted,** and changes nothing";
    return "another name for the row above";
}

int main(void)
{
    puts("| Flag | As | Meaning or state |\n|---|---|---|");
    for (const Option *flag = flags; flag->modes; flag++) {
        if (!flag->spellings) {
            printf("| **%s** | | |\n", flag->help);
            continue;
        }
        if (!flag->help && flag[-1].help && flag->handle == flag_ignore)
            puts("| **Ignored or refused** | | |");
        printf("| `%s", flag->spellings);
        print_cell_text(flag->value);
        printf("` | %s | ", dialect_names[flag->modes]);
        print_cell_text(state_of(flag));
        puts(" |");
    }
    return 0;
}
