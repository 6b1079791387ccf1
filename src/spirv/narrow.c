/* One pass notes which narrow scalars each type and value holds. A storage capability allows a variable of them, and
 * loads, stores and conversions. Any other use needs the scalar's arithmetic capability. */
#include "spirv/narrow.h"

/* What a type holds. bfloat16 and the 8-bit floats have capabilities of their own, and count here only for storage. */
enum {
    HALF = 1,
    INT16 = 2,
    INT8 = 4,
    OTHER16 = 8,
    OTHER8 = 16,
    WIDTH16 = HALF | INT16 | OTHER16,
    WIDTH8 = INT8 | OTHER8,
    ALL_NARROW = WIDTH16 | WIDTH8,
};

/* For HALF, INT16 and INT8, in the order of their bits. */
static const uint32_t arithmetic_capabilities[] = {SpvCapabilityFloat16, SpvCapabilityInt16, SpvCapabilityInt8};

typedef struct {
    uint32_t class, for_16_bits, for_8_bits;
} StorageRow;

static const StorageRow storage_rows[] = {
    {SpvStorageClassStorageBuffer, SpvCapabilityStorageBuffer16BitAccess, SpvCapabilityStorageBuffer8BitAccess},
    {SpvStorageClassPhysicalStorageBuffer, SpvCapabilityStorageBuffer16BitAccess, SpvCapabilityStorageBuffer8BitAccess},
    {SpvStorageClassUniform, SpvCapabilityUniformAndStorageBuffer16BitAccess,
     SpvCapabilityUniformAndStorageBuffer8BitAccess},
    {SpvStorageClassPushConstant, SpvCapabilityStoragePushConstant16, SpvCapabilityStoragePushConstant8},
    {SpvStorageClassInput, SpvCapabilityStorageInputOutput16, SpvCapabilityInt8},
    {SpvStorageClassOutput, SpvCapabilityStorageInputOutput16, SpvCapabilityInt8},
    {SpvStorageClassWorkgroup, SpvCapabilityWorkgroupMemoryExplicitLayout16BitAccessKHR,
     SpvCapabilityWorkgroupMemoryExplicitLayout8BitAccessKHR},
};

typedef struct {
    uint8_t holds;   /* of a type, or of a value's type */
    uint8_t pointee; /* the same, through a pointer */
    bool is_aggregate, is_block, is_buffer_block;
} Info;

typedef struct {
    const SpirvModule *module;
    Info *ids;
    Id last_id; /* the latest result, which stands for the place of an instruction that has none */
    Id declarations[COUNT_OF(arithmetic_capabilities)]; /* of the three scalar types */
    unsigned stored;                                    /* what a storage capability lets the module declare */
    unsigned computed;                                  /* what needs its arithmetic capability */
    bool is_kernel;

    Info operands; /* of the instruction in hand, all together */
    NarrowNeeds needs;
} Scan;

/* Id 0 is no id, and takes the place of any that is out of range. */
static Info *info_of(const Scan *scan, Id id)
{
    return &scan->ids[id < scan->module->bound ? id : 0];
}

static void need(Scan *scan, uint32_t capability, Id id)
{
    NarrowNeeds *needs = &scan->needs;
    for (unsigned i = 0; i < needs->count; i++) {
        if (needs->items[i].capability == capability) {
            needs->items[i].id = MIN(needs->items[i].id, id);
            return;
        }
    }
    needs->items[needs->count++] = (NarrowNeed){capability, id};
}

static void need_arithmetic(Scan *scan, unsigned holds)
{
    scan->computed |= holds;
    for (unsigned i = 0; i < COUNT_OF(arithmetic_capabilities); i++)
        if (holds >> i & 1)
            need(scan, arithmetic_capabilities[i], scan->last_id);
}

/* Null if no storage capability covers such a pointer. */
static const StorageRow *find_storage_row(uint32_t class, const Info *pointer)
{
    if (class == SpvStorageClassWorkgroup && !pointer->is_block)
        return NULL;

    for (size_t i = 0; i < COUNT_OF(storage_rows); i++)
        if (storage_rows[i].class == class)
            return &storage_rows[i];
    return NULL;
}

static void need_storage(Scan *scan, uint32_t class, const Info *pointer)
{
    const StorageRow *row = scan->is_kernel ? NULL : find_storage_row(class, pointer);
    if (!row) {
        /* A kernel may keep halves anywhere, so long as it only points at them. */
        bool allows_halves = scan->is_kernel && class != SpvStorageClassFunction;
        need_arithmetic(scan, allows_halves ? pointer->pointee & ~(unsigned)HALF : pointer->pointee);
        return;
    }

    if (pointer->pointee & WIDTH16) {
        need(scan, pointer->is_buffer_block ? SpvCapabilityStorageBuffer16BitAccess : row->for_16_bits, scan->last_id);
        scan->stored |= WIDTH16;
    }
    if (pointer->pointee & WIDTH8) {
        need(scan, row->for_8_bits, scan->last_id);
        scan->stored |= WIDTH8;
    }
}

static void add_operand_info(Scan *scan, const Info *info)
{
    scan->operands.holds |= info->holds;
    scan->operands.is_aggregate |= info->is_aggregate && info->holds;
}

static void add_operand(void *context, const SpirvInstruction *instruction, uint32_t index)
{
    add_operand_info(context, info_of(context, instruction->words[index]));
}

/* Most instructions have nothing narrow. To find that out, every word is first taken for an id, which errs on the safe
 * side and costs far less than reading the operands. */
static void gather_operands(Scan *scan, const SpirvInstruction *instruction)
{
    unsigned holds = 0;
    for (uint32_t i = 1; i < instruction->count; i++)
        holds |= info_of(scan, instruction->words[i])->holds;

    scan->operands = (Info){0};
    if (holds) {
        add_operand_info(scan, info_of(scan, instruction->type));
        spirv_visit_ids(scan->module, instruction, add_operand, scan);
    }
}

static uint8_t scalar_holds(const SpirvInstruction *type)
{
    bool is_integer = type->opcode == SpvOpTypeInt;
    bool has_encoding = type->count > 3;
    switch (spirv_word(type, 2)) {
    case 8:
        return is_integer ? INT8 : OTHER8;
    case 16:
        if (is_integer)
            return INT16;
        return has_encoding ? OTHER16 : HALF;
    default:
        return 0;
    }
}

static void scan_scalar_type(Scan *scan, const SpirvInstruction *instruction, Info *info)
{
    info->holds = scalar_holds(instruction);
    for (unsigned i = 0; i < COUNT_OF(scan->declarations); i++)
        if (info->holds >> i & 1 && !scan->declarations[i])
            scan->declarations[i] = instruction->result;
}

/* False for an instruction that declares none of these types. */
static bool scan_type(Scan *scan, const SpirvInstruction *instruction, Info *info)
{
    const Info *part = info_of(scan, spirv_word(instruction, instruction->opcode == SpvOpTypePointer ? 3 : 2));

    switch (instruction->opcode) {
    case SpvOpTypeInt:
    case SpvOpTypeFloat:
        scan_scalar_type(scan, instruction, info);
        return true;
    case SpvOpTypeVector:
    case SpvOpTypeMatrix:
        info->holds = part->holds;
        return true;
    case SpvOpTypeArray:
    case SpvOpTypeRuntimeArray:
        *info = (Info){part->holds, 0, true, part->is_block, part->is_buffer_block};
        return true;
    case SpvOpTypeStruct:
        info->holds = scan->operands.holds;
        info->is_aggregate = true;
        return true;
    case SpvOpTypePointer:
        *info = (Info){0, part->holds, false, part->is_block, part->is_buffer_block};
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
    if (spirv_is_annotation(opcode) || opcode == SpvOpTypeForwardPointer)
        return ALL_NARROW;
    if (scan->is_kernel || scan->operands.is_aggregate)
        return 0;

    switch (opcode) {
    case SpvOpLoad:
    case SpvOpStore:
    case SpvOpCopyObject:
        return ALL_NARROW;
    case SpvOpFConvert:
        return HALF;
    case SpvOpSConvert:
    case SpvOpUConvert:
        return INT16 | INT8;
    default:
        return 0;
    }
}

static uint32_t pointer_class(const Scan *scan, Id type)
{
    const SpirvInstruction *pointer = spirv_definition(scan->module, type);
    return pointer ? spirv_word(pointer, 2) : SPIRV_NONE;
}

static void scan_instruction(Scan *scan, const SpirvInstruction *instruction)
{
    uint32_t opcode = instruction->opcode, first = spirv_word(instruction, 1);
    Info unused = {0}, *info = &unused;
    if (instruction->result)
        scan->last_id = instruction->result;
    if (instruction->result && instruction->result < scan->module->bound)
        info = info_of(scan, instruction->result);

    scan->is_kernel |= opcode == SpvOpCapability && spirv_capability_implies(first, SpvCapabilityKernel);
    if (opcode == SpvOpDecorate && first) {
        info_of(scan, first)->is_block |= spirv_word(instruction, 2) == SpvDecorationBlock;
        info_of(scan, first)->is_buffer_block |= spirv_word(instruction, 2) == SpvDecorationBufferBlock;
    }

    gather_operands(scan, instruction);
    if (scan_type(scan, instruction, info))
        return;

    if (instruction->type)
        *info = *info_of(scan, instruction->type);
    if (opcode == SpvOpCopyMemory && !scan->is_kernel)
        need_arithmetic(scan, info_of(scan, first)->pointee);
    if (opcode == SpvOpVariable)
        need_storage(scan, spirv_word(instruction, 3), info);
    if (opcode == SpvOpBufferPointerEXT)
        need_storage(scan, pointer_class(scan, instruction->type), info);
    if (scan->operands.holds)
        need_arithmetic(scan, scan->operands.holds & ~allowed_in(scan, opcode));
}

NarrowNeeds spirv_narrow_needs(Arena *arena, const SpirvModule *module)
{
    Scan scan = {.module = module, .ids = ARENA_ARRAY(arena, Info, module->bound)};
    for (const SpirvInstruction *instruction = module->instructions; instruction < module->end; instruction++)
        scan_instruction(&scan, instruction);

    /* Even to declare the type takes some capability. */
    for (unsigned i = 0; i < COUNT_OF(scan.declarations); i++) {
        if (!scan.declarations[i] || (scan.stored | scan.computed) >> i & 1)
            continue;
        bool is_kernel_half = scan.is_kernel && 1U << i == HALF;
        need(&scan, is_kernel_half ? SpvCapabilityFloat16Buffer : arithmetic_capabilities[i], scan.declarations[i]);
    }
    return scan.needs;
}

bool spirv_is_narrow_capability(uint32_t capability)
{
    for (size_t i = 0; i < COUNT_OF(storage_rows); i++)
        if (capability == storage_rows[i].for_16_bits || capability == storage_rows[i].for_8_bits)
            return true;
    for (size_t i = 0; i < COUNT_OF(arithmetic_capabilities); i++)
        if (capability == arithmetic_capabilities[i])
            return true;
    return capability == SpvCapabilityFloat16Buffer;
}
