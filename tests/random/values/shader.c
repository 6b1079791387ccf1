/* A whole random shader: inputs, constants made from them, globals, functions, and a main that notes the outcome. */
#include "generator.h"

#include "support/random_bits.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { CONSTANTS = 8, CONSTANT_DEPTH = 3, BODY_STATEMENTS = 6, BODY_DEPTH = 2 };

void emit_text(Generator *g, const char *format, ...)
{
    size_t room = sizeof g->shader->text - g->length;
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(g->shader->text + g->length, room, format, arguments);
    va_end(arguments);
    if (length >= room) {
        fputs("a random shader grew too long\n", stderr);
        exit(EXIT_FAILURE);
    }
    g->length += length;
}

uint64_t random_bits(Generator *g)
{
    return random_next(&g->state);
}

int random_below(Generator *g, int count)
{
    return (int)(random_bits(g) % (uint64_t)count);
}

bool one_in(Generator *g, int count)
{
    return random_below(g, count) == 0;
}

static uint32_t random_input(Generator *g)
{
    static const uint32_t edges[] = {0, 1, 2, 0x7F, 0x80, 0x7FFF, 0x8000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};
    return one_in(g, 4) ? edges[random_below(g, COUNT_OF(edges))] : (uint32_t)random_bits(g);
}

static void declare_input_words(Generator *g)
{
    uint32_t *inputs = g->shader->inputs;
    for (int i = 0; i < RANDOM_INPUT_WORDS; i++)
        inputs[i] = random_input(g);
    emit_text(
        g, "#if defined FOLDED\n#define CONST const\n#define SPECIAL const\n#define WORD(i, n) const uint w##i = n;\n"
           "#elif defined SPECIALIZED\n#define CONST\n#define SPECIAL const\n"
           "#define WORD(i, n) layout(constant_id = i) const uint w##i = ~n;\n"
           "#else\n#define CONST\n#define SPECIAL\n#define WORD(i, n) uint w##i = inputs[i / 4][i %% 4];\n");
    emit_text(g, "layout(binding = 0) uniform Inputs { uvec4 inputs[%d]; };\n#endif", SCALAR_COUNT);
    for (int i = 0; i < RANDOM_INPUT_WORDS; i++)
        emit_text(g, "%sWORD(%d, 0x%Xu)", i % 4 ? " " : "\n", i, inputs[i]);
    emit_text(g, "\n");
}

/* A vector of each scalar, so that any expression has something to end in. */
static void declare_inputs(Generator *g)
{
    declare_input_words(g);
    for (int i = 0; i < SCALAR_COUNT; i++) {
        const Scalar *scalar = &scalar_rows[i];
        const Shape *shape = basic_shape(g, scalar, 1, 4);
        char name[16];
        snprintf(name, sizeof name, "%sk", scalar->prefix);
        emit_text(g, "%s %s %s = %s(uvec4(w%d, w%d, w%d, w%d)", scalar->kind == FLOATING ? "CONST" : "SPECIAL",
                  shape->name, name, shape->name, 4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 3);
        if (scalar->kind == FLOATING)
            emit_text(g, " & 31) - 16%s;\n", scalar->suffix);
        else if (scalar->width == 64)
            emit_text(g, ") << 32 | %s(w0, w1, w2, w3);\n", shape->name);
        else
            emit_text(g, "%s);\n", i == BOOL ? " & 1" : "");
        add_variable(g, name, shape, CONSTANT);
    }
    emit_text(g, "SPECIAL int turns = 2 + (ik.x & 1);\n");
}

/* Under FOLDED each must be a constant expression, so the compiler has to fold it. */
static void declare_constants(Generator *g, Variable constants[])
{
    g->is_constant = true;
    for (int i = 0; i < CONSTANTS; i++) {
        const Shape *shape = constants[i].shape = random_shape(g);
        snprintf(constants[i].name, sizeof constants[i].name, "c%d", i);
        emit_text(g, "CONST %s %s = ", shape->name, constants[i].name);
        emit_initializer(g, (Wanted){shape, bits_of(shape), CONSTANT_DEPTH, ASSIGNMENT});
        emit_text(g, ";\n");
        if (!shape->scalar || shape->scalar->kind != FLOATING)
            add_variable(g, constants[i].name, shape, CONSTANT);
    }
    g->is_constant = false;
}

/* The first are members of a block. The function `start` gives each its value. */
static int declare_globals(Generator *g, Variable globals[])
{
    static const char *const packings[] = {"std140", "std430", "scalar"}, *const orders[] = {"column", "row"};
    const char *packing = packings[random_below(g, COUNT_OF(packings))];
    emit_text(g, "layout(binding = 2, %s, %s_major) buffer State {", packing,
              orders[random_below(g, COUNT_OF(orders))]);
    int member_count = 1 + random_below(g, 2), count = member_count + 1 + random_below(g, 2);
    for (int i = 0; i < count; i++) {
        globals[i].shape = random_shape(g);
        snprintf(globals[i].name, sizeof globals[i].name, i < member_count ? "state.g%d" : "g%d", i);
        emit_text(g, "%s%s g%d;",
                  i < member_count ? " "
                  : one_in(g, 5)   ? "\nshared "
                                   : "\n",
                  globals[i].shape->name, i);
        emit_text(g, "%s", i == member_count - 1 ? " } state;" : "");
    }
    emit_text(g, "\n\nvoid start()\n{");
    for (int i = 0; i < count; i++) {
        emit_assignment(g, globals[i].name, globals[i].shape);
        add_variable(g, globals[i].name, globals[i].shape, WRITABLE);
    }
    emit_text(g, "\n}\n");
    return count;
}

/* Parameters often have the globals' types, so that a call finds its arguments. */
static const Shape *parameter_shape(Generator *g)
{
    const Shape *shape = g->variables[g->variable_count - 1 - random_below(g, 3)].shape;
    if (one_in(g, 3))
        return random_shape(g);
    return shape->part_count && one_in(g, 2) ? shape->parts[random_below(g, shape->part_count)] : shape;
}

static void define_function(Generator *g, Function *function)
{
    static const char *const qualifiers[] = {[IN] = "", [CONST_IN] = "const ", [OUT] = "out ", [INOUT] = "inout "};
    int global_count = g->variable_count;
    g->of_function = (Effects){0};
    g->cost = 0;
    g->result = function->result = one_in(g, 4) ? NULL : random_shape(g);
    function->parameter_count = 1 + random_below(g, MOST_PARTS - 1);
    emit_text(g, "\n%s f%d(", g->result ? g->result->name : "void", g->function_count);
    for (int i = 0; i < function->parameter_count; i++) {
        function->parameters[i] = parameter_shape(g);
        function->directions[i] = (Direction)random_below(g, COUNT_OF(qualifiers));
        emit_text(g, "%s%s%s p%d", i ? ", " : "", qualifiers[function->directions[i]], function->parameters[i]->name,
                  i);
    }
    emit_text(g, ")\n{");
    for (int i = 0; i < function->parameter_count; i++) {
        char name[16];
        snprintf(name, sizeof name, "p%d", i);
        if (function->directions[i] == OUT)
            emit_assignment(g, name, function->parameters[i]);
        else
            emit_note(g, name, function->parameters[i]);
        add_variable(g, name, function->parameters[i], function->directions[i] == CONST_IN ? READ_ONLY : WRITABLE);
    }
    emit_statements(g, 1 + random_below(g, 2), 1);
    start_line(g);
    emit_return(g);
    emit_text(g, "\n}\n");
    uint64_t globals = (UINT64_C(1) << global_count) - 1;
    function->effects = (Effects){g->of_function.read & globals, g->of_function.written & globals};
    function->cost = g->cost;
    g->variable_count = global_count;
}

static void define_main(Generator *g, const Variable constants[], const Variable globals[], int global_count)
{
    g->cost = 0;
    g->result = NULL;
    emit_text(g, "\nvoid body()\n{");
    emit_statements(g, BODY_STATEMENTS, BODY_DEPTH);
    emit_text(g, "\n}\n\nvoid main()\n{\n    start();\n    body();");
    for (int i = 0; i < CONSTANTS; i++)
        emit_note(g, constants[i].name, constants[i].shape);
    for (int i = 0; i < global_count; i++) {
        emit_note(g, globals[i].name, globals[i].shape);
        emit_zero_removal(g, globals[i].name, globals[i].shape);
    }
    for (int i = 0; i < g->note_count && i < RANDOM_NOTES; i += 4)
        emit_text(g, "\n    seen[%d] = uvec4(notes[%d], notes[%d], notes[%d], notes[%d]);", i / 4, i, i + 1, i + 2,
                  i + 3);
    emit_text(g, "\n}\n");
}

void random_values_shader(RandomShader *shader, uint32_t seed)
{
    Generator generator = {.shader = shader, .state = seed, .indent = 1}, *g = &generator;
    shader->least_spirv_minor = 0;
    emit_text(g,
              "#version 460\n#extension GL_EXT_shader_explicit_arithmetic_types : require\n"
              "#extension GL_EXT_scalar_block_layout : require\n#extension GL_EXT_control_flow_attributes : require\n"
              "layout(binding = 1) buffer Notes { uvec4 seen[]; };\nuint notes[%d] = {",
              RANDOM_NOTES);
    for (int i = 0; i < RANDOM_NOTES; i++)
        emit_text(g, "0,");
    emit_text(g, "};\n");
    declare_shapes(g);
    declare_inputs(g);
    Variable constants[CONSTANTS], globals[MOST_PARTS];
    declare_constants(g, constants);
    int global_count = declare_globals(g, globals);
    for (int count = 1 + random_below(g, MOST_FUNCTIONS); g->function_count < count; g->function_count++)
        define_function(g, &g->functions[g->function_count]);
    define_main(g, constants, globals, global_count);
}
