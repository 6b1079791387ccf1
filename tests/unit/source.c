#include "base/source.h"
#include "fixture.h"

static Sources sources;

/* The location of the text's '@'. */
static Location add(const char *name, const char *text, Location included_at)
{
    sources.arena = test_arena();
    const SourceFile *file = source_add_file(&sources, name, text, strlen(text), included_at);
    return file->start + (Location)strcspn(file->text, "@");
}

static void expect(Location at, const char *name, uint32_t line, uint32_t column, const char *line_text)
{
    Position position = source_position(&sources, at);
    ck_assert_str_eq(position.name, name);
    ck_assert_uint_eq(position.line, line);
    ck_assert_uint_eq(position.column, column);
    ck_assert_str_eq(arena_string(test_arena(), position.line_text, position.line_length), line_text);
}

START_TEST(every_line_ending_counts_once)
{
    expect(add("lf", "a\n\nb @\nc", 0), "lf", 3, 3, "b @");
    expect(add("crlf", "a\r\n\r\nb @\r\nc", 0), "crlf", 3, 3, "b @");
    expect(add("cr", "a\r\rb @\rc", 0), "cr", 3, 3, "b @");
    expect(add("none", "a\n\nb @", 0), "none", 3, 3, "b @");
}

START_TEST(a_byte_order_mark_takes_no_column)
{
    expect(add("marked", "\xEF\xBB\xBF@", 0), "marked", 1, 1, "@");
}

START_TEST(joined_lines_keep_their_numbers)
{
    expect(add("within", "a\\\nb\\\r\nc@\n", 0), "within", 3, 2, "c@");
    ck_assert_str_eq(sources.files.items[0]->text, "abc@\n");
    expect(add("after", "a\\\n\\\n\n@", 0), "after", 4, 1, "@");
}

START_TEST(each_file_owns_its_locations_up_to_its_end)
{
    Location outer = add("outer", "x@", 0), empty = add("empty", "", outer), inner = add("inner", "@", outer);
    expect(outer + 1, "outer", 1, 3, "x@");
    expect(empty, "empty", 1, 1, "");
    expect(inner, "inner", 1, 1, "@");
    ck_assert_uint_eq(sources.files.items[2]->included_at, outer);
    ck_assert_ptr_null(source_position(&sources, 0).file);
}

START_TEST(a_place_in_a_macro_is_its_outermost_use)
{
    Location body = add("macros", "@ + 1", 0), use = add("user", "\n @", 0);
    Location outer = source_add_expansion(&sources, NULL, use, body, 4);
    Location inner = source_add_expansion(&sources, NULL, outer + 4, body, 4);
    expect(inner + 2, "user", 2, 2, " @");
    expect(expansion_origin(source_expansion(&sources, inner + 2), inner + 2), "macros", 1, 3, "@ + 1");
    ck_assert_uint_eq(source_expansion(&sources, inner)->parent, outer + 4);
    ck_assert_uint_eq(source_expansion(&sources, outer + 4)->parent, use);
    ck_assert_ptr_null(source_expansion(&sources, use));
}

START_TEST(a_line_mark_changes_only_what_follows_it)
{
    Location at = add("real", "@\nb\nc\nd\n", 0);
    source_mark_line(&sources, at + 1, 100, "claimed", 0);
    source_mark_line(&sources, at + 5, 7, NULL, 0);
    expect(at, "real", 1, 1, "@");
    expect(at + 2, "claimed", 100, 1, "b");
    expect(at + 4, "claimed", 101, 1, "c");
    expect(at + 6, "claimed", 7, 1, "d");
}

int main(void)
{
    return RUN_TESTS("source", every_line_ending_counts_once, a_byte_order_mark_takes_no_column,
                     joined_lines_keep_their_numbers, each_file_owns_its_locations_up_to_its_end,
                     a_place_in_a_macro_is_its_outermost_use, a_line_mark_changes_only_what_follows_it);
}
