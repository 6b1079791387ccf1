/* Finding and reading the files that a shader includes. */
#include "api/result.h"

#include "base/limits.h"

#include <errno.h>

enum { READ_SIZE = 64 << 10 };

/* Reading stops just past the limit on source, which the preprocessor then reports. */
static int read_file(demi_result *result, const char *path, SourceText *found)
{
    Text *text = &result->file_text;
    FILE *file = result->open_file = fopen(path, "rb");
    if (!file)
        return errno;
    (void)setvbuf(file, NULL, _IONBF, 0);
    text->bytes.count = 0;
    while (!feof(file) && !ferror(file) && text->bytes.count <= LIMIT_SOURCE_BYTES) {
        VECTOR_RESERVE(&result->arena, text->bytes, READ_SIZE);
        text->bytes.count +=
            (uint32_t)fread(text->bytes.items + text->bytes.count, 1, text->bytes.capacity - text->bytes.count, file);
    }
    int error = ferror(file) ? errno : 0;
    (void)fclose(file);
    result->open_file = NULL;
    *found = (SourceText){path, text->bytes.items, text->bytes.count};
    return error;
}

static int ask_reader(const demi_options *options, const char *path, SourceText *found)
{
    demi_source source = {path, "", 0};
    int error = options->reader(options->reader_context, path, &source);
    *found = (SourceText){path, source.text, source.size};
    return error;
}

/* `*failure` keeps the first reason other than that the file is not there. */
static bool try_folder(demi_result *result, const char *folder, size_t length, const char *name, SourceText *found,
                       int *failure)
{
    Text path = {.arena = &result->arena};
    text_add_bytes(&path, folder, length);
    text_format(&path, length && folder[length - 1] != '/' && folder[length - 1] != '\\' ? "/%s" : "%s", name);
    for (char *character = path.bytes.items + length; character < path.bytes.items + path.bytes.count; character++)
        *character = (char)(*character == '\\' ? '/' : *character);
    int error = result->options->reader ? ask_reader(result->options, text_string(&path), found)
                                        : read_file(result, text_string(&path), found);
    *failure = *failure == ENOENT && error && error != ENOTDIR ? error : *failure;
    return !error;
}

static size_t folder_length(const char *path)
{
    size_t length = strlen(path);
    while (length && path[length - 1] != '/' && path[length - 1] != '\\')
        length--;
    return length;
}

/* A quoted name is sought beside the files that are open, innermost first; then either kind in the include paths. */
static const char *search_files(demi_result *result, const IncludeRequest *request, SourceText *found)
{
    const char *name = request->name;
    int failure = ENOENT;
    if (name[0] == '/' || (name[0] && name[1] == ':'))
        return try_folder(result, "", 0, name, found, &failure) ? NULL : strerror(failure);
    for (const SourceFile *file = request->requester; file && !request->is_angled;
         file = source_position(&result->sources, file->included_at).file)
        if (try_folder(result, file->name, folder_length(file->name), name, found, &failure))
            return NULL;
    for (const OptionText *path = result->options->texts; path; path = path->next)
        if (path->kind == TEXT_INCLUDE_PATH &&
            try_folder(result, path->text, strlen(path->text), name, found, &failure))
            return NULL;
    return strerror(failure);
}

static const char *ask_includer(const demi_options *options, const IncludeRequest *request, SourceText *found)
{
    demi_source source = {request->name, "", 0};
    const char *failure = options->includer(options->includer_context, request->name, request->is_angled,
                                            request->requester->name, &source);
    *found = (SourceText){source.name, source.text, source.size};
    return failure;
}

static bool find_embedded(const char *name, SourceText *found)
{
    const SourceText *file = embedded_files;
    while (file->name && strcmp(file->name, name) != 0)
        file++;
    *found = *file;
    return file->name != NULL;
}

const char *result_include(void *context, const IncludeRequest *request, SourceText *found)
{
    demi_result *result = context;
    const char *failure = result->options->includer ? ask_includer(result->options, request, found)
                                                    : search_files(result, request, found);
    if (failure)
        return request->is_angled && find_embedded(request->name, found) ? NULL : failure;
    const Name *name = name_intern(&result->dependency_names, found->name, strlen(found->name));
    if (result->dependency_names.count > result->dependencies.count)
        VECTOR_PUSH(&result->arena, result->dependencies, name->text);
    return NULL;
}
