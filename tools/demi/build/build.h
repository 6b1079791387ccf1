/* demi build: many compilations in one process. docs/build.md is its manual, and build.c the place to start reading. */
#ifndef DEMI_DEMI_BUILD_BUILD_H
#define DEMI_DEMI_BUILD_BUILD_H

#include "support/strings.h"

/* `arguments` are those that follow "build". Returns the exit code. */
int build_main(Strings arguments);

#endif
