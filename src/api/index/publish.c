/* Turns the notes that checking left (base/index.h) into the public demi_index. */
#include "api/index/describe.h"

#include "base/hash.h"

typedef VECTOR(const demi_symbol *) SymbolList;

typedef struct {
    demi_result *result;
    Arena *arena;
    Map by_declaration;     /* symbols, by the place of their declaration and their name */
    Map by_signature;       /* functions */
    Map macros;             /* the definition in force, by a name's index */
    Map overloads;          /* the latest function of each name, by the name's index */
    demi_symbol **builtins; /* by KnownId */

    SymbolList symbols;
    VECTOR(const demi_use *) uses;
    VECTOR(const demi_choice *) choices;
    VECTOR(const demi_inactive *) inactive;
} Publisher;

static Position position_in_text(const Publisher *p, Location at)
{
    for (const Expansion *expansion; (expansion = source_expansion(&p->result->sources, at));)
        at = expansion_origin(expansion, at);
    return source_position(&p->result->sources, at);
}

static demi_place place_of(Position position, const Name *name)
{
    if (!position.file)
        return (demi_place){0};
    return (demi_place){position.file->name, position.file_line, position.column, name ? name->length : 0};
}

static demi_symbol *new_symbol(Publisher *p, demi_symbol_kind kind, const char *name)
{
    demi_symbol *symbol = ARENA_NEW(p->arena, demi_symbol);
    *symbol = (demi_symbol){.kind = kind, .name = name, .code = name, .remarks = "", .is_nameable = true};
    VECTOR_PUSH(p->arena, p->symbols, symbol);
    return symbol;
}

/* Built-ins and keywords */

/* A member can be named by itself only where its block has an instance with no name. */
static bool is_exposed(Language *language, const BuiltinVariable *member)
{
    const KnownName *block = &known_names[member->block];
    for (unsigned i = 0; i < block->variables.count; i++) {
        const BuiltinVariable *row = &builtin_variables[block->variables.first + i];
        bool has_member = member->storage == STORAGE_NONE || member->storage == row->storage;
        bool is_nameless_block = row->role == ROLE_BLOCK && !row->name;
        if (is_nameless_block && has_member && gate_is_open(language, row->gate))
            return true;
    }
    return false;
}

static bool has_variable(Language *language, unsigned id)
{
    for (unsigned i = 0; i < known_names[id].variables.count; i++) {
        const BuiltinVariable *row = &builtin_variables[known_names[id].variables.first + i];
        if (row->name != id || row->role == ROLE_FIELD || !gate_is_open(language, row->gate))
            continue;
        if (row->role != ROLE_MEMBER || is_exposed(language, row))
            return true;
    }
    return false;
}

static bool has_keyword(Language *language, const KnownName *known)
{
    for (unsigned i = 0; i < known->keywords.count; i++)
        if (gate_is_open(language, keywords[known->keywords.first + i].gate))
            return true;
    return false;
}

static void add_builtins(Publisher *p)
{
    Language *language = p->result->indexed_unit->language;
    for (unsigned id = KNOWN_NONE + 1; id < KNOWN_COUNT; id++) {
        const KnownName *known = &known_names[id];
        demi_symbol function = {.kind = DEMI_SYMBOL_FUNCTION, .name = known_text(id), .is_nameable = true};

        if (known->functions.count && index_describe_builtin_function(p->result, &function, known)) {
            p->builtins[id] = new_symbol(p, DEMI_SYMBOL_FUNCTION, function.name);
            *p->builtins[id] = function;
        } else if (has_variable(language, id)) {
            p->builtins[id] = new_symbol(p, DEMI_SYMBOL_VARIABLE, function.name);
        } else if (has_keyword(language, known)) {
            new_symbol(p, DEMI_SYMBOL_KEYWORD, function.name);
        }
    }
}

/* Each of_ function returns the symbol that a note refers to, or null if there is none that can be shown. */

static demi_symbol **slot_of_declared(Publisher *p, Location at, const Name *name)
{
    return (demi_symbol **)&map_slot(p->arena, &p->by_declaration, map_pair(at, name->index))->pointer;
}

static demi_symbol *of_member(Publisher *p, const Member *member)
{
    demi_symbol **slot = slot_of_declared(p, member->builtin ? 0 : member->at, member->name);
    if (!*slot) {
        *slot = new_symbol(p, DEMI_SYMBOL_MEMBER, member->name->text);
        (*slot)->is_nameable = false;
        index_describe_member(p->result, *slot, member, false);
    }
    return *slot;
}

/* For a member of a block that has no instance name. `builtin` is null if the shader declares it. */
static demi_symbol *of_exposed_member(Publisher *p, const Symbol *symbol, demi_symbol *builtin)
{
    const Member *member = &symbol->block->type->structure->members[symbol->member];
    if (builtin) {
        index_describe_member(p->result, builtin, member, false);
        return builtin;
    }

    demi_symbol *declared = of_member(p, member);
    declared->is_nameable = true;
    return declared;
}

static demi_symbol *of_symbol(Publisher *p, const Symbol *symbol)
{
    bool is_undeclared = symbol->type && type_is_error(symbol->type) && !symbol->at;
    if (symbol->kind == SYMBOL_FUNCTION || is_undeclared)
        return NULL;

    demi_symbol *builtin = symbol->scope == 0 ? p->builtins[symbol->name->known] : NULL;
    if (symbol->kind == SYMBOL_MEMBER)
        return of_exposed_member(p, symbol, builtin);

    demi_symbol **slot = slot_of_declared(p, symbol->at, symbol->name);
    if (!*slot) {
        demi_symbol_kind kind = symbol->kind == SYMBOL_VARIABLE ? DEMI_SYMBOL_VARIABLE : DEMI_SYMBOL_TYPE;
        if (symbol->kind == SYMBOL_VARIABLE && symbol->default_value)
            kind = DEMI_SYMBOL_CONSTANT;
        *slot = builtin ? builtin : new_symbol(p, kind, symbol->name->text);
        index_describe_symbol(p->result, *slot, symbol);
    }
    (*slot)->is_nameable = symbol->kind != SYMBOL_BLOCK_NAME;
    return *slot;
}

/* A prototype's parameter cannot be named. A definition's is declared again, in the scope of the body. */
static demi_symbol *of_parameter(Publisher *p, const Symbol *symbol)
{
    demi_symbol *parameter = of_symbol(p, symbol);
    if (parameter)
        parameter->is_nameable = false;
    return parameter;
}

static demi_symbol *of_swizzle(Publisher *p, const IndexNote *note)
{
    demi_symbol *swizzle = ARENA_NEW(p->arena, demi_symbol);
    *swizzle = (demi_symbol){.kind = DEMI_SYMBOL_MEMBER, .name = note->name->text};
    index_describe_member(p->result, swizzle, &(Member){.name = (Name *)note->name, .type = note->what}, false);
    return swizzle;
}

/* A prototype and its definition are one symbol. */
static demi_symbol *of_function(Publisher *p, const Function *function, bool is_declaration)
{
    uint64_t key = hash_mix(HASH_MULTIPLIER, function->name->index);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        key = hash_mix(key, function->parameters.items[i]->type->index);

    MapValue *slot = map_slot(p->arena, &p->by_signature, key);
    bool is_new = !slot->pointer;
    if (is_new)
        slot->pointer = new_symbol(p, DEMI_SYMBOL_FUNCTION, function->name->text);
    if (is_new || is_declaration)
        index_describe_function(p->result, slot->pointer, function);

    map_slot(p->arena, &p->overloads, function->name->index)->pointer = slot->pointer;
    return slot->pointer;
}

static demi_symbol *of_macro(Publisher *p, const IndexNote *note)
{
    MapValue *slot = map_slot(p->arena, &p->macros, note->name->index);
    if (slot->pointer && !note->is_declaration)
        return slot->pointer;

    demi_symbol *macro = slot->pointer = new_symbol(p, DEMI_SYMBOL_MACRO, note->name->text);
    macro->is_nameable = note->is_declaration;
    if (note->is_declaration)
        index_describe_macro(p->result, macro, note->at);
    else
        macro->remarks = "The shader does not define this macro.";
    return macro;
}

/* A call that reaches one of the shader's functions has a second note, which says which. */
static demi_symbol *of_called(const Publisher *p, const IndexNote *note, const IndexNote *end)
{
    if (note + 1 < end && note[1].kind == NOTE_FUNCTION && note[1].at == note->at)
        return NULL;

    demi_symbol *builtin = p->builtins[note->name->known];
    return builtin ? builtin : map_get(&p->overloads, note->name->index).pointer;
}

static demi_symbol *of_literal(Publisher *p, const IndexNote *note)
{
    const Expr *literal = note->what;
    if (!expr_is_constant(literal))
        return NULL;

    demi_symbol *symbol = ARENA_NEW(p->arena, demi_symbol);
    *symbol = (demi_symbol){.kind = DEMI_SYMBOL_LITERAL, .name = note->name->text};
    index_describe_literal(p->result, symbol, literal);
    return symbol;
}

/* Choices after a dot */

static void add_field(Publisher *p, SymbolList *fields, demi_symbol_kind kind, const char *name, size_t length)
{
    demi_symbol *field = ARENA_NEW(p->arena, demi_symbol);
    name = arena_string(p->arena, name, length);
    *field = (demi_symbol){.kind = kind, .name = name, .code = name, .remarks = ""};
    VECTOR_PUSH(p->arena, *fields, field);
}

/* Offers each component, and each swizzle that starts at the first: x, y, xy, z, xyz, and so on. */
static void add_swizzles(Publisher *p, SymbolList *fields, unsigned size)
{
    static const char sets[][5] = {"xyzw", "rgba", "stpq"};
    for (size_t set = 0; set < COUNT_OF(sets); set++) {
        for (unsigned i = 0; i < MIN(size, 4U); i++) {
            add_field(p, fields, DEMI_SYMBOL_MEMBER, &sets[set][i], 1);
            if (i > 0)
                add_field(p, fields, DEMI_SYMBOL_MEMBER, sets[set], i + 1);
        }
    }
}

static void add_choice(Publisher *p, const IndexNote *note)
{
    const Type *type = note->what;
    SymbolList fields = {0};
    for (uint32_t i = 0; type->kind == TYPE_STRUCT && i < type->length; i++)
        VECTOR_PUSH(p->arena, fields, of_member(p, &type->structure->members[i]));
    if (type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR)
        add_swizzles(p, &fields, type->rows);
    if (type->kind != TYPE_STRUCT && type->element)
        add_field(p, &fields, DEMI_SYMBOL_FUNCTION, "length", strlen("length"));

    demi_choice choice = {place_of(position_in_text(p, note->at), note->name), fields.items, fields.count};
    VECTOR_PUSH(p->arena, p->choices, arena_copy(p->arena, &choice, sizeof choice));
}

/* Notes */

/* The checker declares a built-in block's members where the shader first names one. Those notes are left out. */
static bool declares_builtin_member(const IndexNote *note)
{
    const Member *member = note->what;
    return note->is_declaration && member->builtin;
}

static demi_symbol *symbol_of(Publisher *p, const IndexNote *note, const IndexNote *end)
{
    switch (note->kind) {
    case NOTE_SYMBOL:
        return of_symbol(p, note->what);
    case NOTE_PARAMETER:
        return of_parameter(p, note->what);
    case NOTE_SWIZZLE:
        return of_swizzle(p, note);
    case NOTE_MEMBER:
        return declares_builtin_member(note) ? NULL : of_member(p, note->what);
    case NOTE_FUNCTION:
        return of_function(p, note->what, note->is_declaration);
    case NOTE_CALLED:
        return of_called(p, note, end);
    case NOTE_MACRO:
        return of_macro(p, note);
    case NOTE_LITERAL:
        return of_literal(p, note);
    default:
        add_choice(p, note);
        return NULL;
    }
}

static void add_use(Publisher *p, const IndexNote *note, demi_symbol *symbol)
{
    Position position = position_in_text(p, note->at);
    if (!position.file)
        return;

    const char *text = position.line_text + position.column - 1;
    demi_use use = {.place = place_of(position, note->name),
                    .symbol = symbol,
                    .is_declaration = note->is_declaration,
                    .is_pasted = strncmp(text, note->name->text, note->name->length) != 0};
    VECTOR_PUSH(p->arena, p->uses, arena_copy(p->arena, &use, sizeof use));

    if (note->is_declaration && symbol != p->builtins[note->name->known]) {
        Location scope_end = note->kind == NOTE_PARAMETER ? note->at : note->scope_end;
        symbol->declaration = use.place;
        symbol->scope_end = place_of(source_position(&p->result->sources, scope_end), NULL);
    }
}

/* Offsets are known only once a block is complete. */
static void add_offsets(Publisher *p)
{
    Symbols globals = p->result->indexed_unit->globals;
    for (uint32_t i = 0; i < globals.count; i++) {
        const Type *type = type_without_arrays(globals.items[i]->type);
        if (!type_is_block(type) ||
            !storage_is(globals.items[i]->qualifiers.storage, STORAGES_UNIFORM | STORAGES_BUFFER))
            continue;

        for (uint32_t k = 0; k < type->length; k++)
            index_describe_member(p->result, of_member(p, &type->structure->members[k]), &type->structure->members[k],
                                  true);
    }
}

/* Whether an earlier file has the same text, as when a header is included twice. */
static bool is_repeated(const Sources *sources, const SourceFile *file)
{
    for (uint32_t i = 0; sources->files.items[i] != file; i++)
        if (sources->files.items[i]->size == file->size &&
            memcmp(sources->files.items[i]->text, file->text, file->size) == 0)
            return true;
    return false;
}

static void add_inactive(Publisher *p, SourceRange directives)
{
    /* The directive before the group may be continued over several lines. */
    const SourceFile *file = source_position(&p->result->sources, directives.first).file;
    uint32_t length = (uint32_t)strcspn(file->text + (directives.first - file->start), "\n");
    Position before = source_position(&p->result->sources, directives.first + length);
    Position after = source_position(&p->result->sources, directives.last);
    demi_inactive lines = {before.file->name, before.file_line + 1, after.file_line - 1,
                           is_repeated(&p->result->sources, before.file)};
    if (lines.first_line <= lines.last_line)
        VECTOR_PUSH(p->arena, p->inactive, arena_copy(p->arena, &lines, sizeof lines));
}

void result_publish_index(demi_result *result)
{
    if (!result->indexed_unit)
        return;

    const Index *index = result->indexed_unit->language->index;
    Publisher p = {
        .result = result, .arena = &result->arena, .builtins = ARENA_ARRAY(&result->arena, demi_symbol *, KNOWN_COUNT)};
    add_builtins(&p);

    for (uint32_t i = 0; i < index->notes.count; i++) {
        const IndexNote *note = &index->notes.items[i];
        demi_symbol *symbol = note->name ? symbol_of(&p, note, index->notes.items + index->notes.count) : NULL;
        if (symbol)
            add_use(&p, note, symbol);
    }
    add_offsets(&p);
    for (uint32_t i = 0; i < index->inactive.count; i++)
        add_inactive(&p, index->inactive.items[i]);

    demi_index published = {p.symbols.items, p.uses.items, p.choices.items, p.inactive.items,
                            p.symbols.count, p.uses.count, p.choices.count, p.inactive.count};
    result->index = arena_copy(p.arena, &published, sizeof published);
}

const demi_index *demi_result_index(const demi_result *result)
{
    return result->index;
}
