/* Finding the blocks to pack, giving their variables new types, and removing the types that they no longer need. */
#include "halves/packed/packer.h"

enum { VECTOR_SIZE = 16 };

static bool is_array(const SpirvInstruction *type)
{
    return type->opcode == SpvOpTypeArray || type->opcode == SpvOpTypeRuntimeArray;
}

/* Whether `marks`, which is indexed by id, is true for the type of one of this type's parts. */
static bool has_marked_part(const bool *marks, const SpirvInstruction *type)
{
    if (type->opcode == SpvOpTypeVector || type->opcode == SpvOpTypeMatrix || is_array(type))
        return marks[spirv_word(type, 2)];

    for (uint32_t i = 2; type->opcode == SpvOpTypeStruct && i < type->count; i++)
        if (marks[type->words[i]])
            return true;
    return false;
}

static bool holds_16_bits(const Packer *packer, const SpirvInstruction *type)
{
    if (type->opcode == SpvOpTypeInt || type->opcode == SpvOpTypeFloat)
        return spirv_word(type, 2) == 16;
    return has_marked_part(packer->holds_16_bits, type);
}

static bool holds_long_vector(const Packer *packer, const SpirvInstruction *type)
{
    if (type->opcode == SpvOpTypeVector)
        return spirv_word(type, 3) < 2 || spirv_word(type, 3) > 4;
    return has_marked_part(packer->holds_long_vector, type);
}

/* The offset just past a value. */
static uint32_t end_of(Packer *packer, Address value)
{
    uint32_t count = packer_part_count(packer, value.type, value.at);
    if (count == 0) {
        unsigned width = shape_of_type(&packer->rewriter, value.type).width;
        return value.offset + (width ? width / 8 : (unsigned)sizeof(uint64_t));
    }

    uint32_t end = 0;
    bool is_struct = packer_definition(packer, value.type)->opcode == SpvOpTypeStruct;
    for (uint32_t i = is_struct ? 0 : count - 1; i < count; i++) {
        uint32_t part_end = end_of(packer, address_of_part(packer, value, i));
        end = MAX(end, part_end);
    }
    return end;
}

static uint32_t start_of(Packer *packer, Address block)
{
    uint32_t start = UINT32_MAX;
    for (uint32_t i = 0; i < packer_part_count(packer, block.type, block.at); i++) {
        uint32_t offset = address_of_part(packer, block, i).offset;
        start = MIN(start, offset);
    }
    return start / WORD_SIZE * WORD_SIZE;
}

/* The array is readonly or writeonly if all the members were, and coherent or volatile if any member was. */
static void inherit_qualifiers(Packer *packer, const SpirvInstruction *old, Id block)
{
    static const struct {
        uint32_t decoration;
        bool needs_all;
    } qualifiers[] = {{SpvDecorationNonWritable, true},
                      {SpvDecorationNonReadable, true},
                      {SpvDecorationCoherent, false},
                      {SpvDecorationVolatile, false}};

    const SpirvModule *module = &packer->rewriter.module;
    for (size_t i = 0; i < COUNT_OF(qualifiers); i++) {
        uint32_t count = 0;
        for (const SpirvInstruction *note = spirv_first_annotation(module, old->result); note;
             note = spirv_next_annotation(module, note))
            count += note->opcode == SpvOpMemberDecorate && spirv_word(note, 3) == qualifiers[i].decoration;

        if (count >= (qualifiers[i].needs_all ? old->count - 2U : 1))
            SPIRV_EMIT(packer->rewriter.b, SECTION_DECORATIONS, SpvOpMemberDecorate, block, 0,
                       qualifiers[i].decoration);
    }
}

static Id declare_words(Packer *packer, PackedBlock *block, Address whole, bool is_buffer)
{
    Builder *b = packer->rewriter.b;
    uint32_t stride = block->is_in_vectors ? VECTOR_SIZE : WORD_SIZE;
    Id element = emit_uint_type(b, stride / WORD_SIZE), array = spirv_new_id(b);
    if (block->storage_class == SpvStorageClassPushConstant)
        block->first_offset = start_of(packer, whole);

    if (is_buffer)
        SPIRV_EMIT(b, SECTION_GLOBALS, SpvOpTypeRuntimeArray, array, element);
    else
        SPIRV_EMIT(b, SECTION_GLOBALS, SpvOpTypeArray, array, element,
                   emit_uint(b, (end_of(packer, whole) - block->first_offset + stride - 1) / stride));
    SPIRV_DECORATE(b, array, SpvDecorationArrayStride, stride);
    return array;
}

static void declare_block(Packer *packer, PackedBlock *block, Address whole)
{
    Builder *b = packer->rewriter.b;
    bool is_buffer_block = spirv_find_decoration(&packer->rewriter.module, whole.type, SpvDecorationBufferBlock);
    bool is_buffer = is_buffer_block || block->storage_class == SpvStorageClassStorageBuffer;
    block->is_in_vectors = block->storage_class == SpvStorageClassUniform && !is_buffer;

    Id array = declare_words(packer, block, whole, is_buffer);
    block->type = spirv_new_id(b);
    SPIRV_EMIT(b, SECTION_GLOBALS, SpvOpTypeStruct, block->type, array);
    SPIRV_DECORATE(b, block->type, is_buffer_block ? SpvDecorationBufferBlock : SpvDecorationBlock);
    SPIRV_EMIT(b, SECTION_DECORATIONS, SpvOpMemberDecorate, block->type, 0, SpvDecorationOffset, block->first_offset);
    inherit_qualifiers(packer, packer_definition(packer, whole.type), block->type);
    spirv_member_name(b, block->type, 0, "words");
}

/* The variable's new pointer type, which keeps any array of blocks. */
static Id pointer_to(Packer *packer, const PackedBlock *block, const SpirvInstruction *old)
{
    Builder *b = packer->rewriter.b;
    Id type = block->type;
    if (old->opcode == SpvOpTypeArray)
        type = SPIRV_TYPE(b, SpvOpTypeArray, type, spirv_word(old, 3));
    else if (old->opcode == SpvOpTypeRuntimeArray)
        type = SPIRV_TYPE(b, SpvOpTypeRuntimeArray, type);
    return SPIRV_TYPE(b, SpvOpTypePointer, block->storage_class, type);
}

static void add_block(Packer *packer, const SpirvInstruction *variable, const SpirvInstruction *type)
{
    Builder *b = packer->rewriter.b;
    if (packer->holds_long_vector[type->result])
        packer_refuse(packer, b->at, "pack a block that holds a long vector");

    PackedBlock *block = ARENA_NEW(b->arena, PackedBlock);
    *block = (PackedBlock){.variable = variable->result, .storage_class = spirv_word(variable, 3)};
    Address address = {.block = block, .type = type->result, .alignment = VECTOR_SIZE, .at = b->at};
    packer->addresses[variable->result] = address;
    VECTOR_PUSH(b->arena, packer->blocks, block);

    address.type = is_array(type) ? spirv_word(type, 2) : type->result;
    declare_block(packer, block, address);
    variable->words[1] = pointer_to(packer, block, type);
}

static void consider_variable(Packer *packer, const SpirvInstruction *variable)
{
    const SpirvInstruction *type = packer_definition(packer, pointee_of(&packer->rewriter, variable->result));
    Location at = packer->rewriter.b->at;
    if (!type || !packer->holds_16_bits[type->result])
        return;

    switch (spirv_word(variable, 3)) {
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassPushConstant:
        add_block(packer, variable, type);
        return;
    case SpvStorageClassInput:
    case SpvStorageClassOutput:
        packer_refuse(packer, at,
                      "keep a 16-bit stage variable, which has no words to go through: make it 32 bits wide");
    case SpvStorageClassWorkgroup:
        if (spirv_find_decoration(&packer->rewriter.module, type->result, SpvDecorationBlock))
            packer_refuse(packer, at, "pack a shared block");
        return;
    default:
        return;
    }
}

/* A buffer in a descriptor heap has no variable, so only the code shows it. */
static void refuse_heap_buffers(Packer *packer)
{
    Rewriter *rewriter = &packer->rewriter;
    for (const SpirvInstruction *next = rewriter->module.code; next < rewriter->module.end; next++) {
        if ((uint32_t)next->opcode != SpvOpBufferPointerEXT)
            continue;

        rewriter_locate(rewriter, next);
        if (packer->holds_16_bits[spirv_word(spirv_definition(&rewriter->module, next->type), 3)])
            packer_refuse(packer, rewriter->b->at, "pack a buffer that lies in a descriptor heap");
    }
}

void blocks_find(Packer *packer)
{
    Rewriter *rewriter = &packer->rewriter;
    packer->holds_16_bits = ARENA_ARRAY(rewriter->b->arena, bool, rewriter->module.bound);
    packer->holds_long_vector = ARENA_ARRAY(rewriter->b->arena, bool, rewriter->module.bound);

    for (const SpirvInstruction *next = rewriter->module.instructions; next < rewriter->module.code; next++) {
        rewriter_locate(rewriter, next);
        packer->holds_16_bits[next->result] = holds_16_bits(packer, next);
        packer->holds_long_vector[next->result] = holds_long_vector(packer, next);

        bool is_reference =
            next->opcode == SpvOpTypePointer && spirv_word(next, 2) == SpvStorageClassPhysicalStorageBuffer;
        if (is_reference && packer->holds_16_bits[spirv_word(next, 3)])
            packer_refuse(packer, rewriter->b->at, "pack what a buffer reference points to");
        if (next->opcode == SpvOpVariable)
            consider_variable(packer, next);
    }
    refuse_heap_buffers(packer);
}

/* Replacing */

typedef struct {
    const Packer *packer;
    SpirvModule module; /* as it is now */
    bool *is_used;      /* by id */
} Sweep;

/* A SpirvIdVisitor. */
static void mark_used(void *context, const SpirvInstruction *user, uint32_t word)
{
    Sweep *sweep = context;
    sweep->is_used[user->words[word]] = true;
}

/* Whether it is a type that holds 16-bit scalars, or a pointer to one. Such a type is removed if nothing uses it. */
static bool may_go(const Sweep *sweep, const SpirvInstruction *global)
{
    Id type = global->opcode == SpvOpTypePointer ? spirv_word(global, 3) : global->result;
    bool is_narrow = type < sweep->packer->rewriter.module.bound && sweep->packer->holds_16_bits[type];
    return is_narrow && global->result && !global->type;
}

/* A type comes before all that use it, so one pass backwards finds those that are left unused. */
static void find_used(Sweep *sweep)
{
    for (const SpirvInstruction *next = sweep->module.end; next-- != sweep->module.instructions;) {
        if (spirv_is_annotation(next->opcode) || (may_go(sweep, next) && !sweep->is_used[next->result]))
            continue;

        sweep->is_used[next->result] = sweep->is_used[next->type] = true;
        spirv_visit_ids(&sweep->module, next, mark_used, sweep);
    }
}

/* Two InstructionTests. */

static bool annotates_unused(void *context, const uint32_t *words)
{
    const Sweep *sweep = context;
    return spirv_is_annotation(words[0] & 0xFFFF) && !sweep->is_used[words[1]];
}

static bool declares_unused(void *context, const uint32_t *words)
{
    const Sweep *sweep = context;
    uint32_t opcode = words[0] & 0xFFFF;
    return opcode >= SpvOpTypeInt && opcode <= SpvOpTypePointer && !sweep->is_used[words[1]];
}

/* A variable has to follow its new type, and what describes it to debuggers has to follow the variable. */
static bool has_to_move(const Packer *packer, const SpirvInstruction *global)
{
    if (global->opcode == SpvOpVariable)
        return packer->addresses[global->result].block != NULL;

    for (uint32_t i = first_value_word(global); global->opcode == SpvOpExtInst && i < global->count; i++)
        if (packer->addresses[global->words[i]].block)
            return true;
    return false;
}

/* An InstructionTest. */
static bool is_moved(void *context, const uint32_t *words)
{
    const Packer *packer = context;
    uint32_t opcode = words[0] & 0xFFFF;
    return (opcode == SpvOpVariable || opcode == SpvOpExtInst) &&
           has_to_move(packer, packer_definition(packer, words[2]));
}

void blocks_replace(Packer *packer)
{
    Rewriter *rewriter = &packer->rewriter;
    Builder *b = rewriter->b;
    rewriter_filter(rewriter, SECTION_GLOBALS, is_moved, packer);
    for (const SpirvInstruction *next = rewriter->module.instructions; next < rewriter->module.code; next++)
        if (has_to_move(packer, next))
            spirv_add_words(b, &b->sections[SECTION_GLOBALS], next->words, next->count);

    Sweep sweep = {packer, spirv_module_read(b->arena, spirv_snapshot(b)), ARENA_ARRAY(b->arena, bool, spirv_bound(b))};
    find_used(&sweep);
    rewriter_filter(rewriter, SECTION_NAMES, annotates_unused, &sweep);
    rewriter_filter(rewriter, SECTION_DECORATIONS, annotates_unused, &sweep);
    rewriter_filter(rewriter, SECTION_GLOBALS, declares_unused, &sweep);

    /* The builder finds its declarations by their offsets, which have changed. Nothing is declared after this. */
    b->declarations = (Map){0};
}
