/* The SPIR-V builder, and the reader on what it builds. */
#include "spirv/builder.h"
#include "fixture.h"
#include "support/spirv_tools.h"

static Builder *start(unsigned version)
{
    static Diagnostics diagnostics;
    static Builder builder;
    diagnostics.arena = test_arena();
    spirv_init(&builder, &diagnostics, version);
    return &builder;
}

START_TEST(equal_declarations_share_an_id)
{
    Builder *b = start(0);
    Id sign = SPIRV_TYPE(b, SpvOpTypeInt, 32, 1), plain = SPIRV_TYPE(b, SpvOpTypeInt, 32, 0);
    ck_assert_uint_ne(sign, plain);
    ck_assert_uint_eq(SPIRV_TYPE(b, SpvOpTypeInt, 32, 1), sign);
    Id seven = SPIRV_CONSTANT(b, SpvOpConstant, sign, 7);
    ck_assert_uint_eq(SPIRV_CONSTANT(b, SpvOpConstant, sign, 7), seven);
    ck_assert_uint_ne(SPIRV_CONSTANT(b, SpvOpConstant, plain, 7), seven);
}

START_TEST(a_variant_keeps_equal_words_apart)
{
    Builder *b = start(0);
    Id element = SPIRV_TYPE(b, SpvOpTypeFloat, 32);
    Id first = spirv_declare(b, false, 4, SPIRV_WORDS(SpvOpTypeRuntimeArray, element));
    ck_assert_uint_ne(spirv_declare(b, false, 16, SPIRV_WORDS(SpvOpTypeRuntimeArray, element)), first);
    ck_assert_uint_eq(spirv_declare(b, false, 4, SPIRV_WORDS(SpvOpTypeRuntimeArray, element)), first);
}

START_TEST(a_set_is_imported_once)
{
    Builder *b = start(0);
    Id first = spirv_import(b, "GLSL.std.450");
    ck_assert_uint_ne(spirv_import(b, "GLSL.std.451"), first);
    ck_assert_uint_eq(spirv_import(b, "GLSL.std.450"), first);
}

START_TEST(strings_are_little_endian_and_terminated)
{
    Builder *b = start(0);
    Words out = {0};
    spirv_add_string(b, &out, "abcd");
    spirv_add_string(b, &out, "\xC3\xA9");
    const uint32_t wanted[] = {0x64636261, 0, 0xA9C3};
    ck_assert_uint_eq(out.count, 3);
    ck_assert_mem_eq(out.items, wanted, sizeof wanted);
}

static void add_id(void *context, const SpirvInstruction *instruction, uint32_t index)
{
    *(uint64_t *)context = *(uint64_t *)context * 100 + instruction->words[index];
}

/* The ids that the last of these instructions uses, as pairs of decimal digits. */
static uint64_t ids_of_last(Builder *b)
{
    SpirvModule module = spirv_module_read(b->arena, spirv_finish(b));
    uint64_t ids = 0;
    spirv_visit_ids(&module, module.end - 1, add_id, &ids);
    return ids;
}

START_TEST(the_reader_tells_ids_from_literals)
{
    Builder *b = start(0);
    SPIRV_EMIT(b, SECTION_FUNCTIONS, SpvOpVectorShuffle, 50, 51, 11, 22, 3, 2);
    ck_assert_uint_eq(ids_of_last(b), 1122);

    b = start(0);
    SPIRV_EMIT(b, SECTION_FUNCTIONS, SpvOpStore, 11, 22, SpvMemoryAccessAligned | SpvMemoryAccessMakePointerAvailable,
               16, 33);
    ck_assert_uint_eq(ids_of_last(b), 112233);

    /* A case's literal is as wide as the selector. */
    b = start(0);
    Id selector = SPIRV_CONSTANT(b, SpvOpUndef, SPIRV_TYPE(b, SpvOpTypeInt, 64, 0));
    SPIRV_EMIT(b, SECTION_FUNCTIONS, SpvOpSwitch, selector, 10, 5, 6, 20, 7, 8, 30);
    ck_assert_uint_eq(ids_of_last(b), selector * 1000000 + 102030);
}

/* A compute shader that adds two halves. Its sections are written out of order. */
static Words small_module(Builder *b)
{
    Id none = SPIRV_TYPE(b, SpvOpTypeVoid), half = SPIRV_TYPE(b, SpvOpTypeFloat, 16), entry = spirv_new_id(b);
    Id signature = SPIRV_TYPE(b, SpvOpTypeFunction, none), one = SPIRV_CONSTANT(b, SpvOpConstant, half, 0x3C00);
    spirv_define(b, SECTION_FUNCTIONS, entry, true, SPIRV_WORDS(SpvOpFunction, none, 0, signature));
    spirv_begin_body(b);
    SPIRV_OP(b, SpvOpFAdd, half, one, one);
    SPIRV_END_BLOCK(b, SpvOpReturn);
    spirv_end_function(b);
    spirv_name(b, entry, "main");
    SPIRV_EMIT(b, SECTION_MODES, SpvOpExecutionMode, entry, SpvExecutionModeLocalSize, 1, 1, 1);
    SPIRV_EMIT(b, SECTION_ENTRY, SpvOpMemoryModel, SpvAddressingModelLogical, SpvMemoryModelGLSL450);
    enum { GL_COMPUTE = 5 };
    spirv_emit_with_string(b, SECTION_ENTRY, SPIRV_WORDS(SpvOpEntryPoint, GL_COMPUTE, entry), "main");
    spirv_require(b, SpvCapabilityShader);
    spirv_require(b, SpvCapabilityStorageBuffer16BitAccess);
    return spirv_finish(b);
}

static void expect_module(unsigned version, const char *environment, bool needs_extension)
{
    Words module = small_module(start(version));
    size_t size = module.count * sizeof *module.items;
    Process verdict = spirv_tools_validate(module.items, size, environment);
    Process listing = spirv_tools_disassemble(module.items, size);
    ck_assert_msg(verdict.status == 0, "%s", verdict.err.text);
    ck_assert_uint_eq(module.items[1], 0x10000 | version << 8);
    ck_assert_ptr_nonnull(strstr(listing.out.text, "OpCapability Float16\n"));
    ck_assert_int_eq(strstr(listing.out.text, "SPV_KHR_16bit_storage") != NULL, needs_extension);
    process_free(&verdict);
    process_free(&listing);
}

START_TEST(a_module_declares_an_extension_only_until_it_is_core)
{
    expect_module(0, "vulkan1.0", true);
    expect_module(3, "vulkan1.1", false);
}

int main(void)
{
    return RUN_TESTS("builder", equal_declarations_share_an_id, a_variant_keeps_equal_words_apart,
                     a_set_is_imported_once, strings_are_little_endian_and_terminated,
                     the_reader_tells_ids_from_literals, a_module_declares_an_extension_only_until_it_is_core);
}
