/* Checking declarations. `sizes`, `members`, `parameters` and `list` are where lists start on the checker's stacks. */
#ifndef DEMI_CHECK_DECLARATIONS_H
#define DEMI_CHECK_DECLARATIONS_H

#include "check/checker.h"

/* The qualifiers and type that a declaration's names share. */
typedef struct Head {
    Qualifiers qualifiers;
    const Type *type;
    Location at;
    uint8_t rank; /* of the last qualifier, in the order that older versions insist on */
    bool defines_struct;
    Stmt *statements; /* in reverse */
} Head;

/* type_expr.c: a type in the grammar is an EXPR_TYPE. */
Expr *type_expr(Checker *c, Location at, const Type *type);
Expr *type_expr_keyword(Checker *c, Location at, const Keyword *keyword);
Expr *type_expr_array(Checker *c, Location at, Expr *element, Expr *size);

/* An EXPR_NAME if the name is no type. */
Expr *type_expr_name(Checker *c, Location at, Name *name);
const Type *type_expr_resolve(Checker *c, Expr *expr);
const Type *type_with_sizes(Checker *c, Location at, const Type *type, uint32_t sizes);
const Type *type_of_pattern(Checker *c, const TypePattern *pattern);
void type_check_limits(Checker *c, Location at, const Type *type);

/* generic_type.c */
enum { MATRIX_SCOPE, MATRIX_ROWS, MATRIX_COLUMNS, MATRIX_USE }; /* the places of a cooperative matrix's parameters */
enum { USE_A, USE_B, USE_ACCUMULATOR };
Expr *type_expr_generic(Checker *c, Location at, const Keyword *keyword, uint32_t list);
const Type *type_of_generic(Checker *c, Location at, OpaqueId id, ScalarId scalar, Exprs arguments);

/* qualifier.c */
Head *head_new(Checker *c);
Head *head_with_type(Checker *c, Head *qualifiers, Expr *type);

/* Null, after an error at `next`, if the expression is no type. */
Head *head_from_expr(Checker *c, Expr *expr, Location next);
Head *qualifier_add(Checker *c, Head *head, Location at, const Keyword *keyword);
Head *qualifier_add_layout(Checker *c, Head *head, Location at, const Head *items);

/* Reports any flag that is not `allowed` on `what`. */
bool qualifier_check_flags(Checker *c, Location at, uint64_t flags, uint64_t allowed, const char *what);

/* layout_qualifier.c */
Head *layout_parse(Checker *c, Head *head, Location at, Name *name, Expr *value);

/* Picks each entry's row for this kind of declaration, and reports and drops those that have none. */
const LayoutItem *layout_settle(Checker *c, const LayoutItem *layout, unsigned storage, LayoutTarget target);

/* Reports the entries that are for one built-in variable alone, if this is another. */
void layout_check_owner(Checker *c, const LayoutItem *layout, const Name *name);

/* stage_layout.c */
void stage_layout_init(Checker *c);
void stage_complete_passthrough(Checker *c);
void declare_defaults(Checker *c, const Head *head);
Expr *stage_workgroup_size(Checker *c, Location at);

/* Gives an array with an element for each vertex its size, if that is known yet. */
void stage_size_array(Checker *c, Symbol *variable);

/* Gives the array at this depth, if it has no size, an element for each view. */
const Type *stage_size_views(Checker *c, const Type *type, unsigned depth);
const Type *stage_check_views(Checker *c, Location at, const Type *type, unsigned depth);

/* Adds what layout(...) out; has said so far. */
void stage_inherit_output(Checker *c, Qualifiers *qualifiers);

/* precision.c */
void precision_init(Checker *c);
void precision_declare(Checker *c, Location at, const Keyword *keyword, Expr *type);

/* The precision that a declaration ends up with. */
uint8_t precision_resolve(Checker *c, Location at, const Type *type, unsigned written);

/* variable.c */
Head *declare_variable(Checker *c, Head *head, Location at, Name *name, uint32_t sizes, Expr *initializer);
Stmt *declaration_end(Checker *c, Head *head);
void declare_at_top(Checker *c, Stmt *statements);
void declare_type_alone(Checker *c, Expr *expr);
void declare_without_names(Checker *c, Head *head, Expr *type);

/* As in `invariant gl_Position;`. */
void declare_again(Checker *c, const Head *head, Location at, Name *name);
void declare_global(Checker *c, Symbol *variable);

/* claims.c */
void claim_for_global(Checker *c, const Symbol *variable);
void claim_locations_again(Checker *c);
void claim_feedback_stride(Checker *c, uint32_t buffer, const LayoutItem *stride);
void claim_counters(Checker *c, Qualifiers *qualifiers, Location at, uint32_t count);

/* relaxed.c */

/* False if the variable is not one that -R moves into a block. */
bool relaxed_declare(Checker *c, Symbol *variable, const Expr *initializer);

/* Gives a block the storage that the options ask for. */
void relaxed_back_block(Checker *c, const Name *name, Qualifiers *qualifiers);

/* lifting.c: under -R, the opaque members of structs become variables and parameters of their own. */
void lift_member(Checker *c, Member *member);
Name *lifted_name(Checker *c, const Name *member);
void lift_uniform(Checker *c, const Symbol *variable);
void lift_parameter(Checker *c, const Symbol *parameter);
Exprs lift_arguments(Checker *c, Exprs arguments);

/* The variable that an access stands for, or else the access. */
Expr *lift_access(Checker *c, Expr *access);

/* variable_rules.c: which qualifiers suit which types. */
void variable_check(Checker *c, const Symbol *variable);

void storage_check(Checker *c, Location at, const Qualifiers *qualifiers);

/* For a variable or block that something outside the shader sees. */
bool interface_check_dimensions(Checker *c, const Symbol *variable);

/* stage_variable.c */
uint64_t stage_variable_flags(const Checker *c, unsigned storage);

/* For a stage variable, or a member of an in or out block. */
void stage_variable_check(Checker *c, Location at, const Qualifiers *qualifiers, const Type *type, LayoutTarget target);

/* struct.c */
uint32_t members_begin(const Checker *c);
Head *declare_member(Checker *c, Head *head, Location at, Name *name, uint32_t sizes);
Expr *declare_struct(Checker *c, Location at, Name *name, uint32_t members);
Structure *members_take(Checker *c, Location at, Name *name, uint32_t members);
void members_check_names(Checker *c, const Type *type);

/* block.c */
void declare_block(Checker *c, const Head *head, Location at, Name *name, uint32_t members, Name *instance,
                   uint32_t sizes);
Type *declare_reference(Checker *c, Location at, Name *name);

/* Makes the members of a block without an instance name visible. */
void block_expose_members(Checker *c, Symbol *block);

/* block_layout.c: offsets and locations of members. */
void block_lay_out(Checker *c, Structure *block);
void block_assign_offsets(Checker *c, Structure *block);

/* builtin_variable.c */

/* Null if this stage and version have no such variable. */
Symbol *builtin_variable_find(Checker *c, Location at, Name *name);

/* Reports more elements than a built-in array may have. `row` is null for any other array. */
bool builtin_check_length(Checker *c, Location at, const BuiltinVariable *row, uint32_t length);
uint32_t builtin_sample_mask_length(const Checker *c);

/* builtin_redeclare.c: these return false if the name is no built-in. */
bool builtin_variable_redeclare(Checker *c, const Symbol *declared);
bool builtin_block_redeclare(Checker *c, Symbol *declared);

/* function.c */
uint32_t declare_parameter(Checker *c, const Head *head, Location at, Name *name, uint32_t sizes);
Function *function_signature(Checker *c, const Head *head, Location at, Name *name, uint32_t parameters);
void function_declare(Checker *c, Function *signature);
Function *function_begin(Checker *c, Function *signature);
void function_end(Checker *c, Function *function, Stmt *body);

/* intrinsic.c: GL_EXT_spirv_intrinsics. */
Intrinsic *intrinsic_close(Checker *c, Location at, uint32_t list);
Head *intrinsic_add(Checker *c, Head *head, const Keyword *keyword, Intrinsic *intrinsic);
Expr *intrinsic_type(Checker *c, const Keyword *keyword, Intrinsic *intrinsic);
void intrinsic_declare_mode(Checker *c, const Keyword *keyword, Intrinsic *intrinsic);

#endif
