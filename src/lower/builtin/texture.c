/* Sampling, fetching, gathering, and reading and writing images. One hook serves them all: the row says which kind of
 * access it is, and the parameters' names say what each argument is for. */
#include "lower/builtin/internal.h"
#include "lower/composite.h"
#include "lower/constant.h"
#include "lower/convert.h"
#include "lower/expression.h"
#include "lower/image_argument.h"
#include "lower/image_type.h"
#include "lower/memory.h"
#include "lower/memory_model.h"

/* What an argument is for, in the order that the instruction takes its operands. */
typedef enum {
    SLOT_COORDINATE,
    SLOT_REFERENCE,   /* the depth that a shadow sampler compares with */
    SLOT_COMPONENT,   /* the one that is gathered */
    SLOT_DATA,        /* the texel that is written */
    SLOT_GRANULARITY, /* of a footprint */
    SLOT_COARSE,

    /* The rest follow the Image Operands mask. */
    SLOT_BIAS,
    SLOT_LOD,
    SLOT_DPDX,
    SLOT_DPDY,
    SLOT_OFFSET,
    SLOT_OFFSETS,
    SLOT_SAMPLE,
    SLOT_LOD_CLAMP,

    SLOT_COUNT,
    FIRST_MASKED_SLOT = SLOT_BIAS
} Slot;

static const struct {
    KnownId parameter; /* its name in the tables */
    uint32_t mask_bit;
} slots[SLOT_COUNT] = {
    [SLOT_COORDINATE] = {KNOWN_P, 0},
    [SLOT_REFERENCE] = {KNOWN_COMPARE, 0},
    [SLOT_COMPONENT] = {KNOWN_COMP, 0},
    [SLOT_DATA] = {KNOWN_DATA, 0},
    [SLOT_GRANULARITY] = {KNOWN_GRANULARITY, 0},
    [SLOT_COARSE] = {KNOWN_COARSE, 0},
    [SLOT_BIAS] = {KNOWN_BIAS, SpvImageOperandsBias},
    [SLOT_LOD] = {KNOWN_LOD, SpvImageOperandsLod},
    [SLOT_DPDX] = {KNOWN_DPDX, SpvImageOperandsGrad},
    [SLOT_DPDY] = {KNOWN_DPDY, SpvImageOperandsGrad},
    [SLOT_OFFSET] = {KNOWN_OFFSET, SpvImageOperandsOffset},
    [SLOT_OFFSETS] = {KNOWN_OFFSETS, SpvImageOperandsConstOffsets},
    [SLOT_SAMPLE] = {KNOWN_SAMPLE, SpvImageOperandsSample},
    [SLOT_LOD_CLAMP] = {KNOWN_LODCLAMP, SpvImageOperandsMinLod},
};

typedef struct {
    const Expr *call;
    LoweringId kind;
    const Type *type; /* the image's */
    ImageArgument image;
    Id image_id;
    Id operands[SLOT_COUNT]; /* 0 for those that the call lacks */
    const Type *coordinate_type;
    bool has_constant_offset;
    bool is_sparse; /* the call returns a residency code, and stores the texel */
    Place output;   /* where it stores that texel, or a footprint */
} Access;

static bool has_explicit_level(const Access *access)
{
    return access->operands[SLOT_LOD] || access->operands[SLOT_DPDX];
}

/* Evaluating the arguments */

/* Each parameter of these functions, but the image and an `out` one, must have one of the names in `slots`. */
static Slot slot_of(KnownId parameter)
{
    Slot slot = 0;
    while (slot + 1 < SLOT_COUNT && slots[slot].parameter != parameter)
        slot++;

    assert(slots[slot].parameter == parameter);
    return slot;
}

/* Halves become floats, except that data for an image of halves stays as it is. */
static const Type *operand_type(Lowerer *l, const Access *access, Slot slot, const Type *type)
{
    if (type->scalar != SCALAR_HALF)
        return type;
    return type_with_scalar(l->types, type, slot == SLOT_DATA ? lower_texel_scalar(l, access->type) : SCALAR_FLOAT);
}

static void evaluate_operand(Lowerer *l, Access *access, Slot slot, const Expr *argument)
{
    /* SPIR-V wants these as constants, so an expression of specialization constants is not computed in the function. */
    bool prefers_constant = slot == SLOT_OFFSET || slot == SLOT_OFFSETS || slot == SLOT_COMPONENT;
    if (prefers_constant && expr_is_constant_or_specialization(argument)) {
        access->has_constant_offset |= slot == SLOT_OFFSET;
        access->operands[slot] = lower_constant(l, argument);
        return;
    }

    const Type *type = operand_type(l, access, slot, argument->type);
    access->operands[slot] = lower_convert(l, lower_operand(l, argument), type);
    if (slot == SLOT_COORDINATE)
        access->coordinate_type = type;
}

static void evaluate_arguments(Lowerer *l, Access *access)
{
    const Expr *call = access->call;
    const BuiltinParameter *parameters = &builtin_parameters[call->builtin->parameters.first];
    access->image = lower_image_argument(l, call->operands[0]);

    for (uint32_t i = 1; i < call->count; i++) {
        if (parameters[i].passing == PASS_OUT) {
            access->is_sparse = parameters[i].name == KNOWN_TEXEL;
            access->output = lower_place(l, call->operands[i]);
        } else {
            evaluate_operand(l, access, slot_of((KnownId)parameters[i].name), call->operands[i]);
        }
    }

    access->image_id = lower_image_value(l, &access->image);
}

/* Making explicit what GLSL packs together or leaves out */

/* GLSL packs the depth reference into the coordinate, and may leave a gap before a projection's divisor. */
static void split_coordinate(Lowerer *l, Access *access)
{
    enum { PROJECTED_REFERENCE = 2 };
    Operand coordinate = {access->coordinate_type, access->operands[SLOT_COORDINATE]};
    uint8_t last = (uint8_t)(coordinate.type->rows - 1);
    bool is_projected = access->kind == LOWERING_PROJECT;

    if ((access->type->traits & IMAGE_SHADOW) && !access->operands[SLOT_REFERENCE])
        access->operands[SLOT_REFERENCE] = lower_extract(l, coordinate, is_projected ? PROJECTED_REFERENCE : last);

    /* SPIR-V wants the divisor right after the location. */
    uint8_t size = (uint8_t)image_size(access->type->traits, SIZE_LOCATION);
    if (is_projected && last != size) {
        Swizzle picked = {(uint8_t)(size + 1), {0, 1, 2}};
        picked.components[size] = last;
        access->operands[SLOT_COORDINATE] = lower_swizzle(l, coordinate, picked);
    }
}

/* For a stage without derivatives. SPIR-V allows no Lod operand on a rectangle, but gradients of zero say the same. */
static void choose_base_level(Lowerer *l, Access *access)
{
    if (access->type->traits & IMAGE_RECT) {
        Id zero = lower_number(l, type_vector(l->types, SCALAR_FLOAT, 2), 0);
        access->operands[SLOT_DPDX] = zero;
        access->operands[SLOT_DPDY] = zero;
    } else {
        access->operands[SLOT_LOD] = lower_number(l, type_scalar(l->types, SCALAR_FLOAT), 0);
    }
}

static void complete_storage_access(Lowerer *l, Access *access)
{
    /* A subpass input's coordinate is relative to the fragment. */
    if (access->type->traits & IMAGE_SUBPASS) {
        access->operands[SLOT_COORDINATE] = lower_number(l, type_vector(l->types, SCALAR_INT, 2), 0);
        return;
    }

    if (access->image.place.form.format)
        return;
    if (access->kind == LOWERING_IMAGE_WRITE)
        spirv_require(l->b, SpvCapabilityStorageImageWriteWithoutFormat);
    else
        spirv_require(l->b, SpvCapabilityStorageImageReadWithoutFormat);
}

static void complete_operands(Lowerer *l, Access *access)
{
    switch (access->kind) {
    case LOWERING_SAMPLE:
    case LOWERING_PROJECT:
    case LOWERING_FOOTPRINT:
        split_coordinate(l, access);
        if (!has_explicit_level(access) && !l->has_derivatives)
            choose_base_level(l, access);
        break;
    case LOWERING_GATHER:
        if (!access->operands[SLOT_COMPONENT] && !access->operands[SLOT_REFERENCE])
            access->operands[SLOT_COMPONENT] = lower_int(l, 0);
        break;
    case LOWERING_FETCH:
        access->image_id = lower_image_without_sampler(l, &access->image, access->image_id);
        break;
    default:
        assert(access->type->traits & IMAGE_STORAGE);
        complete_storage_access(l, access);
    }
}

/* The opcode */

static uint32_t sampling_opcode(const Access *access)
{
    /* Each is indexed by whether there is a depth reference, and then by whether the level is explicit. */
    static const uint32_t plain[2][2] = {
        {SpvOpImageSampleImplicitLod, SpvOpImageSampleExplicitLod},
        {SpvOpImageSampleDrefImplicitLod, SpvOpImageSampleDrefExplicitLod},
    };
    static const uint32_t projected[2][2] = {
        {SpvOpImageSampleProjImplicitLod, SpvOpImageSampleProjExplicitLod},
        {SpvOpImageSampleProjDrefImplicitLod, SpvOpImageSampleProjDrefExplicitLod},
    };
    static const uint32_t sparse[2][2] = {
        {SpvOpImageSparseSampleImplicitLod, SpvOpImageSparseSampleExplicitLod},
        {SpvOpImageSparseSampleDrefImplicitLod, SpvOpImageSparseSampleDrefExplicitLod},
    };

    bool compares = access->operands[SLOT_REFERENCE] != 0;
    bool is_explicit = has_explicit_level(access);
    if (access->kind == LOWERING_PROJECT) {
        assert(!access->is_sparse);
        return projected[compares][is_explicit];
    }
    return access->is_sparse ? sparse[compares][is_explicit] : plain[compares][is_explicit];
}

static uint32_t opcode_of(const Access *access)
{
    bool is_sparse = access->is_sparse;
    switch (access->kind) {
    case LOWERING_FETCH:
        return is_sparse ? SpvOpImageSparseFetch : SpvOpImageFetch;
    case LOWERING_GATHER:
        if (access->operands[SLOT_REFERENCE])
            return is_sparse ? SpvOpImageSparseDrefGather : SpvOpImageDrefGather;
        return is_sparse ? SpvOpImageSparseGather : SpvOpImageGather;
    case LOWERING_IMAGE_READ:
        return is_sparse ? SpvOpImageSparseRead : SpvOpImageRead;
    case LOWERING_IMAGE_WRITE:
        return SpvOpImageWrite;
    case LOWERING_FOOTPRINT:
        return SpvOpImageSampleFootprintNV;
    default:
        return sampling_opcode(access);
    }
}

/* The Image Operands mask */

static uint32_t argument_bits(const Access *access)
{
    uint32_t mask = 0;
    for (Slot slot = FIRST_MASKED_SLOT; slot < SLOT_COUNT; slot++) {
        if (slot == SLOT_OFFSET && access->has_constant_offset)
            mask |= SpvImageOperandsConstOffset;
        else if (access->operands[slot])
            mask |= slots[slot].mask_bit;
    }
    return mask;
}

/* From SPIR-V 1.4, an access says whether its integer texels are signed. */
static uint32_t sign_bits(const Lowerer *l, const Access *access)
{
    unsigned kind = scalars[access->type->scalar].kind;
    if (!lower_has_spirv(l, 4) || kind == KIND_FLOAT || access->kind == LOWERING_FOOTPRINT)
        return 0;
    return kind == KIND_INT ? SpvImageOperandsSignExtend : SpvImageOperandsZeroExtend;
}

/* What the image's memory qualifiers ask for. */
static uint32_t memory_bits(const Lowerer *l, const Access *access, bool is_coherent)
{
    uint64_t flags = access->image.place.flags;
    uint32_t mask = 0;
    if ((flags & QUALIFIER_NONTEMPORAL) && lower_has_spirv(l, 6))
        mask |= SpvImageOperandsNontemporal;
    if (!l->has_memory_model)
        return mask;

    bool is_write = access->kind == LOWERING_IMAGE_WRITE;
    if (is_coherent)
        mask |= is_write ? SpvImageOperandsMakeTexelAvailable : SpvImageOperandsMakeTexelVisible;
    if (is_coherent || (flags & QUALIFIER_NONPRIVATE))
        mask |= SpvImageOperandsNonPrivateTexel;
    if (flags & QUALIFIER_VOLATILE)
        mask |= SpvImageOperandsVolatileTexel;
    return mask;
}

/* The instruction */

static void push_slots(Lowerer *l, const Access *access, Slot first, Slot end)
{
    for (Slot slot = first; slot < end; slot++)
        if (access->operands[slot])
            PUSH(l, access->operands[slot]);
}

/* Pushes the image, and everything after it. */
static void push_operands(Lowerer *l, const Access *access)
{
    PUSH(l, access->image_id);
    push_slots(l, access, SLOT_COORDINATE, FIRST_MASKED_SLOT);

    Id scope = (access->type->traits & IMAGE_STORAGE) ? lower_coherence_scope(l, access->image.place.flags) : 0;
    uint32_t mask = argument_bits(access) | sign_bits(l, access) | memory_bits(l, access, scope != 0);
    if (!mask)
        return;

    PUSH(l, mask);
    push_slots(l, access, FIRST_MASKED_SLOT, SLOT_COUNT);
    if (scope)
        PUSH(l, scope);

    if (mask & (SpvImageOperandsOffset | SpvImageOperandsConstOffsets))
        spirv_require(l->b, SpvCapabilityImageGatherExtended);
    if (mask & SpvImageOperandsMinLod)
        spirv_require(l->b, SpvCapabilityMinLod);
}

static void emit_write(Lowerer *l, const Access *access)
{
    uint32_t start = stack_mark(l);
    PUSH(l, opcode_of(access));
    push_operands(l, access);
    stack_emit(l, SECTION_BODY, start);
}

static Id emit_read(Lowerer *l, const Access *access, Id type)
{
    uint32_t start = stack_mark(l);
    PUSH(l, opcode_of(access), type);
    push_operands(l, access);
    return stack_op(l, start);
}

/* A comparison yields one number, unless four are gathered. */
static const Type *texel_type(Lowerer *l, const Access *access)
{
    bool is_scalar = access->operands[SLOT_REFERENCE] && access->kind != LOWERING_GATHER;
    return type_vector(l->types, lower_texel_scalar(l, access->type), is_scalar ? 1 : 4);
}

static Id read_texel(Lowerer *l, const Access *access)
{
    const Type *type = texel_type(l, access);
    Id texel = emit_read(l, access, lower_type(l, type));
    return lower_convert(l, (Operand){type, texel}, access->call->type);
}

/* A sparse instruction yields a struct of the residency code and the texel. */
static Id read_sparse_texel(Lowerer *l, const Access *access)
{
    enum { MEMBER_CODE, MEMBER_TEXEL };
    const Type *type = texel_type(l, access);
    Id code_type = lower_scalar_type(l, SCALAR_INT);
    Id type_id = lower_type(l, type);
    Id pair = emit_read(l, access, SPIRV_TYPE(l->b, SpvOpTypeStruct, code_type, type_id));

    Operand texel = {type, SPIRV_OP(l->b, SpvOpCompositeExtract, type_id, pair, MEMBER_TEXEL)};
    spirv_require(l->b, SpvCapabilitySparseResidency);
    const Type *wanted = builtin_argument(access->call, KNOWN_TEXEL)->type;
    place_store(l, access->output, lower_convert(l, texel, wanted));

    return SPIRV_OP(l->b, SpvOpCompositeExtract, code_type, pair, MEMBER_CODE);
}

/* The instruction yields a struct of the call's result and then the footprint's members. */
static Id read_footprint(Lowerer *l, const Access *access)
{
    const Type *footprint = access->output.type;
    Id boolean = lower_scalar_type(l, SCALAR_BOOL);

    uint32_t start = stack_mark(l);
    PUSH(l, SpvOpTypeStruct, boolean);
    for (uint32_t i = 0; i < footprint->length; i++)
        PUSH(l, lower_type(l, type_part(footprint, i)));
    Id whole = emit_read(l, access, stack_declare(l, false, start));

    for (uint32_t i = 0; i < footprint->length; i++) {
        Id member = SPIRV_OP(l->b, SpvOpCompositeExtract, lower_type(l, type_part(footprint, i)), whole, i + 1);
        place_store(l, place_part(l, access->output, i), member);
    }
    return SPIRV_OP(l->b, SpvOpCompositeExtract, boolean, whole, 0);
}

Id lower_image_access(Lowerer *l, const Expr *call)
{
    Access access = {.call = call, .kind = (LoweringId)call->builtin->lowering, .type = call->operands[0]->type};
    evaluate_arguments(l, &access);

    l->b->at = call->at;
    complete_operands(l, &access);

    if (access.kind == LOWERING_IMAGE_WRITE) {
        emit_write(l, &access);
        return 0;
    }
    if (access.kind == LOWERING_FOOTPRINT)
        return read_footprint(l, &access);
    return access.is_sparse ? read_sparse_texel(l, &access) : read_texel(l, &access);
}
