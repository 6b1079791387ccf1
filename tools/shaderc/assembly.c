/* SPIR-V's assembly language, in and out. That is SPIRV-Tools' job, and its library is loaded only for this. */
#include "shaderc/internal.h"

#include "support/platform.h"

#include <spirv-tools/libspirv.h>
#include <string.h>

#define TOOLS_LIBRARY LIBRARY_FILE("SPIRV-Tools-shared.dll", "libSPIRV-Tools-shared.dylib", "libSPIRV-Tools-shared.so")

typedef struct {
    spv_context context;
    void (*destroy_context)(spv_context);
    spv_result_t (*assemble)(spv_const_context, const char *, size_t, spv_binary *, spv_diagnostic *);
    spv_result_t (*disassemble)(spv_const_context, const uint32_t *, size_t, uint32_t, spv_text *, spv_diagnostic *);
    void (*destroy_binary)(spv_binary);
    void (*destroy_text)(spv_text);
    void (*destroy_diagnostic)(spv_diagnostic);
} Tools;

/* `function` is the address of a pointer to a function of any type. */
static bool find(SharedLibrary *library, const char *name, void *function)
{
    AnyFunction *found = library ? platform_find_function(library, name) : NULL;
    memcpy(function, (const void *)&found, sizeof found);
    return found != NULL;
}

/* If the library cannot be loaded, it makes the result a failure and returns false. */
static bool open_tools(Tools *tools, shaderc_compilation_result_t result, spv_target_env environment)
{
    SharedLibrary *library = platform_load_library(TOOLS_LIBRARY);
    spv_context (*create_context)(spv_target_env);
    bool is_whole = find(library, "spvContextCreate", (void *)&create_context);
    is_whole &= find(library, "spvContextDestroy", (void *)&tools->destroy_context);
    is_whole &= find(library, "spvTextToBinary", (void *)&tools->assemble);
    is_whole &= find(library, "spvBinaryToText", (void *)&tools->disassemble);
    is_whole &= find(library, "spvBinaryDestroy", (void *)&tools->destroy_binary);
    is_whole &= find(library, "spvTextDestroy", (void *)&tools->destroy_text);
    is_whole &= find(library, "spvDiagnosticDestroy", (void *)&tools->destroy_diagnostic);

    tools->context = is_whole ? create_context(environment) : NULL;
    if (!tools->context)
        result_fail(result, shaderc_compilation_status_configuration_error, NULL,
                    "SPIR-V assembly needs " TOOLS_LIBRARY ", which cannot be loaded: install SPIRV-Tools");
    return tools->context != NULL;
}

void assembly_from_words(shaderc_compilation_result_t result)
{
    Tools tools;
    if (!open_tools(&tools, result, SPV_ENV_UNIVERSAL_1_6))
        return;

    spv_text text = NULL;
    spv_diagnostic diagnostic = NULL;
    uint32_t style = SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
    const uint32_t *words = (const uint32_t *)result->output.bytes;
    if (tools.disassemble(tools.context, words, result->output.size / sizeof *words, style, &text, &diagnostic) ==
        SPV_SUCCESS) {
        result->output.size = 0;
        buffer_add(&result->output, text->str, text->length);
    } else {
        result_fail(result, shaderc_compilation_status_internal_error, NULL,
                    diagnostic ? diagnostic->error : "the module cannot be disassembled");
    }

    tools.destroy_text(text);
    tools.destroy_diagnostic(diagnostic);
    tools.destroy_context(tools.context);
}

static void report(shaderc_compilation_result_t result, spv_diagnostic diagnostic)
{
    char place[64];
    int length =
        snprintf(place, sizeof place, "%zu:%zu: ", diagnostic->position.line + 1, diagnostic->position.column + 1);
    buffer_add(&result->messages, place, (size_t)length);
    buffer_add(&result->messages, diagnostic->error, strlen(diagnostic->error));
}

/* As in the real library, this assembles SPIR-V 1.0, whatever the target. */
void assembly_to_words(shaderc_compilation_result_t result, const char *text, size_t size)
{
    Tools tools;
    if (!open_tools(&tools, result, SPV_ENV_VULKAN_1_0))
        return;

    spv_binary binary = NULL;
    spv_diagnostic diagnostic = NULL;
    if (tools.assemble(tools.context, text, size, &binary, &diagnostic) == SPV_SUCCESS) {
        buffer_add(&result->output, (const char *)binary->code, binary->wordCount * sizeof(uint32_t));
    } else {
        result->status = shaderc_compilation_status_invalid_assembly;
        result->error_count = 1;
        if (diagnostic)
            report(result, diagnostic);
    }

    tools.destroy_binary(binary);
    tools.destroy_diagnostic(diagnostic);
    tools.destroy_context(tools.context);
}
