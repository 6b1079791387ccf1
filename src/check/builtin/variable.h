/* What variable.c, which makes the built-in variables, shares with redeclare.c. `block`, `instance` and `name` are
 * KnownIds. */
#ifndef DEMI_CHECK_BUILTIN_VARIABLE_H
#define DEMI_CHECK_BUILTIN_VARIABLE_H

#include "check/checker.h"

/* The row of the block that exists here with this name, instance name and storage, or null. KNOWN_NONE stands for no
 * instance name, and STORAGE_NONE for any storage. */
const BuiltinVariable *builtin_block_row(Checker *c, unsigned block, unsigned instance, unsigned storage);

/* The row of a block's member in this stage, or null. Its gate may be closed: see builtin_member_is_present. */
const BuiltinVariable *builtin_member_row(Checker *c, const BuiltinVariable *block, unsigned name);

/* Whether the member takes a place in its block in this version, with these extensions. */
bool builtin_member_is_present(Checker *c, const BuiltinVariable *member);

/* Where a block's symbol is kept. It holds null until the block is used or declared again. */
MapValue *builtin_block_slot(Checker *c, const BuiltinVariable *row);

/* The type and qualifiers that a row has unless the shader declares it again. A block gets a new type each time. */
const Type *builtin_type(Checker *c, Location at, const BuiltinVariable *row);
Qualifiers builtin_qualifiers(const Checker *c, const BuiltinVariable *row, unsigned storage);

/* Makes `variable` the symbol of this row: binds its name, or its members' names, and adds it to the unit. */
void builtin_publish(Checker *c, Symbol *variable, const BuiltinVariable *row);

#endif
