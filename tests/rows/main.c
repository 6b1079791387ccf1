/* test_rows valid|glslang [NAME]
 *
 * Writes a use of every row of the tables of built-in functions and variables, or of the rows under NAME. `valid` gives
 * them to demi and spirv-val, and `glslang` compares what demi and glslang make of them. */
#include "checks.h"
#include "compilers.h"

#include "base/name.h"
#include "support/skip.h"
#include "support/spirv_tools.h"

#include <stdio.h>
#include <stdlib.h>

/* Returns how many rows are under the name. */
static unsigned add_uses_of_name(Verdict *verdict, unsigned known, Uses *uses)
{
    const KnownName *name = &known_names[known];
    unsigned row_count = 0;
    for (unsigned i = 0; i < name->functions.count; i++) {
        row_count++;
        if (add_calls(verdict->arena, &builtin_functions[name->functions.first + i], uses) == 0)
            verdict_add(verdict, FINDING_UNUSABLE, known_text(known), "It is a function's.");
    }

    for (unsigned i = 0; i < name->variables.count; i++) {
        /* A row that belongs to a block is under the block's name, and perhaps once more under its own. */
        const BuiltinVariable *row = &builtin_variables[name->variables.first + i];
        if (row->block && row->block != known)
            continue;

        row_count++;
        if (add_accesses(verdict->arena, row, uses) == 0)
            verdict_add(verdict, FINDING_UNUSABLE, known_text(row->name ? row->name : known), "It is a variable's.");
    }
    return row_count;
}

/* `only` is null for all the names. */
static int run(Arena *arena, bool compares, const char *only)
{
    Verdict verdict = verdict_start(arena);
    Uses uses = {0};
    unsigned row_count = 0;
    for (unsigned known = 0; known < KNOWN_COUNT; known++)
        if (!only || is_same_text(known_text(known), only))
            row_count += add_uses_of_name(&verdict, known, &uses);

    printf("%u uses of %u rows\n", uses.count, row_count);
    if (uses.count == 0)
        verdict.failures++;

    unsigned sought = 1U << FINDING_UNUSABLE | 1U << FINDING_DEMI_REFUSES | 1U << FINDING_INVALID;
    if (compares) {
        sought = ~sought;
        compare_with_glslang(&verdict, &uses);
    } else {
        check_validity(&verdict, &uses);
    }
    return verdict_finish(&verdict, only ? 0 : sought);
}

int main(int argc, char **argv)
{
    const char *mode = argc > 1 ? argv[1] : "";
    bool compares = is_same_text(mode, "glslang");
    if (argc > 3 || (!compares && !is_same_text(mode, "valid"))) {
        puts("usage: test_rows valid|glslang [NAME]");
        return EXIT_FAILURE;
    }

    if (!spirv_tools_are_at_least("2026.2"))
        return skip_for_lack_of("SPIRV-Tools 2026.2");
    if (compares && !has_glslang())
        return skip_for_lack_of("glslang 16.6");

    jmp_buf out_of_memory;
    if (setjmp(out_of_memory)) {
        puts("out of memory");
        return EXIT_FAILURE;
    }

    Arena arena = {.escape = &out_of_memory};
    int status = run(&arena, compares, argc > 2 ? argv[2] : NULL);
    arena_release(&arena);
    return status;
}
