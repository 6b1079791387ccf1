/* Parses each value of --constant as the type that the module gives that constant. */
#include "regress/specializations.h"

#include <errno.h>

static const Instruction *find_constant(const Disassembly *module, uint32_t id)
{
    FOR_EACH_INSTRUCTION(instruction, module)
    {
        if (decoration_of(instruction, WHOLE, "SpecId") && decoration_number(instruction, WHOLE, "SpecId") == id)
            return instruction;
    }
    return NULL;
}

static bool read_bool(const char *text, uint64_t *bits)
{
    *bits = is_same_text(text, "true") || is_same_text(text, "1");
    return *bits || is_same_text(text, "false") || is_same_text(text, "0");
}

static bool read_number(ScalarFormat format, const char *text, uint64_t *bits)
{
    char *end;
    errno = 0;
    if (is_float_format(format)) {
        *bits = float_bits(format, float_nearest(format, strtod(text, &end)));
        return !*end;
    }

    unsigned spare_bits = 64 - 8 * scalar_formats[format].size;
    if (scalar_formats[format].is_signed) {
        long long value = strtoll(text, &end, 0), most = INT64_MAX >> spare_bits;
        *bits = (uint64_t)value;
        return !*end && !errno && value <= most && value >= -most - 1;
    }

    *bits = strtoull(text, &end, 0);
    return !*end && !errno && *text != '-' && *bits <= UINT64_MAX >> spare_bits;
}

static void add_constant(ResourcePlan *plan, const Disassembly *module, const GivenConstant *given)
{
    const Instruction *constant = find_constant(module, given->id);
    if (!constant) {
        plan->obstacle = arena_printf(plan->arena, "it has no specialization constant %u", given->id);
        return;
    }

    ScalarFormat format = scalar_format_of_type(operand_of(module, constant, RESULT_TYPE));
    bool is_bool = format == PADDING;
    Specialization value = {.id = given->id, .size = is_bool ? sizeof(VkBool32) : scalar_formats[format].size};
    if (is_bool ? read_bool(given->value, &value.bits) : read_number(format, given->value, &value.bits))
        VECTOR_PUSH(plan->arena, plan->specializations, value);
    else
        plan->obstacle =
            arena_printf(plan->arena, "its specialization constant %u cannot be %s", given->id, given->value);
}

void specializations_plan(ResourcePlan *plan, const Disassembly *module)
{
    for (size_t i = 0; i < plan->given->constants.count && !plan->obstacle; i++)
        add_constant(plan, module, &plan->given->constants.items[i]);
}
