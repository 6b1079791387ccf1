/* The target rules: what GLSL allows, but no valid module can say for this stage, client or set of options.
 *
 * They apply to reachable code alone, since nothing else is lowered. They also run after other errors, so they must
 * accept a tree that holds error nodes. A unit that passes them can be lowered without error. */
#ifndef DEMI_LINK_TARGET_H
#define DEMI_LINK_TARGET_H

#include "link/internal.h"

typedef struct {
    const Unit *unit;
    const LinkOptions *options;
    Language *language;
    Diagnostics *diagnostics;
    Map reported;          /* the variables and types that have had their error, by address */
    bool processes_images; /* the shader has asked for one of the GL_QCOM_image_processing extensions */
    Map texture_roles;     /* what each texture has been used as, by its variable's index; only if that is so */
    Exprs image_atomics;   /* calls of atomic functions on images */
    Exprs image_passers;   /* calls that pass an image to one of the shader's functions */
} Target;

/* Returns true only the first time that it is asked about `subject`. */
bool target_is_first_report(Target *target, const void *subject);

/* Returns the type that a call of an atomic function works on. A store has no result, and a load has no data. */
static inline const Type *target_atomic_type(const Expr *call)
{
    const Expr *data = builtin_argument(call, KNOWN_DATA);
    return data ? data->type : call->type;
}

/* Whether lowering can pass a pointer to the argument. */
bool target_has_address(const Expr *argument);

/* target_builtins.c */
void target_check_builtin_call(Target *target, const Expr *call);

/* target_scopes.c */

/* Checks the scopes of a barrier or an atomic function. */
void target_check_scope_arguments(Target *target, const Expr *call);

/* Checks the scope in which an access chain's memory is coherent. */
void target_check_coherence(Target *target, const Expr *access);

/* target_images.c */

/* Checks the formats of `image_atomics`, once all of the code has been walked. */
void target_check_image_atomics(Target *target);

/* Checks that a texture which is used for weights or for matching blocks is used for nothing else. */
void target_check_texture_roles(Target *target, const Expr *call);

/* target_widening.c: these apply only under --half=widen. */
void target_check_widened_variable(Target *target, const Symbol *variable);
void target_check_widened_expr(Target *target, const Expr *expr);

#endif
