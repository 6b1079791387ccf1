/* What the files of this folder share, and no other calls. */
#ifndef DEMI_CHECK_DECLARATION_INTERNAL_H
#define DEMI_CHECK_DECLARATION_INTERNAL_H

#include "check/declaration/declaration.h"

/* The qualifiers of core GLSL that say how and where a value is interpolated. */
#define QUALIFIERS_SAMPLING                                                                                            \
    (QUALIFIER_SMOOTH | QUALIFIER_FLAT | QUALIFIER_NOPERSPECTIVE | QUALIFIER_CENTROID | QUALIFIER_SAMPLE)

/* No storage qualifier, or `const`: nothing outside one invocation sees the variable. */
static inline bool storage_is_private(unsigned storage)
{
    return storage_is(storage, STORAGES_NONE | STORAGES_CONST);
}

/* An opaque type, such as rayQueryEXT, that is declared as a plain variable and not as a uniform. */
static inline bool type_is_local_opaque(const Type *type)
{
    return type->kind == TYPE_OPAQUE && opaques[type->traits].is_local;
}

/* initializer.c */

/* Checks a variable's initialiser, which may be null, and takes from it any array sizes that the type lacks. A value
 * that is known when compiling is kept in the symbol. Returns the value to assign at run time, or null if none is. */
Expr *variable_initialize(Checker *c, Symbol *variable, Expr *initializer);

/* Makes a specialization constant of a global constant that exists already. `id` is the constant_id. */
void variable_specialize(Checker *c, Location at, Symbol *constant, const LayoutItem *id);

/* variable_rules.c */

/* Reports the qualifiers that do not suit the variable's type or place. */
void variable_check(Checker *c, const Symbol *variable);

/* Reports qualifiers that do not suit their storage, and a storage that this stage lacks. */
void storage_check(Checker *c, Location at, const Qualifiers *qualifiers);

/* Reports an array whose elements are arrays that a specialization constant sizes (GLSL 4.11). */
bool interface_check_inner_sizes(Checker *c, Location at, const Type *array);

/* Reports an array of arrays that a variable or block cannot be if something outside the shader sees it. */
bool interface_check_dimensions(Checker *c, const Symbol *variable);

/* uniform_rules.c */

/* Reports the first rule that a uniform outside any block breaks. */
void uniform_check(Checker *c, const Symbol *variable);

/* Reports a format or a memory qualifier that does not suit an opaque uniform, and a format that it lacks. */
void uniform_check_image_qualifiers(Checker *c, const Symbol *variable);

/* block_member.c */

/* Warns of memory qualifiers on a uniform block or its member. */
void block_check_memory_qualifiers(Checker *c, Location at, const Qualifiers *qualifiers);

/* Gives each member the qualifiers that it inherits from the block, checks it, and lays the members out. */
void block_settle_members(Checker *c, Structure *block);

/* function.c */

/* From ESSL 3.00 on the built-in functions are global, so this reports a global that takes the name of one. */
void function_check_global_name(Checker *c, Location at, const Name *name);

/* reference.c */

/* Declares a buffer reference type ahead of its block, unless that has been done. Returns the type. */
const Type *reference_declare(Checker *c, Location at, Name *name);

/* Declares the buffer reference type that has this block's name, and gives it a copy of the block's members. */
void reference_define(Checker *c, const Structure *block);

/* Returns a new reference type, which no name stands for, to a copy of this block. */
const Type *reference_define_unnamed(Checker *c, const Structure *block);

/* statement_list.c */

/* `value` is null for a variable that has no initialiser. */
Stmt *stmt_declare(Checker *c, Symbol *variable, Expr *value);

/* heap.c */

/* Reports the first rule of the heap extensions that a uniform or a block breaks, and returns whether none is. */
bool heap_check(Checker *c, const Symbol *variable);

/* Declares the type that a block with `buffer_type` describes. `instance` is null unless the shader is wrong. */
void heap_declare_buffer_type(Checker *c, Structure *block, const Name *instance);

/* Reports a variable or parameter that is or holds a buffer type, and returns whether it is free of them. */
bool heap_check_no_buffer_type(Checker *c, const Symbol *variable);

#endif
