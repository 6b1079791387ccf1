/* The platform layer's files and folders. Each test runs in an empty folder of its own. */
#include "support/platform.h"
#include "support/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static char *enter_new_folder(void)
{
    platform_start();
    char *folder = platform_make_temporary_folder();
    ck_assert(folder && chdir(folder) == 0);
    return folder;
}

static void leave_folder(char *folder)
{
    ck_assert(platform_remove_tree(folder));
    ck_assert_int_ne(access(folder, F_OK), 0);
    free(folder);
}

static void put(const char *path, const char *text)
{
    ck_assert_msg(platform_write(path, text, strlen(text)), "%s: %s", path, strerror(errno));
}

static void expect_text(const char *path, const char *text)
{
    Contents contents;
    ck_assert(platform_read(path, &contents));
    ck_assert_str_eq(contents.bytes, text);
    ck_assert_uint_eq(contents.size, strlen(text));
    free(contents.bytes);
}

static void expect_names(const char *folder, const char *wanted)
{
    char joined[256] = "";
    char **names = platform_list_folder(folder);
    ck_assert_ptr_nonnull(names);
    for (char **name = names; *name; name++)
        snprintf(joined + strlen(joined), sizeof joined - strlen(joined), "%s ", *name);
    ck_assert_str_eq(joined, wanted);
    platform_free_names(names);
}

START_TEST(a_failed_write_leaves_the_old_file)
{
    char *folder = enter_new_folder();
    put("é a.spv", "");
    expect_text("é a.spv", "");
    put("é a.spv", "old");
    static const char large[1 << 20];
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){sizeof large / 2, sizeof large / 2}), 0);
    ck_assert(!platform_write("é a.spv", large, sizeof large) && errno == EFBIG);
    ck_assert(!platform_write("absent/a.spv", "x", 1) && errno == ENOENT);
    expect_text("é a.spv", "old");
    expect_names(".", "é a.spv ");
    leave_folder(folder);
}

START_TEST(links_pipes_and_devices_are_written_through)
{
    char *folder = enter_new_folder();
    ck_assert(symlink("target", "link") == 0 && mkfifo("pipe", 0600) == 0);
    put("link", "made by way of a dangling link");
    put("link", "replaced");
    expect_text("target", "replaced");
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    char received[8] = "";
    put("pipe", "piped");
    ck_assert_int_eq(read(reader, received, sizeof received - 1), 5);
    ck_assert_str_eq(received, "piped");
    ck_assert(!platform_write("/dev/full", "x", 1) && errno == ENOSPC);

    put("log", "first ");
    ck_assert_int_eq(dup2(open("log", O_WRONLY | O_APPEND), STDOUT_FILENO), STDOUT_FILENO);
    put("/dev/stdout", "second");
    expect_text("log", "first second");
    leave_folder(folder);
}

START_TEST(reading_stops_when_there_is_enough)
{
    Contents contents;
    ck_assert(platform_read_some("/dev/zero", 100000, &contents));
    ck_assert(contents.size >= 100000 && contents.size <= 200000);
    free(contents.bytes);
    ck_assert(!platform_read("/", &contents) && errno == EISDIR);
    free(contents.bytes);
}

START_TEST(folders_are_made_listed_and_removed)
{
    char *folder = enter_new_folder();
    ck_assert(platform_make_folders("a//b/c/") && platform_make_folders("a/b") && platform_make_folders("kept"));
    put("kept/file", "12345");
    ck_assert(!platform_make_folders("kept/file") && errno == ENOTDIR);
    for (char name[] = "a/b/z"; name[4] > 'f'; name[4]--)
        put(name, "");
    expect_names("a/b", "c g h i j k l m n o p q r s t u v w x y z ");
    ck_assert_int_eq(symlink("../kept", "a/link"), 0);
    FileStatus direct, linked;
    ck_assert(platform_status("kept/file", &direct) && platform_status("a/link/file", &linked));
    ck_assert(direct.kind == FILE_REGULAR && direct.size == 5 && direct.number == linked.number);
    ck_assert(platform_remove_tree("a"));
    expect_names(".", "kept ");
    expect_names("kept", "file ");
    leave_folder(folder);
}

START_TEST(an_open_file_is_appended_to_and_read_anywhere)
{
    char *folder = enter_new_folder();
    put("log", "abc");
    OpenFile *file = platform_open("log", OPEN_APPEND);
    char part[4] = "";
    ck_assert(file && platform_append(file, "def", 3) && platform_read_at(file, 2, part, 3));
    ck_assert_str_eq(part, "cde");
    ck_assert(!platform_read_at(file, 4, part, 3) && errno == EIO);
    ck_assert(platform_close(file) && platform_close(platform_open("log", OPEN_EMPTY)));
    ck_assert(platform_rename("log", "moved") && !platform_open("log", OPEN_READ));
    expect_text("moved", "");
    leave_folder(folder);
}

START_TEST(a_lock_has_one_holder)
{
    char *folder = enter_new_folder();
    FileLock *lock = platform_lock_file("lock");
    ck_assert(lock && !platform_try_lock_file("lock") && errno == EAGAIN);
    platform_unlock_file(lock);
    lock = platform_try_lock_file("lock");
    ck_assert_ptr_nonnull(lock);
    platform_unlock_file(lock);
    leave_folder(folder);
}

int main(void)
{
    return RUN_TESTS("files", a_failed_write_leaves_the_old_file, links_pipes_and_devices_are_written_through,
                     reading_stops_when_there_is_enough, folders_are_made_listed_and_removed,
                     an_open_file_is_appended_to_and_read_anywhere, a_lock_has_one_holder);
}
