/* DEMI_INDEX and demi_result_index. */
#include "demi/demi.h"
#include "support/suite.h"

#include <string.h>

static const char source[] = "#version 450\n"
                             "#line 50\n"
                             "#define JOIN(a, b) a##b\n"
                             "#define GAIN gain\n"
                             "float gain;\n"
                             "#if 0\n"
                             "off\n"
                             "#endif\n"
                             "void main() { vec2 local = vec2(GAIN, JOIN(ga, in));\n"
                             "    local.no; }\n";

static demi_result *compile(bool has_index, const char *text, size_t memory_cap)
{
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_CLIENT, DEMI_CLIENT_VULKAN);
    demi_options_set(options, DEMI_INDEX, has_index);
    demi_options_set_memory_cap(options, memory_cap);
    demi_result *result = demi_compile(options, DEMI_STAGE_FRAGMENT, "a.frag", text, strlen(text));
    demi_options_free(options);
    return result;
}

static const demi_symbol *symbol_named(const demi_index *index, const char *name)
{
    for (size_t i = 0; i < index->symbol_count; i++)
        if (strcmp(index->symbols[i]->name, name) == 0)
            return index->symbols[i];
    return NULL;
}

START_TEST(symbols_have_places_and_scopes)
{
    demi_result *result = compile(true, source, 0);
    const demi_index *index = demi_result_index(result);
    const demi_symbol *gain = symbol_named(index, "gain"), *local = symbol_named(index, "local");
    ck_assert_str_eq(gain->code, "float gain");
    ck_assert_str_eq(gain->declaration.file, "a.frag");
    ck_assert(gain->declaration.line == 5 && gain->declaration.column == 7 && gain->declaration.length == 4);
    ck_assert_ptr_null(gain->scope_end.file);
    ck_assert_uint_eq(local->scope_end.line, 10);

    ck_assert_ptr_null(symbol_named(index, "gl_FragCoord")->declaration.file);
    ck_assert_ptr_null(symbol_named(index, "gl_Position"));
    demi_result_free(result);
}
END_TEST

START_TEST(uses_lie_where_they_are_written)
{
    demi_result *result = compile(true, source, 0);
    const demi_index *index = demi_result_index(result);
    const demi_use *uses[3] = {0};
    size_t count = 0;
    for (size_t i = 0; i < index->use_count; i++)
        if (index->uses[i]->symbol == symbol_named(index, "gain"))
            uses[count++ % 3] = index->uses[i];

    ck_assert_uint_eq(count, 3);
    ck_assert(uses[0]->is_declaration && !uses[1]->is_declaration);
    ck_assert(uses[1]->place.line == 4 && uses[1]->place.column == 14 && !uses[1]->is_pasted);
    ck_assert(uses[2]->is_pasted);

    ck_assert(index->inactive_count == 1 && index->inactive[0]->first_line == 7 && index->inactive[0]->last_line == 7);
    ck_assert(index->choice_count == 1 && index->choices[0]->place.line == 10);
    ck_assert_str_eq(index->choices[0]->symbols[0]->name, "x");
    ck_assert_uint_eq(demi_result_diagnostic(result, 0)->position.line, 10);
    demi_result_free(result);
}
END_TEST

START_TEST(an_index_is_optional_and_changes_no_module)
{
    const char *text = "#version 450\nlayout(location = 0) out vec4 c;\nvoid main() { c = vec4(0.5).wzyx; }";
    demi_result *plain = compile(false, text, 0), *indexed = compile(true, text, 0);
    ck_assert_ptr_null(demi_result_index(plain));

    size_t plain_count, count;
    const uint32_t *plain_words = demi_result_words(plain, &plain_count), *words = demi_result_words(indexed, &count);
    ck_assert(count > 0 && count == plain_count);
    ck_assert_mem_eq(words, plain_words, count * sizeof *words);
    demi_result_free(plain);
    demi_result_free(indexed);
}
END_TEST

START_TEST(there_is_no_index_without_memory)
{
    size_t failures = 0;
    for (size_t cap = 1 << 12; cap <= 1 << 22; cap += cap / 4) {
        demi_result *result = compile(true, source, cap);
        bool has_failed = demi_result_status(result) == DEMI_OUT_OF_MEMORY;
        ck_assert(has_failed == !demi_result_index(result));
        failures += has_failed;
        demi_result_free(result);
    }
    ck_assert_uint_gt(failures, 0);
}
END_TEST

int main(void)
{
    return RUN_TESTS("index", symbols_have_places_and_scopes, uses_lie_where_they_are_written,
                     an_index_is_optional_and_changes_no_module, there_is_no_index_without_memory);
}
