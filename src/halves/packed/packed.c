/* Goes through the instructions, and replaces those that touch a packed block or a carried half. */
#include "halves/packed/packer.h"

#include "spirv/effects.h"
#include "spirv/narrow.h"

void packer_refuse(const Packer *packer, Location at, const char *what)
{
    report_fatal(packer->rewriter.b->diagnostics, at, "--half-storage=packed cannot %s", what);
}

static bool computes_in_halves(const Rewriter *rewriter)
{
    NarrowNeeds needs = spirv_narrow_needs(rewriter->b->arena, &rewriter->module);
    for (unsigned i = 0; i < needs.count; i++)
        if (needs.items[i].capability == SpvCapabilityFloat16)
            return true;
    return spirv_has_capability(rewriter->b, SpvCapabilityFloat16);
}

/* Gives the value the instruction's old id, so that its users need no change. */
static void define_result(Packer *packer, const SpirvInstruction *instruction, Id value)
{
    SPIRV_DO(packer->rewriter.b, SpvOpCopyObject, packed_value_type(packer, instruction->type), instruction->result,
             value);
}

static MemoryOperands operands_from(const SpirvInstruction *instruction, uint32_t word)
{
    return (MemoryOperands){instruction->words + word, instruction->count - word};
}

static bool is_integer_atomic(uint32_t opcode)
{
    return opcode >= SpvOpAtomicLoad && opcode <= SpvOpAtomicXor;
}

/* An atomic can work on its word as a uint, since its opcode says whether the operation is signed. */
static void rewrite_atomic(Packer *packer, const SpirvInstruction *atomic, Address address)
{
    Builder *b = packer->rewriter.b;
    Shape shape = shape_of_type(&packer->rewriter, address.type);
    if (shape.width != 32)
        packer_refuse(packer, address.at, "do an atomic of this width in a block that holds 16-bit values");

    uint32_t pointer_word = spirv_first_operand(atomic);
    uint32_t first_value = pointer_word + (atomic->opcode == SpvOpAtomicCompareExchange ? 4 : 3);
    Id uint = emit_uint_type(b, 1);
    atomic->words[pointer_word] = address_word(packer, address);
    for (uint32_t i = first_value; i < atomic->count && address.type != uint; i++)
        atomic->words[i] = SPIRV_OP(b, SpvOpBitcast, uint, atomic->words[i]);

    bool needs_cast = atomic->result && address.type != uint;
    if (needs_cast) {
        atomic->words[1] = uint;
        atomic->words[2] = spirv_new_id(b);
    }
    rewriter_copy(&packer->rewriter, atomic);
    if (needs_cast)
        SPIRV_DO(b, SpvOpBitcast, atomic->type, atomic->result, atomic->words[2]);
}

/* For an instruction whose first operand is this address. False if the instruction cannot be rewritten. */
static bool rewrite_access(Packer *packer, const SpirvInstruction *instruction, Address address)
{
    if (is_access_chain(instruction)) {
        packer->addresses[instruction->result] = address_of_chain(packer, instruction);
    } else if (instruction->opcode == SpvOpLoad) {
        define_result(packer, instruction, packed_load(packer, address, operands_from(instruction, 4)));
    } else if (instruction->opcode == SpvOpStore) {
        packed_store(packer, address, spirv_word(instruction, 2), operands_from(instruction, 3));
    } else if (instruction->opcode == SpvOpArrayLength) {
        define_result(packer, instruction, address_array_length(packer, address, spirv_word(instruction, 4)));
    } else if (is_integer_atomic(instruction->opcode)) {
        rewrite_atomic(packer, instruction, address);
    } else {
        return false;
    }
    return true;
}

/* False unless it converts or copies a carried half. */
static bool rewrite_carried(Packer *packer, const SpirvInstruction *instruction)
{
    if (!packer->carries_halves || (instruction->opcode != SpvOpFConvert && instruction->opcode != SpvOpCopyObject))
        return false;

    Id operand = spirv_word(instruction, 3);
    Shape from = shape_of_value(&packer->rewriter, operand), to = shape_of_type(&packer->rewriter, instruction->type);
    if (!shape_is_float(from, 16) && !shape_is_float(to, 16))
        return false;

    if (!shape_is_float(from, 16))
        operand = packed_pack(packer, operand, from);
    else if (!shape_is_float(to, 16))
        operand = packed_unpack(packer, operand, to);
    define_result(packer, instruction, operand);
    return true;
}

/* A SpirvIdVisitor. */
static void refuse_address(void *context, const SpirvInstruction *user, uint32_t word)
{
    const Packer *packer = context;
    if (packer->addresses[user->words[word]].block)
        packer_refuse(packer, packer->rewriter.b->at,
                      "do this in a block that holds 16-bit values: only loads, stores and integer atomics work there");
}

/* Whether the instruction may come between the stores of the two halves of a word. */
static bool may_come_between_stores(const Builder *b, const SpirvInstruction *instruction)
{
    if (instruction->opcode == SpvOpExtInst || instruction->opcode == SpvOpLine)
        return true;
    if (instruction->opcode == SpvOpFunctionCall)
        return map_get(&b->helpers, spirv_word(instruction, 3)).number;

    SpirvEffect effect = spirv_effect(instruction->opcode);
    return effect == SPIRV_EFFECT_STORE || effect > SPIRV_EFFECT_SUBGROUP;
}

static void rewrite(Packer *packer, const SpirvInstruction *instruction)
{
    Rewriter *rewriter = &packer->rewriter;
    rewriter_locate(rewriter, instruction);
    if (!may_come_between_stores(rewriter->b, instruction))
        packed_check_pending(packer);
    if (instruction->opcode == SpvOpLabel)
        packer->sums = (Map){0};

    /* The first operand may be a literal, but not in an instruction that rewrite_access takes. */
    Id first = spirv_word(instruction, spirv_first_operand(instruction));
    bool may_be_access = first < rewriter->module.bound && packer->addresses[first].block;
    if (may_be_access && rewrite_access(packer, instruction, packer->addresses[first]))
        return;
    if (rewrite_carried(packer, instruction))
        return;

    spirv_visit_ids(&rewriter->module, instruction, refuse_address, packer);
    rewriter_copy(rewriter, instruction);
}

void halves_pack(Builder *b, const HalfOptions *options)
{
    if (!b->has_narrow_types)
        return;

    Packer packer = {.rewriter = rewriter_begin(b), .options = options};
    const SpirvModule *module = &packer.rewriter.module;
    packer.carries_halves = !computes_in_halves(&packer.rewriter);
    packer.addresses = ARENA_ARRAY(b->arena, Address, module->bound);
    blocks_find(&packer);
    if (packer.blocks.count == 0)
        return;

    for (const SpirvInstruction *next = module->code; next < module->end; next++)
        rewrite(&packer, next);
    rounding_define(b, &packer.rounding, options);
    rewriter_end(&packer.rewriter);
    blocks_replace(&packer);
}
