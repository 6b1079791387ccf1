/* Lines of words, as a manifest quotes them. Other files of the programs have the same syntax.
 *
 * Words are separated by spaces and tabs, and a word that starts with # starts a comment. Double quotes keep spaces and
 * a leading # in a word. Between them, and only there, a backslash starts one of the escapes \" \\ \n \r and \t. */
#ifndef DEMI_MANIFEST_WORDS_H
#define DEMI_MANIFEST_WORDS_H

#include "support/strings.h"

/* Where a file's first line starts, which is after any byte order mark. */
const char *manifest_first_line(const char *text);

/* Adds the words of the line at `*text` to `words`, and moves `*text` to the line break or zero byte that ends the
 * line. Returns null, or a sentence about what is wrong with the line. */
const char *manifest_split_line(Arena *arena, const char **text, Strings *words);

/* Steps over the LF, CR, CRLF or zero byte that manifest_split_line stopped at. */
const char *manifest_next_line(const char *line_end);

/* Adds a space and then the word, in quotes if it needs them. */
void manifest_add_word(Text *line, const char *word);

#endif
