#include "batch.h"

#include "reference.h"
#include "spirv/module.h"

#include <check.h>
#include <demi/demi.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BATCH_SIZE = 4096, LONGEST_LINE = 200 };

static const char opening[] = "#version 460\n"
                              "#extension GL_EXT_shader_explicit_arithmetic_types : require\n"
                              "float16_t h; float f;\n"
                              "void main() {\n";

typedef struct {
    const char *line;
    uint32_t bits;
    bool is_half;
} Claim;

static char source[sizeof opening + (size_t)BATCH_SIZE * LONGEST_LINE + 1];
static size_t length;
static Claim claims[BATCH_SIZE];
static int claim_count;

static void add(uint32_t bits, bool is_half, const char *format, va_list arguments)
{
    char expression[LONGEST_LINE - sizeof "h = ;\n"];
    if (vsnprintf(expression, sizeof expression, format, arguments) >= (int)sizeof expression)
        ck_abort_msg("too long: %s", expression);
    if (claim_count == 0)
        length = (size_t)sprintf(source, "%s", opening);
    claims[claim_count++] = (Claim){source + length, bits, is_half};
    length += (size_t)sprintf(source + length, "%c = %s;\n", is_half ? 'h' : 'f', expression);
    if (claim_count == BATCH_SIZE)
        batch_finish();
}

void expect_half(unsigned bits, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add(bits, true, format, arguments);
    va_end(arguments);
}

void expect_float(float value, const char *format, ...)
{
    uint32_t bits;
    memcpy(&bits, &value, sizeof bits);
    va_list arguments;
    va_start(arguments, format);
    add(bits, false, format, arguments);
    va_end(arguments);
}

static bool is_nan(const Claim *claim, uint32_t bits)
{
    return claim->is_half ? isnan(reference_value(bits)) : (bits & 0x7FFFFFFF) > 0x7F800000;
}

static void judge(const Claim *claim, const uint32_t *constant)
{
    int width = (int)strcspn(claim->line, "\n");
    if (!constant)
        ck_abort_msg("%.*s was not folded", width, claim->line);
    else if (*constant != claim->bits && !(is_nan(claim, *constant) && is_nan(claim, claim->bits)))
        ck_abort_msg("%.*s gave 0x%04X, not 0x%04X", width, claim->line, *constant, claim->bits);
}

/* The module stores one constant for each claim, in order. */
static void judge_module(const uint32_t *words, size_t count)
{
    const uint32_t **constants = calloc(words[3], sizeof *constants);
    int stores = 0;
    for (const uint32_t *at = words + SPIRV_HEADER_WORDS; at < words + count; at += *at >> 16) {
        if ((*at & 0xFFFF) == SpvOpConstant)
            constants[at[2]] = &at[3];
        else if ((*at & 0xFFFF) == SpvOpStore && stores < claim_count)
            judge(&claims[stores++], constants[at[2]]);
    }
    free((void *)constants);
    ck_assert_int_eq(stores, claim_count);
}

void batch_finish(void)
{
    if (claim_count == 0)
        return;
    source[length++] = '}';
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_NO_WARNINGS, true);
    demi_result *result = demi_compile(options, DEMI_STAGE_COMPUTE, "batch.comp", source, length);
    const demi_diagnostic *error = demi_result_diagnostic(result, 0);
    if (error)
        ck_abort_msg("%s: %.*s", error->message, (int)error->position.line_length, error->position.line_text);
    size_t count;
    const uint32_t *words = demi_result_words(result, &count);
    judge_module(words, count);
    demi_result_free(result);
    demi_options_free(options);
    claim_count = 0;
}
