/* The scanner of one file (grammar/glsl.l). Between calls the file's text is unchanged, so it can be read directly. */
#ifndef DEMI_PREPROCESS_SCANNER_H
#define DEMI_PREPROCESS_SCANNER_H

#include "base/language.h"
#include "preprocess/token.h"

typedef struct {
    void *flex;
    SourceFile *file;
    Names *names;
    Language *language;
    uint32_t splices_passed;
    uint8_t flags;        /* for the next token */
    bool is_in_directive; /* the line's end is then PP_NEWLINE, as often as it is asked for */
} Scanner;

void scanner_open(Scanner *scanner, SourceFile *file, Names *names, Language *language);
void scanner_next(void *flex, Token *token);
char *scanner_cursor(const Scanner *scanner);
void scanner_seek(Scanner *scanner, char *cursor);

static inline Location scanner_location(const Scanner *scanner, const char *at)
{
    return scanner->file->start + (uint32_t)(at - scanner->file->text);
}

/* skip.c: passing over text without making tokens. */

/* Reports the lines before `at` that were joined, if this version does not join lines. */
void skip_splices(Scanner *scanner, const char *at);

char *skip_line_comment(Scanner *scanner, char *opener);
char *skip_block_comment(Scanner *scanner, char *opener);

/* Moves to the newline that ends the current line. */
void skip_line(Scanner *scanner);

/* Moves past the `#` of the next directive. False if the file ends first. */
bool skip_to_directive(Scanner *scanner);

#endif
