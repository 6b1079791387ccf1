/* A shader as a list of tokens, and the changes that are made to it. Comments are gone, and macros are not expanded. */
#ifndef DEMI_TESTS_MUTANT_H
#define DEMI_TESTS_MUTANT_H

#include "base/text.h"
#include "preprocess/token.h"

enum { SORT_COUNT = 512 };

/* All the tokens seen so far, to draw replacements from. A sort is, for example, the types or the binary operators. */
typedef struct {
    Names names;
    Tokens all, sorts[SORT_COUNT];
    uint64_t random;
} Pool;

/* A number below `limit`. The sequence depends on the first value of `pool->random` alone. */
uint32_t pool_draw(Pool *pool, uint32_t limit);

/* Also adds the tokens to the pool. There are none if the text cannot be scanned. */
Tokens mutant_read(Pool *pool, const char *text, size_t size);
const char *mutant_write(Arena *arena, Tokens tokens);

/* Makes one change at random. The result is a copy, here and below. */
Tokens mutant_change(Pool *pool, Arena *arena, Tokens tokens);
Tokens mutant_without(Arena *arena, Tokens tokens, uint32_t first, uint32_t end);

/* The end of the line that `first` is in, or of a later one if that closes what the line opens. */
uint32_t mutant_statement_end(Tokens tokens, uint32_t first);

#endif
