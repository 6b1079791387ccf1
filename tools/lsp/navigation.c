/* Where a name is declared, and all that a document declares. */
#include "lsp/server.h"

/* The protocol's SymbolKinds. */
static const int symbol_kinds[] = {[DEMI_SYMBOL_VARIABLE] = 13, [DEMI_SYMBOL_CONSTANT] = 14, [DEMI_SYMBOL_MEMBER] = 8,
                                   [DEMI_SYMBOL_TYPE] = 23,     [DEMI_SYMBOL_FUNCTION] = 12, [DEMI_SYMBOL_MACRO] = 14};

json_t *go_to_definition(Server *server, const json_t *parameters)
{
    Cursor cursor;
    if (!cursor_at_position(server, parameters, &cursor))
        return NULL;

    const demi_use *use = cursor_use(&cursor);
    const File *file = use ? analysis_file_named(cursor.analysis, use->symbol->declaration.file) : NULL;
    return file ? location_of(server, file, use->symbol->declaration) : json_null();
}

json_t *list_symbols(Server *server, const json_t *parameters)
{
    Cursor cursor;
    if (!cursor_in_document(server, parameters, &cursor))
        return NULL;

    const demi_index *index = cursor.analysis->index;
    json_t *list = json_array();
    for (size_t i = 0; i < index->symbol_count; i++) {
        const demi_symbol *symbol = index->symbols[i];

        /* The main that is added to a header which nothing includes lies past its last line. */
        bool is_here = analysis_file_named(cursor.analysis, symbol->declaration.file) == cursor.file &&
                       symbol->declaration.line <= cursor.file->lines.starts.count;
        if (is_here && !symbol->scope_end.file)
            json_array_append_new(list, json_pack("{sssiso}", "name", symbol->name, "kind", symbol_kinds[symbol->kind],
                                                  "location", location_of(server, cursor.file, symbol->declaration)));
    }
    return list;
}
