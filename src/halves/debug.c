/* Full debug information describes each local variable, so one that becomes a half needs a new description. */
#include "halves/rewriter.h"

/* Words of the instructions of NonSemantic.Shader.DebugInfo.100. */
enum { SET = 3, KIND = 4, BASIC_NAME = 5, BASIC_SIZE = 6, ELEMENT_TYPE = 5, LOCAL_TYPE = 6, DECLARED_LOCAL = 5 };

bool is_debug_declaration(const Rewriter *rewriter, const SpirvInstruction *instruction)
{
    return instruction->opcode == SpvOpExtInst && spirv_word(instruction, SET) == rewriter->debug_set &&
           spirv_word(instruction, KIND) == SpvInfoDebugDeclare;
}

/* Copies the description of a variable or a type, with halves in place of its floats. */
static Id in_halves(Rewriter *rewriter, Id description)
{
    Builder *b = rewriter->b;
    const SpirvInstruction *old = spirv_definition(&rewriter->module, description);
    uint32_t *words = arena_copy(b->arena, old->words, old->count * sizeof *words);

    if (words[KIND] == SpvInfoDebugTypeBasic) {
        words[BASIC_NAME] = spirv_string(b, "float16_t");
        words[BASIC_SIZE] = emit_uint(b, 16);
    } else {
        uint32_t type_word = words[KIND] == SpvInfoDebugLocalVariable ? LOCAL_TYPE : ELEMENT_TYPE;
        words[type_word] = in_halves(rewriter, words[type_word]);
    }

    words[2] = spirv_new_id(b);
    spirv_add_words(b, &b->sections[SECTION_GLOBALS], words, old->count);
    return words[2];
}

void debug_declare_halves(Rewriter *rewriter, const SpirvInstruction *declaration)
{
    declaration->words[DECLARED_LOCAL] = in_halves(rewriter, declaration->words[DECLARED_LOCAL]);
}
