/* Where a name is written in a file, whether or not a compilation reads it there. Places at which it cannot be the
 * symbol that is sought are left out, as far as the text alone can tell. */
#include "lsp/references.h"

/* `hash` is the first token of a #define. */
static bool is_macro_parameter(RoughTokens tokens, size_t hash, const char *name)
{
    size_t bracket = hash + 3;
    if (!token_is(tokens, bracket, "("))
        return false;

    RoughToken macro = tokens.items[bracket - 1];
    bool is_function_like = macro.text + macro.length == tokens.items[bracket].text;
    for (size_t i = bracket; is_function_like && i < tokens.count && !token_is(tokens, i, ")"); i++)
        if (token_is(tokens, i, name))
            return true;
    return false;
}

/* Whether the token is a layout qualifier's name, such as `binding` in layout(set = 0, binding = 1). */
static bool is_layout_qualifier(RoughTokens tokens, size_t index)
{
    if (!token_is_among(tokens, index - 1, " ( , "))
        return false;

    unsigned depth = 0;
    for (size_t i = index; i-- > 0 && !token_is_among(tokens, i, " ; { } ");) {
        if (token_is(tokens, i, "(") && depth == 0)
            return token_is(tokens, i - 1, "layout");
        depth += token_is(tokens, i, ")");
        depth -= token_is(tokens, i, "(");
    }
    return false;
}

/* `line` is the first token of the line that holds the one at `index`. */
static bool may_be_symbol(RoughTokens tokens, size_t line, size_t index, demi_symbol_kind kind, const char *name)
{
    if (token_is(tokens, line, "#")) {
        if (index == line + 1 || token_is_among(tokens, line + 1, " version extension include error pragma "))
            return false;
        if (token_is(tokens, line + 1, "define") && index > line + 2 && is_macro_parameter(tokens, line, name))
            return false;
    }

    if (kind == DEMI_SYMBOL_MACRO)
        return true;
    return token_is(tokens, index - 1, ".") ? kind == DEMI_SYMBOL_MEMBER : !is_layout_qualifier(tokens, index);
}

static bool is_in_scope(const Sought *sought, const File *file, Point point)
{
    demi_place start = sought->symbol->declaration, end = sought->symbol->scope_end;
    if (!end.file || !is_same_text(start.file, end.file))
        return true;

    return is_same_text(file->path, sought->declared_in) &&
           !point_is_before(point, (Point){start.line, start.column}) &&
           !point_is_before((Point){end.line, end.column}, point);
}

Points find_mentions(Arena *arena, const Sought *sought, const File *file, const char *name)
{
    Points points = {0};
    RoughTokens tokens = tokens_of(arena, file->lines.text);
    for (size_t i = 0, line = 0; i < tokens.count; i++) {
        if (tokens.items[i].starts_line)
            line = i;
        if (!token_is(tokens, i, name) || !may_be_symbol(tokens, line, i, sought->symbol->kind, name))
            continue;

        /* A macro may be expanded in any scope. */
        Point point = lines_point_at(&file->lines, (size_t)(tokens.items[i].text - file->lines.text.data));
        if (token_starts_directive(tokens, line, "define") || is_in_scope(sought, file, point))
            VECTOR_PUSH(arena, points, point);
    }
    return points;
}
