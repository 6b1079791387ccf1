#include "regress/listing.h"

#include "platform/platform.h"

enum { HEADER_WORDS = 5, BOUND_WORD = 3, MOST_IDS = 1 << 22, DEEPEST_ARRAY = 1 << 10 };

static const Instruction nothing = {.opcode = ""};

bool is_op(const Instruction *instruction, const char *opcode)
{
    return is_same(instruction->opcode, opcode);
}

const char *operand_text(const Instruction *instruction, size_t index)
{
    return index < instruction->operands.count ? instruction->operands.items[index] : "";
}

uint32_t operand_number(const Instruction *instruction, size_t index)
{
    return (uint32_t)strtoul(operand_text(instruction, index), NULL, 10);
}

static Instruction *find(const Listing *listing, const char *id)
{
    unsigned long number = *id == '%' ? strtoul(id + 1, NULL, 10) : 0;
    return number && number < listing->bound ? listing->by_id[number] : NULL;
}

const Instruction *listing_find(const Listing *listing, const char *id)
{
    const Instruction *found = find(listing, id);
    return found ? found : &nothing;
}

const Instruction *operand_of(const Listing *listing, const Instruction *instruction, size_t index)
{
    return listing_find(listing, operand_text(instruction, index));
}

const char *decoration_of(const Instruction *instruction, int member, const char *name)
{
    for (size_t i = 0; i < instruction->decorations.count; i++) {
        const Decoration *decoration = &instruction->decorations.items[i];
        if (decoration->member == member && is_same(decoration->name, name))
            return decoration->operand_count ? decoration->operands[0] : "";
    }
    return NULL;
}

uint32_t decoration_number(const Instruction *instruction, int member, const char *name)
{
    const char *text = decoration_of(instruction, member, name);
    return text ? (uint32_t)strtoul(text, NULL, 10) : 0;
}

const char *name_of(const Instruction *instruction, int member)
{
    for (size_t i = 0; i < instruction->names.count; i++)
        if (instruction->names.items[i].member == member)
            return instruction->names.items[i].name;
    return "";
}

const Instruction *variable_type(const Listing *listing, const Instruction *variable)
{
    return operand_of(listing, operand_of(listing, variable, 0), 1);
}

bool is_array(const Instruction *type)
{
    return is_op(type, "OpTypeArray") || is_op(type, "OpTypeRuntimeArray");
}

const Instruction *without_arrays(const Listing *listing, const Instruction *type)
{
    for (int depth = 0; is_array(type) && depth < DEEPEST_ARRAY; depth++)
        type = operand_of(listing, type, 0);
    return type;
}

uint64_t constant_bits(const Instruction *constant)
{
    if (!is_op(constant, "OpConstant") && !is_op(constant, "OpSpecConstant"))
        return 0;
    return (constant->word_count > 4 ? (uint64_t)constant->words[4] << 32 : 0) | constant->words[3];
}

uint32_t array_length(const Listing *listing, const Instruction *array)
{
    return (uint32_t)constant_bits(operand_of(listing, array, 1));
}

/* A string may hold blanks and line breaks. */
static size_t word_length(const char *text)
{
    if (*text != '"')
        return strcspn(text, " \r\n");
    const char *end = text + 1;
    while (*end && *end != '"')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return (size_t)(end - text) + (*end != '\0');
}

static const char *read_instruction(Pool *pool, const char *text, Instruction *instruction)
{
    WordList words = {0};
    for (size_t length; (length = word_length(text)); text += length + strspn(text + length, " "))
        LIST_ADD(pool, words, pool_text(pool, text, length));
    size_t opcode = words.count > 2 && is_same(words.items[1], "=") ? 2 : 0;
    instruction->result = opcode ? (uint32_t)strtoul(words.items[0] + 1, NULL, 10) : 0;
    instruction->opcode = words.count ? words.items[opcode] : "";
    if (words.count)
        instruction->operands = (WordList){words.items + opcode + 1, words.count - opcode - 1};
    return text + strspn(text, " \r\n");
}

static void attach(const Listing *listing, Pool *pool, const Instruction *note)
{
    bool is_name = is_op(note, "OpName") || is_op(note, "OpMemberName");
    size_t at = starts_with(note->opcode, "OpMember") ? 2 : 1;
    Instruction *target = find(listing, operand_text(note, 0));
    if (!target || at >= note->operands.count || !(is_name || strstr(note->opcode, "Decorate")))
        return;
    const char *const *words = note->operands.items + at;
    Decoration decoration = {at == 2 ? (int)operand_number(note, 1) : WHOLE, words[0], words + 1,
                             note->operands.count - at - 1};
    if (is_name && strlen(words[0]) > 1) {
        decoration.name = pool_text(pool, words[0] + 1, strlen(words[0]) - 2);
        LIST_ADD(pool, target->names, decoration);
    } else if (!is_name) {
        LIST_ADD(pool, target->decorations, decoration);
    }
}

static void connect(Listing *listing, Pool *pool)
{
    listing->by_id = POOL_NEW(pool, Instruction *, listing->bound);
    for (size_t i = 0; i < listing->instructions.count; i++)
        if (listing->instructions.items[i].result < listing->bound)
            listing->by_id[listing->instructions.items[i].result] = &listing->instructions.items[i];
    bool is_code = false;
    FOR_EACH_INSTRUCTION(instruction, listing)
    {
        is_code |= is_op(instruction, "OpFunction");
        if (!is_code)
            attach(listing, pool, instruction);
        for (size_t i = 0; is_code && i < instruction->operands.count; i++) {
            Instruction *used = find(listing, instruction->operands.items[i]);
            if (used)
                used->is_used = true;
        }
    }
}

static bool read_text(Listing *listing, Pool *pool, const char *text)
{
    for (size_t at = HEADER_WORDS; at < listing->word_count;) {
        Instruction instruction = {.words = listing->words + at, .word_count = listing->words[at] >> 16};
        at += instruction.word_count;
        if (!*text || !instruction.word_count || at > listing->word_count)
            return false;
        text = read_instruction(pool, text, &instruction);
        LIST_ADD(pool, listing->instructions, instruction);
    }
    connect(listing, pool);
    return true;
}

bool listing_read(Listing *listing, Pool *pool, uint32_t *words, size_t count)
{
    if (count <= HEADER_WORDS || !words[BOUND_WORD] || words[BOUND_WORD] > MOST_IDS)
        return false;
    *listing = (Listing){.word_count = count, .bound = words[BOUND_WORD]};
    listing->words = words;
    const char *arguments[] = {"spirv-dis", "--raw-id", "--no-header", "--no-indent", "--no-color", "-", NULL};
    ChildResult child;
    bool is_read =
        platform_run(&(ChildRequest){.arguments = arguments, .input = words, .input_size = count * sizeof *words},
                     &child) &&
        child.end == CHILD_EXITED && child.code == 0 && child.output.size &&
        read_text(listing, pool, child.output.bytes);
    platform_free_child(&child);
    return is_read;
}
