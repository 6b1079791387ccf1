/* Recording a build by standing in for its compiler. Each call goes on to the real compiler, and those that make a
 * module are added to a manifest. Both functions return the exit code. */
#ifndef DEMI_REGRESS_RECORD_H
#define DEMI_REGRESS_RECORD_H

#include "support/strings.h"

/* For --record. The arguments are MANIFEST COMPILER ARGUMENT... */
int record_main(Strings arguments);

/* For a link to this program that has a compiler's name. The arguments start with the link. */
int record_stand_in_main(Strings arguments);

#endif
