/* The pipeline: a fixed number of rounds, each of which does all the optimisations at once (rebuild/rebuilder.h). */
#include "opt/passes.h"

/* The builds that have asserts check the whole program after each pass. */
static void verify(Program *program, Function *function)
{
#ifdef NDEBUG
    (void)program;
    (void)function;
#else
    opt_verify(program, function);
#endif
}

static void run_round(Program *program, bool may_unroll)
{
    opt_choose_promotion(program);

    for (uint32_t i = 0; i < program->functions.count; i++) {
        Function *function = program->functions.items[i];
        if (function->is_inlined)
            continue;

        opt_rebuild(program, function, may_unroll);
        verify(program, function);
        opt_remove_dead_code(program, function);
        verify(program, function);
        opt_flatten_branches(function);
        verify(program, function);
        arena_clear(program->scratch);
    }

    opt_survey_calls(program);
}

static Words optimize(Program *program)
{
    opt_read(program);
    opt_merge_exits(program);
    opt_survey_calls(program);

    /* For size, a function is measured once it is in SSA form. */
    bool is_for_size = program->options.goal == OPT_SIZE;
    if (is_for_size)
        run_round(program, true);
    opt_choose_inlining(program);
    run_round(program, !is_for_size);

    /* Inlining and unrolling have made indices constant, so more variables can be promoted. */
    run_round(program, false);

    return opt_trim_capabilities(program, opt_write(program));
}

/* Returns no words if the optimiser gave up. */
static Words try_to_optimize(Program *program)
{
    jmp_buf give_up;
    program->give_up = &give_up;
    if (setjmp(give_up))
        return (Words){0};
    return optimize(program);
}

Words opt_module(Arena *arena, Words words, OptOptions options)
{
    SpirvModule *input = ARENA_NEW(arena, SpirvModule);
    Arena *scratch = ARENA_NEW(arena, Arena);
    Program *program = ARENA_NEW(arena, Program);
    *input = spirv_module_read(arena, words);
    *program = (Program){.arena = arena, .scratch = scratch, .options = options, .input = input};

    /* If memory runs out, the scratch arena has to be released before control goes on to the caller's escape. */
    jmp_buf escape, *outer = arena->escape;
    *scratch = (Arena){.allocator = arena->allocator, .escape = &escape};
    arena->escape = &escape;
    if (setjmp(escape)) {
        arena_release(scratch);
        arena->escape = outer;
        arena_escape(arena, ESCAPE_OUT_OF_MEMORY);
    }

    Words optimized = try_to_optimize(program);
    arena_release(scratch);
    arena->escape = outer;
    return optimized.count ? optimized : words;
}
