/* Which of Vulkan's rules the layouts of blocks keep ("Offset and Stride Assignment"), and the size of shared memory.
 *
 * Types are measured in the module's order, each from those before it, so no cycle can form. A layout that keeps none
 * of the rules below is taken to keep the scalar ones, since otherwise the module is invalid. */
#include "spirv/inspect/survey.h"

#include "base/map.h"

#include <stdlib.h>

/* A set of rules is the plain one, for storage buffers in Vulkan 1.0, with any of these changes. */
enum {
    EXTENDED = 1, /* arrays, matrices and structs are aligned to 16 bytes, as in a uniform block */
    RELAXED = 2,  /* a vector is aligned as its components are, but must not straddle 16 bytes */
    RULE_SETS = 4,
};

/* Sizes saturate at this value, which also stands for a size that is not known. */
#define TOO_LARGE ((uint64_t)DEMI_ABSENT)

typedef struct {
    uint64_t size;        /* to its last byte, by its offsets and strides */
    uint64_t packed_size; /* by std430's rules, for a type that has no offsets or strides */
    uint32_t scalar_alignment, base_alignment;
    bool is_vector, is_aggregate;
    uint8_t broken_rules;  /* a bit for each set */
    uint16_t straddles_at; /* bit N: at N bytes past a multiple of 16, some vector in it straddles */
} Layout;

typedef struct {
    Id type;
    uint32_t offset, matrix_stride;
    bool is_row_major;
} Member;

typedef struct {
    Survey *survey;
    Map structs; /* their layouts, by id */
} Layouts;

static uint64_t round_up(uint64_t size, uint32_t alignment)
{
    return (size + alignment - 1) / alignment * alignment;
}

static uint32_t alignment_of(const Layout *layout, unsigned rules)
{
    if (layout->is_vector && rules & RELAXED)
        return layout->scalar_alignment;
    if (layout->is_aggregate && rules & EXTENDED)
        return (uint32_t)round_up(layout->base_alignment, 16);
    return layout->base_alignment;
}

/* Rotates a part's `straddles_at`, to give the bits for a struct or array that holds the part at this offset. */
static uint16_t straddles_from(const Layout *part, uint64_t offset)
{
    uint32_t twice = (uint32_t)part->straddles_at << 16 | part->straddles_at;
    return (uint16_t)(twice >> offset % 16);
}

static Layout scalar_layout(uint32_t bits)
{
    uint32_t size = MIN(MAX(bits / 8, 1), 8);
    return (Layout){.size = size, .packed_size = size, .scalar_alignment = size, .base_alignment = size};
}

/* A vector of more than four components is aligned as one of four. */
static Layout vector_layout(Layout scalar, uint32_t count)
{
    Layout layout = scalar;
    layout.is_vector = true;
    layout.size = layout.packed_size = MIN(scalar.size * count, TOO_LARGE);
    layout.base_alignment *= count == 2 ? 2 : 4;

    for (unsigned start = 1; start < 16; start++)
        if (start + layout.size > 16)
            layout.straddles_at |= (uint16_t)(1U << start);
    return layout;
}

static Layout array_layout(Layout element, uint32_t count, uint32_t stride)
{
    Layout layout = element;
    layout.is_vector = false;
    layout.is_aggregate = true;
    layout.size = MIN((uint64_t)stride * (MAX(count, 1) - 1) + element.size, TOO_LARGE);
    layout.packed_size = MIN(MIN(round_up(element.packed_size, element.base_alignment), TOO_LARGE) * count, TOO_LARGE);

    for (unsigned rules = 0; rules < RULE_SETS; rules++)
        if (stride % alignment_of(&layout, rules))
            layout.broken_rules |= (uint8_t)(1U << rules);
    for (uint64_t i = 1; i < MIN(count, 16); i++)
        layout.straddles_at |= straddles_from(&element, i * stride);
    return layout;
}

static uint32_t decoration_value(const Survey *s, const SpirvInstruction *type, uint32_t decoration)
{
    const SpirvInstruction *found = spirv_find_decoration(s->module, type->result, decoration);
    return found ? spirv_word(found, 3) : 0;
}

/* A matrix is laid out as an array of its columns, or of its rows. */
static Layout matrix_layout(const Survey *s, const SpirvInstruction *matrix, const Member *member)
{
    const SpirvInstruction *column = survey_part(s, matrix);
    Layout scalar = scalar_layout(spirv_word(survey_part(s, column), 2));
    uint32_t columns = spirv_word(matrix, 3), rows = spirv_word(column, 3);
    if (member->is_row_major)
        return array_layout(vector_layout(scalar, columns), rows, member->matrix_stride);
    return array_layout(vector_layout(scalar, rows), columns, member->matrix_stride);
}

static Layout element_layout(const Layouts *layouts, const SpirvInstruction *type, const Member *member)
{
    const Survey *s = layouts->survey;
    const Layout *measured = map_get(&layouts->structs, type->result).pointer;
    if (measured)
        return *measured;

    const SpirvInstruction *scalar = type->opcode == SpvOpTypeVector ? survey_part(s, type) : type;
    Layout layout = scalar_layout(scalar->opcode == SpvOpTypeBool ? 32 : spirv_word(scalar, 2));
    switch (type->opcode) {
    case SpvOpTypeBool:
    case SpvOpTypeInt:
    case SpvOpTypeFloat:
        return layout;
    case SpvOpTypeVector:
        return vector_layout(layout, spirv_word(type, 3));
    case SpvOpTypeMatrix:
        return matrix_layout(s, type, member);
    case SpvOpTypePointer:
        return scalar_layout(64);
    default:
        return (Layout){.packed_size = TOO_LARGE, .scalar_alignment = 1, .base_alignment = 1};
    }
}

/* How a matrix is laid out is said by the member that holds it, so arrays are measured for each member. */
static Layout layout_of(const Layouts *layouts, const SpirvInstruction *type, const Member *member, unsigned depth)
{
    const Survey *s = layouts->survey;
    if (!survey_is_array(type) || depth == LIMIT_TYPE_DEPTH)
        return element_layout(layouts, type, member);

    uint32_t count = survey_value(s, spirv_word(type, 3));
    Layout element = layout_of(layouts, survey_part(s, type), member, depth + 1);
    Layout layout = array_layout(element, count, decoration_value(s, type, SpvDecorationArrayStride));
    if (count == DEMI_ABSENT)
        layout.size = TOO_LARGE;
    return layout;
}

static int compare_offsets(const void *one, const void *other)
{
    uint32_t a = ((const Member *)one)->offset, b = ((const Member *)other)->offset;
    return (a > b) - (a < b);
}

/* In the order of their offsets, if they have any. */
static Member *members_of(const Survey *s, const SpirvInstruction *type, uint32_t count)
{
    Member *members = ARENA_ARRAY(s->arena, Member, count + 1);
    for (uint32_t i = 0; i < count; i++)
        members[i].type = type->words[i + 2];

    bool has_offsets = false;
    const SpirvInstruction *annotation = spirv_first_annotation(s->module, type->result);
    for (; annotation; annotation = spirv_next_annotation(s->module, annotation)) {
        if (annotation->opcode != SpvOpMemberDecorate || spirv_word(annotation, 2) >= count)
            continue;

        Member *member = &members[spirv_word(annotation, 2)];
        uint32_t decoration = spirv_word(annotation, 3);
        if (decoration == SpvDecorationOffset)
            member->offset = spirv_word(annotation, 4);
        if (decoration == SpvDecorationMatrixStride)
            member->matrix_stride = spirv_word(annotation, 4);
        member->is_row_major |= decoration == SpvDecorationRowMajor;
        has_offsets |= decoration == SpvDecorationOffset;
    }

    if (has_offsets)
        qsort(members, count, sizeof *members, compare_offsets);
    return members;
}

/* `free_from` is, for each set of rules, the first offset past the members before and their padding. */
static void add_member(Layout *whole, const Layout *part, uint32_t offset, uint64_t *free_from)
{
    for (unsigned rules = 0; rules < RULE_SETS; rules++) {
        uint32_t alignment = alignment_of(part, rules);
        if (offset % alignment || offset < free_from[rules])
            whole->broken_rules |= (uint8_t)(1U << rules);

        /* Where a length is not known, neither is the padding. */
        if (part->size < TOO_LARGE)
            free_from[rules] = round_up(offset + part->size, part->is_aggregate ? alignment : 1);
    }

    whole->broken_rules |= part->broken_rules;
    whole->straddles_at |= straddles_from(part, offset);
    whole->scalar_alignment = MAX(whole->scalar_alignment, part->scalar_alignment);
    whole->base_alignment = MAX(whole->base_alignment, part->base_alignment);
    whole->size = MIN(MAX(whole->size, offset + part->size), TOO_LARGE);
    whole->packed_size = MIN(round_up(whole->packed_size, part->base_alignment) + part->packed_size, TOO_LARGE);
}

static void measure_struct(Layouts *layouts, const SpirvInstruction *type)
{
    Survey *s = layouts->survey;
    uint32_t count = MAX(type->count, 2) - 2U;
    const Member *members = members_of(s, type, count);

    Layout layout = {.scalar_alignment = 1, .base_alignment = 1, .is_aggregate = true};
    uint64_t free_from[RULE_SETS] = {0};
    for (uint32_t i = 0; i < count; i++) {
        const SpirvInstruction *member_type = spirv_definition(s->module, members[i].type);
        if (!member_type)
            continue;
        Layout part = layout_of(layouts, member_type, &members[i], 0);
        add_member(&layout, &part, members[i].offset, free_from);
    }

    layout.packed_size = MIN(round_up(layout.packed_size, layout.base_alignment), TOO_LARGE);
    map_slot(s->arena, &layouts->structs, type->result)->pointer = arena_copy(s->arena, &layout, sizeof layout);
}

static bool keeps(const Layout *layout, unsigned rules)
{
    bool straddles = rules & RELAXED && layout->straddles_at & 1;
    return !(layout->broken_rules >> rules & 1) && !straddles;
}

static void survey_block(Survey *s, Id id, const Layout *layout, uint32_t storage_class, bool is_uniform)
{
    bool is_shared = storage_class == SpvStorageClassWorkgroup;
    if (!keeps(layout, RELAXED)) {
        survey_add(s, id, "a scalar layout",
                   is_shared ? "workgroupMemoryExplicitLayoutScalarBlockLayout" : "scalarBlockLayout");
        return;
    }

    if (is_uniform && !keeps(layout, RELAXED | EXTENDED))
        survey_add_use(s, (Use){"a uniform block that is not std140",
                                {"uniformBufferStandardLayout", "scalarBlockLayout"},
                                SPIRV_NONE,
                                id});

    /* SPIR-V 1.1 needs Vulkan 1.1, which has the relaxed rules. */
    if (!keeps(layout, 0) && spirv_module_version(s->module) == 0)
        survey_add_use(s, (Use){"a vector that is aligned as a scalar",
                                {"VK_KHR_relaxed_block_layout", "VK_VERSION_1_1 or scalarBlockLayout"},
                                SPIRV_NONE,
                                id});
}

static bool has_layout(const Survey *s, uint32_t storage_class, const SpirvInstruction *type)
{
    switch (storage_class) {
    case SpvStorageClassPhysicalStorageBuffer:
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassPushConstant:
    case SpvStorageClassShaderRecordBufferKHR:
        return true;
    case SpvStorageClassWorkgroup:
        return spirv_find_decoration(s->module, type->result, SpvDecorationBlock) != NULL;
    default:
        return false;
    }
}

/* `holder` is a variable, or the type of a buffer reference. */
static void survey_holder(const Layouts *layouts, const SpirvInstruction *holder, const SpirvInstruction *pointer)
{
    Survey *s = layouts->survey;
    uint32_t storage_class = spirv_word(pointer, 2);
    const SpirvInstruction *type = survey_without_arrays(s, survey_operand(s, pointer, 3));
    const Layout *layout = map_get(&layouts->structs, type->result).pointer;
    if (!layout || !has_layout(s, storage_class, type))
        return;

    bool is_uniform = storage_class == SpvStorageClassUniform &&
                      !spirv_find_decoration(s->module, type->result, SpvDecorationBufferBlock);
    survey_block(s, holder->result, layout, storage_class, is_uniform);
}

/* Shared blocks all lie at the same address, and other shared variables follow each other ("Workgroup" scope). */
static uint64_t add_shared(const Layouts *layouts, const SpirvInstruction *variable, uint64_t bytes)
{
    const Survey *s = layouts->survey;
    const SpirvInstruction *type = survey_held_type(s, variable);
    Layout layout = layout_of(layouts, type, &(Member){0}, 0);
    if (has_layout(s, SpvStorageClassWorkgroup, type))
        return MAX(bytes, layout.size);
    return MIN(round_up(bytes, layout.base_alignment) + layout.packed_size, TOO_LARGE);
}

void survey_layouts(Survey *s)
{
    const SpirvModule *module = s->module;
    Layouts layouts = {.survey = s};
    for (const SpirvInstruction *global = module->instructions; global < module->code; global++)
        if (global->opcode == SpvOpTypeStruct)
            measure_struct(&layouts, global);

    uint64_t shared_bytes = 0;
    for (const SpirvInstruction *global = module->instructions; global < module->code; global++) {
        if (global->opcode == SpvOpTypePointer && spirv_word(global, 2) == SpvStorageClassPhysicalStorageBuffer)
            survey_holder(&layouts, global, global);
        if (global->opcode != SpvOpVariable || global->result >= module->bound)
            continue;

        survey_holder(&layouts, global, survey_operand(s, global, 1));
        if (spirv_word(global, 3) == SpvStorageClassWorkgroup && s->is_named[global->result])
            shared_bytes = add_shared(&layouts, global, shared_bytes);
    }
    s->shared_bytes = (uint32_t)shared_bytes;
}
