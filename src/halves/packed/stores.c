/* Taking values apart into the words of a packed block.
 *
 * Only whole words are stored, since another invocation may own the rest of one. So a 16-bit store waits until the
 * other half of its word is stored too, and it is an error if anything could tell the difference. */
#include "halves/packed/packer.h"

enum { MOST_PENDING = 64 };

_Noreturn static void refuse_part_of_word(const Packer *packer, Location at)
{
    packer_refuse(packer, at,
                  "store a part of a 32-bit word, since another invocation may own the rest: store aligned pairs, such "
                  "as f16vec2");
}

static void store_word(Packer *packer, Address address, Id word, MemoryOperands operands)
{
    Builder *b = packer->rewriter.b;
    Words store = {0};
    WORDS_ADD(b, &store, SpvOpStore, address_word(packer, address), word);
    spirv_add_words(b, &store, operands.words, operands.count);
    spirv_emit(b, SECTION_BODY, store.items, store.count);
}

void packed_check_pending(const Packer *packer)
{
    if (packer->pending.count)
        refuse_part_of_word(packer, packer->pending.items[0].address.at);
}

static void store_half_word(Packer *packer, Address address, Id bits, MemoryOperands operands)
{
    Builder *b = packer->rewriter.b;
    if (!address_is_known_in_word(address) || packer->pending.count == MOST_PENDING)
        refuse_part_of_word(packer, address.at);

    for (uint32_t i = 0; i < packer->pending.count; i++) {
        PendingHalf other = packer->pending.items[i];
        if (!addresses_have_one_base(other.address, address) || other.address.offset != (address.offset ^ HALF_SIZE))
            continue;

        bool is_high = address.offset % WORD_SIZE;
        Id low = is_high ? other.bits : bits;
        Id high = is_high ? bits : other.bits;
        Id word = SPIRV_OP(b, SpvOpBitFieldInsert, emit_uint_type(b, 1), low, high, emit_uint(b, 16), emit_uint(b, 16));
        store_word(packer, address, word, operands);

        packer->pending.items[i] = VECTOR_LAST(packer->pending);
        packer->pending.count--;
        return;
    }

    /* An earlier half that may be in the same word would be stored too late. */
    for (uint32_t i = 0; i < packer->pending.count; i++) {
        const Address *other = &packer->pending.items[i].address;
        if (other->block == address.block &&
            (!addresses_have_one_base(*other, address) || other->offset == address.offset))
            refuse_part_of_word(packer, other->at);
    }
    VECTOR_PUSH(b->arena, packer->pending, (PendingHalf){address, bits});
}

/* Only the low 16 bits of the result count. */
static Id to_narrow_bits(Packer *packer, Id value, Id type, Shape shape)
{
    Builder *b = packer->rewriter.b;
    if (!shape.is_float)
        return SPIRV_OP(b, SpvOpUConvert, emit_uint_type(b, 1), value);
    if (packer->carries_halves)
        return value;

    Id pair = SPIRV_OP(b, SpvOpCompositeConstruct, SPIRV_TYPE(b, SpvOpTypeVector, type, 2), value, value);
    return SPIRV_OP(b, SpvOpBitcast, emit_uint_type(b, 1), pair);
}

static void store_scalar(Packer *packer, Address address, Id value, MemoryOperands operands)
{
    Builder *b = packer->rewriter.b;
    Shape shape = shape_of_type(&packer->rewriter, address.type);
    bool is_reference = packer_definition(packer, address.type)->opcode == SpvOpTypePointer;
    Id uint = emit_uint_type(b, 1);

    if (is_reference || shape.width == 64) {
        Id pair = SPIRV_OP(b, SpvOpBitcast, emit_uint_type(b, 2), value);
        for (unsigned i = 0; i < 2; i++, address.offset += WORD_SIZE)
            store_word(packer, address, SPIRV_OP(b, SpvOpCompositeExtract, uint, pair, i), operands);
    } else if (shape.width == 32) {
        store_word(packer, address, address.type == uint ? value : SPIRV_OP(b, SpvOpBitcast, uint, value), operands);
    } else if (shape.width == 16) {
        store_half_word(packer, address, to_narrow_bits(packer, value, address.type, shape), operands);
    } else {
        refuse_part_of_word(packer, address.at);
    }
}

void packed_store(Packer *packer, Address address, Id value, MemoryOperands operands)
{
    uint32_t count = packer_part_count(packer, address.type, address.at);
    if (count == 0)
        store_scalar(packer, address, value, operands);

    for (uint32_t i = 0; i < count; i++) {
        Address part = address_of_part(packer, address, i);
        Id part_value =
            SPIRV_OP(packer->rewriter.b, SpvOpCompositeExtract, packed_value_type(packer, part.type), value, i);
        packed_store(packer, part, part_value, operands);
    }
}

Id packed_pack(Packer *packer, Id floats, Shape from)
{
    Builder *b = packer->rewriter.b;
    floats = emit_resize(b, floats, from, 32);

    /* The execution modes of halves do not govern packHalf2x16, but it keeps what is a half's value already. */
    if (packer->options->has_float_controls)
        floats = rounding_emit(b, &packer->rounding, floats, shape_with_width(from, 32));

    uint32_t words[2 + 4] = {SpvOpCompositeConstruct, emit_uint_type(b, from.rows)};
    for (unsigned i = 0; i < from.rows; i++) {
        Id lane = from.rows == 1 ? floats : SPIRV_OP(b, SpvOpCompositeExtract, emit_float_type(b, 1), floats, i);
        Id pair = SPIRV_OP(b, SpvOpCompositeConstruct, emit_float_type(b, 2), lane, emit_floats(b, 1, 0));
        words[2 + i] = SPIRV_OP(b, SpvOpExtInst, emit_uint_type(b, 1), emit_glsl_set(b), SpvGlslPackHalf2x16, pair);
    }
    return from.rows == 1 ? words[2] : spirv_op(b, words, 2U + from.rows);
}
