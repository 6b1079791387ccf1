/* Running spirv-val, spirv-dis and spirv-cross. Many permutations give the same module, and a tool takes many times as
 * long as the compiler, so the latest outputs are kept in memory, up to a fixed size. */
#ifndef DEMI_DEMI_BUILD_TOOL_CACHE_H
#define DEMI_DEMI_BUILD_TOOL_CACHE_H

#include "support/platform.h"

typedef struct ToolCache ToolCache;

ToolCache *tool_cache_new(void);
void tool_cache_free(ToolCache *cache);

/* As platform_run, but a result that was kept has only the standard output. Any thread may call it. */
bool tool_cache_run(ToolCache *cache, const ChildRequest *request, ChildResult *result);

#endif
