/* The two ways in which a module reports a fault of --half-check: by debugPrintfEXT, or into a storage buffer. */
#include "halves/check.h"

#include "demi/demi.h"

enum { RECORD_WORDS = sizeof(demi_half_record) / sizeof(uint32_t), DEBUG_PRINTF = 1 };

#define WORD_OF(member) (offsetof(demi_half_record, member) / sizeof(uint32_t))

static const char fault_texts[FAULT_COUNT][40] = {[FAULT_OVERFLOW] = "a half overflows to infinity",
                                                  [FAULT_FLUSH] = "a nonzero half is flushed to zero",
                                                  [FAULT_NAN] = "a half becomes NaN"};

/* The file's name is a part of the format, so it must hold no conversion of its own. */
static void print(Builder *b, const CheckedFile *file, Id line, HalfFault fault)
{
    Text format = {.arena = b->arena};
    for (const char *next = file->name; *next; next++)
        text_format(&format, *next == '%' ? "%%%%" : "%c", *next);
    text_format(&format, ":%%u: %s", fault_texts[fault]);

    spirv_require_extension(b, "SPV_KHR_non_semantic_info", 6);
    SPIRV_OP(b, SpvOpExtInst, SPIRV_TYPE(b, SpvOpTypeVoid), spirv_import(b, "NonSemantic.DebugPrintf"), DEBUG_PRINTF,
             spirv_string(b, text_string(&format)), line);
}

static uint32_t buffer_class(const Builder *b)
{
    return b->version < 3 ? SpvStorageClassUniform : SpvStorageClassStorageBuffer;
}

static uint32_t binding_after_all(const SpirvModule *module)
{
    uint32_t binding = 0;
    for (const SpirvInstruction *next = module->instructions; next < module->code; next++)
        if (next->opcode == SpvOpDecorate && spirv_word(next, 2) == SpvDecorationBinding)
            binding = MAX(binding, spirv_word(next, 3) + 1);
    return binding;
}

void report_declare_buffer(Checks *checks)
{
    Builder *b = checks->rewriter->b;
    Id uint = emit_uint_type(b, 1), length = emit_uint(b, checks->site_count * FAULT_COUNT * RECORD_WORDS);
    Id array = spirv_new_id(b), block = spirv_new_id(b);
    SPIRV_EMIT(b, SECTION_GLOBALS, SpvOpTypeArray, array, uint, length);
    SPIRV_EMIT(b, SECTION_GLOBALS, SpvOpTypeStruct, block, array);
    SPIRV_DECORATE(b, array, SpvDecorationArrayStride, sizeof(uint32_t));
    SPIRV_DECORATE(b, block, b->version < 3 ? SpvDecorationBufferBlock : SpvDecorationBlock);
    SPIRV_EMIT(b, SECTION_DECORATIONS, SpvOpMemberDecorate, block, 0, SpvDecorationOffset, 0);

    Id pointer = SPIRV_TYPE(b, SpvOpTypePointer, buffer_class(b), block);
    checks->records = spirv_new_id(b);
    SPIRV_EMIT(b, SECTION_GLOBALS, SpvOpVariable, pointer, checks->records, buffer_class(b));
    SPIRV_DECORATE(b, checks->records, SpvDecorationDescriptorSet, 0);
    SPIRV_DECORATE(b, checks->records, SpvDecorationBinding, binding_after_all(&checks->rewriter->module));
    rewriter_add_to_interface(checks->rewriter, checks->records);

    /* A program finds the buffer by this name, so it stays even if all others are left out. */
    spirv_emit_with_string(b, SECTION_NAMES, SPIRV_WORDS(SpvOpName, checks->records), DEMI_HALF_RECORDS);
}

static Id word_of_record(const Checks *checks, Id first, size_t word)
{
    Builder *b = checks->rewriter->b;
    Id uint = emit_uint_type(b, 1);
    Id index = SPIRV_OP(b, SpvOpIAdd, uint, first, emit_uint(b, (uint32_t)word));
    return SPIRV_OP(b, SpvOpAccessChain, SPIRV_TYPE(b, SpvOpTypePointer, buffer_class(b), uint), checks->records,
                    emit_uint(b, 0), index);
}

static void store_name(const Checks *checks, Id first, const char *name)
{
    Builder *b = checks->rewriter->b;
    size_t room = sizeof((demi_half_record){0}.file) - 1, length = strlen(name);
    Words words = {0};
    spirv_add_string(b, &words, name + (length > room ? length - room : 0));
    for (uint32_t i = 0; i < words.count; i++)
        SPIRV_DO(b, SpvOpStore, word_of_record(checks, first, WORD_OF(file) + i), emit_uint(b, words.items[i]));
}

static void store_example(const Checks *checks, Id first, const Id *parameters)
{
    Builder *b = checks->rewriter->b;
    SPIRV_DO(b, SpvOpStore, word_of_record(checks, first, WORD_OF(line)), parameters[CHECK_LINE]);
    SPIRV_DO(b, SpvOpStore, word_of_record(checks, first, WORD_OF(operand_sizes)), parameters[CHECK_SIZES]);

    for (unsigned i = 0; i < 4 * MOST_CHECKED_OPERANDS; i++) {
        Id lane = SPIRV_OP(b, SpvOpCompositeExtract, emit_float_type(b, 1), parameters[CHECK_OPERANDS + i / 4], i % 4);
        Id bits = SPIRV_OP(b, SpvOpBitcast, emit_uint_type(b, 1), lane);
        SPIRV_DO(b, SpvOpStore, word_of_record(checks, first, WORD_OF(operands) + i), bits);
    }
}

/* Each invocation counts, and the first also fills in the rest. */
static void record(const Checks *checks, const CheckedFile *file, const Id *parameters, HalfFault fault)
{
    Builder *b = checks->rewriter->b;
    Id uint = emit_uint_type(b, 1);
    Id of_site = SPIRV_OP(b, SpvOpIMul, uint, parameters[CHECK_SITE], emit_uint(b, FAULT_COUNT * RECORD_WORDS));
    Id first = SPIRV_OP(b, SpvOpIAdd, uint, of_site, emit_uint(b, fault * RECORD_WORDS));

    /* Under the Vulkan memory model, the scope of the device would need a feature of its own. */
    uint32_t scope = spirv_has_capability(b, SpvCapabilityVulkanMemoryModel) ? SpvScopeQueueFamily : SpvScopeDevice;
    Id earlier = SPIRV_OP(b, SpvOpAtomicIAdd, uint, word_of_record(checks, first, WORD_OF(count)), emit_uint(b, scope),
                          emit_uint(b, 0), emit_uint(b, 1));

    Id merge = emit_if(b, SPIRV_OP(b, SpvOpIEqual, emit_bool_type(b, 1), earlier, emit_uint(b, 0)));
    SPIRV_DO(b, SpvOpStore, word_of_record(checks, first, WORD_OF(fault)), emit_uint(b, fault));
    store_name(checks, first, file->name);
    store_example(checks, first, parameters);
    emit_end_if(b, merge);
}

void report_emit(const Checks *checks, const CheckedFile *file, const Id *parameters, HalfFault fault)
{
    if (checks->options->check == CHECK_BY_PRINTING)
        print(checks->rewriter->b, file, parameters[CHECK_LINE], fault);
    else
        record(checks, file, parameters, fault);
}
