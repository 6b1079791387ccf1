/* Emits the debug instructions: strings, source text, lines and scopes. */
#include "spirv/debug.h"

#include "base/hash.h"

/* Longer text goes on in further instructions. */
enum { MOST_TEXT_BYTES = (SPIRV_MOST_WORDS - 8) * 4 };

typedef struct {
    const char *text;
    size_t size;
    Id id;
} KeptText;

/* The entry for these bytes and this `kind`, whose id is 0 if it is new. */
static KeptText *find_text(Builder *b, Map *map, Id kind, const char *text, size_t size)
{
    enum { MOST_HASHED = 256 };
    for (uint64_t key = map_pair(kind, hash_bytes(text, MIN(size, MOST_HASHED)));; key++) {
        MapValue *slot = map_slot(b->arena, map, key);
        if (!slot->pointer)
            slot->pointer = arena_copy(b->arena, &(KeptText){text, size, 0}, sizeof(KeptText));

        KeptText *kept = slot->pointer;
        if (kept->size == size && memcmp(kept->text, text, size) == 0)
            return kept;
    }
}

Id spirv_debug_string(Builder *b, const char *text)
{
    KeptText *kept = find_text(b, &b->debug->strings, 0, text, strlen(text));
    if (!kept->id)
        kept->id = spirv_string(b, text);
    return kept->id;
}

Id spirv_debug_command_line(Builder *b)
{
    Text line = {.arena = b->arena};
    for (uint32_t i = 0; i < b->debug->arguments.count; i++)
        text_format(&line, i ? " %s" : "%s", b->debug->arguments.items[i]);
    return spirv_debug_string(b, line.bytes.count <= MOST_TEXT_BYTES ? text_string(&line) : "");
}

/* By glslang's convention, the text of an OpModuleProcessed is a long flag less its dashes. Null for another flag. */
static const char *as_process(const char *argument)
{
    return starts_with(argument, "--") && strlen(argument) <= MOST_TEXT_BYTES ? argument + 2 : NULL;
}

/* SPIR-V 1.0 has no OpModuleProcessed, so comments stand in. They follow the source, so that its lines keep their
 * numbers and #version stays first. */
static void add_process_comments(const Debug *debug, Text *source)
{
    for (uint32_t i = 0; i < debug->arguments.count; i++)
        if (as_process(debug->arguments.items[i]))
            text_format(source, "\n// OpModuleProcessed %s", as_process(debug->arguments.items[i]));
    text_add(source, "\n");
}

static void emit_processes(Builder *b)
{
    for (uint32_t i = 0; i < b->debug->arguments.count; i++) {
        const char *process = as_process(b->debug->arguments.items[i]);
        if (process)
            spirv_emit_with_string(b, SECTION_PROCESSES, SPIRV_WORDS(SpvOpModuleProcessed), process);
    }
}

Id spirv_debug_number(Builder *b, uint32_t number)
{
    return SPIRV_CONSTANT(b, SpvOpConstant, b->debug->uint_type, number);
}

static Id write_instruction(Builder *b, Section section, const uint32_t *words, uint32_t count)
{
    Words *out = &b->sections[section];
    uint32_t start = out->count;
    Id id = spirv_new_id(b);
    WORDS_ADD(b, out, SpvOpExtInst, b->debug->void_type, id, b->debug->set);
    spirv_add_words(b, out, words, count);
    spirv_end_instruction(b, out, start);
    return id;
}

Id spirv_debug_instruction(Builder *b, Section section, const uint32_t *words, uint32_t count)
{
    if (section == SECTION_BODY)
        spirv_mark_origin(b, SpvOpExtInst);
    return write_instruction(b, section, words, count);
}

/* The file with its continued lines split again, and with no NUL to cut it short. */
static Text text_as_written(Builder *b, const SourceFile *file)
{
    Text text = {.arena = b->arena};
    VECTOR_RESERVE(b->arena, text.bytes, (size_t)file->size + 2 * (size_t)file->splices.count + 1);

    uint32_t start = 0;
    for (uint32_t i = 0; i < file->splices.count; i++) {
        text_add_bytes(&text, file->text + start, file->splices.items[i] - start);
        text_add(&text, "\\\n");
        start = file->splices.items[i];
    }
    text_add_bytes(&text, file->text + start, file->size - start);

    char *end = text.bytes.items + text.bytes.count;
    for (char *at = memchr(text.bytes.items, '\0', text.bytes.count); at; at = memchr(at, '\0', (size_t)(end - at)))
        *at = ' ';
    return text;
}

/* As much as one instruction holds, without splitting the bytes of a UTF-8 character. */
static size_t piece_size(const char *text, size_t size)
{
    enum { LONGEST_CHARACTER = 4 };
    size_t piece = MIN(size, MOST_TEXT_BYTES);
    while (piece < size && piece > MOST_TEXT_BYTES - LONGEST_CHARACTER && (text[piece] & 0xC0) == 0x80)
        piece--;
    return piece;
}

/* Returns the source's id, if the piece is its first. */
static Id emit_piece(Builder *b, Id name, bool is_first, const char *text, size_t size)
{
    const Debug *debug = b->debug;
    Words *out = &b->sections[SECTION_STRINGS];
    uint32_t start = out->count;
    Id string = debug->level == DEBUG_LINES ? 0 : spirv_new_id(b);
    if (string)
        WORDS_ADD(b, out, SpvOpString, string);
    else if (is_first)
        WORDS_ADD(b, out, SpvOpSource, debug->language, debug->version, name);
    else
        WORDS_ADD(b, out, SpvOpSourceContinued);
    spirv_add_text(b, out, text, size);
    spirv_end_instruction(b, out, start);

    if (!string)
        return name;
    if (is_first)
        return SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugSource, name, string);
    return SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugSourceContinued, string);
}

static Id source_with_text(Builder *b, Id name, const SourceFile *file)
{
    Text text = text_as_written(b, file);
    bool is_main = !b->debug->main_source;
    if (is_main && b->debug->level == DEBUG_LINES && b->version == 0)
        add_process_comments(b->debug, &text);

    size_t done = piece_size(text.bytes.items, text.bytes.count);
    Id source = emit_piece(b, name, true, text.bytes.items, done);
    for (size_t size; done < text.bytes.count; done += size) {
        size = piece_size(text.bytes.items + done, text.bytes.count - done);
        emit_piece(b, name, false, text.bytes.items + done, size);
    }
    return source;
}

static Id source_without_text(Builder *b, const char *name)
{
    Id string = spirv_debug_string(b, name);
    if (b->debug->level == DEBUG_LINES)
        return string;
    MapValue *slot = map_slot(b->arena, &b->debug->renamed, string);
    if (!slot->number)
        slot->number = SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugSource, string);
    return (Id)slot->number;
}

/* A file that is included many times is one source. */
static Id declare_source(Builder *b, const SourceFile *file)
{
    if (b->debug->level == DEBUG_FULL)
        return source_without_text(b, file->name);

    Id name = spirv_debug_string(b, file->name);
    KeptText *kept = find_text(b, &b->debug->texts, name, file->text, file->size);
    if (!kept->id)
        kept->id = source_with_text(b, name, file);
    return kept->id;
}

static Id source_of(Builder *b, const SourceFile *file)
{
    MapValue *slot = map_slot(b->arena, &b->debug->files, file->start);
    if (!slot->number)
        slot->number = declare_source(b, file);
    return (Id)slot->number;
}

/* A DebugSource's lines have to be lines of its text, so there #line counts only if it names another file. */
DebugPosition spirv_debug_position(Builder *b, Location at)
{
    Position position = source_position(b->debug->sources, at);
    if (!position.file)
        return (DebugPosition){b->debug->main_source, 0, 0};

    uint32_t column = MIN(position.column, position.line_length);
    if (position.name != position.file->name && strcmp(position.name, position.file->name) != 0)
        return (DebugPosition){source_without_text(b, position.name), position.line, column};
    return (DebugPosition){source_of(b, position.file),
                           b->debug->level == DEBUG_FULL_WITH_SOURCE ? position.file_line : position.line, column};
}

static void mark_line(Builder *b)
{
    Debug *debug = b->debug;
    debug->marked_at = b->at;
    DebugPosition position = spirv_debug_position(b, b->at);
    if (position.line == 0 || (position.line == debug->marked.line && position.source == debug->marked.source))
        return;

    debug->marked = position;
    if (debug->level == DEBUG_LINES) {
        Words *body = &b->sections[SECTION_BODY];
        WORDS_ADD(b, body, SpvOpLine, position.source, position.line, 0);
        spirv_end_instruction(b, body, body->count - 4);
        return;
    }

    Id line = spirv_debug_number(b, position.line), column = spirv_debug_number(b, 0);
    write_instruction(b, SECTION_BODY, SPIRV_WORDS(SpvInfoDebugLine, position.source, line, line, column, column));
}

/* Lines and scopes end with their block. Nothing may come before its OpPhi, or between its merge and its branch. */
void spirv_mark_origin(Builder *b, uint32_t opcode)
{
    Debug *debug = b->debug;
    if (opcode == SpvOpLabel || opcode == SpvOpFunctionEnd) {
        debug->marked_scope = debug->marked_at = debug->marked.line = 0;
    } else if (opcode != SpvOpPhi && !debug->follows_merge) {
        if (debug->scope != debug->marked_scope)
            write_instruction(b, SECTION_BODY, SPIRV_WORDS(SpvInfoDebugScope, debug->scope));
        debug->marked_scope = debug->scope;
        if (b->at != debug->marked_at)
            mark_line(b);
    }
    debug->follows_merge = opcode == SpvOpSelectionMerge || opcode == SpvOpLoopMerge;
}

void spirv_begin_debug(Builder *b, Debug settings, Location entry)
{
    Debug *debug = b->debug = arena_copy(b->arena, &settings, sizeof settings);
    if (debug->level != DEBUG_LINES) {
        spirv_require_extension(b, "SPV_KHR_non_semantic_info", 6);
        debug->set = spirv_import(b, "NonSemantic.Shader.DebugInfo.100");
        debug->void_type = SPIRV_TYPE(b, SpvOpTypeVoid);
        debug->uint_type = SPIRV_TYPE(b, SpvOpTypeInt, 32, 0);
    }

    const SourceFile *file = source_position(debug->sources, entry).file;
    while (file->included_at)
        file = source_position(debug->sources, file->included_at).file;
    debug->main_source = source_of(b, file);
}

void spirv_end_debug(Builder *b)
{
    if (!b->debug)
        return;

    Sources *sources = b->debug->sources;
    for (uint32_t i = 0; i < sources->files.count && b->debug->level != DEBUG_FULL; i++) {
        const SourceFile *file = sources->files.items[i], *includer = source_position(sources, file->included_at).file;
        if (includer && map_get(&b->debug->files, includer->start).number)
            source_of(b, file);
    }

    /* These follow the last name. */
    if (b->version > 0)
        emit_processes(b);
    b->debug = NULL;
}
