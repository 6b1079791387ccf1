/* A rename changes every use and nothing else, or it is refused. */
#include "expect.h"

#define VERSION "#version 450\n"
#define INCLUDE VERSION "#include \"h.glsl\"\n"

static json_t *rename_to(Client *client, const char *place, const char *name)
{
    return client_request(client, "textDocument/rename", client_place(client, "a.frag", place, name));
}

/* Each '@' becomes the name. */
static const char *with_name(Client *client, const char *pattern, const char *name)
{
    Text text = {.arena = &client->arena};
    for (; *pattern; pattern++) {
        if (*pattern == '@')
            text_add(&text, name);
        else
            text_add_bytes(&text, pattern, 1);
    }
    return text_string(&text);
}

START_TEST(every_use_is_renamed_and_nothing_else)
{
    Client *client = client_start(NULL, NULL);
    /* The old name, and the source with '@' for each use. */
    static const char *const cases[][2] = {
        {"v", "float @; void f(float v) { v; } void g(float v); void main() { @ = 1; /* v */ }"},
        {"v", "void f(int @) { @++; } void main() { int v, to; }"},
        {"v", "void f(int @); void f(int v) { v++; } void main() {}"},
        {"f", "void @(int); void f(float x) {} void main() { @(1); f(1.0); } void @(int i) {}"},
        {"x", "struct S { vec2 @; } s;\n#define TWICE(x) x + x\nvoid main() { TWICE(s.@.x); }"},
        {"S", "struct @ { int i; }; @ f(@[2] a) { return @(1); } void main() { @ s; }"},
        {"v", "int @;\n#define NEXT \\\n (@ + 1)\n#line 70\nvoid main() { NEXT; /* \xF0\x9F\x98\x80 */ @ = NEXT; }"},
        {"M", "#define @ 1\n#if @ && defined(@)\n#undef @\n#define @ 2\n#endif\nvoid main() { @; }"},
        {"offset", "layout(binding = 0) uniform U { layout(offset = 0) int @; };\nvoid main() { @; }"},
        {"u", "layout(binding = 0) uniform U { int u; } @[2];\nvoid main() { @[0].u; }"},
        {"U", "layout(binding = 0) uniform @ { int i; };\nvoid main() {}"},
        {"c", "layout(location = 0) out vec4 @; invariant @; void main() { @ = vec4(0); }"},
        {"a", "int @[]; int @[2]; void main() { @[0]; }"},
        {"R", "#extension GL_EXT_buffer_reference : require\nlayout(buffer_reference) buffer @;\n"
              "layout(buffer_reference) buffer @ { @ next; };\nvoid main() {}"},
        {"i", "void main() { int @; @++; }\n#if 0\nint i;\n#endif\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *pattern = arena_printf(&client->arena, VERSION "%s", cases[i][1]);
        client_edit(client, "a.frag", with_name(client, pattern, cases[i][0]));
        EXPECT_CLEAN(client, "a.frag");

        const char *place = arena_printf(&client->arena, "%.*s|", (int)strcspn(pattern, "@"), pattern);
        json_t *edit = rename_to(client, place, "to");
        ck_assert_msg(json_object_get(edit, "changes"), "%s: %s", pattern, client_show(client, edit));
        client_apply(client, edit);
        ck_assert_str_eq(client_text(client, "a.frag"), with_name(client, pattern, "to"));
    }
    client_free(client);
}
END_TEST

START_TEST(what_may_do_harm_is_refused)
{
    Client *client = client_start(NULL, NULL);
    /* The source, the new name of what is at the first 'v ', and the reason. */
    static const char *const cases[][3] = {
        {"int v ;\n#if 0\nint w = v;\n#endif\nvoid main() {}", "to", "'v' at a.frag:4 is in code that is not compiled"},
        {"int v ;\n#if 0\nint to;\n#endif\nvoid main() {}", "to", "'to' at a.frag:4"},
        {"int v ;\n#define UNUSED v\nvoid main() {}", "to", "'v' at a.frag:3"},
        {"int v ;\n#define DROP(x)\nvoid main() { DROP(v) }", "to", "'v' at a.frag:4"},
        {"int v ;\nvoid main() { ) v; }", "to", "'v' at a.frag:3"},
        {"int v ; void main() { int to; v; }", "to", "change what a name in it means"},
        {"int v , to; void main() {}", "to", "would break a.frag"},
        {"int v ; void main() { v; }", "float", "would break a.frag"},
        {"float v (float x) { return x; } void main() { sin(1.0); }", "sin", "would break a.frag"},
        {"#define to other\nint v ; void main() { v; }", "to", "would break a.frag"},
        {"int v ;\n#define USE v\nvoid main() { USE; int v; USE; }", "to", "for something else too"},
        {"int vv ;\n#define JOIN(a, b) a##b\nvoid main() { JOIN(v, v); }", "to", "with ##"},
        {"int vv ; void main() { v\\\nv; }", "to", "a continued line"},
        {"void v (int i) {} void v(uint u) {} void main() { v(no); }", "to", "overloaded"},
        {"int v ; void main() {}", "1st", "not one that a shader may declare"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        client_edit(client, "a.frag", arena_printf(&client->arena, VERSION "%s", cases[i][0]));
        const char *reply = client_show(client, rename_to(client, "|v ", cases[i][1]));
        EXPECT(reply, cases[i][2]);
        EXPECT_NO(reply, "changes");
    }

    client_edit(client, "a.frag", VERSION "void main() { sin(1); }");
    EXPECT(ask(client, "rename", "a.frag", "|main"), "the entry point");
    EXPECT(ask(client, "rename", "a.frag", "|sin"), "no name here");
    client_free(client);
}
END_TEST

START_TEST(other_files_are_edited_as_they_are_now)
{
    Client *client = client_start(NULL, NULL);
    client_save(client, "h.glsl", "void f() {}\n");
    client_edit(client, "a.frag", INCLUDE "void main() { f(); }");
    client_save(client, "h.glsl", "\xEF\xBB\xBF/* \xC3\xA9 */ void f() {}\r\nvoid g() { f(); }\r\n");
    client_save(client, "sub/b.vert", VERSION "#include \"../h.glsl\"\nvoid main() { f(); }");
    client_save(client, "c.vert", VERSION "void f() {}\nvoid main() { f(); }");

    json_t *edit = rename_to(client, "|f(", "to");
    EXPECT_NO(client_show(client, edit), "c.vert");
    client_apply(client, edit);
    ck_assert_str_eq(client_text(client, "h.glsl"), "/* \xC3\xA9 */ void to() {}\r\nvoid g() { to(); }\r\n");
    EXPECT(client_text(client, "sub/b.vert"), "{ to(); }");
    EXPECT_CLEAN(client, "a.frag");
    client_free(client);
}
END_TEST

START_TEST(other_shaders_and_jobs_are_not_broken)
{
    Client *client = client_start(NULL, NULL);
    const char *shader = VERSION "#define FAST\n#include \"h.glsl\"\nvoid main() {}";
    client_save(client, "h.glsl", "#ifdef FAST\n#endif\n");
    client_save(client, "b.frag", shader);
    client_edit(client, "a.frag", shader);
    EXPECT(ask(client, "rename", "a.frag", "|FAST"), "would break b.frag");

    client_save(client, "a.frag", "");
    client_save(client, "a.demi", "demi-manifest 1\nshader a.frag\naxis size\nchoice usual\nchoice large -DN=9\n");
    client_edit(client, "a.frag", VERSION "#ifndef N\n#define N 1\n#endif\nvoid main() {}");
    EXPECT(ask(client, "rename", "a.frag", "|N 1"), "the flag -DN=9");
    client_free(client);
}
END_TEST

START_TEST(every_shader_that_may_include_the_header_counts)
{
    Client *client = client_start(NULL, NULL);
    client_save(client, "h.glsl", "void f() {}\n");
    client_edit(client, "a.frag", INCLUDE "void main() { f(); }");
    client_save(client, "b.glsl", INCLUDE "#pragma shader_stage(vertex)\nvoid main() { f(); }");
    EXPECT(ask(client, "rename", "a.frag", "|f("), "b.glsl:[");

    client_save(client, "b.frag", VERSION "#include \"generated.glsl\"\n#include \"h.glsl\"\nvoid main() { f(); }");
    EXPECT(ask(client, "rename", "a.frag", "|f("), "b.frag has that name, and one of its includes may be missing");

    client_save(client, "b.frag", INCLUDE "void main() { f(); }");
    client_save(client, "a.demi",
                "demi-manifest 1\nshader b.frag\naxis system\nchoice pc -Ipc\nchoice phone -Iphone\n");
    EXPECT(ask(client, "rename", "a.frag", "|f("), "its jobs look for includes in different folders");
    client_free(client);
}
END_TEST

START_TEST(places_that_are_in_doubt_are_not_edited)
{
    Client *client = client_start(NULL, NULL);
    client_edit(client, "a.frag", INCLUDE "void main() { f(); }");
    client_save(client, "h.glsl", "/* caf\xE9 */ void f() {}\n");
    EXPECT(ask(client, "rename", "a.frag", "|f("), "h.glsl is not UTF-8");
    client_save(client, "h.glsl", "\rvoid f() {}\n");
    EXPECT(ask(client, "rename", "a.frag", "|f("), "lone CR");
    client_save(client, "h.glsl", "/* caf\xE9 */\nvoid f() {}\n");
    EXPECT(ask(client, "rename", "a.frag", "|f("), "h.glsl:[{range:1:5-1:6");

    const char *lost = "Content-Length: 1\r\n\r\n{";
    client_send_bytes(client, lost, strlen(lost));
    EXPECT(ask(client, "rename", "a.frag", "|f("), "may have been lost");
    client_edit(client, "a.frag", INCLUDE "void main() { f(); }");
    EXPECT(ask(client, "rename", "a.frag", "|f("), "changes");
    client_free(client);
}
END_TEST

int main(void)
{
    return RUN_TESTS("rename", every_use_is_renamed_and_nothing_else, what_may_do_harm_is_refused,
                     other_files_are_edited_as_they_are_now, other_shaders_and_jobs_are_not_broken,
                     every_shader_that_may_include_the_header_counts, places_that_are_in_doubt_are_not_edited);
}
