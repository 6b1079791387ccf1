/* --requirements and --deny on GLSL. */
#include "listing.h"

#include "support/suite.h"

static const char everything[] = "#version 460\n"
                                 "#extension GL_EXT_shader_explicit_arithmetic_types : require\n"
                                 "layout(push_constant) uniform Push { float16_t gain; };\n"
                                 "layout(binding = 0) uniform Table { f16vec4 bias; };\n"
                                 "layout(binding = 1) buffer Counts { uint8_t count; };\n"
                                 "layout(location = 0) out f16vec4 colour;\n"
                                 "void main() {\n"
                                 "    colour = bias;\n"
                                 "    colour.a = gain * gain;\n"
                                 "    count++;\n"
                                 "    colour.r = float16_t(double(gl_FragCoord.x) / 3.0lf);\n"
                                 "    colour.g = gain + gain;\n"
                                 "}\n";

static const char storing[] = "#version 460\n"
                              "#extension GL_EXT_shader_explicit_arithmetic_types : require\n"
                              "layout(binding = 0) buffer Data { f16vec4 v; };\n"
                              "float16_t uncalled(float16_t x) { return x * x; }\n"
                              "void main() { v = f16vec4(vec4(v).wzyx * 2.0); }\n";

#define WRITABLE(line) "stdin:" line ": a buffer or image that is not readonly (fragmentStoresAndAtomics)\n"
#define RUN_ON(source, ...) RUN_DEMI(source, strlen(source), "-S", "frag", __VA_ARGS__)

START_TEST(each_requirement_has_its_feature_and_first_line)
{
    expect_lines(RUN_ON(everything, "--requirements"),
                 "stdin:7: capability Shader\n"
                 "stdin:3: capability StoragePushConstant16 (storagePushConstant16)\n"
                 "stdin:3: extension SPV_KHR_16bit_storage (VK_KHR_16bit_storage)\n"
                 "stdin:4: capability UniformAndStorageBuffer16BitAccess (uniformAndStorageBuffer16BitAccess)\n"
                 "stdin:5: capability UniformAndStorageBuffer8BitAccess (uniformAndStorageBuffer8BitAccess)\n"
                 "stdin:5: extension SPV_KHR_8bit_storage (VK_KHR_8bit_storage)\n"
                 "stdin:6: capability StorageInputOutput16 (storageInputOutput16)\n"
                 "stdin:9: capability Float16 (shaderFloat16)\n"
                 "stdin:10: capability Int8 (shaderInt8)\n"
                 "stdin:11: capability Float64 (shaderFloat64)\n" WRITABLE("5"));
}
END_TEST

START_TEST(storing_needs_no_arithmetic_and_later_versions_no_extension)
{
    expect_lines(RUN_ON(storing, "--requirements", "--target-env", "vulkan1.1"),
                 "stdin:5: capability Shader\n"
                 "stdin:3: capability StorageBuffer16BitAccess (storageBuffer16BitAccess)\n"
                 "stdin: SPIR-V 1.3 (VK_VERSION_1_1)\n" WRITABLE("3"));
}
END_TEST

START_TEST(float_controls_are_requirements)
{
    expect_lines(
        RUN_ON(storing, "--requirements", "--target-env", "vulkan1.2", "--half-rounding=zero", "--half-denormals=keep"),
        "stdin:5: capability Shader\n"
        "stdin:3: capability StorageBuffer16BitAccess (storageBuffer16BitAccess)\n"
        "stdin:3: capability RoundingModeRTZ (shaderRoundingModeRTZFloat16)\n"
        "stdin:3: capability DenormPreserve (shaderDenormPreserveFloat16)\n"
        "stdin: SPIR-V 1.5 (VK_VERSION_1_2)\n" WRITABLE("3"));
}
END_TEST

START_TEST(denial_is_an_error_on_the_first_line)
{
    static const char *const denials[][2] = {
        {"Float16", "stdin:9:"},
        {"Float64", "stdin:11:"},
        {"StoragePushConstant16", "stdin:3:"},
        {"StorageBuffer16BitAccess", "stdin:4:"}, /* which the uniform block's capability implies */
        {"SPV_KHR_8bit_storage", "stdin:5:"},
    };
    for (size_t i = 0; i < sizeof denials / sizeof *denials; i++) {
        Process process = RUN_ON(everything, "-V", "-o", "-", "--deny", denials[i][0]);
        ck_assert_msg(strstr(process.err.text, denials[i][0]), "%s", process.err.text);
        expect_refusal(process, 2, denials[i][1]);
    }
}
END_TEST

START_TEST(denying_what_is_not_needed_changes_nothing)
{
    Process plain = RUN_ON(storing, "-V", "-o", "-"), denied = RUN_ON(storing, "-V", "-o", "-", "--deny", "Float16");
    ck_assert_int_eq(denied.status, 0);
    ck_assert_uint_gt(denied.out.size, 0);
    ck_assert_uint_eq(denied.out.size, plain.out.size);
    ck_assert(memcmp(denied.out.text, plain.out.text, plain.out.size) == 0);
    process_free(&plain);
    process_free(&denied);
}
END_TEST

START_TEST(a_misspelt_denial_is_a_usage_error)
{
    expect_refusal(RUN_ON(storing, "-V", "-o", "-", "--deny", "Flaot16"), 1, "Flaot16");
}
END_TEST

START_TEST(demi_finds_nothing_to_trim_in_its_own_modules)
{
    const char *const sources[] = {everything, storing};
    for (int i = 0; i < 2; i++) {
        Process module = RUN_ON(sources[i], "-V", "-o", "-");
        Process trimmed = RUN_DEMI(module.out.text, module.out.size, "--trim", "-o", "-");
        ck_assert_int_eq(trimmed.status, 0);
        ck_assert_uint_eq(trimmed.out.size, module.out.size);
        process_free(&module);
        process_free(&trimmed);
    }
}
END_TEST

int main(void)
{
    return RUN_TESTS("sources", each_requirement_has_its_feature_and_first_line,
                     storing_needs_no_arithmetic_and_later_versions_no_extension, float_controls_are_requirements,
                     denial_is_an_error_on_the_first_line, denying_what_is_not_needed_changes_nothing,
                     a_misspelt_denial_is_a_usage_error, demi_finds_nothing_to_trim_in_its_own_modules);
}
