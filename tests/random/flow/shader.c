/* A whole shader of control flow: a fixed set of globals, some random functions, and a random main. */
#include "flow.h"

#include "support/memory.h"
#include "support/random_bits.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* The inputs that are also specialization constants, and then those that the shader reads from its block. */
enum { IS_ON_INPUT = 0, LENGTH_INPUT = 1, FIRST_READ_INPUT = 4, READ_INPUTS = 8 };

static const char extensions[] = "#version 460\n"
                                 "#extension GL_EXT_control_flow_attributes : require\n"
                                 "#extension GL_EXT_shader_explicit_arithmetic_types : require\n";

static const char subgroup_extensions[] = "#extension GL_KHR_shader_subgroup_arithmetic : require\n"
                                          "#extension GL_KHR_shader_subgroup_ballot : require\n"
                                          "#extension GL_KHR_shader_subgroup_shuffle : require\n";

static const char record[] = "struct Record { uvec4 v; uint a[4]; uint n; };\n";

/* `state` and `alias` are the same buffer. */
static const char compute_declarations[] =
    "layout(local_size_x = 16) in;\n"
    "#define id gl_LocalInvocationIndex\n"
    "layout(binding = 1) buffer Notes { uvec4 seen[]; };\n"
    "#define result seen[id]\n"
    "layout(binding = 2) buffer State { Record records[32]; uint sums[4]; } state;\n"
    "layout(binding = 2) buffer Alias { Record records[32]; } alias;\n"
    "shared Record cells[16];\n"
    "shared uint total;\n";

static const char fragment_declarations[] = "#extension GL_EXT_demote_to_helper_invocation : require\n"
                                            "uint id = uint(gl_FragCoord.y) * 4u + uint(gl_FragCoord.x);\n"
                                            "#define quad (id / 8u * 2u + id / 2u % 2u)\n"
                                            "layout(location = 0) out uvec4 result;\n"
                                            "layout(binding = 2) buffer State { uint marks[16], sums[4]; } state;\n";

/* All that the shader notes goes into `digest`, in order. */
static const char declarations[] = "layout(constant_id = 0) const bool is_on = false;\n"
                                   "layout(constant_id = 1) const uint count = 2u;\n"
                                   "layout(constant_id = 2) const uint special = 0u;\n"
                                   "const uint derived = special * 3u + count;\n"
                                   "const uint table[4] = {7u, 0u, 0xFFFFFFFFu, 2u};\n"
                                   "const Record fixed_record = {uvec4(1u, 2u, 3u, 4u), table, 5u};\n"
                                   "const mat2 fixed_matrix = mat2(1.0, 2.0, 3.0, 4.0);\n"
                                   "uint digest = 0u, g0 = 1u, g1 = id * 0x9E3779B9u, sized[count];\n"
                                   "uvec4 gv = first + id;\n"
                                   "uint ga[4] = table;\n"
                                   "Record gr = Record(second * id, table, id);\n"
                                   "Record pair[2] = {fixed_record, gr};\n"
                                   "mat2 gm = fixed_matrix;\n\n"
                                   "void note(uint u) { digest = (digest ^ digest >> 15) * 0x2C1B3C6Du + u + 1u; }\n"
                                   "void note(uvec4 v) { note(v.x + 3u * v.y + 5u * v.z + 7u * v.w); }\n"
                                   "void note(uint a[4]) { note(uvec4(a[0], a[1], a[2], a[3])); }\n"
                                   "void note(Record r) { note(r.v + r.n * 9u); note(r.a); }\n"
                                   "void note(mat2 m) { note(uvec4(m)); }\n";

static const char start_of_main[] = "\nvoid main()\n{\n"
                                    "    sized[1] = 0u; sized[count - 1u] = id;\n";

static const char start_of_compute[] = "    cells[id] = gr; state.records[id].n = g1;\n"
                                       "    if (id == 0u) total = 0u;\n"
                                       "    barrier();";

static const char start_of_fragment[] = "    atomicAdd(state.sums[0], 1u);";

/* Each type has a uniform variable and a writable one. */
static const Variable globals[] = {
    {"fixed_matrix", MAT2, UNIFORM},
    {"fixed_record", RECORD, UNIFORM},
    {"table", ARRAY, UNIFORM},
    {"second", UVEC4, UNIFORM},
    {"first", UVEC4, UNIFORM},
    {"derived", UINT, UNIFORM},
    {"special", UINT, UNIFORM},
    {"first.y", UINT, UNIFORM},
    {"id", UINT, READ_ONLY},
    {"sized[1]", UINT, WRITABLE},
    {"sized[count - 1u]", UINT, WRITABLE},
    {"alias.records[id].n", UINT, WRITABLE},
    {"state.records[id].n", UINT, WRITABLE},
    {"cells[id].n", UINT, WRITABLE},
    {"state.records[id + (g0 & 16u)]", RECORD, WRITABLE},
    {"alias.records[id]", RECORD, WRITABLE},
    {"state.records[id]", RECORD, WRITABLE},
    {"cells[id]", RECORD, WRITABLE},
    {"pair[g1 & 1u]", RECORD, WRITABLE},
    {"pair[1]", RECORD, WRITABLE},
    {"gr", RECORD, WRITABLE},
    {"gm", MAT2, WRITABLE},
    {"ga", ARRAY, WRITABLE},
    {"gv", UVEC4, WRITABLE},
    {"g1", UINT, WRITABLE},
    {"g0", UINT, WRITABLE},
};

static void declare_inputs(Flow *flow, uint32_t inputs[])
{
    for (int i = 0; i < RANDOM_INPUT_WORDS; i++)
        inputs[i] = (uint32_t)random_next(&flow->state) >> (flow_one_in(flow, 3) ? 30 : 0);
    inputs[IS_ON_INPUT] = true;
    inputs[LENGTH_INPUT] = 3 + (uint32_t)flow_below(flow, 3);

    text_add(&flow->text, "#ifdef FOLDED\nconst uvec4 first = uvec4(");
    for (int i = 0; i < READ_INPUTS; i++) {
        const char *separator = i == READ_INPUTS / 2 ? "), second = uvec4(" : ", ";
        text_format(&flow->text, "%s%uu", i ? separator : "", inputs[FIRST_READ_INPUT + i]);
    }
    text_add(&flow->text, ");\n#else\nlayout(binding = 0) uniform Inputs { uvec4 unread, first, second; };\n#endif\n");
}

static bool is_in_buffer(const Variable *global)
{
    return strstr(global->name, ".records") != NULL;
}

static void declare_globals(Flow *flow)
{
    text_format(&flow->text, "%s%s%s", record, flow->is_fragment ? fragment_declarations : compute_declarations,
                declarations);
    if (flow->is_fragment)
        text_format(&flow->text, "#define DISCARD %s\n", flow->has_derivatives ? "demote" : "discard");

    for (size_t i = 0; i < COUNT_OF(globals); i++) {
        bool is_for_compute = is_in_buffer(&globals[i]) || strstr(globals[i].name, "cells");
        if (!flow->is_fragment || !is_for_compute)
            flow->variables[flow->global_count++] = globals[i];
    }
}

static void start_function(Flow *flow, bool is_uniform)
{
    flow->context =
        (Context){.variable_count = flow->global_count, .indent = 1, .is_uniform = is_uniform, .may_return = true};
}

static void define_finish(Flow *flow)
{
    start_function(flow, false);
    text_add(&flow->text, "\nvoid finish()\n{");
    for (int i = 0; i < flow->global_count; i++) {
        /* A buffer is compared as it is. */
        const Variable *global = &flow->variables[i];
        if (global->access == WRITABLE && !is_in_buffer(global) && !flow_one_in(flow, 3))
            flow_write_note(flow, global);
    }
    text_add(&flow->text, "\n    result = uvec4(digest, g0, g1, 1u);\n}\n");
}

static void declare_parameters(Flow *flow, Function *function)
{
    static const char *const qualifiers[] = {[IN] = "", [OUT] = "out ", [INOUT] = "inout "};
    function->parameter_count = flow_below(flow, MOST_PARAMETERS + 1);
    for (int i = 0; i < function->parameter_count; i++) {
        Parameter *parameter = &function->parameters[i];
        parameter->type = flow_random_type(flow);
        parameter->direction = (Direction)flow_below(flow, DIRECTION_COUNT);
        text_format(&flow->text, "%s%s%s p%d", i ? ", " : "", qualifiers[parameter->direction],
                    flow_type_name(parameter->type), i);
    }
}

/* An out parameter gets a value before anything can read it. */
static void start_parameters(Flow *flow, const Function *function)
{
    for (int i = 0; i < function->parameter_count; i++) {
        const Parameter *parameter = &function->parameters[i];
        char name[16];
        snprintf(name, sizeof name, "p%d", i);
        if (parameter->direction == OUT) {
            text_format(&flow->text, "\n    %s = ", name);
            flow_write_value(flow, parameter->type, 1);
            text_add(&flow->text, ";");
        }
        flow_add_variable(flow, name, parameter->type, WRITABLE);
    }
}

static void define_function(Flow *flow)
{
    Function *function = flow_function(flow);
    function->is_collective = flow_one_in(flow, 5);
    if (!flow_one_in(flow, 5))
        function->result = flow_random_type(flow);
    start_function(flow, function->is_collective);

    text_format(&flow->text, "\n%s f%d(", flow_type_name(function->result), flow->function_count);
    declare_parameters(flow, function);
    text_add(&flow->text, ")\n{");
    start_parameters(flow, function);

    int count = 1 + flow_below(flow, 3);
    flow_write_statements(flow, count, flow_below(flow, 4));
    flow_start_line(flow);
    flow_write_return(flow);
    text_add(&flow->text, "\n}\n");
    flow->function_count++;
}

static void define_main(Flow *flow)
{
    flow->is_in_main = true;
    start_function(flow, flow->has_derivatives || flow_one_in(flow, 2));
    text_format(&flow->text, "%s%s", start_of_main, flow->is_fragment ? start_of_fragment : start_of_compute);
    flow_write_statements(flow, 4 + flow_below(flow, 4), 3);
    text_add(&flow->text, "\n    finish();\n}\n");
}

static void generate(RandomShader *shader, uint32_t seed, bool is_fragment)
{
    Arena arena = arena_new();
    Flow flow = {.text = {.arena = &arena}, .state = seed, .is_fragment = is_fragment};
    flow.style = random_next(&flow.state);
    for (int i = 0; i < REPEATED_SEEDS; i++)
        flow.repeated_seeds[i] = random_next(&flow.state);
    flow.has_subgroups = !is_fragment && flow_one_in(&flow, 2);
    flow.has_derivatives = is_fragment && !flow_one_in(&flow, 3);

    text_format(&flow.text, "%s%s", extensions, flow.has_subgroups ? subgroup_extensions : "");
    declare_inputs(&flow, shader->inputs);
    declare_globals(&flow);
    define_finish(&flow);
    for (int count = 1 + flow_below(&flow, MOST_FUNCTIONS); flow.function_count < count;)
        define_function(&flow);
    define_main(&flow);

    assert(flow.text.bytes.count < sizeof shader->text);
    snprintf(shader->text, sizeof shader->text, "%s", text_string(&flow.text));
    shader->least_spirv_minor = flow.has_subgroups ? 3 : 0;
    shader->is_fragment = is_fragment;
    arena_release(&arena);
}

void random_flow_shader(RandomShader *shader, uint32_t seed)
{
    generate(shader, seed, false);
}

void random_fragment_shader(RandomShader *shader, uint32_t seed)
{
    generate(shader, seed, true);
}
