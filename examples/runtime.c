/* Compiles a shader at run time, as an engine does for a material that an artist has just edited: the source and its
 * includes are in memory, and reflection says where the material's parameters lie.
 *
 *     cc runtime.c $(pkg-config --cflags --libs demi) -o runtime
 *     ./runtime 'tint * glow(strength)'
 */
#include <demi/demi.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char shader[] = "#version 450\n"
                             "#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require\n"
                             "layout(binding = 0) uniform Material { f16vec3 tint; float16_t strength; };\n"
                             "layout(location = 0) out vec4 color;\n"
                             "float16_t glow(float16_t x) { return exp2(x) - 1.0hf; }\n"
                             "void main()\n"
                             "{\n"
                             "    color = vec4(vec3(\n"
                             "#include \"formula\"\n"
                             "    ), 1.0);\n"
                             "}\n";

/* An engine would look in its archive of assets here. */
static const char *find_include(void *formula, const char *name, bool is_angled, const char *requester,
                                demi_source *found)
{
    (void)is_angled, (void)requester;
    if (strcmp(name, "formula") != 0)
        return "the material has no such part";
    *found = (demi_source){name, formula, strlen(formula)};
    return NULL;
}

static void print_diagnostics(const demi_result *result)
{
    static const char *const severities[] = {[DEMI_ERROR] = "error", [DEMI_WARNING] = "warning", [DEMI_NOTE] = "note"};
    const demi_diagnostic *diagnostic;
    for (size_t i = 0; (diagnostic = demi_result_diagnostic(result, i)); i++) {
        const demi_position *at = &diagnostic->position;
        if (at->file)
            fprintf(stderr, "%s:%u:%u: ", at->file, at->line, at->column);
        fprintf(stderr, "%s: %s\n", severities[diagnostic->severity], diagnostic->message);
    }
}

/* The words are what VkShaderModuleCreateInfo takes, and the rest what a descriptor set layout needs. */
static void print_module(const demi_module *module)
{
    printf("%zu words of SPIR-V\n", module->word_count);
    for (size_t i = 0; i < module->reflection->variable_count; i++) {
        const demi_variable *block = module->reflection->variables[i];
        if (block->kind != DEMI_VARIABLE_UNIFORM_BUFFER)
            continue;
        printf("%s is at set %u, binding %u\n", block->type, block->set, block->binding);
        for (size_t j = 0; j < block->member_count; j++)
            printf("  %s %s at byte %u\n", block->members[j]->type, block->members[j]->name, block->members[j]->offset);
    }
}

static void print_requirements(const demi_result *result)
{
    const demi_reflection *reflection = demi_result_module(result, 0)->reflection;
    for (size_t i = 0; i < reflection->device_need_count; i++)
        if (reflection->device_needs[i]->vulkan)
            printf("the device needs %s\n", reflection->device_needs[i]->vulkan);
}

int main(int argc, char **argv)
{
    demi_options *options = demi_options_new();
    if (!options)
        return EXIT_FAILURE;
    demi_options_set(options, DEMI_SPIRV_MINOR, 3);
    demi_options_set(options, DEMI_IMPLICIT_INCLUDES, true);
    demi_options_set(options, DEMI_REFLECT, true);
    demi_options_set_includer(options, find_include, argc > 1 ? argv[1] : "tint * glow(strength)");
    demi_options_set_memory_cap(options, 16 << 20);

    demi_result *result = demi_compile(options, DEMI_STAGE_FRAGMENT, "material.frag", shader, strlen(shader));
    print_diagnostics(result);
    bool is_compiled = demi_result_status(result) == DEMI_OK;
    if (is_compiled) {
        print_module(demi_result_module(result, 0));
        print_requirements(result);
    }
    demi_result_free(result);
    demi_options_free(options);
    return is_compiled ? EXIT_SUCCESS : EXIT_FAILURE;
}
