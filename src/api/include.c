/* Finding and reading the files that a shader includes. */
#include "api/result.h"

#include "base/file_system.h"
#include "base/limits.h"
#include "base/path.h"
#include "dialect/dialect.h"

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
    *found = (SourceText){path, text->bytes.items, text->bytes.count, path_identity(&result->arena, path)};
    return error;
}

/* A shader may come from a stranger, so by default it can read only what the program has offered. */
static bool is_confined(const demi_options *options)
{
    return !options->reader && !options->settings[DEMI_INCLUDE_ANYWHERE];
}

static bool is_below_include_path(demi_result *result, const char *path)
{
    const char *resolved = NULL;
    for (const OptionText *folder = result->options->texts; folder; folder = folder->next) {
        if (folder->kind != TEXT_INCLUDE_PATH)
            continue;
        if (!resolved && !(resolved = path_real(&result->arena, path)))
            return false;

        const char *root = path_real(&result->arena, *folder->text ? folder->text : ".");
        if (root && path_is_below(resolved, root))
            return path_is_regular_file(resolved);
    }
    return false;
}

static int ask_reader(const demi_options *options, const char *path, SourceText *found)
{
    demi_source source = {path, "", 0};
    int error = options->reader(options->reader_context, path, &source);
    *found = (SourceText){path, source.text, source.size, source.name};
    return error;
}

/* Returns an errno value. A file that may not be read counts as absent, so that a shader cannot learn that it exists.
 */
static int open_path(demi_result *result, const char *path, SourceText *found)
{
    if (result->options->reader)
        return ask_reader(result->options, path, found);
    if (is_confined(result->options) && !is_below_include_path(result, path))
        return ENOENT;
    return read_file(result, path, found);
}

/* One search for an included file. */
typedef struct {
    demi_result *result;
    const char *name;
    SourceText *found;
    int failure; /* the first reason other than that the file is not there */
} Search;

/* Shaders that were written on Windows use either slash, and are to compile on any system. */
static const char *with_forward_slashes(Arena *arena, const char *name)
{
    char *copy = arena_duplicate(arena, name);
    for (char *slash = strchr(copy, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    return copy;
}

/* The path keeps the folder's own spelling, as with glslang and glslc, since it appears in messages and depfiles. */
static bool try_folder(Search *search, const char *folder, size_t length)
{
    Text path = {.arena = &search->result->arena};
    text_add_bytes(&path, folder, length);
    if (length && !strchr(FOLDER_SEPARATORS, folder[length - 1]))
        text_add_character(&path, '/');
    text_add(&path, search->name);

    int error = open_path(search->result, text_string(&path), search->found);
    if (error && error != ENOTDIR && search->failure == ENOENT)
        search->failure = error;
    return !error;
}

static bool try_beside(Search *search, const SourceFile *file)
{
    return try_folder(search, file->name, (size_t)(path_name(file->name) - file->name));
}

/* A quoted name is sought beside the file that holds the directive. glslang, unlike glslc, then tries beside each file
 * that led to that one, innermost first. Either kind of name is then sought in the include paths. */
static bool try_all_folders(Search *search, const IncludeRequest *request)
{
    const demi_options *options = search->result->options;
    if (path_is_absolute(request->name))
        return try_folder(search, "", 0);

    const SourceFile *file = request->is_angled ? NULL : request->requester;
    for (; file; file = source_position(&search->result->sources, file->included_at).file) {
        if (try_beside(search, file))
            return true;
        if (!dialect_of(options->dialect)->searches_includers)
            break;
    }

    for (const OptionText *path = options->texts; path; path = path->next)
        if (path->kind == TEXT_INCLUDE_PATH && try_folder(search, path->text, strlen(path->text)))
            return true;
    return false;
}

static const char *search_files(demi_result *result, const IncludeRequest *request, SourceText *found)
{
    Search search = {result, with_forward_slashes(&result->arena, request->name), found, ENOENT};
    if (try_all_folders(&search, request))
        return NULL;
    if (search.failure == ENOENT && is_confined(result->options))
        return "there is no such file below the include paths";
    return strerror(search.failure);
}

static const char *ask_includer(const demi_options *options, const IncludeRequest *request, SourceText *found)
{
    demi_source source = {request->name, "", 0};
    const char *failure = options->includer(options->includer_context, request->name, request->is_angled,
                                            request->requester->name, &source);
    *found = (SourceText){source.name ? source.name : request->name, source.text, source.size, NULL};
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

const char *result_identify(void *context, const char *name)
{
    demi_result *result = context;
    if (result->options->includer)
        return NULL;
    if (!result->options->reader)
        return path_identity(&result->arena, name);

    SourceText found;
    return ask_reader(result->options, name, &found) == 0 ? found.identity : NULL;
}
