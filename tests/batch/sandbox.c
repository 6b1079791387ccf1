#include "sandbox.h"

#include "support/folders.h"
#include "support/platform.h"

#include <unistd.h>

Arena scratch;
static char *sandbox;

static void enter(void)
{
    scratch = arena_new();
    sandbox = platform_make_temporary_folder();
    ck_assert(sandbox && chdir(sandbox) == 0);
}

static void leave(void)
{
    ck_assert(chdir("/") == 0 && platform_remove_tree(sandbox));
    free(sandbox);
    arena_release(&scratch);
}

int run_in_sandboxes(const char *name, const TTest *const *tests)
{
    Suite *suite = suite_create(name);
    TCase *all = tcase_create(name);
    tcase_set_timeout(all, 0);
    tcase_add_checked_fixture(all, enter, leave);
    for (; *tests; tests++)
        tcase_add_test(all, *tests);
    suite_add_tcase(suite, all);
    return run_suite(suite);
}

void put_bytes(const char *path, const void *bytes, size_t size)
{
    ck_assert(platform_make_folders(path_folder(&scratch, path)));
    FILE *file = fopen(path, "wb");
    ck_assert_msg(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0, "cannot write %s", path);
}

void put(const char *path, const char *text)
{
    put_bytes(path, text, strlen(text));
}

char *get(const char *path, size_t *size)
{
    Contents contents;
    ck_assert_msg(platform_read(path, &contents), "cannot read %s", path);
    char *text = arena_string(&scratch, contents.bytes, contents.size);
    if (size)
        *size = contents.size;
    free(contents.bytes);
    return text;
}

bool exists(const char *path)
{
    FileStatus status;
    return platform_status(path, &status);
}
