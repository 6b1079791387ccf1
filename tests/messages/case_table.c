/* A row for each message that no shader test can provoke. cases.h explains the columns. */
#include "cases.h"

#define VERSION "#version 450\n"
#define MAIN VERSION "layout(binding = 0) buffer B { float x; bool b; int i; }; void main() {"
#define PAST "past a limit: more than "

/* SPIR-V's opcodes. */
#define OP_MEMORY_MODEL " 14 "
#define OP_CAPABILITY " 17 "
#define OP_TYPE_FLOAT " 22 "
#define OP_TYPE_STRUCT " 30 "
#define OP_DECORATE " 71 "
#define OP_UNKNOWN " 65000 "

/* The magic number, version 1.0, no generator, a bound on ids, and a reserved word. */
#define HEADER "0x07230203 0x10000 0 100000 0;"

/* A whole module, which needs no entry point because it declares Linkage. The id 100 is float. */
#define LIBRARY HEADER OP_CAPABILITY "5;" OP_MEMORY_MODEL "0 1;" OP_TYPE_FLOAT "100 32;"

#define DAMAGED "'case' is a damaged SPIR-V module: "

/* clang-format off */
const Case cases[] = {
    /* The API. */
    {.message = "99 is not a stage", .action = COMPILE_FOR_NO_STAGE, .pieces = {{MAIN "}", 1}}},
    {.message = "out of memory, or past the memory limit", .pieces = {{MAIN "}", 1}}, .memory_cap = 1},
    {.message = "cannot include 'absent.glsl': there is no such file below the include paths",
     .pieces = {{VERSION "#include \"absent.glsl\"\n", 1}}},
    {.message = "'case': #pragma shader_stage names 'pixel', which is not a stage", .action = FIND_STAGE,
     .pieces = {{VERSION "#pragma shader_stage(pixel)\n", 1}}},
    {.message = "'case': #pragma shader_stage names both vertex and fragment", .action = FIND_STAGE,
     .pieces = {{VERSION "#pragma shader_stage(vertex)\n#pragma shader_stage(fragment)\n", 1}}},

    /* Bytes that an editor would hide or change. */
    {.message = "this file is UTF-16: save it as UTF-8", .pieces = {{"\xFF\xFE#", 1}}, .size = 4},
    {.message = "a non-breaking space is not allowed in code", .pieces = {{MAIN "\xC2\xA0}", 1}}},
    {.message = "a curly quote is not allowed in code", .pieces = {{MAIN "\xE2\x80\x9C}", 1}}},
    {.message = "an en dash is not allowed in code", .pieces = {{MAIN "x = \xE2\x80\x93x;}", 1}}},
    {.message = "a Unicode minus is not allowed in code", .pieces = {{MAIN "x = \xE2\x88\x92x;}", 1}}},
    {.message = "a zero-width space is not allowed in code", .pieces = {{MAIN "\xE2\x80\x8B}", 1}}},
    {.message = "a byte order mark is not allowed in code", .pieces = {{MAIN "\xEF\xBB\xBF}", 1}}},
    {.message = "a character outside ASCII is not allowed in code", .pieces = {{MAIN "x = \xCF\x80;}", 1}}},
    {.message = "a control character is not allowed in code", .pieces = {{MAIN "\x01}", 1}}},

    /* The preprocessor's limits. */
    {.message = PAST "67108864 bytes of source", .pieces = {{VERSION, 1}}, .size = (64 << 20) + 1},
    {.message = PAST "65536 inclusions", .pieces = {{VERSION, 1}, {"#include \"a\"\n", 65538}}, .has_includer = true},
    {.message = PAST "1024 characters in a name or number", .pieces = {{VERSION, 1}, {"a", 1025}}},
    {.message = PAST "65536 characters in a string", .pieces = {{VERSION "\"", 1}, {"a", 65537}, {"\"", 1}}},
    {.message = PAST "500 levels of nesting", .pieces = {{VERSION "#if ", 1}, {"(", 501}}},
    {.message = PAST "256 nested macro calls",
     .pieces = {{VERSION "#define F(a) a\n", 1}, {"F(", 257}, {")", 257}}},
    {.message = PAST "4194304 tokens from macros",
     .pieces = {{VERSION "#define DROP(a)\n#define EXPAND(a) DROP(a)\n#define M", 1}, {" ;", 4096}, {"\n", 1},
                {"EXPAND(M)", 1025}}},
    {.message = PAST "268435456 bytes of expanded macros", .action = PREPROCESS,
     .pieces = {{VERSION "#define M a", 1}, {"                ", 65536}, {"b\n", 1}, {"M ", 257}}},
    {.message = PAST "134217728 bytes of output", .action = PREPROCESS,
     .pieces = {{VERSION "#define M \"", 1}, {"a", 65000}, {"\"\n", 1}, {"M ", 2100}}},

    /* The parser's and the checker's limits. */
    {.message = PAST "1000 errors", .pieces = {{MAIN, 1}, {"b = x;", 1001}, {"}", 1}}},
    {.message = "past a limit: this is nested too deeply to parse", .pieces = {{MAIN "x = ", 1}, {"(", 10001}}},
    {.message = PAST "500 levels of nested expressions", .pieces = {{MAIN "x = ", 1}, {"- ", 501}, {"x;}", 1}}},
    {.message = PAST "500 levels of nested statements", .pieces = {{MAIN, 1}, {"if (b) ", 502}, {"x++;}", 1}}},
    {.message = PAST "64 levels of nested types", .pieces = {{VERSION "float a", 1}, {"[1]", 65}, {";", 1}}},
    {.message = PAST "16383 members in a struct", .pieces = {{VERSION "struct S {", 1}, {"int m@;", 16384}, {"};", 1}}},
    {.message = PAST "65536 members in a type, with those of its members",
     .pieces = {{VERSION "struct S0 { int a; };", 1}, {"struct S$ { S@ a, b; };", 16}}},
    {.message = PAST "268435456 components in a type", .pieces = {{VERSION "mat4 a[1 << 25];", 1}}},
    {.message = PAST "16777216 components in all constants",
     .pieces = {{VERSION "const mat4 row[] = {", 1}, {"mat4(1), ", 1024}, {"}; const mat4 grid[][] = {", 1},
                {"row, ", 1024},
                {"};", 1}}},
    {.message = PAST "255 parameters", .pieces = {{VERSION "void f(int first", 1}, {", int p@", 255}, {");", 1}}},
    {.message = PAST "4096 overloads of a function", .pieces = {{VERSION, 1}, {"void f(int a[$]);", 4097}}},
    {.message = PAST "16383 cases in a switch",
     .pieces = {{MAIN "switch (i) {", 1}, {"case @:", 16384}, {"x++;}}", 1}}},
    {.message = PAST "4294967295 bytes in a block",
     .pieces = {{VERSION "layout(binding = 0) uniform U { float a[1 << 28]; };", 1}}},
    {.message = PAST "4096 uniforms outside blocks", .setting = DEMI_RELAXED_VULKAN, .value = true,
     .pieces = {{VERSION, 1}, {"uniform int u@;", 4097}}},
    {.message = PAST "4096 samplers in a struct", .setting = DEMI_RELAXED_VULKAN, .value = true,
     .pieces = {{VERSION "struct S { sampler2D s; }; uniform S many[4097];", 1}}},
    {.message = PAST "1024 characters in a name", .setting = DEMI_RELAXED_VULKAN, .value = true,
     .pieces = {{VERSION "struct S { sampler2D ", 1}, {"a", 600}, {"; }; uniform S ", 1}, {"b", 600}, {";", 1}}},
    {.message = PAST "1048576 variables to list", .setting = DEMI_LIST_INTERFACE,
     .value = DEMI_LIST_ACTIVE | DEMI_LIST_ALL_MEMBERS,
     .pieces = {{VERSION "struct S { int a; }; layout(binding = 0) uniform U { int i; S s[1 << 21]; };"
                         "void main() { int n = i; }", 1}}},

    /* SPIR-V's limits. */
    {.message = PAST "1023 levels of nested branches, counting each 'else if'",
     .pieces = {{MAIN, 1}, {"if (i == @) x++; else ", 1025}, {"x--;}", 1}}},
    {.message = PAST "65535 words in a SPIR-V instruction",
     .pieces = {{MAIN "float a[] = {", 1}, {"x, ", 65535}, {"x};}", 1}}},
    {.message = PAST "4194303 ids in a SPIR-V module",
     .pieces = {{MAIN "struct S {", 1}, {"mat4 m@;", 1000}, {"} s, t;", 1}, {"b = s == t;", 250}, {"}", 1}}},

    /* Modules from elsewhere. */
    {.message = "'case' is not a SPIR-V module", .action = INSPECT, .pieces = {{"1 2 3 4 5;", 1}}},
    {.message = DAMAGED "it is truncated (at byte 16)", .action = INSPECT, .pieces = {{HEADER, 1}}, .size = 16},
    {.message = DAMAGED "its header is wrong (at byte 0)", .action = INSPECT,
     .pieces = {{"0x07230203 0x20000 0 9 0;", 1}}},
    {.message = DAMAGED "an instruction has no length (at byte 20)", .action = INSPECT, .pieces = {{HEADER "0", 1}}},
    {.message = DAMAGED "an id is out of range (at byte 20)", .action = INSPECT,
     .pieces = {{HEADER OP_TYPE_FLOAT "100000 32;", 1}}},
    {.message = DAMAGED "an id is defined twice (at byte 32)", .action = INSPECT,
     .pieces = {{HEADER, 1}, {OP_TYPE_FLOAT "1 32;", 2}}},
    {.message = DAMAGED "it is truncated, or lacks an instruction (at byte 20)", .action = INSPECT,
     .pieces = {{HEADER, 1}}},
    {.message = "'case' has the unknown opcode 65000, so nothing is called needless", .action = INSPECT,
     .pieces = {{LIBRARY OP_UNKNOWN ";", 1}}},
    {.message = "'case' cannot be trimmed: it has the unknown opcode 65000", .action = TRIM,
     .pieces = {{LIBRARY OP_UNKNOWN ";", 1}}},
    {.message = PAST "67108864 bytes in a module", .action = INSPECT, .pieces = {{HEADER, 1}}, .size = (64 << 20) + 4},
    {.message = PAST "1000 capabilities and extensions", .action = INSPECT,
     .pieces = {{HEADER, 1}, {OP_CAPABILITY "@;", 1001}}},
    {.message = PAST "1000 decorations of one id", .action = REFLECT,
     .pieces = {{LIBRARY, 1}, {OP_DECORATE "100 0;", 1002}}},
    {.message = PAST "64 levels in a type", .action = REFLECT,
     .pieces = {{LIBRARY, 1}, {OP_TYPE_STRUCT "10$ 10@;", 65}}},
    {.message = PAST "65536 members in a type", .action = REFLECT,
     .pieces = {{LIBRARY, 1}, {OP_TYPE_STRUCT "10$ 10@ 10@;", 17}}},
    {.message = PAST "1048576 members to reflect", .setting = DEMI_REFLECT, .value = true,
     .pieces = {{VERSION "struct S0 { int a; };", 1}, {"struct S$ { S@ a, b; };", 14},
                {"layout(binding = @) buffer B@ { S14 s@; };", 32}, {"void main() {}", 1}}},
};
/* clang-format on */

const size_t case_count = sizeof cases / sizeof *cases;
