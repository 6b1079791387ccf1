/* The passes, in the order that opt.c first runs them. Each is in the file that is named above it. */
#ifndef DEMI_OPT_PASSES_H
#define DEMI_OPT_PASSES_H

#include "opt/ir.h"

/* read.c: fills in a program that has only its arenas, options and input. */
void opt_read(Program *program);

/* exits.c: leaves one return, at the end, in each function that may be inlined. It must come before any rebuilding. */
void opt_merge_exits(Program *program);

/* calls.c: drops the functions that are not reached, puts the rest in order, and measures them. */
void opt_survey_calls(Program *program);

/* inlining.c: says which functions the next rebuilding inlines. */
void opt_choose_inlining(Program *program);

/* promotion.c: says which variables the next rebuilding turns into SSA values. */
void opt_choose_promotion(Program *program);

/* rebuild/: writes each function anew, as simply as what is known at each point allows. Only the first rebuilding may
 * unroll loops, since until then no value is used after the loop that defines it. */
void opt_rebuild(Program *program, Function *function, bool may_unroll);

/* dead.c: removes the code, the components and the variables that nothing needs. It must follow each rebuilding. */
void opt_remove_dead_code(Program *program, Function *function);

/* branches.c: makes the constructs as flat as they can be. */
void opt_flatten_branches(Function *function);

/* write.c: leaves out the globals that nothing uses, and numbers the rest from 1. */
Words opt_write(Program *program);

/* capabilities.c: removes the capabilities that only dead code needed. */
Words opt_trim_capabilities(const Program *program, Words words);

/* verify.c: asserts what ir.h says of a function. */
void opt_verify(Program *program, Function *function);

#endif
