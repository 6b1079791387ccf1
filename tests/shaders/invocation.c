/* Turns a `flags` claim into demi's arguments. */
#include "invocation.h"

#include <stdlib.h>
#include <string.h>

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

void invocation_add(Invocation *invocation, const char *argument)
{
    if (invocation->count == MOST_ARGUMENTS)
        abort();
    invocation->arguments[invocation->count++] = argument;
}

static void note_target(Invocation *invocation, const char *argument)
{
    if (strcmp(argument, "-E") == 0)
        invocation->is_preprocessing = true;
    else if (starts_with(argument, "-O"))
        invocation->is_optimising = true;
    else if (starts_with(argument, "vulkan1."))
        invocation->environment = argument;
    else if (starts_with(argument, "-G") || strcmp(argument, "opengl") == 0)
        invocation->environment = "opengl4.5";
    else if (!invocation->environment && (starts_with(argument, "-V") || strcmp(argument, "--target-env") == 0))
        invocation->environment = "vulkan1.0";
}

/* Cuts the flags at their spaces, except for those in an argument that is wholly in double quotes. */
static void add_flags(Invocation *invocation, const char *flags)
{
    invocation->flags = strdup(flags);
    if (!invocation->flags)
        abort();

    char *rest = invocation->flags + strspn(flags, " ");
    while (*rest) {
        bool is_quoted = *rest == '"';
        char *argument = rest + is_quoted;
        rest = argument + strcspn(argument, is_quoted ? "\"" : " ");
        if (*rest)
            *rest++ = '\0';
        rest += strspn(rest, " ");

        invocation_add(invocation, argument);
        note_target(invocation, argument);
    }
}

static void add_extension(Invocation *invocation, const char *extension)
{
    static const char form[] = "-P#extension %s : require";
    size_t size = sizeof form + strlen(extension);
    invocation->preamble = malloc(size);
    if (!invocation->preamble)
        abort();

    snprintf(invocation->preamble, size, form, extension);
    invocation_add(invocation, invocation->preamble);
}

Invocation invocation_of_run(const Run *run, const char *demi)
{
    Invocation invocation = {0};
    invocation_add(&invocation, demi);
    invocation_add(&invocation, run->script->path);
    add_flags(&invocation, run->flags->text);

    if (invocation.environment) {
        invocation_add(&invocation, "-o");
        invocation_add(&invocation, "-");
    }
    if (run->extension)
        add_extension(&invocation, run->extension);
    return invocation;
}

void invocation_free(Invocation *invocation)
{
    free(invocation->flags);
    free(invocation->preamble);
}
