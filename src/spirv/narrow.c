#include "spirv/narrow.h"

#include "spirv/reader.h"

/* What a type holds. bfloat16 and the 8-bit floats have capabilities of their own, and count here only for storage. */
enum {
    HALF = 1,
    INT16 = 2,
    INT8 = 4,
    OTHER16 = 8,
    OTHER8 = 16,
    WIDTH16 = HALF | INT16 | OTHER16,
    WIDTH8 = INT8 | OTHER8
};

typedef struct {
    uint8_t holds;   /* of a type, or of a value's type */
    uint8_t pointee; /* the same, through a pointer */
    bool is_aggregate, is_block, is_buffer_block;
} Info;

typedef struct {
    Info *ids;
    uint32_t bound;
    uint32_t last_id;      /* the latest result, which stands for the place of an instruction that has none */
    uint32_t first_ids[3]; /* the declarations of HALF, INT16 and INT8 */
    unsigned stored;       /* what a storage capability lets the module declare */
    unsigned computed;     /* what needs its arithmetic capability */
    bool is_kernel;

    Info operands;
    NarrowNeeds needs;
} Scan;

static const uint32_t arithmetic_capabilities[] = {SpvCapabilityFloat16, SpvCapabilityInt16, SpvCapabilityInt8};

/* Id 0 is no id, and takes the place of any that is out of range. */
static Info *info_of(const Scan *scan, uint32_t id)
{
    return &scan->ids[id < scan->bound ? id : 0];
}

static void need(Scan *scan, uint32_t capability, uint32_t id)
{
    NarrowNeeds *needs = &scan->needs;
    for (unsigned i = 0; i < needs->count; i++) {
        if (needs->items[i].capability == capability) {
            needs->items[i].id = MIN(needs->items[i].id, id);
            return;
        }
    }
    needs->items[needs->count].capability = capability;
    needs->items[needs->count++].id = id;
}

static void need_arithmetic(Scan *scan, unsigned holds)
{
    scan->computed |= holds;
    for (unsigned i = 0; i < COUNT_OF(arithmetic_capabilities); i++)
        if (holds >> i & 1)
            need(scan, arithmetic_capabilities[i], scan->last_id);
}

static void need_storage(Scan *scan, uint32_t class, const Info *pointer)
{
    static const uint32_t rows[][3] = {
        {SpvStorageClassStorageBuffer, SpvCapabilityStorageBuffer16BitAccess, SpvCapabilityStorageBuffer8BitAccess},
        {SpvStorageClassPhysicalStorageBuffer, SpvCapabilityStorageBuffer16BitAccess,
         SpvCapabilityStorageBuffer8BitAccess},
        {SpvStorageClassUniform, SpvCapabilityUniformAndStorageBuffer16BitAccess,
         SpvCapabilityUniformAndStorageBuffer8BitAccess},
        {SpvStorageClassPushConstant, SpvCapabilityStoragePushConstant16, SpvCapabilityStoragePushConstant8},
        {SpvStorageClassInput, SpvCapabilityStorageInputOutput16, SpvCapabilityInt8},
        {SpvStorageClassOutput, SpvCapabilityStorageInputOutput16, SpvCapabilityInt8},
        {SpvStorageClassWorkgroup, SpvCapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR,
         SpvCapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR},
    };
    for (size_t i = 0; i < COUNT_OF(rows) && !scan->is_kernel; i++) {
        if (rows[i][0] != class || (class == SpvStorageClassWorkgroup && !pointer->is_block))
            continue;
        if (pointer->pointee & WIDTH16)
            need(scan, rows[pointer->is_buffer_block ? 0 : i][1], scan->last_id);
        if (pointer->pointee & WIDTH8)
            need(scan, rows[i][2], scan->last_id);
        scan->stored |= (pointer->pointee & WIDTH16 ? WIDTH16 : 0U) | (pointer->pointee & WIDTH8 ? WIDTH8 : 0U);
        return;
    }
    /* A kernel may keep halves anywhere, so long as it only points at them. */
    need_arithmetic(scan,
                    pointer->pointee & (scan->is_kernel && class != SpvStorageClassFunction ? ~(unsigned)HALF : ~0U));
}

static void add_operand(void *context, uint32_t id)
{
    Scan *scan = context;
    const Info *info = info_of(scan, id);
    scan->operands.holds |= info->holds;
    scan->operands.is_aggregate |= info->is_aggregate && info->holds;
}

/* Takes every word for an id, which errs on the safe side and costs far less than reading the operands. */
static bool may_have_narrow_operand(const Scan *scan, const SpirvInstruction *instruction)
{
    unsigned holds = 0;
    for (uint32_t i = 1; i < instruction->count; i++)
        holds |= info_of(scan, instruction->words[i])->holds;
    return holds != 0;
}

static void scan_scalar_type(Scan *scan, const SpirvInstruction *instruction, Info *info)
{
    uint32_t width = spirv_word(instruction, 2);
    if (instruction->opcode == SpvOpTypeInt)
        info->holds = width == 16 ? INT16 : width == 8 ? INT8 : 0;
    else
        info->holds = width == 16 ? (instruction->count > 3 ? OTHER16 : HALF) : width == 8 ? OTHER8 : 0;
    for (unsigned i = 0; i < COUNT_OF(scan->first_ids); i++)
        if (info->holds >> i & 1 && !scan->first_ids[i])
            scan->first_ids[i] = instruction->result;
}

/* False for an instruction that declares none of these types. */
static bool scan_type(Scan *scan, const SpirvInstruction *instruction, Info *info)
{
    const Info *element = info_of(scan, spirv_word(instruction, instruction->opcode == SpvOpTypePointer ? 3 : 2));
    switch (instruction->opcode) {
    case SpvOpTypeInt:
    case SpvOpTypeFloat:
        scan_scalar_type(scan, instruction, info);
        return true;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
        info->holds = element->holds;
        return true;
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
        *info = (Info){element->holds, 0, true, element->is_block, element->is_buffer_block};
        return true;
    case SpvOpTypeStruct:
        info->holds = scan->operands.holds;
        return info->is_aggregate = true;
    case SpvOpTypePointer:
        *info = (Info){0, element->holds, false, element->is_block, element->is_buffer_block};
        if (spirv_word(instruction, 2) == SpvStorageClassPhysicalStorageBuffer)
            need_storage(scan, SpvStorageClassPhysicalStorageBuffer, info);
        return true;
    default:
        return false;
    }
}

/* What an instruction may handle with a storage capability alone. */
static unsigned allowed_in(const Scan *scan, uint32_t opcode)
{
    if (opcode == SpvOpName || opcode == SpvOpMemberName || opcode == SpvOpDecorate || opcode == SpvOpMemberDecorate ||
        opcode == SpvOpTypeForwardPointer)
        return ~0U;
    if (scan->is_kernel || scan->operands.is_aggregate)
        return 0;
    if (opcode == SpvOpLoad || opcode == SpvOpStore || opcode == SpvOpCopyObject)
        return ~0U;
    return opcode == SpvOpFConvert ? HALF : opcode == SpvOpSConvert || opcode == SpvOpUConvert ? INT16 | INT8 : 0;
}

static void scan_instruction(Scan *scan, const SpirvInstruction *instruction)
{
    Info unused = {0}, *info = instruction->result && instruction->result < scan->bound
                                   ? info_of(scan, instruction->result)
                                   : &unused;
    uint32_t opcode = instruction->opcode, first = spirv_word(instruction, 1);
    scan->last_id = instruction->result ? instruction->result : scan->last_id;
    scan->operands = (Info){0};
    if (may_have_narrow_operand(scan, instruction)) {
        add_operand(scan, instruction->type);
        spirv_visit_ids(instruction, add_operand, scan);
    }
    scan->is_kernel |= opcode == SpvOpCapability && spirv_capability_implies(first, SpvCapabilityKernel);
    if (opcode == SpvOpDecorate && first) {
        info_of(scan, first)->is_block |= spirv_word(instruction, 2) == SpvDecorationBlock;
        info_of(scan, first)->is_buffer_block |= spirv_word(instruction, 2) == SpvDecorationBufferBlock;
    }
    if (scan_type(scan, instruction, info))
        return;
    if (instruction->type)
        *info = *info_of(scan, instruction->type);
    if (opcode == SpvOpCopyMemory)
        need_arithmetic(scan, scan->is_kernel ? 0 : info_of(scan, first)->pointee);
    if (opcode == SpvOpVariable)
        need_storage(scan, spirv_word(instruction, 3), info);
    if (scan->operands.holds)
        need_arithmetic(scan, scan->operands.holds & ~allowed_in(scan, opcode));
}

NarrowNeeds spirv_narrow_needs(Arena *arena, const uint32_t *words, size_t count, uint32_t bound)
{
    Scan scan = {.ids = ARENA_ARRAY(arena, Info, MAX(bound, 1)), .bound = bound};
    for (const uint32_t *next = words; next < words + count; next += *next >> 16) {
        SpirvInstruction instruction = spirv_decode(next);
        scan_instruction(&scan, &instruction);
    }
    for (unsigned i = 0; i < COUNT_OF(scan.first_ids); i++)
        if (scan.first_ids[i] && !(scan.stored >> i & 1) && !(scan.computed >> i & 1))
            need(&scan, scan.is_kernel && 1U << i == HALF ? SpvCapabilityFloat16Buffer : arithmetic_capabilities[i],
                 scan.first_ids[i]);
    return scan.needs;
}
