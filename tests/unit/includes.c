/* Which files the library reads for an #include. */
#define _XOPEN_SOURCE 700

#include "demi/demi.h"
#include "support/platform.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static char *folder;
static demi_options *options;

static void write_file(const char *path, const char *text)
{
    ck_assert(platform_write(path, text, strlen(text)));
}

/* Goes to a new folder, in which only `offered` is meant to be read. */
static void start(void)
{
    folder = platform_make_temporary_folder();
    ck_assert(folder && chdir(folder) == 0);
    ck_assert(platform_make_folders("offered/inner") && platform_make_folders("offered_too"));
    write_file("private.txt", "secret\n");
    write_file("offered_too/private.txt", "secret\n");
    write_file("offered/top.glsl", "public\n");
    write_file("offered/inner/up.glsl", "#include \"../top.glsl\"\n");
    ck_assert(symlink("../private.txt", "offered/link.glsl") == 0 && mkfifo("offered/pipe.glsl", 0600) == 0);

    options = demi_options_new();
    ck_assert(demi_options_set(options, DEMI_IMPLICIT_INCLUDES, true));
}

static void finish(void)
{
    demi_options_free(options);
    ck_assert(chdir("/") == 0 && platform_remove_tree(folder));
    free(folder);
}

/* The preprocessed text, or else the first message. It lasts until the next call. */
static const char *outcome(const char *text)
{
    static char said[256];
    demi_result *result = demi_preprocess(options, DEMI_STAGE_COMPUTE, "shader.comp", text, strlen(text));
    const char *listing = demi_result_text(result, NULL);
    snprintf(said, sizeof said, "%s", listing ? listing : demi_result_diagnostic(result, 0)->message);
    demi_result_free(result);
    return said;
}

static const char *including(const char *path)
{
    char text[1024];
    snprintf(text, sizeof text, "#version 450\n#include \"%s\"\n", path);
    return outcome(text);
}

static void assert_is_refused(const char *path)
{
    ck_assert_msg(strstr(including(path), "there is no such file below the include paths"), "%s", path);
}

START_TEST(nothing_is_read_without_an_include_path)
{
    start();
    char *absolute = platform_join(folder, "private.txt");
    assert_is_refused(absolute);
    assert_is_refused("private.txt");
    assert_is_refused("absent.txt");

    ck_assert(demi_options_set(options, DEMI_INCLUDE_ANYWHERE, true));
    ck_assert_ptr_nonnull(strstr(including(absolute), "secret"));
    free(absolute);
    finish();
}

START_TEST(only_files_below_an_include_path_are_read)
{
    static const char *const refused[] = {
        "private.txt", "../private.txt", "..\\private.txt", "inner/../../private.txt",
        "link.glsl",   "pipe.glsl",      "inner",           "../offered_too/private.txt"};
    start();
    ck_assert(demi_options_add_include_path(options, "offered"));
    ck_assert_ptr_nonnull(strstr(including("top.glsl"), "public"));
    ck_assert_ptr_nonnull(strstr(including("inner/up.glsl"), "public"));
    ck_assert_ptr_nonnull(strstr(including("offered/top.glsl"), "public"));

    for (size_t i = 0; i < sizeof refused / sizeof *refused; i++)
        assert_is_refused(refused[i]);
    finish();
}

/* Every file has the same text. Those whose paths start with `a` are one file. */
static int read_alike(void *context, const char *path, demi_source *found)
{
    static const char text[] = "#pragma once\nword\n";
    (void)context;
    *found = (demi_source){*path == 'a' ? "a" : path, text, sizeof text - 1};
    return 0;
}

START_TEST(once_goes_by_the_name_that_a_reader_gives)
{
    start();
    demi_options_set_reader(options, read_alike, NULL);
    const char *listing = outcome("#version 450\n#include \"a1\"\n#include \"a2\"\n#include \"b\"\n#include \"b\"\n");
    int count = 0;
    for (; (listing = strstr(listing, "word")); listing++)
        count++;
    ck_assert_int_eq(count, 2);
    finish();
}

START_TEST(null_options_and_a_null_name_mean_the_defaults)
{
    static const char text[] = "#version 450\nvoid main() {}\n";
    demi_result *result = demi_compile(NULL, DEMI_STAGE_COMPUTE, NULL, text, sizeof text - 1);
    size_t count = 0;
    const uint32_t *words = demi_result_words(result, &count);
    ck_assert_ptr_nonnull(words);

    demi_result *cut = demi_inspect(NULL, NULL, words, 3);
    ck_assert_ptr_nonnull(strstr(demi_result_diagnostic(cut, 0)->message, "<source>"));
    demi_result *wrong = demi_compile(NULL, DEMI_STAGE_COMPUTE, NULL, "oops;", 5);
    ck_assert_str_eq(demi_result_diagnostic(wrong, 0)->position.file, "<source>");

    demi_result_free(wrong);
    demi_result_free(cut);
    demi_result_free(result);
}

int main(void)
{
    return RUN_TESTS("includes", nothing_is_read_without_an_include_path, only_files_below_an_include_path_are_read,
                     once_goes_by_the_name_that_a_reader_gives, null_options_and_a_null_name_mean_the_defaults);
}
