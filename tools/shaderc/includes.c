/* From demi's includer to shaderc's pair of callbacks. */
#include "shaderc/internal.h"

#include <stdlib.h>
#include <string.h>

static void release_held(Includes *includes)
{
    if (includes->held && includes->options->release)
        includes->options->release(includes->options->include_context, includes->held);
    includes->held = NULL;
}

/* The latest inclusion of a name is the one that is being read. The main file has depth 0. */
static size_t depth_of(const Includes *includes, const char *name)
{
    for (const IncludedFile *file = includes->files; file; file = file->next)
        if (strcmp(file->name, name) == 0)
            return file->depth;
    return 0;
}

static const char *failure_of(Includes *includes, const shaderc_include_result *answer)
{
    includes->failure.size = 0;
    if (answer && answer->content)
        buffer_add(&includes->failure, answer->content, answer->content_length);
    return includes->failure.size ? includes->failure.bytes : "the include callback found nothing";
}

/* Returns whether the callback found the file. Its answer is held either way. */
static bool ask(Includes *includes, const char *name, int type, const char *requester, size_t depth)
{
    const struct shaderc_compile_options *options = includes->options;
    release_held(includes);
    includes->held = options->resolve(options->include_context, name, type, requester, depth);
    return includes->held && includes->held->source_name_length > 0;
}

const char *includes_answer(void *context, const char *name, bool is_angled, const char *requester, demi_source *found)
{
    Includes *includes = context;
    if (!includes->options->resolve)
        return "no include callback is set";

    /* As in C, a quoted name that is not found is looked for again as an angled one. */
    size_t depth = depth_of(includes, requester) + 1;
    bool is_found = (!is_angled && ask(includes, name, shaderc_include_type_relative, requester, depth)) ||
                    ask(includes, name, shaderc_include_type_standard, requester, depth);
    const shaderc_include_result *answer = includes->held;
    if (!is_found)
        return failure_of(includes, answer);

    IncludedFile *file = calloc(1, sizeof *file + answer->source_name_length + 1);
    if (!file)
        return "out of memory";
    file->next = includes->files;
    file->depth = depth;
    memcpy(file->name, answer->source_name, answer->source_name_length);
    includes->files = file;

    *found = (demi_source){file->name, answer->content ? answer->content : "", answer->content_length};
    return NULL;
}

void includes_end(Includes *includes)
{
    release_held(includes);
    for (IncludedFile *file = includes->files, *next; file; file = next) {
        next = file->next;
        free(file);
    }
    free(includes->failure.bytes);
}
