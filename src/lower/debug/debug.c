/* The compilation unit, functions, scopes and variables, as a debugger sees them. */
#include "lower/debug/debug.h"

#include "lower/debug/internal.h"
#include "lower/global.h"

/* The versions of the instruction set, and of the DWARF that it follows. */
enum { DEBUG_INFO_VERSION = 100, DWARF_VERSION = 4 };

void describe_push_position(Lowerer *l, Location at)
{
    DebugPosition position = spirv_debug_position(l->b, at);
    Id line = spirv_debug_number(l->b, position.line);
    Id column = spirv_debug_number(l->b, position.column);
    PUSH(l, position.source, line, column);
}

Id describe_gathered(Lowerer *l, uint32_t start)
{
    Id id = spirv_debug_instruction(l->b, SECTION_GLOBALS, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
    return id;
}

void describe_unit(Lowerer *l)
{
    if (l->options->debug < DEBUG_FULL)
        return;

    Builder *b = l->b;
    Description *description = ARENA_NEW(l->arena, Description);
    l->description = description;
    description->none = SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugInfoNone);
    description->empty_expression = SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugExpression);

    Id version = spirv_debug_number(b, DEBUG_INFO_VERSION);
    Id dwarf_version = spirv_debug_number(b, DWARF_VERSION);
    Id language = spirv_debug_number(b, b->debug->language);
    description->unit = SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugCompilationUnit, version, dwarf_version,
                                    b->debug->main_source, language);
}

/* Variables and functions */

/* Their instructions start alike: with a name, a type, a position and the scope around them. Returns the name's id. */
static Id push_entity(Lowerer *l, uint32_t instruction, const Name *name, Id type, Location at, Id scope)
{
    Id name_id = spirv_debug_string(l->b, name ? name->text : "");
    PUSH(l, instruction, name_id, type);
    describe_push_position(l, at);
    PUSH(l, scope);
    return name_id;
}

void describe_global(Lowerer *l, const Symbol *variable)
{
    if (!l->description)
        return;

    const Binding *binding = &l->bindings[variable->index];
    Id type = describe_type(l, lower_variable_type(l, variable), binding->form);

    uint32_t start = stack_mark(l);
    Id linkage_name =
        push_entity(l, SpvInfoDebugGlobalVariable, variable->name, type, variable->at, l->description->unit);
    PUSH(l, linkage_name, binding->id, spirv_debug_number(l->b, SpvDebugInfoFlagsFlagIsDefinition));
    describe_gathered(l, start);
}

void describe_local(Lowerer *l, const Symbol *variable, uint32_t argument)
{
    if (!l->description || !variable->name)
        return;

    Builder *b = l->b;
    const Binding *binding = &l->bindings[variable->index];
    Id type = describe_type(l, variable->type, binding->form);

    uint32_t start = stack_mark(l);
    push_entity(l, SpvInfoDebugLocalVariable, variable->name, type, variable->at, b->debug->scope);
    PUSH(l, spirv_debug_number(b, SpvDebugInfoFlagsFlagIsLocal));
    if (argument)
        PUSH(l, spirv_debug_number(b, argument));
    Id local = describe_gathered(l, start);

    /* A local that only carries a narrow value is given no location. Naming that value in an instruction would make the
     * module need the arithmetic capability for its type. */
    if (binding->form.is_stored)
        return;

    uint32_t instruction = binding->storage_class == SPIRV_NONE ? SpvInfoDebugValue : SpvInfoDebugDeclare;
    SPIRV_DEBUG(b, SECTION_BODY, instruction, local, binding->id, l->description->empty_expression);
}

static Id describe_signature(Lowerer *l, const Function *function)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvInfoDebugTypeFunction, spirv_debug_number(l->b, SpvDebugInfoFlagsFlagIsPublic));
    PUSH(l, describe_type(l, function->result, FORM_PLAIN));
    for (uint32_t i = 0; i < function->parameters.count; i++)
        PUSH(l, describe_type(l, function->parameters.items[i]->type, FORM_PLAIN));
    return describe_gathered(l, start);
}

static void describe_entry_point(Lowerer *l, Id function)
{
    Id compiler = spirv_debug_string(l->b, l->options->compiler);
    Id arguments = spirv_debug_command_line(l->b);
    SPIRV_DEBUG(l->b, SECTION_GLOBALS, SpvInfoDebugEntryPoint, function, l->description->unit, compiler, arguments);
}

void describe_function(Lowerer *l, const Function *function, Id id)
{
    if (!l->description)
        return;

    Builder *b = l->b;
    bool is_entry = id == l->entry;
    Id signature = describe_signature(l, function);

    uint32_t start = stack_mark(l);
    push_entity(l, SpvInfoDebugFunction, function->name, signature, function->at, l->description->unit);
    Id linkage_name = spirv_debug_string(b, is_entry ? l->options->entry_point : function->name->text);
    Id flags = spirv_debug_number(b, SpvDebugInfoFlagsFlagIsPublic | SpvDebugInfoFlagsFlagIsDefinition);
    Id scope_line = spirv_debug_number(b, spirv_debug_position(b, function->at).line);
    PUSH(l, linkage_name, flags, scope_line);
    b->debug->scope = describe_gathered(l, start);

    if (is_entry)
        describe_entry_point(l, b->debug->scope);
    SPIRV_DEBUG(b, SECTION_BODY, SpvInfoDebugFunctionDefinition, b->debug->scope, id);
}

/* Scopes */

/* Whether it is a declaration, or the block that the tree has for `int a, b;`, which is no scope. */
static bool is_declaration(const Stmt *stmt)
{
    if (stmt->kind != STMT_BLOCK)
        return stmt->kind == STMT_DECLARE;

    for (const Stmt *inner = stmt->body; inner; inner = inner->next)
        if (inner->kind != STMT_DECLARE)
            return false;
    return stmt->body != NULL;
}

static bool needs_scope(const Stmt *owner)
{
    if (is_declaration(owner))
        return false;

    for (const Stmt *inner = owner->body; inner; inner = inner->next)
        if (is_declaration(inner))
            return true;
    return false;
}

Id describe_enter(Lowerer *l, const Stmt *owner)
{
    if (!l->description || !needs_scope(owner))
        return 0;

    Id outer_scope = l->b->debug->scope;
    uint32_t start = stack_mark(l);
    PUSH(l, SpvInfoDebugLexicalBlock);
    describe_push_position(l, owner->at);
    PUSH(l, outer_scope);
    l->b->debug->scope = describe_gathered(l, start);
    return outer_scope;
}

void describe_leave(Lowerer *l, Id outer_scope)
{
    if (outer_scope)
        l->b->debug->scope = outer_scope;
}
