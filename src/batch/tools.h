/* Running spirv-opt and the like. Many permutations give the same module, and a tool takes hundreds of times as long as
 * the compiler, so the latest answers are kept, up to a fixed size. */
#ifndef DEMI_BATCH_TOOLS_H
#define DEMI_BATCH_TOOLS_H

#include "platform/platform.h"

typedef struct Tools Tools;

Tools *tools_new(void);
void tools_free(Tools *tools);

/* As platform_run. Any thread may call it. */
bool tools_run(Tools *tools, const ChildRequest *request, ChildResult *result);

#endif
