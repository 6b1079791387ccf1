/* Joins the library's sources into one file, with each header written once where it is first included.
 *
 * Two things change on the way. A name that several files define for themselves gets a number in all but the first.
 * And what a header declares becomes static, or for data gets a prefix, so that only the public names can be linked to.
 *
 * It reads C only as far as this project writes it. It runs for a moment, and frees nothing. */
#ifndef DEMI_AMALGAMATE_H
#define DEMI_AMALGAMATE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>

typedef struct {
    const char *text;
    int length;
    bool is_name;
    bool is_in_directive;
    bool is_member;      /* it declares a member of a struct, so it keeps its spelling */
    bool needs_static;   /* it starts a header's declaration of a function */
    struct File *header; /* for the '#' of an #include of one of the library's headers */
} Token;

typedef struct File {
    const char *path; /* as an #include would name it */
    const char *text;
    Token *tokens; /* with one before the first and one after the last, whose text is empty */
    int token_count;
    int number;
    bool is_header, is_written;
    bool *sees; /* by a file's number: whether this is that file, or includes it however indirectly */
} File;

/* The tags of structs, unions and enums have a name space of their own. */
typedef struct Definition {
    const Token *name;
    const File *file;
    bool is_tag, is_external_data;
    struct Definition *next; /* with the same hash */
} Definition;

enum { MOST_FILES = 2048, BUCKET_COUNT = 1 << 14 };

typedef struct {
    const char *folders[2]; /* in which the headers lie */
    File *files[MOST_FILES];
    int file_count;
    Definition *definitions[BUCKET_COUNT];
} Library;

/* files.c */
_Noreturn void die(const char *what, const char *subject);
void *allocate(size_t size);
char *read_text(const char *path);

/* Reads a source and its headers, and notes what they define. */
File *library_add(Library *library, const char *path);

bool token_is(const Token *token, const char *text);

/* Whether it is one of these words, each of which is followed by a space. */
bool token_is_among(const Token *token, const char *words);

/* names.c */
void names_find(Library *library, File *file);

/* Writes the name as it is to be spelt in that file. */
void names_write(FILE *output, const Library *library, const File *file, const Token *name);

#endif
