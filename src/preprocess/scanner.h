/* The scanner of one file, which grammar/glsl.l defines. It leaves the file's text as it is, so between tokens the text
 * can be read directly, and the scanner can be moved to any place in it. */
#ifndef DEMI_PREPROCESS_SCANNER_H
#define DEMI_PREPROCESS_SCANNER_H

#include "language/language.h"
#include "preprocess/token.h"

typedef struct {
    void *flex; /* flex's own state, which points back to this */
    SourceFile *file;
    Names *names;
    Language *language;
    uint32_t splices_passed; /* how many of the file's splices have been checked or ignored */
    uint8_t flags;           /* for the next token */
    bool is_in_directive;    /* the end of the line is then PP_NEWLINE, as often as it is asked for */
} Scanner;

/* The Scanner must not move in memory afterwards. */
void scanner_open(Scanner *scanner, SourceFile *file, Names *names, Language *language);

/* Reads the next token. `flex` is the Scanner's. */
void scanner_next(void *flex, Token *token);

/* The cursor is the place in the file's text from which the next token is read. */
char *scanner_cursor(const Scanner *scanner);
void scanner_seek(Scanner *scanner, char *cursor);

/* Returns the length of the token that starts `text`, which has `size` bytes. Returns 1 if no token starts there. */
uint32_t scanner_token_length(Arena *arena, const char *text, uint32_t size);

static inline Location scanner_location(const Scanner *scanner, const char *at)
{
    return scanner->file->start + (uint32_t)(at - scanner->file->text);
}

/* skip.c: passing over text without making tokens. */

/* Passes the splices up to `at`, and reports each if this version has no line continuation. */
void skip_splices(Scanner *scanner, const char *at);

/* Returns the end of the line that holds the comment that starts at `opener`. It does not move the cursor. */
char *skip_line_comment(Scanner *scanner, char *opener);

/* Returns the place just after the comment that starts at `opener`. It does not move the cursor. */
char *skip_block_comment(Scanner *scanner, char *opener);

/* Moves to the newline that ends the current line. */
void skip_line(Scanner *scanner);

/* Moves past the `#` of the next directive. Returns false if the file ends first. */
bool skip_to_directive(Scanner *scanner);

#endif
