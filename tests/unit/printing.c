/* The ranges of diagnostics, and the library's printer. */
#include "demi/demi.h"
#include "support/suite.h"

#include <stdio.h>

/* What follows this is line 3. */
#define HEAD "#version 450\nvec3 a; vec2 b; void main() {\n"

static const char product[] = HEAD "  a = a.zyx * b;\n}";

/* The latest of each, kept until the next. */
static demi_result *result;
static char printed[4096];

static void compile(const char *text)
{
    demi_result_free(result);
    result = demi_compile(NULL, DEMI_STAGE_FRAGMENT, "t.frag", text, strlen(text));
}

static void append(void *context, const char *bytes, size_t size)
{
    char *text = context;
    size_t length = strlen(text);
    ck_assert_uint_lt(length + size, sizeof printed);
    memcpy(text + length, bytes, size);
    text[length + size] = '\0';
}

/* A printer that writes to `printed`, which it empties. */
static demi_printer new_printer(demi_form form)
{
    printed[0] = '\0';
    return (demi_printer){.write = append, .context = printed, .form = form};
}

static const char *print(demi_form form)
{
    demi_printer printer = new_printer(form);
    demi_print_result(&printer, result);
    return printed;
}

static void expect_printed(const char *wanted)
{
    ck_assert_msg(strstr(printed, wanted), "\n%s\nis not in\n%s", wanted, printed);
}

START_TEST(a_range_is_the_expression_and_the_caret_is_its_token)
{
    static const struct {
        const char *source;
        demi_range range;
        const char *excerpt;
    } cases[] = {
        /* clang-format off */
        {product, {3, 7, 3, 16},
         "    3 |   a = a.zyx * b;\n"
         "      |       ~~~~~~^~~\n"},

        /* Only the wrong part of a larger expression is marked. */
        {HEAD "a = a + a * b + a;}", {3, 9, 3, 14},
         "    3 | a = a + a * b + a;}\n"
         "      |         ~~^~~\n"},

        /* A rule of a statement marks the expression that breaks it. */
        {HEAD "if (a.x + 1.0) {}}", {3, 5, 3, 14},
         "    3 | if (a.x + 1.0) {}}\n"
         "      |     ~~~~^~~~~\n"},

        {HEAD "a = missing + a;}", {3, 5, 3, 12},
         "    3 | a = missing + a;}\n"
         "      |     ^~~~~~~\n"},

        /* Of a range that spans lines, the caret's line is shown, and its indentation is not underlined. */
        {HEAD "a = a * b\n  .yx;}", {3, 5, 4, 6},
         "    3 | a = a * b\n"
         "      |     ~~^~~\n"},
        {HEAD "a = a\n  .zyx * b;}", {3, 5, 4, 11},
         "    4 |   .zyx * b;}\n"
         "      |   ~~~~~^~~\n"},

        /* Columns count bytes, but the underline has one mark for each character, and keeps tabs. */
        {HEAD "\ta = a /*\xC3\xA9*/ * b;}", {3, 6, 3, 18},
         "    3 | \ta = a /*\xC3\xA9*/ * b;}\n"
         "      | \t    ~~~~~~~~^~~\n"},

        /* A mistake in a macro's body is shown at the macro's use. */
        {HEAD "#define BAD a * b\na = BAD;}", {4, 5, 4, 8},
         "    4 | a = BAD;}\n"
         "      |     ^~~\n"},
        /* clang-format on */
    };

    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        compile(cases[i].source);
        print(DEMI_FORM_GCC);
        expect_printed(cases[i].excerpt);

        demi_range got = demi_result_diagnostic(result, 0)->range;
        ck_assert_msg(memcmp(&got, &cases[i].range, sizeof got) == 0, "%u:%u to %u:%u is the range of\n%s", got.line,
                      got.column, got.end_line, got.end_column, printed);
    }
}

START_TEST(each_form_has_its_own_shape_and_totals)
{
    compile(product);
    ck_assert_str_eq(print(DEMI_FORM_GCC), "t.frag:3:13: error: '*' cannot be applied to vec3 and vec2\n"
                                           "    3 |   a = a.zyx * b;\n"
                                           "      |       ~~~~~~^~~\n");
    ck_assert_str_eq(print(DEMI_FORM_GLSLANG), "ERROR: t.frag:3: '*' cannot be applied to vec3 and vec2\n"
                                               "ERROR: 1 compilation errors.  No code generated.\n");
    ck_assert_str_eq(print(DEMI_FORM_GLSLC), "t.frag:3: error: '*' : '*' cannot be applied to vec3 and vec2\n"
                                             "1 error generated.\n");
    ck_assert_str_eq(print(DEMI_FORM_JSON),
                     "{\"severity\": \"error\", \"message\": \"'*' cannot be applied to vec3 and vec2\", "
                     "\"file\": \"t.frag\", \"line\": 3, \"column\": 13, \"length\": 1, "
                     "\"range\": [3, 7, 3, 16], \"notes\": []}\n");

    compile(HEAD "}");
    for (demi_form form = DEMI_FORM_GCC; form <= DEMI_FORM_JSON; form++)
        ck_assert_str_eq(print(form), "");
}

START_TEST(a_note_does_not_look_like_a_finding_to_an_editor)
{
    compile("#version 450\nvoid f(int a) {}\nvoid main() { f(); }");
    print(DEMI_FORM_GLSLANG);
    expect_printed("\n    note: there is f(int) (t.frag:2)\n");
    print(DEMI_FORM_GLSLC);
    expect_printed("t.frag:3: error: 'f' : no overload fits f()\n    note: there is f(int) (t.frag:2)\n");
}

START_TEST(warnings_are_named_and_counted)
{
    compile("#version 450\n#extension GL_no_such : enable\nvoid main() { one; two; }");
    print(DEMI_FORM_GLSLC);
    expect_printed("t.frag:2: warning: extension not supported: GL_no_such [-Wextension]\n");
    expect_printed("\n1 warning and 2 errors generated.\n");

    print(DEMI_FORM_JSON);
    expect_printed("\"warning\": \"extension\"");
}

START_TEST(a_diagnostic_is_printed_with_its_notes)
{
    compile("#version 450\nint twice;\nint twice;\nvoid main() { missing; }");

    demi_printer printer = new_printer(DEMI_FORM_JSON);
    ck_assert_uint_eq(demi_print_diagnostic(&printer, result, 0), 2);
    expect_printed("\"range\": [3, 5, 3, 10], \"notes\": [{\"severity\": \"note\"");
    expect_printed("\"range\": [2, 5, 2, 10]}]}\n");
    ck_assert_ptr_null(strstr(printed, "missing"));

    ck_assert_uint_eq(demi_print_diagnostic(&printer, result, 2), 3);
    expect_printed("missing");
    ck_assert_uint_eq(demi_print_diagnostic(&printer, result, 3), 0);

    printer = new_printer(DEMI_FORM_GLSLC);
    demi_print_totals(&printer, result);
    ck_assert_str_eq(printed, "2 errors generated.\n");
}

static const char *name_in_folder(void *context, const char *file)
{
    static char name[64];
    ck_assert_ptr_eq(context, printed);
    snprintf(name, sizeof name, "shaders/%s", file);
    return name;
}

START_TEST(a_printer_may_rename_files_and_add_columns_and_colour)
{
    compile(product);
    demi_printer printer = new_printer(DEMI_FORM_GLSLANG);
    printer.name_file = name_in_folder;
    printer.shows_columns = true;
    demi_print_result(&printer, result);
    expect_printed("ERROR: shaders/t.frag:3:13: ");

    for (demi_form form = DEMI_FORM_GCC; form <= DEMI_FORM_JSON; form++) {
        printer = new_printer(form);
        printer.has_colour = true;
        demi_print_result(&printer, result);
        ck_assert_int_eq(strchr(printed, '\33') != NULL, form == DEMI_FORM_GCC || form == DEMI_FORM_GLSLC);
    }
}

START_TEST(a_message_with_no_position_names_the_program)
{
    demi_printer printer = new_printer(DEMI_FORM_GCC);
    demi_print_message(&printer, DEMI_WARNING, "two\nlines");
    ck_assert_str_eq(printed, "demi: warning: two lines\n");

    printer = new_printer(DEMI_FORM_GLSLANG);
    printer.program = "game";
    demi_print_message(&printer, DEMI_ERROR, "no shaders");
    ck_assert_str_eq(printed, "game: error: no shaders\n");

    printer = new_printer(DEMI_FORM_JSON);
    demi_print_message(&printer, DEMI_ERROR, "a \"b\"");
    ck_assert_str_eq(printed, "{\"severity\": \"error\", \"message\": \"a \\\"b\\\"\", \"notes\": []}\n");
}

int main(void)
{
    return RUN_TESTS("printing", a_range_is_the_expression_and_the_caret_is_its_token,
                     each_form_has_its_own_shape_and_totals, warnings_are_named_and_counted,
                     a_note_does_not_look_like_a_finding_to_an_editor, a_diagnostic_is_printed_with_its_notes,
                     a_printer_may_rename_files_and_add_columns_and_colour,
                     a_message_with_no_position_names_the_program);
}
