/* Finds the other programs that a session needs, and the device, before any trial starts. */
#ifndef DEMI_REGRESS_PROGRAMS_H
#define DEMI_REGRESS_PROGRAMS_H

#include "regress/session.h"

/* Puts the paths of this program and of the references in the session's options, and prints which references and device
 * are used. It may set environment variables, so no thread may be running. Returns false once it has complained. */
bool programs_find(Session *session);

#endif
