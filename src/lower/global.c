/* Global variables. */
#include "lower/global.h"

#include "lower/constant.h"
#include "lower/debug/debug.h"
#include "lower/decoration.h"
#include "lower/heap.h"
#include "lower/image_type.h"
#include "lower/intrinsic.h"
#include "lower/modes.h"
#include "lower/position.h"
#include "lower/specialization.h"

struct GlobalState {
    Map lookup_tables; /* variables' ids, by the constant that they hold */
    Map builtins;      /* the first symbol of each SPIR-V built-in, by built-in and storage */
};

static struct GlobalState *state(Lowerer *l)
{
    return PRIVATE_STATE(l->arena, l->global_state);
}

/* `initializer` is 0 if there is none. */
static Id declare_variable(Lowerer *l, uint32_t storage_class, const Type *type, Form form, Id initializer)
{
    Id pointer_type = lower_pointer_type(l, storage_class, type, form);
    Id id = spirv_new_id(l->b);
    uint32_t words[] = {SpvOpVariable, pointer_type, storage_class, initializer};
    spirv_define(l->b, SECTION_GLOBALS, id, true, words, initializer ? 4 : 3);

    /* The entry point lists its inputs and outputs, and from SPIR-V 1.4 every other global too. */
    if (lower_has_spirv(l, 4) || storage_class == SpvStorageClassInput || storage_class == SpvStorageClassOutput)
        VECTOR_PUSH(l->arena, l->interface, id);
    return id;
}

/* Built-in variables */

const Type *lower_variable_type(Lowerer *l, const Symbol *variable)
{
    if (!symbol_has_other_spirv_type(variable))
        return variable->type;
    if (variable->type->kind == TYPE_MATRIX)
        return type_numeric(l->types, SCALAR_FLOAT, 3, 4);
    return type_vector(l->types, SCALAR_UINT, variable->type->scalar == SCALAR_UINT64 ? 4 : 1);
}

/* Whether the built-in's value depends on which subgroup or processor runs the invocation. */
static bool depends_on_scheduling(uint32_t builtin)
{
    bool is_mask = builtin >= SpvBuiltInSubgroupEqMask && builtin <= SpvBuiltInSubgroupLtMask;
    bool is_subgroup = builtin == SpvBuiltInSubgroupSize || builtin == SpvBuiltInSubgroupLocalInvocationId;
    bool is_processor = builtin == SpvBuiltInWarpIDNV || builtin == SpvBuiltInSMIDNV;
    return is_mask || is_subgroup || is_processor;
}

bool lower_is_volatile_builtin(const Lowerer *l, const Symbol *variable)
{
    if (!variable->builtin)
        return false;
    uint32_t builtin = variable->builtin->builtin;

    /* A demote changes the first, and reportIntersectionEXT the second. */
    if (builtin == SpvBuiltInHelperInvocation)
        return lower_has_spirv(l, 6);
    if (builtin == SpvBuiltInRayTmaxKHR)
        return l->language->stage == STAGE_INTERSECTION;

    /* A stage that can call other shaders may be moved to another subgroup when it does. */
    return depends_on_scheduling(builtin) && language_is_in(l->language, STAGES_RAY & ~STAGES_ANY_HIT);
}

/* Some built-ins have several names in GLSL, but a module may declare each only once. Returns the symbol that has
 * declared this variable's built-in, or null after noting that this one will. */
static const Symbol *earlier_alias(Lowerer *l, const Symbol *variable)
{
    const BuiltinVariable *row = variable->builtin;
    if (!row || row->builtin == SPIRV_NONE)
        return NULL;

    MapValue *first = map_slot(l->arena, &state(l)->builtins, map_pair(row->builtin, row->storage));
    if (!first->pointer)
        first->pointer = (void *)variable;
    return first->pointer == variable ? NULL : first->pointer;
}

static void declare_builtin_use(Lowerer *l, const Symbol *variable, Id id)
{
    const BuiltinVariable *row = variable->builtin;
    if (row->write_mode != SPIRV_NONE && variable->is_written)
        LOWER_MODE(l, row->write_mode);

    /* Under the Vulkan memory model, each load says that it is volatile instead. */
    if (l->has_memory_model || !lower_is_volatile_builtin(l, variable))
        return;
    SPIRV_DECORATE(l->b, id, SpvDecorationVolatile);
    if (row->builtin == SpvBuiltInRayTmaxKHR)
        SPIRV_DECORATE(l->b, id, SpvDecorationCoherent);
}

/* The shader's variables */

static bool is_block_or_blocks(const Symbol *variable)
{
    return type_is_block(type_without_arrays(variable->type));
}

/* Also requires what the class needs. */
static uint32_t choose_storage_class(Lowerer *l, const Symbol *variable)
{
    const Qualifiers *qualifiers = &variable->qualifiers;

    const Intrinsic *spelled_out = intrinsic_find(qualifiers->intrinsics, KNOWN_SPIRV_STORAGE_CLASS);
    if (spelled_out) {
        lower_intrinsic_requirements(l, spelled_out);
        return spelled_out->id;
    }

    if (layout_find(qualifiers->layout, LAYOUT_PUSH_CONSTANT))
        return SpvStorageClassPushConstant;
    if (layout_find(qualifiers->layout, LAYOUT_SHADER_RECORD))
        return SpvStorageClassShaderRecordBufferKHR;
    if (layout_find(qualifiers->layout, LAYOUT_TILE_ATTACHMENTQCOM))
        return SpvStorageClassTileAttachmentQCOM;
    if (qualifiers->storage == STORAGE_UNIFORM && !is_block_or_blocks(variable))
        return (variable->type->holds & HOLDS_COUNTER) ? SpvStorageClassAtomicCounter : SpvStorageClassUniformConstant;

    if (qualifiers->storage == STORAGE_BUFFER) {
        if (!lower_has_storage_buffers(l))
            return SpvStorageClassUniform;
        spirv_require_extension(l->b, "SPV_KHR_storage_buffer_storage_class", 3);
    }

    const Storage *row = &storages[qualifiers->storage];
    lower_require(l, &row->need);
    return row->storage_class;
}

static Form choose_form(Lowerer *l, const Symbol *variable)
{
    return (Form){.is_stored = symbol_has_external_layout(variable),
                  .is_depth = variable->is_compared && !storage_is_heap(variable->qualifiers.storage),
                  .format = lower_image_format(l, &variable->qualifiers)};
}

static Id declare_and_bind(Lowerer *l, const Symbol *variable)
{
    Form form = choose_form(l, variable);
    uint32_t storage_class = choose_storage_class(l, variable);
    Id initializer = variable->value ? lower_constant(l, variable->value) : 0;
    Id id = declare_variable(l, storage_class, lower_variable_type(l, variable), form, initializer);

    l->bindings[variable->index] = (Binding){.id = id, .storage_class = storage_class, .form = form};
    spirv_name(l->b, id, variable->name ? variable->name->text : "");
    return id;
}

/* All of a shader's shared blocks occupy the same memory (GL_EXT_shared_memory_block). */
static void declare_shared_block(Lowerer *l, Id id)
{
    spirv_require(l->b, SpvCapabilityWorkgroupMemoryExplicitLayoutKHR);
    if (l->unit->shared_block_count > 1)
        SPIRV_DECORATE(l->b, id, SpvDecorationAliased);
}

static void lower_variable(Lowerer *l, const Symbol *variable)
{
    lower_intrinsic_constants(l, variable->qualifiers.intrinsics);
    Id id = declare_and_bind(l, variable);
    lower_decorate_variable(l, id, variable);

    if (type_is_unsized(variable->type))
        spirv_require(l->b, SpvCapabilityRuntimeDescriptorArray);
    if (variable->builtin)
        declare_builtin_use(l, variable, id);
    if (variable->qualifiers.storage == STORAGE_SHARED && is_block_or_blocks(variable))
        declare_shared_block(l, id);

    lower_find_position(l, variable);
    describe_global(l, variable);
}

static void bind_to_heap(Lowerer *l, const Symbol *variable)
{
    Form form = choose_form(l, variable);
    form.is_in_heap = true;
    l->bindings[variable->index] =
        (Binding){.id = lower_heap(l, variable), .storage_class = SpvStorageClassUniformConstant, .form = form};
}

/* Like glslang, demi keeps what the shader declares for the outside world, even if no code uses it. */
static bool is_kept(const Symbol *variable)
{
    if (variable->is_live)
        return true;
    if (variable->builtin)
        return variable->is_redeclared;
    return variable->qualifiers.storage != STORAGE_NONE && variable->qualifiers.storage != STORAGE_CONST;
}

static void lower_global(Lowerer *l, const Symbol *variable)
{
    l->b->at = variable->at;
    if (symbol_is_specialization(variable)) {
        lower_specialization(l, variable);
        return;
    }

    /* A built-in constant has been folded into its uses, but naming it may need a capability. */
    if (variable->default_value) {
        assert(variable->builtin);
        lower_require(l, &variable->builtin->need);
        return;
    }

    if (!is_kept(variable))
        return;

    if (symbol_is_in_heap(variable)) {
        bind_to_heap(l, variable);
        return;
    }

    const Symbol *alias = earlier_alias(l, variable);
    if (alias)
        l->bindings[variable->index] = l->bindings[alias->index];
    else
        lower_variable(l, variable);
}

/* Specialization constants come first. An array that is declared again may take its size from one that follows it. */
void lower_globals(Lowerer *l)
{
    Symbols globals = l->unit->globals;
    for (uint32_t i = 0; i < globals.count; i++)
        if (symbol_is_specialization(globals.items[i]))
            lower_global(l, globals.items[i]);

    for (uint32_t i = 0; i < globals.count; i++)
        if (!symbol_is_specialization(globals.items[i]))
            lower_global(l, globals.items[i]);
}

/* Variables that the shader does not declare */

Place lower_private(Lowerer *l, const Type *type)
{
    Id id = declare_variable(l, SpvStorageClassPrivate, type, FORM_PLAIN, 0);
    return place_of_pointer(type, id, SpvStorageClassPrivate);
}

Place lower_lookup_table(Lowerer *l, const Type *type, Id constant)
{
    Id id = (Id)map_get(&state(l)->lookup_tables, constant).number;
    if (id)
        return place_of_pointer(type, id, SpvStorageClassPrivate);

    id = declare_variable(l, SpvStorageClassPrivate, type, FORM_PLAIN, constant);
    map_slot(l->arena, &state(l)->lookup_tables, constant)->number = id;

    /* Earlier versions do not allow this decoration on a private variable. */
    if (lower_has_spirv(l, 4))
        SPIRV_DECORATE(l->b, id, SpvDecorationNonWritable);
    return place_of_pointer(type, id, SpvStorageClassPrivate);
}
