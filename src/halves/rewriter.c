/* Reading the module that is being rewritten, and copying from it. */
#include "halves/rewriter.h"

#include "spirv/effects.h"

static Id find_set(Arena *arena, const SpirvModule *module, const char *name)
{
    for (const SpirvInstruction *next = module->instructions; next->opcode == SpvOpExtInstImport; next++)
        if (is_same_text(spirv_read_string(arena, next, 2), name))
            return next->result;
    return 0;
}

Rewriter rewriter_begin(Builder *b)
{
    Rewriter rewriter = {.b = b, .module = spirv_module_read(b->arena, spirv_snapshot(b))};
    rewriter.glsl_set = find_set(b->arena, &rewriter.module, "GLSL.std.450");
    rewriter.debug_set = find_set(b->arena, &rewriter.module, "NonSemantic.Shader.DebugInfo.100");
    return rewriter;
}

void rewriter_end(Rewriter *rewriter)
{
    Words *sections = rewriter->b->sections;
    Words old = sections[SECTION_FUNCTIONS];
    sections[SECTION_FUNCTIONS] = sections[SECTION_BODY];
    sections[SECTION_BODY] = old;
    sections[SECTION_BODY].count = 0;
}

void rewriter_copy(Rewriter *rewriter, const SpirvInstruction *instruction)
{
    spirv_add_words(rewriter->b, &rewriter->b->sections[SECTION_BODY], instruction->words, instruction->count);
}

void rewriter_locate(Rewriter *rewriter, const SpirvInstruction *instruction)
{
    if (instruction->result)
        rewriter->b->at = rewriter->b->origins.items[instruction->result];
}

void rewriter_add_to_interface(Rewriter *rewriter, Id variable)
{
    Builder *b = rewriter->b;
    Words *section = &b->sections[SECTION_ENTRY];
    if (b->version < 4)
        return;

    /* The entry point follows the memory model, and ends the section. */
    uint32_t start = section->items[0] >> 16;
    WORDS_ADD(b, section, variable);
    section->items[start] = SpvOpEntryPoint;
    spirv_end_instruction(b, section, start);
}

void rewriter_filter(Rewriter *rewriter, Section section, InstructionTest *goes, void *context)
{
    Words *words = &rewriter->b->sections[section];
    uint32_t kept = 0;
    for (uint32_t next = 0; next < words->count;) {
        uint32_t count = words->items[next] >> 16;
        if (!goes(context, &words->items[next])) {
            memmove(&words->items[kept], &words->items[next], count * sizeof(uint32_t));
            kept += count;
        }
        next += count;
    }
    words->count = kept;
}

Id type_of_value(const Rewriter *rewriter, Id value)
{
    const SpirvInstruction *definition = spirv_definition(&rewriter->module, value);
    return definition ? definition->type : 0;
}

Shape shape_of_type(const Rewriter *rewriter, Id type)
{
    const SpirvInstruction *definition = spirv_definition(&rewriter->module, type);
    Shape shape = {.rows = 1, .columns = 1};
    if (definition && definition->opcode == SpvOpTypeMatrix) {
        shape.columns = (uint8_t)spirv_word(definition, 3);
        definition = spirv_definition(&rewriter->module, spirv_word(definition, 2));
    }
    if (definition && definition->opcode == SpvOpTypeVector && spirv_word(definition, 3) <= 4) {
        shape.rows = (uint8_t)spirv_word(definition, 3);
        definition = spirv_definition(&rewriter->module, spirv_word(definition, 2));
    }
    if (!definition)
        return shape;

    /* A float with a further operand has an encoding that is not IEEE 754's. */
    shape.is_float = definition->opcode == SpvOpTypeFloat && definition->count == 3;
    shape.is_signed = definition->opcode == SpvOpTypeInt && spirv_word(definition, 3);
    if (shape.is_float || definition->opcode == SpvOpTypeInt)
        shape.width = (uint8_t)spirv_word(definition, 2);
    return shape;
}

Shape shape_of_value(const Rewriter *rewriter, Id value)
{
    return shape_of_type(rewriter, type_of_value(rewriter, value));
}

Id pointee_of(const Rewriter *rewriter, Id pointer)
{
    return spirv_word(spirv_definition(&rewriter->module, type_of_value(rewriter, pointer)), 3);
}

bool is_float_arithmetic(const Rewriter *rewriter, const SpirvInstruction *instruction)
{
    if (!shape_of_type(rewriter, instruction->type).is_float)
        return false;

    switch (instruction->opcode) {
    case SpvOpFAdd:
    case SpvOpFSub:
    case SpvOpFMul:
    case SpvOpFDiv:
    case SpvOpFMod:
    case SpvOpFRem:
    case SpvOpOuterProduct:
    case SpvOpVectorTimesScalar:
    case SpvOpMatrixTimesScalar:
    case SpvOpVectorTimesMatrix:
    case SpvOpMatrixTimesVector:
    case SpvOpMatrixTimesMatrix:
    case SpvOpConvertSToF:
    case SpvOpConvertUToF:
        return true;
    case SpvOpDot: /* unless it is of long vectors, which have no Shape */
        return shape_of_value(rewriter, spirv_word(instruction, 3)).is_float;
    case SpvOpExtInst:
        return spirv_word(instruction, 3) == rewriter->glsl_set &&
               spirv_glsl_effect(spirv_word(instruction, 4)) == SPIRV_EFFECT_NONE &&
               shape_of_value(rewriter, spirv_word(instruction, 5)).is_float;
    default:
        return false;
    }
}

bool only_moves(uint32_t opcode)
{
    switch (opcode) {
    case SpvOpCompositeConstruct:
    case SpvOpCompositeExtract:
    case SpvOpCompositeInsert:
    case SpvOpVectorShuffle:
    case SpvOpVectorExtractDynamic:
    case SpvOpVectorInsertDynamic:
    case SpvOpSelect:
    case SpvOpTranspose:
    case SpvOpFNegate:
        return true;
    default:
        return false;
    }
}
