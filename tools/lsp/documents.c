/* The files that the editor has open. Each has an analysis that has read its present text. */
#include "lsp/server.h"
#include "lsp/uri.h"

Document *documents_find(const Server *server, const char *path)
{
    Document *document = server->documents;
    while (document && !is_same_text(document->path, path))
        document = document->next;
    return document;
}

/* Analysing */

/* Null unless that shader includes the header. */
static Analysis *try_includer(const Server *server, const char *shader, const Document *header)
{
    if (is_same_text(shader, header->path))
        return NULL;

    Analysis *analysis = analysis_new(server, shader, NULL);
    if (analysis_file(analysis, header->path))
        return analysis;
    analysis_release(analysis);
    return NULL;
}

/* The analysis of an open document that is up to date, and has read the header; or null. */
static Analysis *share_includer(const Server *server, const Document *header)
{
    for (const Document *other = server->documents; other; other = other->next) {
        if (other->analysis && !is_same_text(other->analysis->path, header->path) &&
            analysis_file(other->analysis, header->path)) {
            other->analysis->user_count++;
            return other->analysis;
        }
    }
    return NULL;
}

/* Checks a header within a shader that includes it, or else alone. `last` is the path that it was last checked
 * within, which is tried before the workspace is searched. It may be null. */
static Analysis *analyse_header(const Server *server, const Document *header, const char *last)
{
    Analysis *analysis = share_includer(server, header);
    if (!analysis && last)
        analysis = try_includer(server, last, header);

    bool is_known_orphan = last && is_same_text(last, header->path);
    for (size_t i = 0; !analysis && !is_known_orphan && i < server->project.shaders.count; i++)
        analysis = try_includer(server, server->project.shaders.items[i].path, header);
    return analysis ? analysis : analysis_new(server, header->path, NULL);
}

static bool is_shader(Server *server, const Document *document)
{
    return analysis_knows_stage(server, document->path,
                                (Bytes){json_string_value(document->text), json_string_length(document->text)});
}

/* A document whose analysis is out of date, with the path of the shader that was analysed. */
typedef struct {
    Document *document;
    const char *last;
} Stale;

static bool is_stale(const Document *document, const char *changed)
{
    const Analysis *analysis = document->analysis;
    if (!changed || !analysis)
        return true;
    if (analysis_file(analysis, changed) || strings_have(analysis->missing, changed))
        return true;

    /* A header that nothing included is stale too when a shader changes, which may now include it. */
    return demi_stage_of_path(analysis->path) == DEMI_STAGE_UNKNOWN && is_same_text(analysis->path, document->path);
}

/* An edit to a header may break the shader that it is checked within, so that gets diagnostics even if closed. */
static void report_includers(Server *server)
{
    json_t *reported = json_object();
    for (const Document *document = server->documents; document; document = document->next) {
        const char *path = document->analysis->path;
        if (!documents_find(server, path) && !json_object_get(reported, path)) {
            json_object_set_new_nocheck(reported, path, json_null());
            diagnostics_publish(server, document->analysis, path);
        }
    }

    json_t *earlier = server->reported_includers;
    for (void *item = json_object_iter(earlier); item; item = json_object_iter_next(earlier, item)) {
        const char *path = json_object_iter_key(item);
        if (!documents_find(server, path) && !json_object_get(reported, path))
            diagnostics_clear(server, path);
    }
    json_decref(earlier);
    server->reported_includers = reported;
}

void documents_refresh(Server *server, const char *path)
{
    VECTOR(Stale) stale = {0};
    for (Document *document = server->documents; document; document = document->next) {
        if (!is_stale(document, path))
            continue;

        const char *last =
            document->analysis && path ? arena_duplicate(&server->scratch, document->analysis->path) : NULL;
        VECTOR_PUSH(&server->scratch, stale, (Stale){document, last});
        analysis_release(document->analysis);
        document->analysis = NULL;
    }

    /* Shaders come first, so that headers can share their analyses. */
    for (size_t i = 0; i < stale.count; i++)
        if (is_shader(server, stale.items[i].document))
            stale.items[i].document->analysis = analysis_new(server, stale.items[i].document->path, NULL);

    for (size_t i = 0; i < stale.count; i++) {
        Document *document = stale.items[i].document;
        if (!document->analysis)
            document->analysis = analyse_header(server, document, stale.items[i].last);
        diagnostics_publish(server, document->analysis, document->path);
    }
    report_includers(server);
}

/* Notifications */

static const char *uri_in(const json_t *parameters)
{
    return json_string_value(json_object_get(json_object_get(parameters, "textDocument"), "uri"));
}

static Document *document_in(Server *server, const json_t *parameters)
{
    return uri_in(parameters) ? documents_find(server, uri_to_path(&server->scratch, uri_in(parameters))) : NULL;
}

static json_t *set_text(Server *server, Document *document, json_t *text)
{
    json_decref(document->text);
    document->text = json_incref(text);
    document->is_in_doubt = false;
    documents_refresh(server, document->path);
    return json_null();
}

json_t *documents_open(Server *server, const json_t *parameters)
{
    json_t *text = json_object_get(json_object_get(parameters, "textDocument"), "text");
    if (!uri_in(parameters) || !json_is_string(text))
        return server_fail(server, ERROR_INVALID_PARAMETERS, "the document needs a uri and a text");

    Document *document = document_in(server, parameters);
    if (!document) {
        document = MEMORY_NEW(Document, 1);
        *document = (Document){.arena = arena_new(), .next = server->documents};
        document->uri = arena_duplicate(&document->arena, uri_in(parameters));
        document->path = uri_to_path(&document->arena, document->uri);
        server->documents = document;
    }
    return set_text(server, document, text);
}

/* The server asks for whole texts, so the last change is all that counts. */
json_t *documents_change(Server *server, const json_t *parameters)
{
    const json_t *changes = json_object_get(parameters, "contentChanges");
    const json_t *last = json_array_get(changes, json_array_size(changes) - 1);
    Document *document = document_in(server, parameters);
    if (document && json_is_string(json_object_get(last, "text")) && !json_object_get(last, "range"))
        return set_text(server, document, json_object_get(last, "text"));

    if (document)
        document->is_in_doubt = true;
    return server_fail(server, ERROR_INVALID_PARAMETERS, "a change is the whole text of an open document");
}

void documents_doubt(const Server *server)
{
    for (Document *document = server->documents; document; document = document->next)
        document->is_in_doubt = true;
}

static void remove_document(Server *server, Document *document)
{
    Document **link = &server->documents;
    while (*link != document)
        link = &(*link)->next;
    *link = document->next;

    analysis_release(document->analysis);
    json_decref(document->text);
    arena_release(&document->arena);
    free(document);
}

json_t *documents_close(Server *server, const json_t *parameters)
{
    Document *document = document_in(server, parameters);
    if (!document)
        return server_fail(server, ERROR_INVALID_PARAMETERS, "the document is not open");

    const char *path = arena_duplicate(&server->scratch, document->path);
    diagnostics_clear(server, path);
    remove_document(server, document);
    documents_refresh(server, path);
    return json_null();
}

void documents_free(Server *server)
{
    while (server->documents)
        remove_document(server, server->documents);
}

/* Places */

bool cursor_in_document(Server *server, const json_t *parameters, Cursor *cursor)
{
    const Document *document = document_in(server, parameters);
    if (!document) {
        server_fail(server, ERROR_INVALID_PARAMETERS, "the document is not open");
        return false;
    }

    *cursor = (Cursor){.document = document,
                       .analysis = document->analysis,
                       .file = analysis_file(document->analysis, document->path)};
    return true;
}

bool cursor_at_position(Server *server, const json_t *parameters, Cursor *cursor)
{
    if (!cursor_in_document(server, parameters, cursor))
        return false;
    if (lines_point(&cursor->file->lines, server->encoding, json_object_get(parameters, "position"), &cursor->point))
        return true;

    server_fail(server, ERROR_INVALID_PARAMETERS, "the request has no position");
    return false;
}

const demi_use *cursor_use(const Cursor *cursor)
{
    const demi_index *index = cursor->analysis->index;
    for (size_t i = 0; i < index->use_count; i++) {
        demi_place place = index->uses[i]->place;
        bool is_there = place.line == cursor->point.line && place.column <= cursor->point.column &&
                        cursor->point.column <= place.column + place.length;
        if (is_there && !index->uses[i]->is_pasted && analysis_file_named(cursor->analysis, place.file) == cursor->file)
            return index->uses[i];
    }
    return NULL;
}

const char *uri_for(Server *server, const char *path)
{
    const Document *document = documents_find(server, path);
    return document ? document->uri : uri_of_path(&server->scratch, path);
}

json_t *range_of_place(const Server *server, const File *file, demi_place place)
{
    return lines_range(&file->lines, server->encoding, (Point){place.line, place.column},
                       (Point){place.line, place.column + place.length});
}

json_t *location_of(Server *server, const File *file, demi_place place)
{
    return json_pack("{ssso}", "uri", uri_for(server, file->path), "range", range_of_place(server, file, place));
}
