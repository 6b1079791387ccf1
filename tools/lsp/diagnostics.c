/* Errors and warnings, and the quick fixes for them. */
#include "base/path.h"
#include "lsp/server.h"

enum { SEVERITY_ERROR = 1, SEVERITY_WARNING };

/* An error or a warning with its notes, as indices of the result's diagnostics. */
typedef struct {
    size_t first, end;
} Group;

static const demi_diagnostic *diagnostic_at(const Analysis *analysis, size_t index)
{
    return analysis->result ? demi_result_diagnostic(analysis->result, index) : NULL;
}

/* Moves on to the next group, from one that starts as zeros. False after the last. */
static bool next_group(const Analysis *analysis, Group *group)
{
    group->first = group->end++;
    while (diagnostic_at(analysis, group->end) && diagnostic_at(analysis, group->end)->severity == DEMI_NOTE)
        group->end++;
    return diagnostic_at(analysis, group->first) != NULL;
}

static const File *file_of(const Analysis *analysis, const demi_diagnostic *diagnostic)
{
    return analysis_file_named(analysis, diagnostic->position.file);
}

static json_t *range_of(const Server *server, const File *file, demi_range range)
{
    return lines_range(&file->lines, server->encoding, (Point){range.line, range.column},
                       (Point){range.end_line, range.end_column});
}

/* A note with no place joins the message. */
static json_t *related_notes(Server *server, const Analysis *analysis, Group group, Text *message)
{
    json_t *notes = json_array();
    for (size_t i = group.first + 1; i < group.end; i++) {
        const demi_diagnostic *note = diagnostic_at(analysis, i);
        const File *file = file_of(analysis, note);
        if (file)
            json_array_append_new(notes, json_pack("{s{ssso}so}", "location", "uri", uri_for(server, file->path),
                                                   "range", range_of(server, file, note->range), "message",
                                                   json_of_text(note->message)));
        else
            text_printf(message, "\n%s", note->message);
    }
    return notes;
}

/* A shader shows what is wrong in its headers at the #include, which is the group's last note in the shader. */
static demi_range range_in_includer(const Analysis *analysis, Group group, const File *file)
{
    for (size_t i = group.end; i-- > group.first;)
        if (file_of(analysis, diagnostic_at(analysis, i)) == file)
            return diagnostic_at(analysis, i)->range;
    return (demi_range){1, 1, 1, UINT32_MAX};
}

static json_t *convert(Server *server, const Analysis *analysis, Group group, const File *file)
{
    const demi_diagnostic *diagnostic = diagnostic_at(analysis, group.first);
    bool is_here = file_of(analysis, diagnostic) == file;
    Text message = {.arena = &server->scratch};
    if (!is_here && diagnostic->position.file)
        text_printf(&message, "%s:%u: ", path_name(diagnostic->position.file), diagnostic->position.line);
    text_add(&message, diagnostic->message);

    json_t *notes = related_notes(server, analysis, group, &message);
    json_t *range = range_of(server, file, is_here ? diagnostic->range : range_in_includer(analysis, group, file));
    return json_pack("{sosisssososs*}", "range", range, "severity",
                     diagnostic->severity == DEMI_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING, "source", "demi",
                     "message", json_of_text(text_string(&message)), "relatedInformation", notes, "code",
                     diagnostic->warning);
}

void diagnostics_publish(Server *server, const Analysis *analysis, const char *path)
{
    const File *file = analysis_file(analysis, path);
    bool is_shader = is_same_text(analysis->path, path);
    json_t *list = json_array();

    if (analysis->complaint) {
        const char *message = arena_printf(&server->scratch, "this shader's flags are wrong: %s", analysis->complaint);
        json_array_append_new(list, json_pack("{sosissso}", "range",
                                              range_of(server, file, (demi_range){1, 1, 1, UINT32_MAX}), "severity",
                                              SEVERITY_ERROR, "source", "demi", "message", json_of_text(message)));
    }
    for (Group group = {0}; next_group(analysis, &group);)
        if (is_shader || file_of(analysis, diagnostic_at(analysis, group.first)) == file)
            json_array_append_new(list, convert(server, analysis, group, file));

    server_notify(server, "textDocument/publishDiagnostics",
                  json_pack("{ssso}", "uri", uri_for(server, path), "diagnostics", list));
}

void diagnostics_clear(Server *server, const char *path)
{
    server_notify(server, "textDocument/publishDiagnostics",
                  json_pack("{sss[]}", "uri", uri_for(server, path), "diagnostics"));
}

/* Quick fixes */

static json_t *edit_of(const Server *server, const File *file, demi_range range, const char *text)
{
    return json_pack("{soso}", "range", range_of(server, file, range), "newText", json_of_text(text));
}

/* Several errors on a line may have one fix, which is offered once. */
static void add_action(Server *server, json_t *actions, const char *title, const File *file, json_t *edits)
{
    json_t *action = json_pack("{sosss{s{so}}}", "title", json_of_text(title), "kind", "quickfix", "edit", "changes",
                               uri_for(server, file->path), edits);
    bool is_new = true;
    for (size_t i = 0; i < json_array_size(actions); i++)
        is_new &= !json_equal(json_array_get(actions, i), action);

    if (is_new)
        json_array_append(actions, action);
    json_decref(action);
}

/* One action makes all of a group's replacements, since a line is right only once each literal is a half. */
static void offer_replacements(Server *server, json_t *actions, const Cursor *cursor, Group group)
{
    json_t *edits = json_array();
    Text title = {.arena = &server->scratch};
    for (size_t i = group.first; i < group.end; i++) {
        const demi_diagnostic *diagnostic = diagnostic_at(cursor->analysis, i);
        if (diagnostic->replacement && file_of(cursor->analysis, diagnostic) == cursor->file) {
            text_printf(&title, title.bytes.count ? ", %s" : "Write %s", diagnostic->replacement);
            json_array_append_new(edits, edit_of(server, cursor->file, diagnostic->range, diagnostic->replacement));
        }
    }

    if (title.bytes.count)
        add_action(server, actions, text_string(&title), cursor->file, json_incref(edits));
    json_decref(edits);
}

/* Just after the last token of #version, or else the start of the file. Sets `*follows_version` to say which. */
static Point place_for_extension(Arena *arena, const Lines *lines, bool *follows_version)
{
    RoughTokens tokens = tokens_of(arena, lines->text);
    size_t last = tokens_find_directive(tokens, "version");
    *follows_version = last < tokens.count;
    if (!*follows_version)
        return (Point){1, 1};

    while (last + 1 < tokens.count && !tokens.items[last + 1].starts_line)
        last++;
    const char *end = tokens.items[last].text + tokens.items[last].length;

    /* A comment stays on the line that it is about, unless a backslash continues it. */
    const char *line_end = end + strcspn(end, "\r\n");
    if (starts_with(end + strspn(end, " \t"), "//") && line_end[-1] != '\\')
        end = line_end;
    return lines_point_at(lines, (size_t)(end - lines->text.data));
}

static void offer_extensions(Server *server, json_t *actions, const Cursor *cursor, const char *names)
{
    const Lines *lines = &cursor->file->lines;
    bool follows_version;
    Point place = place_for_extension(&server->scratch, lines, &follows_version);
    const char *ending = strstr(lines->text.data, "\r\n") ? "\r\n" : "\n";

    for (; names && *names; names = strchr(names, ' ') + 1) {
        const char *directive =
            arena_printf(&server->scratch, "#extension %.*s : require", (int)strcspn(names, " "), names);
        const char *text = follows_version ? arena_printf(&server->scratch, "%s%s", ending, directive)
                                           : arena_printf(&server->scratch, "%s%s", directive, ending);
        json_t *edit =
            edit_of(server, cursor->file, (demi_range){place.line, place.column, place.line, place.column}, text);
        add_action(server, actions, arena_printf(&server->scratch, "Add %s", directive), cursor->file,
                   json_pack("[o]", edit));
    }
}

json_t *offer_fixes(Server *server, const json_t *parameters)
{
    Cursor cursor;
    if (!cursor_in_document(server, parameters, &cursor))
        return NULL;

    Point start, end;
    const json_t *range = json_object_get(parameters, "range");
    if (!lines_point(&cursor.file->lines, server->encoding, json_object_get(range, "start"), &start) ||
        !lines_point(&cursor.file->lines, server->encoding, json_object_get(range, "end"), &end))
        return server_fail(server, ERROR_INVALID_PARAMETERS, "the request has no range");

    json_t *actions = json_array();
    for (Group group = {0}; next_group(cursor.analysis, &group);) {
        const demi_diagnostic *diagnostic = diagnostic_at(cursor.analysis, group.first);
        bool is_on_lines = diagnostic->range.line <= end.line && start.line <= diagnostic->range.end_line;
        if (is_on_lines && file_of(cursor.analysis, diagnostic) == cursor.file) {
            offer_replacements(server, actions, &cursor, group);
            offer_extensions(server, actions, &cursor, diagnostic->extensions);
        }
    }
    return actions;
}
