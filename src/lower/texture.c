/* Sampling, fetching, gathering, and reading and writing images. One routine serves them all: the row says which kind
 * it is, and the parameters' names say what each argument is for. */
#include "lower/lowerer.h"

typedef enum {
    ROLE_P,
    ROLE_COMPARE,
    ROLE_COMP,
    ROLE_DATA,
    ROLE_BIAS,
    ROLE_LOD,
    ROLE_DPDX,
    ROLE_DPDY,
    ROLE_OFFSET,
    ROLE_OFFSETS,
    ROLE_SAMPLE,
    ROLE_LOD_CLAMP,
    ROLE_COUNT
} Role;

typedef struct {
    const Expr *call;
    LoweringId kind;
    const Type *type; /* the image's */
    Id image;
    Form form;
    uint64_t flags;
    Operand roles[ROLE_COUNT];
    bool has_constant_offset, is_sparse, is_nonuniform;
    Place texel; /* where a sparse function puts it */
} Access;

static bool is_nonuniform(const ImageArgument *image)
{
    return image->place.is_nonuniform || image->expr->flags & IS_NONUNIFORM;
}

static Id without_sampler(Lowerer *l, Operand image, bool decorates)
{
    const Type *type = image.type;
    Id id = image.id;
    if (!lower_is_sampled_image(l, type))
        return id;
    id = SPIRV_OP(
        l->b, SpvOpImage,
        lower_type(l, type_image(l->types, (ScalarId)type->scalar, type->traits ^ (IMAGE_COMBINED | IMAGE_TEXTURE))),
        id);
    return decorates ? lower_decorate_nonuniform(l, id) : id;
}

static Id image_of(Lowerer *l, const Expr *expr)
{
    ImageArgument image = lower_image_argument(l, expr);
    return without_sampler(l, (Operand){expr->type, lower_image_value(l, &image)}, is_nonuniform(&image));
}

Id lower_image_query(Lowerer *l, const Expr *call)
{
    Id image = image_of(l, call->operands[0]);
    uint32_t words[] = {call->builtin->instruction, lower_type(l, call->type), image,
                        call->count > 1 ? lower_value(l, call->operands[1]) : 0};
    return spirv_op(l->b, words, 2 + call->count);
}

Id lower_fragment_fetch(Lowerer *l, const Expr *call)
{
    uint32_t start = stack_mark(l);
    PUSH(l, call->builtin->instruction, lower_type(l, call->type), image_of(l, call->operands[0]));
    if (call->operands[0]->type->traits & IMAGE_SUBPASS)
        PUSH(l, lower_number(l, type_vector(l->types, SCALAR_INT, 2), 0));
    for (uint32_t i = 1; i < call->count; i++)
        PUSH(l, lower_value(l, call->operands[i]));
    return stack_op(l, start);
}

/* Coordinates, levels and gradients are always floats. */
static void evaluate_argument(Lowerer *l, Access *access, WordId name, const Expr *argument)
{
    static const WordId names[ROLE_COUNT] = {WORD_P,      WORD_COMPARE, WORD_COMP,   WORD_DATA,
                                             WORD_BIAS,   WORD_LOD,     WORD_DPDX,   WORD_DPDY,
                                             WORD_OFFSET, WORD_OFFSETS, WORD_SAMPLE, WORD_LODCLAMP};
    if (name == WORD_TEXEL) {
        access->texel = lower_place(l, argument);
        access->is_sparse = true;
    }
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (names[role] != name)
            continue;
        const Type *type = argument->type;
        if (type->scalar == SCALAR_HALF)
            type = type_with_scalar(l->types, type,
                                    role == ROLE_DATA ? lower_texel_scalar(l, access->type) : SCALAR_FLOAT);
        bool is_constant = expr_is_constant_or_specialization(argument) &&
                           (role == ROLE_OFFSET || role == ROLE_OFFSETS || role == ROLE_COMP);
        access->has_constant_offset |= is_constant && role == ROLE_OFFSET;
        access->roles[role] =
            (Operand){type, is_constant ? lower_constant(l, argument)
                                        : lower_convert(l, (Operand){argument->type, lower_value(l, argument)}, type)};
    }
}

static void evaluate_arguments(Lowerer *l, Access *access)
{
    const Expr *call = access->call;
    ImageArgument image = lower_image_argument(l, call->operands[0]);
    access->form = image.place.form;
    access->flags = image.place.flags;
    for (uint32_t i = 1; i < call->count; i++)
        evaluate_argument(l, access, (WordId)builtin_parameters[call->builtin->parameters.first + i].name,
                          call->operands[i]);
    access->image = lower_image_value(l, &image);
    access->is_nonuniform = is_nonuniform(&image);
}

/* GLSL packs the depth reference into the coordinate, and may leave a gap before the divisor. */
static void split_coordinate(Lowerer *l, Access *access)
{
    Operand *coordinate = &access->roles[ROLE_P];
    unsigned traits = access->type->traits;
    uint8_t size = (uint8_t)image_size(traits, SIZE_LOCATION), last = (uint8_t)(coordinate->type->rows - 1);
    if (traits & IMAGE_SHADOW && !access->roles[ROLE_COMPARE].id)
        access->roles[ROLE_COMPARE].id = lower_extract(l, *coordinate, access->kind == LOWERING_PROJECT ? 2 : last);
    if (access->kind == LOWERING_PROJECT && last != size) {
        Swizzle picked = {(uint8_t)(size + 1), {0, 1, 2}};
        picked.components[size] = last;
        coordinate->id = lower_swizzle(l, *coordinate, picked);
    }
}

static uint32_t opcode_of(const Access *access)
{
    /* By being sparse, projected, a comparison, and of explicit level. */
    static const uint32_t sampling[2][2][2][2] = {
        {{{SpvOpImageSampleImplicitLod, SpvOpImageSampleExplicitLod},
          {SpvOpImageSampleDrefImplicitLod, SpvOpImageSampleDrefExplicitLod}},
         {{SpvOpImageSampleProjImplicitLod, SpvOpImageSampleProjExplicitLod},
          {SpvOpImageSampleProjDrefImplicitLod, SpvOpImageSampleProjDrefExplicitLod}}},
        {{{SpvOpImageSparseSampleImplicitLod, SpvOpImageSparseSampleExplicitLod},
          {SpvOpImageSparseSampleDrefImplicitLod, SpvOpImageSparseSampleDrefExplicitLod}}},
    };
    bool is_sparse = access->is_sparse, compares = access->roles[ROLE_COMPARE].id != 0;
    switch (access->kind) {
    case LOWERING_FETCH:
        return is_sparse ? SpvOpImageSparseFetch : SpvOpImageFetch;
    case LOWERING_GATHER:
        return compares    ? (is_sparse ? SpvOpImageSparseDrefGather : SpvOpImageDrefGather)
               : is_sparse ? SpvOpImageSparseGather
                           : SpvOpImageGather;
    case LOWERING_IMAGE_READ:
        return is_sparse ? SpvOpImageSparseRead : SpvOpImageRead;
    case LOWERING_IMAGE_WRITE:
        return SpvOpImageWrite;
    default:
        return sampling[is_sparse][access->kind == LOWERING_PROJECT][compares]
                       [access->roles[ROLE_LOD].id || access->roles[ROLE_DPDX].id];
    }
}

/* What a storage image's qualifiers and scalar add. The scope, if there is one, is pushed. */
static uint32_t texel_operands(Lowerer *l, const Access *access)
{
    ScalarKind kind = (ScalarKind)scalars[access->type->scalar].kind;
    uint32_t mask = l->b->version < 4   ? 0
                    : kind == KIND_INT  ? SpvImageOperandsSignExtend
                    : kind == KIND_UINT ? SpvImageOperandsZeroExtend
                                        : 0;
    Id scope = access->type->traits & IMAGE_STORAGE ? lower_coherence_scope(l, access->flags) : 0;
    if (scope) {
        mask |= access->kind == LOWERING_IMAGE_WRITE ? SpvImageOperandsMakeTexelAvailable
                                                     : SpvImageOperandsMakeTexelVisible;
        PUSH(l, scope);
    }
    if (scope || (l->has_memory_model && access->flags & QUALIFIER_NONPRIVATE))
        mask |= SpvImageOperandsNonPrivateTexel;
    if (access->flags & QUALIFIER_NONTEMPORAL && l->b->version >= 6)
        mask |= SpvImageOperandsNontemporal;
    return mask | (l->has_memory_model && access->flags & QUALIFIER_VOLATILE ? SpvImageOperandsVolatileTexel : 0);
}

static void push_image_operands(Lowerer *l, const Access *access)
{
    static const uint32_t bits[ROLE_COUNT] = {
        [ROLE_BIAS] = SpvImageOperandsBias,     [ROLE_LOD] = SpvImageOperandsLod,
        [ROLE_DPDX] = SpvImageOperandsGrad,     [ROLE_DPDY] = SpvImageOperandsGrad,
        [ROLE_OFFSET] = SpvImageOperandsOffset, [ROLE_OFFSETS] = SpvImageOperandsConstOffsets,
        [ROLE_SAMPLE] = SpvImageOperandsSample, [ROLE_LOD_CLAMP] = SpvImageOperandsMinLod,
    };
    uint32_t start = stack_mark(l), mask = 0;
    PUSH(l, 0);
    for (Role role = ROLE_BIAS; role < ROLE_COUNT; role++) {
        if (access->roles[role].id) {
            mask |= role == ROLE_OFFSET && access->has_constant_offset ? SpvImageOperandsConstOffset : bits[role];
            PUSH(l, access->roles[role].id);
        }
    }
    mask |= texel_operands(l, access);
    l->stack.items[start] = mask;
    l->stack.count -= mask == 0;
    spirv_require(l->b, mask & (SpvImageOperandsOffset | SpvImageOperandsConstOffsets)
                            ? SpvCapabilityImageGatherExtended
                            : SPIRV_NONE);
    spirv_require(l->b, mask & SpvImageOperandsMinLod ? SpvCapabilityMinLod : SPIRV_NONE);
}

static void complete_arguments(Lowerer *l, Access *access)
{
    Operand *roles = access->roles;
    unsigned traits = access->type->traits;
    bool samples = access->kind == LOWERING_SAMPLE || access->kind == LOWERING_PROJECT;
    if (samples)
        split_coordinate(l, access);
    if (roles[ROLE_BIAS].id || (roles[ROLE_LOD_CLAMP].id && !roles[ROLE_DPDX].id))
        lower_require_derivatives(l, access->call);
    if (samples && !roles[ROLE_LOD].id && !roles[ROLE_DPDX].id && !l->has_derivatives)
        roles[ROLE_LOD].id = lower_number(l, type_scalar(l->types, SCALAR_FLOAT), 0);
    if (access->kind == LOWERING_GATHER && !roles[ROLE_COMP].id && !roles[ROLE_COMPARE].id)
        roles[ROLE_COMP].id = lower_int(l, 0);
    if (access->kind == LOWERING_FETCH)
        access->image = without_sampler(l, (Operand){access->type, access->image}, access->is_nonuniform);
    if (traits & IMAGE_SUBPASS)
        roles[ROLE_P].id = lower_number(l, type_vector(l->types, SCALAR_INT, 2), 0);
    else if (traits & IMAGE_STORAGE && !access->form.format)
        spirv_require(l->b, access->kind == LOWERING_IMAGE_WRITE ? SpvCapabilityStorageImageWriteWithoutFormat
                                                                 : SpvCapabilityStorageImageReadWithoutFormat);
}

static Id finish_sparse(Lowerer *l, const Access *access, Operand texel)
{
    const Type *wanted = builtin_argument(access->call, WORD_TEXEL)->type;
    Id part = SPIRV_OP(l->b, SpvOpCompositeExtract, lower_type(l, texel.type), texel.id, 1);
    spirv_require(l->b, SpvCapabilitySparseResidency);
    place_store(l, access->texel, lower_convert(l, (Operand){texel.type, part}, wanted));
    return SPIRV_OP(l->b, SpvOpCompositeExtract, lower_vector_type(l, SCALAR_INT, 1), texel.id, 0);
}

Id lower_sample(Lowerer *l, const Expr *call)
{
    Access access = {.call = call, .kind = (LoweringId)call->builtin->lowering, .type = call->operands[0]->type};
    evaluate_arguments(l, &access);
    l->b->at = call->at;
    complete_arguments(l, &access);
    const Type *texel = type_vector(l->types, lower_texel_scalar(l, access.type),
                                    access.roles[ROLE_COMPARE].id && access.kind != LOWERING_GATHER ? 1 : 4);
    uint32_t start = stack_mark(l);
    PUSH(l, opcode_of(&access));
    if (access.kind != LOWERING_IMAGE_WRITE)
        PUSH(l, access.is_sparse
                    ? SPIRV_TYPE(l->b, SpvOpTypeStruct, lower_vector_type(l, SCALAR_INT, 1), lower_type(l, texel))
                    : lower_type(l, texel));
    PUSH(l, access.image);
    for (Role role = ROLE_P; role < ROLE_BIAS; role++)
        if (access.roles[role].id)
            PUSH(l, access.roles[role].id);
    push_image_operands(l, &access);
    if (access.kind == LOWERING_IMAGE_WRITE) {
        stack_emit(l, SECTION_BODY, start);
        return 0;
    }
    Operand result = {texel, stack_op(l, start)};
    return access.is_sparse ? finish_sparse(l, &access, result) : lower_convert(l, result, call->type);
}
