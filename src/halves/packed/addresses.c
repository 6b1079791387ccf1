/* From access chains to byte offsets, by the Offset, ArrayStride and MatrixStride decorations. */
#include "halves/packed/packer.h"

#include "base/hash.h"

uint32_t packer_part_count(const Packer *packer, Id type, Location at)
{
    const SpirvInstruction *definition = packer_definition(packer, type);
    if (definition->opcode == SpvOpTypeStruct)
        return definition->count - 2U;
    if (definition->opcode == SpvOpTypeVector || definition->opcode == SpvOpTypeMatrix)
        return spirv_word(definition, 3);
    if (definition->opcode != SpvOpTypeArray && definition->opcode != SpvOpTypeRuntimeArray)
        return 0;

    const SpirvInstruction *length = packer_definition(packer, spirv_word(definition, 3));
    if (!length || length->opcode != SpvOpConstant)
        packer_refuse(packer, at,
                      "take an array whole, or have it in a uniform block, unless its size is a plain constant");
    return spirv_word(length, 3);
}

static Address member_of(const Packer *packer, Address address, uint32_t index)
{
    const SpirvModule *module = &packer->rewriter.module;
    Id structure = address.type;
    address.type = spirv_word(packer_definition(packer, structure), 2 + index);
    address.is_row_major = false;

    for (const SpirvInstruction *note = spirv_first_annotation(module, structure); note;
         note = spirv_next_annotation(module, note)) {
        if (note->opcode != SpvOpMemberDecorate || spirv_word(note, 2) != index)
            continue;
        if (spirv_word(note, 3) == SpvDecorationOffset)
            address.offset += spirv_word(note, 4);
        else if (spirv_word(note, 3) == SpvDecorationMatrixStride)
            address.matrix_stride = spirv_word(note, 4);
        else if (spirv_word(note, 3) == SpvDecorationRowMajor)
            address.is_row_major = true;
    }
    return address;
}

/* Makes the address that of its first element, column or component, and returns the distance between those. */
static uint32_t step_in(const Packer *packer, Address *address)
{
    const SpirvInstruction *type = packer_definition(packer, address->type);
    uint32_t scalar_size = shape_of_type(&packer->rewriter, address->type).width / 8U;
    address->type = spirv_word(type, 2);

    if (type->opcode == SpvOpTypeVector)
        return address->component_stride ? address->component_stride : scalar_size;
    if (type->opcode == SpvOpTypeMatrix) {
        address->component_stride = address->is_row_major ? address->matrix_stride : 0;
        return address->is_row_major ? scalar_size : address->matrix_stride;
    }
    return spirv_word(spirv_find_decoration(&packer->rewriter.module, type->result, SpvDecorationArrayStride), 3);
}

Address address_of_part(Packer *packer, Address whole, uint32_t index)
{
    if (packer_definition(packer, whole.type)->opcode == SpvOpTypeStruct)
        return member_of(packer, whole, index);

    uint32_t stride = step_in(packer, &whole);
    whole.offset += index * stride;
    return whole;
}

/* `sum + index * stride`, where the first may be 0 for none. */
static Id add_multiple(Packer *packer, Id sum, Id index, uint32_t stride)
{
    Builder *b = packer->rewriter.b;
    MapValue *known = map_slot(b->arena, &packer->sums, hash_mix(hash_mix(stride, map_pair(sum, index)), stride));
    if (known->number)
        return (Id)known->number;

    Id uint = emit_uint_type(b, 1);
    Shape shape = shape_of_value(&packer->rewriter, index);
    if (shape.width != 32)
        index = SPIRV_OP(b, shape.is_signed ? SpvOpSConvert : SpvOpUConvert, uint, index);

    Id product = SPIRV_OP(b, SpvOpIMul, uint, index, emit_uint(b, stride));
    known->number = sum ? SPIRV_OP(b, SpvOpIAdd, uint, sum, product) : product;
    return (Id)known->number;
}

static Address address_of_index(Packer *packer, Address address, Id index)
{
    const SpirvInstruction *constant = packer_definition(packer, index);
    if (constant->opcode == SpvOpConstant)
        return address_of_part(packer, address, spirv_word(constant, 3));

    uint32_t stride = step_in(packer, &address);
    address.computed = add_multiple(packer, address.computed, index, stride);
    while (stride % address.alignment)
        address.alignment /= 2;
    return address;
}

Address address_of_chain(Packer *packer, const SpirvInstruction *chain)
{
    Address address = packer->addresses[spirv_word(chain, 3)];
    const SpirvInstruction *type = packer_definition(packer, address.type);
    uint32_t word = 4;
    address.at = packer->rewriter.b->at;
    address.is_nonuniform |=
        spirv_find_decoration(&packer->rewriter.module, chain->result, SpvDecorationNonUniform) != NULL;

    if (spirv_word(chain, 3) == address.block->variable && type->opcode != SpvOpTypeStruct) {
        address.descriptor = spirv_word(chain, word++);
        address.type = spirv_word(type, 2);
    }
    for (; word < chain->count; word++)
        address = address_of_index(packer, address, chain->words[word]);
    return address;
}

/* `offset / unit % modulus`, where a modulus of 0 is none. */
static Id part_of_offset(Packer *packer, Address address, uint32_t unit, uint32_t modulus)
{
    Builder *b = packer->rewriter.b;
    uint32_t offset = address.offset - address.block->first_offset;
    if (!address.computed || (modulus && address.alignment % (unit * modulus) == 0))
        return emit_uint(b, modulus ? offset / unit % modulus : offset / unit);

    Id uint = emit_uint_type(b, 1);
    Id part = offset ? SPIRV_OP(b, SpvOpIAdd, uint, address.computed, emit_uint(b, offset)) : address.computed;
    if (unit > 1)
        part = SPIRV_OP(b, SpvOpUDiv, uint, part, emit_uint(b, unit));
    return modulus ? SPIRV_OP(b, SpvOpUMod, uint, part, emit_uint(b, modulus)) : part;
}

static Id chain_from_block(Packer *packer, Address address, Id type, const Id *indices, uint32_t count)
{
    Builder *b = packer->rewriter.b;
    if (!address.descriptor && count == 0)
        return address.block->variable;

    Words chain = {0};
    WORDS_ADD(b, &chain, SpvOpAccessChain, SPIRV_TYPE(b, SpvOpTypePointer, address.block->storage_class, type),
              address.block->variable);
    spirv_add_words(b, &chain, &address.descriptor, address.descriptor != 0);
    spirv_add_words(b, &chain, indices, count);

    Id pointer = spirv_op(b, chain.items, chain.count);
    if (address.is_nonuniform)
        SPIRV_DECORATE(b, pointer, SpvDecorationNonUniform);
    return pointer;
}

Id address_word(Packer *packer, Address address)
{
    enum { WORDS_IN_VECTOR = 4 };
    Builder *b = packer->rewriter.b;
    bool is_in_vectors = address.block->is_in_vectors;

    Id indices[3] = {emit_uint(b, 0)};
    indices[1] = part_of_offset(packer, address, is_in_vectors ? WORDS_IN_VECTOR * WORD_SIZE : WORD_SIZE, 0);
    if (is_in_vectors)
        indices[2] = part_of_offset(packer, address, WORD_SIZE, WORDS_IN_VECTOR);
    return chain_from_block(packer, address, emit_uint_type(b, 1), indices, is_in_vectors ? 3 : 2);
}

Id address_shift(Packer *packer, Address address)
{
    Builder *b = packer->rewriter.b;
    if (address_is_known_in_word(address))
        return emit_uint(b, address.offset % WORD_SIZE * 8);
    return SPIRV_OP(b, SpvOpIMul, emit_uint_type(b, 1), part_of_offset(packer, address, 1, WORD_SIZE), emit_uint(b, 8));
}

Id addresses_share_word(Packer *packer, Address one, Address other)
{
    Builder *b = packer->rewriter.b;
    Id bool_type = emit_bool_type(b, 1);
    Id word = part_of_offset(packer, one, WORD_SIZE, 0), other_word = part_of_offset(packer, other, WORD_SIZE, 0);
    Id is_same_word = SPIRV_OP(b, SpvOpIEqual, bool_type, word, other_word);
    if (one.descriptor == other.descriptor)
        return is_same_word;

    /* The indices may be of any width, and this makes uints of them. */
    Id index = add_multiple(packer, 0, one.descriptor, 1), other_index = add_multiple(packer, 0, other.descriptor, 1);
    Id is_same_block = SPIRV_OP(b, SpvOpIEqual, bool_type, index, other_index);
    return SPIRV_OP(b, SpvOpLogicalAnd, bool_type, is_same_word, is_same_block);
}

Id address_array_length(Packer *packer, Address block, uint32_t member)
{
    Builder *b = packer->rewriter.b;
    Address array = member_of(packer, block, member);
    uint32_t stride = step_in(packer, &array);
    if (stride < WORD_SIZE)
        packer_refuse(packer, b->at,
                      "tell the length of this array: the padding to a whole word would count as an element");

    Id uint = emit_uint_type(b, 1);
    Id words = SPIRV_OP(b, SpvOpArrayLength, uint, chain_from_block(packer, block, block.block->type, NULL, 0), 0);
    Id bytes = SPIRV_OP(b, SpvOpIMul, uint, words, emit_uint(b, WORD_SIZE));
    Id rest = SPIRV_OP(b, SpvOpISub, uint, bytes, emit_uint(b, array.offset));
    return SPIRV_OP(b, SpvOpUDiv, uint, rest, emit_uint(b, stride));
}
