/* How two stages' declarations of one thing may differ (GLSL 4.3.4 to 4.3.9 and 4.4, and ESSL 9.2).
 *
 * A find_ function returns what a message calls the first difference, or null if there is none. A difference that
 * glslang refuses is an error. One that only the specifications forbid is a hazard, which draws a warning. */
#include "link/stages.h"

#include <assert.h>

/* Comparing types */

static bool names_match(const Name *a, const Name *b)
{
    return a && b ? strcmp(a->text, b->text) == 0 : a == b;
}

static bool structs_match(const Type *a, const Type *b)
{
    assert(a->length == b->length);

    for (uint32_t i = 0; i < a->length; i++) {
        const Member *of_a = &a->structure->members[i];
        const Member *of_b = &b->structure->members[i];
        if (!names_match(of_a->name, of_b->name) || !stages_types_match(of_a->type, of_b->type))
            return false;
    }
    return names_match(a->structure->name, b->structure->name);
}

bool stages_types_match(const Type *a, const Type *b)
{
    if (a->kind != b->kind || a->scalar != b->scalar || a->traits != b->traits)
        return false;
    if (a->rows != b->rows || a->columns != b->columns || a->length != b->length)
        return false;

    switch (a->kind) {
    case TYPE_ARRAY:
        return stages_types_match(a->element, b->element);
    case TYPE_STRUCT:
        return structs_match(a, b);
    case TYPE_REFERENCE: /* by name alone, since a block may refer to itself */
        return names_match(a->element->structure->name, b->element->structure->name);
    default:
        return true;
    }
}

/* Returns the variable's type for one vertex, which is what the other stage must match. */
static const Type *interface_type(Declaration declaration)
{
    const Type *type = declaration.variable->type;
    bool is_arrayed = type->kind == TYPE_ARRAY && unit_is_arrayed(declaration.unit, &declaration.variable->qualifiers);
    return is_arrayed ? type->element : type;
}

static bool is_sized_by_use(Declaration declaration, const Type *array)
{
    return declaration.variable->indexing.least_length == array->length || type_is_unsized(array);
}

static bool declared_types_match(Declaration earlier, Declaration later)
{
    const Type *a = interface_type(earlier);
    const Type *b = interface_type(later);

    if (a->kind != TYPE_ARRAY || b->kind != TYPE_ARRAY)
        return stages_types_match(a, b);

    /* An array whose size comes from its use may be shorter than the other. */
    bool is_shorter_by_use = a->length < b->length ? is_sized_by_use(earlier, a) : is_sized_by_use(later, b);
    return (a->length == b->length || is_shorter_by_use) && stages_types_match(a->element, b->element);
}

static const char *find_type_difference(Declaration earlier, Declaration later)
{
    if (declared_types_match(earlier, later))
        return NULL;
    return type_without_arrays(later.variable->type)->kind == TYPE_STRUCT ? "type or list of members" : "type";
}

/* Reporting */

static void report_difference(Declaration earlier, Declaration later, const char *error, const char *hazard)
{
    static const char message[] = "'%N' has another %s in the %s stage";

    Diagnostics *diagnostics = later.unit->language->diagnostics;
    const Name *name = stages_interface_name(later.variable);
    const char *stage = stage_description(earlier.unit->language->stage);
    if (error) {
        report_error(diagnostics, later.variable->at, message, name, error, stage);
        report_note(diagnostics, earlier.variable->at, "where it is declared here");
    } else if (hazard) {
        report_warning(diagnostics, WARNING_PORTABILITY, later.variable->at, message, name, hazard, stage);
    }
}

/* Comparing qualifiers */

static bool both_have(Declaration a, Declaration b, FeatureId feature)
{
    return language_has(a.unit->language, feature) && language_has(b.unit->language, feature);
}

/* A qualifier is compared only if both declarations have it. */
static const char *find_layout_difference(const Qualifiers *a, const Qualifiers *b)
{
    static const struct {
        LayoutId key;
        char name[12];
    } compared[] = {
        {LAYOUT_LOCATION, "location"}, {LAYOUT_BINDING, "binding"}, {LAYOUT_SET, "set"}, {LAYOUT_OFFSET, "offset"}};

    for (size_t i = 0; i < COUNT_OF(compared); i++) {
        const LayoutItem *of_a = layout_find(a->layout, compared[i].key);
        const LayoutItem *of_b = layout_find(b->layout, compared[i].key);
        if (of_a && of_b && of_a->value != of_b->value)
            return compared[i].name;
    }

    bool are_located = layout_find(a->layout, LAYOUT_LOCATION) && layout_find(b->layout, LAYOUT_LOCATION);
    if (are_located &&
        layout_value_or(a->layout, LAYOUT_COMPONENT, 0) != layout_value_or(b->layout, LAYOUT_COMPONENT, 0))
        return "component";
    return NULL;
}

/* The members of a block, which may be an array. Anything else has none. */
typedef struct {
    const Member *items;
    uint32_t count;
} Members;

static Members members_of(Declaration declaration)
{
    const Type *element = type_without_arrays(declaration.variable->type);
    return type_is_block(element) ? (Members){element->structure->members, element->length} : (Members){0};
}

/* Uniforms and buffers. Past find_type_difference, both have the same members. */

static bool is_row_major(const Member *member)
{
    return layout_choice(member->qualifiers.layout, LAYOUT_ORDER) == LAYOUT_ROW_MAJOR;
}

static const char *find_block_difference(Declaration earlier, Declaration later)
{
    const Qualifiers *a = &earlier.variable->qualifiers;
    const Qualifiers *b = &later.variable->qualifiers;
    if ((earlier.variable->name == NULL) != (later.variable->name == NULL))
        return "instance name";
    if (layout_choice(a->layout, LAYOUT_PACKING) != layout_choice(b->layout, LAYOUT_PACKING))
        return "packing";

    Members of_a = members_of(earlier);
    Members of_b = members_of(later);
    for (uint32_t i = 0; i < of_a.count; i++) {
        const Member *x = &of_a.items[i];
        const Member *y = &of_b.items[i];
        if (x->type->holds & HOLDS_MATRIX && is_row_major(x) != is_row_major(y))
            return "order of matrices";
        if (x->offset != y->offset)
            return "offset for a member";
    }
    return NULL;
}

static bool initializers_match(const Symbol *a, const Symbol *b)
{
    if (!a->value || !b->value || !expr_is_constant(a->value) || !expr_is_constant(b->value))
        return true;

    uint32_t count = MIN(a->value->type->components, b->value->type->components);
    return memcmp(a->value->values, b->value->values, count * sizeof(Value)) == 0;
}

static const char *find_resource_error(Declaration earlier, Declaration later)
{
    const Qualifiers *a = &earlier.variable->qualifiers;
    const Qualifiers *b = &later.variable->qualifiers;
    const char *difference = find_type_difference(earlier, later);
    if (!difference)
        difference = find_layout_difference(a, b);
    if (difference)
        return difference;

    if (a->precision != b->precision && both_have(earlier, later, FEATURE_ES_PRECISIONS))
        return "precision";
    if ((a->flags ^ b->flags) & QUALIFIERS_MEMORY)
        return "memory qualifier";
    if (!initializers_match(earlier.variable, later.variable))
        return "initialiser";
    return find_block_difference(earlier, later);
}

static bool member_precisions_match(const Type *a, const Type *b)
{
    a = type_without_arrays(a);
    b = type_without_arrays(b);
    for (uint32_t i = 0; a->kind == TYPE_STRUCT && i < a->length; i++) {
        const Member *x = &a->structure->members[i];
        const Member *y = &b->structure->members[i];
        if (x->qualifiers.precision != y->qualifiers.precision || !member_precisions_match(x->type, y->type))
            return false;
    }
    return true;
}

static const char *find_resource_hazard(Declaration earlier, Declaration later)
{
    const Symbol *a = earlier.variable;
    const Symbol *b = later.variable;
    if (layout_choice(a->qualifiers.layout, LAYOUT_FORMAT) != layout_choice(b->qualifiers.layout, LAYOUT_FORMAT))
        return "format";

    /* The precisions of a block's members need not match (ESSL 9.2.1), but those of a struct's must. */
    Members of_a = members_of(earlier);
    Members of_b = members_of(later);
    bool compares_precisions = of_a.count == 0 && both_have(earlier, later, FEATURE_ES_PRECISIONS);
    if (compares_precisions && !member_precisions_match(a->type, b->type))
        return "precision for a member";

    for (uint32_t i = 0; i < of_a.count; i++) {
        const Qualifiers *x = &of_a.items[i].qualifiers;
        const Qualifiers *y = &of_b.items[i].qualifiers;
        if ((x->flags ^ y->flags) & QUALIFIERS_MEMORY)
            return "memory qualifier";
        if (!layout_find(x->layout, LAYOUT_OFFSET) != !layout_find(y->layout, LAYOUT_OFFSET))
            return "offset for a member";
    }
    return NULL;
}

void stages_compare_resources(Declaration earlier, Declaration later)
{
    const char *error = find_resource_error(earlier, later);
    report_difference(earlier, later, error, error ? NULL : find_resource_hazard(earlier, later));

    /* Each stage may drop other members of a packed block (GLSL 4.4.5). */
    const Symbol *variable = later.variable;
    bool is_packed = layout_choice(variable->qualifiers.layout, LAYOUT_PACKING) == LAYOUT_PACKED;
    if (is_packed && variable->is_used && earlier.variable->is_used)
        report_warning(later.unit->language->diagnostics, WARNING_PORTABILITY, variable->at,
                       "only one stage may use a packed block");
}

/* Inputs and outputs */

/* Which qualifiers must match depends on the version. `smooth` is the default, so it is not compared. */
static const char *find_flag_hazard(Declaration output, Declaration input, uint64_t differing)
{
    if (differing & QUALIFIER_PATCH)
        return "use of patch";
    if (differing & (QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE) &&
        both_have(output, input, FEATURE_MATCHED_INTERPOLATION))
        return "interpolation";
    if (differing & (QUALIFIER_CENTROID | QUALIFIER_SAMPLE) && both_have(output, input, FEATURE_MATCHED_SAMPLING))
        return "use of centroid or sample";

    bool is_all_invariant = output.unit->language->pragmas & PRAGMA_INVARIANT_ALL;
    if (differing & QUALIFIER_INVARIANT && !is_all_invariant && both_have(output, input, FEATURE_MATCHED_INVARIANCE))
        return "invariance";
    return NULL;
}

/* The flags that only one of the two has, on the variable or on some member. */
static uint64_t differing_flags(Declaration output, Declaration input)
{
    uint64_t differing = output.variable->qualifiers.flags ^ input.variable->qualifiers.flags;

    Members written = members_of(output);
    Members read = members_of(input);
    for (uint32_t i = 0; written.count == read.count && i < read.count; i++)
        differing |= written.items[i].qualifiers.flags ^ read.items[i].qualifiers.flags;
    return differing;
}

static const char *find_input_error(Declaration output, Declaration input)
{
    const char *difference = find_type_difference(output, input);
    if (!difference)
        difference = find_layout_difference(&output.variable->qualifiers, &input.variable->qualifiers);

    Members written = members_of(output);
    Members read = members_of(input);
    for (uint32_t i = 0; !difference && i < read.count; i++)
        if (find_layout_difference(&written.items[i].qualifiers, &read.items[i].qualifiers))
            difference = "location for a member";
    return difference;
}

void stages_compare_by_name(Declaration output, Declaration input)
{
    const char *hazard = find_flag_hazard(output, input, differing_flags(output, input));
    if (stages_first_location(output.variable) != stages_first_location(input.variable))
        hazard = "location";
    report_difference(output, input, find_input_error(output, input), hazard);
}

/* Vulkan lets a vector be read as a shorter one, and matches structs, arrays and matrices by their locations. */
static bool types_match_by_location(Declaration output, Declaration input)
{
    const Type *written = interface_type(output);
    const Type *read = interface_type(input);
    if (type_is_aggregate(written) || type_is_aggregate(read))
        return true;
    if (!language_is_for(input.unit->language, CLIENTS_VULKAN))
        return stages_types_match(written, read);
    return written->scalar == read->scalar && written->rows >= read->rows;
}

void stages_compare_by_location(Declaration output, Declaration input)
{
    const char *hazard = "type";
    if (types_match_by_location(output, input))
        hazard = find_flag_hazard(output, input, differing_flags(output, input));
    report_difference(output, input, NULL, hazard);
}
