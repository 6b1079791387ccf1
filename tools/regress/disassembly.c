/* Queries about a disassembled module, and then the reading of spirv-dis's text. */
#include "regress/disassembly.h"

#include "support/platform.h"

/* The layout of a module (SPIR-V 2.3). */
enum { HEADER_WORDS = 5, BOUND_WORD = 3, WORD_COUNT_SHIFT = 16 };

/* The places of operands. */
enum { ACCESS_CHAIN_BASE = 1, ACCESS_CHAIN_FIRST_INDEX = 2 };

/* Limits for invalid modules, in which an array may even be its own element. */
enum { MOST_IDS = 1 << 22, DEEPEST_ARRAY = 1 << 10 };

const Instruction no_instruction = {.opcode = ""};

/* Queries */

static uint32_t number_of(const char *text)
{
    return (uint32_t)strtoul(text, NULL, 10);
}

/* Null if there is none. */
static Instruction *definition_of(const Disassembly *module, const char *id)
{
    if (*id != '%')
        return NULL;

    unsigned long number = strtoul(id + 1, NULL, 10);
    return number && number < module->bound ? module->by_id[number] : NULL;
}

const Instruction *disassembly_find(const Disassembly *module, const char *id)
{
    const Instruction *found = definition_of(module, id);
    return found ? found : &no_instruction;
}

const Instruction *disassembly_entry_point(const Disassembly *module)
{
    FOR_EACH_INSTRUCTION(instruction, module)
    {
        if (is_op(instruction, "OpEntryPoint"))
            return instruction;
    }
    return &no_instruction;
}

bool is_op(const Instruction *instruction, const char *opcode)
{
    return is_same_text(instruction->opcode, opcode);
}

const char *operand_text(const Instruction *instruction, size_t index)
{
    return index < instruction->operands.count ? instruction->operands.items[index] : "";
}

uint32_t operand_number(const Instruction *instruction, size_t index)
{
    return number_of(operand_text(instruction, index));
}

const Instruction *operand_of(const Disassembly *module, const Instruction *instruction, size_t index)
{
    return disassembly_find(module, operand_text(instruction, index));
}

const char *operand_string(Arena *arena, const Instruction *instruction, size_t index)
{
    const char *quoted = operand_text(instruction, index);
    size_t length = strlen(quoted);
    return length >= 2 ? arena_string(arena, quoted + 1, length - 2) : "";
}

const char *decoration_of(const Instruction *instruction, int member, const char *name)
{
    for (size_t i = 0; i < instruction->decorations.count; i++) {
        const Decoration *decoration = &instruction->decorations.items[i];
        if (decoration->member == member && is_same_text(decoration->name, name))
            return decoration->operands.count ? decoration->operands.items[0] : "";
    }
    return NULL;
}

uint32_t decoration_number(const Instruction *instruction, int member, const char *name)
{
    const char *text = decoration_of(instruction, member, name);
    return text ? number_of(text) : 0;
}

const char *name_of(const Instruction *instruction, int member)
{
    for (size_t i = 0; i < instruction->names.count; i++)
        if (instruction->names.items[i].member == member)
            return instruction->names.items[i].text;
    return "";
}

const Instruction *variable_type(const Disassembly *module, const Instruction *variable)
{
    const Instruction *pointer = operand_of(module, variable, RESULT_TYPE);
    return operand_of(module, pointer, POINTEE_TYPE);
}

bool is_variable_in(const Instruction *instruction, const char *storage_class)
{
    return is_op(instruction, "OpVariable") &&
           is_same_text(operand_text(instruction, VARIABLE_STORAGE_CLASS), storage_class);
}

bool is_array(const Instruction *type)
{
    return is_op(type, "OpTypeArray") || is_op(type, "OpTypeRuntimeArray");
}

const Instruction *without_arrays(const Disassembly *module, const Instruction *type)
{
    for (int depth = 0; depth < DEEPEST_ARRAY; depth++) {
        if (!is_array(type))
            break;
        type = operand_of(module, type, ARRAY_ELEMENT_TYPE);
    }
    return type;
}

uint32_t array_length(const Disassembly *module, const Instruction *array)
{
    return (uint32_t)bits_of_constant(operand_of(module, array, ARRAY_LENGTH));
}

bool is_number_constant(const Instruction *instruction)
{
    return is_op(instruction, "OpConstant") || is_op(instruction, "OpSpecConstant");
}

uint64_t bits_of_constant(const Instruction *constant)
{
    if (!is_number_constant(constant))
        return 0;

    const uint32_t *value = constant->words + CONSTANT_VALUE_WORD;
    bool has_high_word = constant->word_count > CONSTANT_VALUE_WORD + 1;
    return has_high_word ? (uint64_t)value[1] << 32 | value[0] : value[0];
}

bool is_member_used(const Disassembly *module, const Instruction *variable, int member)
{
    /* In an array of blocks, the first index chooses the block. */
    size_t member_operand = ACCESS_CHAIN_FIRST_INDEX;
    if (is_array(variable_type(module, variable)))
        member_operand++;

    FOR_EACH_INSTRUCTION(chain, module)
    {
        bool is_into_variable =
            is_op(chain, "OpAccessChain") && operand_of(module, chain, ACCESS_CHAIN_BASE) == variable;
        if (is_into_variable && bits_of_constant(operand_of(module, chain, member_operand)) == (uint64_t)member)
            return true;
    }
    return false;
}

/* Reading */

/* A string may hold spaces and line breaks, and a backslash in it escapes the next character. */
static size_t string_length(const char *text)
{
    const char *end = text + 1;
    while (*end && *end != '"') {
        bool is_escape = end[0] == '\\' && end[1];
        end += is_escape ? 2 : 1;
    }
    if (*end == '"')
        end++;
    return (size_t)(end - text);
}

/* Moves `*text` to the start of the next line. */
static Strings read_tokens(Arena *arena, const char **text)
{
    Strings tokens = {0};
    for (;;) {
        size_t length = **text == '"' ? string_length(*text) : strcspn(*text, " \r\n");
        if (length == 0)
            break;

        const char *token = arena_string(arena, *text, length);
        VECTOR_PUSH(arena, tokens, token);
        *text += length;
        *text += strspn(*text, " ");
    }

    *text += strspn(*text, " \r\n");
    return tokens;
}

/* A line has the form: [%RESULT =] OPCODE OPERAND... */
static void parse_tokens(Strings tokens, Instruction *instruction)
{
    if (tokens.count > 2 && is_same_text(tokens.items[1], "=")) {
        instruction->result = number_of(tokens.items[0] + 1);
        tokens = strings_after(tokens, 2);
    }

    if (tokens.count > 0) {
        instruction->opcode = tokens.items[0];
        instruction->operands = strings_after(tokens, 1);
    }
}

/* Pairs each line of the text with its instruction's words. */
static bool read_instructions(Disassembly *module, Arena *arena, const char *text)
{
    for (size_t at = HEADER_WORDS; at < module->word_count;) {
        size_t word_count = module->words[at] >> WORD_COUNT_SHIFT;
        if (!*text || word_count == 0 || at + word_count > module->word_count)
            return false;

        Instruction instruction = {.opcode = "", .words = module->words + at, .word_count = word_count};
        parse_tokens(read_tokens(arena, &text), &instruction);
        VECTOR_PUSH(arena, module->instructions, instruction);
        at += word_count;
    }
    return true;
}

static void index_by_id(Disassembly *module, Arena *arena)
{
    module->by_id = ARENA_ARRAY(arena, Instruction *, module->bound);
    for (size_t i = 0; i < module->instructions.count; i++) {
        Instruction *instruction = &module->instructions.items[i];
        if (instruction->result < module->bound)
            module->by_id[instruction->result] = instruction;
    }
}

/* If the instruction names or decorates another, notes that on the other. Its operands are then TARGET [MEMBER] NAME,
 * and any that the decoration has. */
static void attach_to_target(const Disassembly *module, Arena *arena, const Instruction *instruction)
{
    bool is_for_member = starts_with(instruction->opcode, "OpMember");
    size_t name_index = is_for_member ? 2 : 1;
    Instruction *target = definition_of(module, operand_text(instruction, 0));
    if (!target || name_index >= instruction->operands.count)
        return;

    int member = is_for_member ? (int)operand_number(instruction, 1) : WHOLE;
    if (is_op(instruction, "OpName") || is_op(instruction, "OpMemberName")) {
        DebugName name = {member, operand_string(arena, instruction, name_index)};
        VECTOR_PUSH(arena, target->names, name);
    } else if (strstr(instruction->opcode, "Decorate")) {
        Decoration decoration = {member, operand_text(instruction, name_index),
                                 strings_after(instruction->operands, name_index + 1)};
        VECTOR_PUSH(arena, target->decorations, decoration);
    }
}

static void mark_operands_used(const Disassembly *module, const Instruction *instruction)
{
    for (size_t i = 0; i < instruction->operands.count; i++) {
        Instruction *operand = definition_of(module, instruction->operands.items[i]);
        if (operand)
            operand->is_used = true;
    }
}

static void resolve_references(const Disassembly *module, Arena *arena)
{
    bool is_in_functions = false;
    FOR_EACH_INSTRUCTION(instruction, module)
    {
        if (is_op(instruction, "OpFunction"))
            is_in_functions = true;

        if (is_in_functions)
            mark_operands_used(module, instruction);
        else
            attach_to_target(module, arena, instruction);
    }
}

/* The caller frees the child either way. */
static bool run_disassembler(const Disassembly *module, ChildResult *child)
{
    const char *arguments[] = {"spirv-dis", "--raw-id", "--no-header", "--no-indent", "--no-color", "-", NULL};
    ChildRequest request = {
        .arguments = arguments, .input = module->words, .input_size = module->word_count * sizeof(uint32_t)};
    if (!platform_run(&request, child))
        return false;
    return child->end == CHILD_EXITED && child->code == 0 && child->output.size > 0;
}

bool disassembly_read(Disassembly *module, Arena *arena, uint32_t *words, size_t count)
{
    if (count <= HEADER_WORDS || words[BOUND_WORD] == 0 || words[BOUND_WORD] > MOST_IDS)
        return false;
    *module = (Disassembly){.word_count = count, .bound = words[BOUND_WORD]};
    module->words = words;

    ChildResult child;
    bool has_text = run_disassembler(module, &child);
    bool is_read = has_text && read_instructions(module, arena, child.output.bytes);
    platform_free_child(&child);
    if (!is_read)
        return false;

    index_by_id(module, arena);
    resolve_references(module, arena);
    return true;
}
