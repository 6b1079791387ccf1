/* Emits instructions into their sections, and declares each type and constant once. */
#include "spirv/builder.h"

#include "base/hash.h"
#include "spirv/debug.h"

void spirv_init(Builder *b, Diagnostics *diagnostics, unsigned version)
{
    *b = (Builder){.arena = diagnostics->arena, .diagnostics = diagnostics, .version = version};
    spirv_new_id(b);
}

Id spirv_new_id(Builder *b)
{
    enforce_limit(b->diagnostics, b->at, b->origins.count + 1, SPIRV_MOST_IDS, "ids in a SPIR-V module");
    VECTOR_PUSH(b->arena, b->origins, b->at);
    return b->origins.count - 1;
}

void spirv_add_words(Builder *b, Words *words, const uint32_t *added, uint32_t count)
{
    if (!count)
        return;
    VECTOR_RESERVE(b->arena, *words, count);
    memcpy(words->items + words->count, added, count * sizeof *added);
    words->count += count;
}

void spirv_add_text(Builder *b, Words *words, const char *text, size_t length)
{
    const unsigned char *bytes = (const unsigned char *)text;
    size_t whole = length / 4;
    VECTOR_RESERVE(b->arena, *words, whole + 1);

    uint32_t *out = words->items + words->count, last = 0;
    for (size_t i = 0; i < whole; i++)
        out[i] = (uint32_t)hash_load(bytes + 4 * i);
    for (size_t i = length; i-- > 4 * whole;)
        last = last << 8 | bytes[i];
    out[whole] = last;
    words->count += (uint32_t)whole + 1;
}

void spirv_add_string(Builder *b, Words *words, const char *text)
{
    spirv_add_text(b, words, text, strlen(text));
}

static uint32_t first_word(Builder *b, uint32_t opcode, uint32_t count)
{
    if (opcode > 0xFFFF)
        report_fatal(b->diagnostics, b->at,
                     "this needs an instruction that is not in the SPIRV-Headers that demi was built with");
    enforce_limit(b->diagnostics, b->at, count, SPIRV_MOST_WORDS, "words in a SPIR-V instruction");
    return count << 16 | opcode;
}

void spirv_end_instruction(Builder *b, Words *words, uint32_t start)
{
    words->items[start] = first_word(b, words->items[start], words->count - start);
}

static Words *section_for(Builder *b, Section section, uint32_t opcode)
{
    if (b->debug && section == SECTION_BODY)
        spirv_mark_origin(b, opcode);
    return &b->sections[section];
}

void spirv_emit(Builder *b, Section section, const uint32_t *words, uint32_t count)
{
    Words *out = section_for(b, section, words[0]);
    spirv_add_words(b, out, words, count);
    out->items[out->count - count] = first_word(b, words[0], count);
}

void spirv_emit_with_string(Builder *b, Section section, const uint32_t *words, uint32_t count, const char *text)
{
    Words *out = &b->sections[section];
    uint32_t start = out->count;
    spirv_add_words(b, out, words, count);
    spirv_add_string(b, out, text);
    spirv_end_instruction(b, out, start);
}

Id spirv_define(Builder *b, Section section, Id id, bool has_type, const uint32_t *words, uint32_t count)
{
    Words *out = section_for(b, section, words[0]);
    VECTOR_RESERVE(b->arena, *out, count + 1);

    uint32_t *next = out->items + out->count;
    *next++ = first_word(b, words[0], count + 1);
    if (has_type)
        *next++ = words[1];
    *next++ = id;
    for (uint32_t i = 1U + has_type; i < count; i++)
        *next++ = words[i];
    out->count += count + 1;
    return id;
}

static bool is_same_declaration(const uint32_t *known, bool has_type, const uint32_t *words, uint32_t count)
{
    uint32_t rest = 1U + has_type;
    return known[0] == ((count + 1) << 16 | words[0]) && (!has_type || known[1] == words[1]) &&
           memcmp(known + rest + 1, words + rest, (count - rest) * sizeof *words) == 0;
}

static bool is_relaxable_type(const Builder *b, const uint32_t *words)
{
    if (words[0] == SpvOpTypeInt || words[0] == SpvOpTypeFloat)
        return words[1] == 32;
    return (words[0] == SpvOpTypeVector || words[0] == SpvOpTypeMatrix) && map_get(&b->relaxable, words[1]).number;
}

Id spirv_declare(Builder *b, bool has_type, uint32_t variant, const uint32_t *words, uint32_t count)
{
    const Words *globals = &b->sections[SECTION_GLOBALS];
    uint64_t hash = variant;
    for (uint32_t i = 0; i < count; i++)
        hash = hash_mix(hash, words[i]);

    /* A slot holds the variant, and the declaration's place counted from 1. Collisions go to the next key. */
    MapValue *slot = map_slot(b->arena, &b->declarations, hash);
    for (; slot->number; slot = map_slot(b->arena, &b->declarations, ++hash)) {
        const uint32_t *known = globals->items + (uint32_t)slot->number - 1;
        if (slot->number >> 32 == variant && is_same_declaration(known, has_type, words, count))
            return known[1 + has_type];
    }

    slot->number = map_pair(variant, globals->count + 1);
    b->has_narrow_types |= (words[0] == SpvOpTypeInt || words[0] == SpvOpTypeFloat) && words[1] < 32;

    Id id = spirv_define(b, SECTION_GLOBALS, spirv_new_id(b), has_type, words, count);
    if (is_relaxable_type(b, words))
        map_slot(b->arena, &b->relaxable, id)->number = true;
    return id;
}

static Id specialization_op(Builder *b, const uint32_t *words, uint32_t count)
{
    Words operation = {0};
    if (words[0] == SpvOpCompositeConstruct)
        WORDS_ADD(b, &operation, SpvOpSpecConstantComposite, words[1]);
    else
        WORDS_ADD(b, &operation, SpvOpSpecConstantOp, words[1], words[0]);
    spirv_add_words(b, &operation, words + 2, count - 2);
    return spirv_declare(b, true, 0, operation.items, operation.count);
}

Id spirv_op(Builder *b, const uint32_t *words, uint32_t count)
{
    if (b->specializes)
        return specialization_op(b, words, count);

    b->last_result = spirv_define(b, SECTION_BODY, spirv_new_id(b), true, words, count);
    if (b->relaxes && map_get(&b->relaxable, words[1]).number)
        spirv_relax_last(b);
    return b->last_result;
}

Id spirv_narrow(Builder *b, Id type, Id floats, unsigned flags)
{
    Id id = SPIRV_OP(b, SpvOpCopyObject, type, floats);
    map_slot(b->arena, &b->narrowings, id)->number = NARROWING | flags;
    return id;
}

void spirv_relax_last(Builder *b)
{
    if (b->last_relaxed != b->last_result)
        SPIRV_DECORATE(b, b->last_result, SpvDecorationRelaxedPrecision);
    b->last_relaxed = b->last_result;
}

/* A module has few imports, so a new one is written, and taken back if the section already has it. */
Id spirv_import(Builder *b, const char *name)
{
    Words *out = &b->sections[SECTION_IMPORTS];
    uint32_t start = out->count;
    spirv_emit_with_string(b, SECTION_IMPORTS, SPIRV_WORDS(SpvOpExtInstImport, 0), name);

    for (uint32_t known = 0; known < start; known += out->items[known] >> 16) {
        if (out->items[known] == out->items[start] &&
            memcmp(&out->items[known + 2], &out->items[start + 2], (out->count - start - 2) * sizeof(uint32_t)) == 0) {
            out->count = start;
            return out->items[known + 1];
        }
    }

    out->items[start + 1] = spirv_new_id(b);
    return out->items[start + 1];
}

Id spirv_string(Builder *b, const char *text)
{
    Id id = spirv_new_id(b);
    spirv_emit_with_string(b, SECTION_STRINGS, SPIRV_WORDS(SpvOpString, id), text);
    return id;
}

void spirv_name(Builder *b, Id id, const char *name)
{
    if (!b->omits_names)
        spirv_emit_with_string(b, SECTION_NAMES, SPIRV_WORDS(SpvOpName, id), name);
}

void spirv_member_name(Builder *b, Id id, uint32_t member, const char *name)
{
    if (!b->omits_names)
        spirv_emit_with_string(b, SECTION_NAMES, SPIRV_WORDS(SpvOpMemberName, id, member), name);
}

void spirv_begin_block(Builder *b, Id label)
{
    b->block = label;
    SPIRV_DO(b, SpvOpLabel, label);
}

void spirv_branch(Builder *b, Id label)
{
    if (b->block)
        SPIRV_END_BLOCK(b, SpvOpBranch, label);
}

void spirv_begin_body(Builder *b)
{
    b->block = spirv_new_id(b);
    SPIRV_EMIT(b, SECTION_FUNCTIONS, SpvOpLabel, b->block);
}

void spirv_end_function(Builder *b)
{
    Words *body = &b->sections[SECTION_BODY];
    SPIRV_DO(b, SpvOpFunctionEnd);
    spirv_add_words(b, &b->sections[SECTION_FUNCTIONS], body->items, body->count);
    body->count = 0;
}
