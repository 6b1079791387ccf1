/* A node is a line: its line in the source, then what it is, indented by its depth. Its parts follow it. */
#include "tree/dump.h"

/* Past these the text would outgrow the program. */
enum { DEEPEST_INDENT = 40, MOST_COMPONENTS = 16 };

enum { MARGIN = 6 };

typedef struct {
    Text *text;
    Sources *sources;
    Exprs spine;
} Dump;

static void add(Dump *dump, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    text_format_list(dump->text, type_spell, pattern, arguments);
    va_end(arguments);
}

static void begin_line(Dump *dump, Location at, unsigned depth)
{
    text_add_character(dump->text, '\n');
    size_t end = (size_t)dump->text->bytes.count + MARGIN + 2 * (size_t)MIN(depth, DEEPEST_INDENT);
    if (at)
        add(dump, "%u", source_position(dump->sources, at).line);
    do
        text_add_character(dump->text, ' ');
    while (dump->text->bytes.count < end);
    if (depth > DEEPEST_INDENT)
        add(dump, "(%u deep) ", depth);
}

static void add_value(Dump *dump, ScalarId scalar, Value value)
{
    const Scalar *row = &scalars[scalar];
    char digits[FLOAT_TEXT_SIZE];
    if (row->kind == KIND_FLOAT) {
        float_print(row->format, value.real, digits);
        add(dump, " %s", digits);
    } else if (row->kind == KIND_BOOL) {
        add(dump, value.bits ? " true" : " false");
    } else if (row->kind == KIND_UINT && value.integer < 0) {
        add(dump, " %D%u", (int64_t)(value.bits / 10), (unsigned)(value.bits % 10));
    } else {
        add(dump, " %D", value.integer);
    }
}

static void add_constant(Dump *dump, const Type *whole, const Value *values)
{
    for (uint32_t i = 0; i < MIN(whole->components, MOST_COMPONENTS); i++) {
        const Type *type = type_without_arrays(whole);
        for (uint32_t offset = i; type->kind == TYPE_STRUCT; type = type_without_arrays(type)) {
            const Member *member = type->structure->members;
            for (offset %= type->components; offset >= member->type->components; member++)
                offset -= member->type->components;
            type = member->type;
        }
        add_value(dump, type_is_basic(type) ? (ScalarId)type->scalar : SCALAR_UINT64, values[i]);
    }
    add(dump, whole->components > MOST_COMPONENTS ? " ..." : "");
}

static void add_detail(Dump *dump, const Expr *expr)
{
    if (expr->kind == EXPR_CONSTANT)
        add_constant(dump, expr->type, expr->values);
    else if (expr->kind == EXPR_VARIABLE && expr->symbol->name)
        add(dump, " %N", expr->symbol->name);
    else if (expr->kind == EXPR_MEMBER)
        add(dump, " %N", expr_member_of(expr)->name);
    else if (expr->kind == EXPR_CALL || expr->kind == EXPR_FUNCTION)
        add(dump, " %N", expr->function->name);
    else if (expr->kind == EXPR_BUILTIN)
        add(dump, " %s", word_text(expr->builtin->word));
    else if (expr->kind == EXPR_UNARY || expr->kind == EXPR_BINARY || expr->kind == EXPR_ASSIGN)
        add(dump, expr->kind == EXPR_ASSIGN ? " %s=" : " %s", operator_spelling((Operator)expr->op));
    for (unsigned i = 0; expr->kind == EXPR_SWIZZLE && i < expr->swizzle.count; i++)
        add(dump, i ? "%c" : " %c", "xyzw"[expr->swizzle.components[i]]);
}

static void add_node(Dump *dump, const Expr *expr, unsigned depth)
{
    static const char kinds[EXPR_LIST + 1][10] = {
        [EXPR_CONSTANT] = "constant",   [EXPR_NULL] = "zero",         [EXPR_STRING] = "string",
        [EXPR_VARIABLE] = "variable",   [EXPR_INDEX] = "index",       [EXPR_MEMBER] = "member",
        [EXPR_SWIZZLE] = "swizzle",     [EXPR_LENGTH] = "length",     [EXPR_CONVERT] = "convert",
        [EXPR_CONSTRUCT] = "construct", [EXPR_UNARY] = "unary",       [EXPR_BINARY] = "binary",
        [EXPR_SELECT] = "select",       [EXPR_ASSIGN] = "assign",     [EXPR_CALL] = "call",
        [EXPR_BUILTIN] = "built-in",    [EXPR_FUNCTION] = "function",
    };
    begin_line(dump, expr->at, depth);
    add(dump, "%s", kinds[expr->kind]);
    add_detail(dump, expr);
    add(dump, " : %T%s%s%s", expr->type, expr->flags & IS_POSTFIX ? ", postfix" : "",
        expr->flags & IS_SPECIALIZATION ? ", specialized" : "", expr->flags & IS_NONUNIFORM ? ", nonuniform" : "");
}

/* First operands are followed in a loop, since a chain of them may be very long. */
static void dump_expr(Dump *dump, const Expr *expr, unsigned depth)
{
    uint32_t start = dump->spine.count;
    for (; expr; expr = expr->count ? expr->operands[0] : NULL) {
        add_node(dump, expr, depth++);
        VECTOR_PUSH(dump->text->arena, dump->spine, (Expr *)expr);
    }
    for (; dump->spine.count > start; depth--) {
        expr = dump->spine.items[--dump->spine.count];
        for (uint32_t i = 1; i < expr->count; i++)
            dump_expr(dump, expr->operands[i], depth);
    }
}

static void add_layout(Dump *dump, const LayoutItem *layout)
{
    for (const LayoutItem *item = layout; item; item = item->next) {
        add(dump, item == layout ? "layout(%s" : ", %s", word_text(item->row->spelling));
        if (item->row->has_value)
            add(dump, " = %u", item->value);
    }
    add(dump, layout ? ") " : "");
}

static void add_declaration(Dump *dump, const Qualifiers *qualifiers, const Type *type, const Name *name)
{
    static const char precisions[][9] = {"", "lowp ", "mediump ", "highp "};
    add_layout(dump, qualifiers->layout);
    for (uint64_t flags = qualifiers->flags; flags; flags &= flags - 1)
        add(dump, "%s ", qualifier_spelling(flags));
    if (qualifiers->storage >= STORAGE_CONST)
        add(dump, "%s ", storage_spelling(qualifiers->storage));
    add(dump, name ? "%s%T %N" : "%s%T", precisions[qualifiers->precision], type, name);
}

static void dump_symbol(Dump *dump, const char *role, const Symbol *symbol, unsigned depth)
{
    begin_line(dump, symbol->at, depth);
    add(dump, "%s ", role);
    add_declaration(dump, &symbol->qualifiers, symbol->type, symbol->name);
}

static void dump_statements(Dump *dump, const Stmt *list, unsigned depth);

static void dump_heading(Dump *dump, const char *heading, Location at, unsigned depth)
{
    begin_line(dump, at, depth);
    add(dump, "%s", heading);
}

static void dump_statement(Dump *dump, const Stmt *stmt, unsigned depth)
{
    static const char kinds[][22] = {
        [STMT_IF] = "if",
        [STMT_LOOP] = "loop",
        [STMT_DO] = "do while",
        [STMT_SWITCH] = "switch",
        [STMT_CASE] = "case",
        [STMT_BREAK] = "break",
        [STMT_CONTINUE] = "continue",
        [STMT_RETURN] = "return",
        [STMT_DISCARD] = "discard",
        [STMT_DEMOTE] = "demote",
        [STMT_TERMINATE_INVOCATION] = "terminateInvocation",
        [STMT_TERMINATE_RAY] = "terminateRayEXT",
        [STMT_IGNORE_INTERSECTION] = "ignoreIntersectionEXT",
    };
    if (stmt->kind == STMT_EXPRESSION) {
        dump_expr(dump, stmt->value, depth);
        return;
    }
    if (stmt->kind == STMT_BLOCK) {
        dump_statements(dump, stmt->body, depth);
        return;
    }
    if (stmt->kind == STMT_DECLARE)
        dump_symbol(dump, "declare", stmt->symbol, depth);
    else
        dump_heading(dump, stmt->kind == STMT_CASE && !stmt->value ? "default" : kinds[stmt->kind], stmt->at, depth);
    for (const Attribute *attribute = stmt->attributes; attribute; attribute = attribute->next)
        add(dump, " [[%s]]", word_text(attribute->word));
    if (stmt->kind == STMT_LOOP)
        dump_statements(dump, stmt->otherwise, depth + 1);
    dump_expr(dump, stmt->value, depth + 1);
    if (stmt->body) {
        dump_heading(dump, "body", 0, depth + 1);
        dump_statements(dump, stmt->body, depth + 2);
    }
    if (stmt->kind == STMT_LOOP && stmt->step) {
        dump_heading(dump, "step", 0, depth + 1);
        dump_expr(dump, stmt->step, depth + 2);
    }
}

static void dump_statements(Dump *dump, const Stmt *list, unsigned depth)
{
    for (; list; list = list->next) {
        dump_statement(dump, list, depth);
        for (const Stmt *stmt = list; stmt->kind == STMT_IF && (stmt = stmt->otherwise);) {
            dump_heading(dump, "else", 0, depth);
            dump_statement(dump, stmt, depth + (stmt->kind != STMT_IF));
        }
    }
}

static void dump_global(Dump *dump, const Symbol *variable)
{
    const Type *block = type_without_arrays(variable->type);
    dump_symbol(dump, "global", variable, 0);
    for (uint32_t i = 0; type_is_block(block) && i < block->length; i++) {
        const Member *member = &block->structure->members[i];
        dump_heading(dump, "member ", member->at, 1);
        add_declaration(dump, &member->qualifiers, member->type, member->name);
    }
    dump_expr(dump, variable->value, 1);
}

static void dump_function(Dump *dump, const Function *function)
{
    dump_heading(dump, "function ", function->at, 0);
    add_declaration(dump, &function->qualifiers, function->result, function->name);
    for (uint32_t i = 0; i < function->parameters.count; i++)
        dump_symbol(dump, "parameter", function->parameters.items[i], 1);
    dump_statements(dump, function->body, 1);
}

static void dump_stage_layout(Dump *dump, const LayoutItem *layout, const char *storage)
{
    if (!layout)
        return;
    begin_line(dump, layout->at, 0);
    add_layout(dump, layout);
    add(dump, "%s", storage);
}

void unit_dump(const Unit *unit, Sources *sources, Text *text)
{
    const Language *language = unit->language;
    Dump dump = {.text = text, .sources = sources};
    add(&dump, "%s shader, version %u%s", stage_description(language->stage), language->version,
        language->is_es ? " es" : "");
    dump_stage_layout(&dump, unit->inputs, "in");
    dump_stage_layout(&dump, unit->outputs, "out");
    for (uint32_t i = 0; i < unit->globals.count; i++)
        dump_global(&dump, unit->globals.items[i]);
    if (unit->initializer.body)
        dump_heading(&dump, "initialisers", 0, 0);
    dump_statements(&dump, unit->initializer.body, 1);
    for (uint32_t i = 0; i < unit->functions.count; i++)
        if (unit->functions.items[i]->body)
            dump_function(&dump, unit->functions.items[i]);
    add(&dump, "\n");
    text_string(text);
}
