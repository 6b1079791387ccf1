/* Reflects a module's variables, specialization constants and workgroup size.
 *
 * One pass notes the names and decorations of each id and member. A second describes the types in the module's order,
 * each from those before it, so nothing recurses and no cycle can form. */
#include "spirv/inspect/reflect.h"

#include "base/limits.h"
#include "base/map.h"

enum { LIMIT_REFLECTED_MEMBERS = 1 << 20 }; /* of all variables together, nested ones too */
enum { WHOLE = 0 };                         /* otherwise a member's index plus 1 */

typedef struct {
    uint32_t decoration, value;
} Decoration;

/* What is known of an id, or of a member of one. */
typedef struct {
    const SpirvInstruction *definition;
    VECTOR(Decoration) decorations;
    const char *name;
    const demi_variable *type; /* once it is described */
    uint32_t depth, member_total;
    uint32_t reference; /* its place among the referenced blocks, counted from 1 */
    bool is_used, is_builtin;
} Entry;

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    const SpirvModule *module;
    Map entries; /* by id and part */
    VECTOR(const demi_variable *) variables;
    VECTOR(const Entry *) referenced; /* the blocks that buffer references point to */
    demi_reflection *reflection;
    uint32_t entry_point, member_total;
    demi_variable nothing;
} Reflector;

static Entry *entry_of(Reflector *r, uint32_t id, uint32_t part)
{
    static const SpirvInstruction undefined = {0};
    MapValue *slot = map_slot(r->arena, &r->entries, map_pair(id, part));
    if (slot->pointer)
        return slot->pointer;

    const SpirvInstruction *definition = spirv_definition(r->module, id);
    Entry entry = {.definition = definition ? definition : &undefined, .name = "", .type = &r->nothing};
    slot->pointer = arena_copy(r->arena, &entry, sizeof entry);
    return slot->pointer;
}

static Entry *operand(Reflector *r, const SpirvInstruction *instruction, uint32_t index)
{
    return entry_of(r, spirv_word(instruction, index), WHOLE);
}

/* The decoration's first operand, or 0 if it has none; DEMI_ABSENT if there is no such decoration. */
static uint32_t decoration(const Entry *entry, uint32_t wanted)
{
    for (uint32_t i = 0; i < entry->decorations.count; i++)
        if (entry->decorations.items[i].decoration == wanted)
            return entry->decorations.items[i].value;
    return DEMI_ABSENT;
}

static bool is_decorated(const Entry *entry, uint32_t wanted)
{
    return decoration(entry, wanted) != DEMI_ABSENT;
}

static void note_use(void *context, const SpirvInstruction *instruction, uint32_t index)
{
    Reflector *r = context;
    const SpirvInstruction *definition = spirv_definition(r->module, instruction->words[index]);
    if (definition && definition < r->module->code)
        operand(r, instruction, index)->is_used = true;
}

static void note(Reflector *r, const SpirvInstruction *instruction)
{
    uint32_t opcode = instruction->opcode;
    uint32_t of_member = opcode == SpvOpMemberName || opcode == SpvOpMemberDecorate;
    uint32_t id = spirv_word(instruction, 1), part = of_member ? spirv_word(instruction, 2) + 1 : WHOLE;

    if (opcode == SpvOpName || opcode == SpvOpMemberName) {
        entry_of(r, id, part)->name = spirv_read_string(r->arena, instruction, 2 + of_member);
    } else if (opcode == SpvOpDecorate || opcode == SpvOpMemberDecorate) {
        Entry *entry = entry_of(r, id, part);
        enforce_limit(r->diagnostics, 0, entry->decorations.count, LIMIT_DECLARATIONS, "decorations of one id");
        VECTOR_PUSH(r->arena, entry->decorations,
                    (Decoration){spirv_word(instruction, 2 + of_member), spirv_word(instruction, 3 + of_member)});
        entry_of(r, id, WHOLE)->is_builtin |= VECTOR_LAST(entry->decorations).decoration == SpvDecorationBuiltIn;
    } else if (opcode == SpvOpEntryPoint && !r->entry_point) {
        r->entry_point = spirv_word(instruction, 2);
        r->reflection->entry_point = spirv_read_string(r->arena, instruction, 3);
    }
}

/* A specialization constant gives its default. */
static uint32_t constant_value(const Entry *constant)
{
    uint32_t opcode = constant->definition->opcode;
    return opcode == SpvOpConstant || opcode == SpvOpSpecConstant ? spirv_word(constant->definition, 3) : DEMI_ABSENT;
}

static uint32_t size_product(uint32_t a, uint32_t b)
{
    return a == DEMI_ABSENT || b == DEMI_ABSENT ? DEMI_ABSENT : (uint32_t)MIN((uint64_t)a * b, DEMI_ABSENT);
}

/* Describes a variable, member or constant: the description of its type, with its own name and decorations. */
static demi_variable declared(const Entry *entry, const demi_variable *type, demi_variable_kind kind)
{
    demi_variable variable = *type;
    variable.kind = kind;
    variable.name = entry->name;

    variable.location = decoration(entry, SpvDecorationLocation);
    variable.component = decoration(entry, SpvDecorationComponent);
    variable.index = decoration(entry, SpvDecorationIndex);
    variable.set = decoration(entry, SpvDecorationDescriptorSet);
    variable.binding = decoration(entry, SpvDecorationBinding);
    variable.attachment = decoration(entry, SpvDecorationInputAttachmentIndex);
    variable.constant_id = decoration(entry, SpvDecorationSpecId);
    variable.offset = decoration(entry, SpvDecorationOffset);
    variable.matrix_stride = decoration(entry, SpvDecorationMatrixStride);
    variable.is_row_major = is_decorated(entry, SpvDecorationRowMajor);
    variable.is_read_only |= is_decorated(entry, SpvDecorationNonWritable);
    variable.is_write_only |= is_decorated(entry, SpvDecorationNonReadable);
    variable.is_used = entry->is_used;

    if (variable.columns > 1 && variable.array_depth == 0)
        variable.size = size_product(variable.matrix_stride, variable.is_row_major ? variable.rows : variable.columns);
    return variable;
}

static const demi_variable *keep(Reflector *r, demi_variable variable)
{
    return arena_copy(r->arena, &variable, sizeof variable);
}

/* Counts a part into the type that holds it, and enforces the limits on that type. */
static void contain(Reflector *r, Entry *entry, const Entry *part)
{
    entry->depth = MAX(entry->depth, part->depth + 1);
    entry->member_total += part->member_total;
    entry->is_builtin |= part->is_builtin;
    enforce_limit(r->diagnostics, 0, entry->depth, LIMIT_TYPE_DEPTH, "levels in a type");
    enforce_limit(r->diagnostics, 0, entry->member_total, LIMIT_TYPE_MEMBERS, "members in a type");
}

static demi_variable describe_array(Reflector *r, Entry *entry)
{
    const Entry *element = operand(r, entry->definition, 2);
    demi_variable type = *element->type;
    contain(r, entry, element);

    uint32_t *sizes = ARENA_ARRAY(r->arena, uint32_t, type.array_depth + 1);
    sizes[0] = entry->definition->opcode == SpvOpTypeArray ? constant_value(operand(r, entry->definition, 3)) : 0;
    for (size_t i = 0; i < type.array_depth; i++)
        sizes[i + 1] = type.array_sizes[i];
    type.array_sizes = sizes;
    type.array_depth++;

    type.array_stride = decoration(entry, SpvDecorationArrayStride);
    if (type.kind != DEMI_VARIABLE_UNIFORM_BUFFER && type.kind != DEMI_VARIABLE_STORAGE_BUFFER)
        type.size = size_product(type.array_stride, sizes[0]);
    return type;
}

static demi_variable describe_struct(Reflector *r, Entry *entry)
{
    demi_variable type = r->nothing;
    type.member_count = MAX(entry->definition->count, 2) - 2;
    const demi_variable **members = ARENA_ARRAY(r->arena, const demi_variable *, type.member_count);
    uint64_t end = 0;
    type.is_read_only = type.is_write_only = type.member_count > 0;

    for (uint32_t i = 0; i < type.member_count; i++) {
        const Entry *part = operand(r, entry->definition, i + 2);
        entry->member_total++;
        contain(r, entry, part);

        demi_variable member =
            declared(entry_of(r, entry->definition->result, i + 1), part->type, DEMI_VARIABLE_MEMBER);
        member.size = member.offset == DEMI_ABSENT ? DEMI_ABSENT : member.size;

        end = MAX(end, (uint64_t)member.offset + member.size);
        type.is_read_only &= member.is_read_only;
        type.is_write_only &= member.is_write_only;
        members[i] = keep(r, member);
    }

    type.members = members;
    type.type = entry->name;
    type.size = (uint32_t)MIN(end, DEMI_ABSENT);
    if (is_decorated(entry, SpvDecorationBufferBlock))
        type.kind = DEMI_VARIABLE_STORAGE_BUFFER;
    else if (is_decorated(entry, SpvDecorationBlock))
        type.kind = DEMI_VARIABLE_UNIFORM_BUFFER;
    return type;
}

static demi_variable describe_named(Reflector *r, const char *name, demi_variable_kind kind, uint32_t size)
{
    demi_variable type = r->nothing;
    type.type = name;
    type.kind = kind;
    type.size = size;
    return type;
}

static demi_variable describe_image(Reflector *r, const SpirvInstruction *image, bool is_combined)
{
    return spirv_describe_image(r->arena, image, operand(r, image, 2)->type, is_combined);
}

/* A buffer reference has its block's name and index, but not its members, since they may lead back to it. */
static demi_variable describe_pointer(Reflector *r, const SpirvInstruction *pointer)
{
    Entry *block = operand(r, pointer, 3);
    demi_variable type = describe_named(r, block->name, DEMI_VARIABLE_UNIFORM, sizeof(uint64_t));
    if (spirv_word(pointer, 2) != SpvStorageClassPhysicalStorageBuffer || !is_decorated(block, SpvDecorationBlock))
        return type;

    if (!block->reference) {
        VECTOR_PUSH(r->arena, r->referenced, block);
        block->reference = r->referenced.count;
    }
    type.reference = block->reference - 1;
    return type;
}

static demi_variable describe(Reflector *r, Entry *entry)
{
    const SpirvInstruction *instruction = entry->definition;
    switch ((uint32_t)instruction->opcode) {
    case SpvOpTypeBool:
    case SpvOpTypeInt:
    case SpvOpTypeFloat:
        return spirv_describe_scalar(r->arena, instruction);
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
        contain(r, entry, operand(r, instruction, 2));
        return spirv_describe_numeric(r->arena, operand(r, instruction, 2)->type, spirv_word(instruction, 3),
                                      instruction->opcode == SpvOpTypeMatrix);
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
        return describe_array(r, entry);
    case SpvOpTypeStruct:
        return describe_struct(r, entry);
    case SpvOpTypeImage:
        return describe_image(r, instruction, false);
    case SpvOpTypeSampledImage:
        return describe_image(r, operand(r, instruction, 2)->definition, true);
    case SpvOpTypeSampler:
        return describe_named(r, "sampler", DEMI_VARIABLE_SAMPLER, DEMI_ABSENT);
    case SpvOpTypeAccelerationStructureKHR:
        return describe_named(r, "accelerationStructureEXT", DEMI_VARIABLE_ACCELERATION_STRUCTURE, DEMI_ABSENT);
    case SpvOpTypeTensorARM:
        return describe_named(r, "tensorARM", DEMI_VARIABLE_TENSOR, DEMI_ABSENT);
    case SpvOpTypePointer:
        return describe_pointer(r, instruction);
    default:
        return r->nothing;
    }
}

static void count_members(Reflector *r, const Entry *type)
{
    r->member_total += type->member_total;
    enforce_limit(r->diagnostics, 0, r->member_total, LIMIT_REFLECTED_MEMBERS, "members to reflect");
}

/* A block may be declared after the references to it, so this comes last. */
static void add_references(Reflector *r)
{
    const demi_variable **blocks = ARENA_ARRAY(r->arena, const demi_variable *, r->referenced.count);
    for (uint32_t i = 0; i < r->referenced.count; i++) {
        demi_variable block = *r->referenced.items[i]->type;
        block.kind = DEMI_VARIABLE_STORAGE_BUFFER;
        count_members(r, r->referenced.items[i]);
        blocks[i] = keep(r, block);
    }

    r->reflection->references = blocks;
    r->reflection->reference_count = r->referenced.count;
}

static void add_variable(Reflector *r, const Entry *entry)
{
    enum { OF_TYPE = DEMI_VARIABLE_MEMBER }; /* the variable's type decides its kind */
    static const uint32_t kinds[][2] = {
        {SpvStorageClassInput, DEMI_VARIABLE_INPUT},
        {SpvStorageClassOutput, DEMI_VARIABLE_OUTPUT},
        {SpvStorageClassUniform, OF_TYPE},
        {SpvStorageClassUniformConstant, OF_TYPE},
        {SpvStorageClassTileAttachmentQCOM, OF_TYPE},
        {SpvStorageClassStorageBuffer, DEMI_VARIABLE_STORAGE_BUFFER},
        {SpvStorageClassAtomicCounter, DEMI_VARIABLE_ATOMIC_COUNTER},
        {SpvStorageClassPushConstant, DEMI_VARIABLE_PUSH_CONSTANTS},
        {SpvStorageClassShaderRecordBufferKHR, DEMI_VARIABLE_SHADER_RECORD},
    };

    const Entry *type = operand(r, operand(r, entry->definition, 1)->definition, 3);
    if (entry->is_builtin || type->is_builtin)
        return;

    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i][0] != spirv_word(entry->definition, 3))
            continue;

        demi_variable_kind kind = kinds[i][1] == OF_TYPE ? type->type->kind : (demi_variable_kind)kinds[i][1];
        demi_variable variable = declared(entry, type->type, kind);
        variable.size = variable.member_count ? variable.size : DEMI_ABSENT;

        count_members(r, type);
        VECTOR_PUSH(r->arena, r->variables, keep(r, variable));
    }
}

static void add_constant(Reflector *r, const Entry *entry)
{
    const SpirvInstruction *instruction = entry->definition;
    demi_variable constant = declared(entry, operand(r, instruction, 1)->type, DEMI_VARIABLE_SPECIALIZATION_CONSTANT);
    constant.default_bits = instruction->opcode == SpvOpSpecConstantTrue
                                ? 1
                                : (uint64_t)spirv_word(instruction, 4) << 32 | spirv_word(instruction, 3);
    constant.default_bits &= constant.width < 64 ? (UINT64_C(1) << constant.width) - 1 : UINT64_MAX;
    VECTOR_PUSH(r->arena, r->variables, keep(r, constant));
}

/* The three operands from word 3 are the sizes, or their ids. */
static void set_workgroup_size(Reflector *r, const SpirvInstruction *instruction, bool are_ids)
{
    for (uint32_t i = 0; i < 3; i++) {
        const Entry *constant = are_ids ? operand(r, instruction, 3 + i) : NULL;
        r->reflection->workgroup_size[i] = constant ? constant_value(constant) : spirv_word(instruction, 3 + i);
        r->reflection->workgroup_size_ids[i] = constant ? decoration(constant, SpvDecorationSpecId) : DEMI_ABSENT;
    }
}

static void interpret(Reflector *r, const SpirvInstruction *instruction)
{
    uint32_t opcode = instruction->opcode, mode = spirv_word(instruction, 2);
    bool is_mode = opcode == SpvOpExecutionMode || opcode == SpvOpExecutionModeId;
    bool is_size = mode == SpvExecutionModeLocalSize || mode == SpvExecutionModeLocalSizeId;
    if (is_mode && is_size && spirv_word(instruction, 1) == r->entry_point)
        set_workgroup_size(r, instruction, mode == SpvExecutionModeLocalSizeId);

    Id id = opcode == SpvOpTypeForwardPointer ? spirv_word(instruction, 1) : instruction->result;
    if (!id)
        return;

    Entry *entry = entry_of(r, id, WHOLE);
    if (opcode == SpvOpVariable)
        add_variable(r, entry);
    else if (decoration(entry, SpvDecorationBuiltIn) == SpvBuiltInWorkgroupSize)
        set_workgroup_size(r, instruction, true);
    else if (is_decorated(entry, SpvDecorationSpecId))
        add_constant(r, entry);
    else if (!instruction->type && entry->type == &r->nothing)
        entry->type = keep(r, describe(r, entry));
}

demi_reflection *spirv_reflect(Diagnostics *diagnostics, const SpirvModule *module)
{
    Reflector r = {
        .arena = diagnostics->arena, .diagnostics = diagnostics, .module = module, .nothing = spirv_describe_nothing()};
    r.reflection = ARENA_NEW(r.arena, demi_reflection);
    *r.reflection = (demi_reflection){.entry_point = "", .workgroup_size_ids = {DEMI_ABSENT, DEMI_ABSENT, DEMI_ABSENT}};

    for (const SpirvInstruction *instruction = module->instructions; instruction < module->code; instruction++)
        note(&r, instruction);
    for (const SpirvInstruction *instruction = module->code; instruction < module->end; instruction++)
        spirv_visit_ids(module, instruction, note_use, &r);
    for (const SpirvInstruction *instruction = module->instructions; instruction < module->code; instruction++)
        interpret(&r, instruction);
    add_references(&r);

    r.reflection->variables = r.variables.items;
    r.reflection->variable_count = r.variables.count;
    return r.reflection;
}
