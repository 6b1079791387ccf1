/* SPIRV-Headers' JSON grammars: the only source of SPIR-V numbers.
 *
 * demi spells a name as Spv + kind + name (SpvOpFAdd, SpvDecorationFlat, SpvGlslFClamp). Each name that the sources or
 * tables use gets its number, or a sentinel where these headers predate it. The same grammar gives src/spirv its tables
 * of instructions, operands and capabilities. */
#include "generator.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { SPIRV_ABSENT = 0x7FFF0000, NEVER_CORE = 0xFF };

typedef struct {
    Generator *g;
    List kinds; /* the operand kinds' names */
    List operands, enumerants, capability_links;
    Buffer text;
    int text_size;
} Tables;

static void define(Generator *g, const char *kind, const Json *entry, const char *name_key, const char *value_key)
{
    const char *value = format("%d", number(json_text(entry, value_key)));
    list_add(&g->grammar_names, format("Spv%s%s", kind, json_text(entry, name_key)));
    list_add(&g->grammar_values, value);

    for (const Json *alias = json_items(entry, "aliases"); alias; alias = alias->next) {
        list_add(&g->grammar_names, format("Spv%s%s", kind, alias->text));
        list_add(&g->grammar_values, value);
    }
}

static void define_names(Generator *g, const Json *grammar, const char *instruction_kind)
{
    for (const Json *entry = json_items(grammar, "instructions"); entry; entry = entry->next)
        define(g, instruction_kind, entry, "opname", "opcode");
    for (const Json *kind = json_items(grammar, "operand_kinds"); kind; kind = kind->next)
        for (const Json *entry = json_items(kind, "enumerants"); entry; entry = entry->next)
            define(g, json_text(kind, "kind"), entry, "enumerant", "value");
}

static int add_text(Tables *t, const char *text)
{
    int offset = t->text_size;
    append(&t->text, "    \"%s\\0\"\n", text);
    t->text_size += (int)strlen(text) + 1;
    return offset;
}

/* Adds the capabilities that an entry lists. Returns the initialiser of their SpirvSpan. */
static const char *add_capabilities(Tables *t, const Json *entry)
{
    int first = t->capability_links.count;
    for (const Json *listed = json_items(entry, "capabilities"); listed; listed = listed->next)
        list_add(&t->capability_links, spirv_name(t->g, "Capability", listed->text));
    return format("{%d, %d}", first, t->capability_links.count - first);
}

/* Returns the initialiser of a SpirvSpan. */
static const char *add_operands(Tables *t, const Json *operand)
{
    int first = t->operands.count;
    for (; operand; operand = operand->next)
        list_add(&t->operands, format("{%d, %d}", list_find(&t->kinds, json_text(operand, "kind")),
                                      same(json_text(operand, "quantifier"), "*")));
    return format("{%d, %d}", first, t->operands.count - first);
}

static int compare_numbered(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Rows start with their number in fixed-width hex, so that sorting them as text allows a binary search. */
static void emit_sorted(Buffer *out, const char *type, const char *name, List *rows)
{
    if (rows->items)
        qsort((void *)rows->items, (size_t)rows->count, sizeof *rows->items, compare_numbered);
    emit_array(out, format("%s %s", type, name), rows);
    append(out, "const uint32_t %s_count = %d;\n\n", name, rows->count);
}

/* Opcodes from 4096 up are handed out to vendors, and are sparse. */
static void emit_core_places(Buffer *out, const List *sorted_rows)
{
    List places = {0};
    for (int i = 0; i < sorted_rows->count; i++) {
        unsigned long opcode = strtoul(sorted_rows->items[i] + strlen("{"), NULL, 16);
        while (opcode < 4096 && (unsigned long)places.count <= opcode)
            list_add(&places, format("%d", i));
    }
    emit_array(out, "uint16_t spirv_core_places", &places);
    append(out, "const uint32_t spirv_core_places_count = %d;\n\n", places.count);
}

static bool has_operand(const Json *instruction, const char *kind)
{
    for (const Json *operand = json_items(instruction, "operands"); operand; operand = operand->next)
        if (same(json_text(operand, "kind"), kind))
            return true;
    return false;
}

static bool has_only_ids(const Json *instruction)
{
    for (const Json *operand = json_items(instruction, "operands"); operand; operand = operand->next)
        if (!after_prefix(json_text(operand, "kind"), "Id"))
            return false;
    return true;
}

static const char *instruction_row(Tables *t, const Json *entry)
{
    int name = add_text(t, json_text(entry, "opname"));
    const char *operands = add_operands(t, json_items(entry, "operands"));
    return format("{0x%08X, %d, %s, %s, %d, %d, %d}", number(json_text(entry, "opcode")), name, operands,
                  add_capabilities(t, entry), has_operand(entry, "IdResultType"), has_operand(entry, "IdResult"),
                  has_only_ids(entry));
}

/* Older grammars give each alias of an instruction an entry. The first stands for all. */
static void emit_instructions(Tables *t, const Json *grammar, Buffer *out)
{
    List rows = {0}, seen = {0};
    for (const Json *entry = json_items(grammar, "instructions"); entry; entry = entry->next) {
        int count = seen.count;
        if (list_intern(&seen, json_text(entry, "opcode")) == count)
            list_add(&rows, instruction_row(t, entry));
    }

    emit_sorted(out, "SpirvInstructionInfo", "spirv_instructions", &rows);
    emit_core_places(out, &rows);
}

static const char *operand_shape(const Json *kind)
{
    static const char *const shapes[][2] = {
        {"IdResultType", "RESULT_TYPE"},
        {"IdResult", "RESULT"},
        {"LiteralString", "STRING"},
        {"LiteralContextDependentNumber", "REST"},
        {"LiteralSpecConstantOpInteger", "OPCODE"},
        {"PairLiteralIntegerIdRef", "CASE"},
        {"PairIdRefLiteralInteger", "ID_AND_WORD"},
        {"Id", "ID"},
        {"Composite", "ID"},
        {"BitEnum", "MASK"},
        {"ValueEnum", "ENUM"},
    };
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        if (same(json_text(kind, "kind"), shapes[i][0]) || same(json_text(kind, "category"), shapes[i][0]))
            return shapes[i][1];
    return "WORD";
}

/* Only enumerants that bring further operands are listed. */
static void emit_operand_kinds(Tables *t, const Json *grammar, Buffer *out)
{
    List rows = {0};
    for (const Json *kind = json_items(grammar, "operand_kinds"); kind; kind = kind->next) {
        int first = t->enumerants.count;
        for (const Json *entry = json_items(kind, "enumerants"); entry; entry = entry->next)
            if (json_items(entry, "parameters"))
                list_add(&t->enumerants, format("{%uU, %s}", (unsigned)number(json_text(entry, "value")),
                                                add_operands(t, json_items(entry, "parameters"))));
        list_add(&rows, format("{SPIRV_SHAPE_%s, {%d, %d}}", operand_shape(kind), first, t->enumerants.count - first));
    }

    emit_array(out, "SpirvOperandKind spirv_operand_kinds", &rows);
    emit_array(out, "SpirvEnumerant spirv_enumerants", &t->enumerants);
}

/* Older grammars omit the version where it is 1.0, and also where an extension is the only way. */
static int core_version(const Json *entry)
{
    const char *version = json_text(entry, "version");
    if (!version)
        return json_items(entry, "extensions") ? NEVER_CORE : 0;
    return same(version, "None") ? NEVER_CORE : number(version + 2);
}

/* Older grammars have no aliases: each later name of a capability is an entry, and may hold the extension. */
static List extensions_of(const Json *capability)
{
    List all = {0};
    for (const Json *entry = capability; entry; entry = entry->next)
        if (same(json_text(entry, "value"), json_text(capability, "value")))
            for (const Json *extension = json_items(entry, "extensions"); extension; extension = extension->next)
                list_intern(&all, extension->text);
    return all;
}

/* All of a capability's extensions as one text, the most widely offered first. */
static const char *ranked_extensions(const Json *entry)
{
    static const char *const vendors[] = {"SPV_KHR_", "SPV_EXT_", "SPV_"};
    List all = extensions_of(entry), ranked = {0};
    Buffer text = {0};
    for (size_t i = 0; i < sizeof vendors / sizeof *vendors; i++)
        for (int k = 0; k < all.count; k++)
            if (after_prefix(all.items[k], vendors[i]) && list_find(&ranked, all.items[k]) < 0)
                append(&text, "%s%s", list_add(&ranked, all.items[k]) ? " " : "", all.items[k]);
    return contents(&text);
}

static const char *capability_row(Tables *t, const Json *entry)
{
    int name = add_text(t, json_text(entry, "enumerant"));
    int extensions = add_text(t, ranked_extensions(entry));
    return format("{0x%08X, %d, %d, %d, %s}", number(json_text(entry, "value")), name, extensions, core_version(entry),
                  add_capabilities(t, entry));
}

static void emit_capabilities(Tables *t, const Json *grammar, Buffer *out)
{
    List rows = {0}, seen = {0};
    const Json *kind = json_items(grammar, "operand_kinds");
    while (kind && !same(json_text(kind, "kind"), "Capability"))
        kind = kind->next;
    for (const Json *entry = json_items(kind, "enumerants"); entry; entry = entry->next) {
        int count = seen.count;
        if (list_intern(&seen, json_text(entry, "value")) == count)
            list_add(&rows, capability_row(t, entry));
    }

    emit_sorted(out, "SpirvCapabilityInfo", "spirv_capabilities", &rows);
    emit_array(out, "uint32_t spirv_listed_capabilities", &t->capability_links);
}

static void emit_tables(Generator *g, const Json *grammar, Buffer *out)
{
    Tables t = {.g = g};
    for (const Json *kind = json_items(grammar, "operand_kinds"); kind; kind = kind->next)
        list_add(&t.kinds, json_text(kind, "kind"));

    append(out, "#include \"spirv/grammar.h\"\n\nconst uint32_t spirv_magic = %s;\n\n",
           json_text(grammar, "magic_number"));

    emit_instructions(&t, grammar, out);
    emit_operand_kinds(&t, grammar, out);
    emit_capabilities(&t, grammar, out);
    emit_array(out, "SpirvOperandInfo spirv_operands", &t.operands);
    append(out, "const char spirv_text[] =\n%s;\n", contents(&t.text));
}

void read_grammar(Generator *g, const char *folder, Buffer *tables)
{
    static const char *const sets[][2] = {
        {"glsl.std.450", "Glsl"},
        {"opencl.std.100", "OpenCl"},
        {"nonsemantic.debugprintf", "Printf"},
        {"nonsemantic.shader.debuginfo.100", "Info"},
        {"spv-amd-gcn-shader", "Amd"},
        {"spv-amd-shader-ballot", "Amd"},
        {"spv-amd-shader-trinary-minmax", "Amd"},
        {"spv-amd-shader-explicit-vertex-parameter", "Amd"},
    };

    const Json *core = json_read(format("%s/spirv.core.grammar.json", folder));
    if (!core)
        die("%s: no spirv.core.grammar.json here", folder);

    define_names(g, core, "");
    for (size_t i = 0; i < sizeof sets / sizeof *sets; i++)
        define_names(g, json_read(format("%s/extinst.%s.grammar.json", folder, sets[i][0])), sets[i][1]);
    emit_tables(g, core, tables);
}

bool grammar_has(const Generator *g, const char *name)
{
    return list_find(&g->grammar_names, name) >= 0;
}

/* The C name of an enumerant, now counted as in use; SPIRV_NONE if `name` is null. */
const char *spirv_name(Generator *g, const char *kind, const char *name)
{
    if (!name)
        return "SPIRV_NONE";
    const char *whole = format("Spv%s%s", kind, name);
    list_intern(&g->spirv_names, whole);
    return whole;
}

/* The initialiser of a Need, from a row's `capability` and `extension`. */
const char *spirv_need(Generator *g, const Row *row)
{
    const char *extension = row_value(row, "extension");
    List capabilities = split(row_value(row, "capability"), "+");
    if (capabilities.count > 2)
        row_fail(row, "more than two capabilities in", row_value(row, "capability"));
    while (capabilities.count < 2)
        list_add(&capabilities, NULL);
    return format("{{%s, %s}, %d}", spirv_name(g, "Capability", capabilities.items[0]),
                  spirv_name(g, "Capability", capabilities.items[1]), extension ? text_offset(g, extension) : 0);
}

void collect_spirv_names(Generator *g, const char *source_path)
{
    const char *text = read_file(source_path);
    if (!text)
        die("%s: cannot open", source_path);

    for (const char *at = text; (at = strstr(at, "Spv")); at += 3) {
        int length = 3;
        while (isalnum((unsigned char)at[length]) || at[length] == '_')
            length++;
        if (isupper((unsigned char)at[3]))
            list_intern(&g->spirv_names, format("%.*s", length, at));
    }
}

void emit_spirv_names(const Generator *g, Buffer *out)
{
    Buffer absent = {0};
    List names = g->spirv_names;
    qsort((void *)names.items, (size_t)names.count, sizeof *names.items, compare_numbered);

    append(out, "#pragma once\n\nenum {\n    SPIRV_ABSENT = 0x%X,\n    SPIRV_NONE = 0x7FFFFFFF,\n", SPIRV_ABSENT);
    for (int i = 0; i < names.count; i++) {
        int found = list_find(&g->grammar_names, names.items[i]);
        if (found < 0)
            append(&absent, " %s", names.items[i]);
        append(out, "    %s = %s,\n", names.items[i],
               found < 0 ? format("SPIRV_ABSENT + %d", i) : g->grammar_values.items[found]);
    }
    append(out, "};\n\n#define SPIRV_ABSENT_NAMES \"%s\"\n", contents(&absent));
}
