/* Chooses which of a job's flags each compiler gets. */
#include "regress/arguments.h"

#include "command/command.h"

/* Sets of dialects. demi's own dialect has glslang's flags. */
enum {
    IN_GLSLANG = 1 << DEMI_DIALECT_DEMI | 1 << DEMI_DIALECT_GLSLANG,
    IN_GLSLC = 1 << DEMI_DIALECT_GLSLC,
    IN_ALL = IN_GLSLANG | IN_GLSLC
};

/* Sets of sides. */
enum { FOR_REFERENCE = 1 << REFERENCE, FOR_BOTH = 1 << REFERENCE | 1 << CANDIDATE };

/* clang-format off */
static const struct {
    const char *name;
    unsigned dialects, sides;
} dropped_flags[] = {
    /* These write other files or other forms, or change what is printed. */
    {"--depfile",           IN_ALL,     FOR_BOTH},
    {"-MD",                 IN_ALL,     FOR_BOTH},
    {"-MF",                 IN_ALL,     FOR_BOTH},
    {"-MT",                 IN_ALL,     FOR_BOTH},
    {"-mfmt",               IN_ALL,     FOR_BOTH},
    {"--emit",              IN_ALL,     FOR_BOTH},
    {"--reflect",           IN_ALL,     FOR_BOTH},
    {"--requirements",      IN_ALL,     FOR_BOTH},
    {"--vn",                IN_ALL,     FOR_BOTH},
    {"--variable-name",     IN_ALL,     FOR_BOTH},
    {"-H",                  IN_ALL,     FOR_BOTH},
    {"--spirv-dis",         IN_ALL,     FOR_BOTH},
    {"-x",                  IN_GLSLANG, FOR_BOTH},
    {"-s",                  IN_GLSLANG, FOR_BOTH},
    {"--spirv-val",         IN_GLSLANG, FOR_BOTH},
    {"-S",                  IN_GLSLC,   FOR_BOTH},

    /* The reference lacks these. */
    {"--half",              IN_ALL,     FOR_REFERENCE},
    {"--half-rounding",     IN_ALL,     FOR_REFERENCE},
    {"--half-denormals",    IN_ALL,     FOR_REFERENCE},
    {"--half-storage",      IN_ALL,     FOR_REFERENCE},
    {"--half-check",        IN_ALL,     FOR_REFERENCE},
    {"--half-check-buffer", IN_ALL,     FOR_REFERENCE},
    {"--mediump",           IN_ALL,     FOR_REFERENCE},
    {"--deny",              IN_ALL,     FOR_REFERENCE},
    {"--diagnostics",       IN_ALL,     FOR_REFERENCE},
    {"--color",             IN_ALL,     FOR_REFERENCE},
    {"-W",                  IN_ALL,     FOR_REFERENCE},
    {"-O",                  IN_GLSLANG, FOR_REFERENCE},
    {"-O0",                 IN_GLSLANG, FOR_REFERENCE},
    {"-Werror",             IN_GLSLANG, FOR_REFERENCE},
    {"-fpreserve-bindings", IN_GLSLANG, FOR_REFERENCE},
};
/* clang-format on */

/* The flag without its value, as the table spells it. */
static const char *flag_name(Arena *arena, const char *flag)
{
    if (starts_with(flag, "-W") && !is_same_text(flag, "-Werror"))
        return "-W";
    return arena_string(arena, flag, strcspn(flag, "="));
}

static bool is_dropped(const char *name, demi_dialect dialect, Side side)
{
    for (size_t i = 0; i < COUNT_OF(dropped_flags); i++) {
        bool applies = dropped_flags[i].dialects >> dialect & 1 && dropped_flags[i].sides >> side & 1;
        if (applies && is_same_text(dropped_flags[i].name, name))
            return true;
    }
    return false;
}

Strings arguments_take(Arena *arena, demi_dialect dialect, Strings *rest)
{
    size_t span = command_flag_span(arena, dialect, *rest);
    Strings taken = strings_of(rest->items, span ? span : 1);
    *rest = strings_after(*rest, taken.count);
    return taken;
}

const char *arguments_source(Arena *arena, const ManifestJob *job)
{
    return *job->source == '-' ? arena_printf(arena, "./%s", job->source) : job->source;
}

Strings arguments_for_side(Arena *arena, const ManifestJob *job, Side side)
{
    Strings arguments = {0};
    Strings rest = job->flags;
    while (rest.count > 0) {
        Strings flag = arguments_take(arena, job->dialect, &rest);
        if (!is_dropped(flag_name(arena, flag.items[0]), job->dialect, side))
            strings_add(arena, &arguments, flag.items, flag.count);
    }

    /* In its own dialect demi takes #include with no extension, and glslang does not. */
    if (side == REFERENCE && job->dialect == DEMI_DIALECT_DEMI)
        VECTOR_PUSH(arena, arguments, "-P#extension GL_GOOGLE_include_directive : enable");

    const char *source = arguments_source(arena, job);
    VECTOR_PUSH(arena, arguments, source);
    return arguments;
}

bool arguments_optimise(Strings arguments)
{
    return strings_have(arguments, "-O") || strings_have(arguments, "-Os");
}

Strings arguments_for_level(Arena *arena, const ManifestJob *job, Side side)
{
    Strings all = arguments_for_side(arena, job, CANDIDATE), arguments = {0};
    if (side == CANDIDATE)
        VECTOR_PUSH(arena, arguments, strings_have(all, "-Os") ? "-Os" : "-O");

    while (all.count > 0) {
        Strings flag = arguments_take(arena, job->dialect, &all);
        if (!starts_with(flag.items[0], "-O"))
            strings_add(arena, &arguments, flag.items, flag.count);
    }
    return arguments;
}
