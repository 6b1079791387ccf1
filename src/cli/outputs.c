/* The files that a result becomes. All are made before any is written, and modules are written last, so that a failure
 * never leaves one that a build system takes for up to date. */
#include "cli/run.h"

#include <string.h>

enum { MOST_OUTPUTS = DEMI_STAGE_CALLABLE + 3 }; /* a module for each stage, a depfile and the reflection */

typedef struct {
    Buffer path, contents;
} Output;

typedef struct {
    Run *run;
    const Job *job;
    Output items[MOST_OUTPUTS];
    size_t count;
} Outputs;

static const char suffixes[][8] = {
    [FORMAT_SPIRV] = ".spv", [FORMAT_ASSEMBLY] = ".spvasm", [FORMAT_MSL] = ".metal",  [FORMAT_HLSL] = ".hlsl",
    [FORMAT_HEX] = ".spv",   [FORMAT_INITIALIZER] = ".spv", [FORMAT_NUMBERS] = ".spv"};

static Output *add_output(Outputs *outputs, const char *path)
{
    Output *output = &outputs->items[outputs->count++];
    buffer_add(&output->path, path);
    return output;
}

/* glslang names a module after its stage. glslc adds a suffix to the file's name, in place of one that is no stage. */
static void add_usual_name(Buffer *path, const Outputs *outputs, demi_stage stage)
{
    const Command *command = outputs->run->command;
    const char *name = outputs->job->inputs->path ? path_file_name(outputs->job->inputs->path) : "-";
    const char *dot = strrchr(name, '.');
    if (command->dialect != DIALECT_GLSLC)
        buffer_add(path, stage_name(stage));
    else
        buffer_add_bytes(path, name, dot && stage_of_name(dot + 1) == NO_STAGE ? (size_t)(dot - name) : strlen(name));
    buffer_add(path, suffixes[command->format]);
}

static bool print_assembly(Run *run, const Buffer *module)
{
    Buffer text = {.bytes = module->bytes, .size = module->size};
    bool is_made = convert_module(run, FORMAT_ASSEMBLY, &text);
    if (is_made)
        buffer_add_bytes(&run->printed, text.bytes, text.size);
    buffer_free(&text);
    return is_made;
}

static bool add_module(Outputs *outputs, const demi_module *module)
{
    Run *run = outputs->run;
    const Command *command = run->command;
    bool is_named_a = command->dialect == DIALECT_GLSLC && !command->compiles_apart;
    Output *output = add_output(outputs, command->output ? command->output : is_named_a ? "a.spv" : "");
    if (!command->output && !is_named_a)
        add_usual_name(&output->path, outputs, module->stage);
    Buffer *bytes = &output->contents;
    *bytes = (Buffer){.bytes = (char *)module->words, .size = module->word_count * sizeof *module->words};
    return optimize_module(run, bytes) && (!command->validates || validate_module(run, bytes)) &&
           (!command->prints_assembly || print_assembly(run, bytes)) && convert_module(run, command->format, bytes);
}

static bool add_prerequisite(Run *run, Buffer *rule, const char *path)
{
    buffer_add(rule, " ");
    return buffer_add_make_path(rule, path) ||
           log_complaint(&run->log, "a depfile cannot name '%s', which has a line break", path);
}

static bool add_rule(const Outputs *outputs, Buffer *rule, const char *target)
{
    Run *run = outputs->run;
    const Command *command = run->command;
    const Job *job = outputs->job;
    if (command->depfile_target)
        buffer_add(rule, command->depfile_target);
    else if (!buffer_add_make_path(rule, target))
        return log_complaint(&run->log, "a depfile cannot name '%s', which has a line break", target);
    buffer_add(rule, ":");
    bool is_whole = true;
    for (size_t i = 0; i < job->count; i++)
        is_whole &= !job->inputs[i].path || add_prerequisite(run, rule, job->inputs[i].path);
    for (size_t i = 0; demi_result_dependency(job->result, i); i++)
        is_whole &= add_prerequisite(run, rule, demi_result_dependency(job->result, i));
    for (size_t i = 0; i < command->limit_count; i++)
        is_whole &= !command->limits[i].is_path || add_prerequisite(run, rule, command->limits[i].text);
    buffer_add(rule, "\n");
    return is_whole;
}

/* glslang's has a rule for each output so far. */
static bool add_glslang_depfile(Outputs *outputs)
{
    size_t count = outputs->count;
    Output *depfile = add_output(outputs, outputs->run->command->depfile);
    for (size_t i = 0; i < count; i++) {
        const char *target = buffer_text(&outputs->items[i].path);
        if (strcmp(target, "-") != 0 && !add_rule(outputs, &depfile->contents, target))
            return false;
    }
    return true;
}

static bool add_glslc_depfile(Outputs *outputs)
{
    const Command *command = outputs->run->command;
    bool only_lists = command->action == ACTION_LIST_DEPENDENCIES;
    Buffer target = {0};
    if (command->output && !only_lists)
        buffer_add(&target, command->output);
    else
        add_usual_name(&target, outputs, 0);
    Output *depfile = add_output(outputs, command->depfile  ? command->depfile
                                          : !only_lists     ? ""
                                          : command->output ? command->output
                                                            : "-");
    if (!command->depfile && !only_lists)
        buffer_format(&depfile->path, "%s.d", buffer_text(&target));
    bool is_made = target.has_failed ? log_complaint(&outputs->run->log, "out of memory")
                                     : add_rule(outputs, &depfile->contents, buffer_text(&target));
    buffer_free(&target);
    return is_made;
}

static void drop_outputs(Outputs *outputs, size_t kept)
{
    for (; outputs->count > kept; outputs->count--) {
        buffer_free(&outputs->items[outputs->count - 1].path);
        buffer_free(&outputs->items[outputs->count - 1].contents);
    }
}

static bool make_modules(Outputs *outputs)
{
    const Command *command = outputs->run->command;
    const demi_result *result = outputs->job->result;
    if (command->output && command->dialect == DIALECT_DEMI && demi_result_module(result, 1))
        return log_complaint(&outputs->run->log, "-o names one file, but each stage has a module of its own");
    const demi_module *module;
    for (size_t i = 0; (module = demi_result_module(result, i)); i++) {
        /* As in glslang, the last stage is the one that -o keeps. */
        drop_outputs(outputs, command->output ? 0 : outputs->count);
        if (!add_module(outputs, module))
            return false;
    }
    drop_outputs(outputs, command->writes_modules ? outputs->count : 0);
    return true;
}

static bool make_outputs(Outputs *outputs)
{
    Run *run = outputs->run;
    const Command *command = run->command;
    const demi_result *result = outputs->job->result;
    Buffer text = {0};
    text.bytes = (char *)demi_result_text(result, &text.size);
    if (command->action == ACTION_PREPROCESS)
        add_output(outputs, command->output ? command->output : "-")->contents = text;
    else if (command->action != ACTION_LIST_DEPENDENCIES)
        buffer_add_bytes(&run->printed, text.bytes, text.size);
    if (demi_result_module(result, 0) && !make_modules(outputs))
        return false;
    if ((command->writes_depfile || command->action == ACTION_LIST_DEPENDENCIES) &&
        !(command->dialect == DIALECT_GLSLC ? add_glslc_depfile(outputs) : add_glslang_depfile(outputs)))
        return false;
    if (command->reflection)
        add_reflection(&add_output(outputs, command->reflection)->contents, result);
    if (command->prints_requirements)
        add_requirements(&run->printed, result, outputs->job->inputs->path ? outputs->job->inputs->path : "stdin");
    return true;
}

bool write_outputs(Run *run, const Job *job)
{
    Outputs outputs = {.run = run, .job = job};
    bool is_written = make_outputs(&outputs) && run_flush(run);
    for (size_t i = outputs.count; is_written && i--;) {
        Output *output = &outputs.items[i];
        output->contents.has_failed |= output->path.has_failed;
        is_written = run_write(run, buffer_text(&output->path), &output->contents);
    }
    drop_outputs(&outputs, 0);
    return is_written;
}
