/* Vectors, maps, interned names and text. */
#include "base/map.h"
#include "base/name.h"
#include "base/text.h"
#include "fixture.h"

#include <stdio.h>

enum { MANY = 20000 };

START_TEST(vectors_keep_their_items_as_they_grow_side_by_side)
{
    VECTOR(uint32_t) up = {0}, down = {0};
    for (uint32_t i = 0; i < MANY; i++) {
        VECTOR_PUSH(test_arena(), up, i);
        VECTOR_PUSH(test_arena(), down, MANY - i);
    }
    uint32_t right = 0;
    for (uint32_t i = 0; i < up.count; i++)
        right += up.items[i] == i && down.items[i] == MANY - i;
    ck_assert_uint_eq(right, MANY);
    ck_assert_uint_eq(VECTOR_LAST(down), 1);
}

START_TEST(a_missing_key_is_zero_and_is_not_added)
{
    Map map = {0};
    ck_assert_uint_eq(map_get(&map, 5).number, 0);
    map_slot(test_arena(), &map, 4)->number = 1;
    ck_assert_uint_eq(map_get(&map, 5).number, 0);
    ck_assert_uint_eq(map.count, 1);
}

START_TEST(zero_and_the_greatest_number_are_keys)
{
    Map map = {0};
    map_slot(test_arena(), &map, 0)->number = 7;
    map_slot(test_arena(), &map, UINT64_MAX)->pointer = &map;
    ck_assert_uint_eq(map_get(&map, 0).number, 7);
    ck_assert_ptr_eq(map_get(&map, UINT64_MAX).pointer, &map);
}

START_TEST(keys_that_differ_in_one_half_stay_apart)
{
    Map map = {0};
    for (uint32_t i = 1; i <= MANY; i++) {
        map_slot(test_arena(), &map, map_pair(i, 0))->number = i;
        map_slot(test_arena(), &map, map_pair(0, i))->number = MANY + i;
    }
    uint32_t right = 0;
    for (uint32_t i = 1; i <= MANY; i++)
        right += map_get(&map, map_pair(i, 0)).number == i && map_get(&map, map_pair(0, i)).number == MANY + i;
    ck_assert_uint_eq(right, MANY);
}

static Name *numbered(Names *names, unsigned number)
{
    char text[32];
    return name_intern(names, text, (size_t)snprintf(text, sizeof text, "name_%u", number));
}

START_TEST(equal_spellings_share_a_name)
{
    Names names = {.arena = test_arena()};
    const Name *first = name_intern(&names, "lights", 5);
    ck_assert_str_eq(first->text, "light");
    uint32_t right = 0;
    for (unsigned pass = 0; pass < 2; pass++)
        for (unsigned i = 1; i <= MANY; i++)
            right += numbered(&names, i)->index == i;
    ck_assert_uint_eq(right, MANY + MANY);
    ck_assert_ptr_eq(name_intern(&names, "light", 5), first);
    ck_assert_ptr_ne(name_intern(&names, "Light", 5), first);
}

START_TEST(a_name_knows_its_rows_in_the_tables)
{
    Names names = {.arena = test_arena()};
    ck_assert_ptr_eq(name_intern(&names, "main", 4), name_of_known(&names, KNOWN_MAIN));
    ck_assert_uint_gt(known_names[name_intern(&names, "f16vec3", 7)->known].keywords.count, 0);
    ck_assert_uint_gt(known_names[name_intern(&names, "clamp", 5)->known].functions.count, 0);
    ck_assert_uint_eq(name_intern(&names, "clam", 4)->known, 0);
}

START_TEST(text_is_formatted)
{
    Names names = {.arena = test_arena()};
    Text text = {.arena = test_arena()};
    text_format(&text, "%s %N %c %d %u %D %X 100%%", "%d", name_intern(&names, "x", 1), 'c', INT32_MIN, UINT32_MAX,
                INT64_MIN, 0xBEEFU);
    ck_assert_str_eq(text_string(&text), "%d x c -2147483648 4294967295 -9223372036854775808 BEEF 100%");
}

START_TEST(text_grows_after_it_is_terminated)
{
    Text text = {.arena = test_arena()};
    ck_assert_str_eq(text_string(&text), "");
    text_add(&text, "ab");
    text_add_bytes(&text, "cdef", 2);
    text_add_character(&text, '!');
    ck_assert_str_eq(text_string(&text), "abcd!");
    ck_assert_uint_eq(text.bytes.count, 5);
}

int main(void)
{
    return RUN_TESTS("containers", vectors_keep_their_items_as_they_grow_side_by_side,
                     a_missing_key_is_zero_and_is_not_added, zero_and_the_greatest_number_are_keys,
                     keys_that_differ_in_one_half_stay_apart, equal_spellings_share_a_name,
                     a_name_knows_its_rows_in_the_tables, text_is_formatted, text_grows_after_it_is_terminated);
}
