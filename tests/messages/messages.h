/* The parts of the test that every message is provoked. main.c tells how they fit together. */
#ifndef DEMI_TESTS_MESSAGES_H
#define DEMI_TESTS_MESSAGES_H

#include <stdbool.h>
#include <stdio.h>

/* How much of a message a literal must match. */
typedef enum { EXTENT_WHOLE, EXTENT_ENDING, EXTENT_PART } Extent;

/* A string literal of the library that is a message or a part of one. In `text`, % and a letter stand for any text. */
typedef struct {
    const char *file;
    unsigned line;
    char *text;
    Extent extent;
    bool is_provoked;
} Literal;

typedef struct {
    Literal *items;
    size_t count;
} Literals;

/* literals.c: adds those of a C, flex or bison file. */
void literals_collect(Literals *literals, const char *path);
void literals_free(Literals *literals);

/* match.c: marks the literals that `message` was made from as provoked. */
void match_message(Literals *literals, const char *message);

/* These two compile their tests, and write each message that a test expects to `transcript`, one to a line. They print
 * what is not as expected, and then return false. */

/* shaders.c: the tests in the folders of `folder`. Sets `is_partial` if one needs an extension that demi lacks. */
bool shaders_provoke(const char *demi, const char *folder, FILE *transcript, bool *is_partial);

/* cases.c: the rows of case_table.c. */
bool cases_provoke(FILE *transcript);

#endif
