/* Messages that a shader test cannot provoke, because they need the API, a module, or a huge or unreadable source. */
#ifndef DEMI_TESTS_CASES_H
#define DEMI_TESTS_CASES_H

#include "demi/demi.h"

/* The input of the last three is a module, written as its words in decimal: the five of the header, and then the
 * instructions. A semicolon ends the header and each instruction, whose opcode is given its length. */
typedef enum { COMPILE, COMPILE_FOR_NO_STAGE, PREPROCESS, FIND_STAGE, INSPECT, REFLECT, TRIM } Action;

/* A piece of the input, `count` times over. In a copy, @ is its number and $ is the next. */
typedef struct {
    const char *text;
    unsigned count;
} Piece;

enum { MOST_PIECES = 7 };

typedef struct {
    const char *message; /* the whole text of one of the result's diagnostics */
    Action action;
    Piece pieces[MOST_PIECES];
    demi_setting setting; /* has the value `value`, unless that is 0 */
    uint32_t value;
    size_t memory_cap;
    size_t size;       /* unless it is 0, the input is cut or filled with zeros to this many bytes */
    bool has_includer; /* it answers each #include with an empty file */
} Case;

extern const Case cases[];
extern const size_t case_count;

#endif
