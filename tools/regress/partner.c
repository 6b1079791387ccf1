/* Generates the GLSL of the partner stage from the shader's stage variables, and compiles it. */
#include "regress/partner.h"

#include "demi/demi.h"

enum { MOST_SCALARS = 1024 };

/* How GLSL spells a scalar, and how it goes to and from the two words of its slot. */
/* clang-format off */
static const struct {
    const char *scalar, *prefix, *from_slot, *to_slot;
} spellings[SCALAR_FORMAT_COUNT] = {
    [INT16]  = {"int16_t",   "i16", "int16_t(SLOT.x)",           "uvec2(uint16_t(VALUE), 0)"},
    [UINT16] = {"uint16_t",  "u16", "uint16_t(SLOT.x)",          "uvec2(VALUE, 0)"},
    [INT32]  = {"int",       "i",   "int(SLOT.x)",               "uvec2(VALUE, 0)"},
    [UINT32] = {"uint",      "u",   "SLOT.x",                    "uvec2(VALUE, 0)"},
    [INT64]  = {"int64_t",   "i64", "packInt2x32(ivec2(SLOT))",  "uvec2(unpackInt2x32(VALUE))"},
    [UINT64] = {"uint64_t",  "u64", "packUint2x32(SLOT)",        "unpackUint2x32(VALUE)"},
    [HALF]   = {"float16_t", "f16", "unpackFloat2x16(SLOT.x).x", "uvec2(packFloat2x16(f16vec2(VALUE, 0)), 0)"},
    [FLOAT]  = {"float",     "",    "uintBitsToFloat(SLOT.x)",   "uvec2(floatBitsToUint(VALUE), 0)"},
    [DOUBLE] = {"double",    "d",   "packDouble2x32(SLOT)",      "unpackDouble2x32(VALUE)"},
};
/* clang-format on */

/* The three corners have different depths and weights, so that each kind of interpolation gives other values. */
static const char vertex_main[] = "void main() {\n"
                                  "int first = gl_VertexIndex * SCALARS;\n"
                                  "gl_Position = vec4[](vec4(-1, -1, 0.25, 1), vec4(6, -2, 1, 2),"
                                  " vec4(-1, 3, 0.75, 1))[gl_VertexIndex];\n{\n";
static const char geometry_main[] = "layout(triangles) in;\n"
                                    "layout(triangle_strip, max_vertices = 3) out;\n"
                                    "void main() {\n"
                                    "for (int corner = 0; corner < 3; corner++) {\n"
                                    "int first = (3 * gl_PrimitiveIDIn + corner) * SCALARS;\n";

typedef struct {
    ResourcePlan *plan;
    const Disassembly *module;
    Partner partner;
    bool is_geometry;
    unsigned struct_count;
    Strings labels; /* of the scalars so far */
    ScalarFormat formats[MOST_SCALARS];
} Generator;

/* Declarations */

static const char *members_of(Generator *generator, const Instruction *structure);

static const char *place_of(Arena *arena, const Instruction *target, int member)
{
    const char *location = decoration_of(target, member, "Location");
    const char *component = decoration_of(target, member, "Component");
    if (!location)
        return "";
    if (component)
        return arena_printf(arena, "layout(location = %s, component = %s) ", location, component);
    return arena_printf(arena, "layout(location = %s) ", location);
}

static const char *array_sizes(Arena *arena, const Disassembly *module, const Instruction *type)
{
    Text sizes = {.arena = arena};
    for (; is_array(type); type = operand_of(module, type, ARRAY_ELEMENT_TYPE))
        text_printf(&sizes, "[%u]", array_length(module, type));
    return text_string(&sizes);
}

/* Of a type that is no array. A struct is declared on the way. */
static const char *type_name(Generator *generator, const Instruction *type)
{
    Arena *arena = generator->plan->arena;
    if (is_op(type, "OpTypeStruct")) {
        const char *members = members_of(generator, type);
        text_printf(&generator->partner.declarations, "struct S%u {%s};\n", ++generator->struct_count, members);
        return arena_printf(arena, "S%u", generator->struct_count);
    }

    const Instruction *part = operand_of(generator->module, type, COMPONENT_TYPE);
    uint32_t count = operand_number(type, COMPONENT_COUNT);
    bool is_matrix = is_op(type, "OpTypeMatrix"), is_vector = is_op(type, "OpTypeVector");
    const Instruction *scalar = is_vector ? part : type;
    ScalarFormat format =
        scalar_format_of_type(is_matrix ? operand_of(generator->module, part, COMPONENT_TYPE) : scalar);
    if (!spellings[format].scalar) {
        generator->plan->obstacle = "it has a stage variable of a kind that cannot be matched";
        return "";
    }

    if (is_matrix)
        return arena_printf(arena, "%smat%ux%u", spellings[format].prefix, count,
                            operand_number(part, COMPONENT_COUNT));
    return is_vector ? arena_printf(arena, "%svec%u", spellings[format].prefix, count) : spellings[format].scalar;
}

static const char *members_of(Generator *generator, const Instruction *structure)
{
    Arena *arena = generator->plan->arena;
    Text members = {.arena = arena};
    for (int i = 0; i < (int)structure->operands.count && generator->struct_count < MOST_SCALARS; i++) {
        const Instruction *type = operand_of(generator->module, structure, (size_t)i);
        text_printf(&members, " %s%s m%d%s;", place_of(arena, structure, i),
                    type_name(generator, without_arrays(generator->module, type)), i,
                    array_sizes(arena, generator->module, type));
    }
    return text_string(&members);
}

static void declare(Generator *generator, const Instruction *variable)
{
    Arena *arena = generator->plan->arena;
    const Instruction *type = variable_type(generator->module, variable);
    const Instruction *inner = without_arrays(generator->module, type);
    const char *spelling = decoration_of(inner, WHOLE, "Block")
                               ? arena_printf(arena, "B%u {%s}", variable->result, members_of(generator, inner))
                               : type_name(generator, inner);

    const char *storage = generator->is_geometry ? "in" : "out";
    const char *per_vertex = generator->is_geometry ? "[]" : "";
    text_printf(&generator->partner.declarations, "%s%s %s v%u%s%s;\n", place_of(arena, variable, WHOLE), storage,
                spelling, variable->result, per_vertex, array_sizes(arena, generator->module, type));
}

/* Statements */

static void pass_scalar(Generator *generator, ScalarFormat format, const char *value, const char *label)
{
    Text *statements = &generator->partner.statements;
    text_printf(statements, "#undef SLOT\n#undef VALUE\n#define SLOT slots[first + %u]\n#define VALUE %s\n",
                generator->labels.count, value);
    if (generator->is_geometry)
        text_printf(statements, "SLOT = %s;\n", spellings[format].to_slot);
    else
        text_printf(statements, "VALUE = %s;\n", spellings[format].from_slot);

    generator->formats[generator->labels.count] = format;
    VECTOR_PUSH(generator->plan->arena, generator->labels, label);
}

/* `value` is an expression of the partner's, and `label` is what the shader calls the same thing. */
static void pass_value(Generator *generator, const Instruction *type, const char *value, const char *label)
{
    Arena *arena = generator->plan->arena;
    if (generator->labels.count == MOST_SCALARS)
        generator->plan->obstacle = "it has too many stage variables";
    if (generator->plan->obstacle)
        return;

    if (is_op(type, "OpTypeStruct")) {
        for (int i = 0; i < (int)type->operands.count; i++)
            pass_value(generator, operand_of(generator->module, type, (size_t)i),
                       arena_printf(arena, "%s.m%d", value, i),
                       arena_printf(arena, "%s%s%s", label, *label ? "." : "", name_of(type, i)));
    } else if (scalar_format_of_type(type) == PADDING) {
        uint32_t count = is_array(type) ? array_length(generator->module, type) : operand_number(type, COMPONENT_COUNT);
        for (uint32_t i = 0; i < count && !generator->plan->obstacle; i++)
            pass_value(generator, operand_of(generator->module, type, COMPONENT_TYPE),
                       arena_printf(arena, "%s[%u]", value, i), arena_printf(arena, "%s[%u]", label, i));
    } else {
        pass_scalar(generator, scalar_format_of_type(type), value, label);
    }
}

/* gl_PerVertex, or null. */
static const Instruction *built_in_outputs(const Disassembly *module)
{
    FOR_EACH_INSTRUCTION(variable, module)
    {
        if (is_variable_in(variable, "Output") && decoration_of(variable_type(module, variable), 0, "BuiltIn"))
            return variable;
    }
    return NULL;
}

/* Before version 150, glslang makes a variable of each member of gl_PerVertex. Returns that member's name, or null. */
static const char *loose_built_in(const Instruction *variable)
{
    static const char *const members[] = {"Position", "PointSize", "ClipDistance", "CullDistance"};
    const char *name = decoration_of(variable, WHOLE, "BuiltIn");
    if (!name || !is_variable_in(variable, "Output") || !variable->is_used)
        return NULL;
    return strings_have(strings_of(members, COUNT_OF(members)), name) ? name : NULL;
}

static void pass_built_in(Generator *generator, const char *built_in, const Instruction *type)
{
    const char *name = arena_printf(generator->plan->arena, "gl_%s", built_in);
    pass_value(generator, type, arena_printf(generator->plan->arena, "gl_in[corner].%s", name), name);
}

static void pass_built_ins(Generator *generator)
{
    const Disassembly *module = generator->module;
    FOR_EACH_INSTRUCTION(variable, module)
    {
        if (loose_built_in(variable))
            pass_built_in(generator, loose_built_in(variable), variable_type(module, variable));
    }

    const Instruction *variable = built_in_outputs(module);
    const Instruction *block = variable ? variable_type(module, variable) : &no_instruction;
    for (int i = 0; i < (int)block->operands.count; i++)
        if (is_member_used(module, variable, i))
            pass_built_in(generator, decoration_of(block, i, "BuiltIn"), operand_of(module, block, (size_t)i));
}

static void pass_variables(Generator *generator)
{
    const Disassembly *module = generator->module;
    FOR_EACH_INSTRUCTION(variable, module)
    {
        if (!is_variable_in(variable, generator->is_geometry ? "Output" : "Input"))
            continue;

        /* An output that nothing writes is undefined. */
        const Instruction *type = variable_type(module, variable);
        bool is_located =
            decoration_of(variable, WHOLE, "Location") || decoration_of(without_arrays(module, type), 0, "Location");
        if (!is_located || (generator->is_geometry && !variable->is_used))
            continue;

        declare(generator, variable);
        const char *value =
            arena_printf(generator->plan->arena, "v%u%s", variable->result, generator->is_geometry ? "[corner]" : "");
        pass_value(generator, type, value, name_of(variable, WHOLE));
    }

    if (generator->is_geometry)
        pass_built_ins(generator);
}

static void add_buffer(Generator *generator)
{
    ResourcePlan *plan = generator->plan;
    size_t scalars = (size_t)generator->labels.count * (generator->is_geometry ? plan->extent.width : PARTNER_CORNERS);
    Resource buffer = {.type = VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, .size = scalars * PARTNER_SLOT_SIZE};
    while (resource_plan_find(plan, &buffer))
        buffer.binding++;

    ScalarMap map = {.name = generator->is_geometry ? "an output" : "an input",
                     .starts_zeroed = generator->is_geometry,
                     .labels = generator->labels};
    if (!resource_plan_add(plan, buffer, map))
        return;

    for (size_t i = 0; i < scalars; i++)
        plan->maps[plan->count - 1].formats[i * PARTNER_SLOT_SIZE] =
            (unsigned char)generator->formats[i % generator->labels.count];
    text_printf(&generator->partner.declarations, "layout(binding = %u) %s buffer Slots { uvec2 slots[]; };\n",
                buffer.binding, generator->is_geometry ? "writeonly" : "readonly");
}

Partner partner_plan(ResourcePlan *plan, const Disassembly *module)
{
    Generator generator = {.plan = plan,
                           .module = module,
                           .partner = {.declarations.arena = plan->arena, .statements.arena = plan->arena},
                           .is_geometry = plan->kind == WORKLOAD_VERTEX};
    pass_variables(&generator);

    text_printf(&generator.partner.declarations, "const int SCALARS = %u;\n", generator.labels.count);
    if (generator.labels.count)
        add_buffer(&generator);
    return generator.partner;
}

/* The triangle of vertex_main is twice as wide and as high as the target, and its second corner has a w of 2. */
void partner_weights(const ResourcePlan *plan, size_t pixel, double *weights)
{
    size_t row = pixel / plan->extent.width;
    double across = ((double)(pixel % plan->extent.width) + 0.5) / plan->extent.width / 2;
    double down = ((double)row + 0.5) / plan->extent.height / 2;
    double sum = 1 - across / 2;

    weights[0] = (1 - across - down) / sum;
    weights[1] = across / 2 / sum;
    weights[2] = down / sum;
}

/* The two stages must have the same members in gl_PerVertex. */
static void redeclare_built_ins(Text *source, const Disassembly *module, const Instruction *block)
{
    text_add(source, "in gl_PerVertex {");
    for (int i = 0; i < (int)block->operands.count; i++) {
        const char *name = decoration_of(block, i, "BuiltIn");
        text_printf(source, " %s gl_%s%s;", is_same_text(name, "Position") ? "vec4" : "float", name,
                    array_sizes(source->arena, module, operand_of(module, block, (size_t)i)));
    }
    text_add(source, " } gl_in[];\n");
}

const char *partner_compile(const ResourcePlan *plan, Partner *partner, const Disassembly *module, Bytes *compiled)
{
    bool is_geometry = plan->kind == WORKLOAD_VERTEX;
    Text source = {.arena = plan->arena};
    text_add(&source, "#version 450\n#extension GL_EXT_shader_explicit_arithmetic_types : require\n");
    if (is_geometry && built_in_outputs(module))
        redeclare_built_ins(&source, module, variable_type(module, built_in_outputs(module)));
    text_printf(&source, "%s%s%s}\n}\n", text_string(&partner->declarations), is_geometry ? geometry_main : vertex_main,
                text_string(&partner->statements));

    Bytes text = text_bytes(&source);
    demi_result *result =
        demi_compile(NULL, is_geometry ? DEMI_STAGE_GEOMETRY : DEMI_STAGE_VERTEX, "partner", text.data, text.size);
    size_t count;
    const uint32_t *words = demi_result_words(result, &count);
    if (words)
        *compiled = (Bytes){arena_copy(plan->arena, words, count * sizeof *words), count * sizeof *words};

    demi_result_free(result);
    return words ? NULL : "no second stage can be made to match it";
}
