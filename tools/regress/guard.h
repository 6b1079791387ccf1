/* Keeps a session from overwriting the user's files. */
#ifndef DEMI_REGRESS_GUARD_H
#define DEMI_REGRESS_GUARD_H

#include "regress/session.h"

/* Complains and returns false if a report, a baseline or a kept module would replace a file that the session reads, or
 * another that it writes. */
bool guard_session(const Session *session);

#endif
