/* Gathers the facts of a module's variables, down to each member and element, of its specialization constants, and of
 * the module as a whole. */
#include "regress/facts.h"

#include "regress/scalars.h"
#include "regress/spelling.h"

enum { MOST_FACTS = 1 << 20, DEEPEST_PART = 256 };

/* How many buffer references are followed in a row. They may form a cycle. */
enum { DEEPEST_REFERENCE = 2 };

/* The places of operands. */
enum { EXECUTION_MODE = 1, MEMORY_MODEL = 1 };

/* A module's version is its second word, in which the minor version is the second byte (SPIR-V 2.3). */
enum { VERSION_WORD = 1, MINOR_VERSION_SHIFT = 8 };

#define IS_AMONG(name, names) strings_have(strings_of(names, COUNT_OF(names)), name)

/* Decorations that say where one thing lies. The others are qualifiers, which apply to all the parts of a thing. */
static const char *const placing_decorations[] = {"Binding", "DescriptorSet", "Location", "Component",
                                                  "Index",   "BuiltIn",       "Offset"};

/* Decorations that concern the code, and not the interface. */
static const char *const internal_decorations[] = {"NonUniform", "AliasedPointer", "RestrictPointer"};

/* Decorations that mean something only for a matrix with an explicit layout. */
static const char *const matrix_decorations[] = {"RowMajor", "ColMajor", "MatrixStride"};

/* Decorations of a variable for which 0 is the same as having none. */
static const char *const optional_places[] = {"Component", "Index", "Offset"};

static const char *const hidden_storage[] = {"Function", "Private"};
static const char *const located_storage[] = {"Input", "Output", "UniformConstant"};
static const char *const laid_out_storage[] = {"Uniform", "StorageBuffer", "PushConstant", "ShaderRecordBufferKHR",
                                               "Workgroup"};

typedef struct {
    Arena *arena;
    const Disassembly *module;
    Facts *facts;
} Gatherer;

/* What a fact is about: a variable or a part of one, a specialization constant, or the module. */
typedef struct Subject {
    const char *key, *label;
    bool is_used;
    bool has_layout; /* its offsets and strides are explicit */

    /* Its decorations are those that `owner` has for `member`. It also has the qualifiers of `whole`, if any. */
    const Instruction *owner;
    int member;
    const struct Subject *whole;

    int depth;           /* within its variable */
    int reference_depth; /* how many buffer references lead to it */
} Subject;

static const Subject whole_module = {.key = "", .label = "", .is_used = true};

static void add_fact(const Gatherer *gatherer, const Subject *subject, const char *property, const char *value)
{
    const char *space = *subject->key ? " " : "";
    Fact fact = {.key = arena_printf(gatherer->arena, "%s%s%s", subject->key, space, property),
                 .label = arena_printf(gatherer->arena, "%s%s%s", subject->label, space, property),
                 .value = value,
                 .is_used = subject->is_used};
    VECTOR_PUSH(gatherer->arena, *gatherer->facts, fact);
}

static const char *spell(const Gatherer *gatherer, const Instruction *type_or_constant)
{
    return spelling_of(gatherer->arena, gatherer->module, type_or_constant);
}

/* Spells the operands that follow the one at `index`. */
static const char *spell_after(const Gatherer *gatherer, const Instruction *instruction, size_t index)
{
    return spelling_of_operands(gatherer->arena, gatherer->module, strings_after(instruction->operands, index + 1));
}

static const char *label_with_name(const Gatherer *gatherer, const char *key, const char *name)
{
    return *name ? arena_printf(gatherer->arena, "%s: %s", key, name) : key;
}

/* Decorations */

/* Adds a fact if the subject has this decoration. */
static void add_decoration(const Gatherer *gatherer, const Subject *subject, const char *name)
{
    const char *value = decoration_of(subject->owner, subject->member, name);
    if (value)
        add_fact(gatherer, subject, name, value);
}

static void add_qualifier(const Gatherer *gatherer, const Subject *leaf, bool is_matrix, const Decoration *decoration)
{
    const char *name = decoration->name;
    if (IS_AMONG(name, placing_decorations) || IS_AMONG(name, internal_decorations))
        return;
    if (IS_AMONG(name, matrix_decorations) && !(is_matrix && leaf->has_layout))
        return;

    const char *value = spelling_of_operands(gatherer->arena, gatherer->module, decoration->operands);
    bool is_default = is_same_text(name, "Stream") && is_same_text(value, "0");
    if (!is_default)
        add_fact(gatherer, leaf, name, value);
}

/* A qualifier means the same on a whole as on each of its parts, and compilers may put it on either. So it is always
 * made a fact of the leaves, which are the parts that have no members or elements. */
static void add_qualifiers(const Gatherer *gatherer, const Subject *leaf, bool is_matrix)
{
    for (const Subject *subject = leaf; subject; subject = subject->whole) {
        for (size_t i = 0; i < subject->owner->decorations.count; i++) {
            const Decoration *decoration = &subject->owner->decorations.items[i];
            if (decoration->member == subject->member)
                add_qualifier(gatherer, leaf, is_matrix, decoration);
        }
    }
}

/* The parts of a variable */

static void describe_part(const Gatherer *gatherer, const Subject *part, const Instruction *type);

static Subject part_of(const Gatherer *gatherer, const Subject *whole, const char *key_suffix, const char *label_suffix)
{
    Subject part = *whole;
    part.key = arena_printf(gatherer->arena, "%s%s", whole->key, key_suffix);
    part.label = arena_printf(gatherer->arena, "%s%s", whole->label, label_suffix);
    part.depth++;
    return part;
}

static void describe_member(const Gatherer *gatherer, const Subject *whole, const Instruction *type, int index)
{
    const char *name = name_of(type, index);
    const char *key_suffix = arena_printf(gatherer->arena, ".%d", index);
    const char *label_suffix = *name ? arena_printf(gatherer->arena, ".%s", name) : key_suffix;

    Subject member = part_of(gatherer, whole, key_suffix, label_suffix);
    member.whole = whole;
    member.owner = type;
    member.member = index;

    /* In a block of outputs, an offset is for transform feedback. */
    if (member.has_layout || decoration_of(type, WHOLE, "Block"))
        add_decoration(gatherer, &member, "Offset");
    add_decoration(gatherer, &member, "Location");
    add_decoration(gatherer, &member, "Component");
    describe_part(gatherer, &member, operand_of(gatherer->module, type, (size_t)index));
}

static void describe_array(const Gatherer *gatherer, const Subject *array, const Instruction *type)
{
    const char *length = "unsized";
    if (is_op(type, "OpTypeArray"))
        length = spell(gatherer, operand_of(gatherer->module, type, ARRAY_LENGTH));
    add_fact(gatherer, array, "length", length);

    const char *stride = decoration_of(type, WHOLE, "ArrayStride");
    if (stride && array->has_layout)
        add_fact(gatherer, array, "ArrayStride", stride);

    Subject element = part_of(gatherer, array, "[]", "[]");
    describe_part(gatherer, &element, operand_of(gatherer->module, type, ARRAY_ELEMENT_TYPE));
}

/* What a buffer reference points to does not have the reference's own qualifiers. */
static void describe_pointee(const Gatherer *gatherer, const Subject *reference, const Instruction *type)
{
    Subject pointee = part_of(gatherer, reference, "->", "->");
    pointee.whole = NULL;
    pointee.owner = &no_instruction;
    pointee.has_layout = true;
    pointee.reference_depth++;
    describe_part(gatherer, &pointee, operand_of(gatherer->module, type, POINTEE_TYPE));
}

static void describe_part(const Gatherer *gatherer, const Subject *part, const Instruction *type)
{
    if (part->depth > DEEPEST_PART || gatherer->facts->count > MOST_FACTS)
        return;
    if (is_array(type)) {
        describe_array(gatherer, part, type);
        return;
    }

    add_fact(gatherer, part, "type", spell(gatherer, type));
    if (is_op(type, "OpTypeStruct")) {
        for (int i = 0; i < (int)type->operands.count; i++)
            describe_member(gatherer, part, type, i);
        return;
    }

    add_qualifiers(gatherer, part, is_op(type, "OpTypeMatrix"));
    if (is_op(type, "OpTypePointer") && part->reference_depth < DEEPEST_REFERENCE)
        describe_pointee(gatherer, part, type);
}

/* Variables */

/* Compilers put different members in gl_PerVertex, so each member that is used counts as a variable of its own. */
static void describe_built_in_block(const Gatherer *gatherer, const Subject *whole, const char *storage)
{
    const Disassembly *module = gatherer->module;
    const Instruction *type = variable_type(module, whole->owner);
    const Instruction *block = without_arrays(module, type);

    for (int i = 0; i < (int)block->operands.count; i++) {
        if (!is_member_used(module, whole->owner, i))
            continue;

        const char *built_in = decoration_of(block, i, "BuiltIn");
        const char *key = arena_printf(gatherer->arena, "%s %s", storage, built_in ? built_in : name_of(block, i));
        Subject member = {.key = key,
                          .label = key,
                          .is_used = true,
                          .has_layout = whole->has_layout,
                          .owner = block,
                          .member = i,
                          .whole = whole};

        add_fact(gatherer, &member, "storage", storage);
        if (is_op(type, "OpTypeArray"))
            add_fact(gatherer, &member, "count", spell(gatherer, operand_of(module, type, ARRAY_LENGTH)));
        add_decoration(gatherer, &member, "Offset");
        describe_part(gatherer, &member, operand_of(module, block, (size_t)i));
    }
}

/* In OpenGL, a uniform that is a struct and no block is found by its location, even if it has a binding. */
static bool is_plain_struct(const Instruction *variable, const Instruction *inner)
{
    return is_variable_in(variable, "UniformConstant") && is_op(inner, "OpTypeStruct") &&
           decoration_of(variable, WHOLE, "Location");
}

/* A variable is known by what the pipeline finds it by. `inner` is its type without arrays. */
static const char *variable_key(Arena *arena, const Instruction *variable, const Instruction *inner,
                                const char *storage)
{
    const char *built_in = decoration_of(variable, WHOLE, "BuiltIn");
    if (built_in)
        return arena_printf(arena, "%s %s", storage, built_in);

    const char *binding = decoration_of(variable, WHOLE, "Binding");
    if (binding && !is_plain_struct(variable, inner))
        return arena_printf(arena, "set %u binding %s", decoration_number(variable, WHOLE, "DescriptorSet"), binding);

    const char *location = IS_AMONG(storage, located_storage) ? decoration_of(variable, WHOLE, "Location") : NULL;
    if (!location)
        location = decoration_of(inner, 0, "Location");
    return location ? arena_printf(arena, "%s location %s", storage, location) : storage;
}

/* Before SPIR-V 1.3, a storage buffer is a BufferBlock in the storage class Uniform. */
static const char *storage_class(const Instruction *variable, const Instruction *inner)
{
    if (decoration_of(inner, WHOLE, "BufferBlock"))
        return "StorageBuffer";
    return operand_text(variable, VARIABLE_STORAGE_CLASS);
}

/* Shared memory shows only as a block, which has an explicit layout. */
static bool is_in_interface(const Instruction *inner, const char *storage)
{
    if (is_same_text(storage, "Workgroup"))
        return decoration_of(inner, WHOLE, "Block") != NULL;
    return !IS_AMONG(storage, hidden_storage);
}

static void describe_variable(const Gatherer *gatherer, const Instruction *variable)
{
    const Instruction *type = variable_type(gatherer->module, variable);
    const Instruction *inner = without_arrays(gatherer->module, type);
    const char *storage = storage_class(variable, inner);
    if (!is_in_interface(inner, storage))
        return;

    Subject subject = {.is_used = variable->is_used,
                       .has_layout = IS_AMONG(storage, laid_out_storage),
                       .owner = variable,
                       .member = WHOLE};
    if (decoration_of(inner, 0, "BuiltIn")) {
        describe_built_in_block(gatherer, &subject, storage);
        return;
    }

    /* A block with no instance name goes by the name of its type. */
    const char *name = name_of(variable, WHOLE);
    subject.key = variable_key(gatherer->arena, variable, inner, storage);
    subject.label = label_with_name(gatherer, subject.key, *name ? name : name_of(inner, WHOLE));

    add_fact(gatherer, &subject, "storage", storage);
    if (is_plain_struct(variable, inner))
        add_decoration(gatherer, &subject, "Binding");
    for (size_t i = 0; i < COUNT_OF(optional_places); i++)
        if (decoration_number(variable, WHOLE, optional_places[i]) != 0)
            add_decoration(gatherer, &subject, optional_places[i]);
    describe_part(gatherer, &subject, type);
}

/* Specialization constants */

static const char *default_value(Arena *arena, const Instruction *constant, const Instruction *type)
{
    /* A bool's value is the end of its opcode: True or False. */
    ScalarFormat format = scalar_format_of_type(type);
    if (format == PADDING)
        return constant->opcode + strlen("OpSpecConstant");

    /* A narrow signed integer is extended to fill its word. */
    uint64_t mask = UINT64_MAX >> (64 - 8 * scalar_formats[format].size);
    return scalar_text(arena, format, bits_of_constant(constant) & mask);
}

static void describe_specialization(const Gatherer *gatherer, const Instruction *constant)
{
    const char *key = spell(gatherer, constant);
    Subject subject = {
        .key = key, .label = label_with_name(gatherer, key, name_of(constant, WHOLE)), .is_used = constant->is_used};

    const Instruction *type = operand_of(gatherer->module, constant, RESULT_TYPE);
    add_fact(gatherer, &subject, "type", spell(gatherer, type));
    add_fact(gatherer, &subject, "default", default_value(gatherer->arena, constant, type));
}

/* The module as a whole */

/* The mode that the instruction declares, or null. */
static const char *execution_mode(const Instruction *instruction)
{
    bool is_mode = starts_with(instruction->opcode, "OpExecutionMode") && instruction->operands.count > EXECUTION_MODE;
    return is_mode ? operand_text(instruction, EXECUTION_MODE) : NULL;
}

/* The workgroup size that the instruction gives, in any of its three forms, or null. */
static const char *workgroup_size_of(const Gatherer *gatherer, const Instruction *instruction)
{
    const char *mode = execution_mode(instruction);
    if (mode && (is_same_text(mode, "LocalSize") || is_same_text(mode, "LocalSizeId")))
        return spell_after(gatherer, instruction, EXECUTION_MODE);

    const char *built_in = decoration_of(instruction, WHOLE, "BuiltIn");
    if (built_in && is_same_text(built_in, "WorkgroupSize") && instruction->operands.count > 0)
        return spell_after(gatherer, instruction, RESULT_TYPE);
    return NULL;
}

static void describe_declaration(const Gatherer *gatherer, const Instruction *instruction)
{
    const char *mode = execution_mode(instruction);
    if (mode) {
        const char *property = arena_printf(gatherer->arena, "execution mode %s", mode);
        add_fact(gatherer, &whole_module, property, spell_after(gatherer, instruction, EXECUTION_MODE));
    } else if (is_op(instruction, "OpEntryPoint")) {
        add_fact(gatherer, &whole_module, "stage", operand_text(instruction, ENTRY_POINT_STAGE));
        add_fact(gatherer, &whole_module, "entry point", operand_text(instruction, ENTRY_POINT_NAME));
    } else if (is_op(instruction, "OpMemoryModel")) {
        /* The addressing model goes with a capability, and is judged as that. */
        add_fact(gatherer, &whole_module, "memory model", operand_text(instruction, MEMORY_MODEL));
    }
}

/* Describes all that precedes the functions. Returns the workgroup size, or null. */
static const char *describe_globals(const Gatherer *gatherer)
{
    const char *workgroup_size = NULL;
    FOR_EACH_INSTRUCTION(instruction, gatherer->module)
    {
        if (is_op(instruction, "OpFunction"))
            break;

        /* The last size counts: the built-in constant overrides the execution mode, and comes after it. */
        const char *size = workgroup_size_of(gatherer, instruction);
        if (is_op(instruction, "OpVariable"))
            describe_variable(gatherer, instruction);
        else if (decoration_of(instruction, WHOLE, "SpecId"))
            describe_specialization(gatherer, instruction);
        else if (size)
            workgroup_size = size;
        else
            describe_declaration(gatherer, instruction);
    }
    return workgroup_size;
}

bool facts_gather(Arena *arena, const Disassembly *module, Facts *facts)
{
    const Gatherer gatherer = {.arena = arena, .module = module, .facts = facts};
    const char *workgroup_size = describe_globals(&gatherer);

    unsigned minor_version = (uint8_t)(module->words[VERSION_WORD] >> MINOR_VERSION_SHIFT);
    add_fact(&gatherer, &whole_module, "SPIR-V version", arena_printf(arena, "1.%u", minor_version));
    if (workgroup_size)
        add_fact(&gatherer, &whole_module, "workgroup size", workgroup_size);
    return facts->count <= MOST_FACTS;
}
