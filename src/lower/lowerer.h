/* What the parts of lowering share.
 *
 * How a value is stored is apart from how it is computed with. One GLSL type has a SPIR-V type for each Form, and
 * values are always in the plain one: loads and stores convert. That covers a bool in a block, a struct under two
 * layouts, and an 8- or 16-bit scalar that is held in 32 bits (the unit's `widened`). */
#ifndef DEMI_LOWER_LOWERER_H
#define DEMI_LOWER_LOWERER_H

#include "lower/lower.h"
#include "tree/layout.h"

typedef struct {
    Layout layout;
    bool is_stored; /* widened scalars have their declared width */
    uint8_t format; /* of an image; 0 is Unknown */
    bool is_depth;  /* of a texture */
} Form;

#define FORM_PLAIN ((Form){.is_stored = false})
#define FORM_STORED ((Form){.is_stored = true})

enum { MOST_PENDING_INDICES = 6 };

/* Somewhere in memory, or a value. Its access chain stays pending until a load, a store or a pointer is wanted. */
typedef struct {
    const Type *type; /* where the indices lead, before any swizzle */
    uint64_t flags;   /* memory qualifiers */
    Id base;
    uint32_t class;     /* the pointer's storage class; SPIRV_NONE for a value */
    uint32_t alignment; /* through a reference: its lowest set bit is what the address is a multiple of */
    Form form;
    Swizzle swizzle; /* of two components or more; otherwise its count is 0 */
    bool is_nonuniform;
    uint8_t index_count;
    Id indices[MOST_PENDING_INDICES];
} Place;

typedef struct {
    Id id;
    uint32_t class;
    Form form;
    bool is_nonuniform; /* of a pointer to a resource */
} Binding;

/* A function is lowered once for each set of types that its opaque parameters point to, and again if any of them is
 * not uniform. */
typedef struct {
    const Function *function;
    Id id, type;
    const Binding *parameters;
} Instance;

typedef struct {
    Id break_label, continue_label;
    unsigned depth; /* of structured control flow */
} Flow;

typedef struct {
    Builder *b;
    Arena *arena;
    Unit *unit;
    Types *types;
    Language *language;
    const LowerOptions *options;

    Id numeric_types[SCALAR_COUNT][4]; /* scalars and vectors */
    Map type_ids;                      /* by type and form */
    Map aggregates;                    /* constants, by their values */
    Map tables;                        /* variables, by the constant that they hold */
    Map builtins;                      /* variables, by built-in and storage class */
    VECTOR(const Type *) undefined_references;
    unsigned type_depth;

    Binding *bindings; /* by symbol */
    Map instances;     /* ids, by function, type and uniformity */
    VECTOR(Instance) queue;
    Id entry, glsl_set, last_marked;
    Words interface, modes;
    Words stack; /* operands that are being gathered */
    Exprs spine; /* the chains of binary operators that are being lowered */
    Flow flow;
    struct Description *description; /* null unless the program is being described to a debugger */
    Place inverted_y;                /* its base is 0 if there is nothing to invert */
    bool is_in_entry;
    bool has_image_atomics; /* only looked for if formats are to be left out */
    bool has_memory_model;  /* Vulkan's */
    bool has_derivatives;
} Lowerer;

/* Gathering operands: note the stack's count, push, and hand the start to a function that pops them. */
#define PUSH(l, ...) WORDS_ADD((l)->b, &(l)->stack, __VA_ARGS__)

static inline uint32_t stack_mark(const Lowerer *l)
{
    return l->stack.count;
}

static inline Id stack_op(Lowerer *l, uint32_t start)
{
    Id id = spirv_op(l->b, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
    return id;
}

static inline void stack_emit(Lowerer *l, Section section, uint32_t start)
{
    spirv_emit(l->b, section, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
}

static inline Id stack_declare(Lowerer *l, bool has_type, uint32_t start)
{
    Id id = spirv_declare(l->b, has_type, 0, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
    return id;
}

static inline bool lower_is_for_vulkan(const Lowerer *l)
{
    return language_is_for(l->language, CLIENTS_VULKAN);
}

static inline bool lower_is_widened(const Lowerer *l, const Type *type)
{
    return (type->holds & l->unit->widened) != 0;
}

/* The scalar that values of `scalar` are computed in. */
static inline ScalarId lower_working_scalar(const Lowerer *l, unsigned scalar)
{
    return (ScalarId)(l->unit->widened >> scalar & 1 ? scalars[scalar].wide : scalar);
}

/* nonuniformEXT() around an opaque variable, or an element of one. */
static inline bool is_nonuniform_resource(const Expr *expr)
{
    return expr->kind == EXPR_UNARY && expr->type->holds & HOLDS_OPAQUE &&
           (expr_variable(expr->operands[0]) || is_nonuniform_resource(expr->operands[0]));
}

/* type.c */
Id lower_type_in(Lowerer *l, const Type *type, Form form);
Id lower_type(Lowerer *l, const Type *type);
Id lower_vector_type(Lowerer *l, ScalarId scalar, unsigned size);
Id lower_pointer_type(Lowerer *l, uint32_t class, const Type *type, Form form);

/* The same number for forms that make no difference to this type. */
uint32_t form_key(const Lowerer *l, const Type *type, Form form);
Form form_of_part(const Type *type, Form form, uint32_t index);
bool lower_has_storage_buffers(const Lowerer *l);
void lower_require(Lowerer *l, const Need *need);

/* image_type.c */
Id lower_image_type(Lowerer *l, const Type *type, Form form);

/* From SPIR-V 1.6 a samplerBuffer is a plain image. */
bool lower_is_sampled_image(const Lowerer *l, const Type *type);

/* The scalar that the image's instructions yield. */
ScalarId lower_texel_scalar(const Lowerer *l, const Type *image);

/* The entry that gives a variable's images their format, or null if they are to have none. */
const LayoutItem *lower_image_format(const Lowerer *l, const Symbol *variable);
void lower_find_image_atomics(Lowerer *l);
void lower_require_indexing(Lowerer *l, const Place *array, bool is_nonuniform);

/* decoration.c: `member` is NO_MEMBER to decorate the id itself. */
enum { NO_MEMBER = -1 };
void lower_decorate(Lowerer *l, Id id, int member, const uint32_t *words, uint32_t count);
void lower_decorate_precision(Lowerer *l, Id id, int member, unsigned precision);
void lower_decorate_member(Lowerer *l, Id id, const Type *type, uint32_t index);
void lower_decorate_variable(Lowerer *l, Id id, const Symbol *variable);

/* A variable or parameter that holds references has to say whether they alias. */
void lower_decorate_aliasing(Lowerer *l, Id id, const Type *type, uint64_t flags, bool is_pointer);
Id lower_decorate_nonuniform(Lowerer *l, Id id);

/* constant.c */
Id lower_uint(Lowerer *l, uint32_t value);
Id lower_int(Lowerer *l, int32_t value);
Id lower_values(Lowerer *l, const Type *type, const Value *values);

/* A scalar or vector with this number in each component. */
Id lower_number(Lowerer *l, const Type *type, int number);

/* A constant, a specialization constant, or an expression of them, outside any function. */
Id lower_constant(Lowerer *l, const Expr *expr);
void lower_specialization(Lowerer *l, const Symbol *symbol);

/* variable.c */
void lower_global(Lowerer *l, const Symbol *variable);
/* Two built-ins have another type in SPIR-V: a 64-bit mask is a uvec4, and a 3x4 matrix is transposed. */
const Type *lower_variable_type(Lowerer *l, const Symbol *variable);

/* Whether its value can change within an invocation. */
bool lower_is_volatile_builtin(const Lowerer *l, const Symbol *variable);
Place lower_temporary(Lowerer *l, const Type *type);
Place lower_local(Lowerer *l, const Symbol *variable);
void lower_declaration(Lowerer *l, const Symbol *variable, const Expr *value);

/* A read-only variable that holds a constant, so that it can be indexed without being copied. */
Place lower_table(Lowerer *l, const Type *type, Id constant);

/* place.c */
Place place_of_value(const Type *type, Id value);
Place place_of_symbol(Lowerer *l, const Symbol *symbol);
Place lower_place(Lowerer *l, const Expr *expr);

/* Narrows a place to a member, element, column or component. */
Place place_part(Lowerer *l, Place place, uint32_t index);
Place place_element(Lowerer *l, Place place, Id index);
Id place_pointer(Lowerer *l, Place *place);

/* memory.c */
Id place_load(Lowerer *l, Place place);
void place_store(Lowerer *l, Place place, Id value);
void place_copy(Lowerer *l, Place to, Place from);

/* Stores what `value` yields, with no conversion that is not needed. */
void place_assign(Lowerer *l, Place place, const Expr *value);

/* A scalar or vector at its declared width. */
Id lower_stored(Lowerer *l, const Expr *expr);

/* A conversion from a widened scalar. From storage to 64 bits it is one step. */
Id lower_widening(Lowerer *l, const Expr *conversion);

/* Pushes a load's or store's memory operands, if it needs any. */
void place_push_access(Lowerer *l, const Place *place, bool is_store);

/* The scope that memory with these qualifiers is coherent in; 0 if it is not. */
Id lower_coherence_scope(Lowerer *l, uint64_t flags);
Id lower_scope(Lowerer *l, uint32_t scope);

/* expression.c */
Id lower_value(Lowerer *l, const Expr *expr);
void lower_effects(Lowerer *l, const Expr *expr);

/* arithmetic.c */
typedef struct {
    const Type *type;
    Id id;
} Operand;

Id lower_unary(Lowerer *l, const Expr *expr, Id operand);

/* `expr` is a binary operation or a compound assignment. */
Id lower_binary(Lowerer *l, const Expr *expr, Operand left, Operand right);

/* Forbids contracting an operation that reaches a precise variable. */
Id lower_keep_precise(Lowerer *l, const Expr *expr, Id id);

/* convert.c */
Id lower_convert(Lowerer *l, Operand from, const Type *to);

/* Changes the width of scalars as they are, whether or not they are widened. */
Id lower_resize(Lowerer *l, Id value, ScalarId from, ScalarId to, unsigned size);

/* widen.c */
Id lower_round_to_half(Lowerer *l, Operand floats);
Id lower_widened_bitcast(Lowerer *l, const Expr *call);

/* An error if `what` would need values of this type to stay halves. */
void lower_refuse_widened(Lowerer *l, Location at, const Type *type, const char *what);

/* construct.c */
Id lower_construct(Lowerer *l, const Expr *expr);

/* An image that is the first argument of a built-in. OpSampledImage has to be in the block that uses it, and the other
 * arguments may branch. So what it is made of is evaluated in its turn, and it is made after them. */
typedef struct {
    const Expr *expr;
    Place place; /* the texture's, if there is a sampler */
    Id sampler;
} ImageArgument;

ImageArgument lower_image_argument(Lowerer *l, const Expr *expr);
Id lower_image_value(Lowerer *l, const ImageArgument *argument);

Id lower_extract(Lowerer *l, Operand whole, uint32_t index);
Id lower_swizzle(Lowerer *l, Operand vector, Swizzle swizzle);
Id lower_splat(Lowerer *l, Operand value, unsigned size);

/* statement.c */
void lower_statements(Lowerer *l, const Stmt *list);

/* `value` is 0 in a void function. */
void lower_return(Lowerer *l, Id value);

/* Opens a selection, with its first block begun. `otherwise` may be the merge block. */
void lower_begin_selection(Lowerer *l, Id condition, Id otherwise, Id merge, uint32_t control);
void lower_end_selection(Lowerer *l, Id merge);

/* function.c */
Id lower_call(Lowerer *l, const Expr *call);

/* The id of a function without opaque parameters. */
Id lower_function_id(Lowerer *l, const Function *function);
/* In the source's order. One with opaque parameters waits until a call gives their types. */
void lower_queue_reachable(Lowerer *l);
void lower_queued_functions(Lowerer *l);

/* builtin.c */
Id lower_builtin(Lowerer *l, const Expr *call);
Id lower_glsl_set(Lowerer *l);

/* What a row says, and no more. */
Id lower_plain_builtin(Lowerer *l, const Expr *call);

/* An argument that the instruction takes as a number, and not as an id. */
uint32_t lower_literal(Lowerer *l, const Expr *argument);

/* The functions that rows name with `lower`. */
typedef Id BuiltinLowering(Lowerer *l, const Expr *call);
BuiltinLowering lower_sample, lower_image_query, lower_fragment_fetch; /* texture.c */
BuiltinLowering lower_atomic, lower_barrier;                           /* atomic.c */
BuiltinLowering lower_matrix_memory, lower_tensor_memory, lower_matrix_product, lower_saturate,
    lower_integer_dot; /* cooperative.c */

/* stage_builtin.c */
BuiltinLowering lower_derivative, lower_interlock, lower_emit_tasks, lower_mesh_outputs, lower_ballot;
void lower_require_derivatives(Lowerer *l, const Expr *call);

/* GL_ARB_shader_ballot's 64 bits, from the uvec4 that SPIR-V has. */
Id lower_mask_as_number(Lowerer *l, Id mask);

/* position.c */
void lower_find_position(Lowerer *l, const Symbol *variable);

/* Returns what y was; 0 if it is left alone. */
Id lower_invert_y(Lowerer *l);
BuiltinLowering lower_emit_vertex;

/* intrinsic.c */
void lower_intrinsic_requirements(Lowerer *l, const Intrinsic *intrinsic);
void lower_intrinsic_decorations(Lowerer *l, Id id, int member, const Intrinsic *list);
void lower_intrinsic_modes(Lowerer *l);
Id lower_intrinsic_type(Lowerer *l, const Type *type);
Id lower_intrinsic_call(Lowerer *l, const Expr *call);

/* entry.c: each mode is declared once. */
void lower_mode(Lowerer *l, const uint32_t *words, uint32_t count);
#define LOWER_MODE(l, ...) lower_mode(l, SPIRV_WORDS(__VA_ARGS__))

#endif
