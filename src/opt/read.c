/* From a module's instructions to nodes. The names, decorations and modes stay in the input, for write.c to copy. */
#include "opt/passes.h"

#include "base/text.h"
#include "opt/globals.h"
#include "opt/reader.h"

/* What may be added to a module by unrolling: a fixed amount, and a multiple of its own size. */
enum { UNROLLING_WORDS = 100000, UNROLLING_FACTOR = 8 };

/* The steps that rebuilding may take, in the same two parts. Real shaders stay below a hundredth of it. */
enum { WORK_STEPS = 20000000, WORK_FACTOR = 200 };

typedef struct {
    const Program *program;
    Node *node;
    uint32_t first; /* the word of operand 0 */
} Filling;

Node *read_id(const Program *program, Id id)
{
    if (id >= program->input->bound || !program->inputs[id])
        program_give_up(program);
    return program->inputs[id];
}

static uint16_t decoration_flags(uint32_t decoration, uint32_t value)
{
    switch (decoration) {
    case SpvDecorationRelaxedPrecision:
        return NODE_RELAXED;
    case SpvDecorationNoContraction:
        return NODE_PRECISE;
    case SpvDecorationNonUniform:
        return NODE_NONUNIFORM;
    case SpvDecorationVolatile:
    case SpvDecorationCoherent:
        return VARIABLE_VOLATILE;
    case SpvDecorationRestrict:
        return VARIABLE_RESTRICT;
    case SpvDecorationAliased:
        return VARIABLE_ALIASED;
    case SpvDecorationBuiltIn:
        return value == SpvBuiltInHelperInvocation ? VARIABLE_VOLATILE : 0; /* a demote changes it */
    default:
        return 0;
    }
}

uint16_t read_decorations(const Program *program, Id id)
{
    uint16_t flags = 0;
    const SpirvModule *input = program->input;
    for (const SpirvInstruction *note = spirv_first_annotation(input, id); note;
         note = spirv_next_annotation(input, note))
        if (note->opcode == SpvOpDecorate)
            flags |= decoration_flags(spirv_word(note, 2), spirv_word(note, 3));
    return flags;
}

/* Its operands are still to be filled in. A string's text stays in the input. */
static Node *start_node(Program *program, const SpirvInstruction *instruction)
{
    bool is_text = instruction->opcode == SpvOpString || instruction->opcode == SpvOpExtInstImport;
    if (instruction->count < spirv_first_operand(instruction))
        program_give_up(program);

    Node *node = node_new(program, instruction->opcode, NULL,
                          is_text ? 0 : instruction->count - spirv_first_operand(instruction));
    if (instruction->result) {
        program->next_number--;
        node->number = instruction->result;
        node->flags = read_decorations(program, instruction->result);
        program->inputs[instruction->result] = node;
    }
    return node;
}

static void fill_operand(void *context, const SpirvInstruction *instruction, uint32_t word)
{
    Filling *filling = context;
    uint32_t index = word - filling->first;
    filling->node->operands[index].node = read_id(filling->program, instruction->words[word]);
    filling->node->literals &= ~(1U << MIN(index, 31));
}

static void fill_node(const Program *program, Node *node, const SpirvInstruction *instruction)
{
    uint32_t first = spirv_first_operand(instruction);
    if (instruction->type)
        node->type = read_id(program, instruction->type);

    if (instruction->info->has_only_ids) {
        for (uint32_t i = 0; i < node->count; i++)
            node->operands[i].node = read_id(program, instruction->words[first + i]);
    } else if (node->count) {
        for (uint32_t i = 0; i < node->count; i++)
            node_set_literal(node, i, instruction->words[first + i]);
        spirv_visit_ids(program->input, instruction, fill_operand, &(Filling){program, node, first});
    }
}

/* Effects that depend on operands */

static Region region_of(const Node *root)
{
    switch (ir_storage_class(root->type)) {
    case SpvStorageClassFunction:
    case SpvStorageClassPrivate:
        return REGION_LOCAL;
    case SpvStorageClassWorkgroup:
        return REGION_WORKGROUP;
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassPhysicalStorageBuffer:
        return REGION_BUFFER;
    case SpvStorageClassUniform:
        return ir_pointee(root->type)->facts->is_buffer_block ? REGION_BUFFER : REGION_CONSTANT;
    case SpvStorageClassInput:
    case SpvStorageClassUniformConstant:
    case SpvStorageClassPushConstant:
        return REGION_CONSTANT;
    default:
        return REGION_OTHER;
    }
}

/* Such a pointer has no type to point to, and nothing changes a heap while a shader runs. */
static bool points_into_heap(const Node *pointer)
{
    return (uint32_t)pointer->type->opcode == SpvOpTypeUntypedPointerKHR &&
           ir_storage_class(pointer->type) == SpvStorageClassUniformConstant;
}

/* A load or store that is volatile, coherent or ordered may do anything. */
static void classify_access(const Program *program, Node *access)
{
    const uint32_t harmless = SpvMemoryAccessAligned | SpvMemoryAccessNontemporal;
    const Node *root = pointer_root(node_operand(access, 0));
    if (!root->type || !(root->type->opcode == SpvOpTypePointer || points_into_heap(root)))
        program_give_up(program);

    uint32_t mask_index = access->opcode == SpvOpLoad ? 1 : 2;
    bool is_ordered = access->count > mask_index && node_literal(access, mask_index) & ~harmless;

    /* The decorations of an image are about its texels, and not about its handle. */
    bool is_handle = ir_storage_class(root->type) == SpvStorageClassUniformConstant;
    bool is_volatile = !is_handle && (root->flags & VARIABLE_VOLATILE || ir_pointee(root->type)->facts->is_volatile);

    access->region = region_of(root) & 0xF;
    if (is_ordered || is_volatile)
        access->effect = SPIRV_EFFECT_ANY;
}

/* An image may be volatile as a variable or only as a parameter, so one such image counts for all. */
static void classify_texel_access(const Program *program, Node *access)
{
    const uint32_t ordered = SpvImageOperandsNonPrivateTexel | SpvImageOperandsVolatileTexel;
    uint32_t mask_index = access->opcode == SpvOpImageWrite ? 3 : 2;
    if (program->has_volatile_images || (access->count > mask_index && node_literal(access, mask_index) & ordered))
        access->effect = SPIRV_EFFECT_ANY;
}

static bool has_other_decorations(const SpirvModule *input, Id id)
{
    for (const SpirvInstruction *note = spirv_first_annotation(input, id); note;
         note = spirv_next_annotation(input, note))
        if (note->opcode != SpvOpName &&
            !(note->opcode == SpvOpDecorate && decoration_flags(spirv_word(note, 2), 0) & NODE_DECORATIONS))
            return true;
    return false;
}

/* The passes follow the components of short vectors only. */
static bool computes_with_long_vector(const Node *node)
{
    if (node->effect < SPIRV_EFFECT_GUARDED)
        return false;

    bool has_one = node->type && ir_is_long_vector(node->type);
    for (uint32_t i = 0; i < node->count && !has_one; i++) {
        const Node *type = node_has_literal(node, i) ? NULL : node_operand(node, i)->type;
        has_one = type && ir_is_long_vector(type);
    }
    return has_one;
}

/* Keeps the instruction as it is, with its decorations, since an unknown decoration may change what it computes. */
static void keep_annotations(Node *node)
{
    node->flags |= NODE_ANNOTATED;
    node->annotated = node->number;
    node->effect = node->effect >= SPIRV_EFFECT_GUARDED ? SPIRV_EFFECT_CONVERGENT : SPIRV_EFFECT_ANY;
}

Node *read_instruction(Program *program, const SpirvInstruction *instruction)
{
    Node *node = start_node(program, instruction);
    fill_node(program, node, instruction);

    switch (node->opcode) {
    case SpvOpLoad:
    case SpvOpStore:
        classify_access(program, node);
        break;
    case SpvOpImageRead:
    case SpvOpImageSparseRead:
    case SpvOpImageWrite:
        classify_texel_access(program, node);
        break;
    case SpvOpExtInst:
        if (node_operand(node, EXT_SET) == program->glsl_set)
            node->effect = spirv_glsl_effect(node_literal(node, EXT_INSTRUCTION)) & 0xF;
        break;
    case SpvOpVariable:
        if (node->count > 1)
            program_give_up(program); /* demi stores a local's initial value */
        return node;
    case SpvOpFunctionParameter:
        program->has_volatile_images |= (node->flags & VARIABLE_VOLATILE) != 0;
        return node;
    default:
        break;
    }

    bool is_long = program->has_long_vectors && computes_with_long_vector(node);
    if (is_long || has_other_decorations(program->input, instruction->result))
        keep_annotations(node);
    return node;
}

/* Globals */

static void read_import(Program *program, Node *import, const SpirvInstruction *instruction)
{
    const char *name = spirv_read_string(program->scratch, instruction, 2);
    if (is_same_text(name, "GLSL.std.450"))
        program->glsl_set = import;
    else if (is_same_text(name, "NonSemantic.Shader.DebugInfo.100"))
        program->debug_set = import;
    else if (!starts_with(name, "NonSemantic.") && !starts_with(name, "SPV_AMD_"))
        program_give_up(program); /* its operands may be literals */
}

static bool is_storage_only(const SpirvModule *input, NumberType number)
{
    if (number.width != 8 && number.width != 16)
        return false;
    if (number.kind == KIND_FLOAT)
        return !spirv_module_has_capability(input, SpvCapabilityFloat16);
    return number.kind != KIND_NONE &&
           !spirv_module_has_capability(input, number.width == 8 ? SpvCapabilityInt8 : SpvCapabilityInt16);
}

static void read_type(Program *program, Node *type)
{
    const SpirvModule *input = program->input;
    ir_type_describe(program, type);
    program->has_long_vectors |= ir_is_long_vector(type);

    TypeFacts *facts = type->facts;
    if (ir_is_scalar(type) && is_storage_only(input, facts->number)) {
        facts->is_storage_only = true;
        facts->leaves = 0;
    }

    for (const SpirvInstruction *note = spirv_first_annotation(input, type->number); note;
         note = spirv_next_annotation(input, note)) {
        if (note->opcode == SpvOpMemberDecorate)
            facts->is_volatile |= decoration_flags(spirv_word(note, 3), spirv_word(note, 4)) == VARIABLE_VOLATILE;
        else if (note->opcode == SpvOpDecorate)
            facts->is_buffer_block |= spirv_word(note, 2) == SpvDecorationBufferBlock;
    }
}

static bool is_known_value(const Node *node)
{
    switch (node->opcode) {
    case SpvOpConstant:
    case SpvOpConstantTrue:
    case SpvOpConstantFalse:
        return true;
    case SpvOpConstantNull:
        return node->type->facts->length || ir_is_scalar(node->type);
    case SpvOpConstantComposite:
        for (uint32_t i = 0; i < node->count; i++)
            if (!node_is_constant(node_operand(node, i)))
                return false;
        return node->count == node->type->facts->length; /* a cooperative matrix has one value for all */
    default:
        return false;
    }
}

static void read_global_variable(Program *program, Node *variable)
{
    uint32_t class = ir_storage_class(variable->type);
    if (class == SpvStorageClassPrivate)
        VECTOR_PUSH(program->arena, program->privates, variable);
    program->has_volatile_images |= class == SpvStorageClassUniformConstant && variable->flags & VARIABLE_VOLATILE;
}

static void read_global(Program *program, const SpirvInstruction *instruction)
{
    Node *node = program->inputs[instruction->result];
    fill_node(program, node, instruction);
    node->flags |= NODE_GLOBAL;
    VECTOR_PUSH(program->arena, program->globals, node);

    bool is_type = !node->type && node->opcode != SpvOpString && node->opcode != SpvOpExtInstImport;
    if (node->opcode == SpvOpExtInstImport)
        read_import(program, node, instruction);
    else if (node->opcode == SpvOpVariable)
        read_global_variable(program, node);
    else if (is_type)
        read_type(program, node);
    else if (is_known_value(node))
        node->flags |= NODE_CONSTANT;

    if (is_type || node_is_constant(node) || node->opcode == SpvOpUndef) {
        Node **slot = table_slot(program->arena, &program->known_globals, node);
        *slot = *slot ? *slot : node;
    }
}

static bool is_float_control(uint32_t mode)
{
    return mode == SpvExecutionModeDenormPreserve || mode == SpvExecutionModeDenormFlushToZero ||
           mode == SpvExecutionModeRoundingModeRTZ || mode == SpvExecutionModeRoundingModeRTE;
}

/* Notes what an instruction without a result says of the whole module. */
static void read_statement(Program *program, const SpirvInstruction *instruction)
{
    switch (instruction->opcode) {
    case SpvOpEntryPoint:
        program->entry = read_id(program, spirv_word(instruction, 2))->function;
        break;
    case SpvOpExecutionMode:
        program->has_float_controls |= is_float_control(spirv_word(instruction, 2));
        break;
    case SpvOpDecorate:
        program->has_invariants |= spirv_word(instruction, 2) == SpvDecorationInvariant;
        break;
    case SpvOpMemberDecorate:
        program->has_invariants |= spirv_word(instruction, 3) == SpvDecorationInvariant;
        break;
    case SpvOpTypeForwardPointer: {
        /* A struct that holds the pointer is described before the pointer is. */
        Node *pointer = read_id(program, spirv_word(instruction, 1));
        pointer->facts = arena_copy(program->arena, &(TypeFacts){.leaves = 1}, sizeof(TypeFacts));
        break;
    }
    default:
        break;
    }
}

static void start_function(Program *program, const SpirvFunction *source)
{
    Function *function = ARENA_NEW(program->arena, Function);
    function->node = start_node(program, source->first);
    function->node->flags |= NODE_GLOBAL;
    function->node->function = function;
    fill_node(program, function->node, source->first);
    VECTOR_PUSH(program->arena, program->functions, function);
}

void opt_read(Program *program)
{
    const SpirvModule *input = program->input;
    if (input->unknown_opcode != SPIRV_NONE)
        program_give_up(program);

    program->inputs = ARENA_ARRAY(program->arena, Node *, input->bound);
    program->next_number = input->bound;
    uint32_t code_words = (uint32_t)(input->end[-1].words - input->code->words);
    program->unrolling_budget = UNROLLING_WORDS + UNROLLING_FACTOR * code_words;
    program->work_budget = WORK_STEPS + (uint64_t)WORK_FACTOR * code_words;
    VECTOR_PUSH(program->arena, program->origins, (Origin){0});

    /* Some globals are used before they are defined, so all get their nodes first. */
    for (const SpirvInstruction *instruction = input->instructions; instruction < input->code; instruction++)
        if (instruction->result)
            start_node(program, instruction);
    for (uint32_t i = 0; i < input->functions.count; i++)
        start_function(program, &input->functions.items[i]);

    for (const SpirvInstruction *instruction = input->instructions; instruction < input->code; instruction++) {
        if (instruction->result)
            read_global(program, instruction);
        else
            read_statement(program, instruction);
    }
    for (uint32_t i = 0; i < input->functions.count; i++)
        read_function(program, &input->functions.items[i]);
}
