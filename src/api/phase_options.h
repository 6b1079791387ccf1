/* The public options, in the forms that the phases take. */
#ifndef DEMI_API_PHASE_OPTIONS_H
#define DEMI_API_PHASE_OPTIONS_H

#include "api/options.h"
#include "check/options.h"
#include "halves/halves.h"
#include "link/link.h"
#include "lower/lower.h"

/* Both refer to the options' texts. */
const CheckOptions *options_for_checking(Arena *arena, const demi_options *options);
const LinkOptions *options_for_linking(Arena *arena, const demi_options *options, demi_stage stage);
LowerOptions options_for_lowering(Arena *arena, const demi_options *options, demi_stage stage, Sources *sources);
HalfOptions options_for_halves(const demi_options *options, Sources *sources);

/* arguments.c */
DebugArguments options_as_arguments(Arena *arena, const demi_options *options, demi_stage stage);

#endif
