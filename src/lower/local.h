/* Local variables, temporaries, and the statements that declare variables. */
#ifndef DEMI_LOWER_LOCAL_H
#define DEMI_LOWER_LOCAL_H

#include "lower/place.h"

/* A new variable of the function being lowered, which the shader does not declare. */
Place lower_temporary(Lowerer *l, const Type *type);

/* Declares a variable for a local or a parameter, and binds the symbol to it. */
Place lower_local(Lowerer *l, const Symbol *variable);

/* A declaration statement. `initializer` may be null. */
void lower_declaration(Lowerer *l, const Symbol *variable, const Expr *initializer);

#endif
