/* What the stages of a program must agree on (GLSL 4.3.4, 4.3.5 and 4.3.9). Variables are matched by name, and blocks
 * by their block name. Each stage has names and types of its own, so both are compared by what they are made of. */
#include "link/link.h"
#include "tree/locations.h"

typedef struct {
    const Unit *unit;
    const Symbol *variable;
} Declaration;

typedef struct {
    Arena *arena;
    Diagnostics *diagnostics;
    Names names;
    Map declarations; /* by space and name */
    Map locations;    /* that a stage's outputs start at, by space */
} Program;

static bool names_match(const Name *a, const Name *b)
{
    return a && b ? strcmp(a->text, b->text) == 0 : a == b;
}

static bool types_match(const Type *a, const Type *b)
{
    if (a->kind != b->kind || a->scalar != b->scalar || a->rows != b->rows || a->columns != b->columns ||
        a->traits != b->traits || a->length != b->length)
        return false;
    if (a->kind == TYPE_REFERENCE)
        return names_match(a->element->structure->name, b->element->structure->name);
    if (a->kind != TYPE_STRUCT)
        return a->kind != TYPE_ARRAY || types_match(a->element, b->element);
    for (uint32_t i = 0; i < a->length; i++) {
        const Member *first = &a->structure->members[i], *second = &b->structure->members[i];
        if (!names_match(first->name, second->name) || !types_match(first->type, second->type))
            return false;
    }
    return names_match(a->structure->name, b->structure->name);
}

/* Null for what is built in. */
static const Name *interface_name(const Symbol *variable)
{
    const Type *type = type_without_arrays(variable->type);
    const Name *name = type_is_block(type) ? type->structure->name : variable->name;
    return variable->builtin || !name || strncmp(name->text, "gl_", 3) == 0 ? NULL : name;
}

static const Type *interface_type(Declaration declaration)
{
    const Type *type = declaration.variable->type;
    return type->kind == TYPE_ARRAY && unit_is_arrayed(declaration.unit, &declaration.variable->qualifiers)
               ? type->element
               : type;
}

static void report_mismatch(Program *program, Declaration earlier, Declaration later, const char *what)
{
    report_error(program->diagnostics, later.variable->at, "'%N' has another %s in the %s stage",
                 interface_name(later.variable), what, stage_description(earlier.unit->language->stage));
    report_note(program->diagnostics, earlier.variable->at, "where it is declared here");
}

/* An array whose size comes from its use may have another in each stage. */
static bool declarations_match(Declaration earlier, Declaration later)
{
    const Type *a = interface_type(earlier), *b = interface_type(later);
    bool is_implicit =
        a->kind == TYPE_ARRAY && b->kind == TYPE_ARRAY &&
        (earlier.variable->indexing.least_length == a->length || later.variable->indexing.least_length == b->length);
    return is_implicit ? types_match(a->element, b->element) : types_match(a, b);
}

static void compare(Program *program, Declaration earlier, Declaration later)
{
    static const struct {
        LayoutId key;
        char name[12];
    } layouts[] = {{LAYOUT_LOCATION, "location"},
                   {LAYOUT_COMPONENT, "component"},
                   {LAYOUT_BINDING, "binding"},
                   {LAYOUT_SET, "set"},
                   {LAYOUT_OFFSET, "offset"}};
    const Qualifiers *a = &earlier.variable->qualifiers, *b = &later.variable->qualifiers;
    if (!declarations_match(earlier, later))
        report_mismatch(program, earlier, later,
                        type_without_arrays(later.variable->type)->kind == TYPE_STRUCT ? "type or list of members"
                                                                                       : "type");
    else if (b->storage == STORAGE_UNIFORM && later.unit->language->is_es && earlier.unit->language->is_es &&
             a->precision != b->precision)
        report_mismatch(program, earlier, later, "precision");
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        const LayoutItem *first = layout_find(a->layout, layouts[i].key),
                         *second = layout_find(b->layout, layouts[i].key);
        if (first && second && first->value != second->value)
            report_mismatch(program, earlier, later, layouts[i].name);
    }
}

static MapValue *slot_of(Program *program, uint32_t space, const Symbol *variable)
{
    const Name *name = interface_name(variable);
    bool is_block = type_is_block(type_without_arrays(variable->type));
    return map_slot(program->arena, &program->declarations,
                    map_pair(space << 1 | is_block, name_intern(&program->names, name->text, name->length)->index));
}

/* Uniforms and buffers have one space each for the whole program; outputs, one for each stage. */
static uint32_t output_space(const Unit *unit)
{
    return STORAGE_COUNT + unit->language->stage;
}

static void declare(Program *program, uint32_t space, Declaration declaration)
{
    MapValue *slot = slot_of(program, space, declaration.variable);
    if (slot->pointer)
        compare(program, *(const Declaration *)slot->pointer, declaration);
    else
        slot->pointer = arena_copy(program->arena, &declaration, sizeof declaration);
}

/* UINT32_MAX if it has none. */
static uint32_t first_location(const Symbol *variable)
{
    const Type *type = type_without_arrays(variable->type);
    uint32_t of_member =
        type_is_block(type) && type->length
            ? layout_value_or(type->structure->members[0].qualifiers.layout, LAYOUT_LOCATION, UINT32_MAX)
            : UINT32_MAX;
    return layout_value_or(variable->qualifiers.layout, LAYOUT_LOCATION, of_member);
}

static void match_input(Program *program, const Unit *before, Declaration input, bool must_match)
{
    const Declaration *output = slot_of(program, output_space(before), input.variable)->pointer;
    uint32_t location = first_location(input.variable);
    if (output)
        compare(program, *output, input);
    else if (must_match && input.variable->is_used &&
             (location == UINT32_MAX || !map_get(&program->locations, map_pair(output_space(before), location)).number))
        report_error(program->diagnostics, input.variable->at, "'%N' is read, but the %s stage has no such output",
                     interface_name(input.variable), stage_description(before->language->stage));
}

static void check_stage(Program *program, const Unit *before, const Unit *unit, bool matches_inputs)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Symbol *variable = unit->globals.items[i];
        unsigned storage = variable->qualifiers.storage;
        if (!interface_name(variable))
            continue;
        if (storage_is(storage, STORAGES_UNIFORM | STORAGES_BUFFER)) {
            declare(program, storage, (Declaration){unit, variable});
        } else if (storage == STORAGE_OUT) {
            declare(program, output_space(unit), (Declaration){unit, variable});
            map_slot(program->arena, &program->locations, map_pair(output_space(unit), first_location(variable)))
                ->number = 1;
        } else if (storage == STORAGE_IN && before) {
            match_input(program, before, (Declaration){unit, variable}, matches_inputs);
        }
    }
}

/* An output that the next stage has no input for becomes a private variable. Blocks, what transform feedback captures,
 * and the outputs that invocations share all stay. */
static void drop_unread_outputs(Program *program, const Unit *unit, const Unit *next)
{
    Map inputs = {0}; /* by location, and by the variable that has the same name */
    if (language_is_in(unit->language, STAGES_CONTROL | STAGES_TASK | STAGES_MESH))
        return;
    for (uint32_t i = 0; i < next->globals.count; i++) {
        const Symbol *input = next->globals.items[i];
        if (input->qualifiers.storage != STORAGE_IN || !interface_name(input))
            continue;
        const Declaration *output = slot_of(program, output_space(unit), input)->pointer;
        if (output)
            map_slot(program->arena, &inputs, map_pair(1, output->variable->index))->number = 1;
        for (uint32_t k = 0, first = first_location(input);
             first != UINT32_MAX && k < MIN(variable_location_count(next, input), MOST_LOCATIONS); k++)
            map_slot(program->arena, &inputs, map_pair(2, first + k))->number = 1;
    }
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        Symbol *output = unit->globals.items[i];
        if (output->qualifiers.storage != STORAGE_OUT || !interface_name(output) ||
            type_is_block(type_without_arrays(output->type)) ||
            layout_find(output->qualifiers.layout, LAYOUT_XFB_OFFSET))
            continue;
        bool is_read = map_get(&inputs, map_pair(1, output->index)).number;
        for (uint32_t k = 0, first = first_location(output);
             first != UINT32_MAX && k < MIN(variable_location_count(unit, output), MOST_LOCATIONS); k++)
            is_read |= map_get(&inputs, map_pair(2, first + k)).number != 0;
        if (!is_read)
            output->qualifiers = (Qualifiers){.precision = output->qualifiers.precision};
    }
}

void link_stages(Unit *const *units, uint32_t count, StageRules rules)
{
    static const uint8_t pipeline[] = {STAGE_VERTEX, STAGE_CONTROL, STAGE_EVALUATION, STAGE_GEOMETRY,
                                       STAGE_TASK,   STAGE_MESH,    STAGE_FRAGMENT};
    Program program = {
        .arena = units[0]->arena, .diagnostics = units[0]->language->diagnostics, .names.arena = units[0]->arena};
    const Unit *before = NULL;
    for (size_t step = 0; step < COUNT_OF(pipeline); step++) {
        for (uint32_t i = 0; i < count; i++) {
            if (units[i]->language->stage == pipeline[step]) {
                check_stage(&program, before, units[i], rules.matches_inputs);
                if (before && rules.drops_unread_outputs)
                    drop_unread_outputs(&program, before, units[i]);
                before = units[i];
            }
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const Language *language = units[i]->language;
        if (language_is_in(language, STAGES_COMPUTE | STAGES_RAY))
            check_stage(&program, NULL, units[i], false);
        if (language->is_es != units[0]->language->is_es)
            report_warning(program.diagnostics, WARNING_PORTABILITY, units[i]->end,
                           "this links an ES shader with a desktop one");
    }
}
