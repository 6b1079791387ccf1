/* The limits that a device may set. builtins/variables/limits.def lists them. */
#include "api/options.h"
#include "base/name.h"
#include "dialect/dialect.h"
#include "language/tables.h"

const char *demi_limit(size_t index, int32_t *usual_value)
{
    if (index >= DEVICE_LIMIT_COUNT)
        return NULL;

    *usual_value = device_limits[index].usual_value;
    return table_text + device_limits[index].name;
}

/* Null if there is no limit of this name. */
static const DeviceLimit *limit_named(const char *name)
{
    for (size_t i = 0; i < DEVICE_LIMIT_COUNT; i++)
        if (strcmp(table_text + device_limits[i].name, name) == 0)
            return &device_limits[i];
    return NULL;
}

bool demi_options_set_limit(demi_options *options, const char *name, int32_t value)
{
    const DeviceLimit *limit = limit_named(name);
    if (!limit)
        return false;

    /* demi does not check the restrictions that a switch of 0 stands for. */
    if (limit->is_switch && value == 0)
        return false;

    return options_add_numbers(options, TEXT_LIMIT, name, (OptionNumbers){.value = (uint32_t)value});
}

/* The dialect's value overrides the usual one, and the user's overrides both. */
int32_t demi_options_limit(const demi_options *options, const char *name)
{
    const DeviceLimit *limit = limit_named(name);
    if (!limit)
        return 0;

    int32_t found = limit->usual_value;
    int32_t value;
    for (size_t i = 0; dialect_limit(options->dialect, i, &value); i++)
        if (is_same_text(dialect_limit(options->dialect, i, &value), name))
            found = value;

    for (const OptionText *text = options->texts; text; text = text->next)
        if (text->kind == TEXT_LIMIT && is_same_text(text->text, name))
            found = (int32_t)text->numbers.value;
    return found;
}
