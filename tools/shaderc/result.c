/* Filling in a result, and reading it. */
#include "shaderc/internal.h"

#include <stdlib.h>
#include <string.h>

void buffer_add(void *context, const char *bytes, size_t size)
{
    Buffer *buffer = context;
    if (buffer->size + size >= buffer->capacity) {
        size_t capacity = 2 * buffer->size + size + 1;
        char *grown = realloc(buffer->bytes, capacity);
        buffer->is_out_of_memory |= !grown;
        if (!grown)
            return;
        buffer->bytes = grown;
        buffer->capacity = capacity;
    }

    memcpy(buffer->bytes + buffer->size, bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void result_fail(shaderc_compilation_result_t result, shaderc_compilation_status status, const char *name,
                 const char *message)
{
    demi_printer printer = {
        .write = buffer_add, .context = &result->messages, .form = DEMI_FORM_GLSLC, .program = name ? name : "shaderc"};
    demi_print_message(&printer, DEMI_ERROR, message);
    result->status = status;
    result->error_count++;
    result->output.size = 0;
}

bool result_take_messages(shaderc_compilation_result_t result, const demi_result *compilation, const char *name,
                          shaderc_compilation_status failure)
{
    demi_printer printer = {
        .write = buffer_add, .context = &result->messages, .form = DEMI_FORM_GLSLC, .program = name};
    for (size_t i = 0; demi_result_diagnostic(compilation, i); i = demi_print_diagnostic(&printer, compilation, i)) {
        result->error_count += demi_result_diagnostic(compilation, i)->severity == DEMI_ERROR;
        result->warning_count += demi_result_diagnostic(compilation, i)->severity == DEMI_WARNING;
    }

    demi_status status = demi_result_status(compilation);
    if (status != DEMI_OK)
        result->status = status == DEMI_OUT_OF_MEMORY ? shaderc_compilation_status_internal_error : failure;
    return status == DEMI_OK;
}

shaderc_compilation_result_t result_finish(shaderc_compilation_result_t result)
{
    if (!result->output.is_out_of_memory && !result->messages.is_out_of_memory)
        return result;

    shaderc_result_release(result);
    return NULL;
}

void shaderc_result_release(shaderc_compilation_result_t result)
{
    if (!result)
        return;

    free(result->output.bytes);
    free(result->messages.bytes);
    free(result);
}

size_t shaderc_result_get_length(shaderc_compilation_result_t result)
{
    return result->output.size;
}

const char *shaderc_result_get_bytes(shaderc_compilation_result_t result)
{
    return result->output.bytes ? result->output.bytes : "";
}

size_t shaderc_result_get_num_warnings(shaderc_compilation_result_t result)
{
    return result->warning_count;
}

size_t shaderc_result_get_num_errors(shaderc_compilation_result_t result)
{
    return result->error_count;
}

shaderc_compilation_status shaderc_result_get_compilation_status(shaderc_compilation_result_t result)
{
    return result->status;
}

const char *shaderc_result_get_error_message(shaderc_compilation_result_t result)
{
    return result->messages.bytes ? result->messages.bytes : "";
}
