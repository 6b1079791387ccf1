/* The functions of uses have no branches, so a local variable holds what was last stored in it. */
#include "effects.h"

#include "base/map.h"
#include "support/spirv_tools.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *name; /* from OpName or OpMemberName; null if it has none */
    Strings decorations;
} Annotations;

/* A line of the disassembly. */
typedef struct Instruction {
    const char *id;     /* null if it has no result */
    const char *opcode; /* without Op */
    Strings operands;   /* the result's type is the first */
    struct Instruction *next;

    Annotations annotations;
    VECTOR(Annotations) members; /* of a struct */
    const char *value;           /* of an instruction in the function being described, or held by a local variable */
} Instruction;

struct Listing {
    Arena *arena;
    Map ids;       /* from the hash of an id to its Instruction */
    Map functions; /* from the hash of a function's name to its OpFunction */
    bool ignores_halves;
};

/* FNV-1a. It has enough bits to stand for the text. */
static uint64_t hash_of(const char *text)
{
    uint64_t hash = 0xCBF29CE484222325;
    for (; *text; text++)
        hash = (hash ^ (unsigned char)*text) * 0x100000001B3;
    return hash;
}

/* An id is annotated before it is defined, so its Instruction is made at its first mention. */
static Instruction *instruction_of(Listing *listing, const char *id)
{
    MapValue *slot = map_slot(listing->arena, &listing->ids, hash_of(id));
    if (!slot->pointer)
        slot->pointer = ARENA_NEW(listing->arena, Instruction);
    return slot->pointer;
}

static Instruction *operand_of(Listing *listing, const Instruction *instruction, uint32_t index)
{
    return instruction_of(listing, instruction->operands.items[index]);
}

static bool is(const Instruction *instruction, const char *opcode)
{
    return is_same_text(instruction->opcode, opcode);
}

/* Reading */

static Annotations *member_of(Listing *listing, Instruction *structure, const char *index_text)
{
    unsigned long index = strtoul(index_text, NULL, 10);
    while (structure->members.count <= index)
        VECTOR_PUSH(listing->arena, structure->members, (Annotations){0});
    return &structure->members.items[index];
}

/* Each compiler chooses bindings and locations by itself, and glslang sometimes names the default stream. */
static bool is_placement(const char *decoration)
{
    static const char *const decorations[] = {"Binding", "DescriptorSet", "Location", "Stream"};

    for (size_t i = 0; i < COUNT_OF(decorations); i++)
        if (is_same_text(decoration, decorations[i]))
            return true;
    return false;
}

static void read_annotation(Listing *listing, const Instruction *instruction)
{
    bool is_name = is(instruction, "Name") || is(instruction, "MemberName");
    bool is_decoration = is(instruction, "Decorate") || is(instruction, "MemberDecorate");
    if (!is_name && !is_decoration)
        return;

    Instruction *target = operand_of(listing, instruction, 0);
    Annotations *annotations = &target->annotations;
    Strings rest = strings_after(instruction->operands, 1);
    if (starts_with(instruction->opcode, "Member")) {
        annotations = member_of(listing, target, rest.items[0]);
        rest = strings_after(rest, 1);
    }

    if (is_name) {
        /* The name is in quotes. glslang puts a function's parameters after it. */
        const char *name = rest.items[0] + 1;
        annotations->name = arena_string(listing->arena, name, strcspn(name, "(\""));
    } else if (!is_placement(rest.items[0])) {
        strings_add_once(listing->arena, &annotations->decorations, strings_join(listing->arena, &rest, " "));
    }
}

/* A line is `%id = OpName operands` or `OpName operands`. */
static Instruction *read_instruction(Listing *listing, const char *line)
{
    Strings tokens = string_split(listing->arena, line, " ");
    Instruction *instruction;
    if (*line == '%') {
        instruction = instruction_of(listing, tokens.items[0]);
        instruction->id = tokens.items[0];
        tokens = strings_after(tokens, 2);
    } else {
        instruction = ARENA_NEW(listing->arena, Instruction);
    }
    instruction->opcode = tokens.items[0] + strlen("Op");
    instruction->operands = strings_after(tokens, 1);

    read_annotation(listing, instruction);
    if (is(instruction, "Function") && instruction->annotations.name)
        map_slot(listing->arena, &listing->functions, hash_of(instruction->annotations.name))->pointer = instruction;
    return instruction;
}

Listing *listing_read(Arena *arena, const void *module, size_t size)
{
    Process process = spirv_tools_disassemble(module, size);
    if (process.status != 0) {
        printf("spirv-dis failed: %s\n", process.err.text);
        exit(EXIT_FAILURE);
    }
    Strings lines = string_split(arena, process.out.text, "\n");
    process_free(&process);

    Listing *listing = ARENA_NEW(arena, Listing);
    listing->arena = arena;
    Instruction *previous = NULL;
    for (uint32_t i = 0; i < lines.count; i++) {
        if (*lines.items[i] == ';')
            continue;

        Instruction *instruction = read_instruction(listing, lines.items[i]);
        if (previous)
            previous->next = instruction;
        previous = instruction;
    }
    return listing;
}

/* Describing */

/* Of an instruction that samples an image. */
enum { IMAGE_OPERAND = 1, COORDINATE_OPERAND };

static const char *describe(Listing *listing, const Instruction *instruction);

static const char *describe_operand(Listing *listing, const Instruction *instruction, uint32_t index)
{
    const char *token = instruction->operands.items[index];
    return *token == '%' ? describe(listing, instruction_of(listing, token)) : token;
}

static const char *describe_projected_coordinate(Listing *listing, const Instruction *sample);

/* `Opcode(operands)` */
static const char *describe_plainly(Listing *listing, const Instruction *instruction)
{
    Strings operands = {0};
    for (uint32_t i = 0; i < instruction->operands.count; i++) {
        if (i == COORDINATE_OPERAND && starts_with(instruction->opcode, "ImageSampleProj"))
            VECTOR_PUSH(listing->arena, operands, describe_projected_coordinate(listing, instruction));
        else
            VECTOR_PUSH(listing->arena, operands, describe_operand(listing, instruction, i));
    }
    return arena_printf(listing->arena, "%s(%s)", instruction->opcode, strings_join(listing->arena, &operands, ", "));
}

/* A built-in is known by its decorations alone, since several names may stand for one variable. */
static const char *describe_annotations(Listing *listing, Annotations annotations)
{
    strings_sort(&annotations.decorations);
    const char *decorations = strings_join(listing->arena, &annotations.decorations, ", ");
    const char *name = annotations.name && !strstr(decorations, "BuiltIn") ? annotations.name : "";
    return *decorations ? arena_printf(listing->arena, "%s{%s}", name, decorations) : name;
}

static const char *describe_variable(Listing *listing, const Instruction *variable)
{
    const char *storage_class = variable->operands.items[1];
    const char *annotations = describe_annotations(listing, variable->annotations);
    if (is_same_text(storage_class, "Private"))
        return annotations;
    return arena_printf(listing->arena, "%s %s", storage_class, annotations);
}

/* As `Input gl_in[0 of 3].{BuiltIn Position}`. */
static const char *describe_access_chain(Listing *listing, const Instruction *chain)
{
    const Instruction *base = operand_of(listing, chain, 1);
    Instruction *type = operand_of(listing, operand_of(listing, base, 0), 1);
    const char *path = describe(listing, base);

    for (uint32_t i = 2; i < chain->operands.count; i++) {
        const char *index = describe_operand(listing, chain, i);
        if (is(type, "TypeStruct")) {
            const char *member = describe_annotations(listing, *member_of(listing, type, index));
            path = arena_printf(listing->arena, "%s.%s", path, member);
            type = operand_of(listing, type, (uint32_t)strtoul(index, NULL, 10));
        } else {
            const char *length = type->operands.count > 1 ? describe_operand(listing, type, 1) : "any";
            path = arena_printf(listing->arena, "%s[%s of %s]", path, index, length);
            type = operand_of(listing, type, 0);
        }
    }
    return path;
}

/* spirv-dis names these well, as %v4float. */
static bool is_numeric_type(const Instruction *type)
{
    static const char *const opcodes[] = {"TypeBool", "TypeInt", "TypeFloat", "TypeVector", "TypeMatrix"};

    for (size_t i = 0; i < COUNT_OF(opcodes); i++)
        if (is(type, opcodes[i]))
            return true;
    return false;
}

static const char *describe_numeric_type(Listing *listing, const Instruction *type)
{
    const char *name = type->id + strlen("%");
    const char *half = strstr(name, "half");
    if (half && listing->ignores_halves)
        return arena_printf(listing->arena, "%.*sfloat", (int)(half - name), name);
    return name;
}

static bool is_local_variable(const Instruction *instruction)
{
    return is(instruction, "Variable") && is_same_text(instruction->operands.items[1], "Function");
}

static const char *describe(Listing *listing, const Instruction *instruction)
{
    if (is_local_variable(instruction))
        return arena_printf(listing->arena, "local(%s)", instruction->value ? instruction->value : "");
    if (instruction->value)
        return instruction->value;

    if (is_numeric_type(instruction))
        return describe_numeric_type(listing, instruction);
    if (is(instruction, "Constant") && is(operand_of(listing, instruction, 0), "TypeInt"))
        return instruction->operands.items[1];
    if (is(instruction, "ExtInstImport"))
        return instruction->operands.items[0];
    if (is(instruction, "Function"))
        return describe_annotations(listing, instruction->annotations);
    if (is(instruction, "Variable"))
        return describe_variable(listing, instruction);
    return describe_plainly(listing, instruction);
}

static const Instruction *type_of(Listing *listing, const Instruction *value)
{
    return operand_of(listing, value, 0);
}

static uint32_t number_at(const Instruction *instruction, uint32_t index)
{
    return (uint32_t)strtoul(instruction->operands.items[index], NULL, 10);
}

/* 0 if the value is no vector. */
static uint32_t vector_size(Listing *listing, const Instruction *value)
{
    const Instruction *type = type_of(listing, value);
    return is(type, "TypeVector") ? number_at(type, 1) : 0;
}

/* Whether the instruction makes a vector only by moving components. */
static bool arranges_vector(Listing *listing, const Instruction *instruction)
{
    uint32_t size = vector_size(listing, instruction);
    bool is_made_of_scalars = is(instruction, "CompositeConstruct") && instruction->operands.count == 1 + size;
    return size && (is_made_of_scalars || is(instruction, "VectorShuffle") || is(instruction, "CompositeInsert"));
}

/* Follows a component back to where it was computed. */
static const char *describe_component(Listing *listing, const Instruction *vector, uint32_t index)
{
    if (is(vector, "FConvert") && listing->ignores_halves)
        return describe_component(listing, operand_of(listing, vector, 1), index);
    if (!arranges_vector(listing, vector))
        return arena_printf(listing->arena, "%s.%u", describe(listing, vector), index);
    if (is(vector, "CompositeConstruct"))
        return describe_operand(listing, vector, 1 + index);

    if (is(vector, "CompositeInsert")) {
        if (number_at(vector, 3) == index)
            return describe_operand(listing, vector, 1);
        return describe_component(listing, operand_of(listing, vector, 2), index);
    }

    uint32_t chosen = number_at(vector, 3 + index);
    uint32_t first_size = vector_size(listing, operand_of(listing, vector, 1));
    if (chosen < first_size)
        return describe_component(listing, operand_of(listing, vector, 1), chosen);
    return describe_component(listing, operand_of(listing, vector, 2), chosen - first_size);
}

static const char *describe_components(Listing *listing, const Instruction *vector, uint32_t count)
{
    Strings components = {0};
    for (uint32_t i = 0; i < count; i++)
        VECTOR_PUSH(listing->arena, components, describe_component(listing, vector, i));
    return arena_printf(listing->arena, "[%s]", strings_join(listing->arena, &components, ", "));
}

/* The instruction uses a component for each dimension and then the divisor, and ignores any others. */
static const char *describe_projected_coordinate(Listing *listing, const Instruction *sample)
{
    const Instruction *sampled_image = type_of(listing, operand_of(listing, sample, IMAGE_OPERAND));
    const char *dimensionality = operand_of(listing, sampled_image, 0)->operands.items[1];
    uint32_t dimensions = is_same_text(dimensionality, "Rect") ? 2 : (uint32_t)(*dimensionality - '0');
    return describe_components(listing, operand_of(listing, sample, COORDINATE_OPERAND), dimensions + 1);
}

/* The value of an instruction in a function's body. */
static const char *evaluate(Listing *listing, const Instruction *instruction)
{
    if (is(instruction, "AccessChain"))
        return describe_access_chain(listing, instruction);
    if (is(instruction, "FConvert") && listing->ignores_halves)
        return describe_operand(listing, instruction, 1);
    if (arranges_vector(listing, instruction))
        return describe_components(listing, instruction, vector_size(listing, instruction));
    if (is(instruction, "CompositeExtract") && vector_size(listing, operand_of(listing, instruction, 1)))
        return describe_component(listing, operand_of(listing, instruction, 1), number_at(instruction, 2));

    if (is(instruction, "Load")) {
        const Instruction *pointer = operand_of(listing, instruction, 1);
        if (is_local_variable(pointer) && pointer->value)
            return pointer->value;
    }
    return describe_plainly(listing, instruction);
}

/* Returns the instruction's effect, or null if it has none. */
static const char *execute(Listing *listing, Instruction *instruction)
{
    if (is(instruction, "Label") || is(instruction, "Return") || is(instruction, "Variable"))
        return NULL;

    if (is(instruction, "Store") && is_local_variable(operand_of(listing, instruction, 0))) {
        const char *value = describe_operand(listing, instruction, 1);
        operand_of(listing, instruction, 0)->value = value;
        return NULL;
    }

    if (!instruction->id || is(operand_of(listing, instruction, 0), "TypeVoid"))
        return describe_plainly(listing, instruction);

    instruction->value = evaluate(listing, instruction);
    return NULL;
}

const char *listing_effects(Listing *listing, const char *function, bool ignores_halves)
{
    const Instruction *start = map_get(&listing->functions, hash_of(function)).pointer;
    if (!start) {
        printf("a module lacks the function %s\n", function);
        exit(EXIT_FAILURE);
    }

    listing->ignores_halves = ignores_halves;
    Strings effects = {0};
    for (Instruction *instruction = start->next; !is(instruction, "FunctionEnd"); instruction = instruction->next) {
        const char *effect = execute(listing, instruction);
        if (effect)
            VECTOR_PUSH(listing->arena, effects, effect);
    }

    strings_sort(&effects);
    return strings_join(listing->arena, &effects, "\n");
}
