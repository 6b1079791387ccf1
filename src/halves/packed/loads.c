/* Putting values together from the words of a packed block. A word that holds two halves is loaded twice, and an
 * optimiser removes the second load. */
#include "halves/packed/packer.h"

Id packed_value_type(const Packer *packer, Id type)
{
    Shape shape = shape_of_type(&packer->rewriter, type);
    if (!packer->carries_halves || !shape_is_float(shape, 16))
        return type;

    /* There are no matrices of uints, but an array is put together and taken apart by the same instructions. */
    Builder *b = packer->rewriter.b;
    Id column = emit_uint_type(b, shape.rows);
    return shape.columns == 1 ? column : SPIRV_TYPE(b, SpvOpTypeArray, column, emit_uint(b, shape.columns));
}

static Id load_word(Packer *packer, Address address, MemoryOperands operands)
{
    Builder *b = packer->rewriter.b;
    Words load = {0};
    WORDS_ADD(b, &load, SpvOpLoad, emit_uint_type(b, 1), address_word(packer, address));
    spirv_add_words(b, &load, operands.words, operands.count);
    return spirv_op(b, load.items, load.count);
}

/* A load must see the halves that were stored before it, but are still waiting for the rest of their words. */
static Id with_pending_halves(Packer *packer, Address address, Id word)
{
    Builder *b = packer->rewriter.b;
    Id uint = emit_uint_type(b, 1);
    for (uint32_t i = 0; i < packer->pending.count; i++) {
        PendingHalf half = packer->pending.items[i];
        bool has_one_base = addresses_have_one_base(half.address, address);
        if (half.address.block != address.block || (has_one_base && half.address.offset != address.offset))
            continue;

        Id shift = address_shift(packer, half.address);
        Id changed = SPIRV_OP(b, SpvOpBitFieldInsert, uint, word, half.bits, shift, emit_uint(b, 16));
        if (has_one_base)
            return changed;

        Id is_shared = addresses_share_word(packer, half.address, address);
        word = SPIRV_OP(b, SpvOpSelect, uint, is_shared, changed, word);
    }
    return word;
}

static Id from_narrow_bits(Packer *packer, Id bits, Id type, Shape shape)
{
    Builder *b = packer->rewriter.b;
    if (!shape.is_float)
        return SPIRV_OP(b, shape.is_signed ? SpvOpSConvert : SpvOpUConvert, type, bits);
    if (packer->carries_halves)
        return bits;

    Id pair = SPIRV_OP(b, SpvOpBitcast, SPIRV_TYPE(b, SpvOpTypeVector, type, 2), bits);
    return SPIRV_OP(b, SpvOpCompositeExtract, type, pair, 0);
}

static Id load_scalar(Packer *packer, Address address, MemoryOperands operands)
{
    Builder *b = packer->rewriter.b;
    Shape shape = shape_of_type(&packer->rewriter, address.type);
    bool is_reference = packer_definition(packer, address.type)->opcode == SpvOpTypePointer;
    if (shape.width == 0 && !is_reference)
        packer_refuse(packer, address.at, "read a value of this type");

    Id uint = emit_uint_type(b, 1), word = load_word(packer, address, operands);
    if (is_reference || shape.width == 64) {
        address.offset += WORD_SIZE;
        Id pair =
            SPIRV_OP(b, SpvOpCompositeConstruct, emit_uint_type(b, 2), word, load_word(packer, address, operands));
        return SPIRV_OP(b, SpvOpBitcast, address.type, pair);
    }
    if (shape.width == 32)
        return address.type == uint ? word : SPIRV_OP(b, SpvOpBitcast, address.type, word);

    word = with_pending_halves(packer, address, word);
    Id bits = SPIRV_OP(b, SpvOpBitFieldUExtract, uint, word, address_shift(packer, address), emit_uint(b, shape.width));
    return from_narrow_bits(packer, bits, address.type, shape);
}

Id packed_load(Packer *packer, Address address, MemoryOperands operands)
{
    uint32_t count = packer_part_count(packer, address.type, address.at);
    if (count == 0)
        return load_scalar(packer, address, operands);

    Builder *b = packer->rewriter.b;
    Words whole = {0};
    WORDS_ADD(b, &whole, SpvOpCompositeConstruct, packed_value_type(packer, address.type));
    for (uint32_t i = 0; i < count; i++)
        WORDS_ADD(b, &whole, packed_load(packer, address_of_part(packer, address, i), operands));
    return spirv_op(b, whole.items, whole.count);
}

Id packed_unpack(Packer *packer, Id bits, Shape to)
{
    Builder *b = packer->rewriter.b;
    uint32_t words[2 + 4] = {SpvOpCompositeConstruct, emit_float_type(b, to.rows)};
    for (unsigned i = 0; i < to.rows; i++) {
        Id lane = to.rows == 1 ? bits : SPIRV_OP(b, SpvOpCompositeExtract, emit_uint_type(b, 1), bits, i);
        Id pair = SPIRV_OP(b, SpvOpExtInst, emit_float_type(b, 2), emit_glsl_set(b), SpvGlslUnpackHalf2x16, lane);
        words[2 + i] = SPIRV_OP(b, SpvOpCompositeExtract, emit_float_type(b, 1), pair, 0);
    }

    Id floats = to.rows == 1 ? words[2] : spirv_op(b, words, 2U + to.rows);
    return emit_resize(b, floats, shape_with_width(to, 32), to.width);
}
