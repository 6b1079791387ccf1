/* Reading what stands before a declaration: qualifiers, layouts, precisions, attributes and SPIR-V intrinsics.
 *
 * A function that takes a Head and returns one has changed it in place, and returns it for the grammar's sake. */
#ifndef DEMI_CHECK_QUALIFIER_QUALIFIER_H
#define DEMI_CHECK_QUALIFIER_QUALIFIER_H

#include "check/checker.h"

/* The qualifiers and type that a declaration's names share: `const vec2` in `const vec2 a = x, b = y;`. */
typedef struct Head {
    Qualifiers qualifiers;
    const Type *type;    /* null until the qualifiers have ended */
    Location at;         /* of the first qualifier, or else of the type */
    uint8_t rank;        /* how far the qualifiers have come in the order that older versions insist on */
    bool defines_struct; /* the type is written as `struct { ... }` */
    Stmt *statements;    /* those that the declaration has made so far, the last one first */
} Head;

/* qualifier.c */

Head *head_new(Checker *c);
Head *qualifier_add(Checker *c, Head *head, Location at, const Keyword *keyword);

/* Adds one layout(...), whose entries layout_parse has gathered in `items`. */
Head *qualifier_add_layout(Checker *c, Head *head, Location at, const Head *items);

/* Ends the qualifiers with a type. `qualifiers` is null if there are none. */
Head *head_with_type(Checker *c, Head *qualifiers, Expr *type);

/* The head of a declaration whose type was parsed as an expression. If the expression is not a type, reports that a
 * semicolon is missing at `next`, and returns null. */
Head *head_from_expr(Checker *c, Expr *expr, Location next);

/* Reports a QUALIFIER_* in `flags` that is not in `allowed`. `what` names the declaration, as in "a block". */
bool qualifier_check_flags(Checker *c, Location at, uint64_t flags, uint64_t allowed, const char *what);

/* layout.c */

/* Adds one entry of a layout(...). `value` is null if it has none. */
Head *layout_parse(Checker *c, Head *head, Location at, Name *name, Expr *value);

/* Picks each entry's row for this kind of declaration, checks its value, and drops it if a later entry overrides it.
 * An entry that does not apply is reported, and layout_is_faulty then holds for the result. */
const LayoutItem *layout_settle(Checker *c, const LayoutItem *layout, unsigned storage, LayoutTarget target);

/* The same for a variable or member of this type. A bindless image may have a format whatever its storage, and a format
 * that names only a size takes its scalar from the type. */
const LayoutItem *layout_settle_for(Checker *c, const Qualifiers *qualifiers, LayoutTarget target, const Type *type);

/* Reports each entry that may only qualify one built-in variable, unless `name` is that variable's. */
void layout_check_owner(Checker *c, const LayoutItem *layout, const Name *name);

/* precision.c */

/* Gives the global scope the defaults that the language predeclares. */
void precision_init(Checker *c);

/* A statement such as `precision mediump float;`. */
void precision_declare(Checker *c, Location at, const Keyword *keyword, Expr *type);

/* The Precision of a declaration of `type`: the one that is `written`, or else the scope's default. */
uint8_t precision_resolve(Checker *c, Location at, const Type *type, unsigned written);

/* intrinsic.c: GL_EXT_spirv_intrinsics */

/* Reads the arguments of a spirv_*(...), which start at `list` on the checker's stack. One of the next three functions
 * follows, as the keyword is a qualifier, a type or an execution mode. */
Intrinsic *intrinsic_close(Checker *c, Location at, uint32_t list);
Head *intrinsic_add(Checker *c, Head *head, const Keyword *keyword, Intrinsic *intrinsic);
Expr *intrinsic_type(Checker *c, const Keyword *keyword, Intrinsic *intrinsic);
void intrinsic_declare_mode(Checker *c, const Keyword *keyword, Intrinsic *intrinsic);

/* attribute.c */

/* One attribute in [[...]]. `argument` is null if it has none. One that is not understood becomes KNOWN_NONE. */
Attribute *attribute_parse(Checker *c, Location at, const Name *name, Expr *argument);

/* Puts `attribute` at the front of the list, and returns it. */
Attribute *attribute_join(Attribute *list, Attribute *attribute);

/* Attaches attributes to an if, a switch or a loop, or to a function. Each returns what it was given. */
Stmt *stmt_with_attributes(Checker *c, Stmt *stmt, const Attribute *attributes);
Function *function_with_attributes(Checker *c, Function *function, Attribute *attributes);

/* Reports [[inline]] in one list and [[noinline]] in the other. The two may be the same list. */
void check_inlining(Checker *c, const Attribute *attributes, const Attribute *others);

#endif
