/* Compiling one shader, with the text that the editor holds in place of what is saved. */
#include "base/path.h"
#include "command/command.h"
#include "lsp/server.h"
#include "lsp/uri.h"
#include "support/platform.h"

#include <errno.h>

/* The library refuses a source that is larger, and says so. */
enum { ENOUGH_BYTES = 256 << 20 };

static const demi_index empty_index = {0};

typedef struct {
    const Server *server;
    const Overlay *overlays;
    Analysis *analysis;
} Reader;

const File *analysis_file(const Analysis *analysis, const char *path)
{
    for (size_t i = 0; i < analysis->names.count; i++)
        if (is_same_text(analysis->names.items[i].file->path, path))
            return analysis->names.items[i].file;
    return NULL;
}

const File *analysis_file_named(const Analysis *analysis, const char *name)
{
    for (size_t i = 0; name && i < analysis->names.count; i++)
        if (is_same_text(analysis->names.items[i].name, name))
            return analysis->names.items[i].file;
    return NULL;
}

/* A pipe or a device could keep the server waiting, so only a regular file is read. Returns an errno value. */
static int read_saved(Arena *arena, const char *path, Bytes *text)
{
    FileStatus status;
    if (!platform_status(path, &status))
        return errno;
    if (status.kind != FILE_REGULAR)
        return ENOENT;

    Contents contents;
    int error = platform_read_some(path, ENOUGH_BYTES, &contents) ? 0 : errno;
    if (!error)
        *text = (Bytes){arena_string(arena, contents.bytes, contents.size), contents.size};
    free(contents.bytes);
    return error;
}

static int read_text(const Reader *reader, const char *path, Bytes *text)
{
    Arena *arena = &reader->analysis->arena;
    const Document *document = documents_find(reader->server, path);
    const Overlay *overlay = reader->overlays;
    while (overlay && !is_same_text(overlay->path, path))
        overlay = overlay->next;

    if (overlay)
        *text = overlay->text;
    else if (document)
        *text = (Bytes){json_string_value(document->text), json_string_length(document->text)};
    else
        return read_saved(arena, path, text);

    text->data = arena_string(arena, text->data, text->size);
    return 0;
}

static int add_file(const Reader *reader, const char *name, const char *path, demi_source *found)
{
    Analysis *analysis = reader->analysis;
    const File *file = analysis_file(analysis, path);
    if (!file) {
        Bytes text = {"", 0};
        int error = read_text(reader, path, &text);
        if (error) {
            VECTOR_PUSH(&analysis->arena, analysis->missing, path);
            return error;
        }

        Lines lines = lines_of(&analysis->arena, text, documents_find(reader->server, path) != NULL);
        file = arena_copy(&analysis->arena, &(File){path, lines}, sizeof(File));
    }

    if (!analysis_file_named(analysis, name))
        VECTOR_PUSH(&analysis->arena, analysis->names, (FileName){arena_duplicate(&analysis->arena, name), file});
    *found = (demi_source){file->path, file->lines.text.data, file->lines.text.size};
    return 0;
}

/* A demi_reader. */
static int read_file(void *context, const char *name, demi_source *found)
{
    const Reader *reader = context;
    Arena *arena = &reader->analysis->arena;
    return add_file(reader, name, canonical_path(arena, path_join(arena, reader->analysis->folder, name)), found);
}

/* The caller frees the command either way. */
static bool parse_flags(Command *command, Arena *arena, Shader shader)
{
    Strings arguments = {0};
    strings_add(arena, &arguments, shader.flags.items, shader.flags.count);
    VECTOR_PUSH(arena, arguments, shader.path);
    return command_parse(command, arena, shader.dialect, arguments);
}

static demi_stage stage_of(const Command *command, const char *path, Bytes text)
{
    demi_stage stage = command->inputs.count ? VECTOR_LAST(command->inputs).stage : DEMI_STAGE_UNKNOWN;
    if (stage == DEMI_STAGE_UNKNOWN)
        stage = demi_stage_of_path(path);
    if (stage == DEMI_STAGE_UNKNOWN && strstr(text.data, "shader_stage"))
        demi_result_free(demi_find_stage(command->options, path, text.data, text.size, &stage));
    return stage;
}

bool analysis_knows_stage(Server *server, const char *path, Bytes text)
{
    Command command;
    bool is_parsed = parse_flags(&command, &server->scratch, project_shader(&server->project, path));
    bool knows = is_parsed ? stage_of(&command, path, text) != DEMI_STAGE_UNKNOWN
                           : demi_stage_of_path(path) != DEMI_STAGE_UNKNOWN;
    command_free(&command);
    return knows;
}

/* A header that no shader includes is checked as a fragment shader of the latest version, with an empty main. */
static Bytes complete_header(Arena *arena, demi_options *options, Bytes text)
{
    RoughTokens tokens = tokens_of(arena, text);
    if (tokens_find_directive(tokens, "version") == tokens.count)
        demi_options_set(options, DEMI_FORCED_VERSION, 460);

    for (size_t i = 0; i < tokens.count; i++)
        if (token_is(tokens, i, "void") && token_is(tokens, i + 1, "main"))
            return text;

    Text whole = {.arena = arena};
    text_add_bytes(&whole, text.data, text.size);
    text_add(&whole, "\n\nvoid main() {}\n");
    return text_bytes(&whole);
}

static void compile(Reader *reader, const Command *command, bool has_job, Bytes text)
{
    Analysis *analysis = reader->analysis;
    demi_options_set_reader(command->options, read_file, reader);
    demi_options_set(command->options, DEMI_OPTIMIZE, DEMI_OPTIMIZE_NOTHING);
    demi_stage stage = stage_of(command, analysis->path, text);
    bool is_header = stage == DEMI_STAGE_UNKNOWN;

    bool has_target = has_job || command->target.client != DEMI_CLIENT_NONE;
    if (!has_target && !is_plainly_for_opengl(tokens_of(&analysis->arena, text), is_header)) {
        demi_options_set(command->options, DEMI_CLIENT, DEMI_CLIENT_VULKAN);
        demi_options_set(command->options, DEMI_SPIRV_MINOR, demi_spirv_of_vulkan(3));
    }
    if (is_header) {
        stage = DEMI_STAGE_FRAGMENT;
        text = complete_header(&analysis->arena, command->options, text);
    }

    demi_options_set(command->options, DEMI_INDEX, true);
    analysis->result = demi_compile(command->options, stage, analysis->path, text.data, text.size);
    if (demi_result_index(analysis->result))
        analysis->index = demi_result_index(analysis->result);
}

Analysis *analysis_new(const Server *server, const char *path, const Overlay *overlays)
{
    Shader shader = project_shader(&server->project, path);
    Analysis *analysis = MEMORY_NEW(Analysis, 1);
    *analysis = (Analysis){.arena = arena_new(), .index = &empty_index, .user_count = 1};
    analysis->path = arena_duplicate(&analysis->arena, path);
    analysis->folder = arena_duplicate(&analysis->arena, shader.folder);

    Reader reader = {server, overlays, analysis};
    demi_source source;
    if (add_file(&reader, path, analysis->path, &source) != 0)
        return analysis;

    Command command;
    if (parse_flags(&command, &analysis->arena, shader) && command_apply_limits(&command, read_file, &reader))
        compile(&reader, &command, shader.has_job, (Bytes){source.text, source.size});
    else
        analysis->complaint = arena_duplicate(&analysis->arena, command.complaint);
    command_free(&command);
    return analysis;
}

void analysis_release(Analysis *analysis)
{
    if (!analysis || --analysis->user_count > 0)
        return;

    demi_result_free(analysis->result);
    arena_release(&analysis->arena);
    free(analysis);
}
