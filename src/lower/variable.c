/* Global and local variables. */
#include "lower/debug.h"

static uint32_t storage_class(Lowerer *l, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;
    const Intrinsic *named = intrinsic_find(qualifiers->intrinsics, WORD_SPIRV_STORAGE_CLASS);
    if (named) {
        lower_intrinsic_requirements(l, named);
        return named->id;
    }
    if (layout_find(qualifiers->layout, LAYOUT_PUSH_CONSTANT))
        return SpvStorageClassPushConstant;
    if (layout_find(qualifiers->layout, LAYOUT_SHADER_RECORD))
        return SpvStorageClassShaderRecordBufferKHR;
    if (qualifiers->storage == STORAGE_UNIFORM && !type_is_block(type_without_arrays(variable->type)))
        return variable->type->holds & HOLDS_COUNTER ? SpvStorageClassAtomicCounter : SpvStorageClassUniformConstant;
    if (qualifiers->storage == STORAGE_BUFFER && !lower_has_storage_buffers(l))
        return SpvStorageClassUniform;
    if (qualifiers->storage == STORAGE_BUFFER)
        spirv_require_extension(l->b, "SPV_KHR_storage_buffer_storage_class", 3);
    lower_require(l, &storages[qualifiers->storage].need);
    return storages[qualifiers->storage].storage_class;
}

static Id global_variable(Lowerer *l, const Type *type, Binding binding, Id initializer)
{
    uint32_t words[] = {SpvOpVariable, lower_pointer_type(l, binding.class, type, binding.form), binding.class,
                        initializer};
    Id id = spirv_define(l->b, SECTION_GLOBALS, spirv_new_id(l->b), true, words, initializer ? 4 : 3);
    if (l->b->version >= 4 || binding.class == SpvStorageClassInput || binding.class == SpvStorageClassOutput)
        VECTOR_PUSH(l->arena, l->interface, id);
    return id;
}

/* Like glslang, demi keeps what the shader declares for the outside world, even if no code uses it. */
static bool is_kept(const Symbol *variable)
{
    if (variable->builtin)
        return variable->is_live || variable->is_redeclared;
    return variable->is_live || variable->qualifiers.storage > STORAGE_CONST;
}

const Type *lower_variable_type(Lowerer *l, const Symbol *variable)
{
    const Type *type = variable->type;
    if (variable->builtin && type_is_scalar_of(type, SCALAR_UINT64))
        return type_vector(l->types, SCALAR_UINT, 4);
    return variable->builtin && type->kind == TYPE_MATRIX && type->columns == 3
               ? type_numeric(l->types, SCALAR_FLOAT, 3, 4)
               : type;
}

bool lower_is_volatile_builtin(const Lowerer *l, const Symbol *variable)
{
    uint32_t builtin = variable->builtin ? variable->builtin->builtin : SPIRV_NONE;
    if (builtin == SpvBuiltInHelperInvocation || builtin == SpvBuiltInRayTmaxKHR)
        return builtin == SpvBuiltInHelperInvocation ? l->b->version >= 6 : l->language->stage == STAGE_INTERSECTION;
    bool follows_lane = builtin == SpvBuiltInSubgroupSize || builtin == SpvBuiltInSubgroupLocalInvocationId ||
                        builtin == SpvBuiltInWarpIDNV || builtin == SpvBuiltInSMIDNV ||
                        (builtin >= SpvBuiltInSubgroupEqMask && builtin <= SpvBuiltInSubgroupLtMask);
    return follows_lane && language_is_in(l->language, STAGES_RAY & ~STAGES_ANY_HIT);
}

/* Some built-ins have several names, but a module may declare each only once. */
static bool reuses_builtin(Lowerer *l, const Symbol *variable)
{
    const BuiltinVariable *row = variable->builtin;
    if (!row || row->builtin == SPIRV_NONE)
        return false;
    MapValue *first = map_slot(l->arena, &l->builtins, map_pair(row->builtin, row->storage));
    if (first->pointer)
        l->bindings[variable->index] = l->bindings[((const Symbol *)first->pointer)->index];
    else
        first->pointer = (void *)variable;
    return first->pointer != variable;
}

/* Vulkan wants DepthReplacing even for a read, and that mode with no write would leave the depth undefined. */
static void declare_write_mode(Lowerer *l, const Symbol *variable)
{
    if (variable->is_written)
        LOWER_MODE(l, variable->builtin->write_mode);
    else if (variable->is_live && variable->builtin->builtin == SpvBuiltInFragDepth && lower_is_for_vulkan(l))
        report_error(l->b->diagnostics, variable->at,
                     "gl_FragDepth is read but never written; the fragment's own depth is gl_FragCoord.z");
}

static void declare_side_effects(Lowerer *l, const Symbol *variable, Id id)
{
    const BuiltinVariable *builtin = variable->builtin;
    if (type_is_unsized(variable->type))
        spirv_require(l->b, SpvCapabilityRuntimeDescriptorArray);
    if (builtin && builtin->write_mode != SPIRV_NONE)
        declare_write_mode(l, variable);
    if (variable->qualifiers.storage == STORAGE_PAYLOAD && variable->is_live && l->language->stage == STAGE_ANY_HIT)
        report_error(l->b->diagnostics, variable->at,
                     "an any-hit shader may declare an outgoing payload, but not use it");
    if (lower_is_volatile_builtin(l, variable) && !l->has_memory_model)
        SPIRV_DECORATE(l->b, id, SpvDecorationVolatile);
    if (builtin && builtin->builtin == SpvBuiltInRayTmaxKHR && lower_is_volatile_builtin(l, variable) &&
        !l->has_memory_model)
        SPIRV_DECORATE(l->b, id, SpvDecorationCoherent);
    if (variable->qualifiers.storage == STORAGE_SHARED && type_is_block(type_without_arrays(variable->type))) {
        spirv_require(l->b, SpvCapabilityWorkgroupMemoryExplicitLayoutKHR);
        if (l->unit->shared_block_count > 1)
            SPIRV_DECORATE(l->b, id, SpvDecorationAliased);
    }
}

void lower_global(Lowerer *l, const Symbol *variable)
{
    l->b->at = variable->at;
    if (symbol_is_specialization(variable)) {
        lower_specialization(l, variable);
        return;
    }
    if (variable->default_value) {
        lower_require(l, &variable->builtin->need);
        return;
    }
    if (!is_kept(variable) || reuses_builtin(l, variable))
        return;
    const LayoutItem *format = lower_image_format(l, variable);
    if (format)
        lower_require(l, &format->row->need);
    Binding binding = {.class = storage_class(l, variable),
                       .form = {.is_stored = symbol_has_external_layout(variable),
                                .format = format ? (uint8_t)format->row->spirv : 0,
                                .is_depth = variable->is_compared}};
    binding.id = global_variable(l, lower_variable_type(l, variable), binding,
                                 variable->value ? lower_constant(l, variable->value) : 0);
    l->bindings[variable->index] = binding;
    spirv_name(l->b, binding.id, variable->name ? variable->name->text : "");
    lower_decorate_variable(l, binding.id, variable);
    declare_side_effects(l, variable, binding.id);
    lower_find_position(l, variable);
    describe_global(l, variable);
}

Place lower_table(Lowerer *l, const Type *type, Id constant)
{
    Id id = (Id)map_get(&l->tables, constant).number;
    if (!id) {
        id = global_variable(l, type, (Binding){.class = SpvStorageClassPrivate}, constant);
        map_slot(l->arena, &l->tables, constant)->number = id;
        if (l->b->version >= 4)
            SPIRV_DECORATE(l->b, id, SpvDecorationNonWritable);
    }
    return (Place){.type = type, .base = id, .class = SpvStorageClassPrivate};
}

static Place function_variable(Lowerer *l, const Type *type, uint64_t flags)
{
    Id pointer = lower_pointer_type(l, SpvStorageClassFunction, type, FORM_PLAIN);
    Id id = spirv_define(l->b, SECTION_FUNCTIONS, spirv_new_id(l->b), true,
                         SPIRV_WORDS(SpvOpVariable, pointer, SpvStorageClassFunction));
    lower_decorate_aliasing(l, id, type, flags, true);
    return (Place){.type = type, .base = id, .class = SpvStorageClassFunction};
}

Place lower_temporary(Lowerer *l, const Type *type)
{
    return function_variable(l, type, 0);
}

Place lower_local(Lowerer *l, const Symbol *variable)
{
    Place place = function_variable(l, variable->type, variable->qualifiers.flags);
    l->bindings[variable->index] = (Binding){.id = place.base, .class = place.class};
    if (variable->name)
        spirv_name(l->b, place.base, variable->name->text);
    lower_decorate_precision(l, place.base, NO_MEMBER, variable->qualifiers.precision);
    lower_intrinsic_decorations(l, place.base, NO_MEMBER, variable->qualifiers.intrinsics);
    return place;
}

/* A narrow value that a local only carries from a load to a store keeps its bits, with no variable. */
static bool only_carries(const Lowerer *l, const Symbol *variable)
{
    bool is_simple = variable->type->kind == TYPE_SCALAR || variable->type->kind == TYPE_VECTOR;
    return is_simple && lower_is_widened(l, variable->type) && !l->options->widens_halves && !variable->is_written &&
           !variable->needs_address;
}

void lower_declaration(Lowerer *l, const Symbol *variable, const Expr *value)
{
    if (variable->scope <= 1) {
        if (l->bindings[variable->index].id)
            place_assign(l, place_of_symbol(l, variable), value);
        else
            lower_effects(l, value);
    } else if (value && only_carries(l, variable) && !expr_is_constant(value)) {
        l->bindings[variable->index] =
            (Binding){.id = lower_stored(l, value), .class = SPIRV_NONE, .form = FORM_STORED};
        describe_local(l, variable, 0);
    } else {
        Place place = lower_local(l, variable);
        describe_local(l, variable, 0);
        if (value)
            place_assign(l, place, value);
    }
}
