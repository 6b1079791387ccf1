/* A libshaderc that is loaded at run time, so that one program can hold both demi's and the real one. */
#ifndef DEMI_TESTS_SHADERC_LIBRARY_H
#define DEMI_TESTS_SHADERC_LIBRARY_H

#include <shaderc/shaderc.h>

/* All of the interface: the names that follow shaderc_, and then those that follow shaderc_compile_options_. */
/* clang-format off */
#define LIBRARY_FUNCTIONS(X) \
    X(compiler_initialize) X(compiler_release) X(compile_into_spv) X(compile_into_spv_assembly) \
    X(compile_into_preprocessed_text) X(assemble_into_spv) X(result_release) X(result_get_length) \
    X(result_get_num_warnings) X(result_get_num_errors) X(result_get_compilation_status) X(result_get_bytes) \
    X(result_get_error_message) X(get_spv_version) X(parse_version_profile)
#define OPTION_FUNCTIONS(X) \
    X(initialize) X(clone) X(release) X(add_macro_definition) X(set_source_language) X(set_generate_debug_info) \
    X(set_optimization_level) X(set_forced_version_profile) X(set_include_callbacks) X(set_suppress_warnings) \
    X(set_target_env) X(set_target_spirv) X(set_warnings_as_errors) X(set_limit) X(set_auto_bind_uniforms) \
    X(set_auto_combined_image_sampler) X(set_hlsl_io_mapping) X(set_hlsl_offsets) X(set_binding_base) \
    X(set_binding_base_for_stage) X(set_preserve_bindings) X(set_max_id_bound) X(set_auto_map_locations) \
    X(set_hlsl_register_set_and_binding_for_stage) X(set_hlsl_register_set_and_binding) X(set_hlsl_functionality1) \
    X(set_hlsl_16bit_types) X(set_vulkan_rules_relaxed) X(set_invert_y) X(set_nan_clamp)
/* clang-format on */

/* NOLINTBEGIN(bugprone-macro-parentheses): the argument is a member's name */
#define LIBRARY_MEMBER(name) __typeof__(shaderc_##name) *name;
#define OPTION_MEMBER(name) __typeof__(shaderc_compile_options_##name) *name;
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct {
    LIBRARY_FUNCTIONS(LIBRARY_MEMBER)
    struct {
        OPTION_FUNCTIONS(OPTION_MEMBER)
    } options;
} Library;

/* Ends the process if the file cannot be loaded, or lacks a function. */
Library library_load(const char *path);

#endif
