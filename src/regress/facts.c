#include "regress/facts.h"

#include "regress/elements.h"

enum { MOST_FACTS = 1 << 20, DEEPEST_TYPE = 256, DEEPEST_POINTER = 2 };

typedef struct {
    Pool *pool;
    const Listing *listing;
    Facts *facts;
    bool matters, is_laid_out;
} Gatherer;

/* A variable, or a part of one. A qualifier means the same on a whole as on each of its parts. */
typedef struct Part {
    const struct Part *whole;
    const Instruction *owner; /* of its decorations */
    int member, depth, pointers;
    const char *key, *label;
} Part;

/* Each list of names starts and ends with a blank. */
static bool is_listed(const char *names, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = names; length && (at = strstr(at, name)); at++)
        if (at[-1] == ' ' && at[length] == ' ')
            return true;
    return false;
}

static void add(Gatherer *g, const Part *part, const char *property, const char *value)
{
    const char *blank = *part->key ? " " : "";
    LIST_ADD(g->pool, *g->facts,
             (Fact){pool_format(g->pool, "%s%s%s", part->key, blank, property),
                    pool_format(g->pool, "%s%s%s", part->label, blank, property), value, g->matters});
}

static const char *spell_words(Gatherer *g, const char *const *words, size_t count, int depth);

/* A type that has no parts, or a constant. */
static const char *spell(Gatherer *g, const Instruction *thing, int depth)
{
    const char *id = decoration_of(thing, WHOLE, "SpecId");
    Element element = element_of_type(thing);
    if (id)
        return pool_format(g->pool, "constant_id %s", id);
    if (is_op(thing, "OpConstant"))
        return operand_text(thing, 1);
    if (element != PADDING && !*operand_text(thing, is_op(thing, "OpTypeFloat") ? 1 : 2))
        return elements[element].name;
    if (is_op(thing, "OpTypeStruct"))
        return pool_format(g->pool, "a struct of %zu", thing->operands.count);
    if (!starts_with(thing->opcode, "OpType") || depth > DEEPEST_TYPE)
        return "an expression";
    if (!thing->operands.count)
        return thing->opcode + strlen("OpType");
    return pool_format(g->pool, "%s(%s)", thing->opcode + strlen("OpType"),
                       spell_words(g, thing->operands.items, thing->operands.count, depth + 1));
}

static const char *spell_words(Gatherer *g, const char *const *words, size_t count, int depth)
{
    String text = {0};
    for (size_t i = 0; i < count; i++)
        string_format(&text, i ? " %s" : "%s",
                      *words[i] == '%' ? spell(g, listing_find(g->listing, words[i]), depth) : words[i]);
    return count ? string_finish(&text, g->pool) : "present";
}

static void add_qualifiers(Gatherer *g, const Part *leaf, bool is_matrix)
{
    static const char places[] = " Binding DescriptorSet Location Component Index BuiltIn Offset ",
                      inner[] = " NonUniform AliasedPointer RestrictPointer ",
                      matrices[] = " RowMajor ColMajor MatrixStride ";
    for (const Part *part = leaf; part; part = part->whole) {
        for (size_t i = 0; i < part->owner->decorations.count; i++) {
            const Decoration *found = &part->owner->decorations.items[i];
            if (found->member != part->member || is_listed(places, found->name) || is_listed(inner, found->name) ||
                (is_listed(matrices, found->name) && !(is_matrix && g->is_laid_out)))
                continue;
            const char *value = spell_words(g, found->operands, found->operand_count, 0);
            if (!is_same(found->name, "Stream") || !is_same(value, "0"))
                add(g, leaf, found->name, value);
        }
    }
}

static void add_decoration(Gatherer *g, const Part *part, const Instruction *owner, int member, const char *name)
{
    const char *value = decoration_of(owner, member, name);
    if (value)
        add(g, part, name, value);
}

static Part inner_part(Gatherer *g, Part part, const char *key, const char *label)
{
    part.key = pool_format(g->pool, "%s%s", part.key, key);
    part.label = pool_format(g->pool, "%s%s", part.label, label);
    part.depth++;
    return part;
}

static void describe(Gatherer *g, const Part *part, const Instruction *type);

static void describe_members(Gatherer *g, const Part *whole, const Instruction *type)
{
    for (int i = 0; i < (int)type->operands.count; i++) {
        const char *index = pool_format(g->pool, ".%d", i), *name = name_of(type, i);
        Part member = inner_part(g, *whole, index, *name ? pool_format(g->pool, ".%s", name) : index);
        member.whole = whole;
        member.owner = type;
        member.member = i;
        if (g->is_laid_out || decoration_of(type, WHOLE, "Block"))
            add_decoration(g, &member, type, i, "Offset");
        add_decoration(g, &member, type, i, "Location");
        add_decoration(g, &member, type, i, "Component");
        describe(g, &member, operand_of(g->listing, type, (size_t)i));
    }
}

static void describe_target(Gatherer *g, const Part *pointer, const Instruction *type)
{
    Part target = inner_part(g, *pointer, "->", "->");
    target.whole = NULL;
    target.owner = listing_find(g->listing, "");
    target.pointers++;
    Gatherer laid_out = *g;
    laid_out.is_laid_out = true;
    describe(&laid_out, &target, type);
}

static void describe(Gatherer *g, const Part *part, const Instruction *type)
{
    if (part->depth > DEEPEST_TYPE || g->facts->count > MOST_FACTS)
        return;
    if (is_array(type)) {
        add(g, part, "length", is_op(type, "OpTypeArray") ? spell(g, operand_of(g->listing, type, 1), 0) : "unsized");
        if (g->is_laid_out)
            add_decoration(g, part, type, WHOLE, "ArrayStride");
        Part element = inner_part(g, *part, "[]", "[]");
        describe(g, &element, operand_of(g->listing, type, 0));
        return;
    }
    add(g, part, "type", spell(g, type, 0));
    if (is_op(type, "OpTypeStruct"))
        describe_members(g, part, type);
    else
        add_qualifiers(g, part, is_op(type, "OpTypeMatrix"));
    if (is_op(type, "OpTypePointer") && part->pointers < DEEPEST_POINTER)
        describe_target(g, part, operand_of(g->listing, type, 1));
}

static bool is_member_used(const Listing *listing, const Instruction *variable, int member)
{
    size_t index = 2 + is_array(variable_type(listing, variable));
    FOR_EACH_INSTRUCTION(chain, listing)
    {
        if (is_op(chain, "OpAccessChain") && operand_of(listing, chain, 1) == variable &&
            constant_bits(operand_of(listing, chain, index)) == (uint64_t)member)
            return true;
    }
    return false;
}

/* Compilers put different members in gl_PerVertex, so each is a variable of its own. */
static void describe_built_ins(Gatherer *g, const Instruction *variable, const char *storage)
{
    const Instruction *type = variable_type(g->listing, variable), *block = without_arrays(g->listing, type);
    Part whole = {.owner = variable, .member = WHOLE};
    for (int i = 0; i < (int)block->operands.count; i++) {
        const char *name = decoration_of(block, i, "BuiltIn");
        const char *key = pool_format(g->pool, "%s %s", storage, name ? name : name_of(block, i));
        Part member = {&whole, block, i, 0, 0, key, key};
        g->matters = is_member_used(g->listing, variable, i);
        if (!g->matters)
            continue;
        if (is_op(type, "OpTypeArray"))
            add(g, &member, "count", spell(g, operand_of(g->listing, type, 1), 0));
        add_decoration(g, &member, block, i, "Offset");
        describe(g, &member, operand_of(g->listing, block, (size_t)i));
    }
}

static const char *variable_key(Gatherer *g, const Instruction *variable, const Instruction *block, const char *storage)
{
    const char *built_in = decoration_of(variable, WHOLE, "BuiltIn"),
               *binding = decoration_of(variable, WHOLE, "Binding");
    bool has_location =
        is_listed(" Input Output UniformConstant ", storage) && decoration_of(variable, WHOLE, "Location");
    if (built_in)
        return pool_format(g->pool, "%s %s", storage, built_in);
    if (binding)
        return pool_format(g->pool, "set %u binding %s", decoration_number(variable, WHOLE, "DescriptorSet"), binding);
    if (has_location || decoration_of(block, 0, "Location"))
        return pool_format(g->pool, "%s location %u", storage,
                           decoration_number(has_location ? variable : block, has_location ? WHOLE : 0, "Location"));
    return storage;
}

static void describe_variable(Gatherer *g, const Instruction *variable)
{
    const Instruction *type = variable_type(g->listing, variable), *block = without_arrays(g->listing, type);
    const char *storage = decoration_of(block, WHOLE, "BufferBlock") ? "StorageBuffer" : operand_text(variable, 1);
    bool is_shared = is_same(storage, "Workgroup");
    if (is_listed(" Function Private ", storage) || (is_shared && !decoration_of(block, WHOLE, "Block")))
        return;
    g->matters = variable->is_used;
    g->is_laid_out = is_shared || is_listed(" Uniform StorageBuffer PushConstant ShaderRecordBufferKHR ", storage);
    if (decoration_of(block, 0, "BuiltIn")) {
        describe_built_ins(g, variable, storage);
        return;
    }
    const char *key = variable_key(g, variable, block, storage);
    const char *name = name_of(*name_of(variable, WHOLE) ? variable : block, WHOLE);
    Part part = {NULL, variable, WHOLE, 0, 0, key, *name ? pool_format(g->pool, "%s: %s", key, name) : key};
    add(g, &part, "storage", storage);
    static const char *const places[] = {"Component", "Index", "Offset"};
    for (size_t i = 0; i < sizeof places / sizeof *places; i++)
        if (decoration_number(variable, WHOLE, places[i]))
            add_decoration(g, &part, variable, WHOLE, places[i]);
    describe(g, &part, type);
}

static void describe_constant(Gatherer *g, const Instruction *constant)
{
    const char *key = spell(g, constant, 0), *name = name_of(constant, WHOLE);
    Part part = {.key = key, .label = *name ? pool_format(g->pool, "%s: %s", key, name) : key};
    const Instruction *type = operand_of(g->listing, constant, 0);
    Element element = element_of_type(type);
    uint64_t mask = UINT64_MAX >> (64 - 8 * elements[element].size);
    g->matters = constant->is_used;
    add(g, &part, "type", spell(g, type, 0));
    add(g, &part, "default",
        element == PADDING ? constant->opcode + strlen("OpSpecConstant")
                           : element_text(g->pool, element, constant_bits(constant) & mask));
}

/* The built-in constant overrides the mode, and comes after it. */
static void describe_header(Gatherer *g, const Instruction *instruction, const char **workgroup_size)
{
    const Part module = {.key = "", .label = ""};
    const char *const *operands = instruction->operands.items, *mode = operand_text(instruction, 1);
    const char *built_in = decoration_of(instruction, WHOLE, "BuiltIn");
    size_t count = instruction->operands.count;
    bool is_mode = starts_with(instruction->opcode, "OpExecutionMode") && count > 1;
    g->matters = true;
    if (is_op(instruction, "OpEntryPoint")) {
        add(g, &module, "stage", operand_text(instruction, 0));
        add(g, &module, "entry point", operand_text(instruction, 2));
    } else if (is_op(instruction, "OpMemoryModel")) {
        /* The addressing model goes with a capability, and is judged as that. */
        add(g, &module, "memory model", operand_text(instruction, 1));
    } else if (is_mode && is_listed(" LocalSize LocalSizeId ", mode)) {
        *workgroup_size = spell_words(g, operands + 2, count - 2, 0);
    } else if (is_mode) {
        add(g, &module, pool_format(g->pool, "execution mode %s", mode), spell_words(g, operands + 2, count - 2, 0));
    } else if (built_in && is_same(built_in, "WorkgroupSize") && count && !is_op(instruction, "OpVariable")) {
        *workgroup_size = spell_words(g, operands + 1, count - 1, 0);
    }
}

bool facts_gather(Pool *pool, const Listing *listing, Facts *facts)
{
    Gatherer g = {.pool = pool, .listing = listing, .facts = facts};
    const char *workgroup_size = NULL;
    FOR_EACH_INSTRUCTION(instruction, listing)
    {
        if (is_op(instruction, "OpFunction"))
            break;
        if (is_op(instruction, "OpVariable"))
            describe_variable(&g, instruction);
        else if (decoration_of(instruction, WHOLE, "SpecId"))
            describe_constant(&g, instruction);
        else
            describe_header(&g, instruction, &workgroup_size);
    }
    const Part module = {.key = "", .label = ""};
    g.matters = true;
    add(&g, &module, "SPIR-V version", pool_format(pool, "1.%u", listing->words[1] >> 8 & 0xFF));
    if (workgroup_size)
        add(&g, &module, "workgroup size", workgroup_size);
    return facts->count <= MOST_FACTS;
}
