/* Renaming a symbol. A rename must not change what any shader means, so it is refused unless it passes two checks:
 *
 *   - Wherever the old or the new name is written, some compilation says what it means. Inactive groups, macros that
 *     are never expanded and code that does not parse could otherwise hide a use.
 *   - With the edits made, each shader that reads an edited file has as many errors as before, and each name in it
 *     refers to the same declaration. */
#include "base/map.h"
#include "base/path.h"
#include "lsp/references.h"

typedef struct {
    File file;     /* a copy, which outlasts the analysis that read it */
    Points points; /* where the old name starts */
} Edited;

typedef struct {
    Server *server;
    Arena *arena;
    Sought sought;
    const char *old_name, *new_name;

    VECTOR(Edited) edited;
    Strings scanned; /* the paths of the files whose mentions are known */

    /* Objects whose keys come from place_key, for the places where the old or the new name is written. */
    json_t *uses;     /* those that a compilation read: whether each is the symbol */
    json_t *mentions; /* all of them: the name, file and line, for a message */

    const Overlay *overlays; /* the files with the edits made */
    const char *obstacle;    /* the first that was found */
} Rename;

static void obstruct(Rename *rename, const char *obstacle)
{
    if (!rename->obstacle)
        rename->obstacle = obstacle;
}

static size_t count_errors(const Analysis *analysis)
{
    size_t count = 0;
    for (size_t i = 0; analysis->result && demi_result_diagnostic(analysis->result, i); i++)
        count += demi_result_diagnostic(analysis->result, i)->severity == DEMI_ERROR;
    return count;
}

/* Gathering the edits */

static Edited *edited_of(Rename *rename, const File *file)
{
    for (size_t i = 0; i < rename->edited.count; i++)
        if (is_same_text(rename->edited.items[i].file.path, file->path))
            return &rename->edited.items[i];

    const Document *document = documents_find(rename->server, file->path);
    if (document && document->is_in_doubt)
        obstruct(rename, "a change to one of its files may have been lost; edit that file, and try again");

    Bytes text = {arena_string(rename->arena, file->lines.text.data, file->lines.text.size), file->lines.text.size};
    File copy = {arena_duplicate(rename->arena, file->path), lines_of(rename->arena, text, document != NULL)};
    VECTOR_PUSH(rename->arena, rename->edited, (Edited){.file = copy});
    return &VECTOR_LAST(rename->edited);
}

static void add_edit(Rename *rename, const File *file, Point point)
{
    if (!starts_with(file->lines.text.data + lines_offset(&file->lines, point), rename->old_name))
        obstruct(rename, "a continued line splits that name");
    if (!lines_is_unambiguous(&file->lines, point))
        obstruct(rename,
                 arena_printf(rename->arena, "%s is not UTF-8, or ends a line with a lone CR", path_name(file->path)));

    Edited *edited = edited_of(rename, file);
    VECTOR_PUSH(rename->arena, edited->points, point);
}

static void add_use(Rename *rename, const Analysis *analysis, const demi_use *use)
{
    bool is_symbol = is_sought(&rename->sought, analysis, use->symbol);
    const File *file = analysis_file_named(analysis, use->place.file);
    if (is_symbol && use->is_pasted)
        obstruct(rename, "a macro makes that name with ##");
    if (is_symbol && !file)
        obstruct(rename, "the shader's flags, or a built-in header, use that name");
    if (use->is_pasted || !file)
        return;

    Point point = {use->place.line, use->place.column};
    const char *key = place_key(rename->server, file, point);
    const json_t *earlier = json_object_get(rename->uses, key);
    if (earlier && json_is_true(earlier) != is_symbol)
        obstruct(rename, "a macro or a header uses that name for something else too");
    if (!earlier && is_symbol)
        add_edit(rename, file, point);
    json_object_set_new(rename->uses, key, json_boolean(is_symbol));
}

static void add_mentions(Rename *rename, const File *file, const char *name)
{
    Arena arena = arena_new();
    Points points = find_mentions(&arena, &rename->sought, file, name);
    for (size_t i = 0; i < points.count; i++) {
        const char *where = arena_printf(&arena, "'%s' at %s:%u", name, path_name(file->path), points.items[i].line);
        json_object_set_new(rename->mentions, place_key(rename->server, file, points.items[i]), json_of_text(where));
    }
    arena_release(&arena);
}

/* The index can only guess which overload a call with an error was meant for. */
static void check_overloads(Rename *rename, const Analysis *analysis)
{
    size_t count = 0;
    for (size_t i = 0; i < analysis->index->symbol_count; i++) {
        const demi_symbol *symbol = analysis->index->symbols[i];
        count += symbol->kind == DEMI_SYMBOL_FUNCTION && is_same_text(symbol->name, rename->old_name);
    }
    if (count > 1 && count_errors(analysis) > 0)
        obstruct(rename, arena_printf(rename->arena, "it is overloaded, and %s has errors", path_name(analysis->path)));
}

static void gather(void *context, const Analysis *analysis)
{
    Rename *rename = context;
    for (size_t i = 0; i < analysis->index->use_count; i++) {
        const demi_use *use = analysis->index->uses[i];
        if (is_same_text(use->symbol->name, rename->old_name) || is_same_text(use->symbol->name, rename->new_name))
            add_use(rename, analysis, use);
    }

    for (size_t i = 0; i < analysis->names.count; i++) {
        const File *file = analysis->names.items[i].file;
        if (strings_have(rename->scanned, file->path))
            continue;

        VECTOR_PUSH(rename->arena, rename->scanned, arena_duplicate(rename->arena, file->path));
        add_mentions(rename, file, rename->old_name);
        add_mentions(rename, file, rename->new_name);
    }

    if (rename->sought.symbol->kind == DEMI_SYMBOL_FUNCTION)
        check_overloads(rename, analysis);
}

/* The first check */

static void check_mentions(Rename *rename)
{
    json_t *mentions = rename->mentions;
    for (void *item = json_object_iter(mentions); item; item = json_object_iter_next(mentions, item))
        if (!json_object_get(rename->uses, json_object_iter_key(item)))
            obstruct(rename,
                     arena_printf(rename->arena, "%s is in code that is not compiled, so its meaning is unknown",
                                  json_string_value(json_object_iter_value(item))));
}

/* Only a shader's first job is compiled, and a later one may define either name or use it in a definition. */
static void check_job_flags(Rename *rename)
{
    Strings flags = rename->server->project.job_flags;
    for (size_t i = 0; i < flags.count; i++) {
        bool is_definition = starts_with(flags.items[i], "-D") || starts_with(flags.items[i], "-U");
        bool is_value = *flags.items[i] != '-' && rename->sought.symbol->kind == DEMI_SYMBOL_MACRO;
        if (!is_definition && !is_value)
            continue;

        const char *text = flags.items[i] + (is_definition ? 2 : 0);
        RoughTokens tokens = tokens_of(rename->arena, (Bytes){text, strlen(text)});
        for (size_t k = 0; k < tokens.count; k++)
            if (token_is(tokens, k, rename->old_name) || token_is(tokens, k, rename->new_name))
                obstruct(rename, arena_printf(rename->arena, "a manifest has the flag %s", flags.items[i]));
    }
}

static bool mentions_old_name(const Rename *rename, const Analysis *analysis)
{
    Arena arena = arena_new();
    bool mentions = false;
    for (size_t i = 0; i < analysis->names.count && !mentions; i++)
        mentions = find_mentions(&arena, &rename->sought, analysis->names.items[i].file, rename->old_name).count > 0;
    arena_release(&arena);
    return mentions;
}

/* A shader may read a header that its analysis has not seen: in another job, or after an #include that failed. */
static void check_unseen_headers(Rename *rename, const Shader *shader)
{
    Analysis *analysis = analysis_new(rename->server, shader->path, NULL);
    bool is_cut_short = analysis->missing.count > 0 && count_errors(analysis) > 0 &&
                        !analysis_file(analysis, rename->sought.declared_in);

    if ((shader->has_other_headers || is_cut_short) && mentions_old_name(rename, analysis))
        obstruct(rename, arena_printf(rename->arena, "%s has that name, and %s", path_name(shader->path),
                                      is_cut_short ? "one of its includes may be missing"
                                                   : "its jobs look for includes in different folders"));
    analysis_release(analysis);
}

static void check_includers(Rename *rename)
{
    const Project *project = &rename->server->project;
    bool is_local = rename->sought.symbol->scope_end.file != NULL;
    if (is_local || project_find(project, rename->sought.declared_in))
        return;

    for (size_t i = 0; i < project->shaders.count && !rename->obstacle; i++)
        check_unseen_headers(rename, &project->shaders.items[i]);
}

/* The second check */

static int compare_points(const void *one, const void *other)
{
    const Point *a = one, *b = other;
    return point_is_before(*b, *a) - point_is_before(*a, *b);
}

static void add_overlay(Rename *rename, Edited *edited)
{
    const Lines *lines = &edited->file.lines;
    qsort(edited->points.items, edited->points.count, sizeof(Point), compare_points);

    Text text = {.arena = rename->arena};
    size_t copied = 0;
    for (size_t i = 0; i < edited->points.count; i++) {
        size_t offset = lines_offset(lines, edited->points.items[i]);
        text_add_bytes(&text, lines->text.data + copied, offset - copied);
        text_add(&text, rename->new_name);
        copied = offset + strlen(rename->old_name);
    }
    text_add_bytes(&text, lines->text.data + copied, lines->text.size - copied);

    Overlay overlay = {edited->file.path, text_bytes(&text), rename->overlays};
    rename->overlays = arena_copy(rename->arena, &overlay, sizeof overlay);
}

/* Stands for the symbol of a use, whatever its name: the number, from 1, of that symbol's first use. */
static uint64_t first_use(Arena *arena, Map *first_uses, const demi_index *index, size_t use)
{
    MapValue *first = map_slot(arena, first_uses, (uintptr_t)index->uses[use]->symbol);
    if (!first->number)
        first->number = use + 1;
    return first->number;
}

static bool has_same_meaning(const Analysis *before, const Analysis *after)
{
    Arena arena = arena_new();
    Map first_before = {0}, first_after = {0};
    bool is_same = count_errors(before) == count_errors(after) && before->index->use_count == after->index->use_count;
    for (size_t i = 0; is_same && i < before->index->use_count; i++)
        is_same =
            first_use(&arena, &first_before, before->index, i) == first_use(&arena, &first_after, after->index, i);
    arena_release(&arena);
    return is_same;
}

static void check_shader(void *context, const Analysis *before)
{
    Rename *rename = context;
    Analysis *after = analysis_new(rename->server, before->path, rename->overlays);
    if (!has_same_meaning(before, after))
        obstruct(rename, arena_printf(rename->arena, "that would break %s, or change what a name in it means",
                                      path_name(before->path)));
    analysis_release(after);
}

static void check_edited_shaders(Rename *rename)
{
    Strings paths = {0};
    for (size_t i = 0; i < rename->edited.count; i++) {
        add_overlay(rename, &rename->edited.items[i]);
        VECTOR_PUSH(rename->arena, paths, rename->edited.items[i].file.path);
    }
    visit_shaders(rename->server, &rename->sought, paths, check_shader, rename);
}

/* The request */

static json_t *workspace_edit(const Rename *rename)
{
    json_t *changes = json_object();
    for (size_t i = 0; i < rename->edited.count; i++) {
        const Edited *edited = &rename->edited.items[i];
        json_t *edits = json_array();
        for (size_t k = 0; k < edited->points.count; k++) {
            Point point = edited->points.items[k];
            demi_place place = {NULL, point.line, point.column, (uint32_t)strlen(rename->old_name)};
            json_array_append_new(edits,
                                  json_pack("{soss}", "range", range_of_place(rename->server, &edited->file, place),
                                            "newText", rename->new_name));
        }
        json_object_set_new(changes, uri_for(rename->server, edited->file.path), edits);
    }
    return json_pack("{so}", "changes", changes);
}

static json_t *plan(Server *server, Sought sought, const char *new_name)
{
    Rename rename = {.server = server,
                     .arena = &server->scratch,
                     .sought = sought,
                     .old_name = sought.symbol->name,
                     .new_name = new_name,
                     .uses = json_object(),
                     .mentions = json_object()};
    if (sought.symbol->kind == DEMI_SYMBOL_FUNCTION && is_same_text(rename.old_name, "main"))
        obstruct(&rename, "it is the entry point");

    visit_users(server, &rename.sought, gather, &rename);
    check_mentions(&rename);
    check_job_flags(&rename);
    check_includers(&rename);
    if (!rename.obstacle)
        check_edited_shaders(&rename);

    json_decref(rename.uses);
    json_decref(rename.mentions);
    if (rename.obstacle)
        return server_fail(server, ERROR_FAILED, "'%s' cannot be renamed: %s", rename.old_name, rename.obstacle);
    return workspace_edit(&rename);
}

static bool is_name(const char *text)
{
    for (const char *next = text; *next; next++)
        if (!is_name_character(*next))
            return false;
    return *text && (*text < '0' || *text > '9') && !starts_with(text, "gl_");
}

json_t *rename_symbol(Server *server, const json_t *parameters)
{
    /* Another program may have changed or added a file that is not open. */
    server_load_project(server);

    Cursor cursor;
    if (!cursor_at_position(server, parameters, &cursor))
        return NULL;

    const char *new_name = json_string_value(json_object_get(parameters, "newName"));
    const demi_use *use = cursor_use(&cursor);
    if (!new_name || !is_name(new_name))
        return server_fail(server, ERROR_INVALID_PARAMETERS, "the new name is not one that a shader may declare");
    if (!use || !analysis_file_named(cursor.analysis, use->symbol->declaration.file))
        return server_fail(server, ERROR_FAILED, "there is no name here that the shader declares");
    return plan(server, sought_at(&cursor, use->symbol), new_name);
}
