/* Quotes words for a POSIX shell. */
#include "support/quoting.h"

/* No shell gives these a special meaning in an argument. */
static const char plain_characters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-+=.,:/@%";

void shell_add_word(Text *line, const char *word)
{
    bool is_plain = *word && !word[strspn(word, plain_characters)];
    if (is_plain) {
        text_printf(line, " %s", word);
        return;
    }

    /* Nothing can be escaped between single quotes, so a quote in the word goes between two quoted parts. */
    text_add(line, " '");
    for (; *word; word++) {
        if (*word == '\'')
            text_add(line, "'\\''");
        else
            text_add_character(line, *word);
    }
    text_add(line, "'");
}

void shell_add_words(Text *line, Strings words)
{
    for (size_t i = 0; i < words.count; i++)
        shell_add_word(line, words.items[i]);
}
