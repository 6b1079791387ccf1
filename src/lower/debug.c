/* The compilation unit, functions, scopes and variables, as a debugger sees them. */
#include "lower/debug.h"

/* Of the instruction set, and of the DWARF that it follows. */
enum { DEBUG_INFO_VERSION = 100, DWARF_VERSION = 4 };

void describe_push_position(Lowerer *l, Location at)
{
    DebugPosition position = spirv_debug_position(l->b, at);
    PUSH(l, position.source, spirv_debug_number(l->b, position.line), spirv_debug_number(l->b, position.column));
}

Id describe_gathered(Lowerer *l, uint32_t start)
{
    Id id = spirv_debug_instruction(l->b, SECTION_GLOBALS, l->stack.items + start, l->stack.count - start);
    l->stack.count = start;
    return id;
}

void describe_unit(Lowerer *l)
{
    Builder *b = l->b;
    if (l->options->debug < DEBUG_FULL)
        return;
    Description *description = l->description = ARENA_NEW(l->arena, Description);
    description->none = SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugInfoNone);
    description->expression = SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugExpression);
    description->unit = SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugCompilationUnit,
                                    spirv_debug_number(b, DEBUG_INFO_VERSION), spirv_debug_number(b, DWARF_VERSION),
                                    b->debug->main_source, spirv_debug_number(b, b->debug->language));
}

/* Variables and functions start alike: a name, a type, a position and the scope around them. */
static uint32_t push_entity(Lowerer *l, uint32_t instruction, const Name *name, Id type, Location at, Id scope)
{
    uint32_t start = stack_mark(l);
    PUSH(l, instruction, spirv_debug_string(l->b, name ? name->text : ""), type);
    describe_push_position(l, at);
    PUSH(l, scope);
    return start;
}

void describe_global(Lowerer *l, const Symbol *variable)
{
    if (!l->description)
        return;
    Binding binding = l->bindings[variable->index];
    uint32_t start = push_entity(l, SpvInfoDebugGlobalVariable, variable->name,
                                 describe_type(l, lower_variable_type(l, variable), binding.form), variable->at,
                                 l->description->unit);
    Id name = l->stack.items[start + 1];
    PUSH(l, name, binding.id, spirv_debug_number(l->b, SpvDebugInfoFlagsFlagIsDefinition));
    describe_gathered(l, start);
}

static Id signature(Lowerer *l, const Function *function)
{
    uint32_t start = stack_mark(l);
    PUSH(l, SpvInfoDebugTypeFunction, spirv_debug_number(l->b, SpvDebugInfoFlagsFlagIsPublic),
         describe_type(l, function->result, FORM_PLAIN));
    for (uint32_t i = 0; i < function->parameters.count; i++)
        PUSH(l, describe_type(l, function->parameters.items[i]->type, FORM_PLAIN));
    return describe_gathered(l, start);
}

void describe_function(Lowerer *l, const Instance *instance)
{
    Builder *b = l->b;
    if (!l->description)
        return;
    const Function *function = instance->function;
    bool is_entry = instance->id == l->entry;
    uint32_t start = push_entity(l, SpvInfoDebugFunction, function->name, signature(l, function), function->at,
                                 l->description->unit);
    PUSH(l, spirv_debug_string(b, is_entry ? l->options->entry_point : function->name->text),
         spirv_debug_number(b, SpvDebugInfoFlagsFlagIsPublic | SpvDebugInfoFlagsFlagIsDefinition),
         spirv_debug_number(b, spirv_debug_position(b, function->at).line));
    b->debug->scope = describe_gathered(l, start);
    if (is_entry)
        SPIRV_DEBUG(b, SECTION_GLOBALS, SpvInfoDebugEntryPoint, b->debug->scope, l->description->unit,
                    spirv_debug_string(b, "demi"), spirv_debug_string(b, ""));
    SPIRV_DEBUG(b, SECTION_BODY, SpvInfoDebugFunctionDefinition, b->debug->scope, instance->id);
}

/* To name a narrow value that a local only carries would take its arithmetic capability, so that goes unsaid. */
void describe_local(Lowerer *l, const Symbol *variable, uint32_t argument)
{
    Builder *b = l->b;
    if (!l->description || !variable->name)
        return;
    Binding binding = l->bindings[variable->index];
    uint32_t start = push_entity(l, SpvInfoDebugLocalVariable, variable->name,
                                 describe_type(l, variable->type, binding.form), variable->at, b->debug->scope);
    PUSH(l, spirv_debug_number(b, SpvDebugInfoFlagsFlagIsLocal));
    if (argument)
        PUSH(l, spirv_debug_number(b, argument));
    Id local = describe_gathered(l, start);
    if (!binding.form.is_stored)
        SPIRV_DEBUG(b, SECTION_BODY, binding.class == SPIRV_NONE ? SpvInfoDebugValue : SpvInfoDebugDeclare, local,
                    binding.id, l->description->expression);
}

/* A declaration, or the group that `int a, b;` makes. */
static bool declares(const Stmt *stmt)
{
    if (stmt->kind != STMT_BLOCK)
        return stmt->kind == STMT_DECLARE;
    for (const Stmt *inner = stmt->body; inner; inner = inner->next)
        if (inner->kind != STMT_DECLARE)
            return false;
    return stmt->body != NULL;
}

Id describe_enter(Lowerer *l, const Stmt *owner)
{
    if (!l->description || declares(owner))
        return 0;
    const Stmt *first = owner->body;
    while (first && !declares(first))
        first = first->next;
    if (!first)
        return 0;
    Id outer = l->b->debug->scope;
    uint32_t start = stack_mark(l);
    PUSH(l, SpvInfoDebugLexicalBlock);
    describe_push_position(l, owner->at);
    PUSH(l, outer);
    l->b->debug->scope = describe_gathered(l, start);
    return outer;
}

void describe_leave(Lowerer *l, Id outer)
{
    if (outer)
        l->b->debug->scope = outer;
}
