/* Hover, navigation, completion, signatures and inactive groups. */
#include "expect.h"

static const char header[] = "#ifndef H\n"
                             "#define H\n"
                             "#define SQUARE(x) \\\n"
                             "    ((x) * (x)) /* caf\xE9 */\n"
                             "struct Light { vec3 place; float power; };\n"
                             "float luma(vec3 tint);\n"
                             "float luma(vec3 colour) { return SQUARE(colour.x); }\n"
                             "#endif\n";

#define START                                                                                                          \
    "#version 450\n"                                                                                                   \
    "#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require\n"                                           \
    "#include \"h.glsl\"\n"                                                                                            \
    "layout(binding = 0) uniform Scene { float gain; Light light; } scene;\n"                                          \
    "const float16_t tenth = 0.1hf;\n"                                                                                 \
    "void other() { int elsewhere; }\n"

static Client *start_with(const char *text)
{
    Client *client = client_start(NULL, NULL);
    client_save(client, "h.glsl", header);
    client_edit(client, "a.frag", text);
    return client;
}

START_TEST(hover_explains_each_kind_of_name)
{
    Client *client = start_with(START "void main() { clamp(SQUARE(float(tenth)), 0, luma(scene.light.place.zyx)); }");
    EXPECT_CLEAN(client, "a.frag");
    EXPECT(ask(client, "hover", "a.frag", "(|tenth)"), "const float16_t tenth = 0.1");
    EXPECT(ask(client, "hover", "a.frag", "|0.1hf"),
           "0x2E66, which are exactly 0.0999755859375. Rounding changed it by -0.024%");
    EXPECT(ask(client, "hover", "a.frag", "scene.|light"), "At offset 16");
    EXPECT(ask(client, "hover", "a.frag", "|clamp"), "clamp(T x, T low, T high)");
    EXPECT(ask(client, "hover", "a.frag", "|SQUARE"), "((x) * (x)) /* caf\xEF\xBF\xBD */");
    EXPECT(ask(client, "hover", "a.frag", "luma|("), "float luma(vec3 colour)");
    EXPECT(ask(client, "hover", "a.frag", ".|zyx"), "vec3 zyx");
    ck_assert_str_eq(ask(client, "hover", "a.frag", "{| clamp"), "null");
    EXPECT(ask(client, "hover", "a.frag", "|clamp"), "stand for types whose components are ");

    client_edit(client, "a.frag", "#version 450\nlayout(constant_id = 0) const int n = 4;\n#ifdef NONE\n#endif\n");
    EXPECT(ask(client, "hover", "a.frag", "|n = 4"), "That is its default");
    EXPECT(ask(client, "hover", "a.frag", "|NONE"), "does not define this macro");
    client_free(client);
}
END_TEST

START_TEST(names_lead_through_includes_and_macros)
{
    Client *client = start_with(START "void main() { luma(vec3(SQUARE(scene.light.power))); }");
    EXPECT(ask(client, "definition", "a.frag", "|luma"), "/h.glsl,range:6:6-6:10");
    EXPECT(ask(client, "definition", "a.frag", "|power"), "/h.glsl,range:4:33-4:38");
    EXPECT(ask(client, "definition", "a.frag", "(|scene"), "/a.frag,range:3:63-3:68");
    EXPECT(ask(client, "definition", "a.frag", "|SQUARE"), "/h.glsl,range:2:8-2:14");

    save(client, "b.vert", "#version 450\n#include \"h.glsl\"\nvoid main() { luma(vec3(0)); }");
    ck_assert_uint_eq(json_array_size(client_ask(client, "references", "a.frag", "|luma")), 4);
    EXPECT(ask(client, "references", "a.frag", "|luma"), "/b.vert,range:2:14-2:18");

    const char *symbols = ask(client, "documentSymbol", "a.frag", "|");
    EXPECT(symbols, "name:other,kind:12");
    EXPECT(symbols, "name:tenth,kind:14");
    EXPECT_NO(symbols, "elsewhere");
    EXPECT_NO(symbols, "luma");
    client_free(client);
}
END_TEST

START_TEST(symbols_are_only_what_a_file_declares)
{
    Client *client = start_with("");
    client_edit(client, "a.vert", "#version 450\nvoid main() { gl_Position = vec4(0); }");
    EXPECT_NO(ask(client, "documentSymbol", "a.vert", "|"), "gl_");
    ck_assert_str_eq(ask(client, "definition", "a.vert", "|gl_Position"), "null");

    client_edit(client, "alone.glsl", "");
    ck_assert_str_eq(ask(client, "documentSymbol", "alone.glsl", "|"), "[]");
    client_free(client);
}
END_TEST

START_TEST(each_overload_is_a_symbol_of_its_own)
{
    static const char *const types[] = {"int", "uint", "float", "double", "bool", "vec2", "vec3", "ivec2"};
    enum { NAME_COUNT = 32 };
    Client *client = start_with("");
    Text text = {.arena = &client->arena};
    text_add(&text, "#version 450\nvoid main() {}\n");
    for (int name = 0; name < NAME_COUNT; name++)
        for (size_t i = 0; i < COUNT_OF(types); i++)
            text_printf(&text, "void f%d(%s) {}\n", name, types[i]);

    client_edit(client, "a.frag", text_string(&text));
    ck_assert_uint_eq(json_array_size(client_ask(client, "documentSymbol", "a.frag", "|")),
                      1 + NAME_COUNT * COUNT_OF(types));
    client_free(client);
}
END_TEST

START_TEST(completion_offers_what_is_in_scope)
{
    Client *client = start_with(START "void f(int amount) { int early; { int inner; } int x = ");
    const char *items = ask(client, "completion", "a.frag", "x = |");
    static const char *const offered[] = {"early", "amount", "luma",         "SQUARE",
                                          "scene", "dFdx",   "gl_FragCoord", "float16_t"};
    static const char *const withheld[] = {"elsewhere", "inner",       "tint",       "colour",
                                           "power",     "gl_Position", "subgroupAdd"};
    for (size_t i = 0; i < COUNT_OF(offered); i++)
        EXPECT(items, arena_printf(&client->arena, "label:%s,", offered[i]));
    for (size_t i = 0; i < COUNT_OF(withheld); i++)
        EXPECT_NO(items, arena_printf(&client->arena, "label:%s,", withheld[i]));

    client_edit(client, "a.vert", "#version 450\nvoid main() {  }");
    EXPECT(ask(client, "completion", "a.vert", "{ |"), "label:gl_Position,");
    EXPECT_NO(ask(client, "completion", "a.vert", "{ |"), "label:dFdx,");

    client_edit(client, "a.frag", START "void main() {\n int early;\n if (early +\n}\n");
    EXPECT(ask(client, "completion", "a.frag", "early +|"), "label:early,");
    client_free(client);
}
END_TEST

START_TEST(completion_offers_members_and_swizzles)
{
    Client *client = start_with("");
    static const char *const cases[][2] = {
        {"scene.light.|\n}", "label:power,"},        {"scene.light.po|\n int next; }", "label:power,"},
        {"luma(scene.\n  |", "label:gain,"},         {"SQUARE(scene.|); }", "label:gain,"},
        {"no = ; if (scene.|) {} }", "label:gain,"}, {"int a[2]; a.|", "label:length,"},
        {"scene.light.place.| }", "label:xyz,"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *place = cases[i][0], *bar = strchr(place, '|');
        client_edit(client, "a.frag",
                    arena_printf(&client->arena, START "void main() { %.*s%s", (int)(bar - place), place, bar + 1));
        EXPECT(ask(client, "completion", "a.frag", place), cases[i][1]);
        EXPECT_NO(ask(client, "completion", "a.frag", place), "label:w,");
    }
    client_free(client);
}
END_TEST

START_TEST(signatures_follow_the_open_call)
{
    Client *client = start_with(START "void main() { clamp(luma(vec3(1, 2, 3)), /* a, b; ( */ SQUARE(");
    EXPECT(ask(client, "signatureHelp", "a.frag", "*/ |"), "activeParameter:1,signatures:[{label:T clamp(");
    EXPECT(ask(client, "signatureHelp", "a.frag", "luma(|"), "parameters:[{label:vec3 colour}]");
    EXPECT(ask(client, "signatureHelp", "a.frag", "SQUARE(|"), "label:SQUARE(x)");
    ck_assert_str_eq(ask(client, "signatureHelp", "a.frag", "main() {|"), "null");
    client_free(client);
}
END_TEST

START_TEST(inactive_groups_are_dimmed)
{
    Client *client = start_with("#version 450\n#if 0 && \\\n 1\noff\n#else\nvoid main() {}\n#endif\n");
    ck_assert_str_eq(ask(client, "semanticTokens/full", "a.frag", "|"), "{data:[3,0,3,0,0]}");
    client_free(client);
}
END_TEST

int main(void)
{
    return RUN_TESTS("features", hover_explains_each_kind_of_name, names_lead_through_includes_and_macros,
                     symbols_are_only_what_a_file_declares, each_overload_is_a_symbol_of_its_own,
                     completion_offers_what_is_in_scope, completion_offers_members_and_swizzles,
                     signatures_follow_the_open_call, inactive_groups_are_dimmed);
}
