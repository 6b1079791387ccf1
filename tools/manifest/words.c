/* Reading and writing lines of words. */
#include "manifest/words.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define SPACES " \t"
#define LINE_BREAKS "\r\n"

/* Each character that has an escape, and at the same index the letter that follows the backslash. */
static const char escaped_characters[] = "\"\\\n\r\t";
static const char escape_letters[] = "\"\\nrt";

const char *manifest_first_line(const char *text)
{
    return starts_with(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
}

const char *manifest_next_line(const char *line_end)
{
    return line_end + (starts_with(line_end, "\r\n") ? 2 : 1);
}

static bool ends_line(char character)
{
    return character == '\0' || character == '\r' || character == '\n';
}

/* The length of the word that starts here, with its quotes and escapes. */
static size_t quoted_length(const char *word)
{
    bool is_quoted = false;
    size_t length = 0;
    for (; !ends_line(word[length]); length++) {
        if (!is_quoted && strchr(SPACES, word[length]))
            break;

        if (word[length] == '"')
            is_quoted = !is_quoted;
        else if (is_quoted && word[length] == '\\' && !ends_line(word[length + 1]))
            length++;
    }
    return length;
}

/* The character that a backslash and this letter stand for, or zero if they are no escape. */
static char unescape(char letter)
{
    const char *found = strchr(escape_letters, letter);
    if (!found)
        return '\0';
    return escaped_characters[found - escape_letters];
}

/* Removes the word's quotes and replaces its escapes, in place. Returns null, or what is wrong with it. */
static const char *unquote(char *word)
{
    bool is_quoted = false;
    char *end = word;
    for (const char *next = word; *next; next++) {
        if (*next == '"') {
            is_quoted = !is_quoted;
        } else if (is_quoted && *next == '\\') {
            next++;
            *end = unescape(*next);
            if (!*end)
                return "between quotes, a backslash comes before one of \\ \" n r t; write paths with /";
            end++;
        } else {
            *end++ = *next;
        }
    }

    *end = '\0';
    return is_quoted ? "a quote is not closed on this line" : NULL;
}

const char *manifest_split_line(Arena *arena, const char **text, Strings *words)
{
    const char *next = *text + strspn(*text, SPACES);
    *text += strcspn(*text, LINE_BREAKS);

    while (!ends_line(*next) && *next != '#') {
        size_t length = quoted_length(next);
        char *word = arena_string(arena, next, length);
        const char *mistake = unquote(word);
        VECTOR_PUSH(arena, *words, word);
        if (mistake)
            return mistake;

        next += length;
        next += strspn(next, SPACES);
    }
    return NULL;
}

static void add_quoted(Text *line, const char *word)
{
    text_add_character(line, '"');
    for (; *word; word++) {
        const char *found = strchr(escaped_characters, *word);
        if (found)
            text_format(line, "\\%c", escape_letters[found - escaped_characters]);
        else
            text_add_character(line, *word);
    }
    text_add_character(line, '"');
}

void manifest_add_word(Text *line, const char *word)
{
    text_add_character(line, ' ');

    bool needs_quotes = !*word || *word == '#' || strpbrk(word, SPACES LINE_BREAKS "\"");
    if (needs_quotes)
        add_quoted(line, word);
    else
        text_add(line, word);
}
