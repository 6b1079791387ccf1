/* The options as the command-line arguments that would set them, which debug information records so that a debugger can
 * compile the shader again. Paths are left out, so that a module does not depend on where it was built. */
#include "api/phase_options.h"

typedef struct {
    Arena *arena;
    const demi_options *options;
    DebugArguments arguments;
} Recorder;

/* A setting's value that one flag stands for. */
static const struct {
    uint8_t setting, value;
    char flag[32];
} switches[] = {
    {DEMI_DEBUG_INFO, DEMI_DEBUG_FULL, "-gV"},
    {DEMI_DEBUG_INFO, DEMI_DEBUG_FULL_WITH_SOURCE, "-gVS"},
    {DEMI_OPTIMIZE, DEMI_OPTIMIZE_SPEED, "-O"},
    {DEMI_OPTIMIZE, DEMI_OPTIMIZE_SIZE, "-Os"},
    {DEMI_PRESERVE_BINDINGS, true, "-fpreserve-bindings"},
    {DEMI_RELAXED_VULKAN, true, "-R"},
    {DEMI_RELAXED_ERRORS, true, "--relaxed-errors"},
    {DEMI_RELAXED_BINDINGS, true, "--relax-set-binding-limits"},
    {DEMI_MAP_BINDINGS, true, "--auto-map-bindings"},
    {DEMI_MAP_LOCATIONS, true, "--auto-map-locations"},
    {DEMI_BINDINGS_PER_KIND, true, "--bindings-per-resource-type"},
    {DEMI_KEEP_UNCALLED, true, "--keep-uncalled"},
    {DEMI_INVERT_Y, true, "--invert-y"},
    {DEMI_NAN_CLAMP, true, "--nan-clamp"},
    {DEMI_DISCARD_TERMINATES, true, "--discard-is-terminate"},
    {DEMI_NO_IMAGE_FORMATS, true, "--no-storage-format"},
    {DEMI_HLSL_OFFSETS, true, "--hlsl-offsets"},
    {DEMI_WIDEN_HALVES, DEMI_HALVES_WIDENED, "--half=widen"},
    {DEMI_WIDEN_HALVES, DEMI_HALVES_EMULATED, "--half=emulate"},
    {DEMI_CHECK_HALVES, DEMI_CHECK_BY_PRINTING, "--half-check"},
    {DEMI_CHECK_HALVES, DEMI_CHECK_INTO_BUFFER, "--half-check-buffer"},
    {DEMI_MEDIUMP_HALVES, true, "--mediump=half"},
    {DEMI_PACK_HALVES, true, "--half-storage=packed"},
    {DEMI_HALF_ROUNDING, DEMI_ROUNDING_NEAREST, "--half-rounding=nearest"},
    {DEMI_HALF_ROUNDING, DEMI_ROUNDING_ZERO, "--half-rounding=zero"},
    {DEMI_HALF_DENORMALS, DEMI_DENORMALS_KEEP, "--half-denormals=keep"},
    {DEMI_HALF_DENORMALS, DEMI_DENORMALS_FLUSH, "--half-denormals=flush"},
};

static void add(Recorder *r, const char *pattern, ...)
{
    Text text = {.arena = r->arena};
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(&text, NULL, pattern, arguments);
    va_end(arguments);
    VECTOR_PUSH(r->arena, r->arguments, text_string(&text));
}

/* The user's text as one word on one line: between double quotes, as sh reads them, unless it is plain. */
static const char *quoted(Recorder *r, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_=+-.,/";
    if (*word && !word[strspn(word, plain)])
        return word;

    Text text = {.arena = r->arena};
    text_add(&text, "\"");
    for (; *word; word++) {
        if (strchr("\"\\$`", *word))
            text_add(&text, "\\");
        text_add_bytes(&text, (unsigned char)*word < ' ' ? " " : word, 1);
    }
    text_add(&text, "\"");
    return text_string(&text);
}

/* The options keep a macro as its directive, with a space at the end. One with parameters is recorded as that. */
static void add_preamble_line(Recorder *r, char *line)
{
    bool defines = starts_with(line, "#define "), undefines = starts_with(line, "#undef ");
    char *name = defines || undefines ? strchr(line, ' ') + 1 : line;
    char *name_end = name + strcspn(name, " \t(");
    bool is_plain_macro = name != line && name_end != name && *name_end == ' ' && ends_with(line, " ");
    if (!is_plain_macro) {
        add(r, "--preamble-text %s", quoted(r, line));
        return;
    }

    line[strlen(line) - 1] = '\0';
    bool has_value = defines && name_end[0] && name_end[1];
    *name_end = has_value ? '=' : '\0';
    add(r, defines ? "--define-macro %s" : "--undef-macro %s", quoted(r, name));
}

static void add_preamble(Recorder *r, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\r\n");
        if (length)
            add_preamble_line(r, arena_string(r->arena, text, length));
        text += length + (text[length] != '\0');
    }
}

static void add_shift(Recorder *r, OptionNumbers shift)
{
    static const char kinds[][20] = {
        [DEMI_BINDING_SAMPLER] = "sampler",
        [DEMI_BINDING_TEXTURE] = "texture",
        [DEMI_BINDING_COMBINED_SAMPLER] = "combined-sampler",
        [DEMI_BINDING_IMAGE] = "image",
        [DEMI_BINDING_UNIFORM_BUFFER] = "ubo",
        [DEMI_BINDING_STORAGE_BUFFER] = "ssbo",
        [DEMI_BINDING_ACCELERATION_STRUCTURE] = "as",
    };
    if (shift.set == DEMI_ABSENT)
        add(r, "--shift-%s-binding %u", kinds[shift.kind], shift.value);
    else
        add(r, "--shift-%s-binding %u %u", kinds[shift.kind], shift.value, shift.set);
}

static void add_text(Recorder *r, const OptionText *text, demi_stage stage)
{
    static const char backings[][16] = {[DEMI_BACKING_UNIFORM] = "uniform",
                                        [DEMI_BACKING_BUFFER] = "buffer",
                                        [DEMI_BACKING_PUSH_CONSTANT] = "push_constant"};
    OptionNumbers numbers = text->numbers;
    bool is_for_stage = numbers.stages >> stage & 1;

    if (text->kind == TEXT_PREAMBLE)
        add_preamble(r, text->text);
    else if (text->kind == TEXT_BINDING_SHIFT && is_for_stage)
        add_shift(r, numbers);
    else if (text->kind == TEXT_DEFAULT_SET && is_for_stage)
        add(r, "--resource-set-binding %u", numbers.value);
    else if (text->kind == TEXT_UNIFORM_LOCATION)
        add(r, "-u%s:%u", quoted(r, text->text), numbers.value);
    else if (text->kind == TEXT_UNIFORM_BLOCK)
        add(r, "--set-default-uniform-block %s %u %u", quoted(r, text->text), numbers.set, numbers.value);
    else if (text->kind == TEXT_COUNTER_BLOCK)
        add(r, "--set-atomic-counter-block %s %u", quoted(r, text->text), numbers.set);
    else if (text->kind == TEXT_BACKING)
        add(r, "--set-block-storage %s %s", quoted(r, text->text), backings[numbers.kind]);
}

/* The options have no version of Vulkan, so this names the latest whose own SPIR-V is no later than the module's. */
static void add_target(Recorder *r)
{
    enum { VULKAN_OF_LATEST_SPIRV = 3 };
    uint32_t spirv = r->options->settings[DEMI_SPIRV_MINOR], vulkan = VULKAN_OF_LATEST_SPIRV;
    while (demi_spirv_of_vulkan(vulkan) > spirv)
        vulkan--;

    bool is_vulkan = r->options->settings[DEMI_CLIENT] == DEMI_CLIENT_VULKAN;
    add(r, is_vulkan ? "--client vulkan100" : "--client opengl100");
    add(r, is_vulkan ? "--target-env vulkan1.%u" : "--target-env opengl", vulkan);
    if (spirv)
        add(r, "--target-env spirv1.%u", spirv);
}

static void add_language(Recorder *r)
{
    const uint32_t *settings = r->options->settings;
    uint32_t version = settings[DEMI_FORCED_VERSION];
    bool is_es = version >= 300 && version <= 320;
    if (version)
        add(r, is_es ? "--glsl-version %ues" : "--glsl-version %u", version);
    if (settings[DEMI_IMPLICIT_INCLUDES])
        add(r, "--preamble-text \"#extension GL_GOOGLE_include_directive : enable\"");
}

DebugArguments options_as_arguments(Arena *arena, const demi_options *options, demi_stage stage)
{
    Recorder r = {.arena = arena, .options = options};
    add_language(&r);
    for (const OptionText *text = options->texts; text; text = text->next)
        add_text(&r, text, stage);

    if (options->settings[DEMI_FIRST_UNIFORM_LOCATION])
        add(&r, "--uniform-base %u", options->settings[DEMI_FIRST_UNIFORM_LOCATION]);
    for (size_t i = 0; i < COUNT_OF(switches); i++)
        if (options->settings[switches[i].setting] == switches[i].value)
            add(&r, "%s", switches[i].flag);
    add_target(&r);

    const char *name = options_text(options, TEXT_ENTRY_POINT, "main");
    const char *source_name = options_text(options, TEXT_SOURCE_ENTRY_POINT, "main");
    add(&r, "--entry-point %s", quoted(&r, name));
    if (!is_same_text(name, "main") || !is_same_text(source_name, "main"))
        add(&r, "--source-entrypoint %s", quoted(&r, source_name));
    return r.arguments;
}
