/* Runs the parts of a survey of a module's needs (survey.h), and holds the helpers that they share. */
#include "spirv/inspect/survey.h"

static const SpirvInstruction undefined = {.opcode = SpvOpNop};

void survey_add_use(Survey *s, Use use)
{
    for (uint32_t i = 0; i < s->uses.count; i++)
        if (is_same_text(s->uses.items[i].ways.usual, use.ways.usual))
            return;
    VECTOR_PUSH(s->arena, s->uses, use);
}

void survey_add(Survey *s, Id id, const char *cause, const char *ways)
{
    survey_add_use(s, (Use){cause, {ways, ""}, SPIRV_NONE, id});
}

const SpirvInstruction *survey_operand(const Survey *s, const SpirvInstruction *instruction, uint32_t index)
{
    const SpirvInstruction *definition = spirv_definition(s->module, spirv_word(instruction, index));
    return definition ? definition : &undefined;
}

const SpirvInstruction *survey_part(const Survey *s, const SpirvInstruction *type)
{
    const SpirvInstruction *part = spirv_definition(s->module, spirv_word(type, 2));
    return part && part < type && type < s->module->code ? part : &undefined;
}

const SpirvInstruction *survey_without_arrays(const Survey *s, const SpirvInstruction *type)
{
    for (unsigned depth = 0; depth < LIMIT_TYPE_DEPTH && survey_is_array(type); depth++)
        type = survey_part(s, type);
    return type;
}

const SpirvInstruction *survey_held_type(const Survey *s, const SpirvInstruction *variable)
{
    return survey_operand(s, survey_operand(s, variable, 1), 3);
}

static void survey_version(Survey *s)
{
    static const struct {
        char cause[12], usual[16], others[20];
    } versions[] = {
        [1] = {"SPIR-V 1.1", "VK_VERSION_1_1", ""}, [2] = {"SPIR-V 1.2", "VK_VERSION_1_1", ""},
        [3] = {"SPIR-V 1.3", "VK_VERSION_1_1", ""}, [4] = {"SPIR-V 1.4", "VK_VERSION_1_2", "VK_KHR_spirv_1_4"},
        [5] = {"SPIR-V 1.5", "VK_VERSION_1_2", ""}, [6] = {"SPIR-V 1.6", "VK_VERSION_1_3", ""},
    };

    unsigned minor = spirv_module_version(s->module);
    if (minor >= COUNT_OF(versions))
        survey_add(s, 0, "a later SPIR-V than 1.6", "");
    else if (minor > 0)
        survey_add_use(s, (Use){versions[minor].cause, {versions[minor].usual, versions[minor].others}, SPIRV_NONE, 0});
}

static void note_name(void *context, const SpirvInstruction *instruction, uint32_t index)
{
    Survey *s = context;
    if (instruction->words[index] < s->module->bound)
        s->is_named[instruction->words[index]] = true;
}

Survey spirv_survey(Arena *arena, const SpirvModule *module, demi_stage stage)
{
    Survey s = {.arena = arena, .module = module, .stage = stage, .is_named = ARENA_ARRAY(arena, bool, module->bound)};
    for (const SpirvInstruction *instruction = module->code; instruction < module->end; instruction++)
        spirv_visit_ids(module, instruction, note_name, &s);
    survey_constants(&s);

    survey_version(&s);
    for (const SpirvInstruction *instruction = module->instructions; instruction < module->end; instruction++)
        survey_instruction(&s, instruction);
    survey_layouts(&s);
    return s;
}
