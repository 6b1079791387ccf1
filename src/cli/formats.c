/* What is done to a finished module: by other programs, which get it through a pipe, or by spelling out its words. */
#include "cli/run.h"
#include "platform/platform.h"

#include <errno.h>
#include <string.h>

enum { MOST_QUOTED = 2000 }; /* bytes of a program's complaint */

static bool report_failure(Run *run, const char *program, const ChildResult *child)
{
    const Contents *said = child->errors.size ? &child->errors : &child->output;
    int length = said->size < MOST_QUOTED ? (int)said->size : MOST_QUOTED;
    while (length && said->bytes[length - 1] == '\n')
        length--;
    return log_complaint(&run->log, "%s failed with %s %d%s%.*s", program,
                         child->end == CHILD_EXITED ? "exit code" : "signal", child->code, length ? ": " : "", length,
                         length ? said->bytes : "");
}

/* What the program prints replaces `output`, unless that is null. */
static bool run_tool(Run *run, const char *const *arguments, const Buffer *module, Buffer *output)
{
    const char *program = arguments[0];
    const Host *host = run->host;
    ChildRequest request = {.arguments = arguments, .input = module->bytes, .input_size = module->size};
    ChildResult child;
    bool is_done = host->run ? host->run(host->context, &request, &child) : platform_run(&request, &child);
    if (!is_done && errno == ENOENT)
        log_complaint(&run->log, "cannot find %s on PATH: install %s", program,
                      strcmp(program, "spirv-cross") == 0 ? "SPIRV-Cross" : "SPIRV-Tools");
    else if (!is_done)
        log_complaint(&run->log, "cannot run %s: %s", program, strerror(errno));
    else if (child.end != CHILD_EXITED || child.code != 0)
        is_done = report_failure(run, program, &child);
    else if (output && child.output.size == 0)
        is_done = log_complaint(&run->log, "%s gave no output", program);
    if (is_done && output) {
        buffer_free(output);
        *output = (Buffer){.bytes = child.output.bytes, .size = child.output.size, .capacity = child.output.size + 1};
        child.output = (Contents){0};
    }
    platform_free_child(&child);
    return is_done;
}

/* The first environment that has the target's version of SPIR-V, as SPIRV-Tools names it. */
static const char *environment(const Command *command)
{
    static const char names[][16] = {"vulkan1.0", "vulkan1.1", "vulkan1.1spv1.4", "vulkan1.2", "vulkan1.3"};
    static const char bare_names[][8] = {"", "spv1.1", "spv1.2", "spv1.3", "spv1.4", "spv1.5", "spv1.6"};
    static const int of_spirv[] = {0, 1, 1, 1, 2, 3, 4}, of_vulkan[] = {0, 1, 3, 4, 4};
    if (command->client == DEMI_CLIENT_OPENGL)
        return command->spirv ? bare_names[command->spirv] : "opengl4.5";
    return names[of_spirv[command->spirv] > of_vulkan[command->vulkan] ? of_spirv[command->spirv]
                                                                       : of_vulkan[command->vulkan]];
}

static bool is_module(const Buffer *bytes)
{
    static const uint32_t magic = 0x07230203;
    return bytes->size > sizeof magic && bytes->size % sizeof magic == 0 &&
           memcmp(bytes->bytes, &magic, sizeof magic) == 0;
}

/* glslc's optimiser drops names, and glslang's keeps them. */
bool optimize_module(Run *run, Buffer *module)
{
    const Command *command = run->command;
    if (command->optimization == OPTIMIZE_NOTHING)
        return true;
    char target[32];
    snprintf(target, sizeof target, "--target-env=%s", environment(command));
    const char *arguments[10] = {"spirv-opt", target, "--skip-validation", "-", "-o", "-"}, **next = arguments + 6;
    if (command->dialect == DIALECT_GLSLC && !command->has_debug_info)
        *next++ = "--strip-debug";
    if (command->preserves_bindings)
        *next++ = "--preserve-bindings";
    *next = command->optimization == OPTIMIZE_SIZE ? "-Os" : "-O";
    return run_tool(run, arguments, module, module) &&
           (is_module(module) || log_complaint(&run->log, "spirv-opt gave something that is not a module"));
}

/* A spirv-val from before 2025, such as Debian 12's, lacks one of the flags and refuses to run with it. */
bool validate_module(Run *run, const Buffer *module)
{
    static const char newer_flag[] = "--allow-offset-texture-operand";
    Buffer help = {0};
    if (!run_tool(run, (const char *[]){"spirv-val", "--help", NULL}, &(Buffer){0}, &help))
        return false;
    const char *arguments[] = {"spirv-val",
                               "--target-env",
                               environment(run->command),
                               "--scalar-block-layout",
                               "--workgroup-scalar-block-layout",
                               "-",
                               strstr(help.bytes, newer_flag) ? newer_flag : NULL,
                               NULL};
    buffer_free(&help);
    return run_tool(run, arguments, module, NULL);
}

static void add_words(Buffer *text, const Buffer *module, size_t per_line, const char *indent)
{
    for (size_t i = 0; i < module->size / sizeof(uint32_t); i++) {
        uint32_t word;
        memcpy(&word, module->bytes + i * sizeof word, sizeof word);
        char digits[] = "0x00000000";
        for (char *digit = digits + sizeof digits - 1; word; word >>= 4)
            *--digit = "0123456789abcdef"[word & 0xF];
        buffer_add(text, i == 0 ? "" : i % per_line ? "," : ",\n");
        buffer_add(text, i % per_line ? "" : indent);
        buffer_add(text, digits);
    }
}

static void spell_module(const Command *command, Format format, Buffer *module)
{
    Buffer text = {0};
    if (format == FORMAT_HEX) {
        buffer_format(&text, "\t// demi %s\n", demi_version());
        if (command->variable_name)
            buffer_format(&text, "\t #pragma once\nconst uint32_t %s[] = {\n", command->variable_name);
        add_words(&text, module, 8, "\t");
        buffer_add(&text, command->variable_name ? "\n};\n" : "\n");
    } else {
        buffer_add(&text, format == FORMAT_INITIALIZER ? "{" : "");
        add_words(&text, module, 4, "");
        buffer_add(&text, format == FORMAT_INITIALIZER ? "}\n" : "\n");
    }
    buffer_free(module);
    *module = text;
}

bool convert_module(Run *run, Format format, Buffer *module)
{
    static const char *const tools[][8] = {
        [FORMAT_ASSEMBLY] = {"spirv-dis", "--no-color", "-"},
        [FORMAT_MSL] = {"spirv-cross", "-", "--msl", "--msl-version", "30000"},
        [FORMAT_HLSL] = {"spirv-cross", "-", "--hlsl", "--shader-model", "62", "--hlsl-enable-16bit-types"}};
    if (format >= FORMAT_HEX)
        spell_module(run->command, format, module);
    else if (format != FORMAT_SPIRV)
        return run_tool(run, tools[format], module, module);
    return true;
}
