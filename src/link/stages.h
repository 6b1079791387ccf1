/* What the files that work on several stages share. Each stage has names and types of its own, so across stages both
 * are compared by what they are made of, and not by address. */
#ifndef DEMI_LINK_STAGES_H
#define DEMI_LINK_STAGES_H

#include "link/internal.h"

#define NO_LOCATION UINT32_MAX

/* The variables of the stages that have been checked so far. */
typedef struct StageLinker StageLinker;

/* A global, and the stage that declares it. */
typedef struct {
    const Unit *unit;
    const Symbol *variable;
} Declaration;

/* stages.c */

/* Returns the name by which stages match a variable, which for a block is its block name. Returns null for a variable
 * that is built in, or that -R has made. */
const Name *stages_interface_name(const Symbol *variable);

/* Returns the location of a variable or of its first member, or NO_LOCATION. */
uint32_t stages_first_location(const Symbol *variable);

/* Returns the output of `producer` that has the name of `input`, or null. The producer must have been checked. */
const Symbol *stages_find_output(StageLinker *linker, const Unit *producer, const Symbol *input);

/* stage_mismatches.c. Each function reports how the second of two declarations differs from the first. */

/* Whether two stages' types are made of the same. */
bool stages_types_match(const Type *a, const Type *b);

/* For uniforms or buffers of one name. */
void stages_compare_resources(Declaration earlier, Declaration later);

/* For an output and an input of one name. */
void stages_compare_by_name(Declaration output, Declaration input);

/* For an output and an input that have different names, and start at one location. */
void stages_compare_by_location(Declaration output, Declaration input);

/* stage_builtins.c */

/* Warns of built-ins that two neighbouring stages declare in ways that do not agree. */
void stages_compare_builtins(const Unit *producer, const Unit *consumer);

/* gathered_blocks.c */

/* Gives the blocks that -R has made the same members, at the same offsets, in all the stages that have them. */
void stages_merge_gathered_blocks(Unit *const *units, uint32_t count);

/* unread_outputs.c */

/* Turns each output of `producer` that `consumer` has no input for into a private variable. */
void stages_drop_unread_outputs(StageLinker *linker, const Unit *producer, const Unit *consumer);

#endif
