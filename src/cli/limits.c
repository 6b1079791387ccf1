/* The device's limits, from .conf files and -flimit: names and values, parted by white space. */
#include "cli/run.h"

#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\r\n"

/* Where glslc's usual values are not glslang's. */
const char glslc_limits[] = "MaxLights 8 MaxTextureUnits 2 MaxTextureCoords 8 MaxVertexAttribs 16 MaxVaryingFloats 60 "
                            "MaxVertexTextureImageUnits 16 "
                            "MaxTextureImageUnits 16 MaxFragmentUniformComponents 1024 MaxDrawBuffers 8 "
                            "MaxVertexUniformVectors 256 MaxVaryingVectors 15 "
                            "MaxFragmentUniformVectors 256 MaxComputeUniformComponents 512 "
                            "MaxGeometryUniformComponents 512 MaxGeometryVaryingComponents 60 "
                            "MaxFragmentAtomicCounterBuffers 0 MaxAtomicCounterBufferSize 32";

/* Ends the next word with a zero; "" if there is none. */
static const char *take_word(char **cursor)
{
    char *word = *cursor + strspn(*cursor, BLANKS), *end = word + strcspn(word, BLANKS);
    *cursor = end + (*end != '\0');
    *end = '\0';
    return word;
}

static bool is_limit(const char *name)
{
    int32_t value;
    const char *known;
    for (size_t i = 0; (known = demi_limit(i, &value)); i++)
        if (strcmp(known, name) == 0)
            return true;
    return false;
}

static bool apply_text(Run *run, demi_options *options, const char *origin, char *text)
{
    text += strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    for (const char *name; *(name = take_word(&text));) {
        const char *number = take_word(&text);
        char *rest;
        long long value = strtoll(number, &rest, 10);
        if (rest == number || *rest || value < INT32_MIN || value > INT32_MAX)
            return log_complaint(&run->log, "%s: '%.100s' needs a number after it", origin, name);
        if (!demi_options_set_limit(options, name, (int32_t)value))
            return log_complaint(&run->log,
                                 is_limit(name) ? "%s: '%s 0' is not supported" : "%s: there is no limit '%.100s'",
                                 origin, name);
    }
    return true;
}

bool apply_limits(Run *run, demi_options *options)
{
    bool is_applied = true;
    for (size_t i = 0; is_applied && i < run->command->limit_count; i++) {
        LimitList list = run->command->limits[i];
        Buffer text = {0};
        if (list.is_path)
            is_applied = run_read(run, list.text, &text);
        else
            buffer_add(&text, list.text);
        buffer_add(&text, "\n");
        is_applied = is_applied &&
                     (text.has_failed ? log_complaint(&run->log, "out of memory")
                                      : apply_text(run, options, list.is_path ? list.text : "-flimit", text.bytes));
        buffer_free(&text);
    }
    return is_applied;
}

void print_limits(Run *run)
{
    const char *name;
    int32_t value;
    for (size_t i = 0; (name = demi_limit(i, &value)); i++) {
        const char *other = run->command->dialect == DIALECT_GLSLC ? strstr(glslc_limits, name) : NULL;
        buffer_format(&run->printed, "%s %ld\n", name, other ? strtol(other + strlen(name), NULL, 10) : (long)value);
    }
}
