/* From nodes to a module's words.
 *
 * The functions are written first, and whatever they name gets an id. So do the globals that matter to the pipeline
 * even if no code uses them, and then all that those name in turn. Every other global is left out, with its
 * annotations. */
#include "opt/writer.h"

#include "opt/globals.h"
#include "opt/passes.h"

typedef struct {
    ModuleWriter *writer;
    uint32_t *words;
} Renaming;

void write_end(const ModuleWriter *writer, Words *out, uint32_t start)
{
    if (out->count - start > SPIRV_MOST_WORDS)
        program_give_up(writer->program);
    out->items[start] |= (out->count - start) << 16;
}

static uint32_t *add_words(ModuleWriter *writer, Words *out, const uint32_t *words, uint32_t count)
{
    VECTOR_RESERVE(writer->arena, *out, count);
    out->count += count;
    return memcpy(out->items + out->count - count, words, count * sizeof *words);
}

void write_words(ModuleWriter *writer, Words *out, const uint32_t *words, uint32_t count)
{
    *add_words(writer, out, words, count) |= count << 16;
}

/* In a valid module, exactly the instructions with a type and the declarations have a result. */
void write_node(ModuleWriter *writer, Words *out, Node *node)
{
    VECTOR_RESERVE(writer->arena, *out, 3U + node->count);
    uint32_t *start = out->items + out->count, *next = start + 1;
    if (node->type)
        *next++ = writer_id(writer, node->type);
    if (node->type || node->flags & NODE_GLOBAL)
        *next++ = writer_id(writer, node);

    for (uint32_t i = 0; i < node->count; i++)
        *next++ = node_has_literal(node, i) ? node_literal(node, i) : writer_id(writer, node_operand(node, i));
    *start = (uint32_t)(next - start) << 16 | node->opcode;
    out->count += (uint32_t)(next - start);
}

static void rename_operand(void *context, const SpirvInstruction *instruction, uint32_t index)
{
    Renaming *renaming = context;
    renaming->words[index] = writer_id(renaming->writer, renaming->writer->program->inputs[instruction->words[index]]);
}

/* Copies an instruction of the input that has no result, with the new ids. Returns the copy. */
static uint32_t *copy_instruction(ModuleWriter *writer, Words *out, const SpirvInstruction *instruction)
{
    Renaming renaming = {writer, add_words(writer, out, instruction->words, instruction->count)};
    spirv_visit_ids(writer->program->input, instruction, rename_operand, &renaming);
    return renaming.words;
}

void write_annotations(ModuleWriter *writer, Id old_id, Id id)
{
    const SpirvModule *input = writer->program->input;
    for (const SpirvInstruction *note = spirv_first_annotation(input, old_id); note;
         note = spirv_next_annotation(input, note)) {
        bool is_name = note->opcode == SpvOpName || note->opcode == SpvOpMemberName;
        Words *out = is_name ? &writer->names : &writer->decorations;
        bool has_ids = note->opcode == SpvOpDecorateId || (uint32_t)note->opcode == SpvOpMemberDecorateIdEXT;
        uint32_t *copy =
            has_ids ? copy_instruction(writer, out, note) : add_words(writer, out, note->words, note->count);
        copy[1] = id;
    }
}

void write_decorations(ModuleWriter *writer, Node *value)
{
    static const uint32_t rows[][2] = {{NODE_RELAXED, SpvDecorationRelaxedPrecision},
                                       {NODE_PRECISE, SpvDecorationNoContraction},
                                       {NODE_NONUNIFORM, SpvDecorationNonUniform}};

    if (value->flags & NODE_ANNOTATED) {
        write_annotations(writer, value->annotated, writer_id(writer, value));
        return;
    }
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (value->flags & rows[i][0])
            WRITE(writer, &writer->decorations, SpvOpDecorate, writer_id(writer, value), rows[i][1]);
}

/* Which globals stay */

static bool is_builtin(const SpirvModule *input, Id id, uint32_t builtin)
{
    const SpirvInstruction *decoration = spirv_find_decoration(input, id, SpvDecorationBuiltIn);
    return decoration && spirv_word(decoration, 3) == builtin;
}

static bool acts_without_use(uint32_t decoration)
{
    return decoration == SpvDecorationSample || decoration == SpvDecorationPassthroughNV;
}

/* Merely to declare some inputs makes a shader run for each sample, or passes them on to the next stage. */
static bool matters_by_declaration(const SpirvModule *input, const Node *variable)
{
    const Node *type = ir_pointee(variable->type);
    while (type->opcode == SpvOpTypeArray)
        type = ir_part_type(type, 0);

    for (const SpirvInstruction *note = spirv_first_annotation(input, type->number); note;
         note = spirv_next_annotation(input, note))
        if (note->opcode == SpvOpMemberDecorate && acts_without_use(spirv_word(note, 3)))
            return true;

    Id id = variable->number;
    return spirv_find_decoration(input, id, SpvDecorationSample) ||
           spirv_find_decoration(input, id, SpvDecorationPassthroughNV) || is_builtin(input, id, SpvBuiltInSampleId) ||
           is_builtin(input, id, SpvBuiltInSamplePosition);
}

/* Whether a global stays even if no code uses it. */
static bool matters_unused(const Program *program, const Node *global)
{
    if (global->opcode == SpvOpSpecConstantComposite || global->opcode == SpvOpConstantComposite)
        return is_builtin(program->input, global->number, SpvBuiltInWorkgroupSize);
    if (global->opcode != SpvOpVariable)
        return false;

    switch (ir_storage_class(global->type)) {
    case SpvStorageClassInput:
        return matters_by_declaration(program->input, global);
    case SpvStorageClassUniformConstant:
    case SpvStorageClassUniform:
    case SpvStorageClassStorageBuffer:
    case SpvStorageClassAtomicCounter:
        return program->options.keeps_bindings;
    case SpvStorageClassPushConstant:
    case SpvStorageClassPrivate:
    case SpvStorageClassWorkgroup:
        return false;
    default:
        return true;
    }
}

static void follow_reached(ModuleWriter *writer)
{
    for (uint32_t next = 0; next < writer->reached.count; next++) {
        Node *global = writer->reached.items[next];
        write_annotations(writer, global->number, writer_id(writer, global));
        if (global->type)
            writer_id(writer, global->type);
        for (uint32_t i = 0; i < global->count; i++)
            if (!node_has_literal(global, i))
                writer_id(writer, node_operand(global, i));
    }
    writer->reached.count = 0;
}

/* Global debug information stays. It keeps no variable alive: one that is gone is replaced by DebugInfoNone. */
static void reach_descriptions(ModuleWriter *writer)
{
    enum { VARIABLE = EXT_ARGUMENTS + 7 }; /* of a DebugGlobalVariable */
    const Program *program = writer->program;
    Node *none = NULL;

    for (uint32_t i = 0; i < program->globals.count; i++) {
        Node *global = program->globals.items[i];
        if (global->opcode != SpvOpExtInst || global->number >= program->input->bound)
            continue;

        uint32_t instruction =
            node_operand(global, EXT_SET) == program->debug_set ? node_literal(global, EXT_INSTRUCTION) : SPIRV_NONE;
        if (instruction == SpvInfoDebugInfoNone)
            none = global;
        if (instruction == SpvInfoDebugGlobalVariable && none && !writer->ids[node_operand(global, VARIABLE)->number])
            global->operands[VARIABLE].node = none;
        writer_id(writer, global);
    }
}

/* The instructions before the names: capabilities, the entry point, its modes and the source's text. */
static bool is_preamble(const SpirvInstruction *instruction)
{
    if (instruction->result)
        return instruction->opcode == SpvOpString || instruction->opcode == SpvOpExtInstImport;
    return !spirv_is_annotation(instruction->opcode) && instruction->opcode != SpvOpTypeForwardPointer;
}

static void reach_operand(void *context, const SpirvInstruction *instruction, uint32_t index)
{
    ModuleWriter *writer = context;
    writer_id(writer, writer->program->inputs[instruction->words[index]]);
}

static void reach_globals(ModuleWriter *writer)
{
    const Program *program = writer->program;
    for (const SpirvInstruction *next = program->input->instructions; is_preamble(next); next++)
        if (next->opcode != SpvOpEntryPoint)
            spirv_visit_ids(program->input, next, reach_operand, writer);

    for (uint32_t i = 0; i < program->globals.count; i++)
        if (matters_unused(program, program->globals.items[i]))
            writer_id(writer, program->globals.items[i]);
    follow_reached(writer);

    reach_descriptions(writer);
    follow_reached(writer);
}

/* The module's sections */

static void write_entry_point(ModuleWriter *writer, Words *out, const SpirvInstruction *entry)
{
    enum { FUNCTION = 2, NAME };

    /* The name ends with the first word whose last byte is zero. */
    uint32_t interface = NAME;
    while (entry->words[interface++] >> 24)
        continue;

    uint32_t start = out->count;
    uint32_t *copy = add_words(writer, out, entry->words, interface);
    copy[0] = SpvOpEntryPoint;
    copy[FUNCTION] = writer->ids[entry->words[FUNCTION]];
    for (uint32_t i = interface; i < entry->count; i++)
        if (writer->ids[entry->words[i]])
            write_word(writer, out, writer->ids[entry->words[i]]);
    write_end(writer, out, start);
}

static void write_preamble(ModuleWriter *writer, Words *out)
{
    for (const SpirvInstruction *next = writer->program->input->instructions; is_preamble(next); next++) {
        if (next->opcode == SpvOpEntryPoint)
            write_entry_point(writer, out, next);
        else if (!next->result)
            copy_instruction(writer, out, next);
        else if (writer->ids[next->result])
            add_words(writer, out, next->words, next->count)[1] = writer->ids[next->result];
    }
}

static void write_globals(ModuleWriter *writer, Words *out)
{
    const Program *program = writer->program;
    for (const SpirvInstruction *next = program->input->instructions; next < program->input->code; next++) {
        if (next->opcode == SpvOpTypeForwardPointer && writer->ids[next->words[1]])
            copy_instruction(writer, out, next);
        else if (next->result && writer->ids[next->result] && !is_preamble(next))
            write_node(writer, out, program->inputs[next->result]);
    }

    for (uint32_t i = 0; i < program->globals.count; i++) {
        Node *global = program->globals.items[i];
        if (global->number >= program->input->bound && writer->ids[global->number])
            write_node(writer, out, global);
    }
}

static void add_section(ModuleWriter *writer, Words *out, Words section)
{
    if (section.count)
        add_words(writer, out, section.items, section.count);
}

Words opt_write(Program *program)
{
    enum { BOUND_WORD = 3 };
    ModuleWriter writer = {.program = program, .arena = program->scratch, .bound = 1};
    writer.ids = ARENA_ARRAY(writer.arena, Id, program->next_number);

    /* A function that is an instruction's operand has to be defined before that, so callees come first. */
    for (uint32_t i = program->functions.count; i-- > 0;)
        write_function(&writer, program->functions.items[i]);
    reach_globals(&writer);
    if (writer.bound > SPIRV_MOST_IDS)
        program_give_up(program);

    Words module = {0};
    writer.arena = program->arena;
    VECTOR_RESERVE(writer.arena, module, 2 * writer.code.count + writer.names.count + writer.decorations.count);
    add_words(&writer, &module, program->input->header, SPIRV_HEADER_WORDS)[BOUND_WORD] = writer.bound;
    write_preamble(&writer, &module);
    add_section(&writer, &module, writer.names);
    add_section(&writer, &module, writer.decorations);
    write_globals(&writer, &module);
    add_section(&writer, &module, writer.code);
    return module;
}
