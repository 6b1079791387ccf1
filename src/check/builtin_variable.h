/* What making the built-in variables and declaring them again share. */
#ifndef DEMI_CHECK_BUILTIN_VARIABLE_H
#define DEMI_CHECK_BUILTIN_VARIABLE_H

#include "check/declarations.h"

/* The row of the block with this name, instance name and storage; STORAGE_NONE stands for any. */
const BuiltinVariable *builtin_block_row(Checker *c, unsigned block, unsigned instance, unsigned storage);
const BuiltinVariable *builtin_member_row(Checker *c, unsigned block, unsigned name);

/* Where the block's symbol is kept, once it has one. */
MapValue *builtin_block_slot(Checker *c, const BuiltinVariable *row);

const Type *builtin_type(Checker *c, Location at, const BuiltinVariable *row);
Qualifiers builtin_qualifiers(const Checker *c, const BuiltinVariable *row, unsigned storage);
bool builtin_member_is_present(Checker *c, const BuiltinVariable *member);
void builtin_publish(Checker *c, Symbol *variable, const BuiltinVariable *row);

#endif
