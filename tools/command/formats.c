/* What is done to a finished module: by other programs, or by spelling out its words. */
#include "command/run.h"

static Externals externals_of(const Run *run)
{
    return (Externals){.arena = run->arena, .run = run->host->run, .context = run->host->context};
}

/* What the program prints replaces the module. */
static bool filter_module(Run *run, const char *const *arguments, Bytes *module)
{
    Externals externals = externals_of(run);
    return external_run(&externals, arguments, *module, module) || log_complaint(&run->log, "%s", externals.failure);
}

bool validate_module(Run *run, Bytes module)
{
    Externals externals = externals_of(run);
    return external_validate(&externals, run->command->target, module) ||
           log_complaint(&run->log, "%s", externals.failure);
}

/* printf would take most of the time of such a compilation. */
static void add_hexadecimal(Text *text, uint32_t word)
{
    char digits[] = "0x00000000";
    for (char *digit = digits + sizeof digits - 1; word; word >>= 4)
        *--digit = "0123456789abcdef"[word & 0xF];
    text_add(text, digits);
}

static void add_words(Text *text, Bytes module, size_t per_line, const char *indent)
{
    for (size_t i = 0; i < module.size / sizeof(uint32_t); i++) {
        bool starts_line = i % per_line == 0;
        if (i > 0)
            text_add(text, starts_line ? ",\n" : ",");
        if (starts_line)
            text_add(text, indent);

        uint32_t word;
        memcpy(&word, module.data + i * sizeof word, sizeof word);
        add_hexadecimal(text, word);
    }
}

/* glslang's -x and --vn. */
static void spell_as_glslang(Text *text, Bytes module, const char *variable_name)
{
    text_printf(text, "\t// demi %s\n", demi_version());
    if (variable_name)
        text_printf(text, "\t #pragma once\nconst uint32_t %s[] = {\n", variable_name);
    add_words(text, module, 8, "\t");
    text_add(text, variable_name ? "\n};\n" : "\n");
}

/* glslc's -mfmt=c and -mfmt=num. */
static void spell_as_glslc(Text *text, Bytes module, bool has_braces)
{
    text_add(text, has_braces ? "{" : "");
    add_words(text, module, 4, "");
    text_add(text, has_braces ? "}\n" : "\n");
}

bool convert_module(Run *run, Format format, Bytes *module)
{
    static const char *const programs[][8] = {
        [FORMAT_ASSEMBLY] = {"spirv-dis", "--no-color", "-"},
        [FORMAT_MSL] = {"spirv-cross", "-", "--msl", "--msl-version", "30000"},
        [FORMAT_HLSL] = {"spirv-cross", "-", "--hlsl", "--shader-model", "62", "--hlsl-enable-16bit-types"},
    };
    if (format == FORMAT_SPIRV)
        return true;
    if (format < COUNT_OF(programs))
        return filter_module(run, programs[format], module);

    Text text = {.arena = run->arena};
    if (format == FORMAT_HEX)
        spell_as_glslang(&text, *module, run->command->variable_name);
    else
        spell_as_glslc(&text, *module, format == FORMAT_INITIALIZER);
    *module = text_bytes(&text);
    return true;
}
