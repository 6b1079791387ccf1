/* Words as a POSIX shell reads them. */
#ifndef DEMI_SUPPORT_QUOTING_H
#define DEMI_SUPPORT_QUOTING_H

#include "support/strings.h"

/* Adds a space and then the word, in single quotes if it needs them. */
void shell_add_word(Text *line, const char *word);
void shell_add_words(Text *line, Strings words);

#endif
