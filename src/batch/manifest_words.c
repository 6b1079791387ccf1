/* A manifest's words, in both directions. Outside double quotes every byte but a blank stands for itself. */
#include "batch/manifest_parts.h"

#define BLANKS " \t"
#define LINE_ENDS "\r\n"

static const char escaped[] = "\"\\\n\r\t", escape_letters[] = "\"\\nrt";

static bool ends_line(char character)
{
    return strchr(LINE_ENDS, character) != NULL;
}

static const char *read_word(const char **text, String *word)
{
    bool is_quoted = false;
    for (; !ends_line(**text) && (is_quoted || !strchr(BLANKS, **text)); ++*text) {
        if (**text == '"') {
            is_quoted = !is_quoted;
        } else if (is_quoted && **text == '\\') {
            const char *letter = *++*text ? strchr(escape_letters, **text) : NULL;
            if (!letter)
                return "between quotes, a backslash comes before one of \\ \" n r t; write paths with /";
            string_add_bytes(word, escaped + (letter - escape_letters), 1);
        } else {
            string_add_bytes(word, *text, 1);
        }
    }
    return is_quoted ? "a quote is not closed on this line" : NULL;
}

const char *manifest_split_line(Pool *pool, const char **text, WordList *words)
{
    const char *mistake = NULL;
    for (*text += strspn(*text, BLANKS); !mistake && !ends_line(**text) && **text != '#';
         *text += strspn(*text, BLANKS)) {
        String word = {0};
        mistake = read_word(text, &word);
        LIST_ADD(pool, *words, string_finish(&word, pool));
    }
    *text += strcspn(*text, LINE_ENDS);
    return mistake;
}

void manifest_add_word(String *line, const char *word)
{
    bool needs_quotes = !*word || *word == '#' || word[strcspn(word, BLANKS LINE_ENDS "\"")];
    string_add(line, needs_quotes ? " \"" : " ");
    for (; *word; word++) {
        const char *special = needs_quotes ? strchr(escaped, *word) : NULL;
        if (special)
            string_format(line, "\\%c", escape_letters[special - escaped]);
        else
            string_add_bytes(line, word, 1);
    }
    string_add(line, needs_quotes ? "\"" : "");
}
