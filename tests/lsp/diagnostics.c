/* Diagnostics and quick fixes, and the flags, target and shader that a file is checked with. */
#include "expect.h"

#define HALVES "#version 450\n#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require\n"

static void apply_first_fix(Client *client, const char *file, const char *place)
{
    json_t *actions = client_ask(client, "codeAction", file, place);
    ck_assert_msg(json_array_size(actions) > 0, "no fix at %s for %s", place, client_diagnostics(client, file));
    client_apply(client, json_object_get(json_array_get(actions, 0), "edit"));
}

START_TEST(unsaved_text_has_ranges_and_notes)
{
    Client *client = client_start(NULL, NULL);
    client_save(client, "a.frag", "#version 450\nvoid main() {}\n");
    client_edit(client, "a.frag", "#version 450\nfloat twice;\nint twice;\nvoid main() {}\n");
    EXPECT(client_diagnostics(client, "a.frag"), "range:2:4-2:9,severity:1,source:demi,message:'twice' is already");
    EXPECT(client_diagnostics(client, "a.frag"), "a.frag,range:1:6-1:11},message:the earlier declaration");

    client_close(client, "a.frag");
    EXPECT_CLEAN(client, "a.frag");
    client_free(client);
}
END_TEST

START_TEST(columns_are_in_the_agreed_encoding)
{
    static const char *const cases[][2] = {
        {"{}", "range:1:24-1:26"},
        {"{\"capabilities\": {\"general\": {\"positionEncodings\": [\"utf-7\", \"utf-8\"]}}}", "range:1:27-1:29"},
        {"{\"capabilities\": {\"general\": {\"positionEncodings\": [\"utf-32\"]}}}", "range:1:23-1:25"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Client *client = client_start(NULL, cases[i][0]);
        client_edit(client, "a.frag", "#version 450\r\nvoid main() { /* \xC3\xA9\xF0\x9F\x98\x80 */ no; }\r\n");
        EXPECT(client_diagnostics(client, "a.frag"), cases[i][1]);
        client_free(client);
    }
}
END_TEST

START_TEST(places_are_as_the_file_lies)
{
    Client *client = client_start(NULL, NULL);
    client_edit(client, "a.frag", "#version 450\n#line 100\nvoid main() { 1 + \\\n  no; }\n");
    EXPECT(client_diagnostics(client, "a.frag"), "range:3:2-3:4");

    client_edit(client, "a.frag",
                "#version 450\n#extension GL_GOOGLE_cpp_style_line_directive : require\n"
                "#line 1 \"other.glsl\"\nvoid main() { no; }\n");
    EXPECT(client_diagnostics(client, "a.frag"), "range:3:14-3:16");

    client_edit(client, "a.frag",
                "\xEF\xBB\xBF"
                "void main() { no; }\n");
    EXPECT(client_diagnostics(client, "a.frag"), "range:0:15-0:17");
    client_free(client);
}
END_TEST

START_TEST(quick_fixes_mend_the_shader)
{
    Client *client = client_start(NULL, NULL);
    static const char *const cases[][3] = {
        {HALVES "void main() { float16_t h = 1.0hf; h = h * 0.5 + 2.0; }", "h = |h *", "h * 0.5hf + 2.0hf;"},
        {"#version 450\nvoid main() { float light; float x = 2 * ligth + 1; }", "|ligth", "2 * light + 1;"},
        {"#version 450\nvoid main() { float x = normalise(vec2(1)).x; }", "|normalise", "normalize(vec2(1)).x"},
        {"#version 450\nstruct S { int count; } s;\nvoid main() { s.cuont = 1; }", "|cuont", "{ s.count = 1"},
        {"#version 450\nlayout(locaton = 0) out vec4 c;\nvoid main() {}", "|locaton", "(location = 0)"},
        {"/*\n#version 1\n*/\r\n#version 450 // why\r\nvoid main() { subgroupAdd(1); }", "|subgroupAdd",
         "// why\r\n#extension GL_KHR_shader_subgroup_arithmetic : require\r\nvoid"},
        {"#version 450 // a \\\nb\nvoid main() { float16_t h; }", "|float16_t", "450\n#extension GL_"},
        {"#version 450 /* a\nb */\nvoid main() { float16_t h; }", "|float16_t", "450\n#extension GL_"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        client_edit(client, "a.frag", cases[i][0]);
        apply_first_fix(client, "a.frag", cases[i][1]);
        EXPECT(client_text(client, "a.frag"), cases[i][2]);
        EXPECT_CLEAN(client, "a.frag");
    }
    client_free(client);
}
END_TEST

START_TEST(a_fix_is_offered_once)
{
    Client *client = client_start(NULL, NULL);
    client_edit(client, "a.frag", "#version 450\nvoid main() { subgroupAdd(1); subgroupMul(1); }");
    ck_assert_uint_eq(json_array_size(client_ask(client, "codeAction", "a.frag", "|subgroupAdd")), 1);
    client_free(client);
}
END_TEST

START_TEST(the_target_is_vulkan_unless_plainly_not)
{
    Client *client = client_start(NULL, NULL);
    static const char *const sources[] = {
        "#version 450\n// not gl_FragColor\nlayout(set = 1, binding = 0)\nuniform sampler2D t;\nvoid main() {}",
        "#version 450\n#define T layout(set = 0, binding = 0) uniform sampler2D t;\nT\nvoid main() {}",
        "// #version 100\n# version 450\nlayout(push_constant) uniform P { int i; };\nvoid main() {}",
        "precision mediump float;\nvoid main() { gl_FragColor = vec4(1); }",
        "#version 300 es\nprecision mediump float;\nout vec4 c;\nvoid main() {}",
        "#version 330\nuniform sampler2D t;\nin vec2 p;\nvoid main() {}",
        "#version 330\n#define N 2\nuniform sampler2D t;\nvoid main() {}",
        "#version 330\nvoid f() {}\nuniform sampler2D t;\nvoid main() {}",
        "#version 450\nlayout(location = 0) uniform mat4 m;\nvoid main() {}"};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        client_edit(client, "a.frag", sources[i]);
        EXPECT_CLEAN(client, "a.frag");
    }
    client_free(client);
}
END_TEST

START_TEST(flags_come_from_a_manifest_and_then_the_settings)
{
    Client *client = client_start(NULL, "{\"initializationOptions\": {\"flags\": [\"-DFROM_SETTINGS=1\"]}}");
    const char *text =
        "#version 450\n#include \"n.glsl\"\n#if N != 3\n#error wrong\n#endif\nvoid main() { barrier(); }";
    client_save(client, "src/my inc/n.glsl", "#define N M\n");
    client_edit(client, "src/pass.glsl", text);
    EXPECT(client_diagnostics(client, "src/pass.glsl"), "n.glsl");

    client_save(client, "src/pass.glsl", text);
    save(client, "out/all.demi",
         "demi-manifest 1\nfolder ../src\nshader pass.glsl\nflags -S comp \"-Imy inc\"\naxis M 3 4\n");
    EXPECT_CLEAN(client, "src/pass.glsl");
    EXPECT(ask(client, "definition", "src/pass.glsl", "|N !="), "src/my%20inc/n.glsl,range:0:8-0:9");

    client_edit(client, "b.frag", "#version 450\nvoid main() { FROM_SETTINGS; }");
    EXPECT_CLEAN(client, "b.frag");
    client_notify(client, "workspace/didChangeConfiguration",
                  json_pack("{s{s{s[s]}}}", "settings", "demi", "flags", "--no"));
    EXPECT(client_diagnostics(client, "b.frag"), "flags are wrong");

    save(client, "out/all.demi", "nonsense\n");
    EXPECT(client_show(client, client->received), "all.demi:1: error");
    client_free(client);
}
END_TEST

START_TEST(limits_apply)
{
    Client *client = client_start(NULL, NULL);
    const char *text = "#version 450\nlayout(local_size_x = 64) in;\nvoid main() {}";
    client_save(client, "a.comp", text);
    client_edit(client, "a.comp", text);
    EXPECT_CLEAN(client, "a.comp");

    save(client, "a.demi", "demi-manifest 1\ndialect glslc\nshader a.comp\nflags -flimit-file small.conf\n");
    EXPECT(client_diagnostics(client, "a.comp"), "cannot read 'small.conf'");
    save(client, "small.conf", "MaxComputeWorkGroupSizeX 32\n");
    EXPECT(client_diagnostics(client, "a.comp"), "range:1:");
    client_free(client);
}
END_TEST

START_TEST(a_header_is_checked_within_a_shader)
{
    Client *client = client_start(NULL, NULL);
    const char *shader = "#version 450\n#include \"h.glsl\"\nvoid main() { f(); }\n";
    client_save(client, "h.glsl", "void f() {}\n");
    save(client, "a.vert", shader);
    client_edit(client, "h.glsl", "void g() { gl_Position = vec4(1); }\n");
    EXPECT_CLEAN(client, "h.glsl");
    EXPECT(client_diagnostics(client, "a.vert"), "range:2:14");
    client_close(client, "h.glsl");
    EXPECT_CLEAN(client, "a.vert");

    client_edit(client, "a.vert", shader);
    client_edit(client, "h.glsl", "void f() { no; }\n");
    EXPECT(client_diagnostics(client, "h.glsl"), "range:0:11-0:13");
    EXPECT(client_diagnostics(client, "a.vert"), "range:1:");
    EXPECT(client_diagnostics(client, "a.vert"), "message:h.glsl:1: ");
    client_free(client);
}
END_TEST

START_TEST(files_need_not_be_saved)
{
    Client *client = client_start(NULL, NULL);
    client_edit(client, "a.frag", "#version 450\n#include \"new.glsl\"\nvoid main() { f(); }\n");
    EXPECT(client_diagnostics(client, "a.frag"), "new.glsl");
    client_edit(client, "new.glsl", "void f() {}\n");
    EXPECT_CLEAN(client, "a.frag");

    client_edit(client, "alone.glsl", "// no void main\nlayout(push_constant) uniform P { int i; };\n");
    EXPECT_CLEAN(client, "alone.glsl");
    client_edit(client, "untitled:One", "#version 450\n#pragma shader_stage(vertex)\nvoid main() { gl_Position; }");
    EXPECT_CLEAN(client, "untitled:One");
    client_edit(client, "file://", "#version 450\nvoid main() { no; }");
    EXPECT(client_diagnostics(client, "file://"), "range:1:14-1:16");
    client_free(client);
}
END_TEST

int main(void)
{
    return RUN_TESTS("diagnostics", unsaved_text_has_ranges_and_notes, columns_are_in_the_agreed_encoding,
                     places_are_as_the_file_lies, quick_fixes_mend_the_shader, a_fix_is_offered_once,
                     the_target_is_vulkan_unless_plainly_not, flags_come_from_a_manifest_and_then_the_settings,
                     limits_apply, a_header_is_checked_within_a_shader, files_need_not_be_saved);
}
