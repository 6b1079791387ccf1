/* The walk that applies the target rules, and the rules for variables, their uses and the shader's own functions. */
#include "link/target.h"

#include "link/uses.h"

bool target_is_first_report(Target *target, const void *subject)
{
    MapValue *was_reported = map_slot(target->unit->arena, &target->reported, (uintptr_t)subject);
    bool is_first = !was_reported->number;
    was_reported->number = true;
    return is_first;
}

/* Variables */

static bool holds_rectangle_texture(const Type *type)
{
    type = type_without_arrays(type);
    if (type->kind == TYPE_IMAGE)
        return type->traits & IMAGE_RECT;
    if (type->kind != TYPE_STRUCT || !(type->holds & HOLDS_OPAQUE))
        return false;

    for (uint32_t i = 0; i < type->length; i++)
        if (holds_rectangle_texture(type_part(type, i)))
            return true;
    return false;
}

static bool is_depth_only_read(const Target *target, const Symbol *variable)
{
    if (!variable->builtin || variable->builtin->builtin != SpvBuiltInFragDepth)
        return false;
    return variable->is_live && !variable->is_written && !target->unit->may_lack_declarations;
}

static bool is_control_layer(const Target *target, const Symbol *variable)
{
    if (target->language->stage != STAGE_CONTROL || !variable->builtin)
        return false;
    return variable->builtin->builtin == SpvBuiltInLayer || variable->builtin->builtin == SpvBuiltInViewportIndex;
}

/* The storages that pass data between the stages of ray tracing or of meshes. */
static bool is_payload(unsigned storage)
{
    uint32_t of_rays = STORAGES_PAYLOAD | STORAGES_PAYLOAD_IN | STORAGES_CALLABLE | STORAGES_CALLABLE_IN;
    uint32_t of_hits = STORAGES_HIT_ATTRIBUTE | STORAGES_OBJECT_DATA | STORAGES_OBJECT_DATA_NV;
    return storage_is(storage, of_rays | of_hits | STORAGES_TASK_PAYLOAD);
}

/* A specialized size counts as its default. */
static bool holds_vector_over_4(const Type *type)
{
    type = type_without_arrays(type);
    if (type->kind == TYPE_LONG_VECTOR)
        return type->length > 4;

    for (uint32_t i = 0; type->holds & HOLDS_LONG_VECTOR && i < type->length; i++)
        if (holds_vector_over_4(type_part(type, i)))
            return true;
    return false;
}

static bool is_unsized_record(const Symbol *variable)
{
    const Type *block = variable->type;
    if (!layout_find(variable->qualifiers.layout, LAYOUT_SHADER_RECORD) || !type_is_block(block) || block->length == 0)
        return false;
    return type_is_unsized(type_part(block, block->length - 1));
}

static void check_global(Target *target, const Symbol *variable)
{
    bool is_for_vulkan = language_is_for(target->language, CLIENTS_VULKAN);
    if (is_for_vulkan && holds_rectangle_texture(variable->type))
        report_error(target->diagnostics, variable->at, "Vulkan has no rectangle textures");

    /* Vulkan wants DepthReplacing even for a read, and that mode with no write would leave the depth undefined. */
    if (is_for_vulkan && is_depth_only_read(target, variable))
        report_error(target->diagnostics, variable->at,
                     "gl_FragDepth is read but never written; the fragment's own depth is gl_FragCoord.z");

    if (is_for_vulkan && variable->is_live && is_control_layer(target, variable))
        report_error(target->diagnostics, variable->at, "for Vulkan, a tessellation control shader cannot use '%N'",
                     variable->name);

    bool is_outgoing_payload = variable->qualifiers.storage == STORAGE_PAYLOAD;
    if (is_outgoing_payload && variable->is_live && target->language->stage == STAGE_ANY_HIT)
        report_error(target->diagnostics, variable->at,
                     "an any-hit shader may declare an outgoing payload, but not use it");

    if (is_payload(variable->qualifiers.storage) && holds_vector_over_4(variable->type))
        report_error(target->diagnostics, variable->at, "a %s variable cannot hold a vector of over 4 components",
                     storage_spelling(variable->qualifiers.storage));
    if (is_unsized_record(variable))
        report_error(target->diagnostics, variable->at, "for Vulkan, an array in a shader record needs a size");

    if (target->options->widens_halves)
        target_check_widened_variable(target, variable);
}

/* The shader's own functions */

/* Whether a swizzle picks all of its vector's components, in order. */
static bool is_identity_swizzle(const Expr *swizzle)
{
    for (uint8_t i = 0; i < swizzle->swizzle.count; i++)
        if (swizzle->swizzle.components[i] != i)
            return false;
    return swizzle->swizzle.count == swizzle->operands[0]->type->rows;
}

bool target_has_address(const Expr *argument)
{
    if (argument->kind == EXPR_SWIZZLE && argument->swizzle.count > 1)
        return is_identity_swizzle(argument) && target_has_address(argument->operands[0]);

    const Symbol *variable = expr_variable(argument);
    if (!variable)
        return true;
    return !symbol_is_specialization(variable) && !symbol_has_other_spirv_type(variable);
}

/* Checks an argument of a function that is declared with spirv_instruction. */
static void check_intrinsic_argument(Target *target, const Symbol *parameter, const Expr *argument)
{
    Passing passing = symbol_passing(parameter);
    bool is_literal = argument->kind == EXPR_STRING || (expr_is_constant(argument) && type_is_basic(argument->type));
    if (passing == PASS_CONST && !is_literal)
        report_error(target->diagnostics, argument->at, "a SPIR-V literal must be a constant number");
    if (passing != PASS_CONST && passing != PASS_IN && !target_has_address(argument))
        report_error(target->diagnostics, argument->at, "this argument has no address");
}

/* SPIR-V can pass a pointer into an array of resources, but not into an array of tile images or of the shader's own
 * objects. It can pass no pointer to a tile attachment at all. */
static void check_opaque_argument(Target *target, const Expr *argument)
{
    while (argument->kind == EXPR_UNARY) /* nonuniformEXT() */
        argument = argument->operands[0];

    const Symbol *variable = expr_variable(argument);
    if (variable && layout_find(variable->qualifiers.layout, LAYOUT_TILE_ATTACHMENTQCOM))
        report_error(target->diagnostics, argument->at, "a tile attachment cannot be passed to a function");

    const Type *element = type_without_arrays(argument->type);
    bool is_local = element->kind == TYPE_OPAQUE && opaques[element->traits].is_local;
    bool is_tile_image = element->kind == TYPE_IMAGE && element->traits & IMAGE_ATTACHMENT;
    if (argument->kind == EXPR_INDEX && (is_local || is_tile_image))
        report_error(target->diagnostics, argument->at,
                     "an element of an array of %T cannot be passed to a function: pass the array and an index",
                     element);
}

static void check_user_call(Target *target, const Expr *call)
{
    uint32_t holds = 0;
    for (uint32_t i = 0; i < call->count; i++) {
        holds |= call->operands[i]->type->holds;
        if (function_instruction(call->function))
            check_intrinsic_argument(target, call->function->parameters.items[i], call->operands[i]);
        else if (call->operands[i]->type->holds & HOLDS_OPAQUE)
            check_opaque_argument(target, call->operands[i]);
    }

    if (holds & HOLDS_OPAQUE)
        VECTOR_PUSH(target->unit->arena, target->image_passers, (Expr *)call);
}

/* Reads and writes */

static bool is_ext_mesh_shader(const Language *language)
{
    return language->stage == STAGE_MESH && language->was_requested[EXTENSION_EXT_MESH_SHADER];
}

static void check_access(Target *target, const Expr *access, unsigned use)
{
    /* An image's coherence matters only where its texels are read or written. */
    if (!(access->type->holds & HOLDS_OPAQUE))
        target_check_coherence(target, access);

    const Symbol *variable = expr_variable(access);
    if (!variable)
        return;

    bool is_output = variable->qualifiers.storage == STORAGE_OUT && !variable->is_parameter;
    if (use & USE_READ && is_output && is_ext_mesh_shader(target->language))
        report_error(target->diagnostics, access->at, "a mesh shader cannot read its outputs");

    /* A struct that holds a sampler or image is passed as a pointer to the uniform itself, and not as a copy. */
    bool is_resource_struct = variable->type->holds & HOLDS_OPAQUE && variable->type->holds & HOLDS_STRUCT;
    if (use & USE_WRITTEN && variable->is_parameter && is_resource_struct)
        report_error(target->diagnostics, access->at,
                     "cannot assign to a member of a parameter that holds a sampler or image");
}

static void check_expr(void *context, const Expr *expr, unsigned use)
{
    Target *target = context;
    if (expr->kind == EXPR_BUILTIN)
        target_check_builtin_call(target, expr);
    else if (expr->kind == EXPR_CALL)
        check_user_call(target, expr);
    else if (use != USE_NAMED && (expr->kind == EXPR_VARIABLE || expr_is_access(expr)))
        check_access(target, expr, use);

    if (target->options->widens_halves)
        target_check_widened_expr(target, expr);
}

/* The whole unit */

static void check_widened_local(void *context, Stmt *stmt)
{
    if (stmt->kind == STMT_DECLARE)
        target_check_widened_variable(context, stmt->symbol);
}

static void check_widened_locals(void *context, const Function *function)
{
    for (uint32_t i = 0; i < function->parameters.count; i++)
        target_check_widened_variable(context, function->parameters.items[i]);
    stmt_walk(function->body, check_widened_local, context);
}

void link_check_target(const Unit *unit, const LinkOptions *options)
{
    Language *language = unit->language;
    Target target = {.unit = unit, .options = options, .language = language, .diagnostics = language->diagnostics};
    target.processes_images = language->was_requested[EXTENSION_QCOM_IMAGE_PROCESSING] ||
                              language->was_requested[EXTENSION_QCOM_IMAGE_PROCESSING2];

    for (uint32_t i = 0; i < unit->globals.count; i++)
        check_global(&target, unit->globals.items[i]);
    if (options->widens_halves)
        link_each_function(unit, check_widened_locals, &target);

    /* Most shaders can break these rules only by a call or an assignment, so the rest of their code is not walked. */
    bool reads_matter = options->widens_halves || unit_has_memory_model(unit) || is_ext_mesh_shader(language);
    UseWalk walk = {.visit = check_expr, .context = &target, .skips_pure_reads = !reads_matter};
    link_walk_uses(unit, &walk);

    target_check_image_atomics(&target);
}
