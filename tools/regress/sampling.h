/* Which images and samplers a module uses for depth comparisons. A sampler's type does not say. */
#ifndef DEMI_REGRESS_SAMPLING_H
#define DEMI_REGRESS_SAMPLING_H

#include "regress/disassembly.h"

/* Whether some comparison is seen to use the variable. */
bool sampling_compares(const Disassembly *module, const Instruction *variable);

/* False if an image or a sampler is used both with a comparison and without, or one cannot be traced to its variable.
 * No one sampler would then be right. */
bool sampling_is_consistent(const Disassembly *module);

#endif
