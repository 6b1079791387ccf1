/* Checking expressions and types: conversions, operators, constructors and constant folding.
 *
 * The grammar parses types and the names of functions as expressions, so what it passes in may not be a value. Each
 * function here that needs a value checks that with expr_operand or expr_value. After an error, a function returns the
 * error expression or the error type, unless its comment says otherwise.
 *
 * A parameter named `list` or `sizes` is where a list starts on the checker's stack, and the function pops it. */
#ifndef DEMI_CHECK_EXPRESSION_EXPRESSION_H
#define DEMI_CHECK_EXPRESSION_EXPRESSION_H

#include "check/checker.h"

static inline bool expr_is_error(const Expr *expr)
{
    return type_is_error(expr->type);
}

/* `precision` is a Precision. The mask tells the compiler that it fits the bit-field. */
static inline void expr_set_precision(Expr *expr, unsigned precision)
{
    expr->precision = precision & 3;
}

/* type_expr.c: types as a shader writes them */

/* Wraps a type in an EXPR_TYPE. */
Expr *type_expr(Checker *c, Location at, const Type *type);
Expr *type_expr_keyword(Checker *c, Location at, const Keyword *keyword);

/* `element[size]` as a type. `size` is null for empty brackets. */
Expr *type_expr_array(Checker *c, Location at, Expr *element, Expr *size);

/* The type of an EXPR_TYPE. Reports an EXPR_NAME, which is a name that is not a type's. */
const Type *type_expr_resolve(Checker *c, Expr *expr);

/* Applies the sizes that follow a declared name, as in `float name[2][3]`. */
const Type *type_with_sizes(Checker *c, Location at, const Type *type, uint32_t sizes);

/* The type of a pattern from the tables that has no type variables. */
const Type *type_of_pattern(Checker *c, const TypePattern *pattern);

/* generic_type.c: types with arguments in <...> */

Expr *type_expr_generic(Checker *c, Location at, const Keyword *keyword, uint32_t list);

/* For a cooperative matrix, `scalar` is its component, and `arguments` are those after it. For a tensor layout or view,
 * `scalar` is SCALAR_NONE. */
const Type *type_of_generic(Checker *c, Location at, OpaqueId id, ScalarId scalar, Exprs arguments);

/* cooperative.c: cooperative matrices */

/* Indices into a cooperative matrix type's `parameters`. The NV types have no use. */
enum { MATRIX_SCOPE, MATRIX_ROWS, MATRIX_COLUMNS, MATRIX_USE };

/* The values of MATRIX_USE. */
enum { USE_A, USE_B, USE_ACCUMULATOR };

/* Whether a type's parameter has this value, or is a specialization constant and so may come to have it. */
bool expr_may_be(const Expr *expr, uint64_t value);
bool cooperative_may_have_use(const Type *matrix, unsigned use);

/* Whether a constructor can make the one matrix from the other. They must have the same scope and size, and only an
 * accumulator may change its use. */
bool cooperative_converts(Checker *c, Location at, const Type *from, const Type *to);

/* signature.c: the signatures of built-in functions */

/* One overload: a user's function, or a row of the built-in tables with its type variables bound. The letters are
 * those of builtins/README.md, and a variable that is not bound is zero. */
typedef struct Candidate {
    Function *function;         /* null for a built-in */
    const BuiltinFunction *row; /* null for a user's function */
    const Type *image;          /* S */
    const Type *long_vector;    /* the one whose size T or V has, if it is not a plain scalar or vector */
    uint8_t scalar;             /* T's scalar */
    uint8_t size;               /* T's or V's components, or M's rows */
    uint8_t columns;            /* M's */
} Candidate;

/* Binds each of the row's variables from the first argument that mentions it. Returns false if the arguments are of
 * the wrong number or kind. Conversions keep a shape, so only `scalar` is worth trying with other values. */
bool signature_bind(const BuiltinFunction *row, Exprs arguments, Candidate *candidate);

/* The type that a pattern stands for in a candidate; null if it cannot stand for any. `argument` is the type that is
 * passed for it, which patterns such as `any` take on, or null for a result. */
const Type *pattern_type(Checker *c, const TypePattern *pattern, const Candidate *candidate, Exprs arguments,
                         const Type *argument);

/* Describes a row for a message, as in "abs(T x) where T is of float, double". */
void signature_spell(Checker *c, Text *text, const BuiltinFunction *row);

/* literal.c */

Expr *expr_number(Checker *c, Location at, const Name *spelling);
Expr *expr_boolean(Checker *c, Location at, const Keyword *keyword);

/* `spelling` includes the quotes. */
Expr *expr_string(Checker *c, Location at, const Name *spelling);

/* A scalar constant that the compiler makes. */
Expr *expr_scalar(Checker *c, Location at, ScalarId scalar, Value value);

/* unsuffixed.c */

/* Warns of the literals so far that are out of a float's range, and did not become doubles. Call it only where no
 * expression is unfinished. */
void unsuffixed_report_range(Checker *c);

/* value.c: using an expression as a value */

/* A use of a variable, or of a member of a block that has no instance name. A constant gives its value. */
Expr *expr_of_symbol(Checker *c, Location at, Symbol *symbol);
Expr *expr_parenthesized(Checker *c, Expr *expr);

/* A qualifier that is used like a constructor, as in nonuniformEXT(value). */
Expr *expr_qualified(Checker *c, Location at, const Keyword *keyword, Expr *value);

/* Reports a type, a name that is no variable, a method or a list. Returns any other expression as it is. */
Expr *expr_operand(Checker *c, Expr *expr);

/* Like expr_operand, for an operand that is read: it also reports one that is writeonly. */
Expr *expr_value(Checker *c, Expr *expr);

/* The same, for the places where glslang lets a shader read what is writeonly. That only warns. */
Expr *expr_tolerated_value(Checker *c, Expr *expr);

/* Whether it names writeonly memory. A writeonly image does not count, as only its texels cannot be read. */
bool expr_is_writeonly(const Expr *expr);

/* Sets `*result` to the value of a constant integer, or to the default of a specialization constant. Otherwise reports
 * that `what` must be one, and returns false. An unsigned value past INT64_MAX is given as INT64_MAX. */
bool expr_constant_integer(Checker *c, Expr *expr, const char *what, int64_t *result);

/* lvalue.c */

/* Reports an expression that is not an l-value that may be written. Marks its variable as written either way. */
bool expr_check_writable(Checker *c, Location at, const Expr *expr);

/* convert.c: conversions */

/* Whether the types are the same, or an implicit conversion turns the one into the other. */
bool type_converts(Checker *c, const Type *from, const Type *to);

/* Converts implicitly, or reports that it cannot. */
Expr *expr_convert(Checker *c, Expr *value, const Type *wanted);

/* Converts each component to `scalar`, whether or not that could be implicit. `flags` is IS_EXPLICIT or 0. */
Expr *expr_convert_scalars(Checker *c, Expr *value, ScalarId scalar, unsigned flags);

/* Reports an 8- or 16-bit scalar in `type` that the enabled extensions only allow to be stored. */
bool require_arithmetic(Checker *c, Location at, const Type *type);

/* half_hints.c: call it after an error that `value` is of the wrong type. If a half was `wanted`, it adds a note on
 * each literal that keeps `value` from being one. If all those notes have fixes, it returns `value` as a half, and
 * otherwise as it is. Checking can go on with that, so that one run names all the literals of a statement. */
Expr *suggest_literals(Checker *c, Expr *value, ScalarId wanted);

/* operator.c: the operators that do not assign */

Expr *expr_unary(Checker *c, Location at, Operator op, Expr *operand);
Expr *expr_binary(Checker *c, Location at, Operator op, Expr *left, Expr *right);
Expr *expr_comma(Checker *c, Location at, Expr *left, Expr *right);
Expr *expr_select(Checker *c, Location at, Expr *condition, Expr *if_true, Expr *if_false);

/* Reports a condition that is not a bool. */
Expr *expr_condition(Checker *c, Expr *value);

/* assign.c */

/* `op` is OP_NONE for `=`, OP_ADD for `+=`, and so on. */
Expr *expr_assign(Checker *c, Location at, Operator op, Expr *target, Expr *value);

/* `op` is OP_ADD for `++` and OP_SUBTRACT for `--`. `flags` is IS_POSTFIX or 0. */
Expr *expr_increment(Checker *c, Location at, Operator op, Expr *target, unsigned flags);

/* subscript.c */

/* `base[index]`, which is an array type if `base` is a type. `index` is null for empty brackets. */
Expr *expr_subscript(Checker *c, Location at, Expr *base, Expr *index);

/* `base.length()`. */
Expr *expr_length(Checker *c, Location at, Expr *base);
Expr *expr_length64(Checker *c, Location at, Expr *base);

/* field.c */

/* `base.name`: a member, a swizzle, or the EXPR_METHOD that a call turns into expr_length. */
Expr *expr_field(Checker *c, Location at, Expr *base, Name *name);

/* lifted.c: the samplers that -R lifts out of structs */

/* The name of the member that keeps a lifted member's place. No shader can spell it. */
Name *lifted_name(Checker *c, const Name *member);

/* The path that an access takes, such as "light.maps[2]". Null unless it starts at a variable and its indices are
 * constant. */
Name *lifted_path(Checker *c, const Expr *expr);

/* A use of the variable that `path` names. Reports a path that is null or names none. */
Expr *lifted_value(Checker *c, Location at, const Name *path);

/* construct.c: constructors and initialisers */

/* May change the items of `arguments`. */
Expr *expr_construct(Checker *c, Location at, const Type *type, Exprs arguments);

/* `(type) operand`, which is a constructor with one argument (GL_NV_explicit_typecast). */
Expr *expr_cast(Checker *c, const Expr *type, Expr *operand);

/* A list in braces. It has no type until expr_initializer gives it one. */
Expr *expr_list(Checker *c, Location at, uint32_t list);

/* Makes an initialiser, which may be a list, a value of `type`. Sizes that `type` lacks come from the initialiser. */
Expr *expr_initializer(Checker *c, const Type *type, Expr *initializer);

/* fold.c: constant folding */

/* Finishes a new node. If its operands are constants, returns the constant that it comes to. Otherwise returns the
 * node, marked with IS_SPECIALIZATION if it is a specialization-constant expression. */
Expr *fold(Checker *c, Expr *expr);

/* The value of a constant or specialization-constant expression when nothing is specialized. The result is not a
 * constant if it cannot be folded, as a cooperative matrix cannot. */
Expr *fold_default(Checker *c, Expr *expr);

#endif
