#include "use.h"

#include "base/name.h"

void draft_declare(Draft *draft, const char *declaration)
{
    strings_add_once(draft->arena, &draft->use.declarations, declaration);
}

const char *draft_numeric_type(Draft *draft, unsigned scalar, unsigned rows, unsigned columns)
{
    const Scalar *row = &scalars[scalar];
    demand_gate(draft->arena, &draft->demands, row->arithmetic);
    demand_gate(draft->arena, &draft->demands, row->overloads);

    if (columns > 1)
        return arena_printf(draft->arena, "%s%ux%u", table_text + row->matrix, columns, rows);
    if (rows > 1)
        return arena_printf(draft->arena, "%s%u", table_text + row->vector, rows);
    return table_text + row->name;
}

const char *draft_global(Draft *draft, const char *qualifiers, const char *type, const char *purpose)
{
    /* Brackets cannot be in a name, and a name with two underscores in a row is reserved. */
    Strings parts = string_split(draft->arena, type, "_[]");
    const char *name = arena_printf(draft->arena, "%s_%s", purpose, strings_join(draft->arena, &parts, "_"));

    draft_declare(draft, arena_printf(draft->arena, "%s%s %s;", qualifiers, type, name));
    return name;
}

bool draft_finish(Draft *draft, const char *statement, unsigned stages, Uses *uses)
{
    Use *use = &draft->use;
    if (!setting_find(&draft->demands, stages, &use->setting))
        return false;

    use->function = arena_printf(draft->arena, "use%u", uses->count);
    if (draft->is_in_main) {
        use->group = use->function;
        use->function = "main";
    }

    use->definition = arena_printf(draft->arena, "void %s() { %s }", use->function, statement);
    VECTOR_PUSH(draft->arena, *uses, arena_copy(draft->arena, use, sizeof *use));
    return true;
}
