/* --requirements and --trim on other compilers' modules. spirv-val has the last word on what each one needs. */
#include "listing.h"

#include "support/spirv_tools.h"
#include "support/suite.h"

#include <demi/demi.h>
#include <stdio.h>

#define NEEDLESS ": declared but not needed\n"
#define UNDECLARED ": needed but not declared\n"
#define FLOAT16 "stdin: capability Float16 (shaderFloat16)"
#define PUSH "stdin: capability StoragePushConstant16 (storagePushConstant16)"
#define SHADER "stdin: capability Shader\nstdin: extension SPV_KHR_16bit_storage (VK_KHR_16bit_storage)\n"
#define KERNEL "stdin: capability Addresses\nstdin: capability Kernel\n"
#define BUFFER "stdin: capability Float16Buffer"

typedef struct {
    const char *file, *environment;
} Base;

static const Base shader = {FOLDER "/push_constant.spvasm", "vulkan1.0"}, kernel = {FOLDER "/kernel.spvasm", "spv1.0"};

/* A file with up to two pieces of its text replaced. */
typedef struct {
    const Base *base;
    const char *edits[2][2];
    const char *listing;
} Case;

static const Case cases[] = {
    {&shader, {{0}}, SHADER PUSH "\n" FLOAT16 NEEDLESS},
    {&shader, {{"OpCapability Float16", ""}}, SHADER PUSH "\n"},
    {&shader, {{"; statements", "%sum = OpFAdd %half4 %loaded %loaded"}}, SHADER PUSH "\n" FLOAT16 "\n"},
    {&shader, {{"; statements", "%x = OpCompositeExtract %half %loaded 0"}}, SHADER PUSH "\n" FLOAT16 "\n"},
    {&shader, {{"; statements", "%all = OpLoad %Push %push"}}, SHADER PUSH "\n" FLOAT16 "\n"},
    {&shader, {{"; statements", "%copy = OpCopyObject %half4 %loaded"}}, SHADER PUSH "\n" FLOAT16 NEEDLESS},
    {&shader, {{"; declarations", "%null = OpConstantNull %half4"}}, SHADER PUSH "\n" FLOAT16 "\n"},
    {&shader,
     {{"; declarations", "%to_own = OpTypePointer Private %half\n%own = OpVariable %to_own Private"}},
     SHADER PUSH "\n" FLOAT16 "\n"},
    {&shader,
     {{"; statements", "%sum = OpFAdd %half4 %loaded %loaded"}, {"OpCapability Float16", ""}},
     SHADER PUSH "\n" FLOAT16 UNDECLARED},
    {&shader, {{"OpCapability StoragePushConstant16", ""}}, SHADER PUSH UNDECLARED FLOAT16 "\n"},
    {&shader,
     {{"; capabilities",
       "OpCapability Int8\nOpCapability Int16\nOpCapability StorageInputOutput16\nOpCapability Int64"}},
     SHADER PUSH "\n" FLOAT16 NEEDLESS "stdin: capability Int8 (shaderInt8)" NEEDLESS
                 "stdin: capability Int16 (shaderInt16)" NEEDLESS
                 "stdin: capability StorageInputOutput16 (storageInputOutput16)" NEEDLESS
                 "stdin: capability Int64 (shaderInt64)\n"},
    {&kernel, {{0}}, KERNEL BUFFER "\n"},
    {&kernel, {{"; capabilities", "OpCapability Float16"}}, KERNEL BUFFER "\n" FLOAT16 NEEDLESS},
    {&kernel, {{"; statements", "%h = OpLoad %half %first"}}, KERNEL BUFFER "\n" FLOAT16 UNDECLARED},
    {&kernel,
     {{"; statements", "%h = OpFConvert %half %sum\n%square = OpFMul %half %h %h"}},
     KERNEL BUFFER "\n" FLOAT16 UNDECLARED},
    {&kernel, {{"OpCapability Float16Buffer", ""}}, KERNEL BUFFER UNDECLARED},
    {&kernel, {{"OpCapability Float16Buffer", "OpCapability Float16"}}, KERNEL FLOAT16 "\n"},
};

enum { CASE_COUNT = sizeof cases / sizeof *cases };

static void replace(Captured *text, const char *old, const char *new)
{
    const char *at = strstr(text->text, old);
    ck_assert_msg(at, "no %s", old);
    Captured edited = {.size = text->size - strlen(old) + strlen(new)};
    edited.text = malloc(edited.size + 1);
    sprintf(edited.text, "%.*s%s%s", (int)(at - text->text), text->text, new, at + strlen(old));
    free(text->text);
    *text = edited;
}

static Captured assemble(const Case *test)
{
    Captured text = bytes_of_file(test->base->file);
    for (int i = 0; i < 2 && test->edits[i][0]; i++)
        replace(&text, test->edits[i][0], test->edits[i][1]);
    Process process =
        process_run((const char *[]){SPIRV_AS, "--target-env", "spv1.0", "-o", "-", "-", NULL}, text.text, text.size);
    ck_assert_msg(process.status == 0, "%s", process.err.text);
    free(text.text);
    free(process.err.text);
    return process.out;
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static Process list(Captured module)
{
    return RUN_DEMI(module.text, module.size, "--requirements");
}

static Process trim(Captured module)
{
    return RUN_DEMI(module.text, module.size, "--trim", "-o", "-");
}

START_TEST(capabilities_are_judged)
{
    Captured module = assemble(&cases[_i]);
    expect_lines(list(module), cases[_i].listing);
    free(module.text);
}
END_TEST

/* A capability is an instruction of 8 bytes. */
START_TEST(trimming_removes_the_needless_and_leaves_a_valid_module)
{
    Captured module = assemble(&cases[_i]);
    Process trimmed = trim(module);
    ck_assert_int_eq(trimmed.status, 0);
    ck_assert_uint_eq(trimmed.out.size, module.size - 8 * (size_t)occurrences(cases[_i].listing, NEEDLESS));
    Process listed = list(trimmed.out);
    ck_assert_int_eq(occurrences(listed.out.text, NEEDLESS), 0);
    ck_assert_int_eq(occurrences(listed.out.text, UNDECLARED), occurrences(cases[_i].listing, UNDECLARED));
    Process verdict = spirv_tools_validate(trimmed.out.text, trimmed.out.size, cases[_i].base->environment);
    ck_assert_msg(verdict.status == 0 || strstr(cases[_i].listing, UNDECLARED), "%s", verdict.err.text);
    process_free(&verdict);
    process_free(&listed);
    process_free(&trimmed);
    free(module.text);
}
END_TEST

START_TEST(either_byte_order_is_read)
{
    Captured module = assemble(&cases[0]);
    for (size_t i = 0; i < module.size / 4; i++)
        ((uint32_t *)module.text)[i] = __builtin_bswap32(((uint32_t *)module.text)[i]);
    expect_lines(list(module), cases[0].listing);
    free(module.text);
}
END_TEST

START_TEST(an_unknown_opcode_stops_trimming_but_not_listing)
{
    Captured module = assemble(&(Case){&shader, {{"; statements", "OpNop\n!0x0001FFF0"}}, NULL});
    expect_refusal(trim(module), 2, "unknown opcode 65520");
    Process listed = list(module);
    ck_assert_ptr_nonnull(strstr(listed.err.text, "unknown opcode 65520"));
    expect_lines(listed, SHADER PUSH "\n" FLOAT16 "\n");
    free(module.text);
}
END_TEST

START_TEST(damage_is_named)
{
    static const struct {
        int word;
        uint32_t value;
        const char *message;
    } damages[] = {
        {0, 0x72657623, "is not a SPIR-V module"},       {1, 0x00090000, "its header is wrong"},
        {3, 0xFFFFFFFF, "its header is wrong"},          {3, 4, "an id is out of range"},
        {5, 0x00000011, "an instruction has no length"}, {5, 0xFFFF0011, "it is truncated"},
    };
    for (size_t i = 0; i < sizeof damages / sizeof *damages; i++) {
        Captured module = assemble(&cases[0]);
        ((uint32_t *)module.text)[damages[i].word] = damages[i].value;
        expect_refusal(list(module), 2, damages[i].message);
        expect_refusal(trim(module), 2, damages[i].message);
        free(module.text);
    }
}
END_TEST

/* Whether the library refuses the bytes. It must give a module or an error, and not both. */
static bool is_refused(const char *bytes, size_t size)
{
    char *copy = memcpy(malloc(size + !size), bytes, size); /* so that a sanitizer sees a read past the end */
    demi_options *options = demi_options_new();
    demi_options_set(options, DEMI_REFLECT, true);
    demi_result *result = demi_trim(options, "module", copy, size);
    bool has_failed = demi_result_status(result) != DEMI_OK;
    if (has_failed != !demi_result_words(result, &(size_t){0}) || (has_failed && !demi_result_diagnostic(result, 0)))
        ck_abort_msg("the result is at odds with its status");
    demi_result_free(result);
    demi_options_free(options);
    free(copy);
    return has_failed;
}

START_TEST(every_truncation_is_refused)
{
    Captured module = assemble(&(Case){.base = _i ? &kernel : &shader});
    ck_assert(!is_refused(module.text, module.size));
    for (size_t size = 0; size < module.size; size++)
        ck_assert_msg(is_refused(module.text, size), "%zu of %zu bytes were accepted", size, module.size);
    free(module.text);
}
END_TEST

START_TEST(a_library_needs_no_entry_point)
{
    const char *entry_point = "OpEntryPoint Kernel %main \"twice\"";
    Captured library =
        assemble(&(Case){&kernel, {{entry_point, ""}, {"; capabilities", "OpCapability Linkage"}}, NULL});
    Captured program = assemble(&(Case){&kernel, {{entry_point, ""}}, NULL});
    ck_assert(!is_refused(library.text, library.size));
    ck_assert(is_refused(program.text, program.size));
    free(library.text);
    free(program.text);
}
END_TEST

/* Many flips leave another well-formed module. */
START_TEST(no_flipped_bit_breaks_the_reader)
{
    Captured module = assemble(&(Case){.base = _i ? &kernel : &shader});
    size_t refusals = 0;
    for (size_t bit = 0; bit < 8 * module.size; bit++) {
        ((unsigned char *)module.text)[bit / 8] ^= 1U << bit % 8;
        refusals += is_refused(module.text, module.size);
        ((unsigned char *)module.text)[bit / 8] ^= 1U << bit % 8;
    }
    ck_assert_uint_gt(refusals, 4 * module.size);
    free(module.text);
}
END_TEST

int main(void)
{
    Suite *suite = suite_create("modules");
    TCase *all = tcase_create("modules");
    tcase_set_timeout(all, 0);
    tcase_add_loop_test(all, capabilities_are_judged, 0, CASE_COUNT);
    tcase_add_loop_test(all, trimming_removes_the_needless_and_leaves_a_valid_module, 0, CASE_COUNT);
    tcase_add_test(all, either_byte_order_is_read);
    tcase_add_test(all, an_unknown_opcode_stops_trimming_but_not_listing);
    tcase_add_test(all, damage_is_named);
    tcase_add_test(all, a_library_needs_no_entry_point);
    tcase_add_loop_test(all, every_truncation_is_refused, 0, 2);
    tcase_add_loop_test(all, no_flipped_bit_breaks_the_reader, 0, 2);
    suite_add_tcase(suite, all);
    return run_suite(suite);
}
