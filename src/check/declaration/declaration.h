/* Declaring variables, structs, blocks and functions. The grammar calls these as it finishes each declarator.
 *
 * A parameter named `sizes`, `members` or `parameters` is where a list starts on one of the checker's stacks. A
 * function that returns its `head` does so for the next declarator of the same declaration. */
#ifndef DEMI_CHECK_DECLARATION_DECLARATION_H
#define DEMI_CHECK_DECLARATION_DECLARATION_H

#include "check/qualifier/qualifier.h"

/* Variables (variable.c) */

/* Declares one variable or constant, and adds any statement that it needs to `head`. `initializer` may be null. */
Head *declare_variable(Checker *c, Head *head, Location at, Name *name, uint32_t sizes, Expr *initializer);

/* Returns the statements of a whole declaration as one, or null if it needs none. */
Stmt *declaration_end(Checker *c, Head *head);

/* Takes the result of declaration_end for a global declaration, to be run at the start of the entry point. */
void declare_at_top(Checker *c, Stmt *statements);

/* Declarations that introduce no variable (requalify.c) */

/* Checks `expr;` outside any function, where the expression must be a type, as in `struct S { ... };`. */
void declare_type_alone(Checker *c, Expr *expr);

/* Checks `qualifiers type;`. The grammar cannot tell a type's name from a variable's, so this is any of
 * `invariant gl_Position;`, `layout(buffer_reference) buffer Node;` and `layout(offset = 4) uniform atomic_uint;`. */
void declare_without_names(Checker *c, Head *head, Expr *type);

/* Adds `invariant` or `precise` to a variable that is already declared, as in `invariant gl_Position;`. */
void declare_again(Checker *c, const Head *head, Location at, Name *name);

/* Structs (struct.c) */

/* Pushes a member of a struct or a block. Its qualifiers are checked when the struct or block ends. */
Head *declare_member(Checker *c, Head *head, Location at, Name *name, uint32_t sizes);

/* Returns the struct's type as an EXPR_TYPE. `name` may be null. */
Expr *declare_struct(Checker *c, Location at, Name *name, uint32_t members);

/* Blocks (block.c) */

/* `instance` is null for a block that has no instance name. Only a heap block may lack its own `name`. */
void declare_block(Checker *c, const Head *head, Location at, Name *name, uint32_t members, Name *instance,
                   uint32_t sizes);

/* Defines the block of a buffer reference within a heap block. Returns the head for the members of that type. */
Head *declare_inline_reference(Checker *c, Head *head, Location at, uint32_t members);

/* A function's result and parameters (prototype.c) */

/* Pushes a parameter, whose `name` may be null. Returns its index, which for the first is where the list starts. */
uint32_t declare_parameter(Checker *c, const Head *head, Location at, Name *name, uint32_t sizes);

/* Pops the parameters into a new Function, which is not yet in any overload set. */
Function *function_signature(Checker *c, const Head *head, Location at, Name *name, uint32_t parameters);

/* Functions (function.c) */

/* Declares a function by a prototype that has no body. */
void function_declare(Checker *c, Function *signature);

/* Starts a definition and opens its scope. Returns the function that the body belongs to, for function_end. */
Function *function_begin(Checker *c, Function *signature);
void function_end(Checker *c, Function *function, Stmt *body);

/* Statements and their lists (statement_list.c). While a list grows it is in reverse order, with the newest first. */

/* Copies `stmt` into the arena, and works out how deeply it nests. */
Stmt *stmt_new(Checker *c, Stmt stmt);

/* Returns the longer list. Either argument may be null. */
Stmt *stmt_append(Stmt *list, Stmt *stmt);
Stmt *stmt_reverse(Stmt *list);

/* Makes a STMT_BLOCK of a list that is still in reverse order. */
Stmt *stmt_group(Checker *c, Location at, Stmt *list);

#endif
