/* The files that a result becomes. All are made before any is written, and modules are written last, so that a failure
 * never leaves one that a build system takes for up to date. */
#include "command/run.h"

#include "base/path.h"

typedef struct {
    Run *run;
    const Command *command;
    const Compilation *compilation;
    Outputs outputs; /* the modules first */
} Products;

static const char suffixes[][8] = {
    [FORMAT_SPIRV] = ".spv", [FORMAT_ASSEMBLY] = ".spvasm", [FORMAT_MSL] = ".metal",  [FORMAT_HLSL] = ".hlsl",
    [FORMAT_HEX] = ".spv",   [FORMAT_INITIALIZER] = ".spv", [FORMAT_NUMBERS] = ".spv"};

static void add_output(Products *products, const char *path, Bytes contents)
{
    VECTOR_PUSH(products->run->arena, products->outputs, (Output){path, contents});
}

/* glslc adds a suffix to the file's name, in place of one that is no stage. */
static const char *glslc_output_name(const Products *products)
{
    const char *source = products->compilation->inputs->path;
    const char *name = source ? path_name(source) : "-";
    const char *dot = strrchr(name, '.');
    bool drops_suffix = dot && demi_stage_named(dot + 1) == DEMI_STAGE_UNKNOWN;

    int length = drops_suffix ? (int)(dot - name) : (int)strlen(name);
    return arena_printf(products->run->arena, "%.*s%s", length, name, suffixes[products->command->format]);
}

static const char *module_path(const Products *products, demi_stage stage)
{
    const Command *command = products->command;
    if (command->output)
        return command->output;
    if (command->dialect == DEMI_DIALECT_GLSLC)
        return command->compiles_apart ? glslc_output_name(products) : "a.spv";

    Text name = {.arena = products->run->arena};
    text_format(&name, "%s%s", demi_stage_suffix(stage), suffixes[command->format]);
    return text_string(&name);
}

static bool print_assembly(Run *run, Bytes module)
{
    if (!convert_module(run, FORMAT_ASSEMBLY, &module))
        return false;

    text_add_bytes(&run->printed, module.data, module.size);
    return true;
}

static bool add_module(Products *products, const demi_module *module)
{
    Run *run = products->run;
    const Command *command = products->command;
    Bytes bytes = {(const char *)module->words, module->word_count * sizeof *module->words};

    if (command->validates && !validate_module(run, bytes))
        return false;
    if (command->prints_assembly && !print_assembly(run, bytes))
        return false;
    if (!convert_module(run, command->format, &bytes))
        return false;

    /* As in glslang, the last stage is the one that -o keeps. */
    if (command->output)
        products->outputs.count = 0;
    if (command->writes_modules)
        add_output(products, module_path(products, module->stage), bytes);
    return true;
}

static bool add_modules(Products *products)
{
    const Command *command = products->command;
    const demi_result *result = products->compilation->result;
    if (command->output && command->dialect == DEMI_DIALECT_DEMI && demi_result_module(result, 1))
        return log_complaint(&products->run->log, "-o names one file, but each stage has a module of its own");

    for (size_t i = 0; demi_result_module(result, i); i++)
        if (!add_module(products, demi_result_module(result, i)))
            return false;
    return true;
}

/* glslang's depfile has a rule for each output so far. */
static bool add_glslang_depfile(Products *products)
{
    Text rules = {.arena = products->run->arena};
    for (size_t i = 0; i < products->outputs.count; i++) {
        const char *target = products->outputs.items[i].path;
        if (!is_same_text(target, "-") && !add_depfile_rule(products->run, products->compilation, &rules, target))
            return false;
    }

    add_output(products, products->command->depfile, text_bytes(&rules));
    return true;
}

/* Under -M the rule is the command's whole output, so -o names its file and not its target. */
static bool add_glslc_depfile(Products *products)
{
    const Command *command = products->command;
    bool only_lists = command->action == ACTION_LIST_DEPENDENCIES;
    const char *target = command->output && !only_lists ? command->output : glslc_output_name(products);

    Text rule = {.arena = products->run->arena};
    if (!add_depfile_rule(products->run, products->compilation, &rule, target))
        return false;

    const char *path = command->depfile;
    if (!path && only_lists)
        path = command->output ? command->output : "-";
    if (!path)
        path = arena_printf(products->run->arena, "%s.d", target);
    add_output(products, path, text_bytes(&rule));
    return true;
}

static bool add_depfile(Products *products)
{
    const Command *command = products->command;
    if (!command->writes_depfile && command->action != ACTION_LIST_DEPENDENCIES)
        return true;
    return command->dialect == DEMI_DIALECT_GLSLC ? add_glslc_depfile(products) : add_glslang_depfile(products);
}

/* The text of -E is an output, and that of -i or -q is printed. */
static void add_text(Products *products)
{
    const Command *command = products->command;
    Bytes text;
    text.data = demi_result_text(products->compilation->result, &text.size);

    if (command->action == ACTION_PREPROCESS)
        add_output(products, command->output ? command->output : "-", text);
    else if (command->action != ACTION_LIST_DEPENDENCIES)
        text_add_bytes(&products->run->printed, text.data, text.size);
}

static void add_descriptions(Products *products)
{
    const Compilation *compilation = products->compilation;
    if (products->command->reflection) {
        Text json = {.arena = products->run->arena};
        add_reflection(&json, compilation->result);
        add_output(products, products->command->reflection, text_bytes(&json));
    }

    const char *source = compilation->inputs->path;
    if (products->command->prints_requirements)
        add_requirements(&products->run->printed, compilation->result, source ? source : "stdin");
}

static bool has_file(Outputs outputs)
{
    for (size_t i = 0; i < outputs.count; i++)
        if (!is_same_text(outputs.items[i].path, "-"))
            return true;
    return false;
}

bool write_outputs(Run *run, const Compilation *compilation)
{
    Products products = {.run = run, .command = run->command, .compilation = compilation};
    add_text(&products);
    if (!add_modules(&products) || !add_depfile(&products))
        return false;
    add_descriptions(&products);
    if (!run_flush(run))
        return false;

    bool must_wait = has_file(products.outputs);
    for (size_t i = products.outputs.count; i-- > 0;) {
        if (must_wait)
            pending_add(run, products.outputs.items[i]);
        else if (!run_write(run, products.outputs.items[i]))
            return false;
    }
    return true;
}
