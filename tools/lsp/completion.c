/* What may be typed at the cursor. */
#include "lsp/server.h"

/* No struct has this member, so the library lists those that it does have. */
static const char placeholder[] = "demi_lsp_placeholder";

/* The protocol's CompletionItemKinds. */
static const int item_kinds[] = {
    [DEMI_SYMBOL_VARIABLE] = 6, [DEMI_SYMBOL_CONSTANT] = 21, [DEMI_SYMBOL_MEMBER] = 5,  [DEMI_SYMBOL_TYPE] = 22,
    [DEMI_SYMBOL_FUNCTION] = 3, [DEMI_SYMBOL_MACRO] = 21,    [DEMI_SYMBOL_KEYWORD] = 14};

/* `items` is an object, so a later symbol takes the place of one that it hides. */
static void add_item(Server *server, json_t *items, const demi_symbol *symbol)
{
    const char *detail = arena_string(&server->scratch, symbol->code, strcspn(symbol->code, "\n"));
    json_object_set_new(
        items, symbol->name,
        json_pack("{sssiso}", "label", symbol->name, "kind", item_kinds[symbol->kind], "detail", json_of_text(detail)));
}

static bool is_in_scope(const Cursor *cursor, const demi_symbol *symbol)
{
    demi_place start = symbol->declaration, end = symbol->scope_end;
    if (!symbol->is_nameable)
        return false;
    if (analysis_file_named(cursor->analysis, start.file) != cursor->file)
        return !end.file;

    /* A function may be defined far below its prototype. */
    bool has_started = symbol->kind == DEMI_SYMBOL_FUNCTION ||
                       point_is_before((Point){start.line, start.column + start.length}, cursor->point);
    bool has_ended = analysis_file_named(cursor->analysis, end.file) == cursor->file &&
                     point_is_before((Point){end.line, end.column}, cursor->point);
    return has_started && !has_ended;
}

/* The word at the cursor is replaced and the shader compiled again, since `a.` alone is only a syntax error. */
static void add_fields(Server *server, json_t *items, const Cursor *cursor, size_t word_start)
{
    Bytes text = cursor->file->lines.text;
    size_t word_end = word_start;
    while (is_name_character(text.data[word_end]))
        word_end++;

    Text changed = {.arena = &server->scratch};
    text_add_bytes(&changed, text.data, word_start);
    text_add(&changed, placeholder);
    text_add_bytes(&changed, text.data + word_end, text.size - word_end);

    Analysis *analysis =
        analysis_new(server, cursor->analysis->path, &(Overlay){cursor->file->path, text_bytes(&changed), NULL});
    for (size_t i = 0; i < analysis->index->choice_count; i++) {
        const demi_choice *choice = analysis->index->choices[i];
        bool is_here = choice->place.line == cursor->point.line && choice->place.length == strlen(placeholder) &&
                       analysis_file_named(analysis, choice->place.file) == analysis_file(analysis, cursor->file->path);
        for (size_t k = 0; is_here && k < choice->symbol_count; k++)
            add_item(server, items, choice->symbols[k]);
    }
    analysis_release(analysis);
}

json_t *complete(Server *server, const json_t *parameters)
{
    Cursor cursor;
    if (!cursor_at_position(server, parameters, &cursor))
        return NULL;

    const char *text = cursor.file->lines.text.data;
    size_t start = lines_offset(&cursor.file->lines, cursor.point);
    while (start > 0 && is_name_character(text[start - 1]))
        start--;

    RoughTokens tokens = tokens_of(&server->scratch, cursor.file->lines.text);
    json_t *items = json_object();
    const demi_index *index = cursor.analysis->index;
    if (token_is(tokens, tokens_before(tokens, text + start) - 1, "."))
        add_fields(server, items, &cursor, start);
    else
        for (size_t i = 0; i < index->symbol_count; i++)
            if (is_in_scope(&cursor, index->symbols[i]))
                add_item(server, items, index->symbols[i]);

    return json_take_values(items);
}
