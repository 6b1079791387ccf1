/* What the fuzz targets share. A broken promise of the API aborts, as a sanitizer's finding does. */
#ifndef DEMI_TESTS_FUZZ_H
#define DEMI_TESTS_FUZZ_H

#include "demi/demi.h"

#define REQUIRE(condition) fuzz_require(condition, #condition)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void fuzz_require(bool holds, const char *condition);

/* Reads all that a result hands out, and checks that its parts agree. */
void fuzz_check_result(const demi_result *result);

/* The first line of `data` holds a stage's suffix and flags (setup.h), and the source follows. The text after a form
 * feed is what any name that ends in ".h" includes. A vertical tab starts a second such input, to link with the first.
 */
typedef demi_result *Translator(const demi_options *options, demi_stage stage, const char *name, const char *text,
                                size_t size);
demi_result *fuzz_translate(Translator *translate, const uint8_t *data, size_t size);

/* Whether demi_inspect takes the module of this result, if it has one. */
bool fuzz_module_is_readable(const demi_result *result);

#endif
