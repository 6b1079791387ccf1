/* The predefined macros (GLSL 3.3), and the macro of each extension. They are never defined, which would cost time at
 * start-up. A name that has no macro of the shader's own is looked up here instead. */
#ifndef DEMI_PREPROCESS_PREDEFINED_H
#define DEMI_PREPROCESS_PREDEFINED_H

#include "preprocess/state.h"

/* A PredefinedMacro (predefined.c) for each KnownId, which is 0 for most. */
extern const uint8_t predefined_macros[KNOWN_COUNT];

/* Whether some version or target predefines this name. Every identifier is put to this test. */
static inline bool predefined_may_exist(const Name *name)
{
    return name->known && (predefined_macros[name->known] || known_names[name->known].extension);
}

/* Whether this name is predefined here. */
bool predefined_exists(Preprocessor *pp, const Name *name);

/* Replaces an identifier by its value, if it is predefined here. */
void predefined_replace(Preprocessor *pp, Token *token);

/* Carries out #undef, if this name is predefined. An extension's macro stays. */
void predefined_remove(Preprocessor *pp, const Name *name);

#endif
