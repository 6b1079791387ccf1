/* The calls of one row of the function tables: one for each scalar of T, each size, and each image that S may be. */
#include "arguments.h"
#include "use.h"

#include "base/name.h"
#include "tree/type.h"

#include <stdio.h>
#include <stdlib.h>

/* What the letters of a signature stand for. */
typedef struct {
    unsigned scalar;
    unsigned rows, columns;
    const Keyword *image; /* null if the row takes none */
} Binding;

typedef struct {
    Draft draft;
    const BuiltinFunction *row;
    Binding binding;
    Strings arguments;
    Strings types; /* for the title */
} Call;

static const BuiltinParameter *parameter_of(const BuiltinFunction *row, unsigned index)
{
    return &builtin_parameters[row->parameters.first + index];
}

static unsigned bind_size(unsigned size, const Binding *binding)
{
    if (size == SIZE_N || size == SIZE_N_VECTOR)
        return binding->rows;
    if (size == SIZE_C)
        return binding->columns;
    if (size > SIZE_C && binding->image)
        return image_size(binding->image->type.detail, size);
    return size;
}

static unsigned bind_scalar(unsigned scalar, const Binding *binding)
{
    if (scalar == SCALAR_G && binding->image)
        return binding->image->type.scalar;
    return scalar == SCALAR_T ? binding->scalar : scalar;
}

/* The type of a numeric pattern, or that of its elements if it is an array. */
static const char *bind_element(Call *call, TypePattern pattern)
{
    unsigned scalar = bind_scalar(pattern.scalar, &call->binding);
    unsigned rows = bind_size(pattern.rows, &call->binding);
    unsigned columns = bind_size(pattern.columns, &call->binding);
    return draft_numeric_type(&call->draft, scalar, rows, columns);
}

static const char *bind_type(Call *call, TypePattern pattern)
{
    const char *element = bind_element(call, pattern);
    return pattern.length ? arena_printf(call->draft.arena, "%s[%u]", element, pattern.length) : element;
}

/* Atomics need an image whose format has one component, or else is that of their vector of halves. */
static const char *image_format(const Call *call)
{
    TypePattern result = call->row->result;
    if (result.scalar == SCALAR_HALF)
        return result.rows == 2 ? "rg16f" : "rgba16f";

    switch (call->binding.image->type.scalar) {
    case SCALAR_INT:
        return "r32i";
    case SCALAR_UINT:
        return "r32ui";
    case SCALAR_INT64:
        return "r64i";
    case SCALAR_UINT64:
        return "r64ui";
    default:
        return "r32f";
    }
}

static const char *image_argument(Call *call)
{
    Draft *draft = &call->draft;
    const Keyword *image = call->binding.image;
    const char *type = known_text(image->known);
    demand_gate(draft->arena, &draft->demands, image->gate);

    unsigned traits = image->type.detail;
    if (traits & IMAGE_ATTACHMENT) {
        const char *qualifiers = arena_printf(draft->arena, "layout(location = %u) tileImageEXT ", image->type.scalar);
        return draft_global(draft, qualifiers, type, "image");
    }
    if (traits & IMAGE_SUBPASS)
        return draft_global(draft, "layout(input_attachment_index = 0) uniform ", type, "image");
    if (!(traits & IMAGE_STORAGE))
        return draft_global(draft, image->type.scalar == SCALAR_FLOAT ? "uniform highp " : "uniform ", type, "image");

    const char *format = image_format(call);
    return draft_global(draft, arena_printf(draft->arena, "layout(%s) uniform ", format), type, format);
}

/* The elements of an array differ, so that their order shows. */
static const char *constant_argument(Call *call, TypePattern pattern)
{
    Arena *arena = call->draft.arena;
    const char *element = bind_element(call, pattern);
    if (!pattern.length)
        return arena_printf(arena, "%s(1)", element);

    Strings elements = {0};
    for (unsigned i = 0; i < pattern.length; i++)
        VECTOR_PUSH(arena, elements, arena_printf(arena, "%s(%u)", element, i + 1));
    return arena_printf(arena, "%s[](%s)", element, strings_join(arena, &elements, ", "));
}

/* A `ref` parameter takes a fragment shader's input, or else a member of a buffer. */
static const char *reference_argument(Call *call, const char *type)
{
    Draft *draft = &call->draft;
    if (call->row->set == SET_AMD_VERTEX)
        return draft_global(draft, "__explicitInterpAMD in ", type, "vertices");
    if (call->row->check == CHECK_INTERPOLANT)
        return draft_global(draft, call->binding.scalar == SCALAR_DOUBLE ? "flat in " : "in ", type, "input");

    draft_declare(draft, arena_printf(draft->arena, "buffer Memory_%s { %s memory_%s; };", type, type, type));
    return arena_printf(draft->arena, "memory_%s", type);
}

static const char *numeric_argument(Call *call, const BuiltinParameter *parameter, const char *type)
{
    /* Without another extension, only the offset of a gather may vary. */
    bool is_texel_offset = parameter->name == KNOWN_OFFSET && call->row->check == CHECK_TEXTURE;
    if (parameter->passing == PASS_CONST || is_texel_offset)
        return constant_argument(call, parameter->type);
    if (parameter->passing == PASS_REF)
        return reference_argument(call, type);
    return draft_global(&call->draft, "", type, known_text(parameter->name));
}

/* Ends the test if arguments.c has nothing for this parameter. */
static const char *required_argument(Call *call, const char *parameter)
{
    const char *function = known_text(call->row->known);
    const WrittenArgument *written = written_argument(function, parameter);
    if (!written) {
        printf("tests/rows/arguments.c needs an argument for '%s' of %s\n", parameter, function);
        exit(EXIT_FAILURE);
    }

    if (written->declaration)
        draft_declare(&call->draft, written->declaration);
    return written->argument;
}

static bool is_processing(const BuiltinFunction *row)
{
    return row->lowering == LOWERING_IMAGE_PROCESSING || row->lowering == LOWERING_BLOCK_MATCH;
}

/* Each parameter gets a sampler of its own, since one that holds weights or blocks may have no other use. */
static const char *processed_image_argument(Call *call, const BuiltinParameter *parameter, const char **type)
{
    unsigned traits = parameter->type.detail;
    *type = "sampler2D";
    if (traits & IMAGE_ARRAY)
        *type = traits & IMAGE_1D ? "sampler1DArray" : "sampler2DArray";

    const char *name =
        arena_printf(call->draft.arena, "%s_%s", known_text(call->row->known), known_text(parameter->name));
    return draft_global(&call->draft, "uniform ", *type, name);
}

static void add_argument(Call *call, const BuiltinParameter *parameter)
{
    const char *name = known_text(parameter->name);
    const char *type = name;
    const char *argument;
    if (parameter->type.kind == PATTERN_IMAGE && is_processing(call->row)) {
        argument = processed_image_argument(call, parameter, &type);
    } else if (parameter->type.kind == PATTERN_IMAGE) {
        type = known_text(call->binding.image->known);
        argument = image_argument(call);
    } else if (parameter->type.kind == PATTERN_NUMERIC) {
        type = bind_type(call, parameter->type);
        bool is_written = parameter->passing == PASS_CONST && written_argument(known_text(call->row->known), name);
        argument = is_written ? required_argument(call, name) : numeric_argument(call, parameter, type);
    } else {
        argument = required_argument(call, name);
    }

    /* Vulkan has no rectangle textures and no atomic counters, although their keywords' gates are open. */
    bool is_rectangle = parameter->type.kind == PATTERN_IMAGE && call->binding.image->type.detail & IMAGE_RECT;
    bool is_counter = parameter->type.kind == PATTERN_OPAQUE && parameter->type.detail == OPAQUE_COUNTER;
    call->draft.demands.excludes_vulkan |= is_rectangle || is_counter;

    VECTOR_PUSH(call->draft.arena, call->types, type);
    VECTOR_PUSH(call->draft.arena, call->arguments, argument);
}

static bool is_cooperative(const BuiltinFunction *row)
{
    bool is_qcom = row->need.capabilities[0] == SpvCapabilityCooperativeMatrixConversionQCOM;
    return starts_with(known_text(row->known), "coopMat") || row->check == CHECK_SATURATION || is_qcom;
}

static bool takes_opaque(const BuiltinFunction *row, OpaqueId id)
{
    if (!row->parameters.count)
        return false;
    return parameter_of(row, 0)->type.kind == PATTERN_OPAQUE && parameter_of(row, 0)->type.detail == id;
}

/* The extensions that a row's `check`, its written arguments or glslang need, and that its gate does not name. */
static void demand_unstated_extensions(Call *call)
{
    static const ExtensionId subgroup_extensions[SCALAR_COUNT] = {
        [SCALAR_INT8] = EXTENSION_EXT_SHADER_SUBGROUP_EXTENDED_TYPES_INT8,
        [SCALAR_UINT8] = EXTENSION_EXT_SHADER_SUBGROUP_EXTENDED_TYPES_INT8,
        [SCALAR_INT16] = EXTENSION_EXT_SHADER_SUBGROUP_EXTENDED_TYPES_INT16,
        [SCALAR_UINT16] = EXTENSION_EXT_SHADER_SUBGROUP_EXTENDED_TYPES_INT16,
        [SCALAR_INT64] = EXTENSION_EXT_SHADER_SUBGROUP_EXTENDED_TYPES_INT64,
        [SCALAR_UINT64] = EXTENSION_EXT_SHADER_SUBGROUP_EXTENDED_TYPES_INT64,
        [SCALAR_HALF] = EXTENSION_EXT_SHADER_SUBGROUP_EXTENDED_TYPES_FLOAT16,
    };

    const BuiltinFunction *row = call->row;
    const Keyword *image = call->binding.image;
    unsigned scalar = image ? image->type.scalar : call->binding.scalar;
    bool is_atomic = row->lowering == LOWERING_ATOMIC;
    const struct {
        bool applies;
        ExtensionId extension;
    } rules[] = {
        {row->check == CHECK_SUBGROUP, subgroup_extensions[scalar]},
        {image && image->type.detail & IMAGE_TEXTURE, EXTENSION_EXT_SAMPLERLESS_TEXTURE_FUNCTIONS},
        {is_atomic && scalars[scalar].kind == KIND_FLOAT, EXTENSION_EXT_SHADER_ATOMIC_FLOAT},
        {is_atomic && scalars[scalar].kind == KIND_FLOAT, EXTENSION_EXT_SHADER_ATOMIC_FLOAT2},
        {row->image.any & IMAGE_EXTERNAL, EXTENSION_OES_EGL_IMAGE_EXTERNAL_ESSL3},
        {is_atomic && scalars[scalar].width == 64, EXTENSION_EXT_SHADER_ATOMIC_INT64},
        {is_cooperative(row), EXTENSION_KHR_MEMORY_SCOPE_SEMANTICS},
        {is_cooperative(row) && !starts_with(known_text(row->known), "coopMat"), EXTENSION_KHR_COOPERATIVE_MATRIX},
        {starts_with(known_text(row->known), "coopVec"), EXTENSION_EXT_SHADER_EXPLICIT_ARITHMETIC_TYPES_FLOAT16},
        {row->lowering == LOWERING_TENSOR_MEMORY, EXTENSION_EXT_BUFFER_REFERENCE},
        {starts_with(known_text(row->known), "rayQuery"), EXTENSION_EXT_RAY_QUERY},
        {row->instruction == SpvOpHitObjectRecordFromQueryEXT, EXTENSION_EXT_RAY_QUERY},
        {takes_opaque(row, OPAQUE_HIT_OBJECT_NV), EXTENSION_NV_SHADER_INVOCATION_REORDER},
        {row->instruction == SpvOpTraceRayMotionNV, EXTENSION_EXT_RAY_TRACING},
    };

    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (rules[i].applies && rules[i].extension)
            demand_extension(call->draft.arena, &call->draft.demands, rules[i].extension);
}

static const char *call_statement(Call *call)
{
    Arena *arena = call->draft.arena;
    const BuiltinFunction *row = call->row;

    /* Neither of these two may come without the other. */
    if (row->lowering == LOWERING_INTERLOCK)
        return "beginInvocationInterlockARB(); endInvocationInterlockARB();";

    const char *arguments = strings_join(arena, &call->arguments, ", ");
    const char *statement = arena_printf(arena, "%s(%s);", known_text(row->known), arguments);
    if (row->result.kind == PATTERN_VOID)
        return statement;

    const char *result = row->result.kind == PATTERN_NUMERIC
                             ? draft_global(&call->draft, "", bind_type(call, row->result), "result")
                             : required_argument(call, "return");
    return arena_printf(arena, "%s = %s", result, statement);
}

/* Returns how many uses it added, which is 0 if no setting has both the row and these types. */
static unsigned add_call(Arena *arena, const BuiltinFunction *row, Binding binding, Uses *uses)
{
    Call call = {.draft = {.arena = arena}, .row = row, .binding = binding};
    demand_gate(arena, &call.draft.demands, row->gate);
    demand_unstated_extensions(&call);

    for (unsigned i = 0; i < row->parameters.count; i++)
        add_argument(&call, parameter_of(row, i));
    if (row->is_variadic)
        VECTOR_PUSH(arena, call.arguments, required_argument(&call, "..."));

    const char *types = strings_join(arena, &call.types, ", ");
    call.draft.use.title = arena_printf(arena, "%s(%s)", known_text(row->known), types);
    call.draft.use.need = &row->need;
    call.draft.is_in_main = row->check == CHECK_CONTROL_BARRIER;

    /* A barrier's written scope is the workgroup, and glslang has NVIDIA's matrices only in compute shaders. */
    unsigned stages = row->check == CHECK_BARRIER || is_cooperative(row) ? STAGES_COMPUTE : STAGES_ALL;
    return draft_finish(&call.draft, call_statement(&call), stages, uses);
}

static bool has_size(const BuiltinFunction *row, unsigned size)
{
    for (unsigned i = 0; i < row->parameters.count; i++)
        if (parameter_of(row, i)->type.rows == size)
            return true;
    return false;
}

static unsigned add_sizes(Arena *arena, const BuiltinFunction *row, Binding binding, Uses *uses)
{
    /* A matrix's columns for each number of rows. Two of the three are not square. */
    static const unsigned columns[] = {[1] = 1, [2] = 3, [3] = 2, [4] = 4};

    bool needs_vector = has_size(row, SIZE_N_VECTOR);
    unsigned least = needs_vector ? 2 : 1;
    unsigned most = needs_vector || has_size(row, SIZE_N) ? 4 : 1;

    unsigned count = 0;
    for (binding.rows = least; binding.rows <= most; binding.rows++) {
        binding.columns = columns[binding.rows];
        count += add_call(arena, row, binding, uses);
    }
    return count;
}

static unsigned add_scalars(Arena *arena, const BuiltinFunction *row, const Keyword *image, Uses *uses)
{
    bool has_t = false;
    for (unsigned i = 0; i < row->parameters.count; i++)
        has_t |= parameter_of(row, i)->type.scalar == SCALAR_T;
    if (!has_t)
        return add_sizes(arena, row, (Binding){.image = image}, uses);

    /* Only an image of halves takes half coordinates. */
    uint32_t choices = row->scalars;
    if (image && image->type.scalar != SCALAR_HALF)
        choices &= ~(1U << SCALAR_HALF);

    unsigned count = 0;
    for (unsigned scalar = 0; scalar < SCALAR_COUNT; scalar++)
        if (choices >> scalar & 1)
            count += add_sizes(arena, row, (Binding){.scalar = scalar, .image = image}, uses);
    return count;
}

/* `pattern` is the row's first parameter. */
static bool takes_image(const BuiltinFunction *row, TypePattern pattern, TypePattern image)
{
    if (pattern.scalar != SCALAR_G)
        return image.detail == pattern.detail && image.scalar == pattern.scalar;

    /* An external sampler suits only the rows that name it. */
    unsigned traits = image.detail;
    unsigned excluded = row->image.none | ((IMAGE_EXTERNAL | IMAGE_YUV) & ~row->image.any);
    if (traits & excluded || (traits & row->image.all) != row->image.all)
        return false;

    for (size_t i = 0; i < COUNT_OF(row->image.excepted); i++)
        if (traits == row->image.excepted[i])
            return false;
    return (!row->image.any || traits & row->image.any) && row->image.scalars >> image.scalar & 1;
}

unsigned add_calls(Arena *arena, const BuiltinFunction *row, Uses *uses)
{
    if (!row->parameters.count || parameter_of(row, 0)->type.kind != PATTERN_IMAGE)
        return add_scalars(arena, row, NULL, uses);

    unsigned count = 0;
    for (unsigned known = 0; known < KNOWN_COUNT; known++) {
        Span rows = known_names[known].keywords;
        const Keyword *keyword = &keywords[rows.first];
        bool is_image = rows.count && keyword->type.kind == PATTERN_IMAGE;
        if (is_image && takes_image(row, parameter_of(row, 0)->type, keyword->type))
            count += add_scalars(arena, row, keyword, uses);
    }
    return count;
}
