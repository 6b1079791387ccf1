/* The scanner of one file (grammar/glsl.l). Between calls the file's text is unchanged, so it can be read directly. */
#ifndef DEMI_PREPROCESS_SCANNER_H
#define DEMI_PREPROCESS_SCANNER_H

#include "base/diagnostics.h"
#include "preprocess/token.h"

typedef struct {
    void *flex;
    SourceFile *file;
    Names *names;
    Diagnostics *diagnostics;
    uint8_t flags;        /* for the next token */
    bool is_in_directive; /* the line's end is then PP_NEWLINE, as often as it is asked for */
} Scanner;

void scanner_open(Scanner *scanner, SourceFile *file, Names *names, Diagnostics *diagnostics);
void scanner_next(void *flex, Token *token);
char *scanner_cursor(const Scanner *scanner);
void scanner_seek(Scanner *scanner, char *cursor);

/* skip.c: passing over text without making tokens. */

char *skip_line_comment(const Scanner *scanner, char *at);
char *skip_block_comment(const Scanner *scanner, char *opener);

/* Moves to the newline that ends the current line. */
void skip_line(Scanner *scanner);

/* Moves past the `#` of the next directive. False if the file ends first. */
bool skip_to_directive(Scanner *scanner);

#endif
