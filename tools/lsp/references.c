/* Visits the shaders that may use a symbol, and answers textDocument/references. */
#include "lsp/references.h"

Sought sought_at(const Cursor *cursor, const demi_symbol *symbol)
{
    const File *file = analysis_file_named(cursor->analysis, symbol->declaration.file);
    return (Sought){cursor->analysis, symbol, file ? file->path : NULL};
}

bool is_sought(const Sought *sought, const Analysis *analysis, const demi_symbol *symbol)
{
    if (symbol->kind != sought->symbol->kind || !is_same_text(symbol->name, sought->symbol->name))
        return false;
    if (symbol->kind == DEMI_SYMBOL_MACRO)
        return true;
    if (!sought->declared_in)
        return !symbol->declaration.file;

    const File *file = analysis_file_named(analysis, symbol->declaration.file);
    return file && is_same_text(file->path, sought->declared_in) &&
           symbol->declaration.line == sought->symbol->declaration.line &&
           symbol->declaration.column == sought->symbol->declaration.column;
}

static bool reads_any(const Analysis *analysis, Strings paths)
{
    for (size_t i = 0; i < paths.count; i++)
        if (analysis_file(analysis, paths.items[i]))
            return true;
    return false;
}

void visit_shaders(const Server *server, const Sought *sought, Strings paths, ShaderVisitor *visit, void *context)
{
    visit(context, sought->analysis);

    /* No other shader can use a local that is declared in this shader's own file. */
    bool is_in_shader = paths.count == 1 && is_same_text(paths.items[0], sought->analysis->path);
    if (paths.count == 0 || (is_in_shader && sought->symbol->scope_end.file))
        return;

    for (const Document *document = server->documents; document; document = document->next) {
        bool is_other =
            document->analysis != sought->analysis && is_same_text(document->analysis->path, document->path);
        if (is_other && reads_any(document->analysis, paths))
            visit(context, document->analysis);
    }

    for (size_t i = 0; i < server->project.shaders.count; i++) {
        const char *path = server->project.shaders.items[i].path;
        if (documents_find(server, path) || is_same_text(path, sought->analysis->path))
            continue;

        Analysis *analysis = analysis_new(server, path, NULL);
        if (reads_any(analysis, paths))
            visit(context, analysis);
        analysis_release(analysis);
    }
}

void visit_users(const Server *server, const Sought *sought, ShaderVisitor *visit, void *context)
{
    visit_shaders(server, sought, strings_of(&sought->declared_in, sought->declared_in != NULL), visit, context);
}

const char *place_key(Server *server, const File *file, Point point)
{
    return arena_printf(&server->scratch, "%u:%u:%s", point.line, point.column, uri_for(server, file->path));
}

typedef struct {
    Server *server;
    Sought sought;
    bool includes_declarations;
    json_t *found; /* the protocol's Locations, each under its place's key so that it comes only once */
} Search;

static void add_references(void *context, const Analysis *analysis)
{
    const Search *search = context;
    for (size_t i = 0; i < analysis->index->use_count; i++) {
        const demi_use *use = analysis->index->uses[i];
        if (use->is_pasted || !is_sought(&search->sought, analysis, use->symbol))
            continue;

        const File *file = analysis_file_named(analysis, use->place.file);
        if (file && (search->includes_declarations || !use->is_declaration))
            json_object_set_new(search->found,
                                place_key(search->server, file, (Point){use->place.line, use->place.column}),
                                location_of(search->server, file, use->place));
    }
}

json_t *find_references(Server *server, const json_t *parameters)
{
    Cursor cursor;
    if (!cursor_at_position(server, parameters, &cursor))
        return NULL;
    const demi_use *use = cursor_use(&cursor);
    if (!use)
        return json_null();

    const json_t *includes_declarations = json_object_get(json_object_get(parameters, "context"), "includeDeclaration");
    Search search = {server, sought_at(&cursor, use->symbol), json_is_true(includes_declarations), json_object()};
    visit_users(server, &search.sought, add_references, &search);
    return json_take_values(search.found);
}
