#include "fixture.h"

static Ledger ledger;

static Arena *counted_arena(void)
{
    test_arena()->allocator = (Allocator){ledger_allocate, ledger_release, &ledger, 0};
    return test_arena();
}

START_TEST(blocks_are_aligned_zeroed_and_apart)
{
    enum { BLOCKS = 1000 };
    unsigned char *blocks[BLOCKS];
    size_t wrong = 0;
    for (size_t size = 1; size < BLOCKS; size++) {
        blocks[size] = arena_allocate(test_arena(), size);
        wrong += (uintptr_t)blocks[size] % 8 + blocks[size][0] + blocks[size][size - 1];
        memset(blocks[size], (unsigned char)size, size);
    }
    for (size_t size = 1; size < BLOCKS; size++)
        wrong += blocks[size][0] != (unsigned char)size || blocks[size][size - 1] != (unsigned char)size;
    ck_assert_uint_eq(wrong, 0);
}

START_TEST(strings_are_copied_and_terminated)
{
    ck_assert_str_eq(arena_string(test_arena(), "abcdef", 3), "abc");
    ck_assert_str_eq(arena_string(test_arena(), NULL, 0), "");
    ck_assert_mem_eq(arena_copy(test_arena(), "a\0b", 3), "a\0b", 3);
}

START_TEST(resizing_keeps_the_block_and_its_neighbour)
{
    char *block = arena_resize(test_arena(), arena_string(test_arena(), "seven..", 7), 8, 16);
    const char *neighbour = arena_string(test_arena(), "next", 4);
    block = arena_resize(test_arena(), block, 16, 1 << 20);
    memset(block + 8, 'x', (1 << 20) - 8);
    ck_assert_str_eq(block, "seven..");
    ck_assert_str_eq(neighbour, "next");
}

START_TEST(release_gives_back_every_chunk)
{
    Arena *arena = counted_arena();
    for (size_t size = 1; size < 16 << 20; size *= 3)
        arena_take(arena, size);
    ck_assert_uint_gt(ledger.live, 1);
    ck_assert_uint_eq(arena->total, ledger.bytes);
    arena_release(arena);
    ck_assert_uint_eq(ledger.live, 0);
}

/* How the arena escapes from being asked for 10 MB; 0 if it does not. */
static int escape_from_filling(Arena *arena)
{
    switch (setjmp(*arena->escape)) {
    case 0:
        for (int i = 0; i < 10000; i++)
            arena_take(arena, 1000);
        return 0;
    case ESCAPE_OUT_OF_MEMORY:
        return ESCAPE_OUT_OF_MEMORY;
    default:
        return ESCAPE_FATAL_ERROR;
    }
}

START_TEST(the_cap_is_never_passed)
{
    counted_arena()->allocator.cap = 1 << 20;
    ck_assert_int_eq(escape_from_filling(test_arena()), ESCAPE_OUT_OF_MEMORY);
    ck_assert_uint_le(ledger.bytes, 1 << 20);
}

START_TEST(a_failing_allocator_escapes)
{
    ledger.failing_call = 3;
    ck_assert_int_eq(escape_from_filling(counted_arena()), ESCAPE_OUT_OF_MEMORY);
    arena_release(test_arena());
    ck_assert_uint_eq(ledger.live, 0);
}

int main(void)
{
    return RUN_TESTS("arena", blocks_are_aligned_zeroed_and_apart, strings_are_copied_and_terminated,
                     resizing_keeps_the_block_and_its_neighbour, release_gives_back_every_chunk,
                     the_cap_is_never_passed, a_failing_allocator_escapes);
}
