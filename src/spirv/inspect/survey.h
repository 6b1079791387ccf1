/* What a module needs of a Vulkan device that its capabilities do not say, or say only roughly.
 *
 * The rules are those of "Runtime SPIR-V Validation" and "Offset and Stride Assignment" in Vulkan's specification. The
 * stage is that of the first entry point. The instructions must be whole, but need not make sense. */
#ifndef DEMI_SPIRV_INSPECT_SURVEY_H
#define DEMI_SPIRV_INSPECT_SURVEY_H

#include "base/limits.h"
#include "spirv/inspect/vulkan.h"
#include "spirv/module.h"

/* Something that the module does, and that not every device allows. */
typedef struct {
    const char *cause; /* in words */
    VulkanWays ways;
    uint32_t capability; /* has several features, of which this use picks one; or SPIRV_NONE */
    Id id;               /* near its first occurrence; 0 for none */
} Use;

typedef struct {
    Arena *arena;
    const SpirvModule *module;
    demi_stage stage;
    uint64_t *values; /* by id: see survey_value */
    bool *is_named;   /* by id: some function names it */

    VECTOR(Use) uses;      /* no two have the same usual ways */
    uint32_t shared_bytes; /* or DEMI_ABSENT */
} Survey;

/* survey.c. Arrays that are nested more deeply than LIMIT_TYPE_DEPTH are not looked into. */
Survey spirv_survey(Arena *arena, const SpirvModule *module, demi_stage stage);

/* The rest is for the survey's own files. */

void survey_add_use(Survey *s, Use use);

/* A use with one set of ways, which picks no feature of a capability. */
void survey_add(Survey *s, Id id, const char *cause, const char *ways);

/* The definition of the id in this word. One that is missing reads as an OpNop. */
const SpirvInstruction *survey_operand(const Survey *s, const SpirvInstruction *instruction, uint32_t index);

/* The type that a vector, matrix or array is made of. Only an earlier type counts, so a walk over parts ends. */
const SpirvInstruction *survey_part(const Survey *s, const SpirvInstruction *type);
const SpirvInstruction *survey_without_arrays(const Survey *s, const SpirvInstruction *type);

/* The type that a variable holds. */
const SpirvInstruction *survey_held_type(const Survey *s, const SpirvInstruction *variable);

static inline bool survey_is_array(const SpirvInstruction *type)
{
    return type->opcode == SpvOpTypeArray || type->opcode == SpvOpTypeRuntimeArray;
}

/* survey_constants.c: the value of a boolean or 32-bit integer constant, with each specialization constant
 * at its default. DEMI_ABSENT if it is not known. */
void survey_constants(Survey *s);
uint32_t survey_value(const Survey *s, Id id);

/* survey_instructions.c */
void survey_instruction(Survey *s, const SpirvInstruction *instruction);

/* survey_resources.c */
void survey_variable(Survey *s, const SpirvInstruction *variable);
void survey_access_chain(Survey *s, const SpirvInstruction *chain);

/* survey_layout.c: the features that the layouts of blocks need, and the size of shared memory. */
void survey_layouts(Survey *s);

#endif
