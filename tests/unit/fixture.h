/* An arena for a test, and an allocator that keeps count. Check runs each test in a process of its own. */
#ifndef DEMI_TESTS_FIXTURE_H
#define DEMI_TESTS_FIXTURE_H

#include "base/arena.h"
#include "support/suite.h"

/* A test that expects an escape calls setjmp on `*arena->escape`. */
static inline Arena *test_arena(void)
{
    static jmp_buf escape;
    static Arena arena = {.escape = &escape};
    return &arena;
}

typedef struct {
    size_t calls, live, bytes;
    size_t failing_call; /* counted from 1; 0 for none */
} Ledger;

static inline void *ledger_allocate(void *context, size_t size)
{
    Ledger *ledger = context;
    if (++ledger->calls == ledger->failing_call)
        return NULL;
    ledger->live++;
    ledger->bytes += size;
    return malloc(size);
}

static inline void ledger_release(void *context, void *block)
{
    ((Ledger *)context)->live--;
    free(block);
}

#endif
