/* The overloads of the call that is being typed. Such a call does not parse yet, so it is found in the text. */
#include "lsp/server.h"

typedef struct {
    const char *name; /* null outside any call */
    unsigned argument;
} OpenCall;

/* Goes back from `end` to the nearest bracket that is still open and follows a name, within the statement. */
static OpenCall find_open_call(Arena *arena, RoughTokens tokens, size_t end)
{
    OpenCall call = {0};
    unsigned depth = 0;
    for (size_t i = end; i-- > 1 && !token_is_among(tokens, i, " ; { } ");) {
        bool opens = token_is_among(tokens, i, " ( [ ");
        RoughToken previous = tokens.items[i - 1];
        if (token_is_among(tokens, i, " ) ] "))
            depth++;
        else if (depth > 0)
            depth -= opens;
        else if (token_is(tokens, i, "(") && is_name_character(*previous.text))
            return (OpenCall){arena_string(arena, previous.text, previous.length), call.argument};
        else if (opens)
            call.argument = 0;
        else
            call.argument += token_is(tokens, i, ",");
    }
    return call;
}

/* `label` is such as "T clamp(T x, T low, T high)". */
static json_t *signature_of(Arena *arena, const char *label)
{
    json_t *parameters = json_array();
    for (const char *next = strchr(label, '('); next && *next && *next != ')' && next[1] != ')';) {
        next += 1 + strspn(next + 1, " ");
        size_t length = strcspn(next, ",)");
        json_array_append_new(parameters, json_pack("{so}", "label", json_of_text(arena_string(arena, next, length))));
        next += length;
    }
    return json_pack("{soso}", "label", json_of_text(label), "parameters", parameters);
}

static void add_signatures(Arena *arena, json_t *signatures, const demi_symbol *symbol)
{
    /* Of a macro, only the name and the parameters are shown. */
    if (symbol->kind == DEMI_SYMBOL_MACRO) {
        const char *name = strstr(symbol->code, arena_printf(arena, " %s(", symbol->name));
        if (name && strchr(name, ')'))
            json_array_append_new(signatures, signature_of(arena, arena_string(arena, name + 1, strcspn(name, ")"))));
        return;
    }

    for (const char *line = symbol->code; symbol->kind == DEMI_SYMBOL_FUNCTION && *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        json_array_append_new(signatures, signature_of(arena, arena_string(arena, line, length)));
        line += length;
    }
}

/* The index of the first signature that has a parameter for this argument; 0 if none has. */
static size_t likeliest_of(const json_t *signatures, unsigned argument)
{
    for (size_t i = 0; i < json_array_size(signatures); i++)
        if (json_array_size(json_object_get(json_array_get(signatures, i), "parameters")) > argument)
            return i;
    return 0;
}

json_t *help_with_signature(Server *server, const json_t *parameters)
{
    Cursor cursor;
    if (!cursor_at_position(server, parameters, &cursor))
        return NULL;

    const Lines *lines = &cursor.file->lines;
    RoughTokens tokens = tokens_of(&server->scratch, lines->text);
    size_t end = tokens_before(tokens, lines->text.data + lines_offset(lines, cursor.point));
    OpenCall call = find_open_call(&server->scratch, tokens, end);

    const demi_index *index = cursor.analysis->index;
    json_t *signatures = json_array();
    for (size_t i = 0; call.name && i < index->symbol_count; i++)
        if (is_same_text(index->symbols[i]->name, call.name))
            add_signatures(&server->scratch, signatures, index->symbols[i]);

    if (json_array_size(signatures) == 0) {
        json_decref(signatures);
        return json_null();
    }
    return json_pack("{sIsIso}", "activeSignature", (json_int_t)likeliest_of(signatures, call.argument),
                     "activeParameter", (json_int_t)call.argument, "signatures", signatures);
}
