#ifndef DEMI_API_PHASE_OPTIONS_H
#define DEMI_API_PHASE_OPTIONS_H

#include "api/options.h"
#include "check/options.h"
#include "link/link.h"

/* Both refer to the options' texts. */
const CheckOptions *options_for_checking(Arena *arena, const demi_options *options);
const LinkOptions *options_for_linking(Arena *arena, const demi_options *options, demi_stage stage);

#endif
