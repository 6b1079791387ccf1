/* What these tests do with lists of strings beyond support/strings.h: splitting, sorting and joining. */
#ifndef DEMI_TESTS_ROWS_STRING_LIST_H
#define DEMI_TESTS_ROWS_STRING_LIST_H

#include "support/strings.h"

/* The non-empty pieces of `text`. */
Strings string_split(Arena *arena, const char *text, const char *separators);

/* Adds `text` unless the list has it. */
void strings_add_once(Arena *arena, Strings *strings, const char *text);

void strings_sort(Strings *strings);
const char *strings_join(Arena *arena, const Strings *strings, const char *separator);

#endif
