/* The built-ins that two neighbouring stages must declare alike. glslang checks none of this, so all are warnings. */
#include "link/stages.h"

/* A built-in variable, or a member of a built-in block. */
typedef struct {
    uint64_t flags;
    Location at;
    bool is_used;
} BuiltinUse;

/* All zeros for a built-in that the stage does not name. */
static BuiltinUse find_builtin(const Unit *unit, unsigned storage, unsigned known)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Symbol *variable = unit->globals.items[i];
        if (!variable->builtin || variable->qualifiers.storage != storage)
            continue;
        if (variable->builtin->name == known)
            return (BuiltinUse){variable->qualifiers.flags, variable->at, variable->is_used};

        const Type *block = type_without_arrays(variable->type);
        for (uint32_t k = 0; type_is_block(block) && k < block->length; k++) {
            const Member *member = &block->structure->members[k];
            if (member->name->known == known)
                return (BuiltinUse){member->qualifiers.flags, member->at, member->is_used};
        }
    }
    return (BuiltinUse){0};
}

/* A fragment's colour is interpolated as the colours that are written for it say (GLSL 4.5.1). */
static void compare_colors(const Unit *producer, const Unit *fragment)
{
    static const struct {
        KnownId output, input;
    } colors[] = {
        {KNOWN_GL_FRONTCOLOR, KNOWN_GL_COLOR},
        {KNOWN_GL_BACKCOLOR, KNOWN_GL_COLOR},
        {KNOWN_GL_FRONTSECONDARYCOLOR, KNOWN_GL_SECONDARYCOLOR},
        {KNOWN_GL_BACKSECONDARYCOLOR, KNOWN_GL_SECONDARYCOLOR},
    };

    for (size_t i = 0; i < COUNT_OF(colors); i++) {
        BuiltinUse output = find_builtin(producer, STORAGE_OUT, colors[i].output);
        BuiltinUse input = find_builtin(fragment, STORAGE_IN, colors[i].input);
        if (output.is_used && input.is_used && (output.flags ^ input.flags) & QUALIFIERS_INTERPOLATION)
            report_warning(fragment->language->diagnostics, WARNING_PORTABILITY, input.at,
                           "%s needs the same interpolation as %s in the %s stage", known_text(colors[i].input),
                           known_text(colors[i].output), stage_description(producer->language->stage));
    }
}

/* ESSL 1.00, 4.6.4. */
static void compare_invariance(const Unit *producer, const Unit *fragment, KnownId output_name, KnownId input_name)
{
    BuiltinUse output = find_builtin(producer, STORAGE_OUT, output_name);
    BuiltinUse input = find_builtin(fragment, STORAGE_IN, input_name);
    bool is_invariant = output.flags & QUALIFIER_INVARIANT || producer->language->pragmas & PRAGMA_INVARIANT_ALL;
    if (input.flags & QUALIFIER_INVARIANT && !is_invariant)
        report_warning(fragment->language->diagnostics, WARNING_PORTABILITY, input.at,
                       "%s can be invariant only if %s is", known_text(input_name), known_text(output_name));
}

/* The gl_PerVertex of this storage if the stage declares it again, or else null. */
static const Type *find_redeclared_vertex(const Unit *unit, unsigned storage)
{
    for (uint32_t i = 0; i < unit->globals.count; i++) {
        const Symbol *variable = unit->globals.items[i];
        const Type *block = type_without_arrays(variable->type);
        bool is_vertex = type_is_block(block) && block->structure->name->known == KNOWN_GL_PERVERTEX;
        if (is_vertex && variable->is_redeclared && variable->qualifiers.storage == storage)
            return block;
    }
    return NULL;
}

static bool have_same_members(const Type *a, const Type *b)
{
    if (a->length != b->length)
        return false;

    for (uint32_t i = 0; i < a->length; i++)
        if (a->structure->members[i].name->known != b->structure->members[i].name->known)
            return false;
    return true;
}

/* GLSL 7.5. */
static void compare_vertices(const Unit *producer, const Unit *consumer)
{
    const Type *output = find_redeclared_vertex(producer, STORAGE_OUT);
    const Type *input = find_redeclared_vertex(consumer, STORAGE_IN);
    if (output && input && !have_same_members(output, input))
        report_warning(consumer->language->diagnostics, WARNING_PORTABILITY, input->structure->at,
                       "gl_PerVertex has other members in the %s stage", stage_description(producer->language->stage));
}

void stages_compare_builtins(const Unit *producer, const Unit *consumer)
{
    if (consumer->language->stage != STAGE_FRAGMENT) {
        compare_vertices(producer, consumer);
        return;
    }

    compare_colors(producer, consumer);
    if (consumer->language->is_es) {
        compare_invariance(producer, consumer, KNOWN_GL_POSITION, KNOWN_GL_FRAGCOORD);
        compare_invariance(producer, consumer, KNOWN_GL_POINTSIZE, KNOWN_GL_POINTCOORD);
    }
}
