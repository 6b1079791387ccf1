/* Reading manifests, and adding to them. */
#include "sandbox.h"

#include "manifest/manifest.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#define HEADING "demi-manifest 1\n"

/* The mistake, or a line for each job. Frees the manifest. */
static const char *describe(Manifest *manifest)
{
    Text text = {.arena = &scratch};
    text_add(&text, manifest_error(manifest) ? manifest_error(manifest) : "");
    for (size_t i = 0; i < manifest_job_count(manifest); i++) {
        ManifestJob job = manifest_job(manifest, i, &scratch);
        text_printf(&text, "%s: %s", job.folder, manifest_dialect_name(job.dialect));
        for (size_t flag = 0; flag < job.flags.count; flag++)
            text_printf(&text, " [%s]", job.flags.items[flag]);
        text_printf(&text, " %s > %s\n", job.source, job.output);
    }
    manifest_free(manifest);
    return text_string(&text);
}

static const char *jobs_of(const char *text)
{
    put("m.demi", text);
    return describe(manifest_read("m.demi"));
}

START_TEST(axes_multiply_less_exclusions)
{
    ck_assert_str_eq(jobs_of(HEADING "flags -G\n"
                                     "axis A 0 1\n"
                                     "shader a.frag\n"
                                     "shader b.comp\n"
                                     "  flags -g0\n"
                                     "  axis kind\n"
                                     "    choice plain\n"
                                     "    choice fancy -DF -DG=2\n"
                                     "  axis N 1 2 4\n"
                                     "  exclude A=1 N=1,2\n"
                                     "  exclude kind=plain N!=4\n"
                                     "  exclude A=0 N=4\n"
                                     "  output {stem}/{N}{kind}{A}.spv\n"),
                     ".: demi [-G] [-DA=0] a.frag > a.frag.0.spv\n"
                     ".: demi [-G] [-DA=1] a.frag > a.frag.1.spv\n"
                     ".: demi [-G] [-g0] [-DA=0] [-DF] [-DG=2] [-DN=1] b.comp > b/1fancy0.spv\n"
                     ".: demi [-G] [-g0] [-DA=0] [-DF] [-DG=2] [-DN=2] b.comp > b/2fancy0.spv\n"
                     ".: demi [-G] [-g0] [-DA=1] [-DN=4] b.comp > b/4plain1.spv\n"
                     ".: demi [-G] [-g0] [-DA=1] [-DF] [-DG=2] [-DN=4] b.comp > b/4fancy1.spv\n");
}
END_TEST

START_TEST(exclusions_overlap_and_combine)
{
    ck_assert_str_eq(jobs_of(HEADING "axis A 0 1 2\nexclude A!=2,0\nshader a\naxis B x y z y\n"
                                     "exclude B=y\nexclude B=y\n"
                                     "exclude B=z,x,z A=0 B!=x\n"
                                     "exclude A=0 A=2\n"
                                     "exclude B!=z A!=0\n"),
                     ".: demi [-DA=0] [-DB=x] [-V] a > a.0.x.spv\n"
                     ".: demi [-DA=2] [-DB=z] [-V] a > a.2.z.spv\n");
}
END_TEST

START_TEST(many_exclusions)
{
    enum { COUNT = 20000 };
    Text text = {.arena = &scratch};
    text_add(&text, HEADING "shader a\naxis N");
    for (int i = 0; i <= COUNT; i++)
        text_printf(&text, " %d", i);
    for (int i = 0; i < COUNT; i++)
        text_printf(&text, "\nexclude N=%d", i);
    ck_assert_str_eq(jobs_of(text_string(&text)), ".: demi [-DN=20000] [-V] a > a.20000.spv\n");
}
END_TEST

START_TEST(entries_start_from_the_head)
{
    put("sub/m.demi", HEADING "dialect glslc\nfolder src\noutput {name}.bin\naxis A 0 1\nexclude A=0\n"
                              "shader x/a.frag\n"
                              "shader ../../b.frag\ndialect demi\nfolder /far\noutput ./{{{source}}}{choices}\n"
                              "shader c.frag d.frag");
    ck_assert_str_eq(describe(manifest_read("./sub/m.demi")), "sub/src: glslc [-DA=1] x/a.frag > a.frag.bin\n"
                                                              "/far: demi [-DA=1] [-V] ../../b.frag > {b.frag}.1\n"
                                                              "sub/src: glslc [-DA=1] c.frag > c.frag.bin\n"
                                                              "sub/src: glslc [-DA=1] d.frag > d.frag.bin\n");
}
END_TEST

START_TEST(words_and_line_ends)
{
    const char *expected = ".: demi [-DC=vec3(1, 0)] [-P#x] [#] [a\\b] [\"\\\n] [] [-V] d\xC3\xA9j\xC3\xA0 vu.frag > "
                           "d\xC3\xA9j\xC3\xA0 vu.frag.spv\n";
    const char *const ends[] = {"\n", "\r\n", "\r"};
    for (size_t i = 0; i < 3; i++)
        ck_assert_str_eq(jobs_of(arena_printf(&scratch,
                                              "\xEF\xBB\xBF# caf\xE9 \"%sdemi-manifest 1%s%s"
                                              "shader\t\"d\xC3\xA9j\xC3\xA0 vu.frag\" %s"
                                              "flags -DC=\"vec3(1, 0)\" -P#x \"#\" a\\b \"\\\"\\\\\\n\" \"\" # -g",
                                              ends[i], ends[i], ends[i], ends[i])),
                         expected);
    ASSERT_HAS(jobs_of("demi-manifest 1\r\n\r\nwrong\r\n"), "m.demi:3: ");
}
END_TEST

START_TEST(mistakes_name_their_lines)
{
    static const char *const cases[][2] = {
        {"", ":1: error: a manifest starts with 'demi-manifest 1'"},
        {"\nshader a.frag\n", ":2: error: a manifest starts with"},
        {"demi-manifest 2\nnovel\n", ":1: error: this demi reads manifests of version 1, and not '2'"},
        {HEADING "shaders a\n", ":2: error: a line starts with"},
        {HEADING "shader\n", ":2: error: expected 'shader SOURCE...'"},
        {HEADING "shader \"\"\n", ":2: error: a source's name is empty"},
        {HEADING "folder my files\n", ":2: error: expected 'folder PATH'; put"},
        {HEADING "flags \"a\nb\"\n", ":2: error: a quote is not closed"},
        {HEADING "flags \"C:\\x\"\n", ":2: error: between quotes"},
        {HEADING "flags \"\\", ":2: error: between quotes"},
        {HEADING "dialect dxc\n", ":2: error: the dialect is"},
        {HEADING "axis A=1,2\n", ":2: error: an axis is named like a macro"},
        {HEADING "axis stem 1\n", ":2: error: an axis cannot be named"},
        {HEADING "axis A 1\nshader a\naxis A 2\n", ":4: error: line 2 has already made"},
        {HEADING "axis A\n\nshader a\n", ":2: error: the axis A has no values"},
        {HEADING "shader a\naxis A", ":3: error: the axis A has no values"},
        {HEADING "axis A 1, 2\n", ":2: error: '1,' cannot be a label"},
        {HEADING "axis A 1\nshader a\nchoice b\n", ":4: error: a 'choice' line comes"},
        {HEADING "axis A 1\nexclude A = 1\n", ":3: error: a condition is"},
        {HEADING "exclude A=1\naxis A 1\n", ":2: error: no axis above this line is named 'A'"},
        {HEADING "axis A 1\nexclude A=1,2\n", ":3: error: the axis A has no choice '2'"},
        {HEADING "axis A 1\nexclude A=\n", ":3: error: the axis A has no choice ''"},
        {HEADING "output {A}\nshader a\naxis A 1\nshader b\n", ":2: error: '{A}' is not"},
        {HEADING "shader a\noutput {name\n", ":3: error: '{name' is not"},
        {HEADING "shader a\noutput a}\n", ":3: error: '}' is not"},
        {HEADING "shader a\noutput out/\n", ":3: error: the output has no file name"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        ASSERT_HAS(jobs_of(cases[i][0]), cases[i][1]);
    put_bytes("wide.demi", "\xFF\xFE\x64\0\x65\0", 6);
    ASSERT_HAS(describe(manifest_read("wide.demi")), "UTF-16");
    ASSERT_HAS(describe(manifest_read("none.demi")), "cannot read 'none.demi'");
}
END_TEST

static const char *with_axes(int count, const char *values)
{
    Text text = {.arena = &scratch};
    text_add(&text, HEADING "shader a.frag\n");
    for (int i = 0; i < count; i++)
        text_printf(&text, "axis A%d %s\n", i, values);
    return jobs_of(text_string(&text));
}

START_TEST(huge_products_are_refused)
{
    ASSERT_HAS(with_axes(23, "0 1"), ":2: error: this shader takes the manifest past the limit of 4194304");
    ASSERT_HAS(with_axes(64, "0 1"), "past the limit");
    ASSERT_HAS(with_axes(64, "0"), "[-DA63=0]");
    ASSERT_HAS(with_axes(65, "0"), ":67: error: a shader has more axes than the limit");
}
END_TEST

START_TEST(folders_stand_for_their_shaders)
{
    const char *const files[] = {"s/b.vert", "s/a/c.comp.glsl", "s/common.glsl", "s/b.vert.spv", "s/.old/d.frag"};
    for (size_t i = 0; i < sizeof files / sizeof *files; i++)
        put(files[i], "");
    ck_assert(symlink("..", "s/a/loop") == 0);
    ck_assert_str_eq(describe(manifest_of_shaders("s/")), ".: demi [-V] s/a/c.comp.glsl > s/a/c.comp.glsl.spv\n"
                                                          ".: demi [-V] s/b.vert > s/b.vert.spv\n");
    ck_assert_str_eq(describe(manifest_of_shaders("s/b.vert")), ".: demi [-V] s/b.vert > s/b.vert.spv\n");
    ck_assert_str_eq(jobs_of(HEADING "shader s"), ".: demi [-V] s/a/c.comp.glsl > s/a/c.comp.glsl.spv\n"
                                                  ".: demi [-V] s/b.vert > s/b.vert.spv\n");
    put("text/a.txt", "");
    ASSERT_HAS(jobs_of(HEADING "shader text"), ":2: error: no file in 'text' has a stage's suffix");
}
END_TEST

START_TEST(many_processes_append)
{
    enum { PROCESSES = 8, EACH = 25 };
    const char *flags[] = {"-DU=[[unroll]]", "", "#", "a b\t\"c\"\\n\r\n", "C:\\x", "\xFF{}"};
    ManifestJob job = {DEMI_DIALECT_GLSLC, "/my work", "#a.frag", "/out/{x} y.spv", strings_of(flags, 6), {0}, 0};
    for (int process = 0; process < PROCESSES; process++) {
        if (fork() != 0)
            continue;
        for (int i = 0; i < EACH; i++)
            if (!manifest_append("m.demi", &job))
                _exit(1);
        _exit(0);
    }
    for (int status = 0; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);
    Text expected = {.arena = &scratch};
    for (int i = 0; i < PROCESSES * EACH; i++)
        text_add(&expected, "/my work: glslc [-DU=[[unroll]]] [] [#] [a b\t\"c\"\\n\r\n] [C:\\x] [\xFF{}] #a.frag > "
                            "/out/{x} y.spv\n");
    ck_assert(is_same_text(describe(manifest_read("m.demi")), text_string(&expected)));
}
END_TEST

int main(void)
{
    return RUN_IN_SANDBOXES("manifest", axes_multiply_less_exclusions, exclusions_overlap_and_combine, many_exclusions,
                            entries_start_from_the_head, words_and_line_ends, mistakes_name_their_lines,
                            huge_products_are_refused, folders_stand_for_their_shaders, many_processes_append);
}
