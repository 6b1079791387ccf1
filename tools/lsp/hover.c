/* Hover text for the name at the cursor, and the dimming of inactive conditional groups. */
#include "lsp/server.h"

/* The fence is longer than any run of backquotes in the code, which may be a macro's. */
static void add_code(Text *markdown, const char *code)
{
    size_t longest = 2;
    for (const char *next = strchr(code, '`'); next; next = strchr(next + strspn(next, "`"), '`'))
        longest = MAX(longest, strspn(next, "`"));

    char *fence = arena_allocate(markdown->arena, longest + 2);
    memset(fence, '`', longest + 1);
    text_printf(markdown, "%sglsl\n%s\n%s", fence, code, fence);
}

json_t *hover(Server *server, const json_t *parameters)
{
    Cursor cursor;
    if (!cursor_at_position(server, parameters, &cursor))
        return NULL;

    const demi_use *use = cursor_use(&cursor);
    if (!use)
        return json_null();

    Text markdown = {.arena = &server->scratch};
    add_code(&markdown, use->symbol->code);
    if (*use->symbol->remarks)
        text_printf(&markdown, "\n%s", use->symbol->remarks);
    return json_pack("{s{ssso}so}", "contents", "kind", "markdown", "value", json_of_text(text_string(&markdown)),
                     "range", range_of_place(server, cursor.file, use->place));
}

/* By line, from 1. A header that is included again is mostly inactive the second time, so only the first counts. */
static bool *find_inactive_lines(Server *server, const Cursor *cursor)
{
    const demi_index *index = cursor->analysis->index;
    uint32_t line_count = cursor->file->lines.starts.count;
    bool *is_inactive = ARENA_ARRAY(&server->scratch, bool, line_count + 1);

    for (size_t i = 0; i < index->inactive_count; i++) {
        const demi_inactive *group = index->inactive[i];
        if (!group->is_repeated && analysis_file_named(cursor->analysis, group->file) == cursor->file)
            for (uint32_t line = group->first_line; line <= MIN(group->last_line, line_count); line++)
                is_inactive[line] = true;
    }
    return is_inactive;
}

/* Each inactive line is one semantic token, a comment, which editors show dimmed. */
json_t *dim_inactive_groups(Server *server, const json_t *parameters)
{
    Cursor cursor;
    if (!cursor_in_document(server, parameters, &cursor))
        return NULL;

    const bool *is_inactive = find_inactive_lines(server, &cursor);
    json_t *data = json_array();
    for (uint32_t line = 1, last = 1; line <= cursor.file->lines.starts.count; line++) {
        uint32_t width = is_inactive[line] ? lines_width(&cursor.file->lines, server->encoding, line) : 0;
        if (width == 0)
            continue;

        const uint32_t token[] = {line - last, 0, width, 0, 0};
        for (size_t i = 0; i < COUNT_OF(token); i++)
            json_array_append_new(data, json_integer(token[i]));
        last = line;
    }
    return json_pack("{so}", "data", data);
}
